"""Round numbers that stand in for exact scores, each of which would point to one case."""

from decimal import Context, Decimal, localcontext
from itertools import count

_ALL_DIGITS = Context(prec=800)  # Enough for the gap between any two floats.


def roundest_between(start: float, end: float, *, include_end: bool = True) -> float:
    """The roundest number from `start` to `end`, either of which may be the larger.

    Zero is the roundest, and then come multiples of 10, 5, 1, 0.5, 0.1 and so on. Of equally round
    numbers, the one nearest the middle is chosen.
    """
    low, high = sorted((float(start), float(end)))
    if low == high:
        return low
    with localcontext(_ALL_DIGITS):
        middle = (Decimal(repr(low)) + Decimal(repr(high))) / 2
        coarsest = Decimal(max(-low, high)).adjusted() + 1
        units = (Decimal(factor).scaleb(power) for power in count(coarsest, -1) for factor in (5, 1))
        multiples = (
            float(multiple)
            for unit in units
            for nearest in [(middle / unit).to_integral_value() * unit]
            for multiple in (nearest, nearest - unit, nearest + unit)
        )
        return next(n + 0.0 for n in multiples if low <= n <= high and (include_end or n != end))
