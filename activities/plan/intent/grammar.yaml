# How people spell out steps. Patterns are regular expressions, matched without case against a whole clause.
# `<name>` stands for one of the terms, and `[name]` for any text, captured under that name.
terms:
  tap: '(?:tap|click|touch|hit|press|push)(?: on)?'
  点: 点击(?![率量])|单击|轻点|轻触|点按|点选(?![择项]|规格)|按下|点下|(?:点|按|戳)一下|点一点
  type: 'type(?: in)?|enter|input|write|key in|paste'
  输入: 输入|键入|填入|填写|填上|写上|写入|写下|录入|打上|敲入|输上
  开: 打开|开启|开开|启用|开起来|开着|开了
  关: 关闭|关掉|关上|关了|停用|禁用|关着
  里: 里面|里边|当中|之中|里|中|内|上面|上|处
  朝: 往|向|朝
  滑: 滑动|滚动|划动|滑一滑|翻一翻|翻页|滑|划|翻|滚|拉
  count: \d+(?:\.\d+)?|[一二两三四五六七八九十半]+|an?|one|two|three|four|five|six|seven|eight|nine|ten
  times: '(?: ?(?P<times>once|twice|<count>) ?(?:times|次|下|屏|页)?)?'
  way: (?P<way>up|down|left|right|上|下|左|右)(?:wards?|面|边)?
  screen: (?:(?:the )?(?:page|screen|list) |(?:把|将)?(?:页面|屏幕|列表))?
  search: (?:search|搜索|搜一下|搜一搜|搜)
  here: '(?: (?:below|above|on (?:the|this) (?:page|screen)))?'
  list: '(?:drop-? ?down|pull-?down|scroll(?:ing|able)?|select(?:ion)?|combo)(?: (?:list|menu|box))?|list(?: ?box)?|picker'
  item: <quoted>|[^\s,]+|(?-i:[A-Z0-9])[^,]{0,60}  # in a list of names; more words in lower case are a clause
  date: \d{1,4}[-/.年]\d\d?[-/.月]\d{1,4}[日号]?|[a-z]{3,9} \d\d?(?:st|nd|rd|th)? \d{4}|\d\d?(?:st|nd|rd|th)? [a-z]{3,9} \d{4}
  entry: (?:\w+ ){1,2}<quoted>
  make: galaxy|pixel|samsung|xiaomi|redmi|huawei|honor|oppo|vivo|oneplus|三星|小米|红米|华为|荣耀
  verify: '(?:verify|check|confirm|assert|make sure|ensure)(?: that)?|(?:check|see) (?:if|whether)'
  验证: (?:确认|检查|验证|校验|断言|确保|预期|期望|应该)(?:一下)?|看[看下]?(?=.{0,3}(?:是否|有没有)(?:显示|出现))
  页面: (?:(?:页面|屏幕|界面|列表|聊天|结果)[上里中]?)?
  popup: 'pop-? ?up|dialog(?: box)?|prompt|banner|ad|advert|弹窗|弹框|对话框|提示框?|广告'

lead_in: |-
  please|kindly|can you|could you|would you|i want you to|i(?:'d| would) like you to|i need you to|just|now|first(?:ly)?|
  second(?:ly)?|third(?:ly)?|then|next|finally|lastly|also|and|after that|afterwards|from there|go ahead and|hey|hi|
  on (?:my|the|this) (?:phone|device|<make>)(?: phone)?|在?(?:<make>)(?:手机上?|上|[:：])|
  请你|请|麻烦你|麻烦|劳驾|帮我|帮忙|给我|替我|你(?!好)|我想|我要|首先|先|然后|接着|接下来|紧接着|再次|再|之后|随后|最后|并且|并|继续|顺便|直接|依次|连续
lead_out: (?:when|once) (?:you(?:'re| are) )?(?:done|finished)|please|thanks|thank you|for me|谢谢啦?|即可|就行了?|就好了?|就可以了?|好吗|(?<![酒贴网])吧|呀|啊|哦|之后|以后
numbering: \(?\d{1,2}[.)、）:：](?!\d)|（\d{1,2}）|[①-⑳]|step \d+[.:：]?|第[\d一二三四五六七八九十]+步[:：，,、]?|[-*•](?=\s)

# After these a new step must start, or the text is no instruction.
breaks: |-
  [\n;；。！!]|\.(?=\s|$)|\?(?=\s+thank)|,?\s+(?:and\s+)?(?:then|after that|afterwards|finally|followed by)\b,?|[，,]?(?:然后|接着|接下来|随后)
commas: '[，,]'
# These start a step only if one follows: "Network and internet" is a name.
joints: |-
  \s*(?:->|=>|→|＞|>|›|»)\s*|(?<!ouble|ingle)(?<!long| and| not|on't)(?<! to)\s+(?=(?:tap|click|turn on|turn off) )|
  \s+and\s+|\s+&\s+(?=(?:tap|click|turn on|turn off) )|\s+(?=but do(?:n['’]t| not) )|并且?|[之以]?后再?|再|最后|、|(?<!输入|点击|搜索|长按|选择|进入)\s+(?=[\u3400-\u9fff])|(?<=[^不别勿要可再并先请我后里中上次])(?=点击|点进去|长按|截图发|截个图|[往向][上下][滑翻滚])|
  (?<=.[^不别勿要可再并先请我后里中上框栏处])(?=输入[^框法栏])
path: \s*(?:->|=>|→|＞|>|›|»)\s*
dashed_path: '(?<!输入设置)(?<!搜索设置)(?<=设置)\s*[-—–/][^，,。；;\n]+|(?<!type settings)(?<!for settings)(?<=settings) [-—–/] [^,.;\n]+'  # elsewhere a dash is part of a name
inside_an_app: ['[rest] (?:in|under) (?:the )?[place]', '[place](?:里面|里|中)?的[rest]']

# A clause that starts like this asks for more than a step. It is never taken for part of a name or of typed text.
errands: |-
  (?:buy|order|purchase|find|tell|show me|read|delete|remove|add|create|make|send|reply|call|play|book|compare|check|get|
  look|see|pick|change|share|post|download|install|verify|assert|ensure|expect|do not|don't|never|but|if|unless|until|what|how|which)\b.+|
  (?:买|购买|下单|找|告诉|看看|看一下|查|删|添加|加入|新建|创建|发给|发一|发条|给|回复|播放|预订|比较|改|分享|下载|安装|不要|别|但|如果|直到|把|将).+
# A target like this needs judgement, not a match.
vague: |-
  .*(?:\b(?:cheapest|dearest|most|least|best|every|each|whichever|something|anything|that (?:is|has|costs|starts|ends)|
  greatest|largest|biggest|smallest|highest|lowest|shortest|longest|similar|in \w+ order|last (?:one|item|result|row|entry)|
  after (?:open|go|tapp|search|select|click)ing)\b|最后一[个条项]|这[条篇张]|
  最便宜|最贵|最好|最多的|最高的|最低的|每一?个|随便|任意|合适的).*|(?:all|any) (?:the|of) .+|所有的.+
# These describe what to type, or stand for many fields, so the text is not to be typed as it is.
composed: |-
  an? (?:\w+ )?(?:message|note|reply|comment|review|email|text|greeting)\b.*|一[条段句篇].+|it|that|them|
  (?:an?|the|your) (?:\w+ ){1,3}(?:below|above|shown|that|which)\b.*|(?:the|your) (?:answer|result|sum|total)\b.*|[上下]面的.+
# What follows the quotation was not understood, and is not to be typed.
more_than_a_quotation: '<quoted>\s*(?:(?-i:and|but|before|after) |但|并|之前)'
# A kind of thing and not its words, so that its absence cannot be checked by reading.
any_trouble: (?:any )?(?:errors?|warnings?|crash(?:es)?|<popup>)(?:\smessages?)?|(?:任何)?(?:报错|错误|异常|崩溃|闪退)(?:<popup>|信息)?
whole_form: (?:the |this )?(?:\w+ )?form|(?:the |my )?(?:chat|conversation) with .+|.*表[单格]

conditions:  # make the step optional
  - '(?:if|when|in case) (?:there is |there''s |you see |you get )?(?:an? |any |the )?(?:\w+ )?(?:<popup>)(?: appears| shows(?: up)?| pops up| comes up)?,? (?:then )?[rest]'
  - '[rest],? if (?:it(?: is|''s) (?:there|shown|visible)|it (?:appears|shows(?: up)?)|present|shown|visible|asked|prompted|needed|there is one)'
  - (?:如果|要是|若|假如)(?:有|出现了?|弹出了?|看到)?.{0,4}?(?:<popup>)(?:出现|弹出)?(?:的话)?[，,]?(?:就|则)?[rest]
  - '[rest][（(]如果有(?:的话)?[)）]'

places:  # where the step is done
  - (?:in|on|from|inside|under) (?:the )?[place],? (?P<rest>(?:<tap>|select|choose|open|go|turn|switch|scroll|long|search) .+)
  - (?:在|从|到)[place](?:<里>)[，,]?[rest]
  - 在(?P<place>.+?(?:页面|界面|首页|页))[，,]?[rest]
not_an_app: .*(?:page|screen|list|menu|bar|results?|<popup>|top|bottom|页面?|界面|列表|菜单|栏|结果|桌面|屏幕|部|角)

# The first that matches wins. `gesture` marks wording that is a step even on its own, never a goal.
rules:
  - step: nothing
    say:
      - '(?:take|grab|capture|send(?: me)?|give me|show me|return) (?:a |the )?(?:screen ?shot|screen capture)(?: of .+?)?(?: (?:back )?(?:to|for) me)?'
      - '(?:select|tick|check|choose) (?:nothing|none(?: of them)?)|什么都不选'
      - 'screen ?shot(?: it)?|send (?:it|that) (?:back )?to me|that''s (?:it|all)|you(?:''re| are) done'
      - (?:把)?(?:结果|屏幕|页面)?截(?:一?[个张下])?[图屏](?:一下)?(?:发给?我|给我|发过来|发回来)?(?:看看?|一下)?|发(?:给我|我)(?:看看?)?|发(?:给?我)?一?[个张]截图(?:给我)?
  - step: hold_back  # as the last clause, it says where to stop
    say:
      - '(?:but )?do(?:n[''’]t| not) (?:(?:send|submit|save|post)(?: it)?|(?:<tap>) \w+)(?: yet)?'
      - 但?(?:不要|别)(?:点击?)?(?:发送?|提交|保存)
  - step: home
    gesture: true
    say:
      - '(?:go|return|get|head)(?: back)?(?: to)?(?: the)? (?:home ?screen|launcher|desktop)|go home|(?:press|hit|push) (?:the )?home(?: key| button)?'
      - (?:close|exit|leave|quit) the app
      - (?:返回|回|退回|退出?)到?(?:手机)?(?:桌面|主屏幕?)|(?:按|<点>) ?(?:home|主页|主屏幕) ?键|(?:退出|关闭)应用
  - step: back
    gesture: true
    say:
      - '(?:(?:go|navigate|head|step) back|back|return|(?:<tap>) (?:the )?back(?: key| button| arrow)?)(?: to the (?:previous|last) (?:page|screen))?<times>'
      - (?:(?:按|点|<点>)?返回(?:键|按钮)?|后退|退回|回退|回到?(?=上))(?:到?上一?[页级层步个](?:页面|菜单)?|去)?<times>
  - step: back_to
    say: ['(?:go back|return|navigate back) to [target]', '(?:返回到?|回到|退回到?)[target]']
  - step: enter
    gesture: true
    say: ['(?:press|hit|push|tap) (?:the )?(?:enter|return)(?: key)?', '(?:按|敲|点|<点>)?(?:一下)? ?(?:回车|enter) ?键?(?:搜索|确认|发送)?']
  - step: wait
    say:
      - '(?:wait|pause|sleep)(?: for)?(?: about)? (?P<amount><count>) ?(?P<unit>s|secs?|seconds?|ms|milliseconds?|min|minutes?)'
      - (?:等待|等上?|稍等|暂停|停留?)(?:个|大约)? ?(?P<amount><count>) ?(?P<unit>秒|毫秒|分)钟?
      - 'wait(?: a (?:bit|moment|little|while))?|wait (?:for|until) (?:it|the \w+) (?:to load|loads|has loaded|to finish loading)|wait for (?:the )?results'
      - (?:等待|稍等|等)(?:一下|一会儿?|片刻|等)?|等待?(?:它|页面|结果)?加载(?:完成?|完毕|好|出来)?|等待?(?:搜索)?结果(?:出来|出现)
  - step: wait_until
    say:
      - 'wait (?:for|until|till) (?:you see )?[text](?: to (?:appear|show(?: up)?)| appears?| shows?(?: up)?| is (?:shown|visible))?'
      - 等(?:待|到)?(?:出现|看到)[text]
      - 等(?:待|到)?[text](?:出现|显示出来|出来)
  - step: scroll_end
    gesture: true
    say:
      - '(?:scroll|swipe|go) <screen>(?:all the way )?(?:up |down )?to the (?:very )?(?P<way>top|bottom|end)(?: of the \w+)?'
      - <screen>(?:一直)?(?:(?:<朝>)?[上下])?(?:<滑>)[到至](?:页面)?最?(?P<way>顶|底|上|下)[部端面下]?
  - step: scroll_until  # a finger that swipes up brings what is below, so that wording captures no way
    gesture: true
    say:
      - '(?:swipe <screen>up |(?:scroll|swipe) <screen>(?:<way> )?)(?:to find|to|until you (?:see|find|reach)|until|till) [target](?: is (?:visible|shown)| appears| shows(?: up)?)?'
      - <screen>(?:一直)?(?:(?:<朝>)?<way>)?(?:<滑>)[，,]?(?:直到|直至|一直到)?(?:找到|看到|看见|出现|找|到|至)[target](?:为止|出现|的位置)?
  - step: swipe
    gesture: true
    say:
      - (?:swipe|flick|slide) <screen>(?:to the )?<way><times>
      - <screen>(?:<朝>)?(?P<way>左|右)边?(?:<滑>)(?:页面|屏幕)?<times>
      - <screen>向?(?P<way>上)(?:滑动|滑|划)(?:页面|屏幕)?<times>
  - step: scroll
    gesture: true
    say:
      - '(?:scroll|page) <screen><way>(?: the \w+)?(?: a (?:bit|little))?<times>'
      - 'scroll(?: a (?:bit|little))?'
      - <screen>(?:<朝>)?<way>(?:<滑>)(?:页面|屏幕|列表)?(?:一点点?|一些)?<times>
  - step: look_behind
    say:
      - '(?:switch between|(?:look|go|flip|click|search) through|look in|open|expand|unfold) (?:all |each of )?the (?P<kind>tabs|sections|panels)<here>(?: to find| (?:to find|for|until you (?:see|find)) [target])?'
      - (?:切换|展开|翻看)(?:各个?|每个|所有)(?P<kind>标签页?|选项卡|分组|折叠项)(?:找到?[target])?
  - step: tap
    gesture: true
    say:
      - '(?:to )?(?:find|locate) and (?:<tap>|select|open) [target]'
      - '(?:close|dismiss|cancel|confirm|submit|save|send) .{1,40}? by (?:click|tapp|press|hitt)ing(?: on)? [target]'
      - '(?:<tap>) (?P<target>.+ (?:icon|button)|(?:the )?<quoted>) to (?!the )\w+(?: (?:it|them|the|this)\b[^,]*)?'
      - '(?:(?:put|place) the (?:cursor|focus) in(?:to)?|focus(?: on| in| into)?|(?:click|tap) (?:in|into|inside)) (?P<target>.*(?:field|box|input|area))'
      - '(?:select|choose) (?P<target><quoted>|(?-i:[A-Z])\w+)'
      - '(?:expand|unfold) (?P<target>the (?:\w+ )?(?:section|panel))<here>'
  - step: find
    say: ['(?:find|locate|look for) [target]', '(?:找到|找一下)[target]']
  - step: long_press
    gesture: true
    say:
      - '(?:long[- ]?(?:press|tap|click)|(?:press|tap|touch)[- ](?:and|&)[- ]hold|hold down)(?: on)? [target]'
      - (?:长按|按住)(?:一下)?[target](?:不放)?
  - step: clear
    gesture: true
    say: ['(?:clear|empty) (?P<into>.+ (?:field|box|input|bar))', '清[空除](?P<into>.+[框栏])(?:的内容)?']
  - step: copy_value
    gesture: true
    say:
      - '(?:<type>|copy) the value (?:of|for|next to|beside) [target] (?:in ?to|in) [into]'
      - 把[target]的值(?:<输入>|填|复制)[到进在][into](?:<里>)?
  - step: type_entries
    gesture: true
    say: ['(?:<type>|fill in) (?P<entries>the <entry>(?>(?:, and|,| and) <entry>)*)(?: (?:in ?to|in) [into])?']
  - step: type_pair
    gesture: true
    say:
      - (?:<type>|put) (?P<text><quoted>) (?:in ?to|in|as) [into],? and (?P<next_text><quoted>) (?:in ?to|in|as) (?P<next_into>.+)
      - (?:<type>) [text] as (?P<into>the .+?),? and (?P<next_text>.+?) as (?P<next_into>the .+)
  - step: type
    gesture: true
    say:
      - (?:<type>|fill in) (?P<text><quoted>) (?:in ?to|in|on|as|for) [into]
      - (?:<type>) [text] into [into]
      - '(?:<type>) (?P<text>.+) (?:in|as) (?P<into>the .+ (?:field|box|bar|input|area)|(?-i:[A-Z])\w*(?: \w+)?(?: field| box)?|<quoted>)'
      - (?:enter|input) (?P<text>.+) (?:in|as) [into]
      - (?:type|write) (?P<text>.+) (?:in|as) (?P<into>(?:the )?(?:<field>))
      - '(?:fill(?: in| out)?) [into] with [text]'
      - (?:in|into) [into],? (?:<type>) [text]
      - (?:<type>) (?:the |your |my )?(?P<into><field>):? (?P<text><quoted>|\S+)
      - '(?:type(?: in)?|input|key in) (?:the (?:text|words?) )?[text]'
      - (?:在|往|向)[into](?:<里>)?[，,]?(?:<输入>|填|写|输)[:：]?[text]
      - (?:把|将)[text](?:<输入>|填|写|输)[到进在][into](?:<里>)?
      - (?:<输入>)[text][到进](?P<into>.+[框栏])(?:<里>)?
      - (?:<输入>)(?P<into><field>)(?:[为是:： ]+|(?=[ -~]|<quoted>))[text]
      - (?P<into>(?:<field>)[框栏]?|.{1,8}[框栏])(?:<里>)?(?:<输入>|填|写)[:：]?[text]
      - (?:输入(?!法)|键入|打上|填入|填上)(?:文字|文本|关键词|关键字)?[:：]?[text]
  - step: enter_name
    say: ['enter [text]']
  - step: write
    say: ['write (?P<text><quoted>|(?-i:[A-Z]).*)', '写[上下入][:：]?[text]']
  - step: new
    say: ['(?:create|add|start) a new \w+', '(?:新建|创建)(?:一?[个条篇])?(?:笔记|便签|备忘录|联系人|短信|信息|闹钟|日程)?']
  - step: submit
    say: ['<search>(?:一下)?']
  - step: search
    say: ['(?:search(?: for)?|look up) [text]', '<search>(?:一下)?[:：]?(?P<text>[^框栏].*)']
  - step: expect_state
    say:
      - '(?:verify|check|confirm|assert)(?: that)? [target] is (?:turned |switched |now )?(?P<state>on|off|enabled|disabled|checked|unchecked|selected)'
      - (?:确认|检查|验证)(?:一下)?[target](?:已经?|是|处于|为)(?P<state><开>|<关>)(?:的|状态|了)?
  - step: expect_absent
    say:
      - '<verify> [text] (?:is (?:gone|not (?:shown|visible|displayed|there)|no longer \w+)|disappears|has disappeared)'
      - '<verify> (?:there is no [text])'
      - '<verify> no [text] (?:is (?:shown|visible|displayed)|appears|shows)'
      - <验证><页面>(?:没有|不再显示|不显示|看不到)[text]
      - <验证>[text](?:已经?)?(?:消失|不见)了?
  - step: expect
    say:
      - '<verify> (?:you (?:can )?see|(?:it|the \w+) (?:shows|says|reads|displays|contains)|the (?:result|title|answer) (?:is|equals)) [text]'
      - '<verify> [text] (?:is (?:shown|visible|displayed|listed|there|present|on (?:the )?screen)|appears|shows(?: up)?)(?: (?:in|on) the (?:chat|conversation|list|results|page|screen))?'
      - '(?:you should see|expect(?: to see)?) [text]'
      - <验证><页面>(?:(?:是否)?(?:能|可以|会)?(?:看到|显示了?|出现了?|提示|包含)|有没有(?:显示|出现)?|(?:是否)?有)[text]
      - <验证>(?:结果|标题|答案)(?:是|为|等于)[text]
  - step: dismiss
    say: ['(?:close|dismiss) (?:it|(?:the |any )?(?:<popup>)s?)', '(?:<关>)(?:<popup>)|把(?:<popup>)(?:<关>)']
  - step: pick_date
    say:
      - '(?:select|choose|pick) (?P<date><date>)(?: (?:as|for|in|from|on) (?:the )?(?:calendar|date picker|[name]))?'
      - (?:在(?P<name>.+?)(?:<里>))?(?:选择|选)(?:日期)?(?P<date><date>)
  - step: pick
    gesture: true
    say:
      - '(?:select|choose|pick) (?P<names>.+) (?:from|in|with|using) (?:the |a )?(?:(?P<name>.+?) )??(?:<list>)<here>'
      - '(?:from|in) the (?:(?P<name>.+?) )??(?:<list>),? (?:select|choose|pick) [names]'
      - (?:在|从)(?P<name>.*?)的?下拉(?:列表|菜单|框)?(?:<里>)?[，,]?(?:选择|选中|选)[names]
  - step: tick
    gesture: true
    say:
      - '(?:select|choose|pick) (?P<names>(?>(?:<item>), )+(?:and )?<item>(?: and <item>)?|<quoted> and <quoted>)'
      - '(?P<state>tick|untick|check|uncheck|deselect) (?P<names>[^,]{1,40}(?:, [^,]{1,40})+|<quoted> and <quoted>)'
      - '(?P<state>check|uncheck) (?P<names>.+ radio(?: button)?)'
      - (?P<state>取消勾选|勾选上?|勾上)(?P<names>.+、.+)
  - step: switch
    say:
      - (?:turn|switch|toggle|flip) (?P<state>on|off) [target]
      - (?:turn|switch|toggle|flip|set|leave|keep) [target] (?:to |back )?(?P<state>on|off)
      - (?P<state>enable|disable|activate|deactivate|tick|untick|uncheck|deselect) [target]
      - (?P<state>check) (?P<target><quoted>|.+ (?:check)?box)
      - '(?:make sure|ensure)(?: that)? [target] is (?:turned |switched )?(?P<state>on|off|enabled|disabled|checked|unchecked)'
      - 确保[target](?:已经?|是|处于|为)?(?P<state><开>|<关>)(?:的|状态|了)?
      - (?:把|将)[target](?:给|也|设为|设置为|调成|[拨切调]到)?(?P<state><开>|<关>|(?<=[为成到])[开关]|勾上|勾选上?|取消勾选)(?:一下|了)?
      - (?P<state>开启|启用|<关>|取消勾选|取消选中|勾选上?|勾上)(?:一下)?(?P<target>.*)
      - (?P<state>打开)(?:一下)?(?P<target>.*开关)
  - step: choose
    say:
      - (?:set|change|switch) [target] to [choice]
      - '(?:select|choose|pick) [choice] (?:from|in|under) (?P<target>.+?) menu'
      - (?:把|将)[target](?:设置|设|调整|调|改|切换|换|选)(?:为|成|到)[choice]
  - step: open_app
    say: ['(?:launch|start|run) (?P<target>.+ app)', '(?:launch|fire up|pull up) [target]', 'open(?: up)? (?P<target>the .+ app)', '(?:启动|运行)[target]']
  - step: start
    say: ['start (?P<target>(?:the )?(?-i:[A-Z]).+)']
  - step: open_or_switch
    say: ['(?:打开(?:一下)?|开一下)(?P<target>.*)', '(?:switch to |切换[到至]|切换成|切到)[target]']
  - step: open
    say:
      - '(?:open(?: up)?|go (?:in)?to|navigate to|head (?:over |in)?to|bring up|jump to|visit) [target]'
      - (?:进入到?|进到|点开(?![始心]|发者|关(?!于)|启(?!动)|票(?![务夹据])|通(?![知用讯话信行]))|点进(?!度|行中)去?|点击进入|前往|转到|跳转到|来到|展开|进(?!行))(?:一下)?(?P<target>.*)
  - step: tap
    gesture: true
    say: ['(?:<tap>) [target](?: (?P<times>twice|(?:<count>)(?= times))(?: times)?)?', '(?:<点>)(?:一下)?(?P<target>.*?)(?:(?<!第)(?P<times>[两三四五六七八九十]|(?<!\d)\d)[次下])?']
  - step: tap
    say: ['(?:select|choose|pick|toggle|expand) [target]<here>', '(?:选择|选中|选一下)(?P<target>.*)', '(?:点(?!击|赞|外卖|餐|[一两][杯份碗])|选|按(?!照))[target]']
  - step: button
    say: ['(?P<target>send|save|submit|confirm|log ?in|sign in)(?: it| the (?:form|note|message))?', '(?P<target>发送|保存|提交|确认|确定|登录)(?:一下|出去)?']
  - step: open
    say: ['(?P<target>[^\d\W][^>→]{0,30}(?:(?:->|→|>)\s*[^\d\W][^>→]{0,30})+(?:[>→]\s*\d[^>→]{0,30})?)']
  - step: type
    say: ['(?![不别随先再]|手动|重新|语音)(?P<into>[\u3400-\u9fff]{2,5}?)输入(?![法框栏])[:：]?[text]']

fields: |-
  user ?name|password|e-?mail(?: address)?|phone(?: number)?|name|title|subject|address|message|body|search|code|amount|
  用户名|账号|密码|手机号码?|电话(?:号码)?|邮箱|姓名|昵称|标题|内容|正文|地址|验证码|金额|备注|收件人|收货人|名称|关键词|目的地|出发地
tabs: tabs|标签页?|选项卡
off_words: off|disabled?|deactivate|untick|uncheck(?:ed)?|deselect|<关>|关|取消.+

# The parts of a target, taken off in this order.
target:
  pronoun: it|that|this|them|him|her|它|[他她](?:的名字)?|这个|该项|其|开关|the (?:switch|toggle)|
  names: ',\s*(?:and\s+)?|、|(?<=<quoted>) and (?=<quoted>)'
  both: \s+and\s+|和|与
  both_fields: both (?:of the )?(?:\w+ )?(?:fields|boxes|inputs)|两个(?:输入|文本)?框
  some_fields: the (?:\w+ )?(?:fields|boxes|inputs|form)
  no_label: text|words?|number|value|string|phrase  # in `type the word "tea"`, this names no field
  of_a_row: (?:the |its )?(?:star|heart|like|trash|bin|delete|edit) icon|(?:星标|删除|编辑)图标
  # These go by looks or by choice, and hold no name to look for.
  unnamed: (?-i:an?) [a-z\d][\w ]*|the (?:cent(?:er|re)|middle|edge) of .+|the \w+ colou?red .+|.+ (?:with|using) the slider
  called:
    - (?:the |an? )?(?:\w+ ){1,6}?(?:labell?ed|named|called|titled|that says|that reads) [rest]
    - (?:the )?(?-i:button|link|option|checkbox) (?P<rest>(?-i:[A-Z0-9]).*)
    - the (?:e-?mail|message|post|row|entry|item) (?:by|from|for) [rest]
    - (?:the |my )(?-i:conversation|chat|thread) with [rest]
    - "[rest]['’]s (?:conversation|chat|thread|switch|toggle|row|entry)"
    - (?:我?[和与跟])?[rest]的(?:对话|会话|聊天)(?:框|窗口)?
  corner:
    - '[rest] (?:at|in|on) the (?P<corner>(?:top|bottom|upper|lower)(?:[- ](?:left|right))?)(?: corner)?(?: of the \w+)?'
    - (?:屏幕|页面)?最?(?P<corner>[左右][上下]角|[右左][上下]方|[顶底]部|[上下]方(?=的)|[上下]面(?=的))的?[rest]
  near:
    - '[rest] (?:next to|beside|near|to the (?:right|left) of) [near]'
    - (?P<rest>.+ (?:button|icon|switch|toggle|checkbox)) (?:for|of|under|below) [near]
    - '[near](?:旁边|旁|右边|右侧|左边|左侧|后面|下面|下方|那一?行|对应)的[rest]'
  ordinal:
    - '(?:the )?(?P<ordinal>first|second|third|fourth|fifth|sixth|\d+(?:st|nd|rd|th)) (?!name|floor|aid)[rest](?: you see)?'
    - (?:the )?(?P<ordinal>top) (?P<rest>result|suggestion|item)
    - 第(?P<ordinal>[一二三四五六七八九十\d]+)[个条项件张行篇家首封](?P<rest>.*)
  counted: |-  # after an ordinal, these are rows of a list and no label
    (?-i:file|contact|suggestion|note|message|conversation|chat|email|video|song|post|article|restaurant|store|order)|
    文件|联系人|建议|笔记|消息|会话|对话|邮件|视频|歌曲?|帖子|文章|店铺?|商家|订单
  article: the |手机(?:的|里的|上的)|那个|这个
  kind: |-
    \s(?:button|tab|icon|link|switch|toggle|check ?box|radio button|row|entry|option|page|section|(?:text ?|input )?(?:field|box|bar|area)|input)|
    的?(?:按钮|按键|图标|(?<![a-z])tab|标签页|选项卡|(?<!开发者)选项|开关|复选框|页面|界面|这一项|那一项|一栏|输入框|文本框|编辑框|(?<=..)框|(?<=搜索)栏)
  app_kind: \s(?:app|application)|\s?(?:这个)?(?:(?<!whats)app|应用程序|应用|软件|客户端)
  nameless:
    list_item: (?:search )?(?:result|item|product|entry|row|one)|section|panel|(?:搜索)?结果|商品|
    switch: switch|toggle|开关
    checkbox: 'check ?box|tick ?box|radio(?: button)?|复选框|勾选框|单选框|单选按钮'
    input: '(?:input )?(?:text ?)?(?:field|box)|text ?area|(?:text )?input(?: field| box)?|输入框|文本框|编辑框'
    button: button|按钮
  icons:
    search: magnif(?:ier|ying glass)|放大镜|search (?:box|bar|field|icon)|(?:address|url) bar|搜索[框栏]|搜索图标
    more: '(?:three|3)[- ]dots?(?: menu)?|overflow(?: menu)?|三个点'
    menu: 'hamburger(?: menu)?|side menu|navigation drawer|侧边栏|三条横?[线杠]'
    settings: gear|cog|齿轮
    close: cross|叉号?|叉叉
