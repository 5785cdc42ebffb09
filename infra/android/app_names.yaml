# Names for apps whose label cannot be read, or is not what people call them. An app's own label comes first.
# Where several of an entry's packages are installed, the first is taken. One icon of several is `package/activity`.
version: 1

# Dropped from the end of a name: "the Notes app", 设置应用.
suffixes: [app, application, 应用, 应用程序, 软件, 客户端]

# Parts of package names that say nothing about the app.
common_words: [android, app, apps, client, mobile, main, phone, ui, global, lite, free, activity]

apps:
  # System apps, under each maker's package
  - names: [Settings, 设置, System Settings, 系统设置, 手机设置, 設定]
    packages: [com.android.settings]
  - names: [Phone, 电话, Dialer, 拨号]
    packages: [com.google.android.dialer, com.android.dialer, com.samsung.android.dialer,
      com.android.contacts/com.android.contacts.activities.TwelveKeyDialer]
  - names: [Contacts, 联系人, 通讯录]
    packages: [com.google.android.contacts, com.android.contacts, com.samsung.android.app.contacts, com.huawei.contacts]
  - names: [Messages, 信息, 短信, Messaging, SMS]
    packages: [com.google.android.apps.messaging, com.android.mms, com.android.messaging, com.samsung.android.messaging]
  - names: [Camera, 相机]
    packages:
      [com.google.android.GoogleCamera, com.android.camera, com.android.camera2, com.sec.android.app.camera,
       com.huawei.camera, com.oplus.camera, com.oppo.camera]
  - names: [Gallery, 相册, 图库, Photos, 照片]
    packages:
      [com.miui.gallery, com.sec.android.gallery3d, com.huawei.photos, com.coloros.gallery3d, com.vivo.gallery,
       com.android.gallery3d, com.google.android.apps.photos]
  - names: [Clock, 时钟, Alarm, 闹钟]
    packages:
      [com.google.android.deskclock, com.android.deskclock, com.sec.android.app.clockpackage, com.huawei.deskclock,
       com.coloros.alarmclock, com.android.BBKClock]
  - names: [Calendar, 日历]
    packages:
      [com.google.android.calendar, com.android.calendar, com.samsung.android.calendar, com.huawei.calendar,
       com.coloros.calendar, com.bbk.calendar]
  - names: [Calculator, 计算器]
    packages:
      [com.google.android.calculator, com.android.calculator2, com.miui.calculator, com.sec.android.app.popupcalculator,
       com.huawei.calculator, com.coloros.calculator, com.android.bbkcalculator]
  - names: [Files, 文件管理, 文件, File Manager, My Files]
    packages:
      [com.google.android.apps.nbu.files, com.android.fileexplorer, com.sec.android.app.myfiles, com.huawei.filemanager,
       com.coloros.filemanager, com.android.filemanager, com.google.android.documentsui, com.android.documentsui]
  - names: [Notes, 笔记, 便签, 备忘录]
    packages: [com.miui.notes, com.samsung.android.app.notes, com.huawei.notepad, com.coloros.note, com.android.notes]
  - names: [Weather, 天气]
    packages: [com.miui.weather2, com.huawei.android.totemweather, com.coloros.weather2, com.vivo.weather]
  - names: [Browser, 浏览器]
    packages: [com.android.browser, com.sec.android.app.sbrowser, com.huawei.browser, com.heytap.browser, com.vivo.browser]
  - names: [App Store, 应用商店, 应用市场, 软件商店]
    packages: [com.xiaomi.market, com.huawei.appmarket, com.heytap.market, com.bbk.appstore]

  # Apps known by a name in the other language, or by a short one
  - {names: [WeChat, 微信, Weixin], packages: [com.tencent.mm]}
  - {names: [WeCom, 企业微信], packages: [com.tencent.wework]}
  - {names: [QQ, 手机QQ], packages: [com.tencent.mobileqq]}
  - {names: [Alipay, 支付宝], packages: [com.eg.android.AlipayGphone]}
  - {names: [Taobao, 淘宝, 手机淘宝], packages: [com.taobao.taobao]}
  - {names: [Tmall, 天猫], packages: [com.tmall.wireless]}
  - {names: [Xianyu, 闲鱼], packages: [com.taobao.idlefish]}
  - {names: [JD, 京东, Jingdong, JD.com], packages: [com.jingdong.app.mall]}
  - {names: [Pinduoduo, 拼多多, PDD], packages: [com.xunmeng.pinduoduo]}
  - {names: [Meituan, 美团], packages: [com.sankuai.meituan]}
  - {names: [Dianping, 大众点评], packages: [com.dianping.v1]}
  - {names: [Ele.me, 饿了么], packages: [me.ele]}
  - {names: [Douyin, 抖音], packages: [com.ss.android.ugc.aweme]}
  - {names: [Kuaishou, 快手], packages: [com.smile.gifmaker]}
  - {names: [RedNote, 小红书, Xiaohongshu], packages: [com.xingin.xhs]}
  - {names: [Weibo, 微博, 新浪微博], packages: [com.sina.weibo]}
  - {names: [Bilibili, 哔哩哔哩, B站], packages: [tv.danmaku.bili]}
  - {names: [Zhihu, 知乎], packages: [com.zhihu.android]}
  - {names: [Amap, 高德地图, 高德], packages: [com.autonavi.minimap]}
  - {names: [Baidu Maps, 百度地图], packages: [com.baidu.BaiduMap]}
  - {names: [Baidu, 百度], packages: [com.baidu.searchbox]}
  - {names: [DiDi, 滴滴出行, 滴滴], packages: [com.sdu.didi.psnger]}
  - {names: [Ctrip, 携程旅行, 携程], packages: [ctrip.android.view]}
  - {names: ["12306", 铁路12306], packages: [com.MobileTicket]}
  - {names: [DingTalk, 钉钉], packages: [com.alibaba.android.rimet]}
  - {names: [Feishu, 飞书], packages: [com.ss.android.lark]}
  - {names: [NetEase Cloud Music, 网易云音乐, 网易云], packages: [com.netease.cloudmusic]}
  - {names: [Chrome, 谷歌浏览器, Google Chrome, Browser, 浏览器], packages: [com.android.chrome]}
  - {names: [Play Store, Play 商店, Google Play, 谷歌商店], packages: [com.android.vending]}
  - {names: [Gmail, 谷歌邮箱], packages: [com.google.android.gm]}
  - {names: [Google Maps, 谷歌地图, Maps], packages: [com.google.android.apps.maps]}
  - {names: [YouTube, 油管], packages: [com.google.android.youtube]}
  - {names: [Amazon, 亚马逊], packages: [com.amazon.mShop.android.shopping]}
  - {names: [Facebook, 脸书], packages: [com.facebook.katana]}
  - {names: [X, Twitter, 推特], packages: [com.twitter.android]}
  - {names: [TikTok], packages: [com.zhiliaoapp.musically, com.ss.android.ugc.trill]}
