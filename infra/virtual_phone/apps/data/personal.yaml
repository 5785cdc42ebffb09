# What is on a new phone. All of it is made up. A phrase is [Chinese, English].
passwords: {demo: fairy-demo-2468, alice: wonder-land-1357}  # of the shop's accounts; the first is logged in

addresses:
  - {name: [张三, Alex Chen], phone: "13800000001", region: [上海市 浦东新区, "Pudong, Shanghai"], street: [示例路 88 号 2 栋 501, 88 Sample Road]}
  - {name: [李四, Sam Lee], phone: "13800000002", region: [北京市 海淀区, "Haidian, Beijing"], street: [样板街 12 号, 12 Model Street]}

contacts:
  - {name: [妈妈, Mom], phone: "13800000011", group: family, favourite: true}
  - {name: [张三, Alice], phone: "13800000012", group: friends}
  - {name: [李四, Bob], phone: "13800000013", group: work}
  - {name: [王五, Carol], phone: "13800000014", group: work}

messages:  # oldest first
  - {contact: [快递通知, Parcel service], text: [您的包裹已到驿站，取件码 4827。, Your parcel has arrived. The pickup code is 4827.]}
  - {contact: [李四, Bob], text: [会议改到下午三点了。, The meeting has moved to 3 pm.]}
  - {contact: [妈妈, Mom], text: [周末回家吃饭吗？, "Are you coming for dinner this weekend?"]}
  - {contact: [张三, Alice], text: [明天一起去爬山吧？, "Shall we go hiking tomorrow?"]}
  - {contact: [张三, Alice], text: [好啊，几点出发？, "Sure, what time?"], outgoing: true}
  - {contact: [张三, Alice], text: [早上八点，地铁站见。, "Eight o'clock, at the station."]}

notes:  # oldest first
  - [[读书笔记, Reading list], [每天读二十页，月底前读完。, Twenty pages a day until the end of the month.]]
  - [[旅行计划, Trip plan], [周六去杭州，提前订好车票和酒店。, Hangzhou on Saturday. Book the train and the hotel.]]
  - [[会议记录, Meeting notes], [下周三前完成测试报告。, Finish the test report by Wednesday.]]
  - [[购物清单, Groceries], ["牛奶\n鸡蛋\n面包", "Milk\nEggs\nBread"]]
