"""Messages between two processes that both reach PostgreSQL, and need not reach each other.

A process's address is its public key. The private key never leaves its memory, so whatever PostgreSQL still has of a
message can be read by nobody else, whichever keys they hold.
"""

import asyncio
import hashlib
import os
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Any

import asyncpg
from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey, X25519PublicKey
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from infra.postgres.queries import OUTAGES, Pool, Row

_NONCE_BYTES = 12
_QUERY_SECONDS = 10
_CHECK_SECONDS = 1  # no notice comes while the connection is down
_SEND = "WITH sent AS (INSERT INTO mailbox (recipient, sender, body) VALUES ($1, $2, $3)) SELECT pg_notify($4, '')"
_TAKE = "DELETE FROM mailbox WHERE recipient = $1 RETURNING sender, body"


class Mailbox:
    """A message arrives at most once. It has a connection of its own, on the event loop that first uses it."""

    def __init__(self, postgres_url: str) -> None:
        self._url = postgres_url
        self._key = X25519PrivateKey.generate()
        self.address = self._key.public_key().public_bytes_raw().hex()
        self._connection: asyncpg.Connection[Row] | None = None
        self._one_query = asyncio.Lock()
        self._has_mail = asyncio.Event()

    async def send(self, recipient: str, message: bytes) -> None:
        nonce = os.urandom(_NONCE_BYTES)
        sealed = nonce + self._cipher(recipient).encrypt(nonce, message, None)
        await self._query(_SEND, recipient, self.address, sealed, _channel(recipient))

    async def messages(self) -> AsyncIterator[tuple[str, bytes]]:
        """Each with its sender's address. It goes on through any outage."""
        while True:
            self._has_mail.clear()
            rows: list[Row] = []
            with suppress(*OUTAGES, asyncpg.PostgresError):
                rows = await self._query(_TAKE, self.address)
            for sender, sealed in rows:
                try:
                    message = self._cipher(sender).decrypt(sealed[:_NONCE_BYTES], sealed[_NONCE_BYTES:], None)
                except (InvalidTag, ValueError):  # no mailbox wrote it
                    continue
                yield sender, message
            with suppress(TimeoutError):
                await asyncio.wait_for(self._has_mail.wait(), _CHECK_SECONDS)

    def close(self) -> None:
        if self._connection:
            self._connection.terminate()
        self._connection = None

    def _cipher(self, other: str) -> AESGCM:
        shared = self._key.exchange(X25519PublicKey.from_public_bytes(bytes.fromhex(other)))
        return AESGCM(hashlib.sha256(shared).digest())

    async def _query(self, query: str, *arguments: Any) -> list[Row]:
        async with self._one_query:
            try:
                async with asyncio.timeout(_QUERY_SECONDS):
                    if self._connection is None:
                        self._connection = await asyncpg.connect(
                            self._url, server_settings={"application_name": "fairy"}
                        )
                        await self._connection.add_listener(_channel(self.address), lambda *_: self._has_mail.set())
                    return await self._connection.fetch(query, *arguments)
            except BaseException:
                self.close()
                raise


async def sweep_mailboxes(pool: Pool) -> None:
    """Drop what was sent to a process that has ended, and free the room of what has been read."""
    await pool.execute("DELETE FROM mailbox WHERE sent_at < now() - interval '30 s'")
    await pool.execute("VACUUM (SKIP_LOCKED, TRUNCATE false) mailbox")  # autovacuum comes too seldom for a rack


def _channel(address: str) -> str:
    return f"mailbox_{address[:32]}"
