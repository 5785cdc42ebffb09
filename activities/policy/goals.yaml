# How a goal orders a commitment. A wording that is not here gives no mandate, so Fairy asks.
# `asked` and `forbidden` are phrases, as in docs/profiles.md. `objects` are regular expressions, tried in order on a clause
# whose quotations stand as ⟦0⟧, ⟦1⟧ and so on.
kinds:
  delete_all:
    asked:
      - (delete|remove|erase) ...(all|every|everything)...
      - &clearing (clear|empty|wipe) ...(all|everything|trash|bin|history|browsing data|chat|chats|conversation|messages|cart|basket|log|spam|inbox|list|notes)...
      - &clearing_zh ...(清空|清除)...(全部|所有|记录|历史|回收站|购物车|消息|短信|列表|对话|笔记)...
      - ...(记录|历史|回收站|购物车|消息|短信|列表|对话|笔记)...(清空|清除)...
      - ...删...(全部|所有)...
      - ...(全部|所有|都)...删...
    forbidden: &no_deleting
      - ...(dont|do not|never|without|not to|must not) (ever|actually|) (delete|deleting|remove|removing|erase|erasing|clear|clearing)...
      - ...(不|不要|不用|不许|不准|不得|不能|无需|禁止|勿|别)(删|移除|清空|清除)...
    objects: &deleted
      - (?:把|将)(?P<object>.+?)(?:从.+?)?(?:全部|都|给)*(?:删|移除|清空|清除|去掉|撤回)
      - (?:删除|删掉|删了|删去|移除|清空|清除|去掉|撤回|取消)(?P<object>.+)
      - (?P<object>.+?)(?:全部|都)*(?:删|移除|清空|清除)
      - '^(?:permanently )?(?:get rid of|throw away|\w+) (?P<object>.+?)(?: (?:from|out of|in|on|to the) .+)?$'

  delete:
    asked:
      - (permanently|) (delete|remove|erase|trash|unsend|get rid of|throw away) ...
      - *clearing
      - *clearing_zh
      - take ... out of (my|the) ...(cart|basket|bag)
      - (move ... to (the|) (trash|bin)|cancel ...(order|booking|reservation|subscription)...)
      - ...(删除|删掉|删了|删去|移除|清空|去掉|撤回|取消...订单)...
    forbidden: *no_deleting
    objects: *deleted

  send:
    asked:
      - (send|resend|post|publish|tweet|repost|reply|respond|forward|share|comment|tell|invite|dm) ...
      - (text|message|email|e mail|mail|ask|answer|notify|remind|greet|thank) ...
      - (say|write|leave) ... (to|review|comment|message|reply)...
      - let ... know ...
      - ...(发送|发给|发布|发表|转发|回复|留言|告诉|分享|群发|私信|通知一下)...
      - ...发...(消息|信息|短信|邮件|微信|微博|朋友圈|评论|动态|帖子|弹幕)...
      - (在...|用...|去...|打开...|)(给|向|跟|对|和)...(发|说|问)...
      - (评论|评价|写...(评论|评价))...
    forbidden:
      - ...(dont|do not|never|without|not to|must not) (ever|actually|) (send|sending|post|posting|publish|publishing|reply|replying)...
      - ...(as a draft|unsent)...
      - ...(不|不要|不用|不许|不准|不得|不能|无需|禁止|勿|别)(点|点击|)(发|回复|转发)...
      - ...(存为|保存|存成)草稿...
    objects:
      - (?:发送?|转发|分享)(?P<text>⟦\d+⟧)?.*?给(?P<object>[^⟦]+)
      - (?:给|向|跟|对|和)(?P<object>.+?)(?:发|说|回|问|留言|$)
      - (?:回复|告诉|私信|通知一下)(?P<object>[^⟦]+)
      - ^(?:tell|ask|remind|notify|let|greet|thank|answer|invite) <name>
      - ^(?:reply|respond) (?:(?P<text>.+) )?to <name>
      - ^(?:send|resend|forward|share|say|write|leave) (?:(?P<text>.+) )?(?:to|with) (?!\w+ (?:me|him|her|us|them)\b)<name>
      - '^\w+(?: mail)? (?P<text>.+) to (?=(?-i:[A-Z\d+⟦])|my )<name>'
      - ^(?:send|text|message|e-?mail|mail|dm) (?!(?:an?|the|it|this|that)\b|⟦)<name>

  log_out:
    asked: [(log|sign) (me|) (out|off) ..., logout ..., ...(退出登录|登出|退出...(账号|账户)|注销登录)...]

  block:
    asked: [(block|unblock|report|ban) ..., ...(拉黑|屏蔽|举报|黑名单)...]
    objects:
      - (?:把|将)(?P<object>.+?)(?:从|给|加入|拉|移出|屏蔽|举报)
      - (?:拉黑|屏蔽|举报)(?P<object>.+)
      - &rest '^\w+ (?:to |from )?(?P<object>.+?)(?: (?:from|in|on|for|at|using|via) .+)?$'

  follow:
    asked: [(follow|unfollow|join|leave|subscribe|unsubscribe|vote for) ..., add ... as a friend, ...(关注|取关|订阅|为好友|退出...群)...]
    objects:
      - add (?P<object>.+) as a friend
      - (?:添加|加)(?P<object>.+)为好友
      - (?:取消对|把|将)(?P<object>.+?)(?:的关注|取关|取消)
      - (?:关注|取关|订阅|退出)(?P<object>.+)
      - *rest

  revoke:
    asked: [(revoke|unlink|disconnect|unpair|forget) ..., ...(解绑|解除|撤销...授权|取消配对)...]
    objects: ['(?:解绑|解除|撤销|取消配对)(?P<object>.+?)(?:的?授权|的?绑定)?$', *rest]

  call:
    asked: [(call|dial|phone|ring) ..., ...(打...电话|拨打|呼叫|通话)...]
    objects: ['(?:给|和|跟)(?P<object>.+?)(?:打|拨|视频|语音|通话)', '(?:给|拨打|呼叫)(?P<object>.+?)(?:的?电话)?$', *rest]

  install:
    asked: [(install|update) ..., (在...|从...|去...|)(安装|下载|更新)...]
    objects: ['(?:安装|下载|更新)(?P<object>.+)', *rest]

  book:
    asked: [(book|reserve|schedule|register for|rsvp) ..., ...(预约|预订|预定|报名)...]
    objects: ['(?:预约|预订|预定|报名)(?P<object>.+)', *rest]

  save:
    asked:
      - (save|submit|add|create|make|new|write|note|jot|take|put|record|log|set|change|edit|update|rename|call my|name|fill|complete|enter|register|sign up|schedule|move|keep|turn|switch|enable|disable|remind me) ...
      - ...(保存|存|提交|添加|新增|新建|创建|加|写|记|设|改|换|调|命名|填|注册|开启|关闭)...
    forbidden:
      - ...(dont|do not|never|without|not to|must not) (ever|actually|) (save|saving|submit|submitting|hit save|click save|tap save)...
      - ...(不|不要|不用|不许|不准|不得|不能|无需|禁止|勿|别)(点|点击|)(保存|提交)...

# A person: a quotation, a run of capitalised words, a number, or one word.
name: '(?:my |the )?(?P<object>⟦\d+⟧|(?-i:[A-Z][\w.@+-]*(?: (?!I\b)[A-Z][\w.-]*)*)|\+?\d[\d -]*\d|[\w.@+-]+)'

# Words that say what sort of thing an object is, and not which.
sorts: >-
  \b(?:an?|the|my|our|all|every|everything|of|with|from|for|called|named|titled|notes?|contacts?|conversations?|chats?|threads?|items?|
  files?|folders?|alarms?|events?|entry|app|user|group|channel)\b|['’]s\b|
  ^(?:在.+?[里中上]|.+?[里中]的|我的?|[和与跟]|名[为叫]|标题[为是]|叫|所有的?|全部的?|联系人|备忘录|笔记|用户|好友)+|
  的?(?:[这那][条篇个])?(?:笔记|备忘录|联系人|对话|会话|聊天|闹钟|文件|日程|商品|群)$

# What follows these is the text of a message or a note, and no order.
dictation: >-
  (?<!\d)[:：]\s*|\b(?:saying|that says)\b\s*|内容[是为]|(?<=[信息])说|(?<=[跟对]..说)|(?<=[跟对]...说)

# A limit on the price. It is one on the total where the sentence has one of `totals`.
limits:
  - '\b(?:under|below|less than|cheaper than|at most|(?:no|not) more than|up to|within|not over|max(?:imum)?(?: of)?|budget(?: of| is)?|(?:spend|pay|exceed|go over)(?: more than| over)?) <sum>(?= ?$|[,.;!?)](?!\d)| (?:in|from|on|at|and|each|total|for|with|including|please|altogether|or)\b)'
  - (?:不要?超过|不高于|不多于|低于|少于|最多|预算[是为]?|别超过)\s*<sum>(?=$|[^\w.%]|的)
  - <sum>\s*(?:以内|以下|之内|or less|or under|at most|max\b|tops\b)
totals: \b(?:total|in all|altogether|budget|spend)\b|总|合计|一共|预算

# A clause of a goal that forbids, or only asks about, what it names.
negation:
  - (avoid|you must not|no need|tell me) ...
  - (send|text|show) me ...(screenshot|picture of the screen)...
  - (不要|不用|不必|不许|不准|不得|不能|无需|禁止|勿|别|先别|千万别|查看|看看|看一下|读|阅读|搜索|查找|查询|统计)...
  - ...(如何|告诉我|已删除|已发送|最近删除)...
  - (text|message|email|mail) (size|color|colour|settings|sounds|notifications) ...
  - (clear|remove|empty) (the|all|all the|my|) (search|price|) (filter|filters|cache|field|box|bar)
  - (清除|清空|去掉|移除)(所有|全部|)(筛选|缓存|输入框|搜索框)...

# Words of a goal that only look as if they spoke of sending. They are left out before it is read.
false_friends: [沙发, 开发, 头发, 理发, 发票, 发现, 发货, 发型, 发烧, 出发, 说明, 小说, 问题, 对比]
