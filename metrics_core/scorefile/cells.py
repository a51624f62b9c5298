"""What one cell holds: nothing, a number, or text."""

import re
import unicodedata
from functools import cache

from metrics_core.scorefile.wording import one_line

_EMPTY = frozenset({"", "na", "n/a", "n.a.", "#n/a", "#nv", "<na>", "nan", "null", "\\n", "?", "."})
# Missing too, except in a label column that needs one of them as its second class.
MISSING_OR_CLASS = frozenset({"none", "missing", "-", "--", "–", "—"})
# A spreadsheet's error in any language, such as #DIV/0!, #NAME?, #WERT!, #N/D or LibreOffice's Err:502.
_ERROR = re.compile(r"#[¡¿]?[^\W\d][\w/ .]*[!?]|#\w/\w{1,2}|#getting_data|err:\d{3}", re.IGNORECASE)
# One value as Python prints it, such as [0.9], np.float32(0.9), tensor([1.], device='cuda:0') or np.True_.
# Bare parentheses are not among them: to an accountant, (0.9) is negative.
_VALUE = r"""\[*\s*['"]?(?P<value>[-+]?[\d.]+(?:e[-+]?\d+)?|true|false|nan|-?inf)['"]?\s*\]*"""
_TYPE = r"(?:np|numpy)\.(?:u?int|float|bool|str)\w*|[\w.]*(?:tensor|array)|decimal"
_PRINTED = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"(?=\[){_VALUE}",
        rf"(?:{_TYPE})\({_VALUE}(?:, *\w+=.*)?\)",
        r"(?:np|numpy)\.(?P<value>true|false)_",
    )
]


def plain(cell: object) -> str:
    """The cell's text without padding, full-width digits, a typographic minus or Python's wrapping."""
    text = str(cell)
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).replace("−", "-").replace("\u200b", "").strip("\ufeff")
    text = text.strip()
    if text.endswith((")", "]", "_")):
        for pattern in _PRINTED:
            if printed := pattern.fullmatch(text):
                return printed["value"]
    return text


def is_empty(key: str) -> bool:
    """Whether text in lower case can only mean that there is no value."""
    return key in _EMPTY or (key.startswith(("#", "e")) and bool(_ERROR.fullmatch(key)))


def is_missing(text: str) -> bool:
    """Whether the text is no value where a number is expected."""
    return text.casefold() in MISSING_OR_CLASS or is_empty(text.casefold())


@cache
def _pattern(decimal: str) -> re.Pattern[str]:
    """A number as a spreadsheet shows it, perhaps with thousands separators or a percent sign."""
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
    text = one_line(plain(cell))
    value = any_number(text)
    return str(int(value)) if value is not None and value.is_integer() else text


def class_key(cell: object) -> str:
    """A label as it is compared, which ignores letter case."""
    return class_name(cell).casefold()
