import json

import pytest
from typer.testing import CliRunner

from api.cli.explain import app


@pytest.fixture(autouse=True)
def no_model(tmp_path, monkeypatch):
    monkeypatch.setenv("FAIRY_HOME", str(tmp_path))


def explain(*arguments):
    return json.loads(CliRunner().invoke(app, [*arguments, "--json"]).stdout)


def test_reading_has_the_app_the_subgoal_and_no_copy_of_the_goal():
    said = explain("关闭潮汐的深色模式", "--app", "潮汐")
    assert (said["understood"], said["reading"]["apps"]) == (True, ["潮汐"])
    assert said["reading"]["subgoals"] == [{"kind": "turn", "term": "深色模式", "app": "潮汐", "on": False}]
    assert "关闭" not in json.dumps(said["reading"]["subgoals"] + [said["reading"]["mandate"]], ensure_ascii=False)


def test_goal_that_is_not_understood_names_the_words():
    said = explain("Open the Clock app and set an alarm for 6:00 AM.")
    assert said == {"understood": False, "reading": None, "unread": "set an alarm for 6:00 AM"}
