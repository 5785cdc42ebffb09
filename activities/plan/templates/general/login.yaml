version: 1
goal: Log in to {app}
aliases:
  - Log into {app}
  - Login to {app}
  - Sign in to {app}
  - Sign into {app}
  - Open {app} and log in
  - Open {app} and sign in
  - 登录{app}账号
  - 登录到{app}
  - 登录一下{app}
  - 登录{app}
  - 在{app}里登录
  - 在{app}登录
  - 打开{app}并登录
params: {app: null}
steps:
  - open_app: "{app}"
  # The way to the form, unless the app opens on it.
  - tap: Me
    optional: true
    screen: {state: ordinary}
  - tap: Sign in
    optional: true
    screen: {state: ordinary}
  - tap: 密码登录
    optional: true
  - input_text: {into: Username, text: "{secret:username}"}
  - input_text: {into: Password, text: "{secret:password}"}
  - tap: Sign in
check:
  state: ordinary
  effect: true
  any:
    - Sign out
    - Log out
    - 退出登录
    - all: [{absent: Sign in}, {absent: Log in}, {absent: 登录}, {absent: Password}, {absent: 密码}]
