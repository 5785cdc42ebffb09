"""A web page in Chromium as the screen of a virtual phone. See docs/virtual-phone.md."""

from models.errors import FairyError

try:
    import playwright  # noqa: F401
except ImportError:
    raise FairyError(
        "A web page as the phone needs Playwright: run `pip install -e '.[web]'` in Fairy's checkout."
    ) from None

from infra.virtual_phone.web.chromium import Chromium
from infra.virtual_phone.web.page import WebPage

__all__ = ["Chromium", "WebPage"]
