"""Chooses the thresholds at which a page about private data may give counts.

Within one model, any two of them are at least ten cases apart. With several models, classes or groups that
is not enough, so `Audit` extends the rule to every sum and difference of the page's counts.
"""

from collections.abc import Sequence
from itertools import zip_longest

from metric_lectures.model.own_data import Model, OwnData
from metric_lectures.model.ruler import Ruler
from metric_lectures.publish.explorer.audit import Audit
from metric_lectures.publish.explorer.counting_order import CountingOrder
from metric_lectures.publish.explorer.deduction import telltale_step
from metric_lectures.support.errors import LectureError
from metric_lectures.support.option_names import option_name
from metrics_core import Assessment, ShownGroup, Sweep, ThresholdSource

FEWEST_IN_A_RANGE = 10
_MOST_DRAWN_SINGLY = 60  # Up to here, the lecture draws each case as a figure of its own.
_MOST_CANDIDATES = 300  # In all the views together.
_MOST_FOR_GROUPS, _ENOUGH_FOR_GROUPS = 12, 3  # Thresholds, since each leaves less room for the models' own.

SafeSteps = dict[Model | ShownGroup, list[int]]


def require_enough_cases(own: OwnData) -> None:
    """Raise an error if a lecture's pictures or its explorer would show single cases of these data."""
    sweep = own.rows.sweep
    if sweep.total <= _MOST_DRAWN_SINGLY:
        raise too_few_error(f"there are {sweep.total}, and a page needs more than {_MOST_DRAWN_SINGLY}")
    if not _has_enough_of_each(sweep):
        side = "positive" if sweep.positives < sweep.negatives else "negative"
        raise too_few_error(f"fewer than {FEWEST_IN_A_RANGE} are {side}")


def _has_enough_of_each(sweep: Sweep) -> bool:
    """Whether each class has enough cases. With a single positive, the AUC alone would give its rank."""
    return min(sweep.positives, sweep.negatives) >= FEWEST_IN_A_RANGE


def too_few_error(cause: str) -> LectureError:
    return LectureError(f"Your data have too few cases to hide single ones: {cause}. {remedy()}")


def remedy() -> str:
    return f"If the data are not private, pass {option_name('show_cases')}."


def safe_steps(models: Sequence[Model], first: Model) -> SafeSteps:
    """The steps that each model's sweep may show, in order, with its first and its last.

    `first` is the one that the page opens with, and has the first choice of thresholds. A model that is left
    with no threshold is left out. Each of `first`'s groups has those steps of its sweep at which the group's
    own counts may be shown, and is left out if even its totals may not.
    """
    usable = (model for model in models if _has_enough_of_each(model.rows.sweep))
    ordered = sorted(usable, key=lambda model: model is not first)
    groups = first.disclosure.shown if first.rows.groups and first in ordered else ()
    groups = tuple(sorted(groups, key=lambda group: -len(group.rows)))
    steps = _audited(ordered, groups)
    return {
        **{
            model: own
            for model, own in zip(ordered, steps, strict=False)
            if len(own) > 2 or len(own) == len(model.rows.sweep.thresholds)
        },
        **{
            group: own[:-1]
            for group, own in zip(groups, steps[len(ordered) :], strict=True)
            if steps[0][-1] in own
        },
    }


def shown_threshold(sweep: Sweep, step: int, found: Assessment) -> float:
    """The threshold that stands for a step: the one that was given, or else a round number."""
    is_given = found.at_source != ThresholdSource.YOUDEN and step == found.at.step
    return found.at.threshold if is_given else sweep.round_threshold(step)


def _audited(models: Sequence[Model], groups: Sequence[ShownGroup]) -> list[list[int]]:
    """The steps of each model's `CountingOrder`, and then of each group's under the first model.

    Each model's own threshold is tried first, and then rounder thresholds before finer ones.
    """
    # Youden's threshold depends on the labels, so it would point at the cases beside it.
    points = [model.assessment for model in models]
    wanted = [0 if found.at_source == ThresholdSource.YOUDEN else found.at.step for found in points]
    count = max(_MOST_CANDIDATES // len(models), 5)
    candidates = [_candidates(m.rows.sweep, step, count) for m, step in zip(models, wanted, strict=True)]
    orders = [CountingOrder.of(model.rows.sweep) for model in models]
    shared, end = candidates[0][:_MOST_FOR_GROUPS], orders[0].end
    orders += [orders[0].within(group.rows) for group in groups]
    audit = Audit(orders, [*candidates, *([*shared, end] for _ in groups)])
    of_groups = [
        view for view in range(len(models), len(orders)) if audit.offer(view, end, FEWEST_IN_A_RANGE)
    ]
    if wanted[0] in shared:
        for view in (0, *of_groups):
            audit.offer(view, wanted[0], FEWEST_IN_A_RANGE)
    if len(of_groups) > 1:
        _share_among_groups(audit, of_groups, shared, tightest=1.5 if len(models) > 1 else 1)
    turns = [
        (view, step) for row in zip_longest(*candidates) for view, step in enumerate(row) if step is not None
    ]
    # A range of just ten leaves no room for any other view's thresholds, so wide ranges are made first.
    for factor in (6, 4, 3, 2, 1.5, 1) if len(models) > 1 else (1,):
        for view, step in turns:
            audit.offer(view, step, factor * FEWEST_IN_A_RANGE)
    steps = [[0, *sorted(own), order.end] for order, own in zip(orders, audit.accepted, strict=True)]
    while len(orders) > 1 and (found := telltale_step(orders, steps)):
        steps[found[0]].remove(found[1])
    return steps


def _share_among_groups(audit: Audit, groups: Sequence[int], steps: Sequence[int], tightest: float) -> None:
    """Prefer steps that leave room to spare in every group, and settle for less only if those are few.

    A range of a group then holds at least `tightest` times ten cases. Any more than ten is room for rivals.
    """
    half = max(2, len(groups) // 2)
    for factor, needed in ((2, len(groups)), (tightest, len(groups)), (tightest, half)):
        kept = [
            audit.offer_to_several([0, *groups], step, factor * FEWEST_IN_A_RANGE, at_least=1 + needed)
            for step in steps
        ]
        if sum(kept) >= _ENOUGH_FOR_GROUPS:
            return


def _candidates(sweep: Sweep, wanted: int, most: int) -> list[int]:
    """Steps spread over the axis, from a coarse grid to a fine one."""
    ruler = Ruler(sweep)
    grids = (ruler.round_scores(2**power + 1) for power in range(1, most.bit_length()))
    steps = dict.fromkeys([wanted, *(sweep.at(score).step for grid in grids for score in grid)])
    return [step for step in steps if 0 < step < len(sweep.thresholds) - 1]
