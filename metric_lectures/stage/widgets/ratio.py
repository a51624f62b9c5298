"""A metric as a fraction: of cases, of numbers, and of symbols."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import Any, Literal

from manim import Animation, VGroup

from metric_lectures.model.palette import Role
from metric_lectures.model.text.placeholders import written
from metric_lectures.stage.context import matrix_order
from metric_lectures.stage.declarations import state
from metric_lectures.stage.drawing.glyphs import Glyph
from metric_lectures.stage.drawing.pen import Pen, Piece
from metric_lectures.stage.drawing.styles import Style
from metric_lectures.stage.drawing.theme import Weight
from metric_lectures.stage.drawing.typeset import set_math
from metric_lectures.stage.layout import Region, at
from metric_lectures.stage.measure import AnyMetric, Measure
from metric_lectures.stage.widget import Widget
from metric_lectures.stage.widgets.matrix import Matrix, draw_miniature
from metric_lectures.stage.widgets.score_axis import ScoreAxis
from metrics_core import Cell, Counts, Sweep

Half = Literal["above", "below"]


class Ratio(Widget[Sweep | Counts]):
    """A ratio's own cases above and below a line, then the same in numbers, then its value.

    Parts: `above`, `rule`, `below`, `numbers` and `value`. `gather` flies a half in from a matrix.

    >>> Ratio(Metric.PRECISION, ten_people().at(55), region.part(0.8, 0.6))
    """

    optional_parts = ("above", "below")
    _default_shape = (0.8, 0.6)

    def __init__(
        self,
        metric: AnyMetric,
        data: Sweep | Counts,
        region: Region | None = None,
        *,
        glyph: Glyph | None = None,
        **options: Any,
    ) -> None:
        self.measure, self.glyph = Measure.countable(metric), glyph or Glyph.of_story()
        super().__init__(region, data, **options)

    @property
    def values(self) -> dict[str, object]:
        """`top`, `bottom` and `value`, for the narration's placeholders."""
        top, bottom = (len(self.members(half)) for half in ("above", "below"))
        return {"top": top, "bottom": bottom, "value": self.measure(self.counts)}

    def members(self, half: Half) -> list[Cell]:
        counts = self.counts
        return [cell for cell in getattr(self.measure, half) for _ in range(counts[cell])] if counts else []

    def gather(self, half: Half, matrix: Matrix | ScoreAxis, run_time: float = 1.4) -> Animation:
        """Copies of the cases of a matrix or of lanes fly to their places. Hide that half first."""
        sources = [case for cell in getattr(self.measure, half) for case in matrix.in_cell(cell)]
        return self.arrive(self.keys(half), sources, run_time)

    def draw(self, pen: Pen) -> None:
        region, number, aspect = self.region, Style.NUMBER.at_most(self.region.width / 12), self.glyph.aspect
        top, bottom = self.members("above"), self.members("below")
        value, small = f"= {self.measure.written(self.counts)}", Style.NUMBER.at_most(number.size * 0.8)
        rest = number.width(value) + small.width(f"= {len(bottom)}") + 1.5 * small.size
        pitch = min(
            (region.width - rest) / max(len(bottom), 1), (region.height / 2 - 20) / aspect / 0.78, 100
        )
        width, length = 0.78 * pitch, pitch * max(len(bottom), 1)
        left = region.x - (length + rest) / 2
        for half, cells, side in (("above", top, -1), ("below", bottom, 1)):
            for place, cell in enumerate(cells):
                x = left + length / 2 + (place - (len(cells) - 1) / 2) * pitch
                center = at(x, region.y + side * (20 + width * aspect / 2))
                pen.glyphs(f"{half}.{place}", self.glyph, center, width, cell, solid=cell.positive)
        pen.line(
            "rule", at(left, region.y), at(left + length, region.y), ink=Role.TEXT, weight=Weight.LINE + 1
        )
        equals = pen.text(
            "numbers.equals", "=", at(left + length + 0.35 * small.size, region.y), small, align="left"
        )
        start = at(equals.right + 0.3 * small.size, region.y)
        taken = pen.fraction("numbers", [written(len(top))], [written(len(bottom))], start, small)
        pen.text("value", value, at(taken.right + 0.3 * small.size, region.y), number, align="left")


class Equation(Widget[Sweep | Counts | None]):
    """A metric's name and formula in one row, beside a miniature matrix if it is a ratio of cells.

    With data, its value follows, and with `worked` the numbers that give it.
    Parts: `icon`, `name`, `formula` and `value`.

    >>> Equation(Metric.F1, region, ten_people().at(55))
    """

    order: Sequence[str] = state(factory=matrix_order)  # Of the miniature's cells, as for a `Matrix`.
    optional_parts = ("value", "value.numbers", "value.equals", "name.equals", "icon")

    def __init__(
        self,
        metric: AnyMetric,
        region: Region | None = None,
        data: Sweep | Counts | None = None,
        *,
        worked: bool = False,
        **options: Any,
    ) -> None:
        self.measure, self.worked = Measure.of(metric), worked
        super().__init__(region, data, **options)

    def condense(self, ratio: Ratio, run_time: float = 1.4) -> Animation:
        """Each group of the ratio's cases flies into its symbol. Hide `formula` first."""
        keys, sources = ["formula.rule"], [ratio["rule"]]
        halves: tuple[Half, ...] = ("above", "below")
        for half in halves:
            cases = list(zip(ratio.keys(half), ratio.members(half), strict=True))
            for place, cell in enumerate(Counter(getattr(self.measure, half))):
                group = VGroup(*(ratio[key] for key, own in cases if own == cell)) or ratio["rule"]
                if place:  # The plus sign before the symbol appears where it stands.
                    keys.append(f"formula.{half}.{2 * place - 1}")
                    sources.append(self[keys[-1]])
                keys.append(f"formula.{half}.{2 * place}")
                sources.append(group)
        return self.arrive(keys, sources, run_time)

    def draw(self, pen: Pen) -> None:
        measure, region, counts = self.measure, self.region, self.counts
        fractions: dict[str, list[list[Piece]]] = {}
        if measure.below and not measure.formula:
            fractions["formula"] = [[*terms(measure.above)], [*terms(measure.below)]]
        if measure.below and self.worked and counts:
            fractions["value.numbers"] = [[written(half)] for half in measure.fraction(counts)]
        value = f"= {measure.written(counts)}" if self.data is not None else ""
        em, gap = Style(1, bold=True), 0.35
        ems = 2.5 * bool(measure.below) + em.width(measure.title) + em.width(value) + gap * bool(value)
        joint = em.width("=") + 2 * gap
        ems += sum(joint + 0.4 + max(pen.width(half, em) for half in pair) for pair in fractions.values())
        ems += joint + set_math(measure.formula).advance if measure.formula else 0
        style = Style.TITLE.at_most(min(region.width / ems, region.height / 2.6))
        x, size = region.x - ems * style.size / 2, style.size
        if measure.below:
            square = Region.centered(x + size, region.y, 2 * size, 2 * size)
            draw_miniature(pen.within("icon"), measure, square, self.order)
            x += 2.5 * size

        def write(key: str, text: str) -> float:
            return pen.text(key, text, at(x, region.y), style, align="left").right + gap * size

        x = write("name.title", measure.title)
        if measure.formula:
            x = write("name.equals", "=")
            taken = pen.formula("formula", measure.formula, at(x, region.y), style, align="left")
            x = taken.right + gap * size
        for key, (above, below) in fractions.items():
            x = write("name.equals" if key == "formula" else "value.equals", "=")
            x = pen.fraction(key, above, below, at(x, region.y), style).right + gap * size
        if value:
            write("value.result", value)


def terms(cells: Sequence[Cell], counts: Counts | None = None) -> list[str | tuple[str, Cell]]:
    """2TP + FP + FN, or with counts the same sum in numbers."""
    pieces: list[str | tuple[str, Cell]] = []
    for cell, times in Counter(cells).items():
        symbol = f"{times if times > 1 else ''}{cell.name}"
        pieces += ["+", (written(times * counts[cell]) if counts else symbol, cell)]
    return pieces[1:]
