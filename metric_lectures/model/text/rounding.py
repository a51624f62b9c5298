"""The one way to round a number for people: as a student does, so that 5/8 is 0.63 and 0.975 is 0.98.

Python would give 0.62, as it rounds a half to even, and 0.97, as it rounds the binary value.
"""

import math
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import lru_cache

_NOISE_DIGITS = 9  # This far past the last digit shown, a float holds only the residue of its arithmetic.
_MOST_DECIMALS = 12
_ALL_DIGITS = Context(prec=1000, rounding=ROUND_HALF_UP)


@lru_cache(maxsize=1024)  # Widgets write the same numbers in every frame.
def to_decimals(value: float, decimals: int) -> Decimal:
    """Round to that many decimals. A half is rounded away from zero."""
    number = Decimal(repr(float(value)))
    if not number.is_finite():
        return number
    for places in (decimals + _NOISE_DIGITS, decimals):
        number = _ALL_DIGITS.quantize(number, Decimal(1).scaleb(-places))
    return number if number else number.copy_abs()


def to_digits(value: float, digits: int) -> Decimal:
    """Round to that many significant digits."""
    first = Decimal(repr(float(value))).adjusted() if math.isfinite(value) else 0
    return to_decimals(value, digits - 1 - first)


def decimals_to_tell(value: float, *others: float, least: int) -> int:
    """The fewest decimals at which `value` does not look like any of the `others` that it differs from."""
    near = (n for n in others if n != value and abs(n - value) < 2 * 10.0**-least)  # Spares most of the work.
    unequal = [n for n in near if to_decimals(n, _MOST_DECIMALS) != to_decimals(value, _MOST_DECIMALS)]
    while any(to_decimals(other, least) == to_decimals(value, least) for other in unequal):
        least += 1
    return least
