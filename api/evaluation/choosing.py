"""Which suite, which of its tasks, and which phones."""

import importlib
from fnmatch import fnmatchcase
from pathlib import Path

from api.cli.client import Client, route
from api.evaluation.file_suite import FileSuite
from api.evaluation.suite import Suite
from models.device import Device
from models.errors import FairyError, InputError
from models.evaluation import Case

SHIPPED = ("builtin", "miniwob")  # each is a module of this package with a `load`


def open_suite(name: str, adb: str | None) -> Suite:
    if name in SHIPPED:
        suite: Suite = importlib.import_module(f"api.evaluation.{name}").load()
        return suite
    if not Path(name).exists():
        raise InputError(f"There is no suite {name}: give a YAML file, {' or '.join(SHIPPED)}.")
    return FileSuite(Path(name), adb)


def choose_cases(cases: list[Case], patterns: list[str], groups: list[str]) -> list[Case]:
    known = dict.fromkeys(group for case in cases for group in case.groups)
    if unknown := [group for group in groups if group not in known]:
        raise InputError(f"--group {unknown[0]}: the suite's groups are {', '.join(known) or 'none'}.")
    if unmatched := [each for each in patterns if not any(fnmatchcase(case.id, each) for case in cases)]:
        raise InputError(f"--only {unmatched[0]}: no task has such an id; --list shows them.")
    named = [case for case in cases if not patterns or any(fnmatchcase(case.id, each) for each in patterns)]
    if chosen := [case for case in named if set(groups) <= set(case.groups)]:
        return chosen
    raise InputError("No task fits every --only and --group: --list shows the tasks with their groups.")


def choose_phones(client: Client, serials: list[str], labels: dict[str, str]) -> list[Device]:
    """A set-up may clear an app's data, so a phone on which an account is logged in is used only when named."""
    if serials:
        named = (Device.model_validate(client.get(route("devices", serial))) for serial in serials)
        phones = list({phone.id: phone for phone in named}.values())
        if unusable := [phone for phone in phones if phone.status not in ("idle", "busy") or phone.reservation]:
            status = "reserved" if unusable[0].reservation else unusable[0].status
            raise FairyError(f"Phone {unusable[0].serial} is {status}: see `fairy devices`.")
    else:
        bound = {binding["device_id"] for binding in client.items(route("accounts"))}
        every = map(Device.model_validate, client.items(route("devices")))
        phones = [p for p in every if p.status in ("idle", "busy") and not p.reservation and p.id not in bound]
    if fitting := [phone for phone in phones if labels.items() <= phone.labels.items()]:
        return fitting
    raise FairyError(
        "No phone fits: see `fairy devices`. One that has an account bound to it is used only if --device names it."
    )
