"""uiautomator2's server, changed so that it listens on the phone's loopback address alone.

As shipped it listens on every interface, asks for no password and runs shell commands, and it has no option for an
address. It reaches NanoHTTPD through `NanoHTTPD(int port) { this(null, port); }`, so that `null` is replaced.
"""

import hashlib
import io
import zipfile
import zlib
from functools import cache
from importlib.resources import files

_DEX = "classes.dex"
_DEX_DIGEST = "4e5c43c24680d4f6c9662fe55e47ece154feb52a2f3536e91c71a4d403cc686b"  # in uiautomator2 3.7.1
_PART_BYTES = 2**18  # read in parts and changed in place, since copies of it would be a worker's peak of memory

# The constructor's length in 16-bit units, and its instructions. The new one takes up the padding after the old.
_ON_EVERY_INTERFACE = bytes.fromhex("05000000 1200 70307f690102 0e00 0000")  # const/4 v0, 0
_ON_LOOPBACK = bytes.fromhex("06000000 1a007317 70307f690102 0e00")  # const-string v0, "127.0.0.1"


@cache
def loopback_jar_md5() -> str | None:
    """Only this is kept, since a phone needs the jar itself once."""
    jar = loopback_jar()
    return hashlib.md5(jar, usedforsecurity=False).hexdigest() if jar else None


def loopback_jar() -> bytes | None:
    """None if the installed uiautomator2 has another server than the one that this change was made for."""
    changed = io.BytesIO()
    with (
        (files("uiautomator2") / "assets" / "u2.jar").open("rb") as file,
        zipfile.ZipFile(file) as shipped,
        zipfile.ZipFile(changed, "w") as jar,
    ):
        for entry in shipped.infolist():
            content = bytearray()
            with shipped.open(entry) as packed:
                while part := packed.read(_PART_BYTES):
                    content += part
            if entry.filename == _DEX:
                if hashlib.sha256(content).hexdigest() != _DEX_DIGEST:
                    return None
                _change(memoryview(content), content.index(_ON_EVERY_INTERFACE))
            jar.writestr(entry, content, compresslevel=1)
    return changed.getvalue()


def _change(dex: memoryview, constructor: int) -> None:
    """A DEX file begins with its magic, an Adler-32 and a SHA-1, each sum over all that follows it."""
    dex[constructor : constructor + len(_ON_LOOPBACK)] = _ON_LOOPBACK
    dex[12:32] = hashlib.sha1(dex[32:], usedforsecurity=False).digest()
    dex[8:12] = zlib.adler32(dex[12:]).to_bytes(4, "little")
