# What models call each tool, besides its own name. Case, spaces and underscores do not count.
tools:
  tap: [click, press, touch, select, toggle, tap_text, left_click, double_tap, double_click]
  long_press: [long_click, long_tap]
  input_text: [type, type_name, type_text, input, enter_text, set_text, fill]
  scroll: []
  swipe: [drag]
  back: [go_back, press_back, navigate_back]
  press_key: [key, system_button, hotkey, keyevent]
  open_app: [launch, launch_app, open, start_app, awake]
  wait: [sleep]
  finish: [finished, done, terminate, answer, complete]
  ask_human: [take_over, interact, call_user, ask_user]
  give_up: [fail, abort]
  look: [screenshot, take_screenshot]

# Tools that name their one argument too.
shorthands:
  home: {tool: press_key, key: home}
  press_home: {tool: press_key, key: home}
  navigate_home: {tool: press_key, key: home}
  enter: {tool: press_key, key: enter}
  press_enter: {tool: press_key, key: enter}
  scroll_down: {tool: scroll, direction: down}
  scroll_up: {tool: scroll, direction: up}

# What they call each argument. The first that is given counts.
arguments:
  element: [element, element_id, id, index]
  target: [into, target, field, selector]
  name: [text, label, title, name, description]
  point: [point, coordinate, coordinates, position, at, start_box, box, bbox]
  start: [start, from, start_point, start_box, start_coordinate, coordinate, point]
  end: [end, to, end_point, end_box, end_coordinate, coordinate2]
  typed: [text, value, content, input]
  submit: [submit, enter, press_enter]
  key: [key, button, name, text]
  app: [app, app_name, package, package_name, name, text, target]
  seconds: [seconds, duration, time]
  message: [message, answer, content, text, question, reason, summary]
  data: [data, output, result]
  remember: [remember, values]

# How goals are worded, for those whose end check must be made from their own words. Regular expressions.
goals:
  quotation: '"([^"]+)"|“([^”]+)”|「([^」]+)」|(?<![a-z])[''‘]([^''’]+)[''’](?![a-z])'
  dictation: '(?:\bsaying|\bthat says|\bwith the (?:text|message)|(?<![小解听传])说(?!明)|内容[是为])[:：，,]?\s*(.+)|(?:(?<!\d)：|: )\s*(.+)'
  joint: '\b(?:and then|then|after that)\b|然后|接着|之后|[;；。]|\.\s'
  place: '\b(?:in|from|using|inside|on) (?:the )?\w+(?: app)?\s*(?:[.,?]|$)|^(?:open|launch|go to) [^,]+?(?:,| and\b)|[在用从][^，,]{1,10}?[里中上内]|^(?:打开|进入)[^，,]{1,10}?[，,并]'
  question: '[?？]\s*$|^\s*(?:what|which|who|when|where|how|tell me)\b|\bfind out\b|多少|什么|哪|几[个点条]|告诉我'

# Words of a goal that the screen need not show once it is met.
idle_words:
  [a, an, the, to, of, for, in, "on", "off", at, by, from, with, into, as, if, and, or, it, its, is, are, be, do, does, did, have, has, i, me, my,
   you, your, this, that, there, all, any, some, one, new, first, last, latest, called, named, titled, please, can, could, would, app,
   what, which, who, when, where, how, many, much, tell, show, find, out, get, give, return, list, read, check, look, go, log, sign, open, make, sure,
   create, add, put, set, change, turn, switch, enable, disable, activate, deactivate, send, write, type, tap, click, select, choose, use,
   delete, remove, clear, save, follow, like, install, play, sort, filter, search, message, text, note, contact, item, page, screen, phone,
   请, 帮我, 一下, 一个, 一条, 一件, 第一个, 这个, 那个, 所有, 我的, 名为, 叫, 的, 了, 吗, 把, 将, 给, 在, 到, 为, 和, 并, 按, 是, 有, 我,
   多少, 什么, 告诉, 查看, 看看, 找到, 找出, 列出, 返回, 打开, 进入, 新建, 创建, 添加, 加入, 设置, 修改, 改成, 切换, 开启, 启用, 关闭, 关掉, 发送, 发消息,
   登录, 发短信, 点击, 选择, 删除, 删掉, 移除, 清空, 保存, 关注, 点赞, 收藏, 安装, 播放, 排序, 筛选, 搜索, 笔记, 联系人, 页面, 手机]

# A thing's name is on the screen before the deed as well. When a goal `asks` for one of these, the screen `shows` it done.
outcomes:
  - asks: [to cart, to the cart, to my cart, to basket, to the basket, 加入购物车, 加到购物车, 添加到购物车, 放进购物车, 加购]
    shows: [added, checkout, check out, subtotal, select all, 已加入, 加入成功, 添加成功, 加购成功, 结算, 全选]
  - asks: [buy, purchase, place an order, place the order, 购买, 下单]
    shows: [paid, payment successful, order placed, order confirmed, 已支付, 支付成功, 已付款, 待发货]
  - {asks: [follow, 关注], shows: [following, followed, unfollow, 已关注, 取消关注]}
  - {asks: [subscribe, 订阅], shows: [subscribed, unsubscribe, 已订阅, 取消订阅]}
  - {asks: [bookmark, to favorites, to favourites, 收藏], shows: [saved, bookmarked, added, 已收藏, 收藏成功, 取消收藏]}
  - {asks: [install, 安装], shows: [installed, uninstall, open, 已安装, 卸载, 打开]}
  - asks: [log in, login, sign in, 登录]
    shows: [log out, sign out, signed in, logged in, welcome, my orders, 退出登录, 登录成功, 已登录, 欢迎, 我的订单]
  - {asks: [connect to, 连接], shows: [connected, 已连接]}
