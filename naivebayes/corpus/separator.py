"""Which sign separates the columns?"""

import re
from collections import Counter

SEPARATORS = {"\t": "tab", ";": "semicolon", "|": "bar", ",": "comma"}  # the first wins a tie
SEP_LINE = re.compile(r'(?i)\s*"?sep=([^\w"\n])"?[,;\t]* *\n')
OPENING_QUOTE = re.compile(r'(?<![^\n\t;|,]) ?"')
QUOTED_FIELD = re.compile(OPENING_QUOTE.pattern + r'[^"]*(?:""[^"]*)*"(?=[\n\t;|,])')


def stated_separator(start: str) -> str | None:
    """The one in a first line such as "sep=;", which is written for Excel."""
    hint = SEP_LINE.match(start)
    return hint[1] if hint else None


def guess_separator(start: str, may_be_one_column: bool) -> str:
    """The sign that cuts the most lines into the same number of cells; "" for one column.

    >>> guess_separator("ham;well, yes\\nspam;buy, now\\n", False)
    ';'
    """
    lines = unquoted_lines(start)

    def unspaced(sign: str) -> int:
        """In prose, a space follows each comma or semicolon."""
        return sum(line.count(sign) > line.count(sign + " ") * (sign != "\t") for line in lines)

    def score(sign: str) -> float:
        widths = Counter(line.count(sign) for line in lines if sign in line)
        return widths.total() + max(widths.values(), default=0) + unspaced(sign) / 2

    best = max(SEPARATORS, key=score)
    if may_be_one_column and unspaced(best) <= len(lines) / 2:
        return ""
    return best if score(best) else ""


def unquoted_lines(start: str) -> list[str]:
    """The first lines, with an x for each quoted field. The last field may have been cut off."""
    text = QUOTED_FIELD.sub("x", start)
    before_cut = OPENING_QUOTE.split(text, maxsplit=1)[0] if len(start) > 100_000 else ""
    if any(sign in before_cut for sign in SEPARATORS):
        text = before_cut
    return [line for line in text.split("\n") if line.strip()][:500]
