"""The apps on a phone, and which one a name means."""

import functools
import re
import shlex
import time
from collections.abc import Iterable
from importlib.resources import files
from typing import NamedTuple

import yaml

from infra.android.errors import CaptureFailed
from infra.android.labels import read_labels
from infra.android.link import Link
from models.device import App
from models.text import plain

LISTING_SECONDS = 5  # how long one listing may spend on labels that it has not read yet
FINDING_SECONDS = 30

_LAUNCHABLE = "cmd package query-activities --brief -a android.intent.action.MAIN -c android.intent.category.LAUNCHER"
_VERSIONS = "pm list packages -f --show-versioncode || pm list packages -f"  # The flag came with Android 8.
_COMPONENT = re.compile(r"^\s*([A-Za-z][\w.]*)/([\w.$]+)\s*$", re.MULTILINE)
_PACKAGE_LINE = re.compile(r"^package:(\S+)=([\w.]+)( versionCode:\d+)?", re.MULTILINE)


class Installed(NamedTuple):
    package: str
    activity: str
    version: str  # its path and version code, one of which changes with each update


class AppNames(NamedTuple):
    """What `app_names.yaml` holds."""

    by_package: dict[str, list[str]]
    common_words: frozenset[str]
    suffixes: list[str]


@functools.cache
def app_names() -> AppNames:
    data = yaml.safe_load((files("infra.android") / "app_names.yaml").read_text(encoding="utf-8"))
    by_package = {package: app["names"] for app in data["apps"] for package in app["packages"]}
    return AppNames(by_package, frozenset(data["common_words"]), data["suffixes"])


class Apps:
    def __init__(self, link: Link) -> None:
        self._link = link
        self._labels: dict[Installed, list[str]] = {}

    def launchable(self) -> list[App]:
        installed = self._installed()
        self._read_labels(installed, LISTING_SECONDS)
        known = app_names().by_package
        return [
            App(package=app.package, labels=[*dict.fromkeys(self._labels.get(app, []) + known.get(app.package, []))])
            for app in installed
        ]

    def find(self, name: str) -> str | None:
        """A loose match counts only if one app fits it: the wrong app is worse than a look at the launcher."""
        installed = self._installed()
        packages = [app.package for app in installed]
        if exact := [package for package in packages if package.casefold() == name.strip().casefold()]:
            return exact[0]
        forms = _forms(name)
        listed = app_names().by_package
        known = [package for package in listed if package in packages and _matches(forms, listed[package])]
        likely = known + [package for package in packages if _package_words(package) & forms]
        # An app's own label outranks the list. A name on the list is not worth reading every label for, though.
        to_read = sorted(installed, key=lambda app: app.package not in likely)
        self._read_labels(to_read, LISTING_SECONDS if known else FINDING_SECONDS, until=forms)
        labelled = [app.package for app in to_read if _matches(forms, self._labels.get(app, []))]
        return next(iter(labelled + known), None) or _only(likely) or _only(self._partly_named(installed, forms))

    def launch_component(self, package: str) -> str | None:
        found = _COMPONENT.findall(self._link.run(f"{_LAUNCHABLE} {shlex.quote(package)}").text)
        return next((f"{owner}/{activity}" for owner, activity in found if owner == package), None)

    def version(self, package: str) -> str | None:
        dump = self._link.run(f"dumpsys package {shlex.quote(package)} | grep -E 'Package \\[|versionName='").text
        # An updated system app is listed twice, with the version in use first.
        version = re.search(rf"Package \[{re.escape(package)}\].*\n\s*versionName=(.*)", dump)
        return version[1].strip() if version else None

    def _installed(self) -> list[Installed]:
        output = self._link.run(f"{_LAUNCHABLE}; {_VERSIONS}").text
        versions = {package: path + code for path, package, code in _PACKAGE_LINE.findall(output)}
        apps: dict[str, Installed] = {}
        for package, activity in _COMPONENT.findall(output):
            whole_name = package + activity if activity.startswith(".") else activity
            apps.setdefault(package, Installed(package, whole_name, versions.get(package, "")))
        return list(apps.values())

    def _read_labels(self, apps: list[Installed], seconds: float, until: set[str] | None = None) -> None:
        deadline = time.monotonic() + seconds
        for app in apps:
            if app not in self._labels and time.monotonic() < deadline:
                try:
                    self._labels[app] = read_labels(self._link, app.package, app.activity)
                except CaptureFailed:
                    continue
            if until and _matches(until, self._labels.get(app, [])):
                return

    def _partly_named(self, installed: list[Installed], forms: set[str]) -> list[str]:
        """Such as "Maps" for "Google Maps", or 淘宝 for 手机淘宝."""
        return [
            app.package
            for app in installed
            for label in self._labels.get(app, [])
            if any(form in map(plain, label.split()) or _is_chinese_part(form, label) for form in forms)
        ]


def _forms(name: str) -> set[str]:
    """The name as given, and without a word such as "app" after it."""
    whole = plain(name)
    return {whole, *(whole.removesuffix(suffix) for suffix in app_names().suffixes)} - {""}


def _matches(forms: set[str], labels: Iterable[str]) -> bool:
    return any(plain(label) in forms for label in labels)


def _is_chinese_part(form: str, label: str) -> bool:
    # The end of a compound says what the thing is: 手机淘宝 is 淘宝, while 微信读书 is not 微信.
    return len(form) > 1 and not form.isascii() and plain(label).endswith(form)


def _package_words(package: str) -> set[str]:
    """The last word that means something: `com.spotify.music` is "music" or "spotify music", never "com"."""
    words = [word for word in map(plain, package.split(".")[1:]) if word not in app_names().common_words]
    return {*words[-1:], "".join(words)}


def _only(packages: list[str]) -> str | None:
    return packages[0] if len(set(packages)) == 1 else None
