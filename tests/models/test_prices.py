from decimal import Decimal

import pytest

from models.prices import find_prices, first_number, first_price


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


@pytest.mark.parametrize(
    ("text", "price"),
    [
        ("Price 1.299,00 €", "1299.00"),
        ("1\u202f299,00\xa0€", "1299.00"),
        ("€ 1 299", "1299"),
        ("CHF 1’299.50", "1299.50"),
        ("₹1,29,999", "129999"),
        ("R$ 1.234,5", "1234.5"),
        ("KWD 1.250", "1.250"),
        ("$0.0015", "0.0015"),
        ("$.99", "0.99"),
        ("¥1.299.00", "1299.00"),
        ("-$7.00", "-7.00"),
        ("¥-7", "-7"),
        ("−7,50 €", "-7.50"),
        ("($7.00)", "-7.00"),
        ("Cheese ($1.50)", "1.50"),
        ("Latte - $7.00", "7.00"),
        ("$5-$7", "5"),
    ],
)
def test_price_is_read_with_its_sign_as_its_locale_writes_it(text, price):
    assert str(first_price(text)) == price


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("1,299 sold", "1299"),
        ("1.250 kg", "1.250"),
        ("1,250.125 kg", "1250.125"),
        ("1,5 km", "1.5"),
        ("1.299.000", "1299000"),
        ("1 299,5", "1299.5"),
        ("IDR 15.000", "15000"),
        ("−5 °C", "-5"),
        ("-$7.00", "-7.00"),
        ("Order A-0042", "0042"),
        ("Version 2.10.3", "2.10"),
        ("none", None),
    ],
)
def test_number_is_read_with_its_sign_as_its_locale_writes_it(text, number):
    assert first_number(text) == number
