"""Signatures by the Standard Webhooks specification, for what Fairy sends and what it is sent."""

import base64
from collections.abc import Mapping
from datetime import UTC, datetime

from pydantic import SecretStr
from standardwebhooks.webhooks import Webhook, WebhookVerificationError

from models.access import Unauthenticated
from models.chat import MIN_SIGNING_SECRET
from models.errors import InputError

MAX_ID_LENGTH = 200

_PREFIX = "whsec_"


class Signer:
    def __init__(self, secret: SecretStr) -> None:
        """The key is what follows `whsec_`, in base64; or else the secret's own bytes."""
        text = secret.get_secret_value()
        try:
            key = base64.b64decode(f"{text.removeprefix(_PREFIX)}==") if text.startswith(_PREFIX) else text.encode()
        except ValueError:
            key = b""
        if len(key) < MIN_SIGNING_SECRET:
            raise InputError(
                f"A webhook secret needs {MIN_SIGNING_SECRET} bytes or more, in base64 if they follow `{_PREFIX}`: "
                f"make one with `echo {_PREFIX}$(openssl rand -base64 32)`."
            )
        self._webhook = Webhook(key)

    def headers(self, message_id: str, body: bytes) -> dict[str, str]:
        now = datetime.now(UTC)
        return {
            "content-type": "application/json",
            "webhook-id": message_id,
            "webhook-timestamp": str(int(now.timestamp())),
            "webhook-signature": self._webhook.sign(message_id, now, body),
        }

    def check(self, headers: Mapping[str, str], body: bytes) -> str:
        """The id of a message that is signed and at most five minutes old."""
        try:
            self._webhook.verify(body, dict(headers), json_parse=False)
        except WebhookVerificationError as error:
            raise Unauthenticated(
                f"{error}: sign `ID.TIMESTAMP.BODY`, and send webhook-id, webhook-timestamp and webhook-signature."
            ) from None
        if len(headers["webhook-id"]) > MAX_ID_LENGTH:
            raise InputError(f"webhook-id: it is over the limit of {MAX_ID_LENGTH} characters.")
        return headers["webhook-id"]
