"""Metrics that follow a threshold: as bars, or counted out in words."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from metric_lectures.model.palette import Role
from metric_lectures.model.text.placeholders import written
from metric_lectures.stage.context import matrix_order, words
from metric_lectures.stage.declarations import state
from metric_lectures.stage.drawing.pen import Pen, Piece
from metric_lectures.stage.drawing.styles import Style
from metric_lectures.stage.drawing.theme import Layer
from metric_lectures.stage.layout import Region, at
from metric_lectures.stage.measure import AnyMetric, Measure
from metric_lectures.stage.widget import Widget
from metric_lectures.stage.widgets.matrix import draw_miniature
from metrics_core import Counts, Metric, Sweep

USUAL_METRICS = (Metric.ACCURACY, Metric.PRECISION, Metric.RECALL)
_ONE_LINE_BELOW = 78


def _bar_between(measure: Measure, track: Region, one: float, other: float) -> Region:
    """The stretch of a track from one of a measure's values to another."""
    shares = ((value - measure.low) / (measure.high - measure.low) for value in (one, other))
    start, end = sorted(min(max(share, 0), 1) for share in shares)
    return Region(track.left + start * track.width, track.top, (end - start) * track.width, track.height)


class Bars(Widget[Sweep | Counts]):
    """A bar for each metric at the threshold. The length that a bar has just gained or lost glows briefly.

    Each is a part under its metric's name, such as `recall`, with `icon`, `name`, `value` and `bar` inside.

    >>> youden = Measure("Youden's J", lambda c: c.recall - c.fpr, low=-1)
    >>> Driver(55, Bars(ten_people(), region.part(0.6, 0.8), [Metric.PRECISION, Metric.RECALL, youden]))
    """

    order: Sequence[str] = state(factory=matrix_order)  # Of the miniature's cells, as for a `Matrix`.
    optional_parts = ()
    _default_shape = (0.5, 0.6)

    def __init__(
        self,
        data: Sweep | Counts,
        region: Region | None = None,
        metrics: Sequence[AnyMetric] = USUAL_METRICS,
        **options: Any,
    ) -> None:
        self.measures = [Measure.of(metric) for metric in metrics]
        super().__init__(region, data, **options)

    def _prepare(self) -> None:
        self.measures = [measure.reaching(measure(self.counts)) for measure in self.measures]

    def draw(self, pen: Pen) -> None:
        rows = self.region.rows(*[1] * len(self.measures), gap=0)
        is_tight = self.destination.height / len(rows) < _ONE_LINE_BELOW
        for measure, row in zip(self.measures, rows, strict=True):
            self._draw_row(pen.within(measure.name), measure, row, is_tight)

    def _draw_row(self, pen: Pen, measure: Measure, row: Region, is_tight: bool) -> None:
        icon = min(row.height * 0.66, 112, row.width / 5)
        if measure.below:
            draw_miniature(
                pen.within("icon"),
                measure,
                Region.centered(row.left + icon / 2, row.y, icon, icon),
                self.order,
            )
        name, number = Style.BODY.at_most(icon * 0.52), Style.TITLE.at_most(icon * 0.58)
        left, thickness = row.left + icon * 1.3, max(icon * 0.22, 12)
        y = row.y if is_tight else row.y - icon * 0.22
        value = pen.text("value", measure.written(self.counts), at(row.right, y), number, align="right")
        end = min(value.left, row.right - number.width("0.00")) - 16
        pen.text("name", measure.title, at(left, y), name, align="left", room=end - left)
        if is_tight:
            left += max(name.width(other.title) for other in self.measures) + 16
            track = Region(left, y - thickness / 2, max(end - left, 0), thickness)
        else:
            track = Region(left, row.y + icon / 2 - thickness, row.right - left, thickness)
        self._draw_bar(pen.within("bar"), measure, track)

    def _draw_bar(self, pen: Pen, measure: Measure, track: Region) -> None:
        rate = measure(self.counts)
        span = partial(_bar_between, measure, track)
        pen.box("track", track, Role.LINE, radius=track.height)
        lagging = self.echoes.eased(measure.name, rate or 0)
        if lagging != (rate or 0):
            pen.box(
                "change", span(lagging, rate or 0).grown(5), Role.TEXT, fill=0.4, radius=8, layer=Layer.LINE
            )
        pen.box("filled", span(0, rate or 0), Role.TEXT, radius=track.height, layer=Layer.LINE)


class Tally(Widget[Sweep | Counts]):
    """Ratios written out as counts, as in "found   4 of 5 = 0.80". The label `out_of` gives "of 5".

    `rows` maps each row's words to its metric, and by default has recall and FPR. Each row is a part under
    its metric's name.

    >>> rows = {"found": Metric.RECALL, "false alarms": Metric.FPR}
    >>> Driver(55, Tally(ten_people(), region.part(0.6, 0.5), rows))
    """

    _default_shape = (0.6, 0.4)

    def __init__(
        self,
        data: Sweep | Counts,
        region: Region | None = None,
        rows: Mapping[str, Metric | Measure] | None = None,
        **options: Any,
    ) -> None:
        rows = rows or {Measure.of(metric).title: metric for metric in (Metric.RECALL, Metric.FPR)}
        self.rows = {name: Measure.countable(metric) for name, metric in rows.items()}
        super().__init__(region, data, **options)

    def draw(self, pen: Pen) -> None:
        if (counts := self.counts) is None:
            return
        lines = {name: self._pieces(measure, counts) for name, measure in self.rows.items()}
        numbers = max(pen.width(pieces, Style.BODY) for pieces in lines.values())
        regions = self.region.rows(*[1] * len(lines), gap=0)
        for (name, measure), row in zip(self.rows.items(), regions, strict=True):
            own = pen.within(measure.name)
            own.text("name", name, row.point(0, 0.5), Style.BODY, align="left", room=row.width - numbers - 24)
            own.phrase("count", lines[name], at(row.right - numbers, row.y), Style.BODY, align="left")

    @staticmethod
    def _pieces(measure: Measure, counts: Counts) -> list[Piece]:
        top, bottom = measure.fraction(counts)
        whole = words("out_of", whole=bottom)
        return [(written(top), measure.above[0], Style.NUMBER), f"{whole} = {measure.written(counts)}"]
