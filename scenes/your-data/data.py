"""What the chapters work out from the teacher's data: verdicts, the order of the models, and the classes."""

import math
from collections.abc import Iterable

from metric_lectures.stage import numerals, own_data
from metrics_core import ClassCounts, ClassScores, Match, Verdict

_DECIMALS = 3  # Rival thresholds often agree to two.


def fine_rate(value: float | None) -> str:
    return numerals.rate(value, _DECIMALS)


def most_decimals(numbers: Iterable[str]) -> int:
    """The most decimals that any of these written numbers has, so that others can be written to match."""
    return max(len(number.partition(".")[2]) for number in numbers)


def ranking_verdict() -> str:
    """Which verdict the ranking of the model in focus has earned."""
    found = own_data().assessment
    if len(own_data().rows.sweep.thresholds) == 2:
        return "constant"
    if not found.independent:
        return "dependent"
    return "too_few" if found.too_few else found.strength


def in_colour_order() -> list[int]:
    """The models' indexes in the order of their colours. The one in focus has the colour of a lone curve."""
    data = own_data()
    return sorted(range(len(data.models)), key=lambda place: data.models[place] is not data.model)


def series_of(place: int) -> int:
    return in_colour_order().index(place)


def by_auc() -> list[int]:
    """The models' indexes, from the highest AUC down."""
    aucs = own_data().contest.aucs
    return sorted(range(len(aucs)), key=lambda place: -aucs[place])


def leaders_matches() -> dict[int, Match]:
    """The leader's match with each other model, by that model's index, from the runner-up down."""
    leader, *others = by_auc()
    matches = {frozenset((match.a, match.b)): match for match in own_data().contest.matches}
    return {other: matches[frozenset((leader, other))] for other in others}


def auc_decimals() -> int:
    """How many decimals the models' AUCs get: three if two would hide the lead."""
    first, second = (own_data().contest.aucs[place] for place in by_auc()[:2])
    return 3 if 0 < first - second < 0.01 else 2


def leaders_verdict() -> str:
    """Which verdict the leader has earned."""
    contest = own_data().contest
    if len(contest.judged(Verdict.SAME_RANKING)) == len(contest.matches):
        return "same"
    if contest.judged(Verdict.TOO_FEW):
        return "too_few"
    if contest.beaten:
        return "some" if contest.winner is None else "winner"
    return "level" if contest.aucs.count(max(contest.aucs)) > 1 else "cannot_tell"


def is_k_fold() -> bool:
    """Whether each case was scored once, by a model that was trained on all the other folds."""
    folds = own_data().rows.folds
    if folds is None or folds.cases is not None:
        return False
    return folds.test_to_train is None or math.isclose(folds.test_to_train, 1 / (len(folds.parts.names) - 1))


def class_scores() -> ClassScores:
    classes = own_data().classes
    assert classes
    return classes.scores


def class_counts() -> ClassCounts:
    return own_data().class_assessment.counts


def place_of(name: str) -> int:
    return class_counts().classes.index(name)
