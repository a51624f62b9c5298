"""What one cell holds: nothing, a number, or text."""

import re
import unicodedata
from functools import cache

MISSING = frozenset({"", "na", "n/a", "n.a.", "#n/a", "#nv", "<na>", "nan", "null", "\\n", "?", "."})
# Missing too, except in a label column that needs one of them as its second class.
MISSING_OR_CLASS = frozenset({"none", "missing", "-", "--", "–", "—"})


def plain(cell: object) -> str:
    """The cell's text without padding, full-width digits or a typographic minus."""
    text = str(cell)
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).replace("−", "-").replace("\u200b", "").strip("\ufeff")
    return text.strip()


def is_missing(text: str) -> bool:
    text = text.casefold()
    return text in MISSING or text in MISSING_OR_CLASS


@cache
def _pattern(decimal: str) -> re.Pattern[str]:
    group = "[, '’]" if decimal == "." else "[. '’]"
    return re.compile(
        rf"'?(?P<sign>[+-]?)(?=[{decimal}]?\d)(?P<whole>\d*|[1-9]\d{{0,2}}(?:{group}\d{{3}})+)"
        rf"(?:[{decimal}](?P<fraction>\d*))?(?:[eE](?P<power>[+-]?\d{{1,4}}))? ?(?P<percent>%?)"
    )


def number(text: str, decimal: str) -> float | None:
    """The value of plain text that is written with this decimal mark, or `None` if it is no number."""
    if "_" not in text and (decimal == "." or "." not in text):
        try:
            return float(text.replace(decimal, "."))
        except ValueError:
            pass
    match = _pattern(decimal).fullmatch(text)
    if not match:
        return None
    # Shifting the exponent keeps 57% exactly equal to 0.57, which dividing by 100 does not always do.
    power = int(match["power"] or 0) - 2 * bool(match["percent"])
    whole = "".join(filter(str.isdigit, match["whole"]))
    return float(f"{match['sign']}0{whole}.{match['fraction'] or 0}e{power}")


def any_number(text: str) -> float | None:
    """The value under either decimal mark, where it only matters roughly."""
    if is_missing(text):
        return None
    value = number(text, ".")
    return number(text, ",") if value is None else value


def is_number(text: str) -> bool:
    return any_number(text) is not None


def class_name(cell: object) -> str:
    """A label as it is shown: 1.0 and +1 are both "1"."""
    text = " ".join(plain(cell).split())
    value = any_number(text)
    return str(int(value)) if value is not None and value.is_integer() else text


def class_key(cell: object) -> str:
    return class_name(cell).casefold()
