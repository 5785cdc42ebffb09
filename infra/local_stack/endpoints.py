"""The ports and passwords of one home's services, made once and remembered."""

import os
import random
import secrets
import socket
from pathlib import Path

from pydantic import BaseModel, Field, ValidationError

from models.errors import ServiceError

LOOPBACK = "127.0.0.1"

# Below the range that outgoing connections draw from, or one of those could take the port of a restarting service.
_PORTS = range(20_000, 32_000)


class Endpoints(BaseModel):
    ports: dict[str, int] = {}
    postgres_password: str = Field(default_factory=lambda: secrets.token_hex(24))
    s3_access_key: str = Field(default_factory=lambda: secrets.token_hex(10))
    s3_secret_key: str = Field(default_factory=lambda: secrets.token_hex(20))

    @classmethod
    def load(cls, path: Path) -> "Endpoints":
        try:
            return cls.model_validate_json(path.read_bytes())
        except FileNotFoundError:
            return cls()
        except ValidationError:
            raise ServiceError(f"{path} is damaged: restore it, or delete {path.parent} to start empty.") from None

    def save(self, path: Path) -> None:
        draft = path.with_suffix(".new")
        with os.fdopen(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "w") as file:
            file.write(self.model_dump_json(indent=2))
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)

    def claim_port(self, name: str) -> None:
        """Keeps the remembered port while it is free, so that links to the Temporal UI keep working."""
        if name in self.ports and _is_free(self.ports[name]):
            return
        for port in random.SystemRandom().sample(_PORTS, 200):
            if port not in self.ports.values() and _is_free(port):
                self.ports[name] = port
                return
        raise ServiceError(f"No port from {_PORTS.start} to {_PORTS.stop} can be opened on {LOOPBACK} for {name}.")


def _is_free(port: int) -> bool:
    with socket.socket() as probe:
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            probe.bind((LOOPBACK, port))
        except OSError:
            return False
        return True
