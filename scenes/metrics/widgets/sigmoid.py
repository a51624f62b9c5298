"""The lanes pulled apart to 0 and 1, with a sigmoid between them."""

import math

import numpy as np
from manim import Animation, smooth
from manim.typing import Point3D
from numpy.typing import ArrayLike

from metric_lectures.stage import (
    Glyph,
    Lanes,
    Layer,
    Pen,
    Region,
    Role,
    Style,
    Weight,
    by,
    numerals,
    once_per_draw,
    outlines,
    round_numbers,
    state,
    words,
    written,
)
from metrics_core import Logistic

_BAND = 146  # The height kept for a class's figures, above 1 and below 0.
_SCALE_ROOM = 200


class Sigmoid(Lanes):
    """The curve crosses one half at `centre`, and its slope is e to the `steepness`.

    `bottom` and `top` are the probabilities at the plot's edges, and `before` and `after` keep so many pixels
    free on either side. A driver's threshold is a path from the axis of probability to the curve and down to
    the ruler. The `bead` is at 0, 1 and 2 at those three places, and lights the way that it has come.
    `joined` lets a thread out from each case to the curve, and `projected` carries its dot on to the axis.
    """

    centre: float = state(0.0)
    steepness: float = state(0.0)
    bottom: float = state(0.0)
    top: float = state(1.0)
    before: float = state(0.0)
    after: float = state(0.0)
    joined: float = state(0.0)
    bead: float = state(0.0)
    climbing: bool = state(False)
    projected: float = state(0.0)

    @property
    @once_per_draw
    def model(self) -> Logistic:
        slope = math.exp(self.steepness)
        return Logistic(slope, -slope * self.centre)

    @property
    @once_per_draw
    def plot(self) -> Region:
        """Between the two classes' lines."""
        return self.field.inset(top=_BAND, bottom=_BAND)

    def spoken(self, threshold: float) -> float:
        """Rounded as its pill on the ruler is."""
        return float(self.track.rounded(threshold, self.data))

    def field_in(self, region: Region) -> Region:
        return region.inset(_SCALE_ROOM + self.before, 6, self.after, Style.NUMBER.size)

    def at(self, score: ArrayLike, probability: ArrayLike) -> Point3D:
        up = (np.asarray(probability) - self.bottom) / (self.top - self.bottom)
        return self.plot.points(self.places(np.asarray(score)), up)

    def on_scale(self, probability: float) -> Point3D:
        """A place on the axis of probability."""
        return self.at(self.low, probability) + by(-self.before)

    @once_per_draw
    def figure(self, row: int) -> Region:
        plot, tiers = self.plot, self.tiers.max() + 1
        width = min(0.62 * self.pitch * self.region.width, (_BAND - 14) / tiers / self.glyph.aspect)
        height, x = width * self.glyph.aspect, plot.left + self.places(self.data.scores)[row] * plot.width
        away = 1.04 * self.tiers[row] * height
        top = plot.top - height - away if self.data.labels[row] else plot.bottom + 12 + away
        return Region(x - width / 2, top, width, height)

    @once_per_draw
    def presence(self, row: int) -> float:
        """A case fades as a close-up pushes it off the ruler."""
        inside = 0.5 - abs(self.places(self.data.scores[row]) - 0.5)
        return super().presence(row) * min(max(float(inside) * 30, 0), 1)

    def draw(self, pen: Pen) -> None:
        pill = None if self.value is None else self._draw_threshold_path(pen.within("path"), self.value)
        self._draw_scale(pen)
        self.draw_ruler(pen, avoiding=pill if self.bead == 2 or self.climbing else None)
        self.draw_figures(pen)
        model, edges = self.model, np.clip([self.bottom, self.top], 1e-9, 1 - 1e-9)
        scores = np.union1d(
            np.linspace(self.low, self.high, 90), self.centre + np.linspace(-8, 8, 60) / model.slope
        )
        if self.top - self.bottom < 1:
            scores = scores.clip(model.value_at(edges[0]), model.value_at(edges[1]))
        scores = np.unique(scores.clip(self.low, self.high))
        curve = outlines.polyline(self.at(scores, [model.probability(score) for score in scores]))
        pen.shape("curve", curve, Role.CURVE, weight=Weight.CURVE + 1, layer=Layer.FIGURE)
        for row, score in enumerate(self.data.scores):
            self._draw_thread(pen.faded(self.presence(row)), row, score)

    def _draw_thread(self, pen: Pen, row: int, score: float) -> None:
        is_positive, probability, box = self.data.labels[row], self.model.probability(score), self.figure(row)
        # The highest negative has a neighbour close on its left, and nobody on its right.
        is_right = not is_positive and score == self.data.scores[~self.data.labels].max()
        beside = box.point(is_right, 0.5) + by((0.11 * box.width + 14) * (1 if is_right else -1))
        beside += by(down=max(Style.NAME.size - box.height, 0) * (-1 if is_positive else 1))
        pen.faded(self.lifted[row]).text(
            f"scores.{row}", numerals.exact(score), beside, Style.NAME, align="left" if is_right else "right"
        )
        if self.joined and self.bottom <= probability <= self.top:
            start, ink = self.at(score, self.top if is_positive else self.bottom), self.case_color(row)
            end = start + (self.at(score, probability) - start) * self.joined
            pen.line(f"threads.{row}.line", end, start, ink=ink, weight=Weight.LINE, dashed=True)
            level = end + (self.on_scale(probability) + by(12) - end) * self.projected
            if self.projected:
                pen.faded(0.45).line(f"threads.{row}.rail", end, level, ink=ink, layer=Layer.AREA)
                pen.glyphs(f"threads.{row}.copy", Glyph.DOT, level, 20, ink, layer=Layer.TEXT)
            size = 22 * (1 + 0.3 * self.lifted[row])
            pen.faded(5 * self.joined).glyphs(
                f"threads.{row}.dot", Glyph.DOT, end, size, ink, layer=Layer.TEXT
            )

    def _draw_scale(self, pen: Pen) -> None:
        span = self.top - self.bottom
        marks = [0, 0.5, 1] if span > 0.6 else _few_marks(self.bottom, self.top)
        told = math.inf  # The threshold's probability, for which the marks make way once it is written.
        if self.value is not None and (not self.climbing or self.bead == 0):
            told = self.model.probability(self.value)
        for mark in (mark for mark in marks if self.bottom <= mark <= self.top):
            key = {0.0: "zero", 1.0: "one"}.get(mark, f"between.{marks.index(mark)}")
            start = self.on_scale(mark)
            pen.line(f"scale.{key}.line", start, self.at(self.high, mark), ink=Role.LINE, layer=Layer.AREA)
            clearance = abs(mark - told) / span * self.plot.height - Style.LABEL.line
            text, own = numerals.exact(mark), pen.faded(clearance / 10)
            own.text(f"scale.{key}.text", text, start + by(-20), Style.LABEL, Role.MUTED, align="right")
        middle = self.region.point(0, 0.5) * [1, 0, 0] + self.plot.center * [0, 1, 0]
        pen.text("scale.name", words("probability"), middle + by(Style.LABEL.size / 2), turned=True)

    def _draw_threshold_path(self, pen: Pen, threshold: float) -> Region:
        """Returns the region of the pill on the ruler."""
        field, probability = self.field, self.model.probability(threshold)
        corner = self.at(threshold, probability)
        on_the_ruler = corner * [1, 0, 0] + field.point(0, 0) * [0, 1, 0] + by(down=16)
        stops = np.array([self.on_scale(probability), corner, on_the_ruler])
        flagged = field.inset(left=self.x_of(threshold) - field.left)
        likelier = self.plot.inset(
            left=-self.before,
            bottom=(probability - self.bottom) / (self.top - self.bottom) * self.plot.height,
        )
        pen.box("beyond", flagged, Role.TEXT, fill=0.07, layer=Layer.PANEL)
        pen.box("likelier", likelier, Role.CURVE, fill=0.13, layer=Layer.PANEL)
        bead = np.array([np.interp(self.bead, range(3), axis) for axis in stops.T])
        passed = stops[np.arange(3) > self.bead][::-1] if self.climbing else stops[np.arange(3) < self.bead]
        pen.faded(0.3 * self.climbing).line("trail", *stops, ink=Role.TEXT, weight=Weight.LINE)
        pen.line("line", *passed, bead, ink=Role.TEXT, weight=Weight.LINE + 2, layer=Layer.FIGURE - 0.5)
        # At either end the bead has become that end's pill, and a dot stays on the curve.
        travelling = pen.faded(12 * min(self.bead, 2 - self.bead))
        travelling.faded(0.25).glyphs("bead.halo", Glyph.DOT, bead, 76, layer=Layer.HANDLE)
        travelling.glyphs("bead.dot", Glyph.DOT, bead, 34, layer=Layer.HANDLE)
        has_met = self.bead <= 1 if self.climbing else self.bead >= 1
        pen.faded(has_met).glyphs("corner", Glyph.DOT, corner, 26, layer=Layer.TEXT + 0.1)
        text = "0.5" if math.isclose(probability, 0.5) else written(probability)
        beside = stops[0] + by(-Style.TITLE.width(text) / 2 - 8)
        pen.text("probability", text, beside, Style.TITLE)
        number = self.track.written(threshold, self.data, padded=self.echoes.moving)
        style = Style.TITLE.at_most(52)
        return pen.pill(
            "score", self.pill(number), on_the_ruler + by(down=36), within=self.region, style=style
        )


class Zoom:
    """A move into the stretch of a sigmoid that lies within `reach` of a score, and back out."""

    def __init__(self, sigmoid: Sigmoid, score: float, reach: float) -> None:
        low, high, model = score - reach, score + reach, sigmoid.model
        self._sigmoid, self._ratio = sigmoid, 2 * reach / (sigmoid.high - sigmoid.low)
        self._close = {
            "low": low,
            "high": high,
            "bottom": model.probability(low),
            "top": model.probability(high),
        }
        self._whole = {name: getattr(sigmoid, name) for name in self._close}

    def inwards(self, run_time: float) -> Animation:
        return self._sigmoid.to(run_time, rate_func=self._share, **self._close)

    def outwards(self, run_time: float) -> Animation:
        return self._sigmoid.to(run_time, rate_func=lambda time: 1 - self._share(1 - time), **self._whole)

    def _share(self, time: float) -> float:
        """The scale changes by equal factors in equal times, which is how a zoom looks even."""
        return (1 - self._ratio ** smooth(time)) / (1 - self._ratio)


def _few_marks(bottom: float, top: float) -> list[float]:
    """One half, and a round probability on each side of it."""
    reach = round_numbers(0, min(0.5 - bottom, top - 0.5))[-1]
    return [round(0.5 + side * reach, 9) for side in (-1, 0, 1)]
