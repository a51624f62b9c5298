"""What a goal is worth at every threshold, drawn under the cases and on their axis."""

import numpy as np
from manim import Animation

from metric_lectures.stage import (
    Glyph,
    Layer,
    Pen,
    Region,
    Role,
    Span,
    Style,
    Weight,
    Widget,
    by,
    numerals,
    outlines,
    words,
)
from metrics_core import Cell

from data import Goal, fine_rate
from widgets.cases import Cases, lane_gutter

_SAMPLES = 541


class GoalPlot(Widget):
    """The curve of one goal after another, whose head stands at the threshold.

    Parts: `plane`, `curve`, `area`, `head`, `reading`, `counts` and `wall`.
    While `shows_rates`, the rates that a goal is made of stand in for the counts.
    """

    def __init__(self, cases: Cases, region: Region, goals: list[Goal]) -> None:
        self.cases, ruler = cases, cases.ruler
        # Each goal's best cut is among the samples, so that no peak is drawn too low.
        cuts = [*map(ruler.cut_at, np.linspace(0, 1, _SAMPLES)), *(ruler.cut(goal.step) for goal in goals)]
        self._cuts = sorted(cuts, key=lambda cut: cut.place)
        self._places = np.array([cut.place for cut in self._cuts])
        widest = max(
            Style.TICK.width(numerals.exact(n)) for goal in goals for n in self._scaled(goal)[0].marks(np.inf)
        )
        self.gutter = max(widest + Style.TICK.size / 2, lane_gutter())
        self.goal, self.bent, self.shows_rates = goals[0], 1.0, True
        self.span, self.heights = self._scaled(self.goal)
        super().__init__(region, cases.data)

    @property
    def area(self) -> Region:
        return self.region.inset(self.gutter, Style.TITLE.line, bottom=Style.TICK.size / 2)

    def bend_into(self, goal: Goal) -> Animation:
        """The curve bends into another goal's."""
        span, heights = self._scaled(goal)
        self.bent = 0.0
        return self.to(1.2, goal=goal, span=span, heights=heights, bent=1.0, shows_rates=True)

    def draw(self, pen: Pen) -> None:
        area, goal = self.area, self.goal
        pen.box("plane.fill", area, layer=Layer.PANEL)
        for place, mark in enumerate(self.span.marks(area.height)):
            start, end = (area.point(side, _share(self.span, mark)) for side in (0, 1))
            pen.line(f"plane.grid.{place}", start, end, ink=Role.LINE, layer=Layer.AREA)
            beside = start + by(-Style.TICK.size / 2)
            pen.text(f"plane.ticks.{place}", numerals.exact(mark), beside, Style.TICK, align="right")
        ridge = (
            area.point(0, 0)
            + np.outer(self._places, by(area.width))
            + np.outer(self.heights, by(0, -area.height))
        )
        floor = [area.point(side, _share(self.span, 0)) for side in (1, 0)]
        pen.shape("area", outlines.polygon(np.vstack([ridge, floor])), Role.CURVE, fill=0.2, layer=Layer.AREA)
        pen.shape("curve", outlines.polyline(ridge), Role.CURVE, weight=Weight.CURVE)
        if goal.max_fpr is not None:
            self._draw_wall(pen.within("wall").faded(self.bent), goal.max_fpr)
        if self.value is None:
            return
        counts = self.data.at(self.value)
        value = goal.value(counts)
        reading = f"{goal.quantity} = {goal.write(value)}"
        above = self.region.point(0, 1) + by(self.gutter, Style.TITLE.size / 2)
        pieces: list = [
            (words(f"count_{cell}", n=counts[cell]) + " ", cell) for cell in (Cell.TP, Cell.FN, Cell.FP)
        ]
        if self.shows_rates and goal.made_of:
            pieces = [f" {words(rate.value)} {fine_rate(counts.rate(rate))}" for rate in goal.made_of]
        taken = pen.phrase("counts", pieces, above + by(area.width), Style.NAME, align="right")
        room = taken.left - area.left - Style.NAME.size
        pen.text("reading", reading, above, Style.TITLE, Role.CURVE, align="left", room=room)
        across = self.cases.stacks.handle_place(self.cases, self.value)
        riding = float(np.interp(across, self._places, self.heights))
        head = area.point(across, _share(self.span, value) if self.bent == 1 else riding)
        pen.line("head.plumb", area.point(across, 1), area.point(across, 0), ink=Role.TEXT, dashed=True)
        pen.glyphs("head.mark", Glyph.DOT, head, Style.TICK.size, layer=Layer.HANDLE)

    def _draw_wall(self, pen: Pen, max_fpr: float) -> None:
        """Dim the thresholds that break the budget, if any do."""
        sweep, area = self.data, self.area
        first = int(np.searchsorted(sweep.roc.x, max_fpr, side="right"))
        if first == len(sweep.thresholds):
            return
        place = self.cases.track.place(sweep.thresholds[first])
        left, right = sorted((place, float(sweep.lower_is_positive)))
        beyond = area.inset(left=left * area.width, right=(1 - right) * area.width)
        pen.box("shade", beyond, Role.BACKGROUND, fill=0.7, layer=Layer.FIGURE)
        ends = area.point(place, 0), area.point(place, 1)
        pen.line("line", *ends, ink=Role.TEXT, weight=Weight.CURVE, layer=Layer.FIGURE + 0.5)
        text = words("over__budget", budget=numerals.exact(max_fpr))
        if Style.NAME.width(text) + Style.NAME.line < beyond.width:
            pen.text("name", text, beyond.point(0.5, 0.25), Style.NAME)

    def _scaled(self, goal: Goal) -> tuple[Span, np.ndarray]:
        """A span that takes in zero, and the samples' heights as shares of it."""
        values = np.array([goal.value(cut) for cut in self._cuts])
        low, high = min(values.min(), 0), max(values.max(), 0)
        high += (high - low or 1) * 0.12
        if high > 1 >= values.max():
            high = 1
        marks = Span("", low, high).marks(0 if (low, high) == (0, 1) else np.inf)
        span = Span(goal.quantity, low, high, marks[:: 1 + len(marks) // 6])
        return span, (values - low) / (high - low)


def _share(span: Span, value: float) -> float:
    return min(max((value - span.low) / (span.high - span.low), 0), 1)
