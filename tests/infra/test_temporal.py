"""TLS to Temporal, through a loopback proxy that demands a client certificate."""

import asyncio
import ssl
from contextlib import suppress
from datetime import UTC, datetime, timedelta

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from infra.cipher import Cipher
from infra.temporal import connect_temporal
from models.errors import InputError, ServiceError


def self_signed(folder, name):
    key, subject = ec.generate_private_key(ec.SECP256R1()), x509.Name.from_rfc4514_string(f"CN={name}")
    now, day = datetime.now(UTC), timedelta(days=1)
    builder = x509.CertificateBuilder(subject, subject, key.public_key(), 1, now - day, now + day)
    certificate = builder.add_extension(x509.SubjectAlternativeName([x509.DNSName(name)]), False)
    pem, paths = serialization.Encoding.PEM, (folder / f"{name}.pem", folder / f"{name}.key")
    paths[0].write_bytes(certificate.sign(key, hashes.SHA256()).public_bytes(pem))
    paths[1].write_bytes(key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()))
    return paths


async def pipe(reader, writer):
    with suppress(OSError):
        while data := await reader.read(65536):
            writer.write(data)
    writer.close()


async def test_temporal_is_reached_over_mutual_tls(settings, tmp_path, monkeypatch):
    server, client = self_signed(tmp_path, "temporal.test"), self_signed(tmp_path, "fairy.test")
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH, cafile=client[0])
    context.load_cert_chain(*server)
    context.verify_mode = ssl.CERT_REQUIRED
    context.set_alpn_protocols(["h2"])

    async def relay(reader, writer):
        from_temporal, to_temporal = await asyncio.open_connection(*settings.temporal_address.split(":"))
        await asyncio.gather(pipe(reader, to_temporal), pipe(from_temporal, writer))

    proxy = await asyncio.start_server(relay, "127.0.0.1", 0, ssl=context)
    address = f"127.0.0.1:{proxy.sockets[0].getsockname()[1]}"
    secured = settings.model_copy(update={"temporal_address": address, "temporal_tls": True})
    with pytest.raises(ServiceError, match="cannot be reached"):
        await connect_temporal(secured, Cipher(settings))  # nobody vouches for the server

    monkeypatch.setenv("TEMPORAL_TLS_SERVER_NAME", "temporal.test")
    monkeypatch.setenv("TEMPORAL_TLS_SERVER_CA_CERT_PATH", str(server[0]))
    monkeypatch.setenv("TEMPORAL_TLS_CLIENT_CERT_PATH", str(client[0]))
    monkeypatch.setenv("TEMPORAL_TLS_CLIENT_KEY_PATH", str(client[1]))
    assert await (await connect_temporal(secured, Cipher(settings))).service_client.check_health()
    proxy.close()

    client[1].unlink()
    with pytest.raises(InputError, match=r"fairy\.test\.key"):
        await connect_temporal(secured, Cipher(settings))
