"""What the model planner keeps from one step to the next. The model itself keeps nothing."""

from pydantic import BaseModel

from activities.plan.opening import Opening
from models.planning import Memory

MAX_REASONS = 20
REASON_BYTES = 240
SEEN_BYTES = 8000
MAX_MISSING_APPS = 3


class Notes(BaseModel):
    reasons: dict[int, str] = {}  # by step; a GUI model has no other place for what it has learned
    seen: dict[int, list[str]] = {}  # by step, the texts that were new on its screen
    app: str = ""  # to be opened before the model is asked again
    opening: Opening = Opening()
    missing_apps: list[str] = []

    def add_reason(self, step_index: int, reason: str) -> None:
        self.reasons[step_index] = reason.encode()[-REASON_BYTES:].decode(errors="ignore")
        self.reasons = dict(sorted(self.reasons.items())[-MAX_REASONS:])

    def add_seen(self, step_index: int, texts: list[str]) -> None:
        known = {text for earlier in self.seen.values() for text in earlier}
        self.seen[step_index] = self.seen.get(step_index, []) + [text for text in texts if text not in known]
        while len(self.model_dump_json(include={"seen"}).encode()) > SEEN_BYTES:
            oldest = min(self.seen)
            if self.seen[oldest]:
                self.seen[oldest].pop()
            else:
                del self.seen[oldest]

    def add_missing(self, app: str) -> None:
        self.missing_apps = [*self.missing_apps, app][-MAX_MISSING_APPS:]

    def stored(self) -> Memory:
        return self.model_dump(mode="json", exclude_defaults=True)
