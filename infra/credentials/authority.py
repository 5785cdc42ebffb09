"""A private certificate authority that can vouch for one deployment's names and no others."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address, ip_network
from typing import Self

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

AUTHORITY_LASTS = timedelta(days=3650)
CERTIFICATE_LASTS = timedelta(days=730)  # Apple's systems refuse more than 825
_CLOCK_SKEW = timedelta(hours=1)

Key = ec.EllipticCurvePrivateKey


def new_key() -> str:
    key, form = ec.generate_private_key(ec.SECP256R1()), serialization.PrivateFormat.PKCS8
    return key.private_bytes(serialization.Encoding.PEM, form, serialization.NoEncryption()).decode()


def load_key(pem: str) -> Key:
    key = serialization.load_pem_private_key(pem.encode(), None)
    if not isinstance(key, Key):
        raise ValueError("not an elliptic-curve key")
    return key


def authority_certificate(key: Key, names: Sequence[str]) -> str:
    """People put it in their browsers, so it is limited to `names`: its key cannot be used to pose as their bank."""
    own = x509.SubjectKeyIdentifier.from_public_key(key.public_key())
    subject = _subject(f"Fairy authority {own.digest.hex()[:8]}")
    permitted = [
        x509.IPAddress(ip_network(name.value)) if isinstance(name, x509.IPAddress) else name
        for name in map(_general_name, names)
    ]
    builder = _builder(subject, subject, key, AUTHORITY_LASTS, signs_certificates=True).add_extension(
        x509.NameConstraints(permitted, None), critical=True
    )
    return _signed(builder, key)


@dataclass(frozen=True)
class Authority:
    key: Key
    certificate: x509.Certificate

    @classmethod
    def of(cls, key: Key, pem: str) -> Self:
        certificate = x509.load_pem_x509_certificate(pem.encode())
        if certificate.public_key() != key.public_key():
            raise ValueError("the certificate is of another key")
        return cls(key, certificate)

    def issue(self, holder: str, key: Key, serves: Sequence[str] = (), is_client: bool = False) -> str:
        """A worker's certificate serves no name, so a stolen one cannot pose as a service."""
        uses = [ExtendedKeyUsageOID.SERVER_AUTH] * bool(serves) + [ExtendedKeyUsageOID.CLIENT_AUTH] * is_client
        lasts = min(CERTIFICATE_LASTS, self.certificate.not_valid_after_utc - datetime.now(UTC))
        builder = (
            _builder(_subject(f"Fairy {holder}"), self.certificate.subject, key, lasts, signs_certificates=False)
            .add_extension(x509.ExtendedKeyUsage(uses), critical=False)
            .add_extension(x509.AuthorityKeyIdentifier.from_issuer_public_key(self.key.public_key()), critical=False)
        )
        if serves:
            builder = builder.add_extension(x509.SubjectAlternativeName(map(_general_name, serves)), critical=False)
        return _signed(builder, self.key)


def _builder(
    subject: x509.Name, issuer: x509.Name, key: Key, lasts: timedelta, signs_certificates: bool
) -> x509.CertificateBuilder:
    now, public = datetime.now(UTC), key.public_key()
    usage = x509.KeyUsage(
        digital_signature=True,
        content_commitment=False,
        key_encipherment=False,
        data_encipherment=False,
        key_agreement=False,
        key_cert_sign=signs_certificates,
        crl_sign=signs_certificates,
        encipher_only=False,
        decipher_only=False,
    )
    return (
        x509.CertificateBuilder(issuer, subject, public, x509.random_serial_number(), now - _CLOCK_SKEW, now + lasts)
        .add_extension(x509.BasicConstraints(signs_certificates, 0 if signs_certificates else None), critical=True)
        .add_extension(usage, critical=True)
        .add_extension(x509.SubjectKeyIdentifier.from_public_key(public), critical=False)
    )


def _signed(builder: x509.CertificateBuilder, key: Key) -> str:
    return builder.sign(key, hashes.SHA256()).public_bytes(serialization.Encoding.PEM).decode()


def _subject(name: str) -> x509.Name:
    return x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, name)])


def _general_name(name: str) -> x509.GeneralName:
    try:
        return x509.IPAddress(ip_address(name))
    except ValueError:
        return x509.DNSName(name)
