"""Every command that is converted, run on a phone and judged by what that phone received."""

import asyncio
import json
import re
import shutil

import pytest

from api.maestro.app_commands import APP_COMMANDS
from api.maestro.screen_commands import SCREEN_COMMANDS
from tests.fairy import english_phone, eventually

SHOP, BROWSER = "com.example.shop", "org.chromium.chrome"

APP_FLOW = """
- startRecording: demo
- clearKeychain
- launchApp: {clearState: true, arguments: {tour: false, user: "${USER || 'ann'}"}}
- setPermissions: {permissions: {all: deny, camera: allow}}
- assertLightMode
- setAirplaneMode: enabled
- setDarkMode: {value: enabled}
- openLink: shop://cart
- assertDarkMode
- takeScreenshot: shots/cart
- back
- pressKey: Volume Up
- killApp
- stopApp: com.android.settings
- clearState: com.example.notes
- launchApp: {stopApp: false}
- stopRecording
"""

PAGE = """<!doctype html><meta name="viewport" content="width=device-width">
<style>body{font:18px sans-serif} button,input{font:inherit;margin:6px} p{margin:8px}</style>
<script>log = []; say = text => { log.push(text); said.textContent = 'Done ' + log.length }</script>
<p id="said">Ready</p><p id="code">K7 {x}</p>
<p>Tea <button onclick="say('tea')">Add</button></p>
<p>Milk <button onclick="say('milk')">Add</button></p>
<p><button onclick="say('all')">Add all</button><button onclick="say('sure')">Are you sure?</button></p>
<p><button ondblclick="say('twice')">Twice</button>
<button id="hold_1" ontouchstart="held = setTimeout(say, 450, 'held')" ontouchend="clearTimeout(held)">Hold</button></p>
<p><button id="more" onclick="say('more'); if (log.filter(x => x == 'more').length == 2) this.remove()">More</button>
<button onclick="say('try'); if (log.filter(x => x == 'try').length == 2) this.textContent = 'Worked'">Try</button></p>
<input id="field" aria-label="Words" onkeydown="if (event.key == 'Enter') { say(this.value); this.value = '' }">
<script>for (const n of Array(10).keys()) document.write(`<p style="height:130px">Row ${n}</p>`)</script>
<button onclick="say('end'); this.textContent = 'Reached'">The end</button>
"""

TOUCH_FLOW = """
- tapOn: {text: add, index: 1}
- tapOn: Add
- tapOn: {text: Add, below: Tea, repeat: 2}
- tapOn: Are you sure?
- doubleTapOn: Twice
- longPressOn: {id: 'hold_\\d'}
- repeat: {while: {visible: {id: more}}, commands: [tapOn: More]}
- assertNotVisible: More
- retry:
    commands:
      - tapOn: Try
      - extendedWaitUntil: {visible: Worked, timeout: 500}
- runFlow: {when: {notVisible: More}, commands: [tapOn: Add all]}
- runFlow: {when: {true: "${MODE == 'other'}"}, commands: [tapOn: Add all]}
- extendedWaitUntil: {visible: Nowhere, timeout: 200, optional: true}
- swipe: {direction: UP}
- swipe: {start: "50%, 30%", end: "50%, 60%"}
- scroll
- waitForAnimationToEnd: {timeout: 100}
- scrollUntilVisible: {element: The end}
- tapOn: The end
"""

TYPING_FLOW = """
- copyTextFrom: {id: code}
- assertTrue: ${maestro.copiedText != "K7"}
- assertVisible: ${maestro.copiedText}
- tapOn: {id: field}
- pasteText
- runFlow: {file: sub.yaml, env: {WORD: given}}
- runFlow: {file: sub.yaml, env: {WORD: ""}}
- eraseText: 2
- inputText: ${A || "1"}${A || "2"}
- runFlow:
    env: {BEFORE: "${maestro.copiedText}"}
    commands:
      - setClipboard: "!"
      - assertTrue: ${BEFORE != maestro.copiedText}
- pasteText
- pressKey: Enter
- inputRandomText: {length: 3}
- inputRandomNumber: {length: 4}
- inputRandomEmail
- pressKey: Enter
- inputRandomPersonName
- inputRandomCityName
- inputRandomCountryName
- inputRandomColorName
- hideKeyboard
- assertVisible: Done 2
"""


async def play(fairy, script, status="succeeded"):
    return await fairy.expect(await fairy.start(script.goal, steps=script), status)


async def with_test_apps(start_fairy, settings, source, *packages):
    test_apps = [{"package": package, "labels": {"rack": "qa"}} for package in packages]
    (settings.home / "policy.yaml").write_text(json.dumps({"test_apps": test_apps}))
    fairy = await start_fairy(source)
    await eventually(fairy.backend.devices.all)
    await fairy.api.patch("/devices/phone-1", json={"labels": {"rack": "qa"}})
    return fairy


@pytest.fixture
async def page(tmp_path):
    pytest.importorskip("playwright")
    if not shutil.which("chromium"):
        pytest.skip("Chromium is not on the PATH")
    from infra.virtual_phone.web import Chromium, WebPage

    (tmp_path / "page.html").write_text(PAGE)
    with Chromium() as chromium:
        yield await asyncio.to_thread(WebPage.open, chromium, str(tmp_path / "page.html"), tree=True)


def test_every_converted_command_is_in_a_flow_below():
    used = set(re.findall(r"- (\w+)", APP_FLOW + TOUCH_FLOW + TYPING_FLOW))
    assert used == {*APP_COMMANDS, *SCREEN_COMMANDS, "runFlow", "repeat", "retry"}


async def test_commands_on_apps_and_the_phone(start_fairy, settings, workspace):
    fairy = await with_test_apps(start_fairy, settings, english_phone("shop.home"), SHOP, "com.example.notes")
    assert fairy.state.notes and fairy.state.account
    task = await play(fairy, workspace.script(APP_FLOW, app_id=SHOP))

    state, ledger = fairy.state, [(entry.kind, entry.arguments) for entry in fairy.phone.ledger]
    assert (state.account, state.notes, state.app) == (None, [], "shop")
    assert state.granted_permissions == [("shop", "camera")]
    assert state.settings["airplane_mode"] and state.settings["dark_mode"]
    for entry in [
        ("grant", {"package": SHOP, "permission": "android.permission.RECORD_AUDIO"}),
        ("launch", {"package": SHOP, "extras": {"tour": False, "user": "ann"}}),
        ("open_link", {"package": SHOP, "link": "shop://cart"}),
        ("key", {"key": "back"}),
        ("key", {"key": "volume_up"}),
        ("force_stop", {"package": SHOP}),
        ("force_stop", {"package": "com.android.settings"}),
    ]:
        assert entry in ledger
        ledger = ledger[ledger.index(entry) + 1 :]
    assert (await fairy.api.get(f"/tasks/{task.id}/artifacts/named/shots-cart.png")).content.startswith(b"\x89PNG")


async def test_commands_that_touch_choose_and_repeat(page, start_fairy, settings, workspace):
    fairy = await with_test_apps(start_fairy, settings, page, BROWSER)
    missing = workspace.script("- extendedWaitUntil: {visible: sure, timeout: 200}", app_id=BROWSER)
    await play(fairy, missing, "failed")  # a selector is the whole text
    await play(fairy, workspace.script(TOUCH_FLOW, app_id=BROWSER))

    said = ["milk", "tea", "milk", "milk", "sure", "twice", "held", "more", "more", "try", "try", "all", "end"]
    assert await asyncio.to_thread(page.evaluate, "log") == said
    swipes = [entry.arguments for entry in fairy.phone.ledger if entry.kind == "swipe"]
    assert [swipe["end"][1] < swipe["start"][1] for swipe in swipes[:3]] == [True, False, True]


async def test_commands_that_type_and_copy(page, start_fairy, workspace):
    fairy = await start_fairy(page)
    workspace.write("- inputText: -${WORD}", "sub.yaml", "env: {WORD: '${WORD || \"usual\"}'}")
    await play(fairy, workspace.script(TYPING_FLOW, app_id=BROWSER))

    (joined, random), rest = await asyncio.to_thread(page.evaluate, "[log, field.value]")
    assert joined == "K7 {x}-given-usu12!"
    assert re.fullmatch(r"[A-Za-z]{3}\d{4}\S+@\S+", random)
    last = [entry.arguments["text"] for entry in fairy.phone.ledger if entry.kind == "text"][-4:]
    assert rest == "".join(last) and len(set(last)) == 4 and "{" not in rest
