import hmac
import json
import time
from contextlib import suppress
from urllib.parse import urlencode

from fastapi import Request, WebSocket, WebSocketDisconnect

from tests.chat_platforms.base import Callback, Shown, StandIn

BOT_TOKEN, APP_TOKEN, SIGNING_SECRET = "xoxb-of-the-tests", "xapp-of-the-tests", "signing-secret-of-the-tests"


class Slack(StandIn):
    def __init__(self):
        super().__init__()
        self.ephemeral, self.uploaded = [], None
        self.app.post("/api/{method}")(self._api)
        self.app.post("/upload")(self._upload)
        self.app.websocket("/link")(self._link)

    def settings(self, over_http):
        way_in = {"signing_secret": SIGNING_SECRET} if over_http else {"app_token": APP_TOKEN}
        return {"kind": "slack", "chat_id": "C1", "bot_token": BOT_TOKEN, "base_url": f"{self.url}/api"} | way_in

    def callback(self, value, user, age=0, key=SIGNING_SECRET):
        at = time.time() - age
        action = {"type": "button", "action_id": "a", "value": value, "action_ts": f"{at:.6f}"}
        payload = {"type": "block_actions", "user": {"id": user}, "channel": {"id": "C1"}, "actions": [action]}
        body = urlencode({"payload": json.dumps(payload)})
        signature = hmac.new(key.encode(), f"v0:{int(at)}:{body}".encode(), "sha256").hexdigest()
        headers = {"X-Slack-Request-Timestamp": str(int(at)), "X-Slack-Signature": f"v0={signature}"}
        return Callback(payload, body.encode(), headers)

    def told(self, response=None):
        return " ".join(self.ephemeral)

    async def push(self, callback):
        envelope = {"envelope_id": f"e{time.time_ns()}", "type": "interactive", "payload": callback.payload}
        await (await self.connected()).send_json(envelope)
        assert await self.replies.get() == {"envelope_id": envelope["envelope_id"]}

    async def _api(self, method: str, request: Request):
        form = await request.form()
        if request.headers["authorization"] != f"Bearer {APP_TOKEN if method.startswith('apps.') else BOT_TOKEN}":
            return {"ok": False, "error": "invalid_auth"}
        match method:
            case "apps.connections.open":
                return {"ok": True, "url": f"{self.url.replace('http', 'ws')}/link?ticket=1"}
            case "chat.postMessage":
                if self.troubles:
                    return self.troubles.pop(0)
                self.messages.append(_shown(form))
                return {"ok": True, "channel": form["channel"], "ts": str(len(self.messages) - 1)}
            case "chat.update":
                self.messages[int(form["ts"])] = _shown(form)
            case "chat.postEphemeral":
                self.ephemeral.append(_shown(form).text)
            case "files.getUploadURLExternal":
                return {"ok": True, "upload_url": f"{self.url}/upload", "file_id": "F1"}
            case "files.completeUploadExternal":
                assert (json.loads(form["files"]), form["channel_id"]) == ([{"id": "F1"}], "C1")
                self.messages[int(form["thread_ts"])].picture = self.uploaded
        return {"ok": True}

    async def _upload(self, request: Request):
        self.uploaded = await request.body()

    async def _link(self, socket: WebSocket):
        await socket.accept()
        await socket.send_json({"type": "hello"})
        self.socket = socket
        with suppress(WebSocketDisconnect):
            while True:
                self.replies.put_nowait(await socket.receive_json())


def _shown(form):
    shown = Shown("", markup=form["text"])
    for block in json.loads(form["blocks"]):
        if text := block.get("text"):
            assert len(text["text"]) <= (150 if block["type"] == "header" else 3000)
            shown.text += f"{text['text']}\n"
            shown.markup += "" if text["type"] == "plain_text" else text["text"]
        for button in block.get("elements", []):
            if "url" in button:
                shown.link = button["url"]
            else:
                shown.buttons[button["text"]["text"]] = button["value"]
    return shown
