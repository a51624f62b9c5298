"""The two hills that test sets are drawn from, and the curve that they would give if we saw them whole."""

import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from metric_lectures.stage import (
    CurveCloud,
    Glyph,
    Ink,
    Layer,
    Pen,
    Region,
    Role,
    Style,
    Weight,
    Widget,
    by,
    numerals,
    outlines,
    state,
    words,
)
from metrics_core import Curve, Sweep, separated_classes, thinned

from data import DISTANCE, OURS, TRUTH
from widgets.draws import ONE_BY_ONE, latest

LOW, HIGH = -4.0, 5.0
TRUE = Role.THIRD  # The ink of whatever is true of the whole population.


class Population(Widget[Sequence[Sweep]]):
    """A hill of scores for each class, in lanes of one scale, and the test set that a driver has counted to.

    Before the first draw it shows our ten people, unless it has no test sets. `risen` raises the hills.
    """

    risen: float = state(1.0)
    centre: float = state(DISTANCE)
    spread: float = state(1.0)
    high: float = state(HIGH)
    threshold: float | None = state(None)
    ink: Ink = state(Role.MUTED)

    @property
    def cases(self) -> Sweep | None:
        if not self.data:
            return None
        return self.data[latest(self.value, stride=10)] if self.value else OURS

    @property
    def cut(self) -> float | None:
        return self.threshold

    @property
    def field(self) -> Region:
        return self.region.inset(bottom=1.2 * Style.TICK.line)

    def at(self, positive: bool, score: ArrayLike, up: ArrayLike = 0) -> np.ndarray:
        lane = self.field.rows(1, 1, gap=0.25)[not positive]
        return lane.points(np.subtract(score, LOW) / (self.high - LOW), up)

    def hill(self, positive: bool, start: float = LOW, end: float | None = None) -> np.ndarray:
        """The corners of the part of a hill between two scores. Both whole hills have the same area."""
        centre, spread = (self.centre, self.spread) if positive else (0, 1)
        scores = np.linspace(start, self.high if end is None else end, 70)
        heights = 0.97 * self.risen * np.exp(-(((scores - centre) / spread) ** 2) / 2) / spread
        return self.at(positive, [scores[0], *scores, scores[-1]], [0, *heights, 0])

    def draw(self, pen: Pen) -> None:
        under = by(down=0.75 * Style.TICK.line)
        for tick in range(int(LOW) + 2, int(self.high) - 1, 2):
            pen.text(f"ticks.{tick}", numerals.exact(tick), self.at(False, tick) + under, Style.TICK)
        pen.text("ticks.name", words("score"), self.at(False, self.high) + under, Style.TICK, align="right")
        for positive, name, cell in ((True, "positives", Role.TP), (False, "negatives", Role.FP)):
            whole, ink = outlines.polygon(self.hill(positive)), self.ink if positive else Role.MUTED
            pen.shape(f"hills.{name}", whole, ink, fill=0.3 * positive, weight=Weight.LINE, layer=Layer.AREA)
            style = Style.LABEL.at_most(self.region.width / 26)
            pen.text(f"names.{name}", words(name), self.at(positive, LOW, 0.8), style, align="left")
            if self.cut is not None:
                flagged = outlines.polygon(self.hill(positive, self.cut))
                pen.shape(f"flagged.{name}", flagged, cell, fill=0.65, layer=Layer.AREA + 0.5)
        if self.cut is not None:
            ends = self.at(False, self.cut), self.at(True, self.cut, 1)
            pen.line("threshold", *ends, ink=Role.TEXT, weight=Weight.LINE, layer=Layer.HANDLE)
        if self.cases:
            self.draw_cases(pen.within("people"), self.cases)

    def draw_cases(self, pen: Pen, sweep: Sweep) -> None:
        """The first few sets drop out of the hills."""
        count, glyph = self.value or 0, Glyph.PERSON
        landed = 1 if count > ONE_BY_ONE else min(1.4 * (count - math.ceil(count) + 1), 1)
        width = min(self.field.height / 12, self.region.width / (10 + 1.2 * sweep.total))
        levels, apart = np.zeros(sweep.total), 0.8 * width * (self.high - LOW) / self.region.width
        for before, row in pairwise(np.lexsort([sweep.scores, sweep.labels])):
            if 0 <= sweep.scores[row] - sweep.scores[before] < apart:  # Stand higher, so as to be counted.
                levels[row] = (levels[before] + 1) % 3
        for row, (label, score) in enumerate(zip(sweep.labels.tolist(), sweep.scores, strict=True)):
            place = self.at(label, score, 0.5 * (1 - landed**2)) + by(
                down=-width * glyph.aspect * (0.55 + 0.6 * levels[row])
            )
            pen.faded(3 * landed).glyphs(str(row), glyph, place, width, solid=label)


class SampledHills(Population):
    """The hills with a larger test set, whose cases are dots at their scores."""

    def draw_cases(self, pen: Pen, sweep: Sweep) -> None:
        heights = np.random.RandomState(0).uniform(0.05, 0.6, sweep.total)
        for positive in (True, False):
            own = sweep.labels == positive
            places = self.at(positive, sweep.scores[own], heights[own])
            pen.glyphs(str(positive), Glyph.DOT, places, 13, solid=positive)


class TrueCurve(Widget[Curve]):
    """The whole population's ROC curve, drawn over a cloud of test sets as far as `threshold`."""

    threshold: float = state(HIGH)

    def __init__(self, cloud: CurveCloud) -> None:
        self.cloud = cloud
        super().__init__(cloud.region, thinned(separated_classes(DISTANCE, 5000).roc, 300))

    def draw(self, pen: Pen) -> None:
        passed, cloud = self.data.thresholds >= self.threshold, self.cloud
        corners = np.array([cloud.at(0, 0), *cloud.at(self.data.x, self.data.y), cloud.at(1, 0)])
        pen.shape("area", outlines.polygon(corners), TRUE, fill=0.15)
        line = corners[0], *corners[1:-1][passed]
        pen.line("line", *line, ink=TRUE, weight=Weight.LINE + 1, layer=Layer.TEXT)
        name = words("truth", auc=TRUTH)
        pen.text("name", name, cloud.at(0.97, 0.08), Style.NAME, TRUE, align="right")
