"""One policy for all hosts."""

import asyncio

import pytest
from pydantic import SecretStr

from infra.backend import open_backend
from models.errors import InputError
from tests.chat_platforms.office import exits, open_office  # noqa: F401
from tests.fairy import ADMIN_TOKEN, english_phone
from tests.served import FAIRY, environment, served
from workers.policy_import import import_policy_file

NO_NOTES = "# Private.\napps: {deny: [com.example.notes]}\n"
OPEN_NOTES = {"steps": [{"open_app": "Notes"}]}


@pytest.fixture
def start_host(settings, tmp_path):
    """Start and stop a host with a home of its own, and return the policy that is then in force."""
    settings.secret_key = SecretStr("the same on every host")

    async def start(name, policy=None, profile=None):
        home = tmp_path / name
        (home / "profiles").mkdir(parents=True, exist_ok=True)
        for path, text in {"policy.yaml": policy, "profiles/own.yaml": profile}.items():
            if text:
                (home / path).write_text(text)
        async with open_backend(settings.model_copy(update={"home": home})) as backend:
            await import_policy_file(backend)
            return await backend.policies.current()

    return start


async def test_hosts_with_no_file_or_a_stale_one_keep_the_rule_and_need_no_profile(start_host, start_fairy, settings):
    diary = "{version: 1, name: diary, packages: [com.example.notes]}"
    assert (await start_host("first", "apps: {deny: [diary]}", diary)).version == 1
    assert (await start_host("bare")).version == 1
    (settings.home / "policy.yaml").write_text("test_apps: [{package: com.example.shop, labels: {rack: qa}}]")
    fairy = await start_fairy()
    task = await fairy.run("open Notes", steps=OPEN_NOTES)
    assert "app.denied" in task.failure.reason
    assert (await fairy.steps(task.id))[0].policy.policy_version == 1
    assert (await fairy.api.get("/policy")).json()["policy"]["test_apps"] == []


async def test_hosts_that_upgrade_at_once_lose_no_rule(start_host, open_office):  # noqa: F811
    files = {"a": NO_NOTES, "b": "apps: {deny: [alipay]}\nbudgets: {model_cost: 0.5}", "c": "privacy_consent: ask"}
    await asyncio.gather(*(start_host(name, text) for name, text in files.items()))
    office = await open_office()
    merged = (await office.api.get("/policy")).json()
    assert sorted(merged["policy"]["apps"]["deny"]) == ["com.eg.android.AlipayGphone", "com.example.notes"]
    assert (merged["policy"]["budgets"]["model_cost"], merged["policy"]["privacy_consent"]) == ("0.5", "ask")
    assert (await office.api.put("/policy", json={"text": merged["text"]})).json() == merged

    await office.api.post("/policy/versions/0/restore")
    assert (await start_host("a")).policy.apps.deny == []  # a restart does not undo what the admin chose
    assert [entry["actor"] for entry in await office.audit("policy.changed")] == ["admin", "fairy", "fairy", "fairy"]


async def test_host_with_a_mistyped_entry_does_not_start(start_host):
    with pytest.raises(InputError, match=r"policy\.yaml, line 2.*alipai can match no app"):
        await start_host("typo", "version: 1\napps: {deny: [alipai]}")


async def test_change_binds_a_running_task_though_its_step_was_approved(start_fairy, open_office):  # noqa: F811
    fairy, elsewhere = await start_fairy(english_phone("shop.checkout")), await open_office()
    task_id = await fairy.start("order the mouse", steps={"steps": [{"tap": "Place order"}], "check": "Paid"})
    approval = await fairy.pending_approval(task_id)
    await elsewhere.api.put("/policy", json={"text": "apps: {deny: [com.example.shop]}"})
    await fairy.api.post(f"/approvals/{approval.id}/approve")
    task = await fairy.until(task_id, "failed")
    assert ("app.denied" in task.failure.reason, fairy.state.orders) == (True, [])
    steps = (await fairy.api.get(f"/tasks/{task_id}/steps")).json()["items"]
    assert [step["policy"]["policy_version"] for step in steps] == [0, 1]


async def test_only_an_admin_changes_it_and_a_bad_or_late_change_leaves_it_alone(open_office):  # noqa: F811
    api = (await open_office()).api
    first = (await api.put("/policy", json={"text": NO_NOTES})).json()
    for role in ("viewer", "agent", "operator", "approver"):
        token = (await api.post("/tokens", json={"name": role, "role": role})).json()["token"]
        headers = {"Authorization": f"Bearer {token}"}
        assert (await api.put("/policy", json={"text": "version: 1"}, headers=headers)).status_code == 403
        assert (await api.post("/policy/versions/0/restore", headers=headers)).status_code == 403
    for text in ("", "apps: [", "apps: {deny: [alipai]}", "\0"):
        assert (await api.put("/policy", json={"text": text})).status_code == 422, text
    assert (await api.put("/policy", json={"text": "version: 1", "replaces": 0})).status_code == 409
    assert (await api.get("/policy/versions/7")).status_code == 404
    assert (await api.get("/policy")).json() == first


async def test_commands_set_show_and_restore_a_hand_saved_file(settings, tmp_path):
    (tmp_path / "rules.yaml").write_bytes(NO_NOTES.replace("\n", "\r\n").encode("utf-16"))
    (tmp_path / "typo.yaml").write_text("apps:\n  deny: [alipai]\n")
    async with open_backend(settings) as backend, served(backend) as url:

        async def policy(*words):
            process = await asyncio.create_subprocess_exec(
                *(*FAIRY, "policy", *words),
                env=environment(home=settings.home, url=url, api_token=ADMIN_TOKEN),
                stdout=asyncio.subprocess.PIPE,
                stderr=asyncio.subprocess.STDOUT,
            )
            return (await process.communicate())[0].decode()

        assert await policy("set", tmp_path / "rules.yaml") == "Version 1 of the policy is in force.\n"
        for command in ("set", "validate"):
            assert "typo.yaml, line 2" in await policy(command, tmp_path / "typo.yaml")
        assert await policy("restore", "0") == "Version 2 of the policy is in force.\n"
        assert await policy("show", "1") == NO_NOTES
        assert "version 0, restored" in await policy("history")
