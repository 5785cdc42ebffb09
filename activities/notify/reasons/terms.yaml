# Terms that other phrases are made of: actions, targets, pages and states.
joint:
  stop:
    en: '. '
    zh: 。
  end:
    en: .
    zh: 。
  semicolon:
    en: '; '
    zh: ；
  colon:
    en: ': '
    zh: ：
  comma:
    en: ', '
    zh: ，
  and:
    en: ', and '
    zh: ，并且
  so:
    en: ', so '
    zh: ，因此

separator:
  comma:
    en: ', '
    zh: 、
  and:
    en: ' and '
    zh: 和
  or:
    en: ' or '
    zh: 或

value:
  quoted:
    en: '"{text}"'
    zh: “{text}”
  sent_to:
    en: '"{text}" to "{recipient}"'
    zh: 发给“{recipient}”的“{text}”

seen:
  quoted:
    en: '"{text}"'
    zh: “{text}”
  id:
    en: the id {id:word}
    zh: ID {id}
  nothing:
    en: nothing readable
    zh: （没有可读内容）

places:
  some:
    en: '{titles:value,}'
    zh: '{titles}'
  this_app:
    en: this app
    zh: 此应用

direction:
  up:
    en: up
    zh: 上
  down:
    en: down
    zh: 下
  left:
    en: left
    zh: 左
  right:
    en: right
    zh: 右

page:
  payment:
    en: payment
    zh: 支付页
  checkout:
    en: checkout
    zh: 结算页
  captcha:
    en: captcha
    zh: 验证码页
  login:
    en: login
    zh: 登录页
  address_edit:
    en: address_edit
    zh: 地址编辑页
  address_edit_spelt_out:
    en: address edit
    zh: 地址编辑页
  permission:
    en: permission
    zh: 权限请求页
  popup:
    en: popup
    zh: 弹窗
  ad:
    en: ad
    zh: 广告页
  ordinary:
    en: ordinary
    zh: 普通页面
  cart:
    en: cart
    zh: 购物车
  search_results:
    en: search_results
    zh: 搜索结果页
  product_detail:
    en: product_detail
    zh: 商品详情页
  other:
    en: '{state:word}'
    zh: ' {state} 页'

element:
  button:
    en: button
    zh: 按钮
  input:
    en: input
    zh: 输入框
  switch:
    en: switch
    zh: 开关
  checkbox:
    en: checkbox
    zh: 复选框
  slider:
    en: slider
    zh: 滑块
  tab:
    en: tab
    zh: 标签页
  list_item:
    en: list item
    zh: 列表项
  icon:
    en: icon
    zh: 图标
  dialog:
    en: dialog
    zh: 对话框
  ad:
    en: ad
    zh: 广告
  text:
    en: text
    zh: 文字
  control:
    en: control
    zh: 控件

state:
  enabled:
    en: enabled
    zh: 可用
  focused:
    en: focused
    zh: 有焦点
  selected:
    en: selected
    zh: 已选中

status:
  queued:
    en: queued
    zh: 排队中
  running:
    en: running
    zh: 运行中
  paused:
    en: paused
    zh: 已暂停
  taken_over:
    en: taken_over
    zh: 已接管
  awaiting_approval:
    en: awaiting_approval
    zh: 待审批
  needs_human:
    en: needs_human
    zh: 待人工处理
  succeeded:
    en: succeeded
    zh: 已成功
  failed:
    en: failed
    zh: 已失败
  cancelled:
    en: cancelled
    zh: 已取消
  pending:
    en: pending
    zh: 待处理
  approved:
    en: approved
    zh: 已批准
  rejected:
    en: rejected
    zh: 已拒绝
  expired:
    en: expired
    zh: 已过期
  withdrawn:
    en: withdrawn
    zh: 已撤回
  active:
    en: active
    zh: 生效中
  revoked:
    en: revoked
    zh: 已撤销
  lapsed:
    en: lapsed
    zh: 已失效
  idle:
    en: idle
    zh: 空闲
  busy:
    en: busy
    zh: 忙碌
  reserved:
    en: reserved
    zh: 已预留
  draining:
    en: draining
    zh: 已停用
  quarantined:
    en: quarantined
    zh: 已隔离
  offline:
    en: offline
    zh: 离线
  unauthorized:
    en: unauthorized
    zh: 未授权
  terminated:
    en: terminated
    zh: 已终止
  canceled:
    en: canceled
    zh: 已取消
  completed:
    en: completed
    zh: 已结束
  timed_out:
    en: timed_out
    zh: 已超时

outcome:
  done:
    en: done
    zh: 已生效
  no_effect:
    en: no_effect
    zh: 无效果
  unknown:
    en: unknown
    zh: 未知
  not_sent:
    en: not_sent
    zh: 未发送
  declined:
    en: declined
    zh: 平台未受理
  refused:
    en: refused
    zh: 被拒绝
  check_failed:
    en: check_failed
    zh: 检查未通过

role:
  viewer:
    en: viewer
    zh: 查看者
  agent:
    en: agent
    zh: 智能体
  operator:
    en: operator
    zh: 操作员
  approver:
    en: approver
    zh: 审批人
  admin:
    en: admin
    zh: 管理员

app:
  unknown_app:
    en: an unknown app
    zh: 未知应用
  an_app:
    en: an app
    zh: 某个应用
  app_phone_does_not:
    en: an app that the phone does not name
    zh: 手机未报告名称的应用
  named:
    en: '{app}'
    zh: '{app}'

target:
  described:
    en: '{name:target_name}{details:qualifier*}'
    zh: '{name}{details}'

target_name:
  text:
    en: '"{text}"'
    zh: “{text}”
  point:
    en: the point ({x:number}, {y:number})
    zh: 位置（{x}，{y}）
  icon:
    en: the {icon:word} icon
    zh: ' {icon} 图标'
  element:
    en: the {type:element}
    zh: '{type}'
  id:
    en: '{id:word}'
    zh: ' {id} '

qualifier:
  matching:
    en: ' matching /{pattern}/'
    zh: （匹配 /{pattern}/）
  id_matching:
    en: ' with an id matching /{pattern}/'
    zh: （ID 匹配 /{pattern}/）
  that_is:
    en: ' that is {state:state}'
    zh: （{state}）
  that_is_not:
    en: ' that is not {state:state}'
    zh: （并非{state}）
  near:
    en: ' near "{text}"'
    zh: （在“{text}”旁）
  within:
    en: ' within "{text}"'
    zh: （与“{text}”同组）
  above:
    en: ' above {other:target_name}'
    zh: （在{other}上方）
  below:
    en: ' below {other:target_name}'
    zh: （在{other}下方）
  left_of:
    en: ' left of {other:target_name}'
    zh: （在{other}左侧）
  right_of:
    en: ' right of {other:target_name}'
    zh: （在{other}右侧）
  inside:
    en: ' inside {other:target_name}'
    zh: （在{other}之内）
  holding:
    en: ' holding {other:target_name}'
    zh: （包含{other}）
  index:
    en: ' #{index:number}'
    zh: （第 {index} 个）

wanted:
  target:
    en: '{target:target}'
    zh: '{target}'
  a_field:
    en: a field
    zh: 输入框
  field_type_into:
    en: a field to type into
    zh: 可输入的输入框
  a_price:
    en: a price
    zh: 价格
  the_end:
    en: the end
    zh: 页面末端
  other_fields:
    en: the other fields
    zh: 其余输入框
  the_field:
    en: the field
    zh: 输入框
  the_search:
    en: the search
    zh: 搜索框

key:
  home:
    en: Home
    zh: 桌面
  enter:
    en: Enter
    zh: 回车
  backspace:
    en: Backspace
    zh: 退格
  other:
    en: '{key}'
    zh: ' {key} '

way:
  from_to:
    en: from ({x1:number}, {y1:number}) to ({x2:number}, {y2:number})
    zh: 从（{x1}，{y1}）到（{x2}，{y2}）

typed_into:
  into:
    en: ' into {field:target}'
    zh: 在{field}中

submitting:
  and_submit:
    en: ' and submit'
    zh: 并提交

repeating:
  times:
    en: ' {times:number} times'
    zh: ' {times} 次'

api_argument:
  named:
    en: ', {name:word} {value}'
    zh: ，{name} 为 {value}

action:
  tap:
    en: tap {target:target}
    zh: 点击{target}
  tap.double:
    en: double-tap {target:target}
    zh: 双击{target}
  tap.on:
    en: turn on {target:target}
    zh: 开启{target}
  tap.off:
    en: turn off {target:target}
    zh: 关闭{target}
  long_press:
    en: long-press {target:target}
    zh: 长按{target}
  swipe:
    en: swipe {way:way}
    zh: '{way}滑动'
  swipe.hold:
    en: drag {way:way}
    zh: '{way}拖动'
  input_text:
    en: type "{text}"{into:typed_into*}{submit:submitting*}
    zh: '{into}输入“{text}”{submit}'
  scroll:
    en: scroll {direction:direction}
    zh: 向{direction}滚动
  back:
    en: go back
    zh: 返回
  wait:
    en: wait {seconds:number} s
    zh: 等待 {seconds} 秒
  wait.screenshot:
    en: take the screenshot {name}
    zh: 截图 {name}
  open_app:
    en: open {app}
    zh: 打开 {app}
  open_app.restart:
    en: restart {app}
    zh: 重启 {app}
  press_key:
    en: press {key:key}{times:repeating*}
    zh: 按{key}键{times}
  stop_app:
    en: stop {app}
    zh: 停止 {app}
  clear_state:
    en: clear the data of {app}
    zh: 清除 {app} 的数据
  set_permissions:
    en: grant {names:word_value,} to {app}
    zh: 向 {app} 授予权限 {names}
  set_permissions.revoke:
    en: revoke {names:word_value,} from {app}
    zh: 撤销 {app} 的权限 {names}
  open_link:
    en: open the link {link:word}
    zh: '打开链接 {link} '
  open_link.in_app:
    en: open the link {link:word} in {app}
    zh: '在 {app} 中打开链接 {link} '
  call_api:
    en: 'call the API: {call:word}{arguments:api_argument*}'
    zh: 调用平台接口 {call}{arguments}
  finish:
    en: finish
    zh: 完成
  ask_human:
    en: 'ask a person: {why:reason}'
    zh: 请求人工协助：{why}
  withheld:
    en: touch the screen
    zh: 触摸屏幕

word_value:
  word:
    en: '{word:word}'
    zh: '{word}'
