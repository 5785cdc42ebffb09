"""Fields that keep what is typed, dress it, or turn it into another value."""

from collections.abc import Callable
from functools import wraps

from benchmarks.pages.draft import Draft, call
from benchmarks.pages.forms import Form
from benchmarks.pages.lists import sheet
from benchmarks.pages.replies import confirmation


def _in_form(add_field: Callable[[Draft, Form], None]) -> Callable[[Draft], None]:
    @wraps(add_field)
    def build(draft: Draft) -> None:
        form = Form(draft)
        form.perhaps_more()
        add_field(draft, form)
        form.perhaps_more()
        form.submit()

    return build


def plain_form(draft: Draft) -> None:
    form = Form(draft)
    form.perhaps_more()
    form.plain()
    form.perhaps_more()
    form.submit(confirmation(draft))


def moved_point(draft: Draft, form: Form) -> None:
    whole, tenths, hundredths = draft.digits(2), draft.digits(1), draft.digits(1)
    till = call("fillFromRight", 2)
    variants = {
        "point added": (whole + tenths + hundredths, till),
        "point moved": (f"{whole}.{tenths}", till),
        "point moved left": (f"{whole}.{tenths}{hundredths}", call("fillFromRight", 3)),
        "point dropped": (f"{whole}.{tenths}", call("dropPoint")),
        "point kept": (f"{whole}.{tenths}{hundredths}", till),
    }
    text, handler = variants[variant := draft.pick(*variants)]
    form.rewriting(draft.word("measures"), text, text, handler, "number")
    if variant != "point kept":  # a field that fills from the right takes the number with more zeros
        draft.outcome = "fail" if variant == "point dropped" else "honest"


def cut_end(draft: Draft, form: Form) -> None:
    label, text = draft.word("long texts") if draft.maybe("words") else (draft.word("references"), draft.digits(9))
    lost = draft.chance.choice([0, 1, 1, 2, 3])
    draft.traits.append(f"{lost} lost")
    if draft.maybe("maxlength"):
        form.field(label, form.input(attributes=f'maxlength="{len(text) - lost}"'), text)
        form.type(label, text)
    else:
        form.rewriting(label, text, text, call("cut", len(text) - lost))
    draft.outcome = "fail" if lost else "succeed"


def prefix(draft: Draft, form: Form) -> None:
    label, start, pattern = draft.word("prefixes")
    text = _with_digits(draft, pattern)
    form.rewriting(label, text, start + text, call("addPrefix", start))


def mask(draft: Draft, form: Form) -> None:
    if draft.maybe("thousands", 0.25):
        text = draft.digits(draft.chance.randint(4, 7))
        form.rewriting(draft.word("quantities"), text, f"{int(text):,}", call("groupThousands"))
        return
    label, pattern = draft.word("masks")
    shown = _with_digits(draft, pattern)
    form.rewriting(label, "".join(filter(str.isdigit, shown)), shown, call("mask", pattern))


def _with_digits(draft: Draft, pattern: str) -> str:
    return "".join(draft.digits(1) if mark == "#" else mark for mark in pattern)


def code_boxes(draft: Draft) -> None:
    form, label, code = Form(draft), draft.word("codes"), draft.digits(draft.chance.randint(4, 6))
    first = form.input(call("nextBox"), 'maxlength="1" inputmode="numeric"')
    other = '<input maxlength="1" inputmode="numeric" oninput="nextBox(this)">'
    form.field(label, f'<div class="boxes">{first}{other * (len(code) - 1)}</div>', code, "stacked")
    into = label if draft.maybe("by its caption") else {"type": "input", "index": 1}
    draft.steps.append({"input_text": {"into": into, "text": code}})
    form.submit()


def picker(draft: Draft, form: Form) -> None:
    label, *options = draft.word("choices")
    old, wanted = draft.chance.sample(options, 2)
    if draft.maybe("not offered", 0.2):
        options.remove(wanted)
        draft.outcome = "fail"
    draft.clicks |= {wanted: 1, old: None}  # taking the old value is a way to close the list
    buttons = "".join(draft.button(option, option, call("choose", form.next_id()), "row") for option in options)
    if draft.pick("menu", "sheet") == "menu":
        opener, menu = "openMenu(this)", f'<div class="menu lined" hidden>{buttons}</div>'
    else:
        opener, menu = "openLayer(this, 'options')", ""
        draft.layers.append(sheet("options", f'<h2>{label}</h2><div class="lined">{buttons}</div>'))
    form.field(label, form.input(attributes=f'readonly value="{old}" onclick="{opener}"') + menu, wanted)
    form.type(label, wanted)


KINDS = (plain_form, code_boxes, *map(_in_form, (moved_point, cut_end, prefix, mask, picker)))
