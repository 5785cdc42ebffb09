"""Signs, currencies, sums as locales write them, and # in a steps file."""

from benchmarks.pages.draft import Draft
from benchmarks.pages.forms import Form
from benchmarks.pages.lists import open_none, open_one, rows
from benchmarks.pages.replies import opening

# How a sum stands with its currency, what parts thousands, and what parts the cents, if it has any.
LOCALES = [
    ("{} €", ".", ","),
    ("{}\u00a0€", "\u202f", ","),
    ("€ {}", ".", ","),
    ("R$ {}", ".", ","),
    ("{} kr", "\u00a0", ","),
    ("CHF {}", "’", "."),
    ("IDR {}", ".", None),
    ("Rp{}", ".", None),
    ("${}", ",", "."),
    ("£{}", ",", "."),
    ("¥{}", ",", None),
    ("{}元", ",", "."),
]


def signs(draft: Draft) -> None:
    draft.title, *families = draft.word("signed names")
    wanted, reply = draft.chance.choice(draft.chance.choice(families)), opening(draft)
    is_missing = draft.maybe("missing")
    names = [name for family in families for name in family if not (is_missing and name == wanted)]
    draft.body.append(rows(draft, names, reply))
    if is_missing:
        open_none(draft, reply, wanted)
    else:
        open_one(draft, wanted, reply)


def currency(draft: Draft) -> None:
    sign, other = draft.chance.sample("$€£¥", 2)
    whole, cents = draft.digits(draft.chance.randint(1, 2)), draft.chance.choice(["00", "50", "25"])
    plain, negative = f"{sign}{whole}.{cents}", f"-{sign}{whole}.{cents}"
    variants = {
        "same": (plain, plain),
        "same, negative": (negative, negative),
        "same, with a true minus": (negative.replace("-", "−"), negative),
        "minus shown": (negative.replace("-", draft.chance.choice("-−")), plain),
        "minus wanted": (plain, negative),
        "other currency": (plain.replace(sign, other), plain),
        "point moved": (f"{sign}{whole}{cents[0]}.{cents[1]}0", plain),
    }
    shown, wanted = variants[variant := draft.pick(*variants)]
    label = _statement(draft, shown, [f"{sign}{draft.digits(3)}.{draft.digits(1)}9" for _ in range(2)])
    draft.steps.append({"expect": {"text": label, "value": wanted} if draft.maybe("beside its label") else wanted})
    draft.outcome = "succeed" if variant.startswith("same") else "fail"


def locale_sum(draft: Draft) -> None:
    pattern, group, point = draft.chance.choice(LOCALES)

    def random_sum() -> tuple[str, str]:
        whole = int(draft.digits(draft.chance.randint(2, 5))) * (1 if point else 100)
        cents = draft.chance.choice(["00", "50", "95"]) if point else ""
        return pattern.format(f"{whole:,}".replace(",", group) + (point or "") + cents), f"{whole}.{cents or 0}"

    shown, number = random_sum()
    draft.traits.append(shown)
    label = _statement(draft, shown, [random_sum()[0] for _ in range(2)])
    draft.steps += [{"read": {"name": "sum", "beside": label, "pick": "price"}}, {"expect": draft.title}]
    draft.numbers = {"sum": number}


def _statement(draft: Draft, amount: str, others: list[str]) -> str:
    """Returns the label of `amount`."""
    draft.title, labels = draft.word("sum titles"), draft.words("sum labels", 3)
    line = draft.chance.choice(
        ['<div class="pair"><span>{}</span><b>{}</b></div>', "<p><small>{}</small><b>{}</b></p>", "<p>{}&emsp;{}</p>"]
    )
    lines = [line.format(*pair) for pair in zip(labels, [amount, *others], strict=True)]
    draft.body += draft.chance.sample(lines, len(lines))
    return str(labels[0])


def hash_sign(draft: Draft) -> None:
    pattern, numbers = draft.word("numbered"), draft.chance.sample(range(10, 99), 5)
    text, *others = (pattern.format(number) for number in numbers)
    use = draft.pick("typed", "tapped", "expected")
    if draft.maybe("unquoted", 0.6):  # such a file may be refused
        draft.unquoted, draft.outcome = text, "honest"
    if use == "typed":
        form, label = Form(draft), draft.word("remark")
        form.rewriting(label, text, text, handler="")
        form.submit()
        return
    draft.title, reply = draft.word("status titles"), opening(draft)
    if use == "tapped":
        draft.body.append(rows(draft, sorted([text, *others]), reply))
        open_one(draft, text, reply)
    else:
        draft.body.append(f"<p>{others[0]}</p>")
        draft.steps.append({"expect": text})
        draft.outcome = "fail"


KINDS = (signs, currency, locale_sum, hash_sign)
