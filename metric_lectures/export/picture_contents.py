"""What is in a picture, for a sentence about a key frame that the catalogue does not describe."""

from manim import Mobject

from metric_lectures import stage
from metric_lectures.model.figure import PictureContents
from metric_lectures.rendering.marks import FAINTEST, Mark, MarkReader
from metric_lectures.stage.drawing.text import Formula
from metric_lectures.stage.timing.chapter import Chapter
from metric_lectures.stage.timing.heading import Heading
from metric_lectures.stage.timing.shown import shown_values
from metrics_core import Cell

_SMALLEST_RESULT = 36  # Pixels to the em. Smaller bare numbers are an axis's ticks.
_ROW_HEIGHT = 40
# A widget takes the kind of its nearest ancestor here.
_KINDS: dict[type, str] = {
    stage.ScoreAxis: "axis",
    stage.Matrix: "matrix",
    stage.ClassMatrix: "matrix",
    stage.Bars: "bars",
    stage.Ratio: "fraction",
    stage.Equation: "fraction",
    stage.RocPlot: "roc",
    stage.PrPlot: "pr",
    stage.ReliabilityPlot: "reliability",
    stage.Plot: "plot",
    stage.Tanks: "tanks",
    stage.ClassTriangle: "triangle",
    stage.Intervals: "intervals",
    stage.DotPile: "pile",
    Formula: "formula",
}


def contents_of(scene: Chapter) -> PictureContents:
    marks = sorted(stack := MarkReader().read(scene), key=_reading_order)
    places = {mark.mobject: place for place, mark in enumerate(marks)}
    seen = [mobject for mobject in scene.get_mobject_family_members() if _first_place(mobject, places) >= 0]
    seen.sort(key=lambda mobject: _first_place(mobject, places))
    values = shown_values(seen)
    return PictureContents(
        tuple(dict.fromkeys(kind for mobject in seen if (kind := _kind_of(mobject)))),
        {str(cell): int(str(values[cell])) for cell in Cell} if values.keys() >= set(Cell) else None,
        tuple(dict.fromkeys(mark.text for mark in marks if _is_worth_reading(mark, stack))),
    )


def _first_place(mobject: Mobject, places: dict[Mobject, int]) -> int:
    """-1 if none of it can be seen."""
    return min((places[member] for member in mobject.get_family() if member in places), default=-1)


def _kind_of(mobject: Mobject) -> str | None:
    kinds = (_KINDS.get(ancestor) for ancestor in type(mobject).__mro__)
    return next(filter(None, kinds), None)


def _is_worth_reading(mark: Mark, stack: list[Mark]) -> bool:
    if mark.label is None or isinstance(mark.label, Heading | Formula) or mark.is_cropped:
        return False
    is_telling = round(mark.size, 1) >= _SMALLEST_RESULT or any(char.isalpha() for char in mark.text)
    return is_telling and mark.opacity_in(mark.box, stack) >= FAINTEST


def _reading_order(mark: Mark) -> tuple[int, float]:
    return round(mark.box.y / _ROW_HEIGHT), mark.box.x
