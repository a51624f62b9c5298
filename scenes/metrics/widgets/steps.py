"""Cases that leave the lanes as the threshold passes them: for a step of a curve, or for a fraction."""

import math

import numpy as np

from metric_lectures.stage import (
    Lanes,
    Layer,
    Pen,
    Region,
    RocPlot,
    Role,
    Style,
    Weight,
    Widget,
    by,
    numerals,
    state,
    words,
    written,
)
from metrics_core import Cell, Metric, Sweep

_SHORT_SCORE = 48  # The width of two digits.


class Traveller(Widget[Sweep]):
    """A widget into which a copy of each case flies from the `lanes`, once the threshold flags it."""

    lanes: Lanes = state()

    def flagged_rows(self) -> list[int]:
        """In the order in which the threshold met them."""
        step = self.data.at(self.value).step if self.value is not None else 0
        return [
            int(row)
            for row in np.argsort(self.data.row_steps, kind="stable")
            if self.data.row_steps[row] <= step
        ]

    def draw_copy(self, pen: Pen, key: str, row: int, seat: Region | None) -> None:
        """Call this for every case, with no seat for one that is not flagged."""
        share = self.echoes.eased(key, float(seat is not None))
        if seat is not None:
            box, is_positive = self.lanes.figure(row).toward(seat, share), self.data.labels[row]
            center, cell = box.center + by(down=-50 * math.sin(math.pi * share)), Cell.of(is_positive, True)
            pen.glyphs(key, self.lanes.glyph, center, box.width, cell, solid=is_positive, layer=Layer.HANDLE)


class StepMakers(Traveller):
    """Each case flies to the step of the ROC curve that it makes, and stays beside that step's score."""

    roc: RocPlot = state()

    def draw(self, pen: Pen) -> None:
        flagged, aspect = self.flagged_rows(), self.lanes.glyph.aspect
        width = min(46 / aspect, 34)
        widest = max(Style.NAME.width(numerals.exact(score)) for score in self.data.scores)
        digits = max(widest, _SHORT_SCORE) * self.roc.writes_scores
        for row, step in enumerate(self.data.row_steps):
            area, curve = self.roc.area, self.data.roc
            x = area.left + curve.x[step - 1 : step + 1].mean() * area.width
            y = area.bottom - curve.y[step - 1 : step + 1].mean() * area.height
            # The figure clears its step's score, and tied cases queue behind one another.
            before = int(np.sum(self.data.row_steps[:row] == step))
            queue = before * (width + 4)
            if curve.y[step] > curve.y[step - 1]:
                right, down = 40 + digits + queue, 0
            else:
                right, down = (42 + (digits - _SHORT_SCORE) / 2 if digits else 0) + queue, -38
            seat = Region.centered(x + right, y + down, width, width * aspect)
            self.draw_copy(pen, str(row), row, seat if row in flagged else None)


class PrecisionFraction(Traveller):
    """Every flagged case joins the bottom of the fraction, and a positive joins the top as well."""

    def draw(self, pen: Pen) -> None:
        sweep, flagged, aspect = self.data, self.flagged_rows(), self.lanes.glyph.aspect
        cases = self.region.part(0.54, across=0)
        pitch = min(cases.width / sweep.total, (cases.height / 2 - 16) / aspect / 0.8)
        halves = {"above": ([row for row in flagged if sweep.labels[row]], -1), "below": (flagged, 1)}
        for half, (rows, side) in halves.items():
            for row in range(sweep.total):
                seat, width = None, 0.8 * pitch
                if row in rows:
                    x = cases.left + (rows.index(row) + 0.5) * pitch
                    y = cases.y + side * (14 + width * aspect / 2)
                    seat = Region.centered(x, y, width, width * aspect)
                self.draw_copy(pen, f"{half}.{row}", row, seat)
        length = self.echoes.eased("length", max(len(flagged), 1)) * pitch
        start = cases.point(0, 0.5)
        pen.line("rule", start, start + by(length), ink=Role.TEXT, weight=Weight.LINE)
        if counts := self.counts:
            equals = pen.text("equals", "=", start + by(length + 14), Style.TITLE, align="left")
            top, bottom = [written(counts.tp)], [written(counts.flagged)]
            taken = pen.fraction("numbers", top, bottom, equals.point(1, 0.5) + by(14), Style.TITLE)
            beside, style = start + by(taken.right - cases.left + 14), Style.NUMBER.at_most(76)
            value = f"= {written(counts.precision)}" if counts.flagged else f" {words('undefined')}"
            pen.text("value", value, beside, style, Role.SECOND, align="left")
            pen.text(
                "name", words(Metric.PRECISION), beside + by(20, -76), Style.NAME, Role.SECOND, align="left"
            )
