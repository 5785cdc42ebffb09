"""The address of an adb server, which can be checked without loading the driver."""

from models.errors import InputError


def adb_address(address: str) -> tuple[str, int]:
    host, _, port = address.rpartition(":")
    if not (host and port.isdecimal() and 0 < int(port) < 65536):
        raise InputError(f"{address!r} is not the address of an adb server: write HOST:PORT, as in 127.0.0.1:5037.")
    return host, int(port)
