# What Android and the vendors' skins call their settings and apps, and where they keep them.
version: 1

synonyms:
  # Apps
  Settings: [设置, system settings, phone settings, 系统设置, 手机设置, preferences, 偏好设置, 設定]
  Contacts: [联系人, 通讯录, 电话本, address book, phone book, people]
  Messages: [短信, 信息, 消息, messaging, SMS, text messages]
  Notes: [笔记, 便签, 备忘录, 记事本, memo, notepad, notebook]
  Clock: [时钟]
  Alarm: [闹钟, alarm clock]
  Calendar: [日历]
  Calculator: [计算器]
  Camera: [相机]
  Gallery: [相册, 图库, photos, 照片]
  Browser: [浏览器]
  Files: [文件, 文件管理, file manager, my files]
  Weather: [天气]
  Music: [音乐]
  Maps: [地图]
  Shop: [商城, 购物, mall, shopping]
  Chat: [聊天]

  # Network
  Network: [网络, Network & internet, Wireless & networks, Connections, 网络和互联网, 网络与互联网, 无线和网络, 连接, 网络连接]
  More connections: [更多连接, Connection & sharing, 连接与共享, More connection settings, 其他网络与连接, 其他无线连接]
  Internet: [互联网]
  Wi-Fi: [WLAN, 无线网络, 无线局域网, 无线网, wireless network, wireless LAN]
  Airplane mode: [飞行模式, Flight mode, Aeroplane mode, plane mode, 航空模式, 离线模式]
  Mobile network: [移动网络, Cellular network, Cellular, 蜂窝网络, SIM cards & mobile networks, 双卡与移动网络, SIM 卡与流量管理, SIMs]
  Mobile data: [移动数据, Cellular data, 蜂窝数据, 数据网络, 数据流量, 手机流量, 流量]
  Data roaming: [数据漫游, Roaming, 漫游, 国际漫游]
  Data usage: [流量使用情况, 流量管理, 数据使用量, 数据使用情况]
  Data Saver: [流量节省程序, 省流量模式, 智能省流量, 流量节省, Data saving, Low data mode, 节省流量]
  Hotspot: [热点, 个人热点, Personal hotspot, Mobile hotspot, Wi-Fi hotspot, Portable hotspot, WLAN 热点, 便携式热点, 移动热点]
  Tethering: [网络共享, 共享网络, Hotspot & tethering, 热点和网络共享, 热点与网络共享]
  Private DNS: [私人 DNS, 私密 DNS, 加密 DNS]
  Preferred network type: [首选网络类型, Network mode, 网络模式]
  Connected devices: [已连接的设备, 已连接设备, 设备连接, Device connection]
  Connection preferences: [连接偏好设置]
  Bluetooth: [蓝牙]
  NFC: [近场通信, near field communication]
  Cast: [投屏, 投放, 无线投屏, Screencast, Screen mirroring]
  Printing: [打印]
  Nearby Share: [附近分享, Quick Share, 快速分享]

  # Display
  Display: [显示, Display & brightness, 显示与亮度, 显示和亮度, Display & touch, 屏幕显示]
  Dark mode: [深色模式, 暗色模式, Dark theme, 深色主题, Night mode, 夜间模式, 暗黑模式, 黑暗模式, 暗色主题, Dark, 深色, 暗色, Night theme]
  Light mode: [浅色模式, 亮色模式, Light theme, 浅色主题, Day mode, 日间模式, Light, 浅色, 亮色]
  Theme: [主题, Appearance, 外观]
  Brightness: [亮度, Brightness level, Screen brightness, 屏幕亮度]
  Adaptive brightness: [自动亮度, 自动调节, 自动调节亮度, Auto brightness, Automatic brightness, 自适应亮度, 自动调整亮度, 亮度自动调节]
  Eye comfort: [护眼模式, Night Light, 夜间护眼, 护眼, Eye protection, Eye care, Eye comfort shield, Blue light filter, Reading mode, 夜间灯光]
  Screen timeout:
    [屏幕超时, 屏幕超时时间, 屏幕自动关闭, 自动息屏时间, 自动锁屏, 休眠, 自动息屏, 自动熄屏, 息屏时间, 锁屏时间, 休眠时间, 自动锁屏时间, 屏幕休眠, Sleep, Auto-lock, Auto screen off]
  Auto-rotate: [自动旋转, 自动旋转屏幕, 屏幕自动旋转, Auto-rotate screen, Auto rotation, Screen rotation, 屏幕旋转, 自动转屏]
  Font size: [字体大小, 字号, Text size, 文字大小, 字体尺寸]
  Font: [字体]
  Display size: [显示大小, Screen zoom, 屏幕缩放]
  Bold text: [粗体文字, 粗体文本, 字体加粗, Bold font]
  Refresh rate: [刷新率, 屏幕刷新率, Screen refresh rate, Motion smoothness]
  Screen saver: [屏保, 屏幕保护程序, Daydream]
  Always-on display: [息屏显示, 熄屏显示, 灭屏显示, AOD]
  Lift to wake: [抬起唤醒, 抬手亮屏, 抬起亮屏, Raise to wake]
  Wallpaper: [壁纸]
  Home screen: [桌面, 主屏幕]
  Lock screen: [锁屏, 锁定屏幕]
  Status bar: [状态栏]

  # Sound and notifications
  Sound: [声音, Sound & vibration, 声音与振动, 声音和振动, 提示音和振动, 声音与触感, Sounds & haptics, Audio]
  Volume: [音量]
  Do Not Disturb: [勿扰模式, 勿扰, 免打扰, 免打扰模式, 请勿打扰, DND, Do not disturb mode]
  Silent mode: [静音模式, 静音, Silent, Mute]
  Ringtone: [Ring tone, 铃声, 手机铃声, 来电铃声, 电话铃声, Phone ringtone]
  Vibration: [振动, 震动, Vibrate]
  Vibrate for calls: [来电振动, 来电时振动, 响铃时振动, 来电震动, Vibrate on ring, Vibrate when ringing, Also vibrate for calls]
  Haptic feedback: [触感反馈, 触摸振动, 触摸时振动, Touch vibration, Touch feedback, Vibrate on touch, Haptics]
  Touch sounds: [触摸提示音, 触摸音效, 触摸音, Tap sounds, Tap & click sounds]
  Dial pad tones: [拨号键盘提示音, 拨号键盘音, 拨号音, 拨号按键音, Keypad tones]
  Screen locking sound: [锁屏提示音, 屏幕锁定提示音, 锁屏声音, Lock sound, Screen lock sound]
  Charging sounds: [充电提示音, 充电音效]
  Notifications: [通知, 消息通知, 通知管理, 通知中心]
  Notification history: [通知历史记录, 通知历史, 历史通知]
  Notification dot: [通知圆点, 应用角标, 桌面角标, 角标, App icon badges, Badges, Notification dot on app icon]

  # Battery, storage and apps
  Battery: [电池, 省电与电池, Power]
  Battery Saver: [省电模式, Power saving, Power saving mode, Low power mode, 低电量模式, 节电模式, Power saver, Battery saving, 省电]
  Battery percentage: [电量百分比, 电池百分比, 电池电量百分比, Battery percent]
  Battery level: [电量, 电池电量, 剩余电量, 当前电量, Remaining battery]
  Adaptive Battery: [自适应电池, 自动调节电量]
  Device care: [设备维护, 手机管家, Device maintenance]
  Storage: [存储, 存储空间, 储存空间]
  Free space: [可用空间, 剩余空间, Available space, Free storage, Available storage]
  Used space: [已用空间, Used storage]
  Apps: [应用, 应用管理, 应用程序, Applications, App management]
  Default apps: [默认应用]
  Permissions: [权限, 权限管理, Permission manager]

  # Privacy, accounts and system
  Location: [位置信息, 定位, 位置, 定位服务, 位置服务, Location services, GPS]
  Privacy: [隐私, 隐私保护]
  Security: [安全]
  Screen lock: [屏幕锁定, 锁屏密码]
  Fingerprint: [指纹]
  Find My Device: [查找设备, 查找我的设备, 查找手机, Find my phone]
  Accounts: [账号, 帐号, 账户, 帐户]
  Auto-sync: [自动同步, Automatic sync]
  Backup: [备份]
  Accessibility: [无障碍, 辅助功能]
  Color inversion: [颜色反转, Colour inversion, Invert colors, 反色]
  Color correction: [色彩校正, Colour correction, 颜色校正]
  High contrast text: [高对比度文字, 高对比度文本]
  Magnification: [放大功能, 放大手势]
  Mono audio: [单声道音频, 单声道]
  Captions: [字幕, Subtitles]
  System: [系统, System & updates, 系统和更新, 系统与更新, 系统管理, General management]
  General: [通用, 常规]
  Additional settings: [更多设置, 其他设置, More settings, Other settings]
  Advanced: [高级]
  More: [更多, Other, 其他]
  Language: [语言, System language, 系统语言]
  Keyboard: [键盘, 输入法, Input method]
  Auto-correction: [自动更正, 自动纠错, Autocorrect]
  Auto-capitalization: [自动大写]
  Spell check: [拼写检查, Spell checker]
  Keypress sound: [按键音, 按键声音, 键盘音, Sound on keypress, Keyboard sound, Key sound]
  Keypress vibration: [按键振动, 按键震动, Vibrate on keypress, Keyboard vibration]
  Gestures: [手势]
  One-handed mode: [单手模式, One hand mode, 单手操作]
  Double tap to wake: [双击亮屏, 双击唤醒, Double tap to turn on screen]
  USB debugging: [USB 调试]
  Stay awake: [不锁定屏幕, 保持唤醒]
  Pointer location: [指针位置]
  Show taps: [显示点按操作反馈, 显示触摸操作, Show touches]
  Animation: [动画]
  Location accuracy: [位置信息精确度, 定位精度]
  Navigation mode: [系统导航, 导航方式, 系统导航方式, System navigation]
  Date & time: [日期和时间, 日期与时间, 时间和日期, 时间与日期]
  Time zone: [时区]
  24-hour format: [24 小时制, 24-hour time, 24-hour clock, 24 小时格式]
  Automatic time: [自动设置时间, 自动确定时间, Set time automatically, Automatic date & time, 自动确定日期和时间]
  Developer options: [开发者选项, 开发人员选项]
  System update: [系统更新, 软件更新, Software update]
  Reset options: [重置选项]
  About phone: [关于手机, 关于本机, About device, 关于设备, 我的设备, My device, Device information, 设备信息]
  About: [关于, About us, 关于我们]
  Software information: [软件信息, 版本信息, Version information, 全部参数]
  Status information: [状态信息]
  Android version: [Android 版本, 安卓版本, 安卓版本号, Android 版本号, 系统版本, OS version, version of Android]
  Device name: [设备名称, 设备名, 手机名称, 手机名, 手机名字, 设备名字, 本机名称, Phone name, name of the phone, name of the device]
  Model: [型号, 手机型号, 设备型号, Model name, Model number, Phone model, Device model]
  Build number: [版本号, Build]
  Serial number: [序列号]
  Security patch: [安全补丁级别, 安全补丁, Security patch level, Android security update, Android security patch level]
  RAM: [运行内存, 运存]
  Processor: [处理器, CPU]
  Kernel version: [内核版本]
  IP address: [IP 地址, IP]

# A thing that is listed under several places is looked for under the first of them first.
contains:
  Display:
    [Dark mode, Light mode, Theme, Brightness, Adaptive brightness, Eye comfort, Screen timeout, Auto-rotate, Font size, Font,
     Display size, Bold text, Refresh rate, Screen saver, Always-on display, Lift to wake, Wallpaper, Lock screen, Screen, Color]
  Network:
    [Wi-Fi, Internet, Airplane mode, Mobile network, Mobile data, Data usage, Data Saver, Hotspot, Tethering, VPN, Private DNS]
  Connected devices: [Bluetooth, NFC, Cast, Printing, Nearby Share, USB, Connection preferences]
  Connection preferences: [Bluetooth, NFC, Cast, Printing, Nearby Share]
  More connections: [Airplane mode, NFC, Cast, Printing, Nearby Share, Hotspot, Tethering, VPN, Private DNS, Bluetooth]
  Mobile network: [Mobile data, Data roaming, Data usage, Preferred network type, Airplane mode, Hotspot]
  Internet: [Wi-Fi, Mobile data]
  Data usage: [Data Saver, Mobile data]
  Tethering: [Hotspot]
  Sound:
    [Volume, Do Not Disturb, Silent mode, Ringtone, Vibration, Vibrate for calls, Haptic feedback, Touch sounds, Dial pad tones,
     Screen locking sound, Charging sounds]
  Vibration: [Vibrate for calls, Haptic feedback]
  Notifications: [Do Not Disturb, Notification history, Notification dot, Status bar]
  Battery: [Battery Saver, Battery percentage, Battery level, Adaptive Battery, Charging]
  Status bar: [Battery percentage]
  Storage: [Free space, Used space]
  Device care: [Battery, Storage]
  Apps: [Default apps, Permissions]
  Privacy: [Location, Permissions, Password, Microphone]
  Security: [Screen lock, Fingerprint, Find My Device, Location, Password]
  Lock screen: [Screen timeout, Always-on display, Lift to wake]
  Home screen: [Wallpaper]
  Theme: [Dark mode, Light mode, Font size]
  Font: [Font size, Bold text]
  Location: [Scanning, Location, Location accuracy]
  Keyboard: [Auto-correction, Keypress sound, Keypress vibration, Spell check, Auto-capitalization]
  Developer options: [USB debugging, Stay awake, Pointer location, Show taps, Animation]
  Menu: [Settings, Help, Feedback, History]
  More: [Settings, Help]
  Accounts: [Auto-sync, Backup, Password, Nickname]
  Accessibility:
    [Color inversion, Color correction, High contrast text, Magnification, Mono audio, Captions, TalkBack, Bold text, Font size]
  Date & time: [Time zone, 24-hour format, Automatic time, Time, Date]
  About phone:
    [Android version, Device name, Model, Security patch, RAM, Processor, Build number, Serial number, Kernel version, IP address, IMEI, Software information,
     Status information, System update, Version]
  Software information: [Android version, Build number, Kernel version]
  Status information: [Serial number, IP address, IMEI]
  About: [Version, About phone]
  System: [Language, Keyboard, Gestures, Navigation mode, Date & time, Backup, Developer options, System update, Reset options,
           About phone]
  Gestures: [Navigation mode, Lift to wake, One-handed mode, Double tap to wake]
  Additional settings: [Language, Keyboard, Date & time, Accessibility, Developer options]
  General: [Language, Dark mode, Font size, Date & time, Storage]
  Settings:
    [Network, More connections, Connected devices, Wi-Fi, Bluetooth, Mobile network, Display, Sound, Notifications, Battery,
     Storage, Apps, Location, Privacy, Security, Accounts, Accessibility, System, Additional settings, General, About phone, About]
  Me: [Settings, Orders, Addresses, Favorites, Coupons, Balance, Points, Profile, History]
  Profile: [Nickname]

joint_pages:
  [Network & internet, Wi-Fi & network, Bluetooth & devices, Apps & notifications, Notifications & status bar, 通知与控制中心,
   Display & brightness, Sound & vibration, Home screen & lock screen, Home screen & wallpaper, Wallpaper & style, 壁纸与个性化,
   Battery & performance, Battery & device care, Security & privacy, Security & location, Passwords & security, Passwords & accounts,
   Users & accounts, 用户与账号, Accounts & backup, Accounts & sync, Languages & input, Language & keyboard, Language & region,
   语言与地区, Hotspot & tethering, Date & time, Help & feedback]

choosers: [Internet, Connected devices, Accounts, Theme, Font, Region, 地区, Country or region, 国家或地区]

hubs: [Settings, Me, Menu, More, General, Additional settings, Advanced, System, Profile, Accounts]

opposites:
  Dark mode: Light mode

apps: [Settings, Contacts, Messages, Notes, Clock, Calendar, Calculator, Camera, Gallery, Browser, Files, Weather, Music, Maps, Shop,
       Chat, YouTube, Amazon, eBay, WhatsApp, Instagram, Spotify, Gmail, Chrome, Play Store, Reddit, TikTok, Netflix, Walmart,
       淘宝, 京东, 拼多多, 闲鱼, 美团, 饿了么, 大众点评, 支付宝, 微信, 微博, 小红书, 抖音, 快手, 知乎, B站, 高德地图, 百度]

switches:
  [Wi-Fi, Airplane mode, Mobile data, Data roaming, Data Saver, Hotspot, Bluetooth, NFC, Dark mode, Light mode, Adaptive brightness,
   Eye comfort, Auto-rotate, Bold text, Always-on display, Lift to wake, Do Not Disturb, Silent mode, Vibrate for calls,
   Haptic feedback, Touch sounds, Dial pad tones, Screen locking sound, Charging sounds, Notification dot, Battery Saver,
   Battery percentage, Adaptive Battery, Location, Auto-sync, Color inversion, High contrast text, Mono audio, 24-hour format,
   Automatic time, Auto-correction, Keypress sound, Keypress vibration, One-handed mode, Double tap to wake, USB debugging]
