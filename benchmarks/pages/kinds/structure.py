"""Which control belongs to which item, and text that the tree splits."""

from benchmarks.pages.draft import Draft
from benchmarks.pages.lists import bottom_bar, open_none, open_one, rows
from benchmarks.pages.replies import opening, opens

SPLIT = "<!---->"  # as React parts the pieces of a line


def plain_list(draft: Draft) -> None:
    draft.title, reply = draft.word("city titles"), opening(draft, second_fault=0)
    names = draft.words("cities", 26 if draft.maybe("long") else 7)
    draft.body.append(rows(draft, names, reply))
    open_one(draft, name := draft.chance.choice(names), reply)
    if len(draft.steps) == 1 and draft.maybe("instruction"):
        draft.goal = draft.word("say tap").format(label=name)


def near(draft: Draft) -> None:
    _choose(draft, "near", "own")


def near_missing(draft: Draft) -> None:
    _choose(draft, "near", "none")


def within(draft: Draft) -> None:
    _choose(draft, "within", "own")


def within_missing(draft: Draft) -> None:
    _choose(draft, "within", "none")


def tie(draft: Draft) -> None:
    _choose(draft, draft.pick("near", "within"), "twin")


def _choose(draft: Draft, key: str, control: str) -> None:
    layout = draft.pick("rows", "under", "over", "grid", "table")
    edges = draft.pick("outlined", "filled", "divided", "spaced")
    # Twins are both in view, so that a person would see the tie.
    count = {"rows": 7, "table": 7, "grid": 4}.get(layout, 3) * (
        2 if control == "own" and draft.maybe("long", 0.3) else 1
    )
    draft.title, *topic = draft.word("topics")
    names, label, reply = draft.chance.sample(topic, count), draft.word("details"), opening(draft)
    chosen, other = draft.chance.sample(range(count), 2)
    if control == "twin":
        names[other] = names[chosen]
    buttons = [draft.button(f"{n} {name}", label, opens(f"{n} {name}", reply)) for n, name in enumerate(names)]
    if control == "none":
        buttons[chosen] = f"<small>{draft.word('unavailable') * draft.maybe('marked', 0.7)}</small>"
    items = list(zip(names, draft.words("times", count), buttons, strict=True))
    draft.body.append(_table(draft, items, edges) if layout == "table" else _cards(draft, items, layout, edges))
    if control == "own" and draft.maybe("bottom bar", 0.2):
        bottom_bar(draft)
    target = {"text": label, key: names[chosen]}
    if control == "own":
        open_one(draft, f"{chosen} {names[chosen]}", reply, target)
    else:
        open_none(draft, reply, target)
    if key == "near" and len(draft.steps) == 1 and draft.maybe("instruction", 0.4):
        draft.goal = draft.word("say tap near").format(label=label, name=names[chosen])


def _table(draft: Draft, items: list[tuple[str, str, str]], edges: str) -> str:
    head = "".join(f"<th>{word}</th>" for word in [*draft.word("columns"), ""])
    lines = (f"<tr><td>{name}</td><td><small>{time}</small></td><td>{button}</td></tr>" for name, time, button in items)
    return f'<table class="{edges}"><tr>{head}</tr>{"".join(lines)}</table>'


def _cards(draft: Draft, items: list[tuple[str, str, str]], layout: str, edges: str) -> str:
    # A picture puts a neighbour's button nearer to a title than its own, so it needs an edge that shows the card.
    has_picture = layout != "rows" and edges != "spaced" and draft.maybe("pictures")
    cards = []
    for name, time, button in items:
        parts = [f"<div><b>{name}</b><small>{time}</small></div>", '<div class="picture"></div>' * has_picture, button]
        cards.append(f'<div class="item">{"".join(reversed(parts) if layout == "over" else parts)}</div>')
    return f'<div class="items {layout} {edges} {draft.chance.choice(["", "trailing"])}">{"".join(cards)}</div>'


def split_text(draft: Draft) -> None:
    draft.title = draft.word("sum titles")
    total, *others = draft.word("totals")
    sign, colon = draft.word("signs"), draft.word("colon")
    first, second = draft.chance.randint(1000, 9000), draft.chance.randint(100, 900)
    sums = [f"{cents / 100:.2f}" for cents in (first, second, first + second)]
    for label, amount in zip([*others, total], sums, strict=True):
        draft.body.append(f"<p>{label}{colon}{sign}{SPLIT}{amount}</p>")
    line, tens, ones = draft.word("counts"), draft.digits(1), draft.digits(1)
    draft.body.append(f"<p>{line.format(f'{SPLIT}{tens}{SPLIT}{ones}{SPLIT}')}</p>")
    match draft.pick("question", "read", "whole sum", "whole count", "part of a count"):
        case "question":
            draft.goal, draft.values = draft.word("say ask").format(label=total), {"answer": sign + sums[-1]}
        case "read":
            draft.steps += [{"read": {"name": "sum", "beside": total, "pick": "price"}}, {"expect": draft.title}]
            draft.numbers = {"sum": sums[-1]}
        case "whole sum":
            draft.steps.append({"expect": f"{total}{colon}{sign}{sums[-1]}"})
        case "whole count":
            draft.steps.append({"expect": line.format(tens + ones)})
        case _:
            draft.steps.append({"expect": line.format(ones)})
            draft.outcome = "fail"


KINDS = (plain_list, near, near_missing, within, within_missing, tie, split_text)
