import asyncio
import json

from tests.fairy import ADMIN_TOKEN, english_phone, eventually
from tests.served import FAIRY, environment, served


async def test_screen_is_printed_with_targets_and_a_busy_phone_is_refused(start_fairy, tmp_path):
    fairy = await start_fairy(english_phone("shop.login", logged_in=False))
    await eventually(fairy.backend.devices.all)

    async def screen(*arguments):
        pipes = {"stdout": asyncio.subprocess.PIPE, "stderr": asyncio.subprocess.STDOUT}
        settings = environment(url=url, api_token=ADMIN_TOKEN, home=tmp_path)
        process = await asyncio.create_subprocess_exec(*FAIRY, "screen", *arguments, env=settings, **pipes)
        return (await process.communicate())[0].decode(), process.returncode

    async with served(fairy.backend) as url:
        table, code = await screen()
        assert code == 0, table
        assert ["button", "Log", "in", "login", "{id:", "login}"] in [line.split() for line in table.splitlines()]

        seen = json.loads((await screen("--device", "phone-1", "--json"))[0])
        (field,) = [each for each in seen["elements"] if "password" in each["state"]]
        assert (seen["app"], field["type"], field["target"]) == ("com.example.shop", "input", {"id": "password"})
        assert fairy.phone.ledger == []

        task_id = await fairy.start("Ask me", steps={"steps": [{"ask_human": "Look"}]})
        refusal, code = await screen()
        assert (code, f"phone-1 is busy with task {task_id}" in refusal) == (1, True), refusal
