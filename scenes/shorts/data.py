"""The numbers behind each Short. Every draw is seeded."""

from collections.abc import Sequence

import numpy as np

from metric_lectures.stage import Glyph
from metrics_core import (
    Counts,
    Reliability,
    Sweep,
    garden_photos,
    hundred_days,
    median_best_auc,
    rescaled,
    retested,
    shuffled,
    ten_people,
)
from metrics_core.examples import FOX_WEIGHT, FRAUD, TRIES

# The useless detector. A twentieth of the lecture's payments, so that a phone can show each one.
DAY = Counts(tp=0, fn=FRAUD.fn // 20, fp=0, tn=FRAUD.tn // 20)
CAUGHT = 4  # How many frauds the rival detector catches.


def rival(caught: float) -> Counts:
    """A detector that raises one false alarm for each fraud that it catches, so its accuracy is the same."""
    whole = round(caught)
    return Counts(tp=whole, fn=DAY.fn - whole, fp=whole, tn=DAY.tn - whole)


# The positive test. The lecture's rates in a smaller crowd, so that a phone can show each person.
TEST = Counts(tp=2, fn=0, fp=20, tn=378)
RETEST = retested(TEST)
CHANCES = TEST.precision, RETEST.precision  # Of being sick, after one positive result and after two.

# The fox.
PHOTOS = garden_photos()
ANIMALS = [Glyph.named(name) for name in PHOTOS.classes]
FOX = PHOTOS.classes.index("fox")
FOXES = np.flatnonzero(PHOTOS.actual == FOX)
PHOTO, OTHER = FOXES.tolist()  # The rows of the two fox photos.


def answers(weight: float) -> np.ndarray:
    """The answer for each photo, when the fox's probability counts so many times."""
    return PHOTOS.said([1, 1, weight])


# The one cat that the weight turns into a fox.
(CAT,) = np.flatnonzero((answers(FOX_WEIGHT) == FOX) & (PHOTOS.actual != FOX))


# The rain.
GROUPS = Reliability.by_score(hundred_days())
LIKELY, SUREST = 3, 4  # The groups that the narration mentions.
DAYS = int(GROUPS.cases[SUREST])


def forecasts(boldness: float) -> np.ndarray:
    """Each group's forecast, with its log odds multiplied by `boldness`."""
    return rescaled(GROUPS.mean, boldness)


# The winner.
TEN = ten_people()
# The first contest of `comparing`, rotated so that its winner stands in the middle.
_CONTEST = shuffled(TEN, TRIES, seed=7)
MODELS = _CONTEST[TRIES // 2 :] + _CONTEST[: TRIES // 2]
# The next seeds, so that no draw is picked for its result. The rerun with a typical winner is shown last.
RERUNS = [shuffled(TEN, TRIES, seed) for seed in (8, 10, 9)]
RETESTS = shuffled(TEN, TRIES, seed=11)  # The winner's orders of twenty new groups of people.
AVERAGE = float(np.mean([order.auc for order in RETESTS]))
TYPICAL = median_best_auc(TEN, TRIES)
BEST = int(np.argmax([model.auc for model in MODELS]))
LAST_SHOWN = BEST + 1  # The model on which the shuffling ends, which then shrinks to its place in the league.
SHUFFLES = [MODELS[BEST], *reversed(MODELS[LAST_SHOWN : LAST_SHOWN + 3])]


def winner_of(contest: Sequence[Sweep]) -> Sweep:
    return max(contest, key=lambda model: model.auc)
