# The apps, in the launcher's order for seed 0. A phrase is [Chinese, English].
launcher: {package: com.android.launcher3, label: [桌面, Launcher], icon: home, colour: "#5f6b7a", removable: false}
settings: {package: com.android.settings, label: [设置, Settings], icon: settings, colour: "#5f6f86", version: [14, 0], removable: false}
shop: {package: com.example.shop, label: [商城, Shop], icon: shopping_bag, colour: "#f4511e", version: [8, 2], hues: [14, 352, 24, 330]}
notes: {package: com.example.notes, label: [备忘录, Notes], icon: sticky_note_2, colour: "#f5a50b", version: [3, 1], has_tree: false}
messages: {package: com.example.messages, label: [信息, Messages], icon: chat_bubble, colour: "#1e88e5", version: [5, 4], removable: false}
contacts: {package: com.example.contacts, label: [联系人, Contacts], icon: person, colour: "#00a389", version: [4, 7], removable: false}

# Fillers show their rows and do nothing.
clock:
  package: com.example.clock
  label: [时钟, Clock]
  icon: schedule
  colour: "#5c56d6"
  rows:
    - [[北京, Beijing], ["9:30", "9:30"]]
    - [[东京, Tokyo], ["10:30", "10:30"]]
    - [[伦敦, London], ["2:30", "2:30"]]
weather:
  package: com.example.weather
  label: [天气, Weather]
  icon: wb_sunny
  colour: "#22a7f0"
  rows:
    - [[今天, Today], [晴 24°C, Sunny 24°C]]
    - [[明天, Tomorrow], [多云 21°C, Cloudy 21°C]]
    - [[周四, Thursday], [小雨 18°C, Light rain 18°C]]
calendar:
  package: com.example.calendar
  label: [日历, Calendar]
  icon: event
  colour: "#e5484d"
  rows:
    - [[项目周会, Weekly review], ["今天 14:00", "Today 14:00"]]
    - [[牙科复诊, Dentist], ["周五 10:30", "Friday 10:30"]]
photos:
  package: com.example.photos
  label: [相册, Photos]
  icon: photo
  colour: "#d6499b"
  rows:
    - [[最近项目, Recent], [128 张, 128 photos]]
    - [[截屏, Screenshots], [16 张, 16 photos]]
music:
  package: com.example.music
  label: [音乐, Music]
  icon: music_note
  colour: "#9546d8"
  rows:
    - [[晨间轻音乐, Morning calm], [24 首, 24 songs]]
    - [[跑步节拍, Running beats], [31 首, 31 songs]]
files:
  package: com.example.files
  label: [文件, Files]
  icon: folder
  colour: "#3d7be0"
  rows:
    - [[下载, Downloads], [1.2 GB, 1.2 GB]]
    - [[文档, Documents], [340 MB, 340 MB]]
maps:
  package: com.example.maps
  label: [地图, Maps]
  icon: place
  colour: "#34a853"
  rows:
    - [[中央公园, Central Park], [1.4 公里, 1.4 km]]
    - [[火车站, Railway station], [5.8 公里, 5.8 km]]
fitness:
  package: com.example.fitness
  label: [运动, Fitness]
  icon: directions_run
  colour: "#ef6c00"
  rows:
    - [[今日步数, Steps today], ["6,204", "6,204"]]
    - [[距离, Distance], [4.3 公里, 4.3 km]]
books:
  package: com.example.books
  label: [阅读, Books]
  icon: menu_book
  colour: "#8d6e63"
  rows:
    - [[西游记, Journey to the West], [已读 42%, 42% read]]
    - [[海底两万里, Twenty Thousand Leagues], [已读 8%, 8% read]]
recorder:
  package: com.example.recorder
  label: [录音机, Recorder]
  icon: mic
  colour: "#c62828"
  rows:
    - [[录音 001, Recording 001], ["02:14", "02:14"]]
compass:
  package: com.example.compass
  label: [指南针, Compass]
  icon: explore
  colour: "#00838f"
  rows:
    - [[方向, Heading], [东北 42°, NE 42°]]
