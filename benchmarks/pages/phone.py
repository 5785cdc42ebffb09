"""A virtual phone that shows a case's page and keeps what the page reports."""

import base64
import re
from typing import Literal, get_args

from PIL import Image
from tenacity import retry, retry_if_exception_type, stop_after_attempt

from benchmarks.pages.case import State
from infra.virtual_phone.phone import VirtualPhone
from infra.virtual_phone.web import Chromium, WebPage
from models.errors import FairyError

Mode = Literal["tree", "pixels"]
MODES: tuple[Mode, ...] = get_args(Mode)

# A page posts its state with `fetch`. Kept in the page, no report is late or out of order.
# The style stops a sideways swipe from going back to the case before.
_LISTENER = """<style>html, body { overscroll-behavior-x: none }</style><script>
window.reported = {};
window.fetch = async (url, {body}) => { Object.assign(reported, JSON.parse(body)); return new Response() };
</script>"""
_AFTER_DOCTYPE = re.compile(r"\s*(<!doctype[^>]*>)?", re.IGNORECASE)


class PagePhone(VirtualPhone):
    def __init__(self, serial: str, chromium: Chromium, mode: Mode) -> None:
        self.page = WebPage.open(chromium, "data:text/html,", tree=mode == "tree")
        super().__init__(serial, self.page)

    def show(self, html: str) -> None:
        listened = _AFTER_DOCTYPE.sub(lambda doctype: doctype[0] + _LISTENER, html, count=1)
        with self.lock:
            self.page.load(f"data:text/html;charset=utf-8;base64,{base64.b64encode(listened.encode()).decode()}")

    @retry(retry=retry_if_exception_type(FairyError), stop=stop_after_attempt(3), reraise=True)
    def reported(self) -> State:
        with self.lock:
            state: State | None = self.page.evaluate("() => window.reported")
        if state is None:
            raise FairyError(f"The page on {self.serial} does not answer, so its run cannot be judged.")
        return state

    def picture(self) -> Image.Image:
        with self.lock:
            return self.page.picture()
