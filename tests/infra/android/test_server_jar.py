import hashlib
import io
import struct
import zipfile
import zlib

import pytest

from infra.android import server_jar
from infra.android.automator import JAR_PATH

# Where `NanoHTTPD(int port)` has its first instruction.
CONSTRUCTOR = 2349388 + 16
CONST_STRING = 0x1A


@pytest.mark.adb_only
def test_server_on_the_phone_is_told_to_listen_on_loopback(gateway, phone):
    gateway.dump_ui()
    dex = zipfile.ZipFile(io.BytesIO(phone.files[JAR_PATH])).read("classes.dex")
    opcode, _, string = struct.unpack_from("<BBH", dex, CONSTRUCTOR)
    assert opcode == CONST_STRING
    (strings,) = struct.unpack_from("<I", dex, 0x3C)
    (start,) = struct.unpack_from("<I", dex, strings + 4 * string)
    assert dex[start + 1 : dex.index(0, start)] == b"127.0.0.1"
    assert dex[8:32] == struct.pack("<I", zlib.adler32(dex[12:])) + hashlib.sha1(dex[32:]).digest()


@pytest.mark.adb_only
def test_server_of_another_version_is_not_started(gateway, phone, monkeypatch):
    monkeypatch.setattr(server_jar, "_DEX_DIGEST", "that of another version")
    monkeypatch.setattr("infra.android.automator.loopback_jar_md5", server_jar.loopback_jar_md5.__wrapped__)
    assert gateway.dump_ui()
    assert phone.automator_port is None
    assert "open to the network" in gateway.automator_problem
