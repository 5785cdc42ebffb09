"""What a program on the virtual phone is given, and how it fails."""

import socket
from collections.abc import Callable
from dataclasses import dataclass

from infra.virtual_phone.phone import VirtualPhone


class Exit(Exception):
    """Ends a program with a message on standard error."""

    def __init__(self, message: str = "", status: int = 1) -> None:
        super().__init__(message)
        self.status = status


@dataclass(frozen=True)
class Process:
    phone: VirtualPhone
    arguments: list[str]  # without the program's name
    stdin: bytes
    environment: dict[str, str]
    pid: int
    stream: socket.socket  # for programs that speak before they end

    def option(self, name: str) -> str | None:
        """The word after a flag."""
        return self.arguments[self.arguments.index(name) + 1] if name in self.arguments[:-1] else None


Program = Callable[[Process], str | bytes]


def hung_up(stream: socket.socket, seconds: float | None) -> bool:
    """Wait that long, or for ever, unless the other side goes away first."""
    stream.settimeout(seconds)
    try:
        return not stream.recv(4096)
    except TimeoutError:
        return False
    except OSError:
        return True
    finally:
        stream.settimeout(None)
