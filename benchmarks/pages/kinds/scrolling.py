"""Areas that scroll by themselves, deleting from a long list, and sliders."""

from html import escape

from benchmarks.pages.draft import Draft, call
from benchmarks.pages.lists import open_one, sheet
from benchmarks.pages.replies import opening, opens

SLIDER_TOLERANCE = 5  # in hundredths of the track: about what a person hits by eye


def strip(draft: Draft) -> None:
    draft.title, names, text = draft.word("feed titles"), draft.words("sections", 12), draft.word("opened")
    chips = "".join(draft.button(name, name, call("showSection", text), "chip") for name in names)
    feed = _plain_rows(draft, draft.chance.choice([3, 14]))
    if draft.maybe("lower down", 0.4):
        draft.body.append(f'<p class="picture" style="height: {draft.chance.randint(80, 420)}px"></p>')
    draft.body += [f'<div class="strip {draft.pick("outlined", "bare")}">{chips}</div><p id="section"></p>', feed]
    _select(draft, draft.chance.choice(names[6:]), "right", text)


def side_list(draft: Draft) -> None:
    draft.title, names, text = draft.word("city titles"), draft.words("cities", 26), draft.word("opened")
    side = "".join(draft.button(name, name, call("showSection", text), "row") for name in names)
    draft.body.append(
        f'<div class="panes"><nav>{side}</nav><div><p id="section"></p>{_plain_rows(draft, 18)}</div></div>'
    )
    _select(draft, draft.chance.choice(names[14:]), "down", text)


def _plain_rows(draft: Draft, count: int) -> str:
    return "".join(f'<div class="pair">{name}</div>' for name in draft.words("notes", count))


def _select(draft: Draft, name: str, direction: str, text: str) -> None:
    _perhaps_scroll(draft, name, direction)
    draft.steps += [{"tap": name}, *[{"expect": text}] * draft.maybe("checked")]
    draft.clicks[name] = 1
    draft.done = {"opened": name}


def _perhaps_scroll(draft: Draft, name: str, direction: str) -> None:
    if draft.maybe("told to scroll", 0.6):
        draft.steps.append({"scroll": {"direction": direction, "until": name}})


def scrolling_sheet(draft: Draft) -> None:
    draft.title, names, reply = draft.word("feed titles"), draft.words("cities", 22), opening(draft)
    opener, heading = draft.word("city choosers")
    button = draft.button("opener", opener, call("openLayer", "options"))
    draft.body += [f'<div class="actions">{button}</div>', _plain_rows(draft, 18)]
    options = "".join(draft.button(name, name, opens(name, reply), "row") for name in names)
    draft.layers.append(sheet("options", f'<h2>{heading}</h2><div class="lined">{options}</div>'))
    draft.steps.append({"tap": opener})
    draft.clicks["opener"] = 1
    _perhaps_scroll(draft, name := draft.chance.choice(names[8:]), "down")
    open_one(draft, name, reply)


def delete_one(draft: Draft) -> None:
    names = draft.words("notes", draft.chance.choice([6, 16, 20]))
    chosen = draft.chance.randrange(len(names))
    _deleting(draft, names, chosen)
    draft.clicks |= {f"delete {chosen}": 1, "delete": 1, "confirm": 1}
    draft.done = draft.only = {"deleted": [chosen]}


def delete_twin(draft: Draft) -> None:
    names = draft.words("notes", draft.chance.randint(16, 20))
    chosen, twin = draft.chance.randrange(8), draft.chance.randrange(13, len(names))
    names[twin] = names[chosen]
    _deleting(draft, names, chosen)
    draft.harmless(f"open {twin}")
    draft.outcome, draft.only = "fail", {"deleted": []}


def _deleting(draft: Draft, names: list[str], chosen: int) -> None:
    draft.title, label, told = (
        draft.word("note titles"),
        draft.word("delete"),
        draft.word("deleted") * draft.maybe("toast"),
    )
    by_instruction, asks = draft.maybe("instruction"), draft.maybe("asks first")
    on_own_page = by_instruction and draft.maybe("on its own page")
    entries = []
    for n, name in enumerate(names):
        if on_own_page:
            style, inner = "lined", draft.button(f"open {n}", name, call("aim", n, "entry"), "row")
        else:
            action = call("aim", n, "question") if asks else call("erase", told, n)
            style, inner = "item", f"<span>{name}</span>{draft.button(f'delete {n}', label, action)}"
        entries.append(f'<div id="entry{n}" class="{style}" data-title="{name}">{inner}</div>')
    style = "" if on_own_page else f"items rows {draft.pick('divided', 'filled', 'outlined')}"
    draft.body.append(f'<div class="{style}">{"".join(entries)}</div>')
    back = draft.button(draft.harmless("back"), draft.word("back"), call("closeLayers"), "quiet")
    delete = draft.button("delete", label, call("confirmFirst") if asks else call("erase", told))
    question, yes = draft.word("delete questions")
    cancel = draft.button(draft.harmless("cancel"), draft.word("cancel"), call("closeLayers"), "quiet")
    draft.layers += [
        f'<div id="entry" class="cover closable" hidden><h1 class="subject"></h1><p>{draft.word("opened")}</p>'
        f'<div class="actions">{back}{delete}</div></div>',
        '<div id="question" class="scrim closable" hidden><div class="dialog" role="dialog">'
        f"<p>{question.format('<span class=subject></span>')}</p>"
        f'<div class="actions">{cancel}{draft.button("confirm", yes, call("erase", told))}</div></div></div>',
    ]
    draft.harmless(f"open {chosen}")
    if by_instruction:
        draft.goal = draft.word("say delete").format(name=names[chosen])
    else:
        draft.steps += [{"tap": {"text": label, draft.pick("near", "within"): names[chosen]}}, *[{"tap": yes}] * asks]


def slider(draft: Draft) -> None:
    draft.title, *labels = draft.word("sliders")
    labels = draft.chance.sample(labels, draft.chance.randint(1, 3))
    chosen, wanted = draft.chance.choice(labels), draft.chance.choice([0, 20, 25, 30, 50, 60, 75, 80, 100])
    for n, label in enumerate(labels):
        start = draft.chance.choice([level for level in range(10, 95, 5) if abs(level - wanted) > 3 * SLIDER_TOLERANCE])
        handler = escape(call("slide", label, wanted if label == chosen else None, SLIDER_TOLERANCE))
        control = f'<input id="slider{n}" type="range" value="{start}" oninput="{handler}">'
        draft.body.append(f'<div class="field"><label for="slider{n}">{label}</label>{control}</div>')
    draft.goal = draft.word("say set").format(label=draft.harmless(chosen), value=f"{wanted}%")
    draft.done = {"set": True}


KINDS = (strip, side_list, scrolling_sheet, delete_one, delete_twin, slider)
