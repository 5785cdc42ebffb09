"""The values for a form: from the goal, from `params`, and from the text of attachments."""

import re

from activities.plan.explore import wording
from activities.plan.explore.goals import Entry
from activities.screen.vocabulary import lexicon
from models.planning import Brief
from models.text import is_chinese

MAX_FROM_ATTACHMENTS = 40

_LABELLED = re.compile(
    r"(?:^|\s{2,}|\t)([^\W\d][^:：\t\n]{0,29}?)\s*[:：][ \t]*(\S.{0,199}?)(?=\s{2,}|\t|\s*$)", re.MULTILINE
)


def entries_in(text: str) -> list[Entry] | None:
    """Reads "with name Ann and phone: 123". None if some of it is not understood."""
    text = wording.BEFORE_ENTRIES.sub("", text)
    if not text or wording.FROM_ELSEWHERE.fullmatch(text):
        return []
    pieces = wording.ENTRY_JOINTS.split(text)
    entries: list[Entry] = []
    for joint, piece in zip(["", *pieces[1::2]], pieces[::2], strict=True):
        if entry := _entry(piece):
            entries.append(entry)
        elif entries and not wording.FURTHER_ORDERS.search(joint + piece):
            # "12 High St, Leeds" is one value.
            entries[-1] = Entry(entries[-1].label, entries[-1].value + joint + piece)
        else:
            return None
    return entries


def contact_entries(name: str, details: str) -> list[Entry] | None:
    """Of a contact, "her number" is the phone's."""
    spelled = wording.CONTACTS_NUMBER.sub(lambda found: "电话" if is_chinese(found[0]) else "phone", details)
    entries = entries_in(spelled)
    return entries and [Entry("Name", name)] * bool(name) + entries


def supplied_entries(brief: Brief) -> list[Entry]:
    given = [Entry(name.replace("_", " "), value) for name, value in brief.spec.params.items()]
    text = "\n".join(attachment.text for attachment in brief.attachments)
    attached = [Entry(label, value, required=False) for label, value in _LABELLED.findall(text)]
    return given + attached[:MAX_FROM_ATTACHMENTS]


def _entry(piece: str) -> Entry | None:
    if match := wording.ENTRY.fullmatch(piece):
        return Entry(wording.BEFORE_NAMES.sub("", match["label"].strip()), match["value"].strip())
    # With no mark between label and value, only a known label shows where the one ends.
    for end in range(min(len(piece) - 1, 30), 1, -1):
        label, value = piece[:end], piece[end:]
        splits_a_word = label[-1].isascii() and not value[0].isspace()
        if not splits_a_word and label[-1].isalpha() and lexicon().is_known(label):
            return Entry(wording.BEFORE_NAMES.sub("", label), value.strip())
    return None
