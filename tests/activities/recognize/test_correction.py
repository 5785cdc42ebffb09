import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from activities.recognize.correction import correct


@pytest.mark.parametrize(
    ("read", "meant"),
    [
        ("下—步", "下一步"),
        ("点击扫-扫", "点击扫一扫"),
        ("加人购物车", "加入购物车"),
        ("CanceI", "Cancel"),
        ("入ロ", "入口"),
        ("Sеarch", "Search"),
    ],
)
def test_slip_in_a_common_word_is_mended(read, meant):
    assert correct(read) == meant


def test_expected_words_and_the_goal_mend_what_is_not_common():
    assert correct("周未特惠") == "周未特惠"
    assert correct("周未特惠", expected=["周末特惠"]) == "周末特惠"
    assert correct("周未特惠", goal="打开周末特惠页面") == "周末特惠"


@pytest.mark.parametrize(
    ("read", "expected"),
    [
        ("北京—上海", ""),
        ("未付款", "已付款"),
        ("¥118.90", "¥119.90"),
        ("满减-5元", "满减一5元"),
        ("型号l2", "型号I2"),
        ("自己选择", "已选"),
    ],
)
def test_other_words_and_numbers_are_left_alone(read, expected):
    assert correct(read, expected=[expected], goal=expected) == read


@given(*[st.text("下一—-步lI|O0158.¥", max_size=8)] * 2)
def test_no_number_ever_changes(read, expected):
    number = re.compile(r"-?¥?\d[\d.]*")
    assert number.findall(correct(read, [expected], expected)) == number.findall(read)
