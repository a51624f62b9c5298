"""Numbers of any size, written so that rounding never changes what a sentence claims."""

from decimal import Decimal

from metric_lectures.model.text.placeholders import UNDEFINED
from metric_lectures.model.text.rounding import decimals_to_tell, to_decimals, to_digits

__all__ = ["exact", "fixed", "percent", "rate", "rates", "roughly"]

_PLAIN_POWERS = range(-4, 15)


def exact(value: float | Decimal) -> str:
    """Every digit: 1,250,000 or 2.5e−9. A `Decimal` keeps its trailing zeros."""
    number = value if isinstance(value, Decimal) else Decimal(repr(float(value))).normalize()
    if not number:
        return "0"
    text = f"{number:,f}" if number.adjusted() in _PLAIN_POWERS else f"{number:e}"
    return text.replace("+", "").replace("-", "−")


def roughly(*values: float, digits: int = 3) -> list[str]:
    """To that many significant digits, or as many more as it takes to tell unequal values apart."""
    while len({to_digits(value, digits) for value in values}) < len(set(values)):
        digits += 1
    return [exact(float(to_digits(value, digits))) for value in values]


def fixed(value: float, decimals: int = 2) -> str:
    """Always that many decimals, for a number that moves and is no probability."""
    return f"{to_decimals(value, decimals):f}".replace("-", "−")


def rates(*values: float, decimals: int = 2) -> list[str]:
    """Only 0 is written 0.00 and only 1 is 1.00, and unequal values never look equal."""
    return [fixed(value, decimals_to_tell(value, 0, 1, *values, least=decimals)) for value in values]


def rate(value: float | None, decimals: int = 2) -> str:
    return UNDEFINED if value is None else rates(value, decimals=decimals)[0]


def percent(share: float) -> str:
    """A share as a percentage, such as 37.3%, 50% or 99.99%."""
    return f"{(Decimal(rate(share, decimals=3)) * 100).normalize():f}%"
