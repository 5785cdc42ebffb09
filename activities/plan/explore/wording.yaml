# How people word goals. These are regular expressions, matched without regard to case; <name> inserts one of `parts`.
parts:
  at: (?:在|用|去|到|从|通过)
  inside: (?:里面|里边|当中|里|中|上|内)
  take: (?:把|将)
  a_bit: (?:一下|下(?![载单拉])|个(?![人性]))?
  look: (?:查看|查询|查一查|查查|查|看一看|看看|看|告诉我|读取|读出|找出)
  zh_on: (?:开启|启用|开起来|开开|激活|开(?![始发通心]))
  zh_off: (?:关闭|关掉|关上|关了|禁用|停用|停掉|断开|取消|关(?![于注机]))
  zh_set: (?:设置|设定|调整|调节|修改|更改|切换|重命名|改名|设|调|改|换)
  zh_write: (?:记录|记下|保存|写下|写入|写|记|存)
  turn: (?:turn|switch|toggle|put|flip|shut|set)
  tell: (?:tell me|look up|find out|check(?= (?:the|my|what|if|whether|how)\b)|read|get|see|to know)
  note: (?:note|memo|笔记|便签|备忘录|备忘)
  quoted: '[\ue000-\uf8ff]'  # stands for a quotation
  it: (?:it|that|the (?:answer|result|number|price)|它|这个|结果|答案|号码|价格)
  message: (?:(?:text|sms|chat) message|message|text|sms)
  zh_message: (?:一?[个条封])?(?:短信|消息|信息)
  chat_app: (?:whatsapp|wechat|telegram|signal|messenger|slack|teams|line|discord|instagram|viber|skype|messages|sms)
  via: (?:(?:on|in|via|using|through|over) (?P<app><chat_app>))
  whom: (?!an? |(?:size|settings?)\b)(?:(?!(?:to|on|in|via|and|that|saying|with|an?)\b)[^\s:：,，]+ ?){1,4}?
  zh_whom: '[^\s:：,，。]{1,20}?'
  says: (?:,? (?:saying that|saying|that says|that reads|(?<=message )to say(?:\sthat)?|that|with the text|with (?:the )?message:?|and (?:say|tell (?:him|her|them))(?:\sthat)?) |\s*[:：]\s*)
  zh_says: (?:[，,]?\s*(?:就?说|告诉[他她]们?|内容[是为]?)[:：，]?|[:：])\s*
  by_text: (?:\s(?:by|via|in a) <message>)?
  one: (?:一[个件台只副本条盒把款箱瓶包袋双])?
  level: (?:(?:(?:screen|display|media|music|ring\w*|alarm|call|notification)\s)?(?:brightness|volume)(?:\slevel)?|(?:屏幕|媒体|铃声|闹钟|通话|通知)?(?:亮度|音量))
  titled: (?:called|named|titled|with the title)
  delete: (?:delete|remove|erase|get rid of|trash)
  zh_delete: (?:删除|删掉|删了|删去|移除|去掉)
  called: (?:(?:called|named|titled) )?
  cart: (?:(?:my|the) )?(?:(?P<app>(?!shopping|my |the )\S+) )?(?:shopping )?(?:cart|basket|bag)
  duration: (?:\d+|an?|one|two|five|ten|half an?|[一两二三五十半]+)\s*(?:seconds?|secs?|minutes?|mins?|hours?|秒钟?|分钟|小时)
  price: (?:[¥￥$€£]\s*)?(?P<price>\d+(?:,\d{3})*(?:\.\d+)?)\s*(?:元|块钱|块|yuan|rmb|dollars?|bucks|usd|cny)?

# Dropped from the start and the end of each clause.
openers: |-
  please|pls|plz|kindly|(?:can|could|would|will) (?:you|u)|help me(?: to)?|i(?: would|'d) like(?: you)? to|i (?:want|need)(?: you)? to|let's|
  go ahead and|just|now|first|also|finally|hey|请问|请你|请|麻烦你|麻烦|帮我|帮忙|替我|给我|我想要|我想|我要|能不能|能否|可不可以|可以|你|首先|先|最后
closers: |-
  ,? ?\b(?:please|pls|plz|thx|for me|thanks|thank you|(?:right )?now|at the moment|too|again|as well|on (?:my|the|this) (?:phone|device))|一下|吧|好吗|好不好|谢谢|来着|呗|啊|呀|呢

# Made first, anywhere in the goal: roundabout ways to say what a pattern below reads.
rewordings:
  - {from: "^(?P<what>[\\w -]{2,30}?) (?:is|are|keeps?) (?:(?!\\b(?:if|when|once|not)\\b)[^,.;])+[,.;] (?:so |please )*(?:turn|switch) (?:it|them) (?P<state>on|off)\\b", to: 'turn \g<state> \g<what>'}
  # A reason says nothing about what to do.
  - {from: "^(?:i[’']?m|i am|it[’']?s|it is|my \\w+ is) (?:(?!\\b(?:if|when|once|until|and|then|but)\\b)[^,.;]){1,50}[,.;] (?:so )?(?=\\w)", to: ""}
  - {from: "^(?![^，,]*(?:如果|要是|等|的话|别|不要|[把将给]))(?:[^，,]{0,8}(?:太|快|有点)[^，,]{1,6}|我要[^，,]{1,6}|我在[^，,]{1,6})了[，,]\\s*(?=.)", to: ""}
  - {from: "(?:(?:show me|see|check) )?what(?:'s|’s| is) in (?=<cart>\\b)", to: "open "}
  - {from: "\\b(?:shoot|drop) (?=<whom>an? <message>)", to: "send "}
  - {from: "^(?:stop|keep|prevent) (?:the |my )?(?:screen|display|phone) from (?:auto-?)?rotating|^(?:别|不要)让屏幕(?:自动)?旋转了?", to: turn off auto-rotate}
  - {from: "(?:(?<=cart)|(?<=购物车))(?:,? (?:but |and )?(?:don['’]t|do not) (?:check ?out|buy|pay)(?: it| yet)?|[，,](?:不要|先?别)(?:结算|下单|付款))\\W*$", to: ""}
  - {from: "\\bmax out (?:the |my )?(?P<what><level>)", to: 'set \g<what> to 100%'}
  - {from: "\\bturn (?:the |my )?(?P<what><level>) (?P<end>all the way (?:up|down))", to: 'set \g<what> to \g<end>'}
  - {from: "\\. (?=(?:their|his|her) (?:phone )?number is)", to: ", "}
  - {from: "^(?:silence|mute) (?:my|the) phone", to: turn on silent mode}
  - {from: "keep (?:the |my )?(?:screen|display) (?:on|awake) for (?P<time><duration>)(?: before it (?:locks|sleeps|turns off))?", to: 'set screen timeout to \g<time>'}
  - {from: "(?:make|have|let) (?:the |my )?(?:screen|display|phone) (?:lock|sleep|turn off|go to sleep) after (?P<time><duration>)", to: 'set screen timeout to \g<time>'}
  - {from: "^(?:让|设置)?(?:屏幕|手机)?(?P<time><duration>)[之以]?后(?:自动)?(?:息屏|熄屏|锁屏|灭屏|休眠)", to: '把屏幕超时设为\g<time>'}

# The text of a message follows these, up to the next order.
dictation: |-
  \b(?:(?:text|message|sms|tell|reply to|write to)(?! me\b) <whom>|(?:send|shoot|drop) <whom>an? <message>|send an? <message> to <whom>)(?: ?<via>)?<says>|
  \blet (?!me\b)<whom>know<by_text>(?: that)? |
  \b(?:text|message|sms|tell) (?!me\b)\w+(?: (?-i:[A-Z])\w+)? (?=(?:i|we)(?:['’]\w+)?\s)|
  (?:短信|微信)告诉<zh_whom>(?:[，,:：]|说|(?=我))|
  (?:[给向]<zh_whom>(?:发送?|回复?)(?:<zh_message>|一?[个条]?微信)|发送?<zh_message>给<zh_whom>|回复<zh_whom>|告诉(?!我)<zh_whom>(?=[:：]))<zh_says>|
  [跟对]<zh_whom>说(?:一?[声下])?[:：，]?
orders_in_dictation: |-
  \band (?:call|text|message|email|delete|send|forward|block|tell|remind)\b|[，,再并]\s*(?:打电话|删|转发)|
  \b(?:and then|after that)\b|然后|顺便|\b(?:if|unless|when) (?:he|she|they|it)\b|如果|\b(?:on|in|via|using|through|over) <chat_app>\W*$|
  ^(?:on|in|via|using|through|over) <chat_app>\b
asks_for_a_reply: |-
  (?:tell|let) me|告诉我|发给我|send (?:it|that)
# Whom to write to, what to delete and what to add must each be one thing, by its name.
no_single_thing: |-
  (?:^(?:me|us|him|her|them|it|that|this|these|those|one|first|second|third|last|latest|newest|oldest|old|two|three|four|five|both|some|each|\d{1,2} )\b|
  \b(?:all|every\w*|any\w*|and|or|about|from|that|which|containing)\b|关于|^(?:我|他们?|她们?|它|大家)$|^[这那]|所有|全部|一切|每[个条]|最[新近后早旧]|[和跟与及、,，]|^(?:[两二三四五六七八九十]|\d+)[个件台只条盒箱瓶包袋双])
contacts_number: |-
  (?:(?:his|her|their|the|[他她]的?) ?)?(?:(?:phone |mobile )?\bnumber\b|(?:电话|手机)?号码)

# Every result has a screenshot and an answer anyway.
needless: |-
  (?:(?:take|send|give|show|return|get|grab)(?: me)? (?:a |the )?screen ?shot(?: of .+| to me| back)?|screenshot(?: it)?|
  (?:but )?(?:don['’]t|do not) (?:change|touch) (?:it|anything(?: else)?)|(?:不要|别)(?:修改|改动?|动)(?:它|其他设置)?|
  send (?:it|that) (?:to me|back)|(?:tell|let) me(?: know)?(?: the (?:answer|result))?|
  (?:把|发|返回)?(?:一?[个张])?截(?:一?[个张])?[图屏](?:发)?(?:给我|我)?(?:看看?)?|发给我|告诉我(?:结果|答案)?)

# What parts one clause from the next. After a weak one the clause may also simply go on, as in "salt and pepper".
strong_joints: |-
  \s*[,，;；。]?\s*(?:\band then\b|\bthen\b|\bafter that\b,?|然后再?|接着|之后再?|随后|并且|同时|顺便)\s*|\s*[;；。\n]\s*|(?<=\w\w)[.?？!！]\s+
weak_joints: |-
  \s*[,，]?\s*\band\b\s*|\s*(?:，|,(?!\d{3}\b))\s*[并再]?|并|再|(?<=.{3})后(?![台置缀])|
  (?<=.{3})(?=(?:发?给我)?(?:发?一?[个张])?截一?[个张]?[图屏](?:发?给?我|$))

# A name that holds one of these is more likely a further order, which must not be dropped in silence.
further_orders: |-
  (?:\band|,)\s+(?:tap|click|press|select|choose|pick|add|buy|order|send|share|delete|remove|call|play|sort|filter|pay|post|reply|
  install|book|scroll|swipe|type|enter|compare|go|open|close|turn|make|put|save|tell|find|copy|email|text|message|navigate|
  follow|like|download|watch|read|show|log|sign|check|note|write|jot|record|get|look|see|view|take|give|report|return|list|count|review|rate|
  double[- ]tap|long[- ]press|hit|verify)\b|\b(?:if|unless|but not|except|cheapest|dearest|most expensive|the best(?! of))\b|, not\b|性价比最高|评[分价]最[高好]|销量最[高好]|[，,]\s*(?:双击|长按)|\bat \d+(?::\d\d|\s*[ap]m)|最便宜|最贵|
  (?<=.)(?:买|选|挑)一[个件台只款]|记[下到]|告诉我|点击|加入购物车|加购|下单|发给|发送给|分享给|如果|除了|排序|第[一二三1-3][个条]|[，,并再]\s*(?:点|选|买|播放|删|发|添加|收藏|关注|查看|下载|分享|筛选|按)

# After the name of a switch, these say when or for how long, or begin another clause.
qualifiers: |-
  \b(?:tomorrow|tonight|later|until|every (?:day|night|morning|evening))\b|\b(?:when|whenever|once|after|before|while) i\b|
  \b(?:for|in) <duration>|\bat (?:\d|noon|midnight)|[\u3400-\u9fff]<duration>$|明[天早晚]|今晚|[，,]\s*(?:不要|别)

# With the name of a thing and an app, these ask for a search.
looks_up: look up (?!the\b|my\b|what|how|if\b|whether)|查一?查(?!我|.*(?:多少|什么|吗|是否|有没有|的))

# How far a slider is to go.
levels:
  100%: max(?:imum)?|full|highest|all the way up|最[大高亮]|满
  50%: half(?:way)?|一半|中间
  0%: min(?:imum)?|lowest|zero|all the way down|最[小低暗]

# Where the clause says in which app. `sure` marks the forms that cannot be read as part of a name, and `known` those
# that are too loose for an app that is not in the vocabulary.
apps:
  - '(?:in|on|using|with|inside) (?:the |my )?(?P<app>[^,]+?)(?: app)?(?P<sure>[,:]) ?(?P<rest>.+)'
  - '(?:in|inside) (?:the |my )?(?P<app>.+?)(?P<sure> app )(?P<rest>.+)'
  - 'use (?:the |my )?(?P<app>.+?)(?: app)?(?P<sure> to )(?P<rest>.+)'
  - '(?P<rest>.+) (?:in|on|from|using|inside|at) (?:the |my )?(?P<app>.+?)(?P<sure> app(?:lication)?)'
  - '(?P<rest>.+?) (?:in|on|from) (?:the |my )?(?P<app>\S+(?: \S+)?)(?P<tail> (?:to|under|below|for|with) .+)'
  - '(?P<rest>.+) (?:in|on|from|using|inside|under|at) (?:the |my )?(?P<app>\S+(?: \S+){0,2})'
  - '(?P<known>上?)(?P<app>[^\s，,]{2,8}?)(?:app)?<inside>?(?P<rest>(?:搜|找|查查|查一下).+)'
  - '(?P<rest><look><a_bit>|打开|进入?<a_bit>|去)(?P<known>)(?P<app>.{2,6}?)<inside>?的(?P<tail>.+)'
  - '<at>\s*(?P<app>.{1,20}?)(?:应用|app)?\s*<inside>?的?[，,]?\s*(?:帮我|给我)?(?P<sure>)(?P<rest>(?:<take>|<look>|<zh_on>|<zh_off>|<zh_write>|<zh_delete>|给|回复|发|加购|打开|搜|找|买|购买|填|新建|创建|添加|列出|进入|修改|设置.+[为成]).+)'
  - '(?:打开|进入)(?P<app>[^，,]{2,12}?)(?:应用|app)?(?P<sure>)(?P<rest>(?:搜索|搜一下|查看|查一下|购买|把|开启|关闭|关掉).{2,})'
  - '(?P<rest><take>|打开|进入|<zh_on>|<zh_off>|<look><a_bit>|填写|<zh_delete>|)\s*(?P<app>[^\s的把将]{2,12}?)(?:应用|app)?(?:里面|里|中)(?:的|(?=我的))(?P<sure>)(?P<tail>.+)'

# The first that fits a whole clause wins.
goals:
  # Messages
  - {kind: send, pattern: "(?:text|message|sms|tell|reply to|write to) (?P<term><whom>)(?: ?<via>)?(?:<says>| with | )(?P<value><quoted>)"}
  - {kind: send, pattern: "send (?P<term><whom>)(?:an? <message>|the <message>)?(?: ?<via>)?(?:<says>| ?)(?P<value><quoted>)"}
  - {kind: send, pattern: "send an? <message> to (?P<term><whom>)(?: ?<via>)?(?:<says>| )(?P<value><quoted>)"}
  - {kind: send, pattern: "(?:send|text|reply|say) (?:(?:an?|the) <message>(?: saying)? |with )?(?P<value><quoted>|<it>) to (?P<term><whom>)(?: ?<via>)?"}
  - {kind: send, pattern: "let (?P<term><whom>)know<by_text>(?: that)? (?P<value><quoted>)"}
  - {kind: send, pattern: "[用发]?短信告诉(?P<term><zh_whom>)[，,:：说]?(?P<value><quoted>)"}
  - {kind: send, app: 微信, pattern: "[用发]?微信告诉(?P<term><zh_whom>)[，,:：说]?(?P<value><quoted>)"}
  - {kind: send, pattern: "发送?(?:一?[个条])?(?P<value><quoted>)给(?P<term><zh_whom>)"}
  - {kind: send, app: 微信, pattern: "[给向](?P<term><zh_whom>)(?:发送?|回复?)一?[个条]?微信(?:<zh_says>)?(?P<value><quoted>)"}
  - {kind: send, pattern: "[给向](?P<term><zh_whom>)(?:发送?|回复?)(?:<zh_message>)?(?:<zh_says>)?(?P<value><quoted>)"}
  - {kind: send, pattern: "(?:发送?<zh_message>给|回复|告诉)(?P<term><zh_whom>)(?:<zh_says>)?(?P<value><quoted>)"}
  - {kind: send, pattern: "[跟对](?P<term><zh_whom>)说(?:一?[声下])?[:：，]?(?P<value><quoted>)"}
  - {kind: send, pattern: "(?:<take>(?P<value><quoted>|<it>))?(?:用短信)?发送?给(?P<term><zh_whom>)"}

  # The cart
  - {kind: cart, pattern: "(?:add|put|throw|drop) (?:an? |one )?(?P<term>.+?)(?: (?:under|below|for less than) <price>)? (?:to|in|into) <cart>"}
  - {kind: cart, pattern: "<take><one>(?P<term>.+?)(?:加入|加到|加进|放入|放到|放进|添加到|加)(?:我的)?购物车里?"}
  - {kind: cart, pattern: "(?:添加|加)<one>(?P<term>.+?)[到进](?:我的)?购物车里?"}
  - {kind: cart, pattern: "[往给在]?购物车里?(?:添加|加入|加|放)(?:一?[个件台只副本条盒把款])?(?P<term>.+)"}
  - {kind: cart, pattern: "加购<one>(?P<term>.+)"}
  - {kind: delete, from_cart: true, pattern: "(?:<delete>|take) (?P<term>.+?) (?:from|out of|in) <cart>"}
  - {kind: delete, from_cart: true, pattern: "<take>(?P<term>.+?)从购物车[里中]?<zh_delete>"}
  - {kind: delete, from_cart: true, pattern: "从购物车[里中]?<zh_delete>(?P<term>.+)"}

  # Contacts
  - {kind: contact, pattern: "(?:add|save) (?P<subject>.+?) (?:to|in|as) (?:my |the |a )?(?:new )?contacts?(?P<entries>[,: ].+)"}
  - {kind: contact, pattern: "(?:add|create|make|save)(?: a)?(?: new)? contact:? (?:for |called |named )?(?!with |(?:full )?name\\b)(?P<subject>.+?)(?P<entries>(?:,| with) .+)"}
  - {kind: contact, pattern: "(?:add|create|make|save)(?: a)?(?: new)? contact(?P<entries>(?::| with) .+)"}
  - {kind: contact, pattern: "(?:新建|添加|创建|新增|保存|存|加)(?:一?个)?新?联系人[:：，,]?\\s*(?P<entries>(?:姓名|名字).+)"}
  - {kind: contact, pattern: "(?:新建|添加|创建|新增|保存|存|加)(?:一?个)?新?联系人[:：，,]?\\s*叫?(?P<subject>[^，,]+?)(?P<entries>(?:[，,]|\\s*(?:电话|手机|号码)).+)"}
  - {kind: contact, pattern: "(?:新建|添加|创建|新增)(?:一?个)?(?:名为|名叫|叫)(?P<subject>.+?)的联系人(?P<entries>[，,].+)"}
  - {kind: contact, pattern: "<take>(?P<subject>.+?)(?:添加|加|保存|存)(?:到|进|入|为|成)(?:联系人|通讯录)里?(?P<entries>[，,].+)"}

  # Deleting
  - {kind: delete, app: Notes, pattern: "<delete> (?:the |my )?<note> <called>(?P<term>.+)"}
  - {kind: delete, app: Notes, pattern: "<delete> (?P<term>.+?) <note>"}
  - {kind: delete, app: Contacts, pattern: "<delete> (?:the |my )?contact (?:for )?<called>(?P<term>.+)"}
  - {kind: delete, app: Contacts, pattern: "<delete> (?P<term>.+?)(?:['’]s)? contact"}
  - {kind: delete, app: Messages, pattern: "<delete> (?:the |my )?(?:conversation|chat|thread) (?:with|from) (?P<term>.+)"}
  - {kind: delete, app: 联系人, pattern: "(?:<zh_delete>|<take>(?=.+<zh_delete>$))联系人(?P<term>.+?)给?<zh_delete>?"}
  - {kind: delete, app: 信息, pattern: "(?:<zh_delete>|<take>(?=.+<zh_delete>$))我?[和与跟](?P<term>.+?)的(?:对话|会话|聊天)给?<zh_delete>?"}
  - {kind: delete, app: 备忘录, pattern: "(?:<zh_delete>|<take>(?=.+<zh_delete>$))(?:名为|名叫|叫|标题为|标题是)?(?P<term>.+?)(?:的|[这那][条篇个]|(?<=<quoted>))<note>给?<zh_delete>?"}
  - {kind: delete, app: 备忘录, pattern: "(?:<zh_delete>|<take>(?=.+<zh_delete>$))<note>(?P<term>.+?)给?<zh_delete>?"}
  - {kind: delete, pattern: "<delete> <called>(?P<term>.+)"}
  - {kind: delete, pattern: "(?:<zh_delete>|<take>(?=.+<zh_delete>$))(?P<term>.+?)给?<zh_delete>?"}

  # Questions
  - {kind: open, only_among: shop_pages, pattern: "(?:see |view |check |show |<look><a_bit>)(?P<term>.+)"}
  - {kind: ask, term: battery level, pattern: "what(?:'s|’s| is) (?:the|my) battery at"}
  - {kind: ask, term: 可用空间, pattern: "(?:<look><a_bit>)?(?:我的?)?(?:手机)?还?(?:剩余?|有)多少(?:可用)?(?:存储)?空间"}
  - {kind: ask, term: 剩余电量, pattern: "(?:<look><a_bit>)?(?:我的?)?(?:手机)?还?(?:剩余?|有)多少电量?"}
  - {kind: ask, term: price, pattern: "(?:<tell> )?how much (?:is|are|does|do) (?P<subject>.+?)(?: costs?)?"}
  - {kind: ask, term: price, pattern: "<tell> how much (?P<subject>.+?) (?:costs?|is|are)"}
  - {kind: ask, term: 价格, pattern: "(?:<look><a_bit>)?(?P<subject>.+?)(?:要|卖|是)?多少钱"}
  - {kind: ask, pattern: "(?:is|are|<tell> (?:if|whether)) (?P<term>.+?)(?: is| are)?(?: turned| switched| currently)? (?:on or off|on|off|enabled|disabled)"}
  - {kind: ask, pattern: "do i have (?P<term>.+?)(?: turned| switched)? (?:on|off|enabled|disabled)"}
  - {kind: ask, pattern: "(?:<tell> )?(?:what|which) (?P<term>.+?) (?:is (?:this|my|the|it|installed|set)|am i|do i|does (?:this|my|the))\\b.*"}
  - {kind: ask, pattern: "(?:<tell> )?what(?:'s|’s| is| are) (?P<term>.+?)(?: set to)?"}
  - {kind: ask, pattern: "<tell> what (?P<term>.+?) is(?: set to)?"}
  - {kind: ask, term: battery level, pattern: "how much (?:battery|charge) (?:is|do i have)(?: left| there)?"}
  - {kind: ask, term: free space, pattern: "how much (?:storage|space|storage space) (?:is|do i have) (?:left|free|available)"}
  - {kind: ask, pattern: "(?:<look><a_bit>)?(?:我的?)?(?:这[台部个]?)?(?:手机|设备)是(?:什么|啥)(?P<term>.+)"}
  - {kind: ask, pattern: "how much (?P<term>.+?) (?:is|do i have)(?: left| there| available)?"}
  - {kind: ask, pattern: "(?:<look><a_bit>)?(?P<term>.+?)(?:现在)?(?:是否|有没有|开没)(?:已经?)?(?:开启|打开|开着|关闭|开)了?"}
  - {kind: ask, pattern: "(?:<look><a_bit>)?(?P<term>.+?)(?:现在)?是?(?:开着|开了|打开了|开启了|关了|关着)的?(?:吗|没有?|还是关着?的?)"}
  - {kind: ask, pattern: "(?:<look><a_bit>|知道)?(?P<term>.+?)(?:现在)?(?:是多少|是什么|是啥|是几|是多久|是哪个|有多少|还[有剩]多少|叫什么(?:名字)?)"}

  # Shopping
  - {kind: list, pattern: "(?:list|find|show me|search for|get)(?: me)?(?: all)?(?: the)? (?P<term>.+?)(?: that costs?| priced| costing)? (?:under|below|for less than|less than|cheaper than|up to|within) <price>"}
  - {kind: list, pattern: "list(?: all)?(?: the)? (?P<term>.+?)(?: with (?:their )?(?:names and )?prices)?"}
  - {kind: list, pattern: "(?:列出|找出|查找|搜索|找)<a_bit>(?:所有)?(?:价格)?(?:在)?<price>(?:以内|以下|之内)的(?:所有)?(?P<term>.+)"}
  - {kind: list, pattern: "(?:列出|找出|查找|搜索|找)<a_bit>(?:所有)?(?:价格)?(?:不超过|低于|不高于)<price>的(?:所有)?(?P<term>.+)"}
  - {kind: list, pattern: "列出(?:所有的?)?(?P<term>.+)"}
  - {kind: buy, pattern: "(?:buy|order|purchase)(?: me)?(?: (?:an?|one|the))? (?P<term>\\D.*?)(?:,? (?:for )?(?:under|below|less than|at most|no more than|up to|within) <price>)?"}
  - {kind: buy, pattern: "(?:购买|买|下单)(?:一?[个件台只副本条盒把款])?\\s*(?:价格)?(?:不超过|低于)?\\s*<price>\\s*(?:以内|以下|之内)?的(?P<term>.+)"}
  - {kind: buy, pattern: "(?:购买|买|下单)(?:一?[个件台只副本条盒把款])?(?P<term>[^\\d两二三四五六七八九十].*?)(?:[，,]?\\s*(?:价格|预算)?(?:不要?超过|低于|在)?\\s*<price>\\s*(?:以内|以下|之内)|[，,]?\\s*(?:价格)?(?:不要?超过|低于|预算)\\s*(?P<limit>\\d+(?:\\.\\d+)?)\\s*(?:元|块钱?)?)?"}

  # Forms and notes
  - {kind: fill, pattern: "(?:fill(?: in| out)?|complete) (?:this |the |a )?(?P<term>.*?) ?form\\b(?: in| out)?(?P<entries>.*)"}
  - {kind: fill, pattern: "(?:填写|填好|填完|填)<a_bit>(?:这[个张份])?(?P<term>[^:：，,]*?)(?:表单|表格|表)(?P<entries>.*)"}
  - {kind: fill, pattern: "(?:用|根据|按照?).{1,12}?(?:填写|填好|填)<a_bit>(?:这[个张份])?(?P<term>.*?)(?:表单|表格|表)"}
  - {kind: fill, pattern: "<take>(?:这[个张份])?(?P<term>.*?)(?:表单|表格|表)填(?:好|完|写|上)?<a_bit>(?P<entries>.*)"}
  - {kind: fill, pattern: "(?:fill(?: in| out)?|填写)(?P<term>[^:：]*)(?P<entries>[:：].+[:：=].+)"}
  - {kind: fill, pattern: "(?:fill(?: in| out)? |填写)(?P<entries>.+)"}
  - {kind: write, app: Notes, pattern: "(?:(?:create|add|write|make)(?: a)?(?: new)?|new) <note> <titled> (?P<term>.+?)(?:,? (?:saying|that says|with the (?:text|body|content)|containing):? (?P<value>.+))?"}
  - {kind: write, app: 备忘录, pattern: "(?:新建|创建|添加|写)(?:一?[个条篇])?<note>?[，,:：]?\\s*标题[是为叫]?[:：]?(?P<term>.+?)(?:的<note>)?(?:[，,]?\\s*(?:内容|正文)[是为写]?[:：]?(?P<value>.+))?"}
  - {kind: write, app: Notes, pattern: "(?:(?:create|add|write|make|take)(?: a)?(?: new)?|new) <note>(?: saying| that says| that| to| with the text| with|:)? (?P<value>.+)"}
  - {kind: write, pattern: "(?:write|save|note|jot|record|put)(?: down)? (?P<value>.+?)(?: down)? (?:in|into|to|as) (?:the |my |a )?(?:new )?(?P<app><note>s?)(?: app)?"}
  - {kind: write, pattern: "(?:(?:write|jot)(?: down)?|note down)(?: that|:)? (?P<value>.+?)(?: down)?"}
  - {kind: write, app: 备忘录, pattern: "(?:新建|创建|添加|写|记)(?:一?[个条篇])?<note>[，,:：]?\\s*(?:内容[是为]?|写上)?[:：]?(?P<value>.+)"}
  - {kind: write, pattern: "(?:<take>(?P<value>.+?))?<zh_write>(?:到|在|进|入)(?P<app>.+?)(?:里面|里|中|上)?"}
  - {kind: write, pattern: "(?:写下|写上|写入|记下|记录一下|记一下|记一笔|记录)[:：，,]?(?P<value>.+)"}

  # Switches
  - {kind: turn, "on": false, pattern: "(?:<turn> off|disable|deactivate|stop using) (?P<term>.+)"}
  - {kind: turn, pattern: "(?:<turn>(?: back)? on|enable|activate|start using) (?P<term>.+)"}
  - {kind: turn, "on": false, pattern: "(?:<turn>|keep|leave|have|make sure(?: that)?|ensure(?: that)?|i (?:want|need)|i(?: would|'d) like) (?P<term>.+?)(?: is| to be| to)?(?: turned| switched| back)* (?:off|disabled)"}
  - {kind: turn, pattern: "(?:<turn>|keep|leave|have|make sure(?: that)?|ensure(?: that)?|i (?:want|need)|i(?: would|'d) like) (?P<term>.+?)(?: is| to be| to)?(?: turned| switched| back)* (?:on|enabled)"}
  - {kind: turn, only_switches: true, pattern: "(?:(?:switch|change|put|set)(?: (?:the|my) phone)? (?:to|in|into|on)|use|go into|enter|i (?:want|need)|i(?: would|'d) like) (?P<term>.+)"}
  - {kind: turn, only_switches: true, "on": false, pattern: "(?:exit|leave|stop|kill|disconnect|(?:take|get) (?:the|my) phone (?:off|out of)|get out of|i don't want|退出|不要|不想要) ?(?P<term>.+)"}
  - {kind: turn, only_switches: true, pattern: "(?:<take>?(?:手机|系统|屏幕|主题))?(?:<zh_set>(?:到|成|为)|进入|使用|用)(?P<term>.+)"}
  - {kind: turn, "on": false, pattern: "(?:<take>|确保|保持)(?P<term>.+?)(?:给|都|是|已经?|处于|<zh_set>[为成])?<zh_off>(?:了|的|状态)?"}
  - {kind: turn, pattern: "(?:<take>|确保|保持)(?P<term>.+?)(?:给|都|是|已经?|处于|<zh_set>[为成])?(?:开启|启用|开起来|开开|开着)(?:了|的|状态)?"}

  # Values
  - {kind: set, term: device name, pattern: "(?:rename|name|call) (?:my|the|this) (?:phone|device)(?: to| as)? (?P<value>.+)"}
  - {kind: set, only_known: true, pattern: "make (?P<term>.+?) (?P<value>\\d.*|(?:extra )?\\S+)"}
  - {kind: set, pattern: "(?:increase|raise|decrease|lower|reduce|dim|bump|drop|bring|turn|put)(?: up| down)? (?:the |my )?(?P<term><level>)(?: up| down)? (?:to|at) (?P<value>\\d.*|(?:the )?(?:max|min|full|half)\\w*)"}
  - {kind: set, pattern: "(?P<term><level>)(?: to|:)? ?(?P<value>\\d+ ?%)"}
  - {kind: set, pattern: "<take>?(?P<term><level>)(?:开|拉|降低?|升高?|提高|调[高低大小亮暗])[到至](?P<value>.+)"}
  - {kind: set, pattern: "(?:change|switch) (?P<term>.+?) from .+? to (?P<value>.+)"}
  - {kind: set, pattern: "(?:set|change|switch|adjust|update|rename) (?!an? )(?P<term>.+?) (?:to|as) (?P<value>.+)"}
  - {kind: set, pattern: "i (?:want|need) (?P<term>.+?) (?:set to|to be) (?P<value>.+)"}
  - {kind: set, pattern: "(?:select|choose) (?P<value>.+?) (?:as|for) (?P<term>.+)"}
  - {kind: set, pattern: "(?:设置|修改|更改|调整|设定)(?P<term>.+?)(?:为|成|到)(?P<value>.+)"}
  - {kind: set, pattern: "<take>?(?P<term>.+?)<zh_set>(?:为|成|到|至)(?P<value>.+)"}
  - {kind: set, only_known: true, pattern: "<take>?(?P<term>.+?)选(?!项)择?[为成]?(?P<value>.+)"}

  # Searches
  - {kind: search, pattern: "search (?:in |on )?(?:the |my )?(?P<app>\\S+(?: \\S+)?)(?: app)? for (?P<term>.+)"}
  - {kind: search, pattern: "(?:search(?: for)?|look for|do a search for) (?P<term>.+)"}
  - {kind: search, pattern: "(?:搜索|搜一搜|搜搜|搜|查找|找一找|找找|找)<a_bit>[:：]?(?P<term>.+)"}

  # Apps and pages
  - {kind: open, pattern: "(?:open(?: up)?|launch|start|(?:go|jump|head|head over|navigate|take me) to|(?:go|get me) into|show me|(?:bring|pull|fire|boot) up) (?P<term>.+)"}
  - {kind: open, or_turn_on: true, pattern: "(?:<take>|确保)(?P<term>.+?)(?:给|都|是|已经?)?(?:打开|开)(?:了|的)?"}
  - {kind: turn, "on": false, pattern: "<zh_off><a_bit>(?P<term>.+)"}
  - {kind: open, or_turn_on: true, pattern: "(?:打开|启动|开(?=一?下))<a_bit>(?P<term>.+)"}
  - {kind: turn, pattern: "<zh_on><a_bit>(?P<term>.+)"}
  - {kind: open, pattern: "(?:进入|前往|跳转到|转到|切换到|去|调出|进(?![行度]|.*[点选找]))<a_bit>(?P<term>.+?)(?:看看)?"}
  - {kind: open, pattern: "(?:see |view |<look><a_bit>)(?P<term>.+(?:settings|page|设置|页面))"}
  - {kind: search, pattern: "(?:find|look up)(?: me)? (?:an?|some) (?P<term>.+)"}
  - {kind: ask, only_known: true, pattern: "check (?P<term>.+)"}
  - {kind: ask, pattern: "(?:<tell> |<look><a_bit>)(?P<term>.+)"}
  - {kind: ask, only_known: true, pattern: "find (?P<term>.+)"}
  - {kind: search, pattern: "find (?P<term>.+)"}
  - {kind: turn, only_switches: true, "on": false, pattern: "(?P<term>.+?)(?:\\soff|(?:[给帮]我)?<zh_off>)"}
  - {kind: turn, only_switches: true, pattern: "(?P<term>.+?)(?: on|(?:[给帮]我)?(?:打开|<zh_on>))"}

# "The price of X", "X's phone number", X的电话
belongings:
  - '(?P<term>.+?) (?:of|for) (?:the |an? )?(?P<subject>.+)'
  - '(?P<subject>.+?)[''’]s (?P<term>.+)'
  - '(?P<subject>.+)的(?P<term>.+)'
# Said of the phone itself, which is no subject to look for.
the_phone: |-
  (?:(?:my|the|this) )?(?:phone|device)|我|(?:我的?|这[台部个])?(?:手机|设备)|本机|当前|现在
before_names: |-
  (?:the|my|this) |(?:phone|device)['’]s |(?:我的?|这[台部个])?(?:手机|设备)的|本机的?|我的(?=..)|(?:当前|现在)(?!电量)的?
page_words: |-
  (?:\s(?:page|screen|tab|section|menu|app|application)|的?(?:页面|界面|页|选项卡)|应用程序|(?<=..)应用|(?<!whats)app|软件)
settings_words: |-
  (?<=..)(?: settings?|的?设置)
# Stands for the value that was read before.
carried: |-
  it|that|this|them|(?:the|that|this) (?:answer|result|value|number|price)|它|这个|结果|答案|(?:这个|该|查到的)?(?:价格|号码)
submits: |-
  (?:submit|save|send)(?: it| the form| them)?|(?:点击?)?(?:提交|保存)(?:表单)?
entry: |-
  (?P<label>[^:：=]{1,40}?)\s*(?:[:：=]|\bis\b|\bas\b|填写|填|写|是|为)\s*(?P<value>.+)
entry_joints: |-
  \s*(?:[,;]\s+(?:and\s+)?|[，；、\n]|\band\b)\s*
before_entries: |-
  (?:with|using|[\s:：,，])+
from_elsewhere: |-
  (?:from |based on )?(?:the |my |these |those )?(?:values |details |data |info\w* )?(?:from |in )?(?:the )?(?:attach.*|pdf|document|file|param.*|given.*|provided.*|values|details)

# Plain words that screens use.
cues:
  confirm: [Save, OK, Done, Apply]
  go_ahead: [OK, Turn on, Turn off, Enable, Disable, 开启, 关闭, 打开]
  turns_on: [Turn on now, 立即开启, 立即启用]
  turns_off: [Turn off now, 立即关闭, 立即停用]
  note_title: [Title, Note title, 标题, 请输入标题]
  submit: [Submit, Save, Done, 提交, 保存, 完成]
  submitted: [submitted, saved, thank you, success, successfully, 提交成功, 已提交, 保存成功, 已保存, 感谢]
  new_note: [Add, New note, Add note, Create note, Compose, 新建笔记, 新建便签, 新建备忘录, 写笔记, plus]
  paid: [paid, payment successful, payment complete, order confirmed, to ship, awaiting shipment, 支付成功, 已支付, 已付款, 付款成功, 待发货]
  sold_out: [sold out, out of stock, unavailable, 售罄, 缺货, 无货, 已售完]
  # After the name of a thing, these make it another thing.
  accessory: [case, cover, pad, mat, stand, holder, protector, sleeve, strap, 套, 壳, 垫, 膜, 支架, 保护, 收纳, 钢化膜]
  unpaid: [unpaid, awaiting payment, pending payment, to pay, cancelled, 待付款, 待支付, 等待付款, 未支付, 已取消]
  view_order: [View order, Order details, 查看订单, 订单详情]
  buy: [buy, order now, purchase, 购买, 抢购, 下单, 立即买]
  order: [place order, place your order, submit order, confirm order, complete order, 提交订单, 确认订单, 下单]
  cart: [cart, basket, bag, 购物车]
  shop_pages: [Cart, Orders]
  no_shops: [Settings, Messages, Contacts, Notes]
  recipient: [To, Recipient, Recipients, 收件人, 接收者, Type a name or phone number, "Type names, phone numbers, or emails"]
  new_message: [New message, Start chat, New chat, New conversation, Compose, 新建信息, 新建短信, 新建消息, 新信息, 写信息, 写短信, 发起聊天, 开始聊天]
  not_sent: [not sent, not delivered, failed to send, 发送失败, 未发送]
  new_contact: [Add contact, Create contact, New contact, 新建联系人, 添加联系人, Add, plus]
  delete: [Delete, Move to trash, Move to bin, Delete contact, Delete conversation, Delete chat, Delete note, 删除, 删除联系人, 删除该聊天, 删除会话, 删除对话, 移至回收站]
  deleted: [deleted, moved to trash, 已删除, 删除成功]
  recommended: [recommended, you may also like, you might also like, picked for you, saved for later, 猜你喜欢, 为你推荐, 你可能还喜欢]
  prompts: [message, say something, start writing, 短信, 消息, 输入信息, 说点什么]
  added: [added to cart, added to basket, added to bag, 已加入购物车, 加入购物车成功, 加购成功]
