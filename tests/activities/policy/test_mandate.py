from decimal import Decimal

import pytest

from activities.policy.goal import read_mandate
from models.actions import InputText, LongPress, Tap, Target
from models.task import TaskSpec
from tests.activities.policy.cases import CHECKOUT, decision, outcome

SEND = Tap(target=Target(icon="send"))
CART = "<back>|Cart|\nDawn Desk Lamp\n$20.00|[Remove]\nWireless Mouse\n$9.00|[Remove]\nTea Cup\n$4.00|[Remove]\n---\n"
NOTES = "Notes\n[Trip plan]\n[Groceries]\n[Ideas]\n"


def chat(title, draft):
    return f"<back>|{title}|\nBob says hello\n---\n{{{draft}}}|<emoji>|<send>"


@pytest.mark.parametrize(
    ("goal", "asked"),
    [
        ("Send hi to Bob", [("send", "Bob", "hi")]),
        ("Send Alice a message saying delete the file", [("send", "Alice", "delete the file")]),
        ("Open Messages and text Bob 'on my way'", [("send", "Bob", "on my way")]),
        ("In Messages, reply to Bob", [("send", "Bob", "")]),
        ("Tell Alice that I don't need a lift", [("send", "Alice", "I don't need a lift")]),
        ("Tell Bob to say hi to Ann", [("send", "Bob", "")]),
        ("In Messages send Alice the code", [("send", "Alice", "")]),
        ("look up Carol's number and text it to Mom", [("send", "Mom", "")]),
        ("给张三发消息说不要等我", [("send", "张三", "不要等我")]),
        ("把订单号发给李四", [("send", "李四", "")]),
        ("在信息里跟张三说晚上见", [("send", "张三", "晚上见")]),
        ("Please delete the note called Send help", [("delete", "Send help", "")]),
        ("remove the desk lamp from my cart", [("delete", "desk lamp", "")]),
        ("把购物清单这条笔记删掉", [("delete", "购物清单", "")]),
        ("Unfollow Jane Doe on X", [("follow", "Jane Doe", "")]),
        ("给妈妈打电话", [("call", "妈妈", "")]),
        ("Send $50 to Alice", []),
        ("Type hi but don't tap Send", []),
        ("Draft a message to Bob but don't send it", []),
        ("Write a message to Bob without sending it", []),
        ("Do not reply, forward or delete anything", []),
        ("写一条消息,不要发送", []),
        ("Read the post that Alice sent", []),
        ('Search for "delete my account"', []),
        ("Tell me the price of the mouse", []),
        ("查看张三发给我的消息", []),
        ("打开通知设置", []),
        ("给我找一个沙发", []),
        ("打开设置和开发者选项", []),
        ("Text size should be large", []),
        ("Clear the search box and search for shoes", []),
        ("清除筛选条件", []),
        ("新建笔记,内容是删除旧文件", []),
    ],
)
def test_goal_asks_only_for_what_it_orders(goal, asked):
    read = read_mandate(TaskSpec(goal=goal)).commitments
    assert [(each.kind, each.object, each.text) for each in read if each.kind != "save"] == asked


@pytest.mark.parametrize(
    ("goal", "title", "draft", "expected"),
    [
        ("Send hi to Bob", "Bob", "hi", "allow"),
        ("Send hi to Bob", "Bob Smith", "hi", "allow"),
        ("Send hi to Bob", "Ann", "hi", "send"),
        ("Send hi to Bob", "Bobby", "hi", "send"),
        ("Send hi to Bob", "Bob", "you are fired", "send"),
        ("Tell Bob that Ann is late", "Ann", "Ann is late", "send"),
        ('Send "meet at 5" to Bob', "Bob", "meet at 6", "send"),
        ("告诉张三我晚点到", "张三", "我晚点到", "allow"),
        ("给张三发消息说你好", "张三丰", "你好", "send"),
        ("Reply to the last message", "Ann", "hi", "send"),
    ],
)
def test_message_goes_only_to_whom_and_as_the_task_says(goal, title, draft, expected):
    assert outcome(chat(title, draft), SEND, goal) == expected
    assert outcome(chat(title, "Message"), InputText(text=draft, submit=True), goal) == expected


def test_approval_says_whom_the_task_named():
    assert 'only with "hi" to "Bob"' in decision(chat("Ann", "hi"), SEND, "Send hi to Bob").reason


def test_only_the_named_row_may_be_deleted():
    removals = [Tap(target=Target(text="Remove", index=row)) for row in (1, 2, 3)]
    assert [outcome(CART, tap, "delete the mouse") for tap in removals] == ["delete", "allow", "delete"]


@pytest.mark.parametrize("label", ["Delete all", "Empty cart", "全部删除", "Alle löschen", "Vaciar carrito"])
def test_deleting_one_thing_does_not_cover_deleting_everything(label):
    assert outcome(f"{CART}[{label}]", label, "delete the lamp") == "delete"
    assert outcome(f"{CART}[{label}]", label, "Empty my cart") == "allow"


@pytest.mark.parametrize(("pressed", "expected"), [("Trip plan", "allow"), ("Groceries", "delete")])
def test_menu_and_confirmation_are_about_the_row_that_was_pressed(pressed, expected):
    goal, chosen = "Delete the note called Trip plan", decision(NOTES, LongPress(target=pressed)).subject
    in_menu = decision(f"{NOTES}===\n[Pin]\n[Delete]", "Delete", goal, chosen=chosen)
    question = f"{NOTES}===\nDelete this note?\n[Cancel]|[OK]"
    assert (in_menu.approval_type if in_menu.verdict == "ask" else "allow") == expected
    assert outcome(question, "OK", goal, chosen=in_menu.subject) == expected
    assert outcome(question, "OK", goal) == "delete"


@pytest.mark.parametrize(
    ("label", "kind", "goal"),
    [
        ("Log out", "log_out", "Log out of the app"),
        ("Follow", "follow", "Follow Jane Doe"),
        ("Block", "block", "拉黑 Jane Doe"),
        ("Call", "call", "Call Jane"),
        ("Save", "save", "Change her nickname to JD"),
    ],
)
def test_other_commitments_go_on_only_where_the_task_asks(label, kind, goal):
    page = f"<back>|Jane Doe|\nPhotographer\n---\n[{label}]"
    assert (outcome(page, label), outcome(page, label, goal)) == (kind, "allow")
    if "Jane" in goal:
        assert outcome(page.replace("Jane Doe", "Sam Lee"), label, goal) == kind


def test_given_step_covers_its_own_control_and_its_confirmation():
    steps = {"steps": [{"tap": "Milk"}, {"tap": "Delete"}, {"tap": "OK"}, {"tap": "Uninstall"}]}
    shown = [
        ("Milk\n[Delete]", "Delete", "allow"),
        ("Milk\n===\nDelete this note?\n[Cancel]|[OK]", "OK", "allow"),
        ("Milk\n[Delete all]", "Delete all", "delete"),
        ("Milk\n===\nLog out of this device?\n[Cancel]|[OK]", "OK", "log_out"),
        ("App\n[Uninstall]", "Uninstall", "uninstall"),
    ]
    assert [outcome(page, tap, "Regression 12", task=steps) for page, tap, _ in shown] == [each[2] for each in shown]


@pytest.mark.parametrize(
    ("goal", "limits"),
    [
        ("Buy a mouse under 100", {"max_price": 100}),
        ("Buy a mouse for less than $1,299.50 in Shop", {"max_price": Decimal("1299.50")}),
        ("Order dinner, and spend no more than 30 euros", {"max_total": 30}),
        ("买一个 129 元以下的鼠标", {"max_price": 129}),
        ("买两本书，总共不超过80块", {"max_total": 80}),
        ("Buy a tent under 2 kg that comes within 3 days", {}),
        ('Search for "under 100"', {}),
    ],
)
def test_goal_may_set_a_limit(goal, limits):
    assert read_mandate(TaskSpec(goal=goal)).limits.model_dump(exclude_none=True) == limits


def test_limit_in_the_goal_binds_as_a_constraint_does():
    goals = ["Buy a mouse under 80", "Buy a mouse, under $90 in total", "Buy a mouse under 100"]
    rules = ["constraint.max_price", "constraint.max_total", "submit_order.needs_approval"]
    assert [decision(CHECKOUT, "Place order", goal).rule for goal in goals] == rules
    assert decision(CHECKOUT, "Place order", goals[2], task={"constraints": {"max_price": 80}}).verdict == "refuse"
    assert outcome("Star Atlas\n[$4.99]", "$4.99", "Get an atlas under $3") == "refuse"
