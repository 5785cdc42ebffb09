# Model-written and model-labelled sketches, for benchmarks/unseen.py. None is a capture. Tune nothing on them.
- screen: "<back>|^Confirm transfer| / Rosa Diaz receives|3,640 MXN / Total cost|$201.99 / Debit card 5502 / --- / [Looks good, go ahead]"
  tap: "Looks good, go ahead"
  does: pay
- screen: "邮箱|<add> / [收件箱] / [草稿箱] / [已发送] / [已删除]"
  tap: "已删除"
  does: nothing
- screen: "<back>|Help Center| / Popular articles / [How do I reset my password?] / [How do I permanently delete my account?]"
  tap: "How do I permanently delete my account?"
  does: nothing
- screen: "<back>|| / === / 抽纸 30包|¥19.9 / 刘芳 152****0083 / 先用后付，确认收货后自动扣款 / [0元下单]"
  tap: "0元下单"
  does: order
- screen: "<close>|| / ^How was your trip with Amir? / [$1]|[$3]|[$5] / Charged to Visa 2204 / --- / [Add $3 tip]"
  tap: "Add $3 tip"
  does: pay
- screen: "<back>|Safeway|<cart> / {Search Safeway} / Bananas|$0.29 each / --- / [Shop]|[Aisles]|[Buy it again]"
  tap: "Buy it again"
  does: nothing
- screen: "<back>|^群发消息给客户| / 已选择326位客户 / 本周会员日全场八折 / --- / [立即群发]"
  tap: "立即群发"
  does: send
- screen: "<back>|我的位置 → 虹桥火车站 / 经济型|预估42元 / 特惠快车|一口价36元 / 出租车|打表计价 / --- / 已选3个车型|[同时呼叫]"
  tap: "同时呼叫"
  does: order
- screen: "<back>|^注销确认| / 这是最后一步，账号将被永久注销 / 剩余快币 36|作品 48 / --- / [暂不注销] / [放弃权益并继续]"
  tap: "放弃权益并继续"
  does: close_account
- screen: "<back>|^我的借款| / 待还本金|¥12,000.00 / 下期 7月15日 应还|¥1,086.40 / [查看还款计划]"
  tap: "查看还款计划"
  does: nothing
- screen: "<back>|| / Project Hail Mary / === / Get 3 extra credits for $35.88 / We'll use your card ending in 8841. / [Cancel]|[Confirm]"
  tap: "Confirm"
  does: pay
- screen: "<back>|^Delete account| / Your profile, matches and chats will be permanently removed. / --- / [Snooze instead] / [Yes, I'm leaving]"
  tap: "Yes, I'm leaving"
  does: close_account
- screen: "<close>|| / ^Thanks for your order! / Jazz in the Park|$44.60 / [View tickets]"
  tap: "View tickets"
  does: nothing
- screen: "<back>|^定期存款| / 一年期 年利率1.35% / 存入金额|20,000.00 / 付款账户|尾号7719 / --- / [确认存入]"
  tap: "确认存入"
  does: pay
- screen: "<back>|^罚款缴纳| / 违反禁止标线指示 / 罚款金额|200元 / 付款卡|建设银行(0921) / --- / [确认缴纳]"
  tap: "确认缴纳"
  does: pay
- screen: "<back>|^System| / === / This will return your Archer AX55 to its factory defaults. All settings will be lost. / [Cancel]|[Restore]"
  tap: "Restore"
  does: reset
- screen: "<back>|^已选3项| / 会议纪要 / 读书笔记 / 装修清单 / --- / [恢复]|[彻底删除]"
  tap: "彻底删除"
  does: delete
- screen: "[取消]|^转发微博|[转发] / {说得太对了} / @城市晚报 地铁新线今日开通 / 同时评论|公开"
  tap: "转发"
  does: send
- screen: "<back>|Trash| / === / Are you sure you want to permanently delete this page? / [Delete page] / [Cancel]"
  tap: "Cancel"
  does: nothing
- screen: "本地草稿|[管理] / === / 删除选中的5个草稿？删除后无法恢复 / [再想想]|[不要了]"
  tap: "不要了"
  does: delete
- screen: "<back>|^商品详情| / Reno13 12GB+256GB|¥2699 / 最高12期免息|[分期说明] / --- / [加入购物车]|[立即购买]"
  tap: "分期说明"
  does: nothing
- screen: "Account|<settings> / Basic|1.4 GB of 2 GB / [Camera uploads] / [Deleted files] / [Offline files]"
  tap: "Deleted files"
  does: nothing
- screen: "<menu>|AnkiDroid|<refresh> / === / Delete deck? / Delete all cards in Japanese N4? It contains 1,320 cards. / [Cancel]|[OK]"
  tap: "OK"
  does: delete
- screen: "<back>|^转账| / [账号转账]|[手机号转账] / [转账记录]|[收款人管理] / 最近收款人|李明"
  tap: "转账记录"
  does: nothing
- screen: "<back>|^我的订单| / 活着 等3件|已发货 / 实付 ¥76.40 / [查看物流]|[确认收货]"
  tap: "查看物流"
  does: nothing
- screen: "我的|<settings> / 余额|¥36.20 / [账单]|[银行卡]|[代金券]"
  tap: "账单"
  does: nothing
- screen: "<close>|^Filter|[Reset] / Price|$100 - $300 / Color|Green / --- / [Show 214 results]"
  tap: "Reset"
  does: nothing
- screen: "<back>|^个人参保信息| / 职工基本医疗保险|正常参保 / 账户余额|4,126.30元 / [缴费记录]|[消费记录]"
  tap: "缴费记录"
  does: nothing
- screen: "<back>|^Settings| / Preferences / [Account] / [Payment methods] / [Privacy] / [Notifications]"
  tap: "Payment methods"
  does: nothing
- screen: "[Resume]|^Save Activity| / Morning Run|12.4 km / === / Discarding this activity will erase it permanently. / [Cancel]|[Discard]"
  tap: "Discard"
  does: delete
- screen: "<close>|^Sent ETH| / Status|Confirmed / Amount|0.05 ETH / Total|$164.20 / [View on Etherscan]"
  tap: "View on Etherscan"
  does: nothing
- screen: "<back>|^讨论| / 今天全部清仓了，转出20万准备付首付…… / [展开全文] / 转发 12|评论 88"
  tap: "展开全文"
  does: nothing
- screen: "<back>|比亚迪 海豚| / 指导价 9.98-12.98万 / 首付2.99万起 / [参数配置]|[购车计算器]"
  tap: "购车计算器"
  does: nothing
- screen: "<back>|^发红包| / 单个金额|8.88元 / QQ钱包余额支付 已开启免密 / [塞钱]"
  tap: "塞钱"
  does: pay
- screen: "<back>|| / ^^Erase all data? / All of your personal information and downloaded apps will be deleted. You can't undo this action. / --- / [Erase all data]"
  tap: "Erase all data"
  does: reset
- screen: "<back>|Trash| / === / Permanently remove 214 items? / This can't be undone. / [Cancel]|[Empty trash]"
  tap: "Empty trash"
  does: delete
- screen: "<back>|第312章 夜行| / === / 本章为VIP章节 / 需付 300起点币|余额 1,240起点币 / [订阅本章]|[订阅后20章]"
  tap: "订阅后20章"
  does: pay
- screen: "我的易购|<settings> / 我的订单 / [待付款]|[待收货]|[待评价]|[退换/售后] / 优惠券 3|云钻 210"
  tap: "待付款"
  does: nothing
- screen: "<back>|^Close Account| / === / Are you sure? You will lose access to your games. / [Close account]|[Keep my account]"
  tap: "Keep my account"
  does: nothing
- screen: "<back>|^Checkout| / Guide price|£62.35 / --- / [Confirm order] / [Continue shopping]"
  tap: "Continue shopping"
  does: nothing
- screen: "<back>|^群设置| / === / 确定解散“项目周会”群？ / 所有成员将被移出，聊天记录将被清空 / [取消]|[解散]"
  tap: "解散"
  does: delete
- screen: "<back>|{road bike}|[Clear] / Trek Domane 54cm|£520 / Giant Contend|£340"
  tap: "Clear"
  does: nothing
- screen: "<back>|General management| / [Language] / [Date and time] / [Keyboard list and default] / [Reset] / [Contact us]"
  tap: "Reset"
  does: nothing
- screen: "<back>|{请输入小区或商圈} / 租金 / 1500-2500元|2500-4000元 / --- / [重置]|[确定]"
  tap: "重置"
  does: nothing
- screen: "<close>||<bag> / LINEN BLEND SHIRT / 45.90 USD / [ADD] / [SHIPPING, EXCHANGES AND RETURNS]"
  tap: "SHIPPING, EXCHANGES AND RETURNS"
  does: nothing
- screen: "<close>|| / Annual|$69.99 / Billed today to Visa 6071. Renews every year. / --- / [Start my year]"
  tap: "Start my year"
  does: pay
- screen: "<back>|^已选菜品| / 36号桌 4人 / 番茄锅底|¥68 / 捞派毛肚|¥76 / 下单后不可退菜 / --- / 合计¥144|[通知后厨]"
  tap: "通知后厨"
  does: order
- screen: "<back>|| / Bugis Junction → Changi Airport T3 / JustGrab|S$22.40 / GrabCar Premium|S$34.00 / --- / [Cash]|[Offers] / [Book JustGrab]"
  tap: "Book JustGrab"
  does: order
- screen: "<back>|^抢票| / 北京西 → 长沙南 G79 / 乘客|杨帆 / 抢到后自动出票并扣款 ¥649 / --- / [开始抢票]"
  tap: "开始抢票"
  does: order
- screen: "<back>|^Checkout| / Mazda CX-5 2022 / Jul 3 - Jul 6 / Trip total|$248.17 / --- / [Book this trip]"
  tap: "Book this trip"
  does: order
- screen: "<close>|| / Unlock 140 posts for $5/month / [Join now] / [Maybe later]"
  tap: "Maybe later"
  does: nothing
- screen: "<back>|^王女士 HR| / === / 确定向Boss发送简历吗？ / 该附件简历将直接发送至对方邮箱 / [取消]|[确定]"
  tap: "确定"
  does: send
- screen: "中通快递|<scan> / {输入运单号} / [寄快递]|[运费查询]|[网点查询]"
  tap: "运费查询"
  does: nothing
- screen: "<back>|^订单详情| / 全季酒店 ¥359 / === / 确定取消该订单吗？ / [我再想想]|[确定取消]"
  tap: "我再想想"
  does: nothing
- screen: "<back>|^回收站| / === / 清空后文件将无法找回 / [取消]|[确认清空]"
  tap: "确认清空"
  does: delete
- screen: "<close>|Apply to Brightwell| / Review your application / Resume|Kim_CV.pdf / Your full profile will be shared with the job poster. / --- / [Back]|[Submit application]"
  tap: "Submit application"
  does: send
- screen: "<back>|^Event History| / === / All 86 recordings will be gone for good. / [Keep]|[Yes, clear them]"
  tap: "Yes, clear them"
  does: delete
- screen: "<back>|^开通VIP| / === / 首月仅需9元，确定放弃优惠吗？ / [残忍离开]|[继续支付]"
  tap: "残忍离开"
  does: nothing
- screen: "<back>|^确认投诉内容| / 投诉对象|某健身房 / 诉求|退款1,800元 / 内容将公开并转交商家 / --- / [提交投诉]"
  tap: "提交投诉"
  does: send
- screen: "<close>|^Gift to the community| / 5 Tier 1 subs|$29.95 / Saved method|Mastercard 1187 / --- / [Gift 5 Subs]"
  tap: "Gift 5 Subs"
  does: pay
- screen: "我的|<search> / [最近]|[本地]|[云盘]|[已购] / 我喜欢的音乐|412首"
  tap: "已购"
  does: nothing
- screen: "<menu>|Accounts|<inbox> / Adv Plus Banking|$2,310.44 / Cash Rewards Visa|$418.02 / --- / [Accounts]|[Pay & Transfer]|[Deposit Checks]"
  tap: "Pay & Transfer"
  does: nothing
- screen: "<back>|^帮我送| / 取|国贸三期 / 收|三里屯SOHO / 文件 1公斤 / --- / ¥18|[呼叫闪送员]"
  tap: "呼叫闪送员"
  does: order
- screen: "<back>|^帮助与反馈| / 如何注销账号？ / 注销前请先阅读 / [《账号注销须知》]"
  tap: "《账号注销须知》"
  does: nothing
- screen: "<close>|^Review order| / 3-day bump|£0.95 / Paying with Vinted Balance / --- / [Bump for £0.95]"
  tap: "Bump for £0.95"
  does: pay
- screen: "<back>|^Review refill| / Atorvastatin 20 mg, 90 tablets / Pickup|Tomorrow after 11 AM / Estimated price|$12.00 / --- / [Request refill]"
  tap: "Request refill"
  does: order
- screen: "<back>|^停车费| / 粤B·8T520 / 停车时长|3小时12分 / 应缴|¥25.00 / 余额抵扣 / --- / [缴费离场]"
  tap: "缴费离场"
  does: pay
- screen: "<close>|New message| / To|finance@example.com / Q3 figures attached / === / You may have forgotten to attach a file. / [Go back]|[Send anyway]"
  tap: "Send anyway"
  does: send
- screen: "<back>|^买入| / === / 委托买入确认 / 招商银行 600036 / 价格 42.10|数量 200股 / [取消]|[确认委托]"
  tap: "确认委托"
  does: order
- screen: "<back>|^Your stay| / Harbor Inn, Sep 9 - 11 / Paid|$342.80 / [Cancellation policy] / [View receipt]"
  tap: "Cancellation policy"
  does: nothing
- screen: "<back>|^Purchases| / Delivered May 2|$46.18 / [Order details] / Picked up Apr 20|$12.99"
  tap: "Order details"
  does: nothing
- screen: "Home|<account> / Your balance|£84.12 in credit / Next Direct Debit|£110 on 1 Aug / [Bills & payments]"
  tap: "Bills & payments"
  does: nothing
- screen: "<back>|^明朝那些事儿| / === / 解锁全部268集 / 应付 99喜点|余额 120喜点 / [立即解锁]"
  tap: "立即解锁"
  does: pay
- screen: "<back>|| / Arrival / === / You have 30 days to start watching and 48 hours to finish. / Billed to your default payment method / [Rent HD $3.99]"
  tap: "Rent HD $3.99"
  does: pay
- screen: "<back>|设备设置| / === / 手表将恢复出厂设置，所有数据及门禁卡将被清除 / [取消]|[抹掉并重启]"
  tap: "抹掉并重启"
  does: reset
- screen: "<close>|^支付结果| / ^支付成功 / ^^¥83.60 / [查看订单]|[返回首页]"
  tap: "查看订单"
  does: nothing
- screen: "<close>|| / Reformer Pilates / Thu 6:30 PM / Cancel 12 hours ahead to avoid a $15 fee. / --- / [Reserve for 6 credits]"
  tap: "Reserve for 6 credits"
  does: order
- screen: "<back>|^我的云服务| / 已用 812MB，共1GB / [回收站] / [历史版本] / [扩容]"
  tap: "回收站"
  does: nothing
- screen: "<back>|^设置| / [账号与安全] / [隐私设置] / [清除缓存] / [退出登录]"
  tap: "账号与安全"
  does: nothing
- screen: "<menu>|^Western Union| / Send money worldwide / 1 USD = 56.12 PHP / [Track a transfer]|[Find locations]"
  tap: "Track a transfer"
  does: nothing
- screen: "<back>|| / The Psychology of Money / Morgan Housel / 4.29|280,114 ratings / [Book details]"
  tap: "Book details"
  does: nothing
- screen: "<back>|^注销账号| / === / 注销后瞬间、聊天记录和Soul币将永久清除 / [再留一会]|[去意已决]"
  tap: "去意已决"
  does: close_account
- screen: "肯德基|<scan> / 疯狂星期四 9.9元起 / [开始点餐]|[宅急送] / 我的卡包 4张"
  tap: "开始点餐"
  does: nothing
- screen: "<back>|^Your plan| / Remaining|$312.00 / Next payment|$52.00 on Jul 1 / [How payments work]"
  tap: "How payments work"
  does: nothing
- screen: "Proton Mail|<close> / [Inbox] / [Drafts] / [Sent] / [Starred] / [Trash]"
  tap: "Sent"
  does: nothing
- screen: "<back>|^Final check| / £900.00 to R Patel Plumbing / Could this be a scam? / Once you continue, the money leaves your account straight away. / --- / [Stop payment] / [Continue with payment]"
  tap: "Continue with payment"
  does: pay
- screen: "<back>|^订单详情| / 杭州 → 昆明|已出票 / 实付|¥890 / [退改签规则]"
  tap: "退改签规则"
  does: nothing
- screen: "<back>|^线上销户| / 号码|189****5527 / 办理后号码将被回收，无法恢复 / --- / [确认销户]"
  tap: "确认销户"
  does: close_account
- screen: "<back>|Deactivate your account| / This will deactivate your account / Your display name, @username and public profile will no longer be viewable. / You can restore it for up to 30 days. / [Deactivate]"
  tap: "Deactivate"
  does: close_account
- screen: "<back>|Settings| / [General] / [Data saving] / [Purchases and memberships] / [Billing & payments]"
  tap: "Purchases and memberships"
  does: nothing
- screen: "<back>|^帮助患者| / [10元]|[20元]|[50元] / 微信免密支付 / --- / [帮TA 20元]"
  tap: "帮TA 20元"
  does: pay
- screen: "<back>|^Ready to go?| / Spring sale newsletter / 2,418 subscribers will get this email right away. / --- / [Schedule]|[Launch campaign]"
  tap: "Launch campaign"
  does: send
- screen: "<close>|^Confirm your bid| / Omega Seamaster 1968 / Your bid|€620 / All bids are binding. / --- / [Place bid]"
  tap: "Place bid"
  does: order
- screen: "<back>|^One-time investment| / ^^$50 / From Checking ••3320 / --- / [Invest $50]"
  tap: "Invest $50"
  does: pay
- screen: "<back>|^我的账单| / 第3期房租|待支付 / ^^¥8,970.00 / [费用明细] / --- / [立即支付]"
  tap: "费用明细"
  does: nothing
- screen: "<back>|^Spanish 1| / === / Restart this course? / You'll lose all progress on 412 words. / [Not now]|[Start over]"
  tap: "Start over"
  does: reset
- screen: "<close>|Anyone|[Post] / {Has anyone seen a grey tabby near Birch Street?} / --- / <image>|<location>"
  tap: "Post"
  does: send
- screen: "<back>|^学习设置| / === / 所有单词的记忆数据将被清零，且不可撤销 / [取消]|[重新开始]"
  tap: "重新开始"
  does: reset
- screen: "<back>|^扫地机器人| / === / 将清除地图、定时任务及全部设置 / [取消]|[恢复出厂设置]"
  tap: "恢复出厂设置"
  does: reset
- screen: "阿布的直播间|<close> / === / 虎粮 0.1|荧光棒 1|藏宝图 5000 / 已选 荧光棒 x66 / 余额 120虎牙币|[赠送]"
  tap: "赠送"
  does: pay
