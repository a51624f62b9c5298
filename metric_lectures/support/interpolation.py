"""Linear interpolation without numpy, which a cached render does not import."""

from bisect import bisect_right
from collections.abc import Sequence


def interpolated(x: float, xs: Sequence[float], ys: Sequence[float]) -> float:
    """Linear interpolation, which is constant beyond the first and last points. `xs` must be sorted."""
    after = bisect_right(xs, x)
    if after in (0, len(xs)):
        return ys[-1 if after else 0]
    return ys[after - 1] + (ys[after] - ys[after - 1]) * (x - xs[after - 1]) / (xs[after] - xs[after - 1])
