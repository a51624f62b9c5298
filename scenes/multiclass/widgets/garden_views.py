"""The stage's widgets as this lecture sets them up, so that chapters can hand them on to each other."""

from collections.abc import Iterable, Sequence

from manim import Animation

from metric_lectures.stage import (
    SERIES,
    Bar,
    ClassMatrix,
    ClassRocPlot,
    ClassTriangle,
    Division,
    Pen,
    Quotient,
    Region,
    Style,
    by,
    words,
    written,
)
from metrics_core import Counts, Metric

from data import ANIMALS, FOX, PHOTOS, ROWS, names


def halves_of(region: Region) -> list[Region]:
    """The left half is for the triangle, and the right for whatever is read from it."""
    return region.columns(1, 1)


def triangle_in(region: Region, *hidden: str) -> ClassTriangle:
    return ClassTriangle(PHOTOS, region, names=names(), glyphs=ANIMALS).hide(*hidden)


def mark_heights(triangle: ClassTriangle) -> Animation:
    """Add dashed lines of equal fox probability, as the part `levels`. Play this to show them."""

    def draw(pen: Pen) -> None:
        for n, level in enumerate((0.25, 0.5, 0.75)):
            start, end = triangle.level(FOX, level)
            pen.line(f"{n}.line", start, end, ink=SERIES[FOX], dashed=True)
            beside = start + by(-Style.LABEL.size * 0.7)
            pen.text(f"{n}.text", written(level, ".0%"), beside, Style.TICK, SERIES[FOX], align="right")

    return triangle.sketch("levels", draw)


def lower_half(triangle: ClassTriangle) -> Region:
    """The lower half of the triangle and its names, for the camera."""
    return triangle.area.part(height=0.5, up=0).inset(bottom=-Style.NAME.line)


def matrix_in(region: Region) -> ClassMatrix:
    titles = words("actual"), words("said"), words("rest")
    return ClassMatrix(PHOTOS, region, titles, names=names(), glyphs=ANIMALS)


def case_keys(rows: Sequence[int] = ROWS) -> list[str]:
    """The keys of these photos' parts, in the triangle, the matrix or the cards."""
    return [f"cases.{row}" for row in rows]


def rocs_in(region: Region, active: int | None = None) -> ClassRocPlot:
    return ClassRocPlot(PHOTOS, region, active=active, names=names(), glyphs=ANIMALS)


def animal_bars(values: Iterable[float | None], texts: Sequence[str | None] = (None,) * 3) -> dict[str, Bar]:
    """A bar for each animal, under the key `bars.<k>`."""
    rows = enumerate(zip(names(), values, ANIMALS, texts, strict=True))
    return {f"bars.{k}": Bar(name, value, glyph=glyph, text=text) for k, (name, value, glyph, text) in rows}


def worked_rates(
    counts: Counts, metrics: Sequence[Metric], region: Region, style: Style = Style.TITLE
) -> Quotient:
    """One line for each metric, under its name as key."""
    divisions = {metric.value: Division.of(metric, counts) for metric in metrics}
    return Quotient(divisions, region, inline=True, style=style)
