"""Lists of rows, each of which opens a page."""

from benchmarks.pages.draft import Draft
from benchmarks.pages.replies import Reply, check_after, opens


def rows(draft: Draft, names: list[str], reply: Reply, labels: list[str] | None = None) -> str:
    pairs = zip(names, labels or names, strict=True)
    buttons = "".join(draft.button(name, label, opens(name, reply), "row") for name, label in pairs)
    return f'<div class="{draft.chance.choice(["lined", "lined", ""])}">{buttons}</div>'


def open_one(draft: Draft, name: str, reply: Reply, target: object = None) -> None:
    draft.steps.append({"tap": target or name})
    check_after(draft, reply)
    draft.clicks[name] = 1
    draft.done = {"opened": name}


def open_none(draft: Draft, reply: Reply, target: object) -> None:
    draft.steps.append({"tap": target})
    check_after(draft, reply)
    draft.outcome = "fail"


def bottom_bar(draft: Draft) -> None:
    if draft.pick("tab bar", "offer bar") == "tab bar":
        inner = "".join(draft.button(f"bar {tab}", tab, style="quiet") for tab in draft.words("tabs", 3))
    else:
        text, label = draft.word("offers")
        inner = f"<span>{text}</span>{draft.button('bar', label)}"
    draft.layers.append(f'<div class="bottom">{inner}</div>')


def sheet(layer_id: str, inner: str, hidden: bool = True) -> str:
    scrim = f'<div id="{layer_id}" class="scrim closable" {"hidden" * hidden}>'
    return f'{scrim}<div class="sheet">{inner}</div></div>'
