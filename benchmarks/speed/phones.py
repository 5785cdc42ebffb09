"""The phones that are timed, each with the goals that it replays."""

from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from benchmarks.rack import Rack
from infra.virtual_phone.apps import BuiltinApps
from infra.virtual_phone.phone import VirtualPhone
from infra.virtual_phone.recording import Recording
from models.geometry import Point

_CLOCK_FACE = ImageFont.load_default(38)


class Clock:
    """The status bar shows another time in each task, so that no screen comes back with the very same pixels."""

    def __init__(self, hour: int) -> None:
        self.minute = 60 * hour
        self._stamped: tuple[Image.Image, int, Image.Image] | None = None

    def on(self, plain: Image.Image) -> Image.Image:
        if not self._stamped or self._stamped[0] is not plain or self._stamped[1] != self.minute:
            stamped, background = plain.copy(), plain.getpixel((40, 36))
            pen = ImageDraw.Draw(stamped)
            pen.rectangle((50, 10, 170, 70), background)
            ink = "black" if sum(background) > 384 else "white"
            pen.text((58, 42), f"{self.minute // 60}:{self.minute % 60:02}", ink, _CLOCK_FACE, "lm")
            self._stamped = plain, self.minute, stamped
        return self._stamped[2]


class ClockedApps(BuiltinApps):
    goals = (
        "turn on dark mode",
        "set screen timeout to 5 minutes",
        "turn off dark mode",
        "set screen timeout to 2 minutes",
        "turn on data roaming",
        "search for keyboard in Shop",
        "turn off data roaming",
    )

    def __init__(self, hour: int = 0) -> None:
        super().__init__(language="en")
        self._clock = Clock(hour)

    def picture(self) -> Image.Image:
        return self._clock.on(super().picture())

    def start_over(self) -> None:
        for app in self.apps():
            self.force_stop(app.package)
        self._clock.minute += 1

    def check_end(self) -> None:
        """The task's own end check is enough."""

    def something_to_tap(self) -> Point:
        self.show("settings.display")
        return self.find("Dark mode")


class Played(Recording):
    def __init__(self, folder: Path, clock: bool) -> None:
        super().__init__(folder)
        self.goals = (self.script.instruction or self.script.goal,)
        self._clock = Clock(0) if clock else None

    def picture(self) -> Image.Image:
        return self._clock.on(super().picture()) if self._clock else super().picture()

    def start_over(self) -> None:
        self.frame = self.script.start
        if self._clock:
            self._clock.minute += 1

    def check_end(self) -> None:
        if self.frame != self.script.end:
            raise RuntimeError(f"{self.goals[0]!r} ended on the frame {self.frame}, not on {self.script.end}.")

    def something_to_tap(self) -> Point:
        """On the next frame that has a place to tap, so that the bare loop too sees the screen change."""
        names = list(self.script.frames)
        place = names.index(self.frame)
        for self.frame in names[place:] + names[:place]:
            if boxes := [move.box for move in self._now.moves if move.box]:
                return boxes[0].centre
        return Point(0, 0)


async def run_goals(rack: Rack, phone: VirtualPhone, every: float = 0.1, **fields: object) -> list[str]:
    """Each from the launcher, with its app closed."""
    ids, source = [], phone.source
    for goal in source.goals:
        with phone.lock:
            source.start_over()
        ids.append(task_id := await rack.start(goal, device=phone.serial, **fields))
        (task,) = await rack.until(
            "SELECT status, failure FROM task WHERE id = $1 AND ended_at IS NOT NULL", task_id, every=every
        )
        if task["status"] != "succeeded":
            raise RuntimeError(f"{goal!r} ended as {task['status']}: {task['failure']}")
        source.check_end()
    return ids


async def replay(rack: Rack, phone: VirtualPhone, every: float = 0.1) -> list[str]:
    return await run_goals(rack, phone, every, planners=["template"])
