"""Another system, which takes Fairy's signed events and sends signed requests back."""

import base64
import hmac
import json
import time
from uuid import uuid4

from fastapi import Request

from tests.chat_platforms.base import Callback, Shown, StandIn

KEY = "the-key-of-the-tests-of-32-bytes"
SECRET = f"whsec_{base64.b64encode(KEY.encode()).decode()}"


def signed(payload, age=0, key=KEY, message_id=None):
    body = payload if isinstance(payload, bytes) else json.dumps(payload).encode()
    headers = {"webhook-id": message_id or uuid4().hex, "webhook-timestamp": str(int(time.time() - age))}
    return Callback(payload, body, headers | {"webhook-signature": _signature(key, headers, body)})


def _signature(key, headers, body):
    content = f"{headers['webhook-id']}.{headers['webhook-timestamp']}.".encode() + body
    return f"v1,{base64.b64encode(hmac.digest(key.encode(), content, 'sha256')).decode()}"


class Receiver(StandIn):
    def __init__(self):
        super().__init__()
        self.events, self.ids = [], []
        self.app.post("/events")(self._take)

    def settings(self, over_http):
        return {"kind": "webhook", "url": f"{self.url}/events", "secret": SECRET}

    def callback(self, value, user, **options):
        return signed(value | {"user": user}, **options)

    def told(self, response):
        return response.json().get("detail", "")

    async def _take(self, request: Request):
        body = await request.body()
        assert request.headers["webhook-signature"] == _signature(KEY, request.headers, body)
        self.ids.append(request.headers["webhook-id"])
        if self.troubles:
            return self.troubles.pop(0)
        event = json.loads(body)
        self.events.append(event)
        shown = Shown(json.dumps(event, ensure_ascii=False), link=event["data"]["console_url"])
        if event["type"] == "approval.requested":
            approval = {"approval_id": event["data"]["approval"]["id"]}
            shown.buttons = {label: approval | {"answer": label.lower()} for label in ("Approve", "Reject")}
            if event["data"]["approval"]["control"]:
                shown.buttons["Always allow"] = approval | {"answer": "always"}
        self.messages.append(shown)
        return {}
