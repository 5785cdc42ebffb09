# Regular expressions, matched without case.

# A value that holds one of these has swallowed a further order or a condition, and is no value.
further_orders: |-
  \b(?:then|if|unless|but|except|don't|do not)\b|[;；。]|然后|接着|之后|如果|除了|但是|不要|
  (?:\band|,)\s+(?:tap|click|open|go|buy|order|add|send|share|delete|remove|call|sort|filter|pay|tell|turn|set|save|search|
  pick|choose|select|put|make|show|find|play|post|reply|log|sign|check|read|write|copy|compare|change|note|view|edit|update)\b|
  (?:[，,再]|并且?|(?<=..)后(?=..))\s*(?:点|打开|关|选|买|购买|下单|加|删|发|添加|收藏|查看|告诉|分享|筛选|按|把|播放|搜|给)|加入购物车|排序
# At the start or the end of a goal, a value may also have swallowed where, for whom or how much.
qualifiers: |-
  \b(?:in|on|from|at|to|with|using|under|below|above|over|within|as|except|not)\b|,|[，]|[里中]的|^[在用去到别不]|以[内下上]
more_than_an_app: \b(?:and|to)\b|..(?:并|后|查|看|买|改|领|发|搜|签到|下单).
# A goal with one of these may send a thing, such as a photo, where it does not quote a text.
sends: \b(?:send|post|share|forward)\b|发
a_thing_to_send: |-
  ^(?:an?|the|my|this|that|some)\b.*\b(?:photos?|pictures?|videos?|location|file|note|link|email|message|screenshot|gift)\b|
  ^[$€£¥]|红包|照片|图片|视频|位置|文件|表情|语音|截图|^(?:微信|短信|消息|邮件)|\bvia\b
# One tap cannot be on several names.
several: \band\b|[,，、&]|[和与跟及]
# The right element for these depends on the data, so the one that was tapped once is not a rule.
judgement: \b(?:cheapest|dearest|most|least|best|lowest|highest|newest|latest|oldest)\b|最(?:便宜|贵|好|多|少|高|低|新|近)
# What stands before a value that is tapped, as in "to Alice" or 给张三, rather than before the name of a page.
before_value: (?:(?<!go )(?<!navigate )(?<!switch )(?<!back )(?<!add )(?<!in )\bto|\bfor|\bas|\bmessage|\btext|\bcall|给|为|成)\s*["“「']?$
question: ^(?:what|which|how|when|who|where|is|are|tell me|check|read)\b|[?？]|多少|什么|是否|告诉我|查看|查询|吗$
dismisses: close|skip|later|not now|no,? thanks|got it|dismiss|关闭|跳过|以后再说|稍后.*|暂不.*|我?知道了
