import base64
import hashlib
import json
import os
import time
from contextlib import suppress
from uuid import uuid4

from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes
from fastapi import Request, WebSocket, WebSocketDisconnect
from fastapi.responses import JSONResponse

from infra.chat.feishu_socket import Frame
from tests.chat_platforms.base import Callback, Shown, StandIn

APP_ID, APP_SECRET = "cli_tests", "app-secret-of-the-tests"
ENCRYPT_KEY, VERIFICATION_TOKEN = "encrypt-key-of-the-tests", "verification-token-of-the-tests"


class Feishu(StandIn):
    def __init__(self):
        super().__init__()
        self.images, self.toasts, self.access_token = {}, [], "t-first"
        self.app.post("/open-apis/auth/v3/tenant_access_token/internal")(self._grant)
        self.app.api_route("/open-apis/im/v1/{path:path}", methods=["POST", "PATCH"])(self._im)
        self.app.post("/callback/ws/endpoint")(self._endpoint)
        self.app.websocket("/ws")(self._link)

    def settings(self, over_http):
        way_in = {"encrypt_key": ENCRYPT_KEY, "verification_token": VERIFICATION_TOKEN} if over_http else {}
        app = {"app_id": APP_ID, "app_secret": APP_SECRET}
        return {"kind": "feishu", "chat_id": "oc_1", "base_url": self.url} | app | way_in

    def callback(self, value, user, age=0, key=ENCRYPT_KEY):
        at = time.time() - age
        header = {"event_id": uuid4().hex, "event_type": "card.action.trigger", "create_time": str(int(at * 1e6))}
        event = {"operator": {"open_id": user}, "action": {"tag": "button", "value": value}}
        payload = {"schema": "2.0", "header": header | {"token": VERIFICATION_TOKEN}, "event": event}
        body, nonce = encrypted(payload), uuid4().hex
        signature = hashlib.sha256(f"{int(at)}{nonce}{key}".encode() + body).hexdigest()
        headers = {"X-Lark-Request-Timestamp": str(int(at)), "X-Lark-Request-Nonce": nonce}
        return Callback(payload, body, headers | {"X-Lark-Signature": signature})

    def told(self, response=None):
        return response.json()["toast"]["content"] if response else " ".join(self.toasts)

    async def push(self, callback):
        """In two parts, the second first."""
        socket, data, message_id = await self.connected(), json.dumps(callback.payload).encode(), uuid4().hex
        for seq, part in ((1, data[40:]), (0, data[:40])):
            said = {"type": "event", "message_id": message_id, "sum": "2", "seq": str(seq)}
            headers = [{"key": key, "value": value} for key, value in said.items()]
            frame = Frame(seq_id=seq, log_id=1, service=3, method=1, headers=headers, payload=part)
            await socket.send_bytes(frame.SerializeToString())
        response = json.loads((await self.replies.get()).payload)
        assert response["code"] == 200
        if toast := json.loads(base64.b64decode(response["data"])).get("toast"):
            self.toasts.append(toast["content"])

    async def _grant(self, request: Request):
        if await request.json() != {"app_id": APP_ID, "app_secret": APP_SECRET}:
            return {"code": 10014, "msg": "app secret invalid"}
        return {"code": 0, "tenant_access_token": self.access_token, "expire": 7200}

    async def _im(self, path: str, request: Request):
        if request.headers["authorization"] != f"Bearer {self.access_token}":
            return JSONResponse({"code": 99991663, "msg": "Invalid access token for authorization."}, 400)
        if path == "images":
            key = f"img_{len(self.images)}"
            self.images[key] = await (await request.form())["image"].read()
            return {"code": 0, "data": {"image_key": key}}
        given = await request.json()
        shown = self._shown(json.loads(given["content"]))
        if request.method == "PATCH":
            self.messages[int(path.removeprefix("messages/om_"))] = shown
            return {"code": 0}
        if self.troubles:
            return self.troubles.pop(0)
        assert (request.query_params["receive_id_type"], given["msg_type"]) == ("chat_id", "interactive")
        self.messages.append(shown)
        return {"code": 0, "data": {"message_id": f"om_{len(self.messages) - 1}"}}

    async def _endpoint(self, request: Request):
        assert await request.json() == {"AppID": APP_ID, "AppSecret": APP_SECRET}
        url = f"{self.url.replace('http', 'ws')}/ws?device_id=1&service_id=3"
        return {"code": 0, "data": {"URL": url, "ClientConfig": {"PingInterval": 120}}}

    async def _link(self, socket: WebSocket):
        await socket.accept()
        # The ping that lark-oapi 1.7.5 writes for service 3.
        assert (await socket.receive_bytes()).hex() == "08001000180320002a0c0a0474797065120470696e67"
        self.socket = socket
        with suppress(WebSocketDisconnect):
            while True:
                self.replies.put_nowait(Frame.FromString(await socket.receive_bytes()))

    def _shown(self, card):
        assert (card["schema"], card["config"]["update_multi"]) == ("2.0", True)
        shown = Shown(card["header"]["title"]["content"])
        for element in card["body"]["elements"]:
            if text := element.get("text"):
                shown.text += f"\n{text['content']}"
                shown.markup += "" if text["tag"] == "plain_text" else text["content"]
            if element["tag"] == "img":
                shown.picture = self.images[element["img_key"]]
            for button in (button for column in element.get("columns", []) for button in column["elements"]):
                if (behaviour := button["behaviors"][0])["type"] == "open_url":
                    shown.link = behaviour["default_url"]
                else:
                    shown.buttons[button["text"]["content"]] = behaviour["value"]
        return shown


def encrypted(payload):
    data, iv = json.dumps(payload).encode(), os.urandom(16)
    padding = 16 - len(data) % 16
    encryptor = Cipher(algorithms.AES(hashlib.sha256(ENCRYPT_KEY.encode()).digest()), modes.CBC(iv)).encryptor()
    sealed = iv + encryptor.update(data + bytes([padding]) * padding) + encryptor.finalize()
    return json.dumps({"encrypt": base64.b64encode(sealed).decode()}).encode()
