"""The usual picture in one line: cases on their axis, the matrix and the bars, on one threshold."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from manim import Animation, ValueTracker, VGroup

from metric_lectures.stage.layout import Region, frame
from metric_lectures.stage.measure import AnyMetric
from metric_lectures.stage.motion import staggered
from metric_lectures.stage.timing.driver import Driver
from metric_lectures.stage.widget import Widget
from metric_lectures.stage.widgets.bars import USUAL_METRICS, Bars
from metric_lectures.stage.widgets.matrix import Matrix
from metric_lectures.stage.widgets.score_axis import ScoreAxis
from metrics_core import Sweep


class Dashboard(VGroup):
    """A group of an `axis`, a `matrix` and `bars`. Its `threshold` is the `Driver` that they all follow.

    >>> Dashboard(ten_people(), region, threshold=55)
    """

    def __init__(
        self,
        sweep: Sweep,
        region: Region | None = None,
        threshold: float | ValueTracker | None = None,
        metrics: Sequence[AnyMetric] = USUAL_METRICS,
    ) -> None:
        above, below = (region or frame().content).rows(2, 3, gap=0.5)
        left, right = below.halves()
        self.axis = ScoreAxis(sweep, above)
        self.matrix = Matrix(sweep, left)
        self.bars = Bars(sweep, right, metrics)
        self.widgets: tuple[Widget, ...] = (self.axis, self.matrix, self.bars)
        super().__init__(*self.widgets)
        self.threshold = Driver(
            float(np.median(sweep.scores)) if threshold is None else threshold, *self.widgets
        )

    def enter(self, run_time: float = 1.2) -> Animation:
        return staggered((widget.enter() for widget in self.widgets), run_time)
