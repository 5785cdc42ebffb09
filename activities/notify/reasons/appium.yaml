# A phone that is reached through Appium.
reason:
  pressing_key_stopped_part:
    en: Pressing the key stopped part of the way
    zh: 按键进行到一半时中断
  appium_no_video:
    en: Phone {phone:word} is reached through Appium, where Fairy records no video
    zh: 手机 {phone} 通过 Appium 连接，Fairy 不会录屏
  appium_other_phone:
    en: "Phone {phone:word} has gone: Appium's new session is on another phone"
    zh: 手机 {phone} 已不可用：Appium 的新会话连到了另一部手机
  appium_no_command:
    en: The Appium server of phone {phone:word} offers no command for the {input:input}
    zh: 手机 {phone} 的 Appium 服务器不提供用于{input}的命令
  appium_no_permissions:
    en: The Appium server of phone {phone:word} does not tell which permissions {package:word} has requested
    zh: 手机 {phone} 的 Appium 服务器没有告知 {package} 申请了哪些权限
  appium_field_gone:
    en: The field on phone {phone:word} had gone before the {input:input}
    zh: 发送{input}之前，手机 {phone} 上的输入框已经消失
  appium_session_ended:
    en: The Appium session of phone {phone:word} has ended, and Fairy is making another
    zh: 手机 {phone} 的 Appium 会话已结束，Fairy 正在新建会话
  appium_unreachable:
    en: The Appium server of phone {phone:word} cannot be reached, or refuses the credentials
    zh: 无法连接手机 {phone} 的 Appium 服务器，或其拒绝了凭据
  appium_no_way_to_type:
    en: 'The Appium server of phone {phone:word} offers no way to type this text: check that the field has focus'
    zh: 手机 {phone} 的 Appium 服务器无法输入这段文字：请确认输入框已获得焦点
