"""Joining a currency's sign to its number. Shops set it in smaller type, so trees and OCR give the two apart."""

from dataclasses import replace

from activities.recognize.merge.control import Caption
from activities.screen.rows import level
from models.prices import bare_price, find_prices

LONGEST = 30  # characters of a caption that ends in a sign, such as "Total: $"


def with_their_signs(captions: list[Caption]) -> list[Caption]:
    joined = list(captions)
    for number in (caption for caption in captions if caption.text[:1].isdigit() and bare_price(caption.text)):
        for sign in (c for c in joined if _is_beside(c, number)):
            before = sign.box.centre.x < number.box.centre.x
            text = f"{sign.text}{number.text}" if before else f"{number.text} {sign.text}"
            if find_prices(text) and not find_prices(sign.text):
                whole = replace(number, text=text, box=number.box.union(sign.box))
                joined = [whole if each is number else each for each in joined if each is not sign]
                break
    return joined


def _is_beside(sign: Caption, number: Caption) -> bool:
    is_close = level(sign.box, number.box) and sign.box.gap(number.box).x < number.box.height / 2
    return is_close and sign is not number and sign.covered == number.covered and len(sign.text) <= LONGEST
