"""Encryption of secrets and of Temporal's payloads."""

import hashlib
import os
import secrets

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from filelock import FileLock

from infra.settings import Settings
from models.errors import InputError

KEY_FILE = "secret.key"
_NONCE_BYTES = 12


class Cipher:
    """AES-256-GCM."""

    def __init__(self, settings: Settings) -> None:
        key = stored_key(settings) or home_key(settings, KEY_FILE)
        if len(key) < 16:
            raise InputError("FAIRY_SECRET_KEY needs at least 16 characters: make one with `openssl rand -hex 32`.")
        self._aes = AESGCM(hashlib.sha256(key.encode()).digest())

    def seal(self, data: bytes) -> bytes:
        nonce = os.urandom(_NONCE_BYTES)
        return nonce + self._aes.encrypt(nonce, data, None)

    def open(self, sealed: bytes) -> bytes:
        try:
            return self._aes.decrypt(sealed[:_NONCE_BYTES], sealed[_NONCE_BYTES:], None)
        except InvalidTag:
            raise InputError(
                "This was encrypted with another key: set FAIRY_SECRET_KEY to the same value on every host."
            ) from None


def stored_key(settings: Settings) -> str:
    """The secret key. Empty if there is none yet, or no longer."""
    if settings.secret_key:
        return settings.secret_key.get_secret_value()
    path = settings.home / KEY_FILE
    return path.read_text().strip() if path.exists() else ""


def home_key(settings: Settings, name: str) -> str:
    """A random key that is made once and kept in the home, readable by its owner alone."""
    path = settings.home / name
    settings.home.mkdir(parents=True, exist_ok=True)
    with FileLock(settings.home / "keys.lock"):
        if not path.exists() or not path.read_text().strip():
            path.touch(mode=0o600)
            path.write_text(secrets.token_urlsafe(32))
        return path.read_text().strip()
