"""An APK for each installed app, holding its labels as a real one does: in a binary manifest and a resource table."""

import io
import struct
import zipfile
import zlib
from collections.abc import Sequence

from infra.virtual_phone.phone import VirtualPhone
from infra.virtual_phone.source import InstalledApp

LABEL_ATTRIBUTE, NAME_ATTRIBUTE = 0x01010001, 0x01010003
LABEL_RESOURCE = 0x7F010000  # the first entry of the first type of the app's own package
NONE = 0xFFFFFFFF
REFERENCE, STRING = 1, 3


def version_code(app: InstalledApp) -> int:
    return zlib.crc32(app.version.encode()) % 1_000_000


def apk_path(app: InstalledApp) -> str:
    return f"/data/app/~~{version_code(app):x}==/{app.package}-1==/base.apk"


def read_file(phone: VirtualPhone, path: str) -> bytes | None:
    """What was written to the phone, or an installed app."""
    if path in phone.files:
        return phone.files[path]
    icons = [app for app in phone.apps() if apk_path(app) == path]
    return build_apk(*icons) if icons else None


def build_apk(app: InstalledApp, *more_icons: InstalledApp) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as apk:
        apk.writestr(zipfile.ZipInfo("AndroidManifest.xml"), _manifest(app, more_icons), zipfile.ZIP_DEFLATED)
        if app.labels:
            apk.writestr(zipfile.ZipInfo("resources.arsc"), _resources([app, *more_icons]), zipfile.ZIP_STORED)
    return buffer.getvalue()


def _chunk(kind: int, header: bytes, body: bytes) -> bytes:
    return struct.pack("<HHI", kind, 8 + len(header), 8 + len(header) + len(body)) + header + body


def _value(kind: int, data: int) -> bytes:
    return struct.pack("<HxBI", 8, kind, data)


def _string_pool(strings: list[str]) -> bytes:
    offsets, data = b"", b""
    for string in strings:
        encoded = string.encode("utf-16-le")
        offsets += struct.pack("<I", len(data))
        data += struct.pack("<H", len(encoded) // 2) + encoded + b"\0\0"
    header = struct.pack("<5I", len(strings), 0, 0, 28 + len(offsets), 0)
    return _chunk(0x0001, header, offsets + data + bytes(-len(data) % 4))


def _manifest(app: InstalledApp, more_icons: Sequence[InstalledApp]) -> bytes:
    """The first icon has the application's label, and each further one has its own."""
    namespace = "http://schemas.android.com/apk/res/android"
    strings = ["label", "name", "package", "manifest", "application", "activity", namespace, app.package]
    label, name, package, manifest, application, activity, android, package_name = range(len(strings))
    position = struct.pack("<II", 1, NONE)

    def element(tag: int, attributes: bytes, children: bytes = b"") -> bytes:
        start = struct.pack("<II6H", NONE, tag, 20, 20, len(attributes) // 20, 0, 0, 0) + attributes
        return _chunk(0x0102, position, start) + children + _chunk(0x0103, position, struct.pack("<II", NONE, tag))

    def labelled(entry: int) -> bytes:
        reference = _value(REFERENCE, LABEL_RESOURCE + entry)
        return struct.pack("<III", android, label, NONE) + reference if app.labels else b""

    def text(space: int, attribute: int, string: int) -> bytes:
        return struct.pack("<III", space, attribute, string) + _value(STRING, string)

    activities = b"".join(
        element(activity, labelled(index + 1) + text(android, name, len(strings) + index))
        for index in range(len(more_icons))
    )
    root = element(manifest, text(NONE, package, package_name), element(application, labelled(0), activities))
    attribute_ids = _chunk(0x0180, b"", struct.pack("<II", LABEL_ATTRIBUTE, NAME_ATTRIBUTE))
    return _chunk(0x0003, b"", _string_pool(strings + [icon.activity for icon in more_icons]) + attribute_ids + root)


def _resources(icons: Sequence[InstalledApp]) -> bytes:
    """A string for each icon, in each language of the first. English, or else the first language, is the default."""
    languages, count = list(icons[0].labels), len(icons)
    default = "en" if "en" in languages else languages[0]
    types = _chunk(0x0202, struct.pack("<B3xI", 1, count), struct.pack("<I", 4) * count)
    for index, language in enumerate(languages):
        configuration = struct.pack("<I4x2s54x", 64, b"" if language == default else language.encode())
        offsets = b"".join(struct.pack("<I", 16 * icon) for icon in range(count))
        entries = b"".join(struct.pack("<HHI", 8, 0, 0) + _value(STRING, index * count + icon) for icon in range(count))
        types += _chunk(0x0201, struct.pack("<B3xII", 1, count, 84 + 4 * count) + configuration, offsets + entries)
    type_names, keys = _string_pool(["string"]), _string_pool(["app_name"])
    header = struct.pack("<I256s5I", 0x7F, icons[0].package.encode("utf-16-le"), 288, 0, 288 + len(type_names), 0, 0)
    package = _chunk(0x0200, header, type_names + keys + types)
    labels = [icon.labels[language] for language in languages for icon in icons]
    return _chunk(0x0002, struct.pack("<I", 1), _string_pool(labels) + package)
