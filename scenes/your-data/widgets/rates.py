"""Where a rate comes from, and what it is measured against."""

from metric_lectures.stage import Layer, Pen, Region, Role, Style, Weight, by, numerals, written
from metrics_core import Counts, Metric


def worked(metric: Metric, counts: Counts) -> list:
    """As in 3 / (3 + 1) = 0.75, with each count in its cell's colour."""
    cells = dict.fromkeys((*metric.numerator, *metric.denominator))
    own, other = ((written(counts[cell]), cell) for cell in cells)
    return [own, "/ (", own, "+", other, f") = {numerals.rate(counts.rate(metric))}"]


def draw_lead(track: Region, baseline: float, rate: float, name: str, pen: Pen) -> None:
    """A named tick on a bar's track, and the stretch by which the rate beats it."""
    gap = track.inset(left=baseline * track.width, right=(1 - rate) * track.width)
    pen.box("gap", gap, Role.CURVE, layer=Layer.FIGURE)
    ends = track.point(baseline, -0.5), track.point(baseline, 1.5)
    pen.line("tick", *ends, ink=Role.CURVE, weight=Weight.CURVE, layer=Layer.FIGURE)
    clear_of_value = 1 - (Style.BODY.width("0.00000") + Style.TICK.width(name) / 2) / track.width
    above = track.point(min(baseline, clear_of_value), 1) + by(down=-0.9 * Style.TICK.size)
    pen.text("name", name, above, Style.TICK, Role.CURVE)
