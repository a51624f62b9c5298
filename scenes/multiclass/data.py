"""The three animals and their twelve photos."""

from metric_lectures.stage import Glyph, words
from metrics_core import ClassScores, garden_photos

PHOTOS = garden_photos()
CAT, DOG, FOX = range(3)
ROWS = range(PHOTOS.total)
FOXES = [row for row in ROWS if PHOTOS.actual[row] == FOX]
CAT_COPIES = 10
ALARM_AT = 0.25
ANIMALS = tuple(map(Glyph.named, PHOTOS.classes))


def names() -> list[str]:
    return [words(name) for name in PHOTOS.classes]


def with_more_cats(copies: float) -> ClassScores:
    """The photos with each cat repeated. `copies` is rounded, so that a glide shows only real sets."""
    return garden_photos(round(copies))
