"""Where a deployment's services are, and its passwords."""

import re
import secrets
from contextlib import suppress
from dataclasses import dataclass, fields
from ipaddress import ip_address
from typing import Self

from models.errors import InputError

PORTS = {"api": 8420, "temporal": 7233, "postgres": 5432, "s3": 8333}

_LABEL = r"[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?"
_HOST_NAME = re.compile(rf"({_LABEL}\.)*(?!\d+$){_LABEL}")
# They are written, unquoted, into SQL, TOML and files of variables.
_PASSWORD = re.compile(r"[A-Za-z0-9_.~+/=-]{16,}")


@dataclass(frozen=True)
class Deployment:
    names: list[str]  # of the server; the first is the one that its hosts use
    ports: dict[str, int]

    def __post_init__(self) -> None:
        if not self.names:
            raise InputError("Give the server's host name or IP address with --server.")
        for name in self.names:
            if not _is_host(name):
                raise InputError(f"--server {name!r}: give a host name or an IP address, with no scheme or port.")
        for service, port in self.ports.items():
            if service not in PORTS or not 0 < port < 2**16:
                raise InputError(f"--port {service}={port}: name one of {', '.join(PORTS)}, and a port up to 65535.")
        if len(set(self.ports.values())) < len(self.ports):
            raise InputError("--port: two services would have the same port.")

    def address(self, service: str) -> str:
        host = self.names[0]
        return f"{f'[{host}]' if ':' in host else host}:{self.ports[service]}"

    def names_of(self, *services: str) -> list[str]:
        """With loopback for the server's own tools, and the service's name for Compose's network."""
        return [*dict.fromkeys([*self.names, "localhost", "127.0.0.1", "::1", *services])]


@dataclass(frozen=True)
class Passwords:
    api_token: str
    secret_key: str
    postgres_password: str
    postgres_admin_password: str
    temporal_password: str
    temporal_ui_password: str
    s3_secret_key: str

    @classmethod
    def read(cls, text: str, source: str, make_missing: bool = False) -> Self:
        """From lines of NAME=VALUE. Other names are ignored."""
        lines = (line.strip().removeprefix("export ").partition("=") for line in text.splitlines())
        given = {name.strip().removeprefix("FAIRY_").lower(): value.strip().strip("\"'") for name, _, value in lines}
        names = [field.name for field in fields(cls)]
        if text and given.keys().isdisjoint(names):
            raise InputError(f"{source} holds none of {', '.join(names).upper()}, as lines of NAME=VALUE.")
        values = {name: given.get(name, secrets.token_hex(24) if make_missing else "") for name in names}
        for name, value in values.items():
            # The key is written only into TOML, with quotes, and one that is in use cannot be changed.
            if not (len(value) >= 16 and value.isprintable() if name == "secret_key" else _PASSWORD.fullmatch(value)):
                raise InputError(f"{source}: {name.upper()} needs 16 or more letters, digits or signs of _.~+/=-")
        return cls(**values)

    def text(self) -> str:
        return "".join(f"{name.upper()}={value}\n" for name, value in vars(self).items())


def _is_host(name: str) -> bool:
    with suppress(ValueError):
        return "%" not in name and not ip_address(name).is_unspecified
    return len(name) <= 253 and bool(_HOST_NAME.fullmatch(name))
