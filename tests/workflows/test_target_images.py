"""Targets by image, on a canvas with no tree and in an app with one."""

import asyncio

from infra.steps_files import load_script
from tests.canvas import RED, Button, Game, cut, file_of, in_base64
from tests.fairy import english_phone

PLAY = Button(size=(72, 72))
PAUSE = Button("II", at=(180, 200), size=(72, 72), colour=RED)
TAP = {"tap": {"image": "play.png"}}


def script(*steps, **buttons):
    images = {f"{name}.png": in_base64(cut(button)) for name, button in ({"play": PLAY} | buttons).items()}
    return {"steps": list(steps), "images": images}


async def test_image_is_tapped_on_a_canvas_and_replayed_as_a_template(start_fairy, tmp_path):
    (tmp_path / "play.png").write_bytes(cut(PLAY))
    (tmp_path / "pause.jpg").write_bytes(cut(PAUSE, 3.5, "JPEG"))
    (tmp_path / "start.yaml").write_text(
        "- when: {visible: {image: pause.jpg}}\n  tap: {image: pause.jpg}\n"
        "- tap: {image: play.png}\n- expect: {visible: {image: pause.jpg}, not_visible: {image: play.png}}\n"
    )
    first = (PLAY.but(colour=RED, at=(180, 560)), PLAY)
    game = Game(*first, leads={PLAY: [PAUSE]})
    fairy = await start_fairy(game)
    steps = load_script(tmp_path / "start.yaml").model_dump(mode="json")
    started = await fairy.api.post("/tasks", json={"goal": "begin a round", "steps": steps})
    task = await fairy.expect(started.json()["id"], "succeeded")
    (tap,) = [step for step in await fairy.steps(task.id) if step.tool == "tap"]
    assert (tap.summary, tap.result) == ('tap the image "play.png"', "done")
    assert steps["images"]["play.png"][:200] not in (await fairy.workflow(task.id).fetch_history()).to_json()

    game.show(*first)
    replay = await fairy.expect(
        (await fairy.api.post("/tasks", json={"goal": "begin a round"})).json()["id"], "succeeded"
    )
    assert (replay.intent.source, game.pressed) == ("template", [PLAY, PLAY])
    listed = (await fairy.api.get("/tasks")).json()["items"][-1]
    assert listed["request"]["steps"]["images"] == {"play.png": "", "pause.jpg": ""}


async def test_tap_that_moves_something_else_on_a_canvas_has_had_its_effect(start_fairy):
    piece = Button(" ", at=(100, 150), size=(40, 40), colour=RED)
    game = Game(PLAY, piece, leads={PLAY: [PLAY, piece.but(at=(260, 150))]})
    fairy = await start_fairy(game)
    await fairy.expect(await fairy.start("Move", steps=script(TAP), strict=True), "succeeded")
    assert game.pressed == [PLAY]


async def test_doubt_about_the_match_sends_nothing_and_a_dead_button_is_no_success(start_fairy):
    game = Game()
    fairy = await start_fairy(game, settle_seconds=0.5)
    twins = [PLAY, PLAY.but(at=(180, 200))]
    for buttons, said in ((twins, "2 places match"), ([PLAY.but(colour=RED)], "not found; something like it is there")):
        game.show(*buttons)
        task = await fairy.expect(await fairy.start("Play", steps=script(TAP | {"timeout": 0.5})), "failed")
        assert said in task.failure.reason
    assert (game.pressed, game.swipes) == ([], 0)

    game.show(*twins)
    lower = script({"tap": {"image": "play.png", "index": 2}})
    task = await fairy.expect(await fairy.start("Play", steps=lower, strict=True), "failed")
    assert "Nothing on the screen changed" in task.failure.reason
    assert game.pressed == [PLAY]


async def test_image_that_changes_during_an_approval_is_not_tapped(start_fairy):
    game = Game(PLAY)
    fairy = await start_fairy(game)
    task_id = await fairy.start("Play", steps=script(TAP | {"timeout": 0.5}), approval_mode="every_step")
    approval = await fairy.pending_approval(task_id)
    game.show(PLAY.but(colour=RED))
    await fairy.api.post(f"/approvals/{approval.id}/approve")
    await fairy.expect(task_id, "failed")
    assert (game.pressed, (await fairy.steps(task_id))[0].result) == ([], "not_sent")


async def test_image_of_a_button_that_commits_is_asked_about(start_fairy):
    delete, shop = Button("Delete", size=(220, 48)), english_phone("shop.checkout")
    game = Game(delete)
    fairy = await start_fairy(game, shop)
    x, y = shop.find("Place order")
    order = {
        "steps": [TAP],
        "images": {"play.png": in_base64(file_of(shop.picture().crop((x - 150, y - 45, x + 150, y + 45))))},
    }
    tasks = [
        await fairy.start("Go on", steps=script(TAP, play=delete), device="phone-1"),
        await fairy.start("Go on", steps=order, device="phone-2"),
    ]
    approvals = await asyncio.gather(*map(fairy.pending_approval, tasks))
    assert [approval.approval_type for approval in approvals] == ["delete", "submit_order"]
    assert game.pressed == []


async def test_server_opens_no_file_and_refuses_what_it_could_not_match(start_fairy, tmp_path):
    (tmp_path / "play.png").write_bytes(cut(PLAY))
    fairy = await start_fairy(Game(PLAY))
    by_path = [{"tap": {"image": str(tmp_path / "play.png")}}]
    for route, body, said in (
        ("tasks", {"steps": by_path}, "which the server does not read"),
        ("templates", {"steps": by_path}, "A template holds its images"),
        ("tasks", {"steps": [TAP], "images": {"play.png": "no base64!"}}, "in base64"),
        ("tasks", {"steps": "- tap: {image: play.png}", "images": {"play.png": in_base64(b"GIF89a")}}, "is damaged"),
        ("tasks", {"steps": script({"input_text": {"text": "x", "into": {"image": "play.png"}}})}, "or typed into"),
        ("tasks", {"steps": script({"tap": {"image": "play.png", "text": "Play"}})}, "may only say where it is"),
        ("leases", {"check": {"visible": {"image": "play.png"}}}, "only in a task's steps"),
    ):
        answer = await fairy.api.post(f"/{route}", json={"goal": "Play", **body})
        assert answer.status_code == 422 and said in answer.json()["detail"], answer.text

    steps = script(TAP)
    await fairy.api.post("/secrets", json={"name": "pin", "app": "a.b", "value": steps["images"]["play.png"][200:206]})
    assert await fairy.backend.secrets.reveal()
    kept = await fairy.api.post("/tasks", json={"goal": "Play", "steps": steps})
    assert kept.json()["request"]["steps"]["images"] == steps["images"]
