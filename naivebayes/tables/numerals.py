"""Numbers as people write them: 2.5 or 2,5; 1,250 or 1 250; $12 or 12%. Rule 9."""

import re

LONGEST = 100  # characters of a number
DECIMAL_SIGNS = (".", ",")
UNIT = re.compile("[%$¢£¤¥฿\u20a0-\u20cf]")  # the range holds €, ₺, ₹ and other currency signs
UNIT_AT_AN_END = re.compile(rf"^([+-]?){UNIT.pattern} ?| ?{UNIT.pattern}$")


def number_pattern(decimal: str, thousands: str) -> re.Pattern[str]:
    plain = rf"(\d+[{decimal}]?\d*|[{decimal}]\d+)([eE][+-]?\d+)?"
    grouped = rf"[1-9]\d?\d?(([{thousands}]\d{{3}})+|( \d{{3}})+)([{decimal}]\d+)?"
    return re.compile(rf"[+-]?({plain}|{grouped})")


NUMBER = {".": number_pattern(".", ","), ",": number_pattern(",", ".")}  # by decimal sign


def is_number(text: str, decimal_sign: str) -> bool:
    return len(text) <= LONGEST and NUMBER[decimal_sign].fullmatch(text) is not None


def number(text: str, decimal_sign: str) -> float:
    """The value of a text that `is_number` accepts.

    >>> number("1.250", "."), number("1.250", ","), number("1 250,5", ",")
    (1.25, 1250, 1250.5)
    """
    thousands_sign = "," if decimal_sign == "." else "."
    digits = text.replace(thousands_sign, "").replace(" ", "").replace(",", ".")
    return int(digits) if digits.lstrip("+-").isdecimal() else float(digits)


def split_unit(text: str) -> tuple[str, str]:
    """The text without the currency sign or % at one of its ends, and that sign.

    >>> split_unit("-$12"), split_unit("12 %"), split_unit("12")
    (('-12', '$'), ('12', '%'), ('12', ''))
    """
    unit = UNIT.search(text)
    if unit is None:
        return text, ""
    return UNIT_AT_AN_END.sub(r"\1", text, count=1), unit[0]


def number_spelt_by(text: str) -> float | None:
    """The number that a file could mean by this text, with a decimal point if in doubt.

    >>> number_spelt_by("$12"), number_spelt_by("1,5"), number_spelt_by("5more")
    (12, 1.5, None)
    """
    bare, _ = split_unit(" ".join(text.split()))
    for sign in DECIMAL_SIGNS:
        if is_number(bare, sign):
            return number(bare, sign)
    return None


def spells_a_number(text: str) -> bool:
    return number_spelt_by(text) is not None
