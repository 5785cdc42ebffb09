import asyncio
import itertools
import json
from contextlib import suppress
from xml.etree import ElementTree

from fastapi import Request
from fastapi.responses import JSONResponse

from tests.chat_platforms.base import Callback, Shown, StandIn
from tests.fairy import eventually

BOT_TOKEN, SECRET_TOKEN = "123456:token-of-the-tests", "secret-token-of-the-tests"


class Telegram(StandIn):
    def __init__(self):
        super().__init__()
        self.updates, self.alerts = [], []
        self.polling = self.most_polling = 0
        self._numbers, self._news = itertools.count(500), asyncio.Event()
        self.app.post("/bot{token}/{method}")(self._api)

    def settings(self, over_http):
        way_in = {"secret_token": SECRET_TOKEN} if over_http else {}
        return {"kind": "telegram", "chat_id": -100, "bot_token": BOT_TOKEN, "base_url": self.url} | way_in

    def callback(self, value, user, key=SECRET_TOKEN):
        number = next(self._numbers)
        query = {"id": f"q{number}", "from": {"id": int(user), "is_bot": False}, "chat_instance": "1", "data": value}
        payload = {"update_id": number, "callback_query": query}
        return Callback(payload, json.dumps(payload).encode(), {"X-Telegram-Bot-Api-Secret-Token": key})

    def told(self, response=None):
        return response.json().get("text", "") if response else " ".join(self.alerts)

    async def push(self, callback):
        async def confirmed():
            return not self.updates

        self.updates.append(callback.payload)
        self._news.set()
        await eventually(confirmed, 60)

    async def _api(self, token: str, method: str, request: Request):
        if token != BOT_TOKEN:
            return _error(404, f"Not Found: /bot{token}")
        given = await (request.form() if method == "sendPhoto" else request.json())
        result = True
        match method:
            case "getUpdates":
                result = await self._poll(given.get("offset", 0))
            case "sendMessage":
                if self.troubles:
                    return self.troubles.pop(0)
                self.messages.append(_shown(given))
                result = {"message_id": len(self.messages) - 1, "chat": {"id": int(given["chat_id"])}}
            case "editMessageText":
                if self.messages[given["message_id"]].text == _shown(given).text:
                    return _error(400, "Bad Request: message is not modified")
                self.messages[given["message_id"]] = _shown(given)
            case "sendPhoto":
                self.messages[json.loads(given["reply_parameters"])["message_id"]].picture = await given["photo"].read()
            case "answerCallbackQuery":
                self.alerts.append(given["text"])
        return {"ok": True, "result": result}

    async def _poll(self, offset):
        self.updates = [update for update in self.updates if update["update_id"] >= offset]
        self.polling += 1
        self.most_polling = max(self.most_polling, self.polling)
        if not self.updates:
            self._news.clear()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._news.wait(), 1)
        self.polling -= 1
        return self.updates


def _error(status, description):
    return JSONResponse({"ok": False, "error_code": status, "description": description}, status)


def _shown(given):
    assert given["parse_mode"] == "HTML"
    root = ElementTree.fromstring(f"<message>{given['text']}</message>")
    text = "".join(root.itertext())
    assert len(text.encode("utf-16-le")) // 2 <= 4096
    outside_code = "".join(("" if tag.tag == "code" else tag.text) + (tag.tail or "") for tag in root)
    buttons = {b["text"]: b["callback_data"] for row in given["reply_markup"]["inline_keyboard"] for b in row}
    assert all(len(value.encode()) <= 64 for value in buttons.values())
    return Shown(text, outside_code, buttons, next((a.get("href") for a in root.iter("a")), None))
