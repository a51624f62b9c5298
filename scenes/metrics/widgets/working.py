"""A metric worked out beside its cases: their fraction, its numbers, then its name and symbols."""

from manim import Animation, AnimationGroup

from metric_lectures.stage import Driver, Equation, Lanes, Matrix, Ratio, Region, morph
from metrics_core import Counts, Metric

RATIO_PARTS = "above", "rule", "below", "numbers", "value"


class Working:
    """Its methods are the steps, in teaching order. The cells that are lit are those being counted."""

    def __init__(self, metric: Metric, source: Matrix | Lanes, threshold: Driver, region: Region) -> None:
        self.metric, self.source = metric, source
        is_wide = region.width > 3 * region.height
        self.top, self.bottom = region.columns(1, 1) if is_wide else region.rows(3, 2, gap=0)
        self.ratio = Ratio(metric, source.data, self.top).hide(*RATIO_PARTS)
        self.equation = Equation(metric, self.bottom).hide("icon", "name", "formula")
        threshold.drive(self.ratio)

    @property
    def widgets(self) -> tuple[Ratio, Equation]:
        return self.ratio, self.equation

    def focus(self) -> Animation:
        return self.source.focus(*self.metric.denominator)

    def below(self) -> Animation:
        return AnimationGroup(
            self.focus(), self.ratio.gather("below", self.source, 1.2), self.ratio.trace("rule")
        )

    def above(self) -> Animation:
        return AnimationGroup(
            self.source.focus(*self.metric.numerator), self.ratio.gather("above", self.source, 1.2)
        )

    def evaluate(self) -> Animation:
        return self.ratio.reveal("numbers", "value")

    def name(self) -> Animation:
        return AnimationGroup(
            self.focus(), self.equation.reveal("icon", "name"), self.equation.condense(self.ratio, 1.1)
        )

    def restate(self, region: Region, counts: Counts | None = None) -> Animation:
        """The formula slides to its place in the region, and is worked out there if there are counts."""
        before, self.equation = self.equation, Equation(self.metric, region, counts, worked=True)
        return morph(before, self.equation, run_time=0.7)

    def leave(self) -> Animation:
        return AnimationGroup(*(widget.leave(0.4) for widget in self.widgets))
