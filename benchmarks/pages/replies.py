"""How a generated page answers a tap, and the steps that a person would write after it."""

from dataclasses import asdict, dataclass, replace

from benchmarks.pages.draft import Draft, call

TOASTS = ("toast", "middle", "snackbar")
SECOND_FAULT = 0.3  # the share of pages that answer in a hard way on top of their own fault


@dataclass(frozen=True)
class Reply:
    form: str  # page, banner, inline, dialog, or one of TOASTS
    text: str
    bad: bool = False
    delay: int = 0  # in milliseconds, as is `lasts`
    lasts: int = 3500
    busy: str | None = None  # what shows during the delay
    busy_text: str = ""
    title: str = ""
    ok: str = ""


def busy(draft: Draft, reply: Reply, text: str = "saving") -> Reply:
    sign = draft.pick("label", "spinner", "line", "veil") if text == "saving" else "veil"
    return replace(reply, busy=sign, busy_text=draft.word(text), delay=draft.milliseconds("busy", 1, 6))


def slow(draft: Draft, reply: Reply) -> Reply:
    return replace(reply, delay=draft.milliseconds("silent", 1.5, 6))


def short_toast(draft: Draft) -> Reply:
    delay = draft.chance.choice([0, 0, 150, 400])
    return Reply(draft.pick(*TOASTS), draft.word("saved"), delay=delay, lasts=draft.milliseconds("lasts", 0.6, 2))


def confirmation(draft: Draft) -> Reply:
    form = draft.pick("page", "page", "banner", "inline", "dialog")
    return Reply(form, draft.word("saved"), delay=draft.chance.choice([0, 100, 300]), ok=draft.word("ok"))


def any_confirmation(draft: Draft) -> Reply:
    if not draft.maybe("second fault", SECOND_FAULT):
        return confirmation(draft)
    if draft.chance.random() < 1 / 3:
        return short_toast(draft)
    return busy(draft, confirmation(draft)) if draft.chance.random() < 0.5 else slow(draft, confirmation(draft))


def opening(draft: Draft, second_fault: float = SECOND_FAULT) -> Reply:
    reply = Reply("page", draft.word("opened"), delay=draft.chance.choice([0, 100, 300]))
    if not draft.maybe("second fault", second_fault):
        return reply
    return busy(draft, reply, "loading") if draft.chance.random() < 0.5 else slow(draft, reply)


def opens(name: str, reply: Reply) -> str:
    """The handler of a control that leads to the page of `name`, which looks the same whichever was hit."""
    return call("answer", asdict(reply), {"opened": name})


def check_after(draft: Draft, reply: Reply) -> None:
    """Half of the tasks end with their tap. `expect` has 4 s, so it is not used for a page that is long silent."""
    if draft.maybe("checked"):
        is_silent = reply.delay > 2000 and not reply.busy
        draft.steps.append({"wait": {"until": reply.text, "seconds": 15}} if is_silent else {"expect": reply.text})
