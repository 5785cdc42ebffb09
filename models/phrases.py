"""Lists of wordings, as rule files hold them, and matching them against text off a screen.

A phrase stands for a whole label. `(a|b)` is a choice, `(a|)` is optional, `...` is any text, `0` is any number and
`$0` any price. Case, width, spaces and punctuation do not count, nor do numbers and prices at either end of a label.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache

from pydantic import ConfigDict, RootModel, field_validator

from models.prices import PRICE

MAX_LABEL = 300  # characters of one line that are looked at

_REMEMBERED_LABELS = 512
_NUMBER = re.compile(r"\d+(?:[.,:]\d+)*")
_SEPARATORS = re.compile(r"(?:[^\w#¤]|_)+")
_NEEDLESS_SPACE = re.compile(r"(?<![a-z]) | (?![a-z])")
_SYNTAX = re.compile(r"(\.\.\.|[()|])")
_EDGE = "(?:(?<![a-z])|(?![a-z]))"  # anywhere but inside a Latin word
_NEVER = "(?!)"
# The traditional characters that rules have a use for.
_TRADITIONAL = (
    "確認訂單結帳賬購買碼驗證發刪編輯儲應實計總額運費優幣銀錢轉紅關閉許權絕隱協議條過廣級評註冊銷號錄輸"
    "寫選擇擊動塊圖務載裝設復廠數據貨區縣詳細電話機聯繫絡戶佈論傳訊郵後暫開啟為預車臺餘續繼讀並僅這時間帐"
)
_SIMPLIFIED = (
    "确认订单结账账购买码验证发删编辑储应实计总额运费优币银钱转红关闭许权绝隐协议条过广级评注册销号录输"
    "写选择击动块图务载装设复厂数据货区县详细电话机联系络户布论传讯邮后暂开启为预车台余续继读并仅这时间账"
)
_SAME = {**dict(zip(_TRADITIONAL, _SIMPLIFIED, strict=True)), "&": " and ", "'": "", "’": "", "#": " ", "¤": " "}
_SPELLING = str.maketrans(_SAME)


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """Lower-case words, in simplified characters, with `¤` for each price and `#` for each other number."""
    text = unicodedata.normalize("NFKC", text[:MAX_LABEL])
    text = "".join(c for c in text if unicodedata.category(c) != "Cf").translate(_SPELLING)
    text = _NUMBER.sub("#", PRICE.sub("¤", text)).casefold()
    return _NEEDLESS_SPACE.sub("", _SEPARATORS.sub(" ", text))


class Phrases(RootModel[tuple[str, ...]]):
    """Wordings, any of which may match."""

    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True)

    root: tuple[str, ...] = ()

    @field_validator("root")
    @classmethod
    def _well_formed(cls, phrases: tuple[str, ...]) -> tuple[str, ...]:
        for phrase in phrases:
            depth = 0
            for character in phrase:
                depth += (character == "(") - (character == ")")
                if depth < 0 or (character == "|" and depth == 0):
                    raise ValueError(f"in {phrase!r}, a choice needs both of its brackets: (a|b)")
            if depth:
                raise ValueError(f"{phrase!r} has a bracket that is never closed")
            if not fold(phrase):
                raise ValueError(f"{phrase!r} has no word in it, so it would match anything")
        return phrases

    def __bool__(self) -> bool:
        return bool(self.root)

    def match(self, text: str) -> bool:
        return self._matches(text)

    def first(self, texts: Iterable[str]) -> str | None:
        """The first of the texts that matches."""
        return next(filter(self._matches, texts), None)

    @cached_property
    def singly(self) -> "list[Phrases]":
        """One list for each phrase, for where their order or their number matters."""
        return [Phrases((phrase,)) for phrase in self.root]

    @cached_property
    def _matches(self) -> Callable[[str], bool]:
        # Searching for a phrase that may start anywhere is much quicker than matching it behind `.*`.
        anchored = "|".join(_pattern(phrase) for phrase in self.root if not phrase.startswith("..."))
        floating = "|".join(_pattern(phrase[3:]) for phrase in self.root if phrase.startswith("..."))
        whole = re.compile(f"[#¤]*(?:{anchored})[#¤]*$" if anchored else _NEVER)
        ending = re.compile(f"{_EDGE}(?:{floating})[#¤]*$" if floating else _NEVER)
        # Every stage asks about the same labels.
        return lru_cache(_REMEMBERED_LABELS)(lambda text: bool(whole.match(fold(text)) or ending.search(fold(text))))


def _pattern(phrase: str) -> str:
    syntax = {"...": f"{_EDGE}.*{_EDGE}", "(": "(?:", ")": ")", "|": "|"}
    return "".join(syntax.get(part) or _literal(part) for part in _SYNTAX.split(phrase))


def _literal(part: str) -> str:
    # OCR drops spaces, so each one is optional.
    return "".join(f"{word} ?" if word[-1].isascii() else word for word in fold(part).split())
