# Sections and settings by stable key, in the order of seed 0.
# A phrase is [Chinese, English], with `|` between synonyms. The seed picks one synonym and one of `homes`.
# A `choice` opens a page of options and a `dialog` a dialog of them. A `link` opens a page that is written in code.

network: {kind: section, icon: wifi, colour: "#2f7de1", title: [网络和互联网|网络与连接, Network & internet|Connections], summary: [WLAN、移动网络、热点, "Wi‑Fi, mobile, hotspot"]}
devices: {kind: section, icon: devices_other, colour: "#1c9bd1", title: [已连接的设备|设备连接, Connected devices|Device connections], summary: [蓝牙、配对, "Bluetooth, pairing"]}
apps: {kind: section, icon: apps, colour: "#6c63e0", title: [应用|应用管理, Apps|Applications], summary: [应用列表、默认应用, "App list, default apps"]}
notifications: {kind: section, icon: notifications, colour: "#d9558f", title: [通知|通知与状态栏, Notifications|Notifications & status bar], summary: [通知历史记录、横幅, "History, banners"]}
sound: {kind: section, icon: volume_up, colour: "#a155d6", title: [声音和振动|声音, Sound & vibration|Sounds], summary: [音量、铃声, "Volume, ringtone"]}
display: {kind: section, icon: brightness_6, colour: "#ee8a12", title: [显示|显示与亮度|屏幕显示, Display|Display & brightness|Screen], summary: [亮度、字体、休眠, "Brightness, font, timeout"]}
battery: {kind: section, icon: battery_full, colour: "#2ea35a", title: [电池|电池与性能, Battery|Battery & performance], summary: [用电情况、充电, "Usage, charging"]}
storage: {kind: section, icon: storage, colour: "#129c96", title: [存储|存储空间, Storage], summary: [内部存储, Internal storage]}
privacy: {kind: section, icon: security, colour: "#3f6fd8", title: [安全和隐私|隐私保护, Security & privacy|Privacy], summary: [定位、锁屏, "Location, lock screen"]}
accessibility: {kind: section, icon: accessibility_new, colour: "#dd5a4a", title: [无障碍|辅助功能, Accessibility], summary: [视觉、听觉、互动, "Vision, hearing, interaction"]}
system: {kind: section, icon: settings, colour: "#66738a", title: [系统|更多设置|系统管理, System|Additional settings|General], summary: [语言、时间、备份, "Languages, time, backup"]}
about: {kind: section, icon: info, colour: "#7b869b", title: [关于手机|关于本机, About phone|About device], summary: [型号、版本, "Model, version"]}

wifi: {kind: switch, value: on, homes: [network], title: [WLAN|Wi‑Fi|无线局域网, Wi‑Fi|WLAN]}
airplane_mode: {kind: switch, homes: [network], title: [飞行模式, Airplane mode|Flight mode]}
mobile_network: {kind: section, homes: [network], title: [移动网络|蜂窝网络, Mobile network|Cellular network]}
mobile_data: {kind: switch, value: on, homes: [mobile_network], title: [移动数据|蜂窝数据, Mobile data|Cellular data], summary: [通过移动网络上网, Use the mobile network for internet]}
roaming: {kind: switch, homes: [mobile_network], title: [数据漫游|漫游, Roaming|Data roaming], summary: [可能产生额外费用, Charges may apply]}
network_type:
  kind: dialog
  homes: [mobile_network]
  title: [首选网络类型, Preferred network type]
  value: 5g
  options: {5g: [5G, 5G], 4g: [4G, 4G], 3g: [3G, 3G]}
hotspot: {kind: switch, homes: [network, mobile_network], title: [个人热点|便携式热点, Hotspot|Personal hotspot], summary: [与其他设备共享网络, Share your connection with other devices]}
data_saver: {kind: switch, homes: [network, mobile_network], title: [省流量模式|流量节省程序, Data Saver|Low data mode]}

bluetooth: {kind: switch, homes: [devices], title: [蓝牙, Bluetooth]}
nfc: {kind: switch, value: on, homes: [devices, network], title: [NFC, NFC], summary: [轻触其他设备时交换数据, Exchange data by touching another device]}
nearby_share: {kind: switch, homes: [devices], title: [附近分享|快速分享, Nearby Share|Quick Share]}

all_apps: {kind: link, homes: [apps], title: [所有应用|应用列表, All apps|App list]}
auto_update: {kind: switch, value: on, homes: [apps, system], title: [自动更新应用, Auto-update apps|Update apps automatically]}
default_browser:
  kind: choice
  homes: [apps]
  title: [默认浏览器, Default browser]
  value: system
  options: {system: [系统浏览器, System browser], lite: [极速浏览器, Lite browser]}

notification_history: {kind: switch, homes: [notifications], title: [通知历史记录, Notification history]}
notification_dots: {kind: switch, value: on, homes: [notifications], title: [应用角标|桌面角标, Notification dots|App icon badges]}
lock_screen_notifications:
  kind: dialog
  homes: [notifications, lock_screen]
  title: [锁屏通知, Lock screen notifications]
  value: all
  options: {all: [全部显示, Show all], private: [隐藏内容, Hide content], none: [不显示, Show none]}
do_not_disturb: {kind: switch, homes: [sound, notifications], title: [勿扰模式|免打扰, Do Not Disturb|Do not disturb mode], summary: [来电和通知不响铃, Silence calls and alerts]}

media_volume: {kind: slider, value: 60, homes: [sound], title: [媒体音量, Media volume]}
alarm_volume: {kind: slider, value: 80, homes: [sound], title: [闹钟音量, Alarm volume]}
ringtone:
  kind: choice
  homes: [sound]
  title: [手机铃声|来电铃声, Phone ringtone|Ringtone]
  value: dawn
  options: {dawn: [晨曦, Dawn], ripple: [涟漪, Ripple], forest: [森林, Forest], piano: [钢琴, Piano]}
vibrate_for_calls: {kind: switch, value: on, homes: [sound], title: [来电振动|响铃时振动, Vibrate for calls|Vibrate on ring]}
haptics: {kind: switch, value: on, homes: [sound, accessibility], title: [触感反馈|触摸振动, Touch feedback|Haptic feedback]}
touch_sounds: {kind: switch, homes: [sound], title: [触摸提示音, Touch sounds]}

brightness: {kind: slider, value: 70, homes: [display], title: [亮度|屏幕亮度, Brightness|Brightness level]}
auto_brightness: {kind: switch, value: on, homes: [display], title: [自动调节亮度|自动亮度, Adaptive brightness|Auto brightness]}
dark_mode: {kind: switch, homes: [display, display, appearance], title: [深色模式|深色主题|暗色模式, Dark mode|Dark theme], summary: [使用黑色背景，夜间更舒适, Easier on the eyes at night]}
night_light: {kind: switch, homes: [display, appearance], title: [护眼模式|夜间护眼, Night Light|Eye comfort], summary: [减少蓝光, Reduce blue light]}
screen_timeout:
  kind: dialog
  homes: [display, lock_screen]
  title: [屏幕超时|自动锁屏|自动息屏, Screen timeout|Auto-lock]
  value: 30s
  options: {15s: [15 秒, 15 seconds], 30s: [30 秒, 30 seconds], 1m: [1 分钟, 1 minute], 2m: [2 分钟, 2 minutes], 5m: [5 分钟, 5 minutes], 10m: [10 分钟, 10 minutes]}
font_size:
  kind: choice
  homes: [display, appearance, accessibility]
  title: [字体大小|文字大小, Font size|Text size]
  value: default
  options: {small: [小, Small], default: [标准, Default], large: [大, Large], largest: [超大, Largest]}
auto_rotate: {kind: switch, homes: [display, accessibility], title: [自动旋转屏幕|自动旋转, Auto-rotate screen|Auto-rotate]}
appearance: {kind: section, homes: [display], title: [外观|主题与色彩, Appearance|Theme & colors]}
colour_mode:
  kind: choice
  homes: [appearance]
  title: [色彩模式|屏幕色彩, Colors|Color mode]
  value: natural
  options: {natural: [自然, Natural], vivid: [鲜艳, Vivid], adaptive: [自适应, Adaptive]}
refresh_rate:
  kind: dialog
  homes: [appearance, display]
  title: [屏幕刷新率|刷新率, Refresh rate|Screen refresh rate]
  value: 60hz
  options: {60hz: [60 Hz, 60 Hz], 90hz: [90 Hz, 90 Hz], 120hz: [120 Hz, 120 Hz]}

battery_level: {kind: fact, value: 82%, homes: [battery], title: [剩余电量|当前电量, Battery level]}
battery_saver: {kind: switch, homes: [battery], title: [省电模式|低电量模式, Battery Saver|Power saving mode], summary: [限制后台活动以延长续航, Limit background activity]}
battery_percentage: {kind: switch, homes: [battery, notifications], title: [电量百分比|显示电量百分比, Battery percentage|Show battery percentage]}
adaptive_charging: {kind: switch, value: on, homes: [battery], title: [智能充电|优化充电, Adaptive charging|Optimized charging]}

storage_used: {kind: fact, value: 46 GB, homes: [storage], title: [已用空间, Used space]}
storage_free: {kind: fact, value: 82 GB, homes: [storage], title: [可用空间, Free space|Available space]}

location: {kind: switch, value: on, homes: [privacy], title: [位置信息|定位服务, Location|Location services]}
show_passwords: {kind: switch, homes: [privacy], title: [显示密码, Show passwords], summary: [输入时短暂显示字符, Show characters briefly as you type]}
usage_reports: {kind: switch, value: on, homes: [privacy], title: [使用情况和诊断, Usage & diagnostics]}
lock_screen: {kind: section, homes: [privacy, display], title: [锁屏|锁定屏幕, Lock screen]}
always_on: {kind: switch, homes: [lock_screen], title: [息屏显示|熄屏显示, Always-on display]}
lift_to_wake: {kind: switch, value: on, homes: [lock_screen, gestures], title: [抬起唤醒|抬手亮屏, Lift to wake|Raise to wake]}

bold_text: {kind: switch, homes: [accessibility, appearance], title: [粗体文字|字体加粗, Bold text]}
high_contrast: {kind: switch, homes: [accessibility], title: [高对比度文字, High contrast text]}
mono_audio: {kind: switch, homes: [accessibility, sound], title: [单声道音频, Mono audio]}
captions: {kind: switch, homes: [accessibility], title: [实时字幕, Live Caption]}

input: {kind: section, homes: [system], title: [语言和输入法|语言与输入, Languages & input]}
language:
  kind: choice
  homes: [input]
  title: [语言|系统语言, Language|System language]
  value: zh
  options: {zh: [简体中文, 简体中文], en: [English, English]}
keyboard: {kind: section, homes: [input], title: [键盘|屏幕键盘, Keyboard|On-screen keyboard]}
auto_correct: {kind: switch, value: on, homes: [keyboard], title: [自动更正|自动纠错, Auto-correction|Autocorrect]}
key_sounds: {kind: switch, homes: [keyboard], title: [按键音, Sound on keypress]}
gestures: {kind: section, homes: [system], title: [手势|快捷手势, Gestures]}
navigation:
  kind: choice
  homes: [gestures]
  title: [系统导航方式|导航方式, Navigation mode|System navigation]
  value: gestures
  options: {gestures: [手势导航, Gesture navigation], buttons: [三按钮导航, 3-button navigation]}
one_handed: {kind: switch, homes: [gestures, accessibility], title: [单手模式, One-handed mode]}
date_time: {kind: section, homes: [system], title: [日期和时间|日期与时间, Date & time]}
auto_time: {kind: switch, value: on, homes: [date_time], title: [自动设置时间, Set time automatically]}
clock_24h: {kind: switch, value: on, homes: [date_time], title: [24 小时制|使用 24 小时制, 24-hour format|Use 24-hour format]}
backup: {kind: switch, homes: [system], title: [自动备份|云备份, Automatic backup|Cloud backup]}
reset: {kind: section, homes: [system, about], title: [重置选项|重置, Reset options|Reset]}
factory_reset: {kind: link, homes: [reset], title: [恢复出厂设置, Factory reset|Erase all data (factory reset)]}

device_name: {kind: text, value: My Phone, homes: [about], title: [设备名称|手机名称, Device name|Phone name]}
model: {kind: fact, value: Fairy Virtual Phone, homes: [about], title: [型号|设备型号, Model]}
android_version: {kind: fact, value: 14, homes: [about], title: [Android 版本, Android version]}
memory: {kind: fact, value: 8 GB, homes: [about], title: [运行内存, RAM]}
security_patch: {kind: fact, value: 2025-03-05, homes: [about], title: [安全补丁级别, Security patch level]}
build_number: {kind: fact, value: VP1A.250305.007, homes: [about], title: [版本号, Build number]}
