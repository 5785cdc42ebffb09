"""Whose token a request carries, and how many requests each token may make."""

import asyncio
import hmac
import time

from fastapi.security.utils import get_authorization_scheme_param

from infra.backend import Backend
from infra.postgres.tokens import ADMIN, TokenStore, digest
from models.access import Caller, Unauthenticated
from models.errors import LimitError

BURST_SECONDS = 10
_LOOKUP_SECONDS = 0.1


class Callers:
    def __init__(self, backend: Backend, admin_token: str) -> None:
        self._admin_digest = digest(admin_token)
        self._tokens = backend.tokens
        self._tokens_for_stops = TokenStore(backend.stop_pool)
        self._rate = backend.settings.token_rate
        self._known: set[bytes] = set()
        self._listed_at = 0.0
        self._listing = asyncio.Lock()
        self._spent_until: dict[str, float] = {}

    async def identify(self, authorization: str | None, is_stop: bool) -> Caller:
        scheme, token = get_authorization_scheme_param(authorization)
        if scheme.lower() != "bearer" or not token:
            raise Unauthenticated("Send a token: `Authorization: Bearer TOKEN`.")
        if hmac.compare_digest(digest(token), self._admin_digest):
            return Caller(name=ADMIN, via="api", role="admin")
        tokens = self._tokens_for_stops if is_stop else self._tokens
        if not (await self._may_exist(digest(token)) and (found := await tokens.find(token))):
            raise Unauthenticated("The token is unknown or revoked: check FAIRY_API_TOKEN.")
        return Caller(name=found.name, via="api", role=found.role)

    def count(self, caller: Caller) -> None:
        now = time.monotonic()
        spent_until = max(self._spent_until.get(caller.name, now), now)
        if spent_until - now >= BURST_SECONDS:
            raise LimitError(f"Token {caller.name} is over its limit of {self._rate:g} requests a second (token_rate).")
        self._spent_until[caller.name] = spent_until + 1 / self._rate

    async def _may_exist(self, token: bytes) -> bool:
        """Unknown tokens share one query, so that any number of wrong ones costs PostgreSQL ten a second."""
        if token not in self._known:
            asked_at = time.monotonic()
            async with self._listing:
                if self._listed_at < asked_at:
                    await asyncio.sleep(self._listed_at + _LOOKUP_SECONDS - time.monotonic())
                    began = time.monotonic()
                    self._known, self._listed_at = await self._tokens_for_stops.digests(), began
        return token in self._known
