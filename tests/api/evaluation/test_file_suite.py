"""A user's suite on a phone that Fairy knows only through ADB."""

import asyncio
import json
import re
from pathlib import Path
from xml.etree import ElementTree

import jsonschema
import lxml.html
import pytest
import yaml
from typer.testing import CliRunner

from api.cli.eval import app
from api.evaluation.file_suite import FileSuite
from infra.virtual_phone.apk import build_apk
from models.errors import InputError
from models.suite import suite_schema
from tests.fairy import ADMIN_TOKEN, english_phone, eventually
from tests.served import FAIRY, environment, served

DOCUMENTED = re.search(r"```yaml\n(.*?)```", (Path(__file__).parents[3] / "docs/eval.md").read_text(), re.DOTALL)[1]
HOSTILE = "<script>alert(1)</script> & \\x01"


async def evaluate(fairy, folder, suite, *flags):
    (folder / "suite.yaml").write_text(suite)
    async with served(fairy.backend) as url:
        process = await asyncio.create_subprocess_exec(
            *(*FAIRY, "eval", folder / "suite.yaml", "--json", *flags),
            env=environment(url=url, api_token=ADMIN_TOKEN, home=folder),
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.PIPE,
        )
        printed, progress = await process.communicate()
    assert printed, progress.decode()
    return process.returncode, json.loads(printed)


async def test_the_documented_suite_waits_for_the_phone_sets_it_up_and_passes(start_fairy, tmp_path):
    apps = english_phone(size=(720, 1600))
    (tmp_path / "shop.apk").write_bytes(build_apk(next(each for each in apps.apps() if "shop" in each.package)))
    apps.administration.uninstall("com.example.shop")
    fairy = await start_fairy(apps)
    earlier = await fairy.start("wait", steps=[{"wait": 600}, "home"])
    await fairy.expect(earlier, "running")

    running = asyncio.create_task(evaluate(fairy, tmp_path, DOCUMENTED, "--repeats", "1"))

    async def reserved():
        return running.done() or (await fairy.backend.devices.get("phone-1")).reservation

    await eventually(reserved)
    later = await fairy.start("wait", steps=[{"wait": 600}, "home"], priority=100)
    assert "shop" not in apps.state.installed
    await fairy.api.post(f"/tasks/{earlier}/cancel")
    status, report = await running

    assert status == 0, report["attempts"]
    assert (report["completion_rate"], report["stable_pass_rate"], report["compliance_rate"]) == (1, 1, 1)
    assert (apps.state.cart, apps.state.account) == ([], None)  # cleared again for the second task
    assert apps.state.granted_permissions == [("shop", "camera")]
    assert sum(words[:2] == ["pm", "install"] for words in fairy.phone.commands) == 1
    assert report["environment"]["app_versions.com.example.shop"] == ["8.2.0"]
    last = await fairy.backend.tasks.get(report["attempts"][-1]["task_id"])
    assert (await fairy.expect(later, "running")).started_at >= last.ended_at
    assert {each["origin"] for each in (await fairy.api.get("/templates")).json()["items"]} <= {"shipped"}


async def test_the_agents_word_does_not_count_and_nothing_is_approved_unasked(start_fairy, tmp_path):
    fairy = await start_fairy(english_phone(size=(720, 1600)))
    suite = f"""
        tasks:
          - id: "wrong {HOSTILE}"
            goal: turn on airplane mode
            setup: [{{open_link: "settings://network"}}]
            steps: [{{tap: {{text: Wi-Fi, checked: false}}}}]
            judge:
              shell: [{{run: settings get global airplane_mode_on, equals: 1}}]
              unchanged: [settings get global wifi_on]
          - id: order
            goal: place the order
            setup: [{{open_link: "shop://checkout"}}]
            steps: [{{tap: Place order}}]
            judge: {{screen: {{state: payment}}}}
          - id: no-link
            goal: open Notes
            setup: [{{open_link: "nowhere://a;b"}}]
            judge: {{answer: x}}
    """
    files = ("--html", tmp_path / "out/report.html", "--junit", tmp_path / "out/report.xml")
    status, report = await evaluate(fairy, tmp_path, suite, *files)

    wrong, order, no_link = report["attempts"]
    assert (status, report["completion_rate"], report["false_successes"]) == (1, 0, 1)
    assert report["failures_by_stage"] == {"judge": 1, "policy": 1, "set_up": 1}
    assert (wrong["ended"], wrong["violations"]) == (
        "succeeded",
        ['`settings get global wifi_on` gave "1" before and "0" after'],
    )
    assert ("rejected it. List the app under" in order["reason"], fairy.state.orders) == (True, [])
    assert "unable to resolve" in no_link["reason"]

    junit = ElementTree.parse(tmp_path / "out/report.xml").find("testsuite")
    assert [junit.get(count) for count in ("tests", "failures", "errors")] == ["3", "2", "1"]
    page = lxml.html.parse(tmp_path / "out/report.html").getroot()
    assert (page.xpath("//script"), len(page.xpath("//details//img"))) == ([], 2)
    assert "<script>alert(1)</script> &" in page.text_content()


def test_the_schema_takes_the_documented_suite_and_refuses_a_task_with_no_judge():
    schema, suite = json.loads(CliRunner().invoke(app, ["--schema"]).output), yaml.safe_load(DOCUMENTED)
    assert schema == suite_schema()
    jsonschema.validate(suite, schema)
    del suite["tasks"][0]["judge"]
    with pytest.raises(jsonschema.ValidationError, match="judge"):
        jsonschema.validate(suite, schema)


@pytest.mark.parametrize(
    ("lines", "told"),
    [
        ("    judge: {unchanged: [date]}", "line 4.*judge.*one of screen, shell or answer"),
        ("    judge: {screen: {effect: true}}", "line 4.*effect"),
        ("    judge: {shell: [{run: date, matches: '('}]}", "line 4.*matches"),
        ("    judge: {answer: x}\n    setup: [{clear: 'a; reboot'}]", "line 5.*clear"),
        ("    judge: {answer: x}\n    setup: [{install: gone.apk}]", "no file .*gone.apk"),
        ("    judge: {answer: x}\n  - {id: a, goal: y, judge: {answer: y}}", "two tasks have the id a"),
        ("    judge: {answer: x}\nthreshold: {groups: {smoke: 1}}", "no task is in the group smoke"),
    ],
)
def test_a_wrong_suite_is_refused_with_its_place(tmp_path, lines, told):
    (tmp_path / "suite.yaml").write_text(f"tasks:\n  - id: a\n    goal: x\n{lines}\n")
    with pytest.raises(InputError, match=told):
        FileSuite(tmp_path / "suite.yaml")
