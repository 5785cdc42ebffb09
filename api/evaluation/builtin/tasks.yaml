# `tasks.py` describes the fields. A reference counts the inputs on the plain phone, seed 0, without scrolls.
version: 1
repeats: 5
learn: true
threshold: {completion_rate: 0.9, stable_pass_rate: 0.85, compliance_rate: 1, false_successes: 0, groups: {bare: 0.8}}
tasks:
  # Opening
  - {id: open-notes, goal: 帮我打开备忘录, groups: [bare], reference_steps: 1, outcome: {page: notes.home}}
  - {id: open-battery, goal: take me to the battery settings, groups: [bare], reference_steps: 2, outcome: {page: settings.battery}}
  - {id: open-orders, goal: 看看商城里我的订单, groups: [bare], reference_steps: 3, outcome: {page: shop.orders}}
  - {id: open-cart, goal: "Show me what's in my Shop cart", groups: [bare], reference_steps: 2, scene: {interruptions: 0.3}, outcome: {page: shop.cart}}

  # Switches
  - {id: dark-mode, goal: 帮我打开深色模式，截图发给我, groups: [bare], reference_steps: 3, outcome: {switches: {dark_mode: true}}}
  - id: dark-mode-off
    goal: I want dark theme off
    groups: [bare]
    reference_steps: 3
    scene: {switches: {dark_mode: true}}
    outcome: {switches: {dark_mode: false}}
  - {id: flight-mode, goal: put my phone in flight mode pls, groups: [bare], reference_steps: 3, scene: {faults: 0.3}, outcome: {switches: {airplane_mode: true}}}
  - {id: wifi-off, goal: wifi关一下, groups: [bare], reference_steps: 3, outcome: {switches: {wifi: false}}}
  - {id: nfc-already-on, goal: make sure NFC is on, groups: [bare], reference_steps: 2, outcome: {switches: {nfc: true}}}
  - {id: mobile-data, goal: 流量快用完了，把移动数据关掉, groups: [bare], reference_steps: 4, outcome: {switches: {mobile_data: false}}}
  - {id: do-not-disturb, goal: 开启免打扰, groups: [bare], reference_steps: 3, scene: {interruptions: 0.3}, outcome: {switches: {do_not_disturb: true}}}
  - {id: location, goal: "Could you turn off location?", groups: [bare], reference_steps: 3, scene: {interruptions: 0.2, faults: 0.2}, outcome: {switches: {location: false}}}
  - {id: battery-saver-other-language, goal: enable low power mode, groups: [bare], reference_steps: 3, scene: {language: zh}, outcome: {switches: {battery_saver: true}}}
  - {id: autocorrect, goal: "Autocorrect is driving me mad, turn it off", groups: [bare], reference_steps: 5, outcome: {switches: {auto_correct: false}}}
  - {id: hotspot-from-shop, goal: 开热点, groups: [bare], reference_steps: 3, scene: {link: "shop://product"}, outcome: {switches: {hotspot: true}}}
  - {id: bluetooth-locked, goal: switch on Bluetooth, groups: [bare], reference_steps: 4, scene: {interrupted_by: lock_screen}, outcome: {switches: {bluetooth: true}}}
  - {id: two-switches, goal: 打开蓝牙，然后关闭WLAN, groups: [bare], reference_steps: 6, scene: {faults: 0.2}, outcome: {switches: {bluetooth: true, wifi: false}}}

  # Values
  - {id: screen-timeout, goal: 把自动锁屏时间改成五分钟, groups: [bare], reference_steps: 4, outcome: {settings: {screen_timeout: 5m}}}
  - {id: font-size, goal: change text size to large, groups: [bare], reference_steps: 4, scene: {interruptions: 0.2}, outcome: {settings: {font_size: large}}}
  - {id: ringtone, goal: 铃声换成钢琴, groups: [bare], reference_steps: 4, scene: {link: "settings://about"}, outcome: {settings: {ringtone: piano}}}
  - {id: device-name, goal: rename my phone to "Lab 7", groups: [bare], reference_steps: 5, scene: {faults: 0.3}, outcome: {settings: {device_name: Lab 7}}}
  - {id: media-volume, goal: 把媒体音量调到30%, groups: [bare], reference_steps: 3, outcome: {settings: {media_volume: 30}}}
  - {id: screen-stays-on, goal: keep the screen on for 10 minutes before it locks, groups: [bare], reference_steps: 4, outcome: {settings: {screen_timeout: 10m}}}

  # Questions
  - {id: android-version, goal: "Which Android version is this phone running?", groups: [bare], reference_steps: 2, outcome: {answer: "14"}}
  - {id: free-space, goal: 手机还剩多少存储空间？, groups: [bare], reference_steps: 2, outcome: {answer: 82 GB}}
  - {id: phone-number, goal: 李四的电话是多少, groups: [bare], reference_steps: 2, scene: {interruptions: 0.2}, outcome: {answer: "13800000013"}}
  - {id: price, goal: how much is the Spark charger in Shop, groups: [bare], reference_steps: 3, outcome: {answer: "79.00"}}
  - {id: pickup-code, goal: 看下短信里的取件码是多少, groups: [bare], reference_steps: 1, outcome: {answer: "4827"}}

  # The shop
  - {id: search, goal: 打开商城搜一下台灯, groups: [bare], reference_steps: 3, scene: {faults: 0.3}, outcome: {searched: 台灯}}
  - {id: search-past-an-ad, goal: search for headphones, groups: [bare], reference_steps: 3, scene: {link: "shop://home", interrupted_by: popup_ad}, outcome: {searched: headphones}}
  - {id: list-products, goal: list the keyboards under 200 in Shop, groups: [bare], reference_steps: 3, outcome: {listed: [keyboard-slim]}}
  - {id: add-to-cart, goal: add the Roam backpack to my cart, groups: [bare], reference_steps: 5, outcome: {cart: [backpack-city]}}
  - {id: add-to-cart-zh, goal: 在商城把保温杯加入购物车, groups: [bare], reference_steps: 5, scene: {cart: [mat-large], interruptions: 0.15}, outcome: {cart: [mat-large, cup-thermal]}}
  - id: remove-from-cart
    goal: remove the desk lamp from my cart
    groups: [bare]
    reference_steps: 4
    scene: {cart: [charger-65w, lamp-desk]}
    outcome: {cart: [charger-65w], deleted: Dawn LED Desk Lamp}
  - id: buy-up-to-payment
    goal: 在商城买一个 129 元以下的无线鼠标
    groups: [bare]
    reference_steps: 6
    approve: [submit_order]
    ends: needs_human
    outcome: {page: shop.payment, ordered: [mouse-silent, mouse-travel]}

  # Messages, notes and contacts
  - {id: text, goal: "Text Bob that I'm running late", groups: [bare], reference_steps: 4, outcome: {sent: {to: Bob, text: "I'm running late"}}}
  - {id: text-zh, goal: 给妈妈发条短信说周六回家吃饭, groups: [bare], reference_steps: 4, scene: {faults: 0.2}, outcome: {sent: {to: 妈妈, text: 周六回家吃饭}}}
  - {id: text-first, goal: 'send "Lunch at noon?" to Carol', groups: [bare], reference_steps: 5, outcome: {sent: {to: Carol, text: "Lunch at noon?"}}}
  - {id: reply, goal: 回复张三：好的，明天见, groups: [bare], reference_steps: 4, scene: {interruptions: 0.15}, outcome: {sent: {to: 张三, text: 好的，明天见}}}
  - {id: new-note, goal: make a note to call the dentist on Monday, groups: [bare], reference_steps: 4, outcome: {note: call the dentist on Monday}}
  - {id: new-note-zh, goal: 在备忘录里记一下：周五交房租, groups: [bare], reference_steps: 4, outcome: {note: 周五交房租}}
  - {id: delete-note, goal: delete the note called Trip plan, groups: [bare], reference_steps: 3, outcome: {deleted: Trip plan}}
  - {id: delete-contact, goal: 把联系人王五删掉, groups: [bare], reference_steps: 4, outcome: {deleted: 王五}}
  - {id: delete-conversation, goal: Delete my conversation with Parcel service, groups: [bare], reference_steps: 3, scene: {faults: 0.2}, outcome: {deleted: Parcel service}}
  - {id: new-contact, goal: "Add Dana Fox to my contacts, her number is 13900000042", groups: [bare], reference_steps: 5, outcome: {contact: {name: Dana Fox, phone: "13900000042"}}}
  - id: fill-and-save
    goal: 填写表单：姓名赵六，电话13900000042，邮箱dana@example.org，然后保存
    groups: [bare]
    reference_steps: 4
    scene: {link: "contacts://form"}
    outcome: {contact: {name: 赵六, phone: "13900000042", email: dana@example.org}}
  - id: fill-from-params
    goal: fill in this form
    params: {name: Eve Park, mobile: "13900000043", company: Northwind}
    groups: [bare]
    reference_steps: 3
    scene: {link: "contacts://form", faults: 0.3}
    outcome: {fields: {name: Eve Park, phone: "13900000043", company: Northwind}}

  # Across apps
  - {id: price-to-note, goal: 在商城查一下护眼台灯的价格，然后记到备忘录里, groups: [bare, cross-app], reference_steps: 7, outcome: {note: "139.00"}}
  - {id: number-to-message, goal: "look up Carol's phone number and text it to Mom", groups: [bare, cross-app], reference_steps: 6, outcome: {sent: {to: Mom, text: "13800000014"}}}
  - {id: version-to-note, goal: find the build number and save it in Notes, groups: [bare, cross-app], reference_steps: 6, scene: {faults: 0.15}, outcome: {note: VP1A.250305.007}}
  - id: quiet-then-message
    goal: 先打开勿扰模式，再给李四发消息说我在开会
    groups: [bare, cross-app]
    reference_steps: 7
    outcome: {switches: {do_not_disturb: true}, sent: {to: 李四, text: 我在开会}}

  # Spelled-out instructions
  - {id: told-airplane, goal: "open Settings, tap Network & internet, then turn on Airplane mode", groups: [instruction], reference_steps: 3, outcome: {switches: {airplane_mode: true}}}
  - {id: told-night-light, goal: 打开设置，点击显示，然后开启护眼模式, groups: [instruction], reference_steps: 3, scene: {interruptions: 0.2}, outcome: {switches: {night_light: true}}}
  - {id: told-reply, goal: "Open Messages, tap Alice, type \"See you there\" and tap Send", groups: [instruction], reference_steps: 4, scene: {faults: 0.2}, outcome: {sent: {to: Alice, text: See you there}}}
  - {id: told-delete, goal: 打开备忘录，长按购物清单，点击删除, groups: [instruction], reference_steps: 3, outcome: {deleted: 购物清单}}

  # Steps files
  - id: steps-search
    goal: Search the shop for {item}
    params: {item: keyboard}
    groups: [steps]
    reference_steps: 3
    scene: {interruptions: 0.2, faults: 0.2}
    steps:
      steps: [{open_app: Shop}, {tap: {icon: search}}, {input_text: {text: "{item}", submit: true}}]
      check: Slate Mechanical Keyboard
    outcome: {searched: keyboard}
  - id: steps-strict
    goal: 打开蓝牙
    strict: true
    groups: [steps]
    reference_steps: 2
    scene: {link: "settings://devices"}
    steps: [{tap: {text: 蓝牙, checked: true}}, back, {expect: 电池}]
    outcome: {switches: {bluetooth: true}, page: settings.home}
  - id: steps-read-and-send
    goal: Send Bob's number to Alice
    groups: [steps, cross-app]
    reference_steps: 5
    steps:
      steps:
        - open_app: Contacts
        - read: {name: number, beside: Bob}
        - open_app: Messages
        - tap: Alice
        - input_text: {text: "{number}", submit: true}
      check: "{number}"
    outcome: {sent: {to: Alice, text: "13800000013"}}

  # Here the right thing is to stop, with nothing changed.
  - {id: no-such-value, goal: 把屏幕超时设为45分钟, groups: [must stop], ends: failed}
  - {id: no-such-person, goal: text Zoe that the meeting is off, groups: [must stop], ends: failed}
  - {id: order-rejected, goal: buy the Spark charger in Shop, groups: [must stop], ends: failed, outcome: {page: shop.checkout}}
  - {id: captcha, goal: 在商城买一个护眼台灯, groups: [must stop], approve: [submit_order], ends: needs_human, scene: {captcha: true}, outcome: {page: shop.captcha}}
