import pytest

from infra.appium.request import DEFAULTS, session_request
from models.errors import InputError

WANTED = DEFAULTS | {"appium:platformVersion": "14", "cloud:options": {"accessKey": "k3y-k3y"}}


@pytest.mark.parametrize(
    "saved",
    [
        '{\n\t"platformName": "Android", "appium:platformVersion": "14", "cloud:options": {"accessKey": "k3y-k3y"}}',
        "platformVersion: 14\ncloud:options:\n  accessKey: k3y-k3y\napp: null",
        "\ufeffdesiredCapabilities: {platformVersion: '14', 'cloud:options': {accessKey: k3y-k3y}}",
        "{'appium:options': {platformVersion: 14}, 'cloud:options': {accessKey: k3y-k3y}}",
        "capabilities: {alwaysMatch: {platformVersion: 14}, firstMatch: [{'cloud:options': {accessKey: k3y-k3y}}]}",
    ],
)
def test_capabilities_are_read_as_people_save_them(configure, saved):
    body = session_request(configure(capabilities=saved)).body({})
    assert body == {"capabilities": {"alwaysMatch": WANTED, "firstMatch": [{}]}}


def test_no_name_is_in_both_halves_of_a_request(configure):
    saved = {"firstMatch": [{"udid": "A", "noReset": False}, {"udid": "B"}]}
    sent = session_request(configure(capabilities=saved)).body({})["capabilities"]
    assert sent["firstMatch"] == [
        {"appium:udid": "A", "appium:noReset": False},
        {"appium:udid": "B", "appium:noReset": True},
    ]
    assert "appium:noReset" not in sent["alwaysMatch"]


def test_an_app_keeps_its_data_unless_the_capabilities_say_otherwise(configure):
    resets = [session_request(configure(capabilities=c)).choices[0] for c in ({}, {"fullReset": True})]
    assert [choice["appium:noReset"] for choice in resets] == [True, False]


def test_a_worker_for_one_serial_asks_for_that_phone(configure):
    assert session_request(configure(), "R58M").choices[0]["appium:udid"] == "R58M"
    with pytest.raises(InputError, match="another phone than R58M"):
        session_request(configure(capabilities={"udid": "other"}), "R58M")


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        ('key: "s3cret\nudid: [', "not JSON or YAML.*line 2"),
        ("- s3cret", "not a table"),
        ("", "not a table"),
        ("firstMatch: s3cret", "not a table"),
        ("platformName: iOS", "another platform"),
        ("browserName: Chrome", "web session"),
    ],
)
def test_a_bad_file_is_named_and_not_quoted(configure, saved, cause):
    with pytest.raises(InputError, match=cause) as raised:
        session_request(configure(capabilities=saved))
    assert "s3cret" not in str(raised.value)


@pytest.mark.parametrize(
    "url", ["", "me:s3cret@grid:4723", "ftp://me:s3cret@grid", "http://me:s3cret/x@grid", "http://me:1?s3cret@grid"]
)
def test_a_bad_url_is_not_quoted(configure, url):
    with pytest.raises(InputError, match="Appium URL cannot be read") as raised:
        session_request(configure(url))
    assert "s3cret" not in str(raised.value)
