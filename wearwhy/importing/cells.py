"""Prices, counts and dates, however they are spelt."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import date, datetime, timedelta

_MONEY = re.compile(r"[^\d-]{0,5}?(\d[\d.,' ]{0,14}|[.,]\d\d?)(?:[.,]-)?[^\d]{0,8}")
_NUMERIC_DATE = re.compile(r"(\d\d?)([./-])(\d\d?)\2(\d{4}|\d\d)(?:[ T].*)?")
_SPREADSHEET_EPOCH = date(1899, 12, 30)
_MONTHS = 12


def read_price(text: str) -> float:
    """Reads "$1,299", "45,50 €" and "1.234,50". Raises ValueError."""
    if text.lower() in ("free", "gift"):
        return 0.0
    text = unicodedata.normalize("NFKC", text)
    if re.fullmatch(r"\d(?:\.\d+)?[eE][+-]?0?\d", text):
        return float(text)
    match = _MONEY.fullmatch(text)
    if not match or text.startswith("#"):  # A spreadsheet's #DIV/0! holds a digit.
        raise ValueError("is not a price")
    number = re.sub(r"[' ]", "", match[1]).rstrip(".,")
    whole, mark, last = re.split(r"([.,])(?=\d*$)", number) if re.search("[.,]", number) else (number, "", "")
    thousands = len(last) == 3 and not (set(".,") - {mark}) & set(whole) and whole not in ("", "0")
    digits = re.sub("[.,]", "", whole)
    return float(digits + last if thousands else f"{digits}.{last}0")


def currency_signs(price: str) -> list[str]:
    return [sign for sign in price if unicodedata.category(sign) == "Sc"] or re.findall(
        r"\b(?:[A-Z]{3}|kr|zł)\b", price
    )


def read_count(text: str) -> int:
    if text.lower() in ("never", "no", "false"):
        return 0
    match = re.fullmatch(r"x? ?(\d{1,6})(?:[.,]0{1,2})? ?(?:x|times?|wears?|pcs|pairs?)?", text.lower())
    if not match:
        raise ValueError("is not a whole number")
    return int(match[1])


def day_comes_first(dates: Iterable[str]) -> bool | None:
    """What a column's own unambiguous dates show; None if they show nothing or disagree."""
    pairs = [(int(match[1]), int(match[3])) for text in dates if (match := _NUMERIC_DATE.fullmatch(text))]
    shown = {first > _MONTHS for first, second in pairs if (first > _MONTHS) != (second > _MONTHS)}
    return shown.pop() if len(shown) == 1 else None


def read_date(text: str, today: date, day_first: bool | None = None) -> date | None:
    """None for "never". Raises ValueError, with a phrase that says why, rather than guess."""
    plain = text.lower()
    if plain in ("never", "not yet", "0"):
        return None
    if plain in ("today", "yesterday"):
        return today - timedelta(plain == "yesterday")
    if match := re.fullmatch(r"(\d{1,3}) (day|week|month)s? ago", plain):
        return today - timedelta(int(match[1]) * {"day": 1, "week": 7, "month": 30}[match[2]])
    if re.fullmatch(r"[34]\d{4}(\.\d+)?", plain):
        return _SPREADSHEET_EPOCH + timedelta(int(plain[:5]))
    if match := _NUMERIC_DATE.fullmatch(text):
        first, second = int(match[1]), int(match[3])
        if day_first is None and first != second and max(first, second) <= _MONTHS:
            raise ValueError("could be day/month or month/day; write it as year-month-day")
    elif not re.search(r"\d{4}|[a-z]{3}", plain):
        raise ValueError("is not a date")
    return _parsed(text, today, day_first=bool(match and day_first))


def _parsed(text: str, today: date, day_first: bool) -> date:
    from dateutil import parser

    try:
        # Parsing against two defaults shows which parts the text left out.
        one, other = (
            parser.parse(text, dayfirst=day_first, default=default, ignoretz=True).date()
            for default in (datetime(today.year, 1, 1), datetime(today.year, 3, 2))
        )
    except (ValueError, ArithmeticError):
        raise ValueError("is not a date") from None
    if one != other:
        raise ValueError("does not give both a day and a month")
    return (
        one.replace(year=one.year - 1)
        if one > today and not re.search(r"\d{4}|\d[./-]\w+[./-]\d", text)
        else one
    )
