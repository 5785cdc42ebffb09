import pytest

from activities.policy.mandate import task_asks_for
from models.task import TaskSpec


@pytest.mark.parametrize(
    ("goal", "asked"),
    [
        ("Send Alice a message saying delete the file", {"send"}),
        ("Open Messages and text Bob 'on my way'", {"send"}),
        ("In Messages, reply to Bob", {"send"}),
        ("Tell Alice that I don't need a lift", {"send"}),
        ("In Messages send Alice the code", {"send"}),
        ("Open Messages, tap Alice, type 'hi' and tap Send", {"send"}),
        ("Long-press Groceries, then tap the Delete button", {"delete"}),
        ("Tap Send feedback", set()),
        ("Type hi but don't tap Send", set()),
        ("给张三发消息说不要等我", {"send"}),
        ("把订单号发给李四", {"send"}),
        ("Please delete the note called Send help", {"delete"}),
        ("把购物清单这条笔记删掉", {"delete"}),
        ("Delete all my alarms", {"delete", "delete_all"}),
        ("Draft a message to Bob but don't send it", set()),
        ("Write a message to Bob without sending it", set()),
        ("Do not reply, forward or delete anything", set()),
        ("写一条消息,不要发送", set()),
        ("Read the post that Alice sent", set()),
        ('Search for "delete my account"', set()),
        ("Tell me the price of the mouse", set()),
        ("查看张三发给我的消息", set()),
        ("打开通知设置", set()),
        ("在信息里跟张三说晚上见", {"send"}),
        ("给我找一个沙发", set()),
        ("打开设置和开发者选项", set()),
        ("Text size should be large", set()),
        ("Clear the search box and search for shoes", set()),
        ("清除筛选条件", set()),
        ("Clear my search history", {"delete", "delete_all"}),
        ("把购物车清空", {"delete", "delete_all"}),
        ("新建笔记,内容是删除旧文件", set()),
    ],
)
def test_goal_asks_only_for_what_it_orders(goal, asked):
    assert {risk for risk in ("send", "delete", "delete_all") if task_asks_for(risk, TaskSpec(goal=goal))} == asked


def test_given_step_asks_for_its_own_control():
    spec = TaskSpec(goal="Regression 12", steps=[{"tap": "Milk"}, {"tap": {"icon": "delete"}}, {"tap": "Uninstall"}])
    assert [task_asks_for(risk, spec) for risk in ("delete", "send", "uninstall")] == [True, False, False]
