import pytest

from models.policy import Policy
from models.policy_version import tightened

QA = {"package": "com.example.shop", "labels": {"rack": "qa"}}
STRICT = {
    "version": 1,
    "budgets": {"steps": 5, "seconds": 6, "model_cost": 7},
    "apps": {"allow": ["com.a"], "deny": ["com.b"]},
    "test_apps": [],
    "privacy_consent": "ask",
    "unknown_controls": "ask",
    "controls": {"send": ["launch"]},
}


def test_strict_policy_prevails_in_every_field_whichever_came_first():
    strict, lax = Policy(**STRICT), Policy(test_apps=[QA], budgets={"steps": 9999})
    assert STRICT.keys() == Policy.model_fields.keys()
    assert tightened(strict, by=lax) == tightened(lax, by=strict) == tightened(strict, by=strict) == strict


@pytest.mark.parametrize(
    ("first", "second", "both"),
    [
        (["com.*"], ["com.a", "org.b"], ["com.a"]),
        (["com.a.*", "org.b"], ["com.*"], ["com.a.*"]),
        (["com.*"], ["com.?"], ["com.?"]),
        (["com.a"], ["com.b"], []),
    ],
)
def test_only_apps_that_both_allow_stay_allowed(first, second, both):
    one, other = (Policy(apps={"allow": entries}) for entries in (first, second))
    assert tightened(one, by=other).apps.allow == tightened(other, by=one).apps.allow == both


def test_test_app_stays_only_on_phones_that_both_name():
    mine = Policy(test_apps=[QA | {"login": True}])
    narrower = Policy(test_apps=[QA | {"labels": {"rack": "qa", "floor": "2"}}])
    assert tightened(mine, by=narrower) == narrower
    assert not tightened(mine, by=Policy(test_apps=[QA | {"labels": {"rack": "live"}}])).test_apps
