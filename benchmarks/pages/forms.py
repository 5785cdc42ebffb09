"""The fields and the Save button of a generated form."""

from dataclasses import asdict
from html import escape

from benchmarks.pages.draft import Draft, call
from benchmarks.pages.replies import Reply, any_confirmation, check_after


class Form:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._spare = draft.words("fields", 4)
        self._saved: dict[str, str] = {}
        self._typed: list[tuple[str, str]] = []
        draft.title = draft.word("form titles")
        if draft.chance.random() < 0.5:
            draft.body.append(f"<p><small>{draft.word('form notes')}</small></p>")

    def field(self, label: str, inner: str, saved: str, style: str = "") -> None:
        """`saved` is what it must hold when the form is saved."""
        self._saved[label] = saved
        name = self._draft.harmless(f"field {label}")
        caption = f'<label for="{self.next_id(-1)}">{label}</label>'
        self._draft.body.append(f'<div class="field {style}" data-name="{name}">{caption}{inner}</div>')

    def next_id(self, offset: int = 0) -> str:
        return f"field{len(self._saved) + offset}"

    def input(self, handler: str = "", attributes: str = "") -> str:
        return f'<input id="{self.next_id()}" spellcheck="false" oninput="{escape(handler)}" {attributes}>'

    def type(self, label: str, text: str) -> None:
        self._typed.append((label, text))
        self._draft.steps.append({"input_text": {"into": label, "text": text}})

    def rewriting(self, label: str, text: str, saved: str, handler: str, style: str = "") -> None:
        self.field(label, self.input(handler), saved, style)
        self.type(label, text)

    def plain(self) -> None:
        label, *values = self._spare.pop()
        text, old = self._draft.chance.sample(values, 2)
        self.field(label, self.input(attributes=f'value="{old}"' if self._draft.maybe("prefilled", 0.3) else ""), text)
        self.type(label, text)

    def untouched(self, filled: bool = True) -> None:
        label, value, *_ = self._spare.pop()
        self.field(label, self.input(attributes=f'value="{value}"' * filled), value * filled)

    def perhaps_more(self) -> None:
        if self._draft.chance.random() < 0.4:
            self._draft.chance.choice([self.plain, self.untouched, self.untouched])()

    def button(self, action: str, taps: int = 1, style: str = "") -> str:
        """Returns its label."""
        draft, label = self._draft, str(self._draft.word("save"))
        cancel = draft.button("cancel", draft.word("cancel"), style="quiet") if draft.chance.random() < 0.3 else ""
        draft.body.append(f'<div class="actions">{cancel}{draft.button("save", label, action, f"main {style}")}</div>')
        draft.steps.append({"tap": label})
        draft.clicks |= {"save": taps, "dismiss": None}
        draft.done = draft.only = {"saved": dict(self._saved)}
        return label

    def submit(self, reply: Reply | None = None, style: str = "") -> None:
        reply = reply or any_confirmation(self._draft)
        label = self.button(call("save", asdict(reply)), style=style)
        if not reply.bad:
            check_after(self._draft, reply)
        self.perhaps_in_words(label)

    def perhaps_in_words(self, button: str) -> None:
        draft = self._draft
        if len(draft.steps) == len(self._typed) + 1 and not draft.unquoted and draft.maybe("instruction", 0.3):
            typing = [draft.word("say type").format(label=label, text=text) for label, text in self._typed]
            draft.goal = draft.word("say then").join([*typing, draft.word("say tap").format(label=button)])
