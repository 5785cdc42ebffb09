"""Sets a new phone up: its apps, settings and personal data."""

from infra.virtual_phone.apps import contacts, launcher, messages, notes, popups, removal, settings
from infra.virtual_phone.apps.content import Phrase, load
from infra.virtual_phone.apps.shop import account, browsing, cart, catalogue, orders, payment, product
from infra.virtual_phone.apps.state import Address, Contact, Message, Note
from infra.virtual_phone.apps.system import APPS, System
from models.base import Written

# Importing a module declares its pages.
_WITH_PAGES = (launcher, removal, notes, messages, contacts, popups, browsing, product, cart, payment, orders, account)


class _Address(Written):
    name: Phrase
    phone: str
    region: Phrase
    street: Phrase


class _Contact(Written):
    name: Phrase
    phone: str
    group: str
    favourite: bool = False


class _Message(Written):
    contact: Phrase
    text: Phrase
    outgoing: bool = False


class _Personal(Written):
    passwords: dict[str, str]
    addresses: list[_Address]
    contacts: list[_Contact]
    messages: list[_Message]
    notes: list[tuple[Phrase, Phrase]]


_PERSONAL = load("personal", _Personal)


def install(system: System, language: str, logged_in: bool) -> None:
    state, say = system.state, system.phrase
    state.settings = settings.defaults() | {"language": language}
    state.installed = [app for app in APPS if app != "launcher"]
    state.catalogue = catalogue.products(system)
    state.passwords = dict(_PERSONAL.passwords)
    state.account = next(iter(state.passwords)) if logged_in else None
    state.addresses = [Address(say(a.name), a.phone, say(a.region), say(a.street)) for a in _PERSONAL.addresses]
    state.contacts = [Contact(say(c.name), c.phone, "", "", c.group, c.favourite) for c in _PERSONAL.contacts]
    state.messages = [Message(say(m.contact), say(m.text), m.outgoing) for m in _PERSONAL.messages]
    state.notes = [Note(say(title), say(body)) for title, body in system.variation.shuffled("notes", _PERSONAL.notes)]
    system.start("launcher")
