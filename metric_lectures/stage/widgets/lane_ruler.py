"""The ruler under a pair of lanes, and the threshold's line across them."""

import math
from collections.abc import Callable, Iterable
from itertools import pairwise

import numpy as np

from metric_lectures.model.palette import Role
from metric_lectures.model.ruler import round_numbers
from metric_lectures.model.text import numerals
from metric_lectures.stage.drawing import outlines
from metric_lectures.stage.drawing.pen import Pen
from metric_lectures.stage.drawing.styles import Style
from metric_lectures.stage.drawing.theme import Weight
from metric_lectures.stage.layout import Region, at, by


def draw_ruler(
    pen: Pen,
    field: Region,
    low: float,
    high: float,
    *,
    with_unit: Callable[[str], str],
    right_edge: float,
    avoiding: Region | None,
) -> None:
    """Only the last number has the unit. Numbers stay left of `right_edge`, and fade near `avoiding`."""
    marks, scale = round_numbers(low, high), field.width / (high - low)
    y, step = field.bottom + 10, marks[1] - marks[0]
    fifths = np.arange(math.ceil(5 * low / step), 5 * high / step)
    tops = at(field.left, y) + by(scale) * (fifths * step / 5 - low)[:, None]
    ends = tops + by(down=1) * np.where(fifths % 5, 7, 14)[:, None]
    pen.line("axis.line", at(field.left, y), at(field.right, y))
    pen.shape("axis.marks", outlines.segments(tops, ends), Role.MUTED, weight=Weight.THIN)
    texts = [numerals.exact(mark) for mark in marks]
    stride = math.ceil((Style.TICK.width(with_unit(texts[-1])) + Style.TICK.size) / (step * scale))
    kept = [place for place, mark in enumerate(marks) if round(mark / step) % stride == 0]
    for place in kept:
        text = with_unit(texts[place]) if place == kept[-1] else texts[place]
        half = Style.TICK.width(text) / 2
        x = min(field.left + (marks[place] - low) * scale, right_edge - half)
        clearance = abs(x - avoiding.x) - half - avoiding.width / 2 if avoiding else math.inf
        pen.faded(clearance / 20).text(f"ticks.{place}", text, at(x, y + 38), Style.TICK)


def draw_threshold(pen: Pen, x: float, top: float, bottom: float, labels: Iterable[Region]) -> None:
    """The line breaks where it would run through one of the `labels`."""
    crossed = sorted({(box.top, box.bottom) for box in labels if abs(box.x - x) < box.width / 2 + 4})
    spans = list(pairwise([top, *(y for span in crossed for y in span), bottom]))[::2]
    starts, ends = [at(x, start) for start, _ in spans], [at(x, end) for _, end in spans]
    pen.shape("line", outlines.segments(starts, ends), weight=Weight.LINE + 2)


def about_halfway(score: float, end: float) -> float:
    """A round number about halfway between a score and the ruler's end."""
    return round(float(score + end) / 2, -math.floor(math.log10(abs(end - score) / 2)))
