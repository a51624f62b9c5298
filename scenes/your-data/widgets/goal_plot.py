"""What a goal is worth at every threshold, drawn under the cases and on their axis."""

import numpy as np
from manim import Animation

from metric_lectures.stage import (
    Layer,
    Pen,
    Region,
    Role,
    Span,
    Style,
    ThresholdPlot,
    Weight,
    by,
    numerals,
    state,
    words,
)
from metrics_core import Cell, Counts

from data import Goal, fine_rate
from widgets.cases import Cases, lane_gutter

_SAMPLES = 200


class GoalPlot(ThresholdPlot):
    """The curve of one goal after another, under its value and the counts at the threshold.

    It adds the parts `reading`, `counts` and `wall`. While `shows_rates`, the rates that a goal is made of
    stand in for the counts. The cases' axis must leave a `gutter` on its left for the numbers of this plot.
    """

    goal: Goal = state()
    shows_rates: bool = state(True)

    def __init__(self, cases: Cases, region: Region, goals: list[Goal]) -> None:
        self.cases, first = cases, goals[0]
        marks = (mark for goal in goals for mark in self._span(goal).marks(np.inf))
        widest = max(Style.TICK.width(numerals.exact(mark)) for mark in marks)
        self.gutter = max(widest + Style.TICK.size / 2, lane_gutter())
        peaks = [cases.stop(goal.step).threshold for goal in goals]
        super().__init__(cases, region, [first.value], y=self._span(first), through=peaks, goal=first)

    def area_in(self, region: Region) -> Region:
        return region.inset(self.gutter, Style.TITLE.line, bottom=Style.TICK.size / 2)

    def turn_to(self, goal: Goal) -> list[Animation]:
        """The curve bends into another goal's."""
        return [self.bend_into([goal.value], self._span(goal)), self.to(0.1, goal=goal, shows_rates=True)]

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        if self.goal.max_fpr is not None:
            self._draw_wall(pen.within("wall").faded(self.bent), self.goal.max_fpr)
        if self.value is not None:
            self._draw_reading(pen, self.data.at(self.value))

    def _draw_reading(self, pen: Pen, counts: Counts) -> None:
        area, goal = self.area, self.goal
        reading = f"{goal.quantity} = {goal.write(goal.value(counts))}"
        above = self.region.point(0, 1) + by(self.gutter, Style.TITLE.size / 2)
        pieces: list = [
            (words(f"count_{cell}", n=counts[cell]) + " ", cell) for cell in (Cell.TP, Cell.FN, Cell.FP)
        ]
        if self.shows_rates and goal.made_of:
            pieces = [f" {words(rate.value)} {fine_rate(counts.rate(rate))}" for rate in goal.made_of]
        taken = pen.phrase("counts", pieces, above + by(area.width), Style.NAME, align="right")
        room = taken.left - area.left - Style.NAME.size
        pen.text("reading", reading, above, Style.TITLE, Role.CURVE, align="left", room=room)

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

    def _span(self, goal: Goal) -> Span:
        """Heights that take in zero and all of the goal's values, with few enough marks for a low plot."""
        sweep = self.cases.data
        steps = [goal.step, *np.linspace(0, len(sweep.thresholds) - 1, _SAMPLES).astype(int)]
        values = [goal.value(sweep.at_step(step)) for step in steps]
        low, high = min(*values, 0), max(*values, 0)
        high += (high - low or 1) * 0.12
        if high > 1 >= max(values):
            high = 1
        marks = Span("", low, high).marks(0 if (low, high) == (0, 1) else np.inf)
        return Span("", low, high, marks[:: 1 + len(marks) // 6])
