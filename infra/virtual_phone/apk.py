"""An APK for each installed app, holding its labels as a real one does: in a binary manifest and a resource table."""

import io
import struct
import zipfile
import zlib

from infra.virtual_phone.phone import VirtualPhone
from infra.virtual_phone.source import InstalledApp

LABEL_ATTRIBUTE = 0x01010001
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
    return next((build_apk(app) for app in phone.apps() if apk_path(app) == path), None)


def build_apk(app: InstalledApp) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as apk:
        apk.writestr(zipfile.ZipInfo("AndroidManifest.xml"), _manifest(app), zipfile.ZIP_DEFLATED)
        if app.labels:
            apk.writestr(zipfile.ZipInfo("resources.arsc"), _resources(app), zipfile.ZIP_STORED)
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


def _manifest(app: InstalledApp) -> bytes:
    strings = ["label", "package", "manifest", "application", "http://schemas.android.com/apk/res/android", app.package]
    label, package, manifest, application, android, package_name = range(len(strings))
    position = struct.pack("<II", 1, NONE)

    def element(name: int, attribute: bytes, children: bytes = b"") -> bytes:
        start = struct.pack("<II6H", NONE, name, 20, 20, len(attribute) // 20, 0, 0, 0) + attribute
        return _chunk(0x0102, position, start) + children + _chunk(0x0103, position, struct.pack("<II", NONE, name))

    labelled = struct.pack("<III", android, label, NONE) + _value(REFERENCE, LABEL_RESOURCE) if app.labels else b""
    named = struct.pack("<III", NONE, package, package_name) + _value(STRING, package_name)
    attribute_ids = _chunk(0x0180, b"", struct.pack("<I", LABEL_ATTRIBUTE))
    root = element(manifest, named, element(application, labelled))
    return _chunk(0x0003, b"", _string_pool(strings) + attribute_ids + root)


def _resources(app: InstalledApp) -> bytes:
    """One string, `app_name`, in each language. English, or else the first, is the default."""
    default = "en" if "en" in app.labels else next(iter(app.labels))
    types = _chunk(0x0202, struct.pack("<B3xI", 1, 1), struct.pack("<I", 4))
    for index, language in enumerate(app.labels):
        configuration = struct.pack("<I4x2s54x", 64, b"" if language == default else language.encode())
        entry = struct.pack("<HHI", 8, 0, 0) + _value(STRING, index)
        types += _chunk(0x0201, struct.pack("<B3xII", 1, 1, 88) + configuration, struct.pack("<I", 0) + entry)
    type_names, keys = _string_pool(["string"]), _string_pool(["app_name"])
    header = struct.pack("<I256s5I", 0x7F, app.package.encode("utf-16-le"), 288, 0, 288 + len(type_names), 0, 0)
    package = _chunk(0x0200, header, type_names + keys + types)
    return _chunk(0x0002, struct.pack("<I", 1), _string_pool(list(app.labels.values())) + package)
