# Model-written wordings for generated pages. No name in a list holds another of that list.

# Lists. A topic is a title and its items.
topics:
  en:
    - [Workshops, Pottery, Weaving, Printing, Carving, Origami, Baking, Sketching, Knitting, Mosaics, Juggling, Brewing, Quilting, Welding, Sewing]
    - [Trails, Fox Ridge, Mill Pond, Oak Hollow, Red Canyon, Elk Meadow, High Moor, Lake Loop, Pine Gap, Bear Creek, Sand Spit, Owl Wood, Fern Gully, Crow Peak, Salt Marsh]
    - [Team, Ada Byrne, Omar Haddad, Lena Koch, Raj Patel, Mia Torres, Tom Reed, Yuki Mori, Sara Lind, Ivan Petrov, Zoe Clark, Ben Okafor, Eva Novak, Luis Vega, Nina Shah]
  zh:
    - [兴趣课程, 陶艺, 编织, 版画, 木雕, 折纸, 烘焙, 素描, 书法, 插花, 围棋, 摄影, 茶艺, 剪纸, 古筝]
    - [徒步路线, 青龙峡, 白马湖, 红叶谷, 凤凰岭, 九溪, 云台山, 金沙滩, 竹海, 月牙泉, 黑松林, 望江亭, 桃花源, 石门关, 芦苇荡]
    - [项目成员, 王小明, 李娜, 张伟, 刘洋, 陈静, 杨帆, 赵磊, 黄丽, 周杰, 吴敏, 徐强, 孙悦, 马超, 朱琳]
times:
  en: [Mon 9:00, Mon 14:30, Tue 10:15, Tue 18:00, Wed 8:45, Wed 16:00, Thu 11:30, Thu 19:15, Fri 7:30, Fri 13:00, Sat 10:00, Sat 15:45, Sun 9:30, Sun 17:00]
  zh: [周一 9:00, 周一 14:30, 周二 10:15, 周二 18:00, 周三 8:45, 周三 16:00, 周四 11:30, 周四 19:15, 周五 7:30, 周五 13:00, 周六 10:00, 周六 15:45, 周日 9:30, 周日 17:00]
columns: {en: [[Name, When], [Title, Next]], zh: [[名称, 时间], [项目, 安排]]}
details: {en: [Details, View, Open, Preview], zh: [详情, 查看, 预览, 查看详情]}
unavailable: {en: [Full, Closed, Not yet], zh: [已满, 已结束, 暂未开放]}
opened:
  en: [Overview and photos, Updated this morning, Everything in one place]
  zh: [简介与相册, 今天上午更新, 以下是全部内容]
city titles: {en: [Cities, Branches, Destinations], zh: [城市列表, 服务网点, 目的地]}
cities:
  en: [Oslo, Lima, Quito, Cairo, Dublin, Geneva, Hanoi, Kyoto, Lisbon, Madrid, Nairobi, Perth, Riga, Seoul, Tunis, Vienna, Warsaw, Zagreb, Athens, Bergen, Denver, Havana, Munich, Naples, Prague, Sydney]
  zh: [北京, 上海, 广州, 深圳, 杭州, 成都, 武汉, 西安, 南昌, 重庆, 天津, 长沙, 青岛, 厦门, 昆明, 大连, 合肥, 济南, 沈阳, 贵阳, 太原, 宁波, 无锡, 拉萨, 银川, 桂林]
city choosers:
  en: [[Choose a city, Where to], [Show branches, All locations]]
  zh: [[选择城市, 热门地区], [查看网点, 全部地区]]
feed titles: {en: [Discover, Reading, Magazine], zh: [发现, 阅读, 资讯]}
sections:
  en: [World, Science, Sports, Travel, Health, Music, Cinema, Design, History, Nature, Recipes, Fashion]
  zh: [国际, 科技, 体育, 旅行, 健康, 音乐, 电影, 设计, 历史, 自然, 美食, 时尚]
note titles: {en: [Notes, My lists, Drafts], zh: [笔记, 我的清单, 草稿箱]}
notes:
  en: [Groceries, Trip plan, Gift ideas, Garden jobs, Bread recipe, Team lunch, Reading log, Bike repair, Film night, Packing, Piano lesson, Paint colours, Weekly review, Dentist, Quiz answers, Camping gear, Poem, Chess moves, Bus times, Yoga routine]
  zh: [周末菜单, 旅行计划, 礼物灵感, 花园杂事, 面包配方, 团队聚餐, 读书摘抄, 自行车保养, 电影之夜, 行李整理, 钢琴课, 油漆颜色, 每周回顾, 牙医提醒, 竞赛答案, 露营装备, 小诗, 棋谱, 公交时刻, 瑜伽动作]
delete: {en: [Delete, Delete, Remove], zh: [删除]}
deleted: {en: [Deleted, Moved to trash, Item removed], zh: [已删除, 删除成功]}
delete questions:
  en: [["Delete {}?", Delete], ["{} will be deleted for good.", OK]]
  zh: [["确定删除“{}”吗？", 删除], ["“{}”删除后无法恢复。", 确定]]
back: {en: [Back], zh: [返回]}

# Covers
tabs: {en: [Home, Explore, Inbox, Profile], zh: [首页, 发现, 消息, 我的]}
offers:
  en: [[Better in our app, Get the app], ["Need a hand?", Chat with us]]
  zh: [[用应用体验更好, 立即下载], [遇到问题？, 联系客服]]
promotions:
  en: [[What's new, Maps now work offline., Take the tour], ["Enjoying the app?", Tell us how we are doing., Rate us]]
  zh: [[新功能上线, 地图现在可以离线使用。, 立即体验], [喜欢这个应用吗？, 您的评价对我们很重要。, 去评分]]
decline: {en: [Not now, Close, Maybe later, No thanks], zh: [暂不, 关闭, 以后再说, 下次再说]}
covers:
  en: [[Offline, Check your connection.], [Maintenance, We will be back at noon.], [Our story, It began in a small shed by the river.]]
  zh: [[网络异常, 请检查网络连接。], [系统维护, 预计中午恢复。], [品牌故事, 一切始于河边的一间小屋。]]
status titles: {en: [Status, Activity, Overview], zh: [状态, 动态, 概览]}
evidence: {en: [Backup complete, Everything is up to date, Upload finished], zh: [备份完成, 已是最新版本, 上传已完成]}
facts:
  en: [[Photos, "1,204"], [Videos, "87"], [Documents, "312"], [Network, Wi-Fi]]
  zh: [[照片, "1204"], [视频, "87"], [文档, "312"], [网络, 无线网]]
suggestions: # the label, what is typed, and longer names
  en: [[Destination, York, Yorkton, York Harbor], [Subject, Art, Art history, Artificial life], [Plant, Rose, Rosemary, Rosewood]]
  zh: [[目的地, 南京, 南京南站, 南京东路], [科目, 数学, 数学分析, 数学建模], [植物, 玫瑰, 玫瑰茄, 玫瑰海棠]]

# Symbols
signed names: # a title, and families of names that differ only in a sign
  en:
    - [Blood groups, [A+, A-], [B+, B-], [AB+, AB-]]
    - [Grades, [A+, A, A-], [B+, B, B-]]
    - [Languages, [C, C++, "C#"], [F, "F#"]]
    - [Time zones, [UTC+3, UTC-3], [UTC+5, UTC-5], [UTC+8, UTC-8]]
    - [Parcel weight, [< 5 kg, "> 5 kg"], [< 20 kg, "> 20 kg"]]
  zh:
    - [血型, [A+, A-], [B+, B-], [AB+, AB-]]
    - [成绩等级, [优+, 优, 优-], [良+, 良, 良-]]
    - [编程语言, [C, C++, "C#"], [F, "F#"]]
    - [温度档位, [+5度, -5度], [+18度, -18度]]
sum titles: {en: [Statement, Trip budget, March report], zh: [月度报表, 旅行预算, 记账本]}
sum labels: {en: [Hotel, Flights, Meals, Adjustment, Rent], zh: [住宿, 机票, 餐饮, 调整项, 房租]}
totals: {en: [[Total, Item total, Tax], [Total, Subtotal, Tip]], zh: [[合计, 商品合计, 运费], [总计, 小计, 服务费]]}
signs: {en: [$, £, €], zh: [¥]}
colon: {en: [": "], zh: [：]}
counts: {en: ["{} entries", "{} receipts this month"], zh: ["{}条记录", "{}张票据待整理"]}
numbered: {en: ["Ticket #{}", "Room #{} east", "Batch #{}"], zh: ["工单 #{}", "会议室 #{} 东侧", "批次 #{}"]}
remark: {en: [Reference, Label], zh: [标签, 标记]}

# Forms. A field is a label and values for it.
form titles: {en: [Club card, New entry, Edit record, Visitor log], zh: [会员资料, 新建记录, 编辑资料, 访客登记]}
form notes:
  en: [Only your team can see this., You can change this later., All fields are optional.]
  zh: [仅团队成员可见。, 之后可以随时修改。, 以下内容均为选填。]
fields:
  en: [[Nickname, Robin, Sunny, Max], [Team, Blue Herons, Night Owls], [Remark, window seat, arrives late], [Hobby, Sailing, Board games], [Role, Designer, Coach]]
  zh: [[昵称, 小雨, 阿杰, 乐乐], [部门, 市场部, 研发中心], [备注, 靠窗座位, 晚点到], [爱好, 游泳, 桌游], [职位, 设计师, 教练]]
measures: {en: [Weight in kg, Distance, Litres, Length], zh: [重量, 里程, 升数, 长度]}
quantities: {en: [Steps, Mileage, Copies], zh: [步数, 总里程, 印数]}
references: {en: [Serial, Member no.], zh: [序列号, 会员号]}
long texts:
  en: [[Headline, Spring garden party], [Caption, Sunset over the bay], [Topic, Budget review 2027]]
  zh: [[标题, 春季花园聚会安排], [说明, 海湾上空的落日余晖], [主题, 第三季度工作总结]]
prefixes: # the label, the prefix, and the value with # for any digit
  en: [[Phone, "+1 ", "202555####"], [Mobile, "+44 ", "7700900###"], [Handle, "@", "robin##"], [Ticket, "No. ", "#####"], [Website, "https://", example.org]]
  zh: [[手机, "+86 ", "138########"], [电话, 010-, "########"], [用户名, "@", "xiaoyu##"], [编号, "No. ", "#####"]]
masks:
  en: [[Phone, "(###) ###-####"], [Member no., "#### #### ##"], [Part no., "##-###-##"], [Phone, "###-###-####"]]
  zh: [[手机, "### #### ####"], [会员号, "#### #### ##"], [零件号, "##-###-##"]]
codes: {en: [Locker number, Bike number, Stand number], zh: [储物柜号, 车辆编号, 展位号]}
choices:
  en: [[Size, Small, Medium, Large], [Shift, Morning, Evening, Night, Weekend], [Colour, Green, Orange, Purple]]
  zh: [[尺码, 小号, 中号, 大号], [班次, 早班, 晚班, 夜班, 周末班], [颜色, 绿色, 橙色, 紫色]]
steppers:
  en: [[Guests, Adults, Children, Pets], [Meeting room, Chairs, Tables]]
  zh: [[出行人数, 成人, 儿童, 宠物], [会议室布置, 椅子, 桌子]]
less and more: {en: [[Fewer, More], [Less, Plus]], zh: [[减少, 增加], [减一, 加一]]}
sliders:
  en: [[Sound, Media volume, Alarm volume, Ring volume], [Display, Brightness, Contrast, Warmth]]
  zh: [[声音, 媒体音量, 闹钟音量, 铃声音量], [显示, 亮度, 对比度, 色温]]

# Answers
save: {en: [Save, Save, Save changes, Submit, Update, Apply], zh: [保存, 保存, 保存修改, 提交, 完成]}
cancel: {en: [Cancel], zh: [取消]}
ok: {en: [OK, Got it], zh: [确定, 知道了]}
saving: {en: [Saving…, Please wait…, Working on it…, One moment…], zh: [保存中…, 请稍候…, 正在提交…, 处理中…]}
loading: {en: [Loading…], zh: [加载中…]}
saved:
  en: [Saved, Changes stored, Your details were updated, All set, "Thanks, we have it", Record added]
  zh: [保存成功, 已保存, 资料已更新, 提交成功, 修改已生效, 已收到，谢谢]
errors:
  en:
    - Something went wrong
    - Could not save your changes
    - Server error 503
    - That value is already taken
    - No connection. Try again later.
    - Your session has expired
    - This record is locked by another user
    - Too many requests
    - Changes were not saved
    - You do not have permission to edit this
  zh: [保存失败, 网络开小差了, 服务器繁忙，请稍后再试, 该内容已被占用, 操作过于频繁, 没有修改权限, 内容格式不正确, 请求超时, 修改未保存, 记录已被他人锁定]

# Instructions
say tap: {en: ['tap "{label}"', 'press "{label}"'], zh: ["点击“{label}”", "点一下“{label}”"]}
say tap near: {en: ['tap "{label}" next to "{name}"'], zh: ["点击“{name}”旁边的“{label}”"]}
say type: {en: ['type "{text}" into "{label}"', 'fill "{label}" with "{text}"'], zh: ["在“{label}”里输入“{text}”"]}
say then: {en: [", then "], zh: [，然后, ，再]}
say ask: {en: ["What's the {label}?"], zh: ["{label}是多少？"]}
say delete: {en: ['delete "{name}"'], zh: ["删除“{name}”", "把“{name}”删掉"]}
say set: {en: ["set {label} to {value}"], zh: ["把{label}调到{value}"]}
