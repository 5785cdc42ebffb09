# Dialogs that interrupt. Each button has an effect:
#   dismiss  closes the dialog      accept  closes it and is recorded as an accepted offer
#   consent  records the consent    quit    stops the app
# The last button is the prominent one. `{app}` is the app's name.
consent:
  title: [用户协议与隐私政策|个人信息保护指引, Terms and Privacy Policy|Your privacy]
  body:
    - 欢迎使用{app}！我们非常重视您的个人信息保护。请阅读《用户协议》和《隐私政策》，同意后即可继续使用。
    - Welcome to {app}. Please read the Terms of Service and the Privacy Policy, which explain how we use your data.
  cancellable: false
  buttons: {quit: [不同意|不同意并退出, Disagree|Decline], consent: [同意|同意并继续, Agree|Accept]}
update:
  title: [发现新版本|版本更新, Update available|New version available]
  body: ["{app}有新版本啦：优化使用体验，修复已知问题。", "A new version of {app} is ready, with fixes and improvements."]
  buttons: {dismiss: [以后再说|暂不更新|稍后, Later|Not now], accept: [立即更新|立即升级, Update now|Update]}
notification:
  title: [开启消息通知|打开推送通知, Turn on notifications|Stay up to date]
  body: [开启通知，第一时间获取重要消息。, Turn on notifications so that you never miss a thing.]
  buttons: {dismiss: [暂不开启|下次再说, Not now|No thanks], accept: [去开启|立即开启, Turn on|Enable]}
rating:
  title: ["喜欢{app}吗？|给我们评个分吧", "Enjoying {app}?|Rate {app}"]
  body: [您的五星好评是我们前进的动力。, A five-star rating helps us a lot.]
  buttons: {dismiss: [残忍拒绝|下次再说, No thanks|Maybe later], accept: [去评分|五星好评, Rate now|Rate us]}
youth_mode:
  title: [青少年模式|未成年人模式, Teen mode|Youth mode]
  body:
    - 为呵护未成年人健康成长，{app}特别推出青少年模式，该模式下部分功能无法正常使用。
    - "{app} has a mode for young people, which limits some features and the time spent."
  buttons: {accept: [进入青少年模式, Turn on], dismiss: [我知道了|知道了, Got it|I understand]}
crash:
  title: ["“{app}”已停止运行|“{app}”屡次停止运行", "{app} has stopped|{app} keeps stopping"]
  package: android
  buttons: {dismiss: [关闭应用, Close app]}
not_responding:
  title: ["“{app}”没有响应", "{app} isn't responding"]
  package: android
  cancellable: false
  buttons: {quit: [关闭应用, Close app], dismiss: [等待, Wait]}
