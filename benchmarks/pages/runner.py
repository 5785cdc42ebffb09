"""Running cases through a whole Fairy, on several phones at once."""

import asyncio
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

from PIL import Image

from benchmarks.pages.case import Case, State
from benchmarks.pages.judge import Fault, judge
from benchmarks.pages.phone import Mode, PagePhone
from benchmarks.rack import Json, Rack, running_rack
from infra.virtual_phone.web import Chromium

TASK_SECONDS = 120  # after which a task is cancelled
_ENDED = "SELECT true FROM task WHERE id = $1 AND ended_at IS NOT NULL"


@dataclass(frozen=True)
class Run:
    case: Case
    mode: Mode
    task: Json
    steps: list[Json]
    state: State
    picture: Image.Image
    seconds: float

    @property
    def values(self) -> dict[str, str]:
        return {name: each["value"] for name, each in (self.task.get("result") or {}).get("values", {}).items()}

    @property
    def faults(self) -> list[Fault]:
        return judge(self.case.expected, self.task["status"], self.values, self.state)


class Runner:
    def __init__(self, rack: Rack, lanes: list[dict[Mode, PagePhone]]) -> None:
        """A lane has a phone for each mode, and runs one case at a time."""
        self._rack = rack
        self._free = asyncio.Queue[dict[Mode, PagePhone]]()
        for lane in lanes:
            self._free.put_nowait(lane)

    async def run(self, case: Case, mode: Mode) -> Run:
        """Waits for its turn, so any number may be started together."""
        lane = await self._free.get()
        try:
            phone, began = lane[mode], time.monotonic()
            await asyncio.to_thread(phone.show, case.page)
            task = await self._carry_out(case, phone)
            state, picture = await asyncio.to_thread(phone.reported), await asyncio.to_thread(phone.picture)
            steps = (await self._get(f"{task['id']}/steps"))["items"] if "id" in task else []
            return Run(case, mode, task, steps, state, picture, time.monotonic() - began)
        finally:
            self._free.put_nowait(lane)

    async def _carry_out(self, case: Case, phone: PagePhone) -> Json:
        request = {"goal": case.goal or "Follow the steps", "steps": case.steps, "device": phone.serial}
        response = await self._rack.call("POST", "/api/tasks", request | {"learn": False, "wait_for_person": False})
        if response.status_code in (400, 422):
            return {"status": "refused", "failure": {"reason": response.text}}
        task_id = response.raise_for_status().json()["id"]
        with suppress(TimeoutError):
            await self._rack.until(_ENDED, task_id, seconds=TASK_SECONDS)
            return await self._get(task_id)
        await self._rack.call("POST", f"/api/tasks/{task_id}/cancel")
        await self._rack.until(_ENDED, task_id, seconds=TASK_SECONDS)
        return await self._get(task_id)

    async def _get(self, path: str) -> Json:
        return dict((await self._rack.call("GET", f"/api/tasks/{path}")).raise_for_status().json())


@asynccontextmanager
async def open_runner(modes: Sequence[Mode], at_once: int) -> AsyncIterator[Runner]:
    with Chromium() as chromium:
        lanes = [{mode: PagePhone(f"{mode}-{n}", chromium, mode) for mode in modes} for n in range(at_once)]
        phones = [phone for lane in lanes for phone in lane.values()]
        # Many cases must fail, which says nothing against their phone.
        async with running_rack(phones, quarantine_after=1_000_000, sleep_seconds=0) as rack:
            yield Runner(rack, lanes)
