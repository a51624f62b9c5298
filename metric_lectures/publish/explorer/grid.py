"""The axis of a lecture's invented data, which holds still while sliders and switches change the scores."""

from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from metric_lectures.model.ruler import round_numbers
from metric_lectures.model.text.numerals import exact
from metric_lectures.model.text.placeholders import written
from metric_lectures.publish.explorer.content import Population, Tick, View
from metric_lectures.publish.explorer.settings import ExplorerSettings
from metric_lectures.publish.explorer.words import ExplorerWords
from metrics_core import roundest_between
from metrics_core.sweep import Floats


class Grid:
    """Thresholds that are a `step` apart, and those that the lecture names.

    If two of the scores in `between` are closer than a step, another threshold parts them. `margin` is the
    share of the axis that stays empty at each end.
    """

    def __init__(
        self,
        low: float,
        high: float,
        decimals: int,
        step: float,
        settings: ExplorerSettings,
        margin: float = 0,
        between: ArrayLike = (),
    ) -> None:
        settings.check_thresholds_within(low, high)
        self.low, self.high, self._decimals, self._margin = low, high, decimals, margin
        even = np.round(np.arange(low, high + step / 2, step), decimals)
        gaps = pairwise(np.unique(between))
        extra = [
            roundest_between(above, below, include_end=False) for below, above in gaps if above - below < step
        ]
        self.thresholds: list[float] = np.union1d(even, [*settings.thresholds, *extra]).tolist()
        self._named = sorted(settings.thresholds)
        self.jumps = [self.nearest(threshold) for threshold in self._named]
        self._start = self.nearest(settings.thresholds[0] if settings.thresholds else (low + high) / 2) or 0

    def places(self, scores: ArrayLike) -> Floats:
        shares = (np.asarray(scores, dtype=float) - self.low) / (self.high - self.low)
        return self._margin + shares * (1 - 2 * self._margin)

    def nearest(self, threshold: float) -> int | None:
        if not self.low <= threshold <= self.high:
            return None
        return int(np.abs(np.subtract(self.thresholds, threshold)).argmin())

    def view(
        self,
        populations: list[Population],
        words: ExplorerWords,
        axis: str,
        classes: tuple[str, str],
        stride: int = 1,
    ) -> View:
        """A stop at each threshold, and a button for each that the lecture names."""
        return View(
            stops=[
                (round(float(place), 4), words("stop", value=self._text(threshold)))
                for threshold, place in zip(self.thresholds, self.places(self.thresholds), strict=True)
            ],
            start=self._start,
            stride=stride,
            populations=populations,
            buttons=[words("stop", value=exact(threshold)) for threshold in self._named],
            axis=axis,
            classes=classes,
            ticks=self._ticks(),
        )

    def _ticks(self) -> list[Tick]:
        """Round numbers, with ten fine marks from each to the next."""
        numbers = round_numbers(self.low, self.high)
        gap = (numbers[1] - numbers[0]) / 10
        marks = gap * np.arange(np.ceil(self.low / gap), self.high / gap + 0.5)
        texts = dict.fromkeys(marks.round(6).tolist(), "") | {number: exact(number) for number in numbers}
        return [(round(float(self.places(mark)), 4), text) for mark, text in texts.items()]

    def _text(self, threshold: float) -> str:
        is_round = round(threshold, self._decimals) == threshold
        return written(threshold, f".{self._decimals}f") if is_round else exact(threshold)
