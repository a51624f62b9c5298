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
ANIMALS = tuple(map(Glyph.named, PHOTOS.classes))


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
