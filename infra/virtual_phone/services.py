"""What a phone's adbd offers on an open stream: a shell, file transfer, and its TCP ports."""

import socket
import stat
import struct
import time
from collections.abc import Callable
from functools import partial

from infra.virtual_phone.apk import read_file
from infra.virtual_phone.automator import serve_automator
from infra.virtual_phone.phone import VirtualPhone
from infra.virtual_phone.programs import PROGRAMS
from infra.virtual_phone.shell import Shell

FEATURES = "cmd"
SYNC_CHUNK = 64 * 1024

Service = Callable[[socket.socket], None]


def find_service(phone: VirtualPhone, request: str) -> Service | None:
    """None where a phone would close the stream unopened."""
    time.sleep(phone.faults.delay())
    name, _, argument = request.partition(":")
    if name in ("shell", "exec") and argument:
        phone.write_log("adbd", f"adbd service requested '{request}'")
        return lambda stream: Shell(phone, PROGRAMS, stream).run(argument, stream.sendall)
    if name == "sync":
        return partial(_serve_sync, phone)
    if name == "tcp" and argument == str(phone.automator_port):
        return partial(serve_automator, phone)
    return None


def receive(stream: socket.socket, count: int) -> bytes:
    data = bytearray()
    while len(data) < count:
        if not (chunk := stream.recv(count - len(data))):
            raise ConnectionResetError
        data += chunk
    return bytes(data)


def _serve_sync(phone: VirtualPhone, stream: socket.socket) -> None:
    while True:
        verb, length = struct.unpack("<4sI", receive(stream, 8))
        if verb not in (b"STAT", b"SEND", b"RECV") or length > 1024:
            return
        path = receive(stream, length).decode()
        if verb == b"SEND":
            phone.files[path.rpartition(",")[0]] = _receive_file(stream)
            stream.sendall(_packet(b"OKAY"))
        elif (content := read_file(phone, path)) is None:
            missing = _packet(b"FAIL", b"open failed: No such file or directory")
            stream.sendall(b"STAT" + bytes(12) if verb == b"STAT" else missing)
        elif verb == b"STAT":
            stream.sendall(b"STAT" + struct.pack("<III", stat.S_IFREG | 0o644, len(content), int(time.time())))
        else:
            for start in range(0, len(content), SYNC_CHUNK):
                stream.sendall(_packet(b"DATA", content[start : start + SYNC_CHUNK]))
            stream.sendall(_packet(b"DONE"))


def _packet(verb: bytes, data: bytes = b"") -> bytes:
    return verb + struct.pack("<I", len(data)) + data


def _receive_file(stream: socket.socket) -> bytes:
    content = bytearray()
    while True:
        verb, length = struct.unpack("<4sI", receive(stream, 8))
        if verb != b"DATA":
            return bytes(content)
        content += receive(stream, length)
