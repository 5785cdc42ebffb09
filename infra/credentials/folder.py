"""The folder of a deployment's credentials, with one folder in it for each process to be given."""

import json
import os
import re
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from datetime import datetime
from functools import cached_property
from pathlib import Path

from cryptography import x509

from infra.credentials import configuration
from infra.credentials.authority import Authority, Key, authority_certificate, load_key, new_key
from infra.credentials.configuration import API_CERTIFICATE, API_KEY, AUTHORITY, CERTIFICATE, KEY, Files
from infra.credentials.deployment import Deployment, Passwords
from models.errors import ConflictError, InputError

PASSWORDS = "passwords.env"

_AUTHORITY_KEY, _DEPLOYMENT, _WORKERS = "authority-key.pem", "deployment.json", "workers"
_WORKER_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9_.-]{0,49}")
_SERVICES = {
    "postgres": configuration.postgres,
    "s3": configuration.s3,
    "temporal": configuration.temporal,
    "temporal-ui": configuration.temporal_ui,
}


class CredentialsFolder:
    """A key or a password is made once and never replaced. All else is written from them."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def create(self, deployment: Deployment, passwords: Passwords, workers: Sequence[str]) -> None:
        _check_names(workers)
        with _naming_faults(self.path):
            if self.path.exists() and any(self.path.iterdir()):
                raise ConflictError(
                    f"{self.path} is not empty, and stored data may depend on its keys, so it was left as it is. "
                    "To add a host or to renew, use `fairy credentials add` or `renew`."
                )
            self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
            self.path.chmod(0o700)
            key = _key(self.path / _AUTHORITY_KEY)
            _write(self.path / AUTHORITY, authority_certificate(key, deployment.names_of(*_SERVICES)))
            _write(self.path / PASSWORDS, passwords.text(), once=True)
            _write(self.path / _DEPLOYMENT, json.dumps(asdict(deployment), indent=2) + "\n")
        self.renew()
        self.add_workers(workers)

    def add_workers(self, names: Sequence[str]) -> None:
        _check_names(names)
        if taken := sorted(set(names) & set(self.workers())):
            raise ConflictError(f"{self.worker_folder(taken[0])} exists: use it, or choose another name.")
        for name in names:
            self._write_worker(name)

    def renew(self) -> None:
        """New certificates for the same keys, so each host can take its own in its own time."""
        deployment, passwords = self.deployment, self.passwords
        for name, files in _SERVICES.items():
            is_client = name.startswith("temporal")
            self._write_folder(name, files(deployment, passwords), deployment.names_of(name), is_client)
        self._write_folder("server", configuration.server(deployment, passwords))
        with _naming_faults(folder := self.path / "server"):
            _write(
                folder / API_CERTIFICATE, self._authority.issue("API", _key(folder / API_KEY), deployment.names_of())
            )
        for name in self.workers():
            self._write_worker(name)

    def workers(self) -> list[str]:
        return sorted(path.parent.name for path in self.path.glob(f"{_WORKERS}/*/{CERTIFICATE}"))

    def worker_folder(self, name: str) -> Path:
        return self.path / _WORKERS / name

    def expiries(self) -> dict[Path, datetime]:
        ends = {}
        for path in [self._own(AUTHORITY), *sorted(self.path.rglob(f"*{CERTIFICATE}"))]:
            with _naming_faults(path):
                ends[path] = x509.load_pem_x509_certificate(path.read_bytes()).not_valid_after_utc
        return ends

    @cached_property
    def deployment(self) -> Deployment:
        with _naming_faults(path := self._own(_DEPLOYMENT)):
            return Deployment(**json.loads(path.read_text()))

    @cached_property
    def passwords(self) -> Passwords:
        with _naming_faults(path := self._own(PASSWORDS)):
            return Passwords.read(path.read_text(encoding="utf-8"), str(path))

    @cached_property
    def _authority(self) -> Authority:
        key, certificate = _key(self._own(_AUTHORITY_KEY)), self._own(AUTHORITY)
        with _naming_faults(certificate):
            return Authority.of(key, certificate.read_text())

    def _own(self, name: str) -> Path:
        with _naming_faults(self.path):
            if not (path := self.path / name).exists():
                raise InputError(f"{self.path} has no {name}: name the folder that `fairy credentials init` wrote.")
        return path

    def _write_worker(self, name: str) -> None:
        self._write_folder(f"{_WORKERS}/{name}", configuration.worker(self.deployment, self.passwords))

    def _write_folder(self, name: str, files: Files, serves: Sequence[str] = (), is_client: bool = True) -> None:
        authority, folder = self._authority, self.path / name
        with _naming_faults(folder):
            for each in (folder.parent, folder):
                each.mkdir(mode=0o700, exist_ok=True)
            certificate = authority.issue(name, _key(folder / KEY), serves, is_client)
            for file, text in (files | {AUTHORITY: self._own(AUTHORITY).read_text(), CERTIFICATE: certificate}).items():
                _write(folder / file, text)


def _check_names(workers: Sequence[str]) -> None:
    for name in workers:
        if not _WORKER_NAME.fullmatch(name):
            raise InputError(f"{name!r} cannot name a host: use up to 50 letters, digits, dots, dashes or underscores.")
    if len(set(workers)) < len(workers):
        raise InputError("Each host needs a name of its own.")


def _key(path: Path) -> Key:
    with _naming_faults(path):
        if not path.exists():
            _write(path, new_key(), once=True)
        return load_key(path.read_text())


def _write(path: Path, text: str, once: bool = False) -> None:
    """Whole or not at all, and never readable by another account."""
    with tempfile.NamedTemporaryFile("w", encoding="utf-8", dir=path.parent, prefix=".draft-", delete=False) as draft:
        try:
            draft.write(text)
            draft.flush()
            os.fsync(draft.fileno())
            (os.link if once else os.replace)(draft.name, path)
        finally:
            Path(draft.name).unlink(missing_ok=True)


@contextmanager
def _naming_faults(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"{path} cannot be used: {error.strerror}.") from None
    except (ValueError, TypeError):
        raise InputError(f"{path} is damaged: put it back from a copy.") from None
