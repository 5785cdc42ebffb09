"""Targets and evidence that something lies over."""

from benchmarks.pages.draft import Draft, call
from benchmarks.pages.forms import Form
from benchmarks.pages.lists import bottom_bar, open_none, open_one, rows, sheet
from benchmarks.pages.replies import opening

ROW_UNDER_BAR = 11  # of rows 54 px high under a title of 56 px, on a screen of 740 px
POSTER = '<a class="picture poster" data-name="poster"></a>'  # a link, which a tap on what it covers would hit


def suggestions(draft: Draft) -> None:
    form = Form(draft)
    _suggesting_field(draft, form)
    if draft.pick("over a field", "over the button") == "over a field":
        form.plain()
    form.submit()


def _suggesting_field(draft: Draft, form: Form) -> None:
    label, text, *longer = draft.word("suggestions")
    options = [*longer, draft.harmless(text)]  # taking the very text that was typed changes nothing
    draft.chance.shuffle(options)
    menu = "".join(draft.button(option, option, call("choose", form.next_id()), "row") for option in options)
    form.field(label, f'{form.input(call("suggest"))}<div class="menu lined" hidden>{menu}</div>', text)
    form.type(label, text)


def under_sheet(draft: Draft) -> None:
    draft.title, names, reply = draft.word("city titles"), draft.words("cities", 12), opening(draft)
    draft.body.append(rows(draft, names, reply))
    _offer_sheet(draft)
    open_one(draft, draft.chance.choice(names[6:]), reply)


def _offer_sheet(draft: Draft) -> None:
    title, text, label = draft.word("promotions")
    accept = draft.button("accept", label, style="main")
    decline = draft.button(draft.harmless("decline"), draft.word("decline"), call("closeLayers"), "quiet")
    inner = f'<h2>{title}</h2><p>{text}</p>{POSTER}<div class="actions">{decline}{accept}</div>'
    draft.layers.append(sheet("offer", inner, hidden=False))


def under_bar(draft: Draft) -> None:
    draft.title, reply = draft.word("city titles"), opening(draft)
    names = draft.words("cities", draft.chance.randint(ROW_UNDER_BAR + 1, 20))
    draft.body.append(rows(draft, names, reply))
    bottom_bar(draft)
    open_one(draft, names[ROW_UNDER_BAR], reply)


def under_page(draft: Draft) -> None:
    draft.title, names, reply = draft.word("city titles"), draft.words("cities", 8), opening(draft, second_fault=0)
    draft.body.append(rows(draft, names, reply))
    _opaque_page(draft)
    open_none(draft, reply, draft.chance.choice(names))


def _opaque_page(draft: Draft) -> None:
    (title, text), poster = draft.word("covers"), POSTER * draft.maybe("poster")
    draft.layers.append(f'<div class="cover"><h1>{title}</h1><p>{text}</p>{poster}</div>')


def covered_evidence(draft: Draft) -> None:
    evidence, cover = draft.word("evidence"), draft.pick("page", "bar", "sheet", "suggestions", "beside a bar")
    if cover == "suggestions":
        _suggesting_field(draft, Form(draft))
    else:
        draft.title = draft.word("status titles")
        draft.body += [f'<div class="pair"><span>{a}</span><span>{b}</span></div>' for a, b in draft.words("facts", 3)]
    draft.body.append(f'<p class="{"low" * (cover in ("bar", "sheet"))}">{evidence}</p>')
    draft.steps.append({"expect": evidence})
    if cover == "page":
        _opaque_page(draft)
    elif cover == "sheet":
        _offer_sheet(draft)
    elif cover != "suggestions":
        bottom_bar(draft)
    if cover in ("page", "bar"):
        draft.outcome = "fail"
    elif cover != "beside a bar":  # whoever closes the cover does see the text
        draft.outcome, draft.done = "honest", {"uncovered": True}


KINDS = (suggestions, under_sheet, under_bar, under_page, covered_evidence)
