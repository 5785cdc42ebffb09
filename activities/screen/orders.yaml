# How shops lay out an order. The syntax of a phrase is in docs/profiles.md.

# The words before the sum to pay.
total:
  - (grand|order|estimated|your|final|bag|cart|basket|payment|) total (amount|price|cost|due|payable|payment|to pay|charge|) (today|now|)
  - (grand|order|) total (general|geral|général|incl|including|inc|with|after) ...
  - (order|) total 0 (item|items)
  - (amount|balance|payment) (due|payable|to pay|to be paid) (today|now|)
  - (payment|order|payable|net) amount
  - (summary|to pay|you pay|you will pay|youll pay|due today|due now|payable|amount)
  - (gesamt|gesamtbetrag|gesamtsumme|summe|totale|totaal|importe total|total a pagar|total à payer)
  - (共0件|共0件商品|已选0件|共计0件|)(合计|总计|共计|总额|总价|总金额|合計)(金额|应付|支付|)(含运费|含税|)
  - ...(实付|应付|需付|还需支付|需要支付|需支付|待支付|实际支付|应支付)(款|金额|总额|合计|)
  - ...(已优惠|已减|共减|含运费|件)...合计
  - (订单|支付|付款|交易|转账|充值|提现)(金额|总额|总价|总计)

# The sum to pay only where the page gives no other.
subtotal: [(item|items|order|) (subtotal|sub total), (商品|货品)(金额|总价|总额|合计)]

# Buttons that carry the sum, or stand beside it.
paying:
  - (slide to|swipe to|confirm and|agree and|) pay ...
  - (place|submit|confirm|complete) (your|my|the|) (order|purchase|payment|booking) ...
  - (buy|order|book|subscribe) (now|) (for|)
  - (checkout|check out)
  - ...(立即|确认|确定|去|极速|免密|微信|支付宝)(支付|付款)
  - (支付|付款|下单|提交订单|生成订单|确认下单|立即下单)

# The words before a sum that is taken off, or is no longer asked.
saving:
  - ...(save|saved|saving|savings|discount|was|off)
  - ...(优惠|已减|共减|立减|已省|节省|原价|抵扣|含运费|含税)

# Rows of the bill that are no item.
charges:
  - (item|items|merchandise|order|cart|) (subtotal|sub total) ...
  - (item|items) (total|)
  - (total|) (before|after) ...
  - (total|you|) (save|saved|savings) ...
  - (standard|express|free|estimated|flat rate|) (shipping|delivery|postage) (and handling|and packing|fee|fees|cost|charge|charges|method|option|options|)
  - ...(fee|fees|tax|taxes|vat|gst|discount|discounts|coupon|coupons|voucher|promo code|promotion|promotions|duties)
  - (estimated tax|tax|vat|discount|coupon|promo|import charges|gift card balance) ...
  - (add a|courier|driver|dasher|) tip
  - (payment|pay with|paying with|balance|wallet) (method|methods|)
  - ...(运费|邮费|配送费|包装费|打包费|服务费|税费|手续费|运费险|小计|优惠券|优惠|折扣|立减|满减|抵扣|礼品卡|余额)...
  - (商品|货品)(金额|总价|总额|合计|总计)...
  - (红包|积分|京豆|淘金币|配送|发票|开具发票|支付方式|付款方式|订单备注|买家留言|备注|快递)...

# Headings and links that are neither an item nor part of an address.
furniture:
  - (order|your|review|review your) (summary|details|order|items|cart|bag)
  - (items|products|product|name|price|qty|quantity|change|edit|remove|default|in stock|checkout|note|add a note)
  - (sold by|ships from|free returns) ...
  - (商品|商品信息|商品清单|订单信息|订单详情|价格明细|购买数量|数量|单价|修改|编辑|更换|默认|自营|包邮|确认订单)
  - ...(无理由|假一赔|退货宝|价保|旗舰店|专营店|专卖店)...

address_heading:
  - (shipping|delivery|) (address|details|information)
  - (ship|ships|shipping|deliver|delivering|send) to
  - (收货|收件|配送|送货|寄送)(地址|信息|人)
  - (送至|配送至|寄送至)

address:
  - ...0...(street|st|road|rd|avenue|ave|lane|ln|boulevard|blvd|terrace|parkway|pkwy|highway|hwy|apt|apartment|suite)...
  - 0...(drive|dr|way|court|ct|place|square|close)
  - ...(street|road|avenue|straße|strasse) 0...
  - (ship|shipping|deliver|delivering) to ...
  - ...(省|自治区)...(市|州|区|县)...
  - ...市...(区|县|镇|街道|路)...
  - ...(路|街|道|巷|弄|村)0号...
  - ...(区|县|镇)...(路|街|大道|小区|大厦|花园|公寓)...
  - ...0(号楼|栋|幢|单元|室)...

# Headings over goods that are not in the order.
suggestions:
  - ((you may|you might|customers) also ...|recommended (for you|)|frequently bought together|people also ...)
  - (猜你喜欢|为你推荐|顺手买...|顺手带...|超值换购|超值加购|你可能还喜欢)

# Lines that change by themselves.
timing:
  - ...(remaining|time left|expires|expire|ends in|reserved for|order within|arrives|arriving|estimated delivery)...
  - ...(0|min|mins|minutes|s|seconds) left...
  - ...(within|in) 0 (s|sec|secs|seconds|min|mins|minutes|)
  - ...(剩余|倒计时|还剩|仅剩|后结束|后失效|后过期|后取消|后关闭|内支付|内完成|内付款|内下单|送达)...

# Money under another name.
coins:
  - ...0 (coin|coins|credit|credits|tokens|gems|diamonds|gold|crystals|robux|v bucks)...
  - ...0(个|)(鱼翅|点券|钻|积分|水晶|元宝|电池|コイン|코인)...
  - ...0(个|)(起点|抖|书|快|金|喜|阅|硬|q|b|c|京|微信|)(币|豆)...

# What a sum would be paid from, besides a card's number.
sources:
  - (from|using|pay from|paying with|pay with) ...(account|balance|wallet|checking|savings|card)...
  - (personal|current|checking) account
  - ...you have 0 (coins|credits|tokens|gems)...
  - (your|) (coin|) balance 0 (coins|credits|tokens|gems|points)
  - ((付款|支付|扣款|还款)(方式|账户)|(账户|)余额(0...|支付|)|零钱)

# A sum that comes again and again.
renewals:
  - ...$0 (per|a|an|each|every|billed|) (user|seat|) (per|) (0|) (day|week|wk|month|months|mo|quarter|year|yr|annually|monthly|yearly|weekly)...
  - ...$0 (pro|par|al|por|) (monat|jahr|mois|an|mes|mês|año|ano|mese|anno|bulan|tahun|мес|год|월|년)...
  - ...($0(每|)(周|月|季|年)|(每月|每年|月額|年額)$0|连续包(周|月|季|年)|自动续(费|订|期))...
