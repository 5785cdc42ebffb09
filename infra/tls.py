"""Certificates that the settings name: whom to trust, what to show, and when they expire."""

import asyncio
import logging
import os
import ssl
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from pathlib import Path

import certifi

from infra.settings import Settings
from models.errors import InputError

log = logging.getLogger(__name__)

WARNING_TIME = timedelta(days=30)


def authorities(settings: Settings) -> str:
    """The public authorities and `tls_ca`, as PEM. Only links to Fairy's own services use it."""
    public = Path(os.environ.get("SSL_CERT_FILE") or certifi.where())
    private = read_pem("FAIRY_TLS_CA", settings.tls_ca) if settings.tls_ca else b""
    return (read_pem("SSL_CERT_FILE", public) + b"\n" + private).decode("ascii", "ignore")


def client_context(settings: Settings) -> ssl.SSLContext:
    try:
        return ssl.create_default_context(cadata=authorities(settings))
    except ssl.SSLError:
        raise InputError("FAIRY_TLS_CA or SSL_CERT_FILE holds a certificate that is damaged.") from None


def server_context(settings: Settings) -> ssl.SSLContext | None:
    """The API's, if it speaks HTTPS."""
    if not (settings.api_tls_cert and settings.api_tls_key):
        return None
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    load_pair(context, "FAIRY_API_TLS", settings.api_tls_cert, settings.api_tls_key)
    return context


def load_pair(context: ssl.SSLContext, setting: str, certificate: Path, key: Path) -> None:
    read_pem(f"{setting}_CERT", certificate)
    read_pem(f"{setting}_KEY", key, "PRIVATE KEY")
    try:
        context.load_cert_chain(certificate, key, password="")  # or OpenSSL would ask at the terminal
    except ssl.SSLError:
        raise InputError(f"{setting}_KEY: {key} is not the key of {certificate}, or has a passphrase.") from None


def read_pem(setting: str, path: Path, kind: str = "CERTIFICATE") -> bytes:
    try:
        data = path.read_bytes()
    except OSError as error:
        raise InputError(f"{setting}: {path} cannot be read: {error.strerror}.") from None
    if f"{kind}-----".encode() not in data:
        raise InputError(f"{setting}: {path} holds no {kind.lower()} in PEM form.")
    return data


def expiry_warnings(settings: Settings) -> Iterator[str]:
    from cryptography import x509

    now = datetime.now(UTC)
    for name in ("tls_ca", "temporal_tls_cert", "api_tls_cert"):
        if path := getattr(settings, name):
            setting = f"FAIRY_{name.upper()}"
            try:
                end = x509.load_pem_x509_certificate(read_pem(setting, path)).not_valid_after_utc
            except ValueError:
                raise InputError(f"{setting}: {path} holds a certificate that is damaged.") from None
            if end - now < WARNING_TIME:
                verb = "expired" if end < now else "expires"
                yield f"The certificate {path} {verb} on {end:%Y-%m-%d}: see `fairy credentials renew --help`."


async def warn_of_expiry(settings: Settings) -> None:
    """Each day until cancelled, since a process may run for longer than its certificates last."""
    while True:
        try:
            for warning in expiry_warnings(settings):
                log.warning("%s", warning)
        except InputError as error:
            log.warning("%s", error)
        await asyncio.sleep(timedelta(days=1).total_seconds())
