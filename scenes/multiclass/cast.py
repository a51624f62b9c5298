"""The three animals, their twelve photos, and the pictures that chapters hand on to each other."""

from collections.abc import Sequence

from manim import Animation

from metric_lectures.stage import (
    SERIES,
    ClassMatrix,
    ClassTriangle,
    Glyph,
    Pen,
    Region,
    Style,
    by,
    words,
    written,
)
from metrics_core import ClassScores, garden_photos

PHOTOS = garden_photos()
CAT, DOG, FOX = range(3)
ROWS = range(PHOTOS.total)
FOXES = [row for row in ROWS if PHOTOS.actual[row] == FOX]
CAT_COPIES = 10
ALARM_AT = 0.25
FOX_WEIGHT = 2


def _face(head: str, eyes_at: int, nose_at: int, reach: int) -> Glyph:
    """The head goes clockwise and the features anticlockwise, which makes them holes."""
    eyes = (50 - reach, 50 + reach)
    holes = "".join(f"M{x - 6} {eyes_at}a6 7 0 0 0 12 0a6 7 0 0 0-12 0Z" for x in eyes)
    dots = "".join(f"M{x} {eyes_at - 2}v4" for x in eyes)
    return Glyph(f"{head}{holes}M42 {nose_at}l8 9l8-9Z", head + dots)


ANIMALS = (
    _face("M9 0L35 19Q50 15 65 19L91 0L94 38Q101 50 99 60Q92 90 50 90Q8 90 1 60Q-1 50 6 38Z", 49, 64, 20),
    _face(
        "M28 5Q50-3 72 5Q94 6 101 46Q102 66 88 62Q81 58 79 42L77 68Q76 94 50 94"
        "Q24 94 23 68L21 42Q19 58 12 62Q-2 66-1 46Q6 6 28 5Z",
        36,
        62,
        13,
    ),
    _face("M10 0L38 28H62L90 0L90 44L104 60L69 77L57 100H43L31 77L-4 60L10 44Z", 53, 83, 18),
)


def names() -> list[str]:
    return [words(name) for name in PHOTOS.classes]


def sides(region: Region) -> list[Region]:
    """For the triangle, and for whatever is read from it."""
    return region.columns(1, 1)


def triangle_in(region: Region, *hidden: str) -> ClassTriangle:
    return ClassTriangle(PHOTOS, region, names=names(), glyphs=ANIMALS).hide(*hidden)


def mark_heights(triangle: ClassTriangle) -> Animation:
    """Dashed `levels` of the probability of fox."""

    def draw(pen: Pen) -> None:
        for n, level in enumerate((0.25, 0.5, 0.75)):
            start, end = triangle.level(FOX, level)
            pen.line(f"{n}.line", start, end, ink=SERIES[FOX], dashed=True)
            beside = start + by(-Style.LABEL.size * 0.7)
            pen.text(f"{n}.text", written(level, ".0%"), beside, Style.TICK, SERIES[FOX], align="right")

    return triangle.sketch("levels", draw)


def where_the_photos_are(triangle: ClassTriangle) -> Region:
    """The lower half of the triangle and its names, for the camera."""
    return triangle.area.part(height=0.5, up=0).inset(bottom=-Style.NAME.line)


def matrix_titles() -> tuple[str, str, str]:
    return words("actual"), words("said"), words("rest")


def matrix_in(region: Region) -> ClassMatrix:
    return ClassMatrix(PHOTOS, region, matrix_titles(), names=names(), glyphs=ANIMALS)


def cases(rows: Sequence[int] = ROWS) -> list[str]:
    return [f"cases.{row}" for row in rows]


def with_more_cats(copies: float) -> ClassScores:
    """For a driver. Only whole copies are added, so that every frame shows a real set of photos."""
    return garden_photos(round(copies))
