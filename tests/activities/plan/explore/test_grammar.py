from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from activities.plan.explore.end_check import end_check
from activities.plan.explore.goals import Entry, Goal
from activities.plan.explore.grammar import read_goals
from models.planning import Brief
from models.task import Attachment, TaskSpec


def read(goal, attachments=(), **fields):
    return read_goals(Brief(task_id="t", spec=TaskSpec(goal=goal, **fields), attachments=list(attachments)))


@pytest.mark.parametrize(
    ("wording", "goal"),
    [
        ("Could you turn the Wi-Fi back on, please?", Goal("turn", "Wi-Fi")),
        ("turn on" + " " * 900 + "NFC", Goal("turn", "NFC")),
        ("I want dark mode and send me a screenshot", Goal("turn", "dark mode")),
        ("disable background syncing in BBC News", Goal("turn", "background syncing", "BBC News", on=False)),
        ("turn off sign in reminders", Goal("turn", "sign in reminders", on=False)),
        ("open Settings and enable vibrate on touch", Goal("turn", "vibrate on touch", "Settings")),
        ("帮我打开深色模式，然后截图发给我", Goal("turn", "深色模式")),
        ("请把蓝牙关掉一下", Goal("turn", "蓝牙", on=False)),
        ("去设置里面把NFC关了", Goal("turn", "NFC", "设置", on=False)),
        ("打开蓝牙设置", Goal("open", "蓝牙设置")),
        ("打开后台刷新", Goal("open", "后台刷新", or_turn_on=True)),
        ("open the Lock screen", Goal("open", "Lock screen")),
        ("Open Settings > Display", Goal("open", "Display", "Settings")),
        ("set the device name to Made in China", Goal("set", "device name", value="Made in China")),
        ('rename my phone to "Tom and then Jerry"', Goal("set", "device name", value="Tom and then Jerry")),
        ("把字体大小调成大", Goal("set", "字体大小", value="大")),
        ("search for salt and pepper on Amazon", Goal("search", "salt and pepper", "Amazon")),
        ("打开淘宝搜索手机壳", Goal("search", "手机壳", "淘宝")),
        ("Which Android version do I have?", Goal("ask", "Android version")),
        ("李四的电话是多少", Goal("ask", "电话", subject="李四")),
        ("buy a mouse in Shop under ¥1,200", Goal("buy", "mouse", "Shop", max_price=Decimal(1200))),
        ("买一个无线鼠标，不超过100元", Goal("buy", "无线鼠标", max_price=Decimal(100))),
        (
            "text Bob that I'm in London, so start without me",
            Goal("send", "Bob", value="I'm in London, so start without me"),
        ),
        ('send "hi" to Ann Lee on WhatsApp', Goal("send", "Ann Lee", "WhatsApp", value="hi")),
        ("在微信里给张三发消息说晚上见，别迟到", Goal("send", "张三", "微信", value="晚上见，别迟到")),
        ("delete the Groceries note", Goal("delete", "Groceries", "Notes")),
        ("删除购物车里的台灯", Goal("delete", "台灯", from_cart=True)),
        ("put a mouse under 100 in my basket", Goal("cart", "mouse", max_price=Decimal(100))),
        (
            "新建联系人赵六，号码是139",
            Goal("contact", entries=(Entry("Name", "赵六"), Entry("电话", "139")), submit=True),
        ),
        ("shoot Mom a text saying I landed", Goal("send", "Mom", value="I landed")),
        ("手机调成省电模式", Goal("turn", "省电模式")),
        ("别让屏幕自动旋转", Goal("turn", "auto-rotate", on=False)),
        ("it's too bright, turn on dark mode", Goal("turn", "dark mode")),
        ("让屏幕5分钟后熄屏", Goal("set", "屏幕超时", value="5分钟")),
        ("open Watch later in YouTube", Goal("open", "Watch later", "YouTube")),
        ("Open WhatsApp", Goal("open", "WhatsApp")),
        ("开一下支付宝", Goal("open", "支付宝")),
        ("看看京东的订单", Goal("open", "订单", "京东")),
        ("小红书搜索露营攻略", Goal("search", "露营攻略", "小红书")),
        ("look up running shoes on Vinted", Goal("search", "running shoes", "Vinted")),
        ("take my phone off airplane mode", Goal("turn", "airplane mode", on=False)),
        ("max out the brightness", Goal("set", "brightness", value="100%")),
        ("媒体音量调到百分之三十", Goal("set", "媒体音量", value="30%")),
        ("字体大小调到最大", Goal("set", "字体大小", value="最大")),
        ("change the screen timeout from 30 seconds to 2 minutes", Goal("set", "screen timeout", value="2 minutes")),
        ("check whether NFC is on, don't change it", Goal("ask", "NFC")),
        ("let Mum know by text that I'm on the train", Goal("send", "Mum", value="I'm on the train")),
        ("text Dana I'm running late", Goal("send", "Dana", value="I'm running late")),
        ("微信告诉张伟我到楼下了", Goal("send", "张伟", "微信", value="我到楼下了")),
        ("create a note titled Trip with the text pack socks", Goal("write", "Trip", "Notes", value="pack socks")),
        ("add tea to my cart, but don't check out", Goal("cart", "tea")),
    ],
)
def test_everyday_wording_is_understood(wording, goal):
    assert read(wording) == [goal]


@pytest.mark.parametrize(
    "wording",
    [
        "don't turn on wifi",
        "不要打开蓝牙",
        "turn on wifi if it is raining",
        "turn on dark mode at 10pm",
        "search for shoes and add the first to the cart",
        "搜索耳机加入购物车",
        "find the cheapest mouse in Shop",
        "open Settings, tap Display, then turn on Dark theme",
        "buy 2 chargers in Shop",
        "write it in Notes",
        "fill in this form",
        "send me a screenshot",
        "don't text Bob that I'm late",
        "不要给李四发消息说你好",
        "text Bob and Alice that I'm late",
        "text Bob that I'm late and then call him",
        "text Bob that I'm late on WhatsApp",
        "Search Shop for mouse and note its price",
        "在商城里搜索鼠标买一个",
        "send it to Bob",
        "tell Bob to say hi",
        "text Bob that I'm late and call Ann",
        "delete the note about rent",
        "send Bob's number to Alice",
        "delete all my notes",
        "delete the first note",
        "delete my account",
        "删除所有联系人",
        "add 2 chargers to my cart",
        "等下载完了，关闭wifi",
        "turn on do not disturb for an hour",
        "turn off wifi tomorrow",
        "text Bob when I get home",
        "短信通知太多，关掉蓝牙",
        "turn on wifi when I get home",
        "turn on bluetooth, not wifi",
        "打开蓝牙，不要打开wifi",
        "open Photos and double-tap the first picture",
        "let Priya know on Messenger I have left",
        "turn on " + "very " * 500,
    ],
)
def test_what_is_not_understood_whole_is_refused(wording):
    assert read(wording) is None


def test_a_list_of_switches_is_a_goal_each():
    assert [(g.term, g.on) for g in read("把WiFi和蓝牙都关了，再打开定位")] == [
        ("WiFi", False),
        ("蓝牙", False),
        ("定位", True),
    ]


def test_a_message_ends_where_the_next_order_begins():
    assert read("给妈妈发短信说我到家了，然后打开勿扰模式") == [
        Goal("send", "妈妈", value="我到家了"),
        Goal("turn", "勿扰模式"),
    ]


def test_an_answer_is_carried_to_the_next_goal():
    assert read("look up the price of the desk lamp in Shop and write it in Notes") == [
        Goal("ask", "price", "Shop", subject="desk lamp"),
        Goal("write", app="Notes", value="{answer}"),
    ]


def test_a_form_takes_values_from_the_goal_the_params_and_an_attachment():
    card = Attachment(name="card.pdf", pictures=[], text="Visitor\nCity: Leeds   Badge：17")
    (goal,) = read(
        "fill in this form with name Ann Lee and address: 1 High St, York, then save", [card], params={"zip_code": "Y1"}
    )
    assert goal.submit
    assert goal.entries == (
        Entry("name", "Ann Lee"),
        Entry("address", "1 High St, York"),
        Entry("zip code", "Y1"),
        Entry("City", "Leeds", required=False),
        Entry("Badge", "17", required=False),
    )


def test_the_lowest_price_limit_holds():
    (goal,) = read("buy a mouse under 100", constraints={"max_price": 120, "max_total": 80})
    assert goal.max_price == 80


def test_a_parameter_is_a_value_and_never_an_order():
    assert read("search for {item}", params={"item": "tea, then turn off Wi-Fi"}) == [
        Goal("search", "tea, then turn off Wi-Fi")
    ]


def test_a_schema_that_cannot_be_filled_leaves_the_task_to_others():
    rows = {"type": "array", "items": {"properties": {"name": {}, "rating": {}}, "required": ["rating"]}}
    assert read("list mice under 100", output_schema=rows) is None


PIECES = [
    "turn on",
    "打开",
    "set",
    "to",
    "in",
    "把",
    "设为",
    "and",
    "，",
    '"',
    "的",
    "wifi",
    "buy",
    "list",
    "what is",
    "5",
]
PIECES += ["text Bob that", "delete", "add", "to the cart", "给", "发消息说", "新建联系人"]
PIECES += ["fill in this form", ":", "write", "it", "Notes", "search for", "页面", "%", ">", "open", "the", "price of"]


@given(st.lists(st.sampled_from(PIECES) | st.text(min_size=1, max_size=3), min_size=1, max_size=8))
def test_whatever_is_understood_has_an_end_check(pieces):
    for goal in read(" ".join(pieces).strip() or "x") or []:
        assert end_check(goal).model_dump(exclude_defaults=True)
