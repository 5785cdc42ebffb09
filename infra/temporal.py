"""The connection to Temporal."""

import dataclasses
import ssl
from collections.abc import Sequence

from temporalio.api.common.v1 import Payload
from temporalio.client import Client, Interceptor, TLSConfig
from temporalio.contrib.pydantic import pydantic_data_converter
from temporalio.converter import DefaultFailureConverterWithEncodedAttributes, PayloadCodec
from temporalio.envconfig import ClientConfigProfile

from infra.cipher import Cipher
from infra.settings import Settings
from infra.telemetry import start_tracing
from infra.tls import authorities, expiry_warnings, load_pair
from models.errors import InputError, ServiceError

_ENCRYPTED = b"binary/encrypted"


class EncryptingCodec(PayloadCodec):
    """Always decrypts, so that running tasks survive turning the setting off."""

    def __init__(self, cipher: Cipher, encrypt: bool) -> None:
        self._cipher = cipher
        self._encrypt = encrypt

    async def encode(self, payloads: Sequence[Payload]) -> list[Payload]:
        if not self._encrypt:
            return list(payloads)
        return [
            Payload(metadata={"encoding": _ENCRYPTED}, data=self._cipher.seal(payload.SerializeToString()))
            for payload in payloads
        ]

    async def decode(self, payloads: Sequence[Payload]) -> list[Payload]:
        return [
            Payload.FromString(self._cipher.open(p.data)) if p.metadata.get("encoding") == _ENCRYPTED else p
            for p in payloads
        ]


def _tls(settings: Settings) -> TLSConfig:
    """The TEMPORAL_TLS_* variables, which Temporal's own command line reads too, win over the settings."""
    try:
        variables = ClientConfigProfile.load(disable_file=True).tls
        given = variables and variables.to_connect_tls_config()
    except (OSError, RuntimeError) as error:
        raise InputError(f"A TEMPORAL_TLS_* variable cannot be used: {error}.") from None
    tls = given if isinstance(given, TLSConfig) else TLSConfig()
    if settings.tls_ca and not tls.server_root_ca_cert:
        tls.server_root_ca_cert = authorities(settings).encode()
    certificate, key = settings.temporal_tls_cert, settings.temporal_tls_key
    if certificate and key and not tls.client_cert:
        load_pair(ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT), "FAIRY_TEMPORAL_TLS", certificate, key)  # to name a fault
        tls.client_cert, tls.client_private_key = certificate.read_bytes(), key.read_bytes()
    return tls


def _tracing(settings: Settings) -> list[Interceptor]:
    """Workers take these over from their client."""
    if not settings.otlp_endpoint:
        return []
    from temporalio.contrib.opentelemetry import TracingInterceptor

    start_tracing(settings.otlp_endpoint)
    return [TracingInterceptor()]


async def connect_temporal(settings: Settings, cipher: Cipher) -> Client:
    if not settings.temporal_address:
        raise InputError("FAIRY_TEMPORAL_ADDRESS is not set: set it, or use `fairy up` for an embedded server.")
    converter = dataclasses.replace(
        pydantic_data_converter, payload_codec=EncryptingCodec(cipher, settings.encrypt_payloads)
    )
    if settings.encrypt_payloads:
        converter = dataclasses.replace(converter, failure_converter_class=DefaultFailureConverterWithEncodedAttributes)
    api_key = settings.temporal_api_key
    try:
        return await Client.connect(
            settings.temporal_address,
            namespace=settings.temporal_namespace,
            data_converter=converter,
            interceptors=_tracing(settings),
            tls=_tls(settings) if settings.temporal_tls or api_key else False,
            api_key=api_key.get_secret_value() if api_key else None,
        )
    except RuntimeError as error:
        cause = " ".join([str(error), *expiry_warnings(settings)])
        raise ServiceError(f"Temporal cannot be reached at {settings.temporal_address}: {cause}") from None
