"""Chooses the thresholds at which a page about private data may give counts.

Within one model, any two of them are at least ten cases apart. With several models or classes that is not
enough: if two flag nearly the same cases, the difference of their counts is the class of the odd one out.
So the rule covers every sum and difference of the page's counts. A case's leverage, as in regression, is the
largest share that it can have in one of them. In a range of n cases it is 1/n, and if it is at most 1/10 for
every case, then nothing that can be added up from the page is about fewer than ten.
"""

from collections.abc import Sequence
from itertools import zip_longest

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from metric_lectures.model.own_data import Model, OwnData
from metric_lectures.model.ruler import Ruler
from metric_lectures.publish.explorer.deduction import distinct_rows, telltale_step
from metric_lectures.support.errors import LectureError
from metric_lectures.support.option_names import option_name
from metrics_core import Sweep, ThresholdSource

FEWEST_IN_A_RANGE = 10
_MOST_DRAWN_SINGLY = 60  # Up to here, the lecture draws each case as a figure of its own.
_MOST_CANDIDATES = 300  # In all the views together.


def require_enough_cases(own: OwnData) -> None:
    """Raise an error if a lecture's pictures or its explorer would show single cases of these data."""
    sweep = own.rows.sweep
    if sweep.total <= _MOST_DRAWN_SINGLY:
        raise too_few(f"there are {sweep.total}, and a page needs more than {_MOST_DRAWN_SINGLY}")
    if not _has_enough_of_each(sweep):
        side = "positive" if sweep.positives < sweep.negatives else "negative"
        raise too_few(f"fewer than {FEWEST_IN_A_RANGE} are {side}")


def _has_enough_of_each(sweep: Sweep) -> bool:
    """Whether each class has enough cases. With a single positive, the AUC alone would give its rank."""
    return min(sweep.positives, sweep.negatives) >= FEWEST_IN_A_RANGE


def too_few(cause: str) -> LectureError:
    return LectureError(
        f"Your data have too few cases to hide single ones: {cause}. If the data are not private, pass "
        f"{option_name('show_cases')}."
    )


def safe_steps(models: Sequence[Model], first: Model) -> dict[Model, list[int]]:
    """The steps that each model's sweep may show. A model that is left with no threshold is left out.

    `first` is the one that the page opens with, and has the first choice of thresholds.
    """
    usable = (model for model in models if _has_enough_of_each(model.rows.sweep))
    ordered = sorted(usable, key=lambda model: model is not first)
    # Youden's threshold depends on the labels, so it would point at the cases beside it.
    points = [model.assessment for model in ordered]
    wanted = [0 if found.at_source == ThresholdSource.YOUDEN else found.at.step for found in points]
    return {
        model: steps
        for model, steps in zip(
            ordered, _audited([model.rows.sweep for model in ordered], wanted), strict=True
        )
        if len(steps) > 2 or len(steps) == len(model.rows.sweep.thresholds)
    }


def _audited(sweeps: Sequence[Sweep], wanted: Sequence[int]) -> list[list[int]]:
    """The steps that each sweep may show, in order, with its first and its last.

    The sweeps are about the same cases. Each one's `wanted` step is tried first, and then rounder thresholds
    before finer ones.
    """
    count = max(_MOST_CANDIDATES // len(sweeps), 5)
    candidates = [_candidates(sweep, step, count) for sweep, step in zip(sweeps, wanted, strict=True)]
    audit = _Audit(sweeps, candidates)
    turns = [
        (view, step) for row in zip_longest(*candidates) for view, step in enumerate(row) if step is not None
    ]
    if wanted[0] in candidates[0]:
        audit.offer(0, wanted[0], FEWEST_IN_A_RANGE)
    # A range of just ten leaves no room for any other view's thresholds, so wide ranges are made first.
    for factor in (6, 4, 3, 2, 1.5, 1) if len(sweeps) > 1 else (1,):
        for view, step in turns:
            audit.offer(view, step, factor * FEWEST_IN_A_RANGE)
    steps = [
        [0, *sorted(accepted), len(sweep.thresholds) - 1]
        for sweep, accepted in zip(sweeps, audit.accepted, strict=True)
    ]
    while len(sweeps) > 1 and (found := telltale_step(sweeps, steps)):
        steps[found[0]].remove(found[1])
    return steps


def _candidates(sweep: Sweep, wanted: int, most: int) -> list[int]:
    """Steps spread over the axis, from a coarse grid to a fine one."""
    ruler = Ruler(sweep)
    grids = (ruler.round_scores(2**power + 1) for power in range(1, most.bit_length()))
    steps = dict.fromkeys([wanted, *(sweep.at(score).step for grid in grids for score in grid)])
    return [step for step in steps if 0 < step < len(sweep.thresholds) - 1]


class _Audit:
    """Keeps an orthonormal basis of the sets of cases that have been counted, and each case's leverage.

    A view's candidates cut its cases into bins. A set is a vector with a weight for each bin of each view,
    and cases that share all their bins are one row, so the work hardly grows with the number of cases.
    """

    def __init__(self, sweeps: Sequence[Sweep], candidates: Sequence[Sequence[int]]) -> None:
        self.accepted: list[set[int]] = [set() for _ in sweeps]
        self._steps = [sorted(steps) for steps in candidates]
        self._starts = np.cumsum([0, *(len(steps) + 1 for steps in candidates)])
        bins = [np.searchsorted(steps, s.row_steps) for steps, s in zip(self._steps, sweeps, strict=True)]
        first, sizes = distinct_rows(bins)
        rows = np.column_stack([own[first] for own in bins])
        columns = (rows + self._starts[:-1]).ravel()
        self._rows = csr_array(
            (np.ones(len(columns)), columns, np.arange(len(rows) + 1) * len(sweeps)),
            shape=(len(rows), self._starts[-1]),
        )
        self._overlaps = (self._rows.T @ (self._rows * sizes[:, None])).toarray()
        self._basis, self._leverage = np.empty((0, self._starts[-1])), np.zeros(len(rows))
        self._add(self._flagged(0, len(self._steps[0])), fewest=1)  # The total is always shown.

    def offer(self, view: int, step: int, fewest: float) -> None:
        """Accept the step, unless something about fewer than `fewest` cases could then be worked out."""
        if step not in self.accepted[view] and self._add(
            self._flagged(view, self._steps[view].index(step)), fewest
        ):
            self.accepted[view].add(step)

    def _flagged(self, view: int, last_bin: int) -> NDArray[np.float64]:
        vector = np.zeros(self._starts[-1])
        vector[self._starts[view] : self._starts[view] + last_bin + 1] = 1
        return vector

    def _add(self, vector: NDArray[np.float64], fewest: float) -> bool:
        for _ in range(2):  # The second pass removes the rounding errors of the first.
            vector = vector - self._basis.T @ (self._basis @ (self._overlaps @ vector))
        values = self._rows @ vector
        if np.abs(values).max() < 1e-6:
            return True  # Its count already follows from the others.
        squared_length = vector @ self._overlaps @ vector
        leverage = self._leverage + values**2 / squared_length
        if leverage.max() > 1 / fewest + 1e-9:
            return False
        self._basis = np.vstack([self._basis, vector / np.sqrt(squared_length)])
        self._leverage = leverage
        return True
