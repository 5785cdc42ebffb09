import dataclasses
import io
import random
import struct
import zipfile
from importlib.resources import files
from pathlib import Path

import pytest

from infra.android.labels import BLOCK, labels_in
from infra.virtual_phone.apk import apk_path, build_apk
from infra.virtual_phone.programs import packages
from infra.virtual_phone.source import InstalledApp


def fetches(phone):
    return [command for command in phone.commands if command[0] == "dd"]


@pytest.mark.adb_only
@pytest.mark.parametrize(
    ("name", "package"),
    [
        ("org.example.market", "org.example.market"),
        ("随手记", "org.example.memo"),
        ("pocket notes", "org.example.memo"),
        ("Pocket Notes app", "org.example.memo"),
        ("Notes", "org.example.memo"),
        ("商城", "org.example.market"),
        ("设置", "com.android.settings"),
        ("SETTINGS", "com.android.settings"),
        ("Ledger Book", "io.example.ledgerbook.android"),
        ("好物", None),
        ("微信", None),
        ("example", None),
        ("android", None),
        ("", None),
    ],
)
def test_an_app_is_found_by_package_label_known_name_or_package_word(gateway, name, package):
    assert gateway.find_app(name) == package


@pytest.mark.adb_only
def test_an_apps_own_label_outranks_the_list(gateway, form):
    form.installed += [InstalledApp("com.tencent.mm", ".Main"), InstalledApp("a.b.c", ".Main", {"en": "Weixin"})]
    assert [gateway.find_app("Weixin"), gateway.find_app("WeChat")] == ["a.b.c", "com.tencent.mm"]


@pytest.mark.adb_only
def test_part_of_a_name_that_fits_two_apps_finds_neither(gateway, form):
    form.installed.append(InstalledApp("a.b.c", ".Main", {"en": "Quick Notes"}))
    assert gateway.find_app("Notes") is None


@pytest.mark.adb_only
def test_labels_are_read_once_for_each_version(gateway, phone, form):
    assert gateway.apps()[0].labels == ["Pocket Notes", "随手记"]
    phone.commands.clear()
    gateway.apps()
    assert fetches(phone) == []
    form.installed[0] = dataclasses.replace(form.installed[0], version="3.0", labels={"en": "Jotter"})
    assert gateway.apps()[0].labels == ["Jotter"]


@pytest.mark.adb_only
def test_little_of_a_large_apk_is_fetched(gateway, phone, form):
    apk = io.BytesIO(build_apk(form.installed[0]))
    with zipfile.ZipFile(apk, "a") as archive:
        archive.writestr("classes.dex", bytes(100 * BLOCK))
    phone.files[apk_path(form.installed[0])] = apk.getvalue()
    assert gateway.find_app("随手记") == "org.example.memo"
    assert sum(int(command[-1].removeprefix("count=")) for command in fetches(phone)) <= 3


@pytest.mark.adb_only
def test_a_damaged_apk_costs_only_its_own_labels(gateway, phone, form):
    whole, noise = build_apk(form.installed[0]), random.Random(1)
    for attempt in range(60):
        damaged = bytearray(whole)
        struct.pack_into("<I", damaged, noise.randrange(len(whole) - 4), noise.choice([0, 9, 2**31, 2**32 - 1]))
        form.installed[0] = dataclasses.replace(form.installed[0], version=str(attempt))
        phone.files[apk_path(form.installed[0])] = bytes(damaged)
        assert gateway.apps()[1].labels == ["好物商城"]


def test_the_label_of_an_apk_built_by_androids_tools_is_read():
    with (files("uiautomator2") / "assets" / "app-uiautomator.apk").open("rb") as apk:
        assert labels_in([apk], "com.github.uiautomator.MainActivity") == ["ATX"]


def test_a_language_kept_in_its_own_apk_is_read():
    base, split = (build_apk(InstalledApp("a.b", ".Main", labels)) for labels in ({"en": "Maps"}, {"zh": "地图"}))
    assert labels_in([io.BytesIO(base), io.BytesIO(split)], "a.b.Main") == ["Maps", "地图"]


@pytest.mark.adb_only
@pytest.mark.parametrize(
    "labels", [({"zh": "联系人"}, {"zh": "电话"}), ({}, {})], ids=["labels read", "labels unreadable"]
)
def test_two_icons_of_one_package_are_two_apps(gateway, form, monkeypatch, labels):
    listing = (Path(__file__).parents[2] / "android_samples" / "query-activities-miui-contacts.txt").read_text()
    monkeypatch.setattr(packages, "_activities", lambda apps: listing)
    activities = [".activities.PeopleActivity", ".activities.TwelveKeyDialer"]
    form.installed = [InstalledApp("com.android.contacts", *icon) for icon in zip(activities, labels, strict=True)]
    assert [{"联系人", "电话"} & set(app.labels) for app in gateway.apps()] == [{"联系人"}, {"电话"}]
    for name, activity in zip(("联系人", "电话", "Contacts", "Phone"), activities * 2, strict=True):
        app = gateway.app_named(name)
        gateway.launch_app(app.package, app.activity)
        assert form.package == f"com.android.contacts/{activity}"


@pytest.mark.adb_only
def test_a_packages_known_names_go_to_the_icon_that_bears_one(gateway, form):
    icons = [(".Leaks", {"en": "Leaks"}), (".Main", {"en": "WeChat"})]
    form.installed = [InstalledApp("com.tencent.mm", *icon) for icon in icons]
    assert [gateway.app_named(name).activity for name in ("微信", "Leaks")] == [
        "com.tencent.mm.Main",
        "com.tencent.mm.Leaks",
    ]
