"""The usual picture in one line: cases on their axis, the matrix and the bars, on one threshold."""

from __future__ import annotations

from collections.abc import Sequence

from manim import Animation

from metric_lectures.stage.layout import Region
from metric_lectures.stage.measure import AnyMetric
from metric_lectures.stage.motion import staggered
from metric_lectures.stage.timing.driver import Driver
from metric_lectures.stage.widget import Widget
from metric_lectures.stage.widgets.bars import USUAL_METRICS, Bars
from metric_lectures.stage.widgets.matrix import Matrix
from metric_lectures.stage.widgets.score_axis import ScoreAxis
from metrics_core import Sweep


class Dashboard:
    """Its `axis`, `matrix` and `bars` share a region, and follow its `threshold`.

    >>> Dashboard(ten_people(), region, threshold=55)
    """

    def __init__(
        self, sweep: Sweep, region: Region, threshold: float, metrics: Sequence[AnyMetric] = USUAL_METRICS
    ) -> None:
        above, below = region.rows(2, 3, gap=0.5)
        left, right = below.halves()
        self.axis, self.matrix, self.bars = (
            ScoreAxis(sweep, above),
            Matrix(sweep, left),
            Bars(sweep, right, metrics),
        )
        self.widgets: tuple[Widget, ...] = (self.axis, self.matrix, self.bars)
        self.threshold = Driver(threshold, *self.widgets)

    def enter(self, run_time: float = 1.2) -> Animation:
        return staggered((widget.enter() for widget in self.widgets), run_time)
