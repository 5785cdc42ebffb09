import base64
import io
import json
from contextlib import asynccontextmanager

from mcp import Client, StdioServerParameters
from PIL import Image

from tests.fairy import ADMIN_TOKEN, english_phone
from tests.served import FAIRY, environment, served


class Agent:
    def __init__(self, client):
        self.client = client

    async def call(self, name, **arguments):
        result = await self.client.call_tool(name, arguments)
        assert not result.is_error, result.content[0].text
        return json.loads(result.content[0].text)

    async def error_of(self, name, **arguments):
        result = await self.client.call_tool(name, arguments)
        assert result.is_error
        return result.content[0].text

    async def turn(self, view):
        while view["status"] in ("queued", "running") and not view["your_turn"]:
            view = await self.call("observe", lease_id=view["id"])
        return view

    async def lease(self, **terms):
        return await self.turn(await self.call("lease_phone", **terms))

    async def act(self, view, tool, on=None, **arguments):
        element = on and next(e["id"] for e in reversed(view["screen"]["elements"]) if on in e.get("text", ""))
        return await self.turn(
            await self.call("act", lease_id=view["id"], tool=tool, element=element, arguments=arguments)
        )


@asynccontextmanager
async def agent_of(fairy):
    """With the admin token, which must gain it nothing."""
    async with served(fairy.backend) as url:
        variables = environment(url=url, api_token=ADMIN_TOKEN, home=fairy.backend.settings.home)
        async with Client(StdioServerParameters(command=FAIRY[0], args=[*FAIRY[1:], "mcp"], env=variables)) as client:
            yield Agent(client)


async def test_agent_hands_over_a_task_and_drives_another_step_by_step(start_fairy):
    fairy = await start_fairy(english_phone("settings.display"))
    async with agent_of(fairy) as agent:
        task = await agent.call("start_task", goal="turn on dark mode")
        while task["status"] in ("queued", "running"):
            task = await agent.call("watch_task", task_id=task["id"])
        assert task["status"] == "succeeded", task

        view = await agent.lease(goal="turn dark mode off", check={"look": "light"})
        _, picture = (await agent.client.call_tool("observe", {"lease_id": view["id"]})).content
        assert Image.open(io.BytesIO(base64.b64decode(picture.data))).height == 1280
        assert "no element 999" in await agent.error_of("act", lease_id=view["id"], tool="tap", element=999)
        assert "direction" in await agent.error_of(
            "act", lease_id=view["id"], tool="scroll", arguments={"direction": 1}
        )

        view = await agent.act(view, "finish", message="Trust me.")
        assert (view["status"], view["last_action"]["outcome"]) == ("running", "check_failed")
        view = await agent.act(view, "tap", target="No such button")
        assert (view["last_action"]["outcome"], view["last_action"]["rule"]) == ("not_sent", "target.missing")
        view = await agent.act(view, "tap", on="Dark")
        assert view["last_action"]["outcome"] == "done"
        assert (await agent.act(view, "finish"))["status"] == "succeeded"
        assert (await agent.call("release_phone", lease_id=view["id"]))["status"] == "succeeded"

        waiting = await agent.call("start_task", goal="open Notes", device="not-plugged-in")
        await agent.call("cancel_task", task_id=waiting["id"])
        await fairy.expect(waiting["id"], "cancelled")
        abandoned = await agent.lease(goal="look around")
    await fairy.expect(abandoned["id"], "cancelled")
    assert [entry.kind for entry in fairy.phone.ledger] == ["tap", "tap"]


async def test_agent_waits_for_an_approval_and_is_refused_on_the_payment_page(start_fairy):
    fairy = await start_fairy(english_phone("shop.checkout"))
    async with agent_of(fairy) as agent:
        assert {tool.name for tool in (await agent.client.list_tools()).tools} == {
            *("list_phones", "start_task", "watch_task", "cancel_task"),
            *("lease_phone", "observe", "act", "release_phone"),
        }
        view = await agent.lease(goal="buy the mouse", check={"text": "Paid"})
        lease_id = view["id"]
        view = await agent.act(view, "tap", on="Place order")
        assert (view["last_action"]["outcome"], fairy.phone.ledger) == ("awaiting_approval", [])
        assert "awaiting_approval" in await agent.error_of("act", lease_id=lease_id, tool="back")

        await fairy.api.post(f"/approvals/{(await fairy.pending_approval(lease_id)).id}/approve")
        view = await agent.turn(await agent.call("observe", lease_id=lease_id))
        assert (view["last_action"]["outcome"], view["screen"]["page"]) == ("done", "payment")

        view = await agent.act(view, "tap", target={"point": fairy.spot("pay")})
        assert (view["last_action"]["outcome"], view["last_action"]["rule"]) == ("refused", "screen.payment")
        assert (view["status"], view["your_turn"]) == ("needs_human", False)
        assert "a person must pay" in await agent.error_of(
            "act", lease_id=lease_id, tool="press_key", arguments={"key": "enter"}
        )
        await agent.call("release_phone", lease_id=lease_id)

    await fairy.expect(lease_id, "cancelled")
    assert [entry.kind for entry in fairy.phone.ledger] == ["tap"]
    assert (len(fairy.state.orders), fairy.state.payment_inputs) == (1, [])
