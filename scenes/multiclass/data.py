"""The three animals and their twelve photos."""

import numpy as np

from metric_lectures.stage import Glyph, words
from metrics_core import Average, ClassScores, Metric, garden_photos
from metrics_core.examples import FOX_WEIGHT


def rows_where(chosen: np.ndarray) -> list[int]:
    return [int(row) for row in np.flatnonzero(chosen)]


PHOTOS = garden_photos()
COUNTS, SAID = PHOTOS.counts(), PHOTOS.said()
CAT, DOG, FOX = range(3)
ROWS = range(PHOTOS.total)
FOXES, NOT_FOXES = rows_where(PHOTOS.actual == FOX), rows_where(PHOTOS.actual != FOX)
RIGHT, WRONG = rows_where(PHOTOS.actual == SAID), rows_where(PHOTOS.actual != SAID)
FIRST_FOX = FOXES[0]  # The photo that serves as the example.
# The photos from the highest probability of fox down, and the first of them that is no fox.
RANKED: list[int] = np.argsort(-PHOTOS.scores[:, FOX]).tolist()
INTRUDER = next(row for row in RANKED if row not in FOXES)
CAT_COPIES = 10
MANY_CATS = garden_photos(CAT_COPIES)
STEEP_PRICE = 5  # Of a missed fox, to show what the choice of costs does.
ALARM_AT = 0.25  # A threshold on the probability of fox that finds every fox.
COSTS = (1, 1, FOX_WEIGHT)  # Of giving a cat, a dog or a fox the wrong name.
ANIMALS = tuple(map(Glyph.named, PHOTOS.classes))


def names() -> list[str]:
    return [words(name) for name in PHOTOS.classes]


def with_more_cats(copies: float) -> ClassScores:
    """The photos with each cat repeated. `copies` is rounded, so that a glide shows only real sets."""
    return garden_photos(round(copies))


def f1_average(photos: ClassScores, how: Average) -> float:
    return photos.counts().average(Metric.F1, how) or 0


def favouring_foxes(weight: float) -> np.ndarray:
    return np.array([1, 1, weight], dtype=float)
