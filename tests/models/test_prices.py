from decimal import Decimal

import pytest

from models.prices import find_prices


@pytest.mark.parametrize(
    ("text", "amount", "currency"),
    [
        ("IDR 15.000", "15000", "IDR"),
        ("1.299,00 €", "1299.00", "€"),
        ("Pay SEK 149", "149", "SEK"),
        ("Итого: 174 730 ₽", "174730", "₽"),
        ("12,000원", "12000", "원"),
        ("₪59.90", "59.90", "₪"),
        ("TRY 49,90", "49.90", "TRY"),
        ("199 Kč", "199", "Kč"),
    ],
)
def test_sum_is_read_in_any_currency(text, amount, currency):
    assert [price[:2] for price in find_prices(text)] == [(Decimal(amount), currency)]


@pytest.mark.parametrize("text", ["TOP 10", "TRY 3 TIMES", "ALL 5", "12 kroner left", "Room 101", "R2D2"])
def test_word_that_looks_like_a_currency_is_none(text):
    assert find_prices(text) == []
