"""What a goal is worth at every threshold, drawn under the cases and on their axis."""

from collections.abc import Callable

import numpy as np
from manim import Animation, AnimationGroup, Succession

from metric_lectures.stage import (
    Layer,
    Measure,
    Pen,
    Readout,
    Region,
    Role,
    Span,
    Style,
    ThresholdPlot,
    Weight,
    Widget,
    numerals,
    own_data,
    state,
    words,
)
from metrics_core import Cell, Counts, Prices, Sweep

from goals import Goal
from widgets.cases import ClassLanes
from widgets.layout import GoalLayout, strip_of

_SAMPLES = 200
_VALLEY = 4  # A cost is drawn up to this many times its lowest value.
_FEWEST_CROPPED = 50  # Thresholds. With fewer, a cropped curve would be a few loose steps.


class GoalPlot(ThresholdPlot):
    """The curve of one goal after another. It adds the parts `reading`, which is its value, and `wall`."""

    goal: Goal = state()

    def __init__(self, cases: ClassLanes, layout: GoalLayout, goals: list[Goal]) -> None:
        self.cases, self.layout, first = cases, layout, goals[0]
        self.ceiling = _ceiling(cases.data, [goal.prices for goal in goals if goal.prices][-2:])
        peaks = [cases.stop(goal.step).threshold for goal in goals]
        super().__init__(
            cases, layout.plot, [self._drawn(first)], y=self._span(first), through=peaks, goal=first
        )

    def turn_to(self, goal: Goal) -> list[Animation]:
        """One cost bends into another on the same axis. Any other curve leaves before its axis changes."""
        drawn, span = self._drawn(goal), self._span(goal)
        if goal.prices and self.goal.prices and span == self.y:
            return [self.bend_into([drawn], span), self.to(0.1, goal=goal)]
        parts = ("curve", "head", "reading", "y", "grid")
        return [
            Succession(
                self.conceal(*parts, run_time=0.3),
                self.to(0.1, measures=[Measure.of(drawn)], y=span, goal=goal),
                AnimationGroup(self.trace("curve", run_time=0.8), *(self.reveal(key) for key in parts[1:])),
            )
        ]

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        goal = self.goal
        if goal.max_fpr is not None:
            self._draw_wall(pen.within("wall").faded(self.bent), goal.max_fpr)
        if self.value is not None:
            worth, room = goal.value(self.data.at(self.value)), self.layout.reading
            name = words("quantity__cropped") if worth > self._top(goal) else goal.quantity
            # The reading waits until the curve has bent to it.
            reading = pen.within("reading").faded(5 * self.bent - 4)
            Readout.draw_number(reading, name, goal.write(worth), room, ink=Role.CURVE)

    def _draw_wall(self, pen: Pen, max_fpr: float) -> None:
        """Dim the thresholds that break the budget, if any do."""
        sweep, area = self.data, self.area
        first = int(np.searchsorted(sweep.roc.x, max_fpr, side="right"))
        if first == len(sweep.thresholds):
            return
        place = self.cases.track.place(sweep.thresholds[first])
        left, right = sorted((place, float(sweep.lower_is_positive)))
        beyond = strip_of(area, left, right)
        pen.box("shade", beyond, Role.BACKGROUND, fill=0.7, layer=Layer.FIGURE)
        ends = area.point(place, 0), area.point(place, 1)
        pen.line("line", *ends, ink=Role.TEXT, weight=Weight.CURVE, layer=Layer.FIGURE + 0.5)
        text = words("over__budget", budget=numerals.exact(max_fpr))
        if Style.NAME.width(text) + Style.NAME.line < beyond.width:
            pen.text("name", text, beyond.point(0.5, 0.25), Style.NAME)

    def _top(self, goal: Goal) -> float:
        """The two supposed costs share one cropped scale, on which their valleys show."""
        return self.ceiling if goal.beat.startswith("depends") else np.inf

    def _drawn(self, goal: Goal) -> Callable[[Counts], float]:
        top = self._top(goal)
        return lambda counts: value if (value := goal.value(counts)) <= top else np.nan

    def _span(self, goal: Goal) -> Span:
        """Heights that take in zero and all of the goal's values, with few enough marks for a low plot."""
        sweep = self.cases.data
        steps = [goal.step, *np.linspace(0, len(sweep.thresholds) - 1, _SAMPLES).astype(int)]
        values = [goal.value(sweep.at_step(step)) for step in steps]
        low, high = min(*values, 0), max(*values, 0)
        high = top if np.isfinite(top := self._top(goal)) else high + (high - low or 1) * 0.12
        if high > 1 >= max(values):
            high = 1
        marks = Span("", low, high).marks(0 if (low, high) == (0, 1) else np.inf)
        return Span("", low, high, marks[:: 1 + len(marks) // 6], _short)


def _ceiling(sweep: Sweep, prices: list[Prices]) -> float:
    """A height at which each cost can be cropped and stay in one piece, or infinity if there is none."""
    costs = [own.miss * (sweep.positives - sweep.tp) + own.false_alarm * sweep.fp for own in prices]
    top = _VALLEY * max((float(cost.min()) for cost in costs), default=0)
    if not top or len(sweep.thresholds) < _FEWEST_CROPPED:
        return np.inf
    while top < max(cost.max() for cost in costs):
        kept = [np.flatnonzero(cost <= top) for cost in costs]
        if all(np.ptp(steps) < len(steps) for steps in kept):
            return top
        top *= 1.05
    return np.inf


class Bill(Widget[Sweep]):
    """A card for each kind of mistake, with its price times its count at the threshold."""

    prices: Prices = state()

    def __init__(self, region: Region, prices: Prices) -> None:
        super().__init__(region, own_data().rows.sweep, prices=prices)

    def draw(self, pen: Pen) -> None:
        counts = self.counts or self.data.at_step(0)
        prices = {Cell.FN: self.prices.miss, Cell.FP: self.prices.false_alarm}
        for (cell, price), card in zip(prices.items(), self.region.rows(1, 1, gap=0.3), strict=True):
            own, (name, body) = pen.within(cell), card.inset(20, 20, 20, 20).rows(1, 1.6, gap=0)
            own.box("plate", card, radius=16, layer=Layer.PANEL)
            each = words(f"price__{cell}", price=numerals.exact(price))
            own.text("name", each, name.point(0, 0.5), Style.LABEL, align="left", room=name.width)
            product = f"{numerals.exact(counts[cell])} × {numerals.exact(price)}"
            own.text("product", product, body.point(0, 0.5), Style.TITLE, cell, align="left", room=body.width)


def _short(mark: float) -> str:
    """A number that fits the narrow margin beside the plot, such as 20k."""
    for size, suffix in ((1e9, "G"), (1e6, "M"), (1e3, "k")):
        if mark >= size:
            return f"{numerals.exact(mark / size)}{suffix}"
    return numerals.exact(mark)
