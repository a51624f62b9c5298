"""Numbers of any size, written so that rounding never changes what a sentence claims."""

from decimal import Decimal

from metric_lectures.model.text.placeholders import UNDEFINED

__all__ = ["exact", "percent", "rate", "rates", "roughly"]

_MOST_DECIMALS = 12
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
    while len({f"{value:.{digits}g}" for value in values}) < len(set(values)):
        digits += 1
    return [exact(float(f"{value:.{digits}g}")) for value in values]


def rates(*values: float, decimals: int = 2) -> list[str]:
    """Only 0 is written 0.00 and only 1 is 1.00, and unequal values never look equal."""
    distinct = {0.0, 1.0, *(round(value, _MOST_DECIMALS) for value in values)}
    texts = []
    for value in (round(value, _MOST_DECIMALS) for value in values):
        places = decimals
        while any(f"{other:.{places}f}" == f"{value:.{places}f}" for other in distinct - {value}):
            places += 1
        texts.append(f"{value:.{places}f}".replace("-", "−"))
    return texts


def rate(value: float | None, decimals: int = 2) -> str:
    return UNDEFINED if value is None else rates(value, decimals=decimals)[0]


def percent(share: float) -> str:
    """37.3%, 50% or 99.99%."""
    return f"{(Decimal(rates(share, decimals=3)[0]) * 100).normalize():f}%"
