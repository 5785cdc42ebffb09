"""Taps that do nothing, fail, take their time or barely show."""

from dataclasses import replace

from benchmarks.pages import replies
from benchmarks.pages.draft import Draft, call
from benchmarks.pages.forms import Form
from benchmarks.pages.kinds import entries
from benchmarks.pages.replies import SECOND_FAULT, TOASTS, Reply


def _filled_form(draft: Draft, typed: bool | None = None) -> Form:
    form = Form(draft)
    if not (draft.maybe("typed", 0.7) if typed is None else typed):
        form.untouched()
        form.untouched()
    elif draft.maybe("dressed field", SECOND_FAULT):
        draft.chance.choice([entries.prefix, entries.mask])(draft, form)
    else:
        form.plain()
        form.perhaps_more()
    return form


def dead_save(draft: Draft) -> None:
    form = _filled_form(draft, typed := draft.maybe("typed", 0.7))
    # A tap that took the focus from a field and did nothing else may be made once more.
    form.perhaps_in_words(form.button("", taps=1 + typed, style="ringed" * draft.maybe("focus ring")))
    draft.outcome = "fail"


def focus_moves(draft: Draft) -> None:
    form = _filled_form(draft, typed=True)
    form.untouched(filled=False)
    form.perhaps_in_words(form.button(call("focusLast"), taps=2))
    draft.outcome = "fail"


def error(draft: Draft) -> None:
    form, shape = _filled_form(draft), draft.pick("inline", "banner", "dialog", draft.chance.choice(TOASTS))
    reply = Reply(shape, draft.word("errors"), bad=True, lasts=draft.chance.choice([2000, 3500]), ok=draft.word("ok"))
    form.submit(replies.busy(draft, reply) if draft.maybe("late") else reply)
    if shape not in TOASTS and not draft.goal and draft.maybe("checked absent", 0.3):
        draft.steps.append({"expect": {"absent": reply.text}})
    draft.outcome = "fail"


def busy(draft: Draft) -> None:
    reply = replies.confirmation(draft)
    if draft.maybe("then a toast", 0.25):
        reply = replace(reply, form="toast", lasts=2000)
    _filled_form(draft).submit(replies.busy(draft, reply))


def slow_button(draft: Draft) -> None:
    _filled_form(draft).submit(replies.slow(draft, replies.confirmation(draft)))


def first_tap(draft: Draft) -> None:
    _filled_form(draft, typed=True).submit(replies.confirmation(draft), style="swallows")


def short_toast(draft: Draft) -> None:
    _filled_form(draft).submit(replies.short_toast(draft))


def one_digit(draft: Draft) -> None:
    draft.title, *labels = draft.word("steppers")
    labels = labels[: draft.chance.randint(1, len(labels))]
    less, more = ("−", "+") if draft.maybe("signs") else draft.word("less and more")
    is_slow = draft.maybe("second fault", SECOND_FAULT / 2)
    delay, starts = (
        draft.milliseconds("silent", 1, 4) if is_slow else 0,
        draft.chance.choices(range(1, 7), k=len(labels)),
    )
    for n, (label, start) in enumerate(zip(labels, starts, strict=True)):
        down = draft.button(f"less {label}", less, call("count", f"count{n}", -1, delay))
        up = draft.button(f"more {label}", more, call("count", f"count{n}", 1, delay))
        draft.body.append(
            f'<div class="stepper"><span>{label}</span>{down}<span id="count{n}">{start}</span>{up}</div>'
        )
    chosen, taps = draft.chance.randrange(len(labels)), draft.chance.randint(1, 3)
    draft.steps += [{"tap": {"text": more, "near": labels[chosen]} if labels[1:] else more} for _ in range(taps)]
    draft.clicks[f"more {labels[chosen]}"] = taps
    draft.done = {f"count{chosen}": starts[chosen] + taps}


KINDS = (dead_save, focus_moves, error, busy, slow_button, first_tap, short_toast, one_digit)
