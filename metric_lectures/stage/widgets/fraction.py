"""A metric as a fraction: of people, of numbers, and of symbols."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from manim import (
    Animation,
    AnimationGroup,
    Create,
    FadeIn,
    FadeOut,
    FadeTransform,
    Mobject,
    ReplacementTransform,
    VGroup,
)

from metric_lectures.narration.placeholders import written
from metric_lectures.palette import Role
from metric_lectures.stage.layout import Box, at
from metric_lectures.stage.motion import fly, rise, staggered
from metric_lectures.stage.production import words
from metric_lectures.stage.shapes import line
from metric_lectures.stage.text import Label, Phrase
from metric_lectures.stage.theme import Ink
from metric_lectures.stage.threshold import Live
from metric_lectures.stage.widgets.figure import HEIGHT_PER_WIDTH, Figure
from metric_lectures.stage.widgets.matrix import ConfusionMatrix, MiniMatrix
from metrics_core import Cell, Counts, Metric

Pieces = Sequence[str | tuple[str, Ink]]


class Fraction(VGroup):
    """Two phrases and the line between them, which starts at (`left`, `y`)."""

    def __init__(self, above: Pieces, below: Pieces, left: float, y: float, size: float = 48) -> None:
        self.above = Phrase(*above, anchor=at(left, y - 0.8 * size), size=size, bold=True)
        self.below = Phrase(*below, anchor=at(left, y + 0.8 * size), size=size, bold=True)
        self.right = left + max(self.above.advance, self.below.advance) + 0.4 * size
        self.rule = line(at(left, y), at(self.right, y), ink=Role.TEXT, width=size / 16)
        for phrase in (self.above, self.below):
            phrase.shift(self.rule.get_center() - at(left, y))
        super().__init__(self.above, self.rule, self.below)


def _terms(cells: Sequence[Cell], counts: Counts | None = None) -> Pieces:
    """`2TP + FP + FN`, or the same sum in numbers."""
    pieces: list[str | tuple[str, Ink]] = []
    for cell, times in Counter(cells).items():
        symbol = f"{times if times > 1 else ''}{cell.name}"
        pieces += ["+", (written(times * counts[cell]) if counts else symbol, cell)]
    return pieces[1:]


class Definition(VGroup):
    """Miniature matrix, name and formula in one row. With counts, the formula is worked out instead."""

    def __init__(
        self, metric: Metric, x: float, y: float, size: float = 44, counts: Counts | None = None
    ) -> None:
        self.mini = MiniMatrix(metric, size, y, 2 * size)
        self.title = Label(f"{words(metric)} =", at(2.6 * size, y), size=size, bold=True, align="left")
        above, below = _terms(metric.numerator, counts), _terms(metric.denominator, counts)
        self.fraction = Fraction(above, below, 3 * size + self.title.advance, y, size)
        super().__init__(self.mini, self.title, self.fraction)
        if counts:
            anchor = at(self.fraction.right + 0.4 * size, y)
            self.add(
                Label(f"= {written(counts.rate(metric))}", anchor, size=size * 1.25, bold=True, align="left")
            )
        self.set_x(at(x, y)[0])

    def change_into(self, other: Definition) -> Animation:
        """Symbols turn into numbers, or numbers into others."""
        pairs = list(zip(self, other, strict=False))
        extras = [*map(FadeOut, self[len(pairs) :]), *map(FadeIn, other[len(pairs) :])]
        return AnimationGroup(*(ReplacementTransform(old, new) for old, new in pairs), *extras)


class Derivation(VGroup):
    """A metric worked out beside a matrix. Its methods are the steps, in teaching order."""

    MATRIX = Box(226, 250, 600, 620)
    _AREA = Box(890, 250, 934, 620)
    _RULE = 490

    def __init__(self, metric: Metric, matrix: ConfusionMatrix, counts: Counts, question: str) -> None:
        area = self._AREA
        self.metric = metric
        self.question = Label(
            question, at(area.x, area.top + 20), size=40, ink=Role.MUTED, max_width=area.width
        )
        top, bottom = counts.fraction(metric)
        self.values = {"top": top, "bottom": bottom, "value": counts.rate(metric)}  # For the narration.
        self._pitch = min(62, 520 / bottom)
        half = bottom * self._pitch / 2 + 10
        self._middle = area.x - 195
        self.rule = line(
            at(self._middle - half, self._RULE), at(self._middle + half, self._RULE), ink=Role.TEXT, width=4
        )
        self._sources = [
            [figure for cell in cells for figure in matrix.in_cell(cell)]
            for cells in (metric.numerator, metric.denominator)
        ]
        self.above = self._row(metric.numerator, counts, self._RULE - 20)
        self.below = self._row(
            metric.denominator, counts, self._RULE + 20 + self._pitch * 0.74 * HEIGHT_PER_WIDTH
        )
        numbers = Fraction([written(top)], [written(bottom)], self._middle + half + 76, self._RULE, size=56)
        value = f"= {written(counts.rate(metric))}"
        self.result = VGroup(
            Label("=", at(self._middle + half + 40, self._RULE), size=56, bold=True),
            numbers,
            Label(value, at(numbers.right + 20, self._RULE), size=68, bold=True, align="left"),
        )
        self.definition = Definition(metric, area.x, 770)
        self.working = VGroup(self.question, self.rule, self.above, self.below, self.result)
        super().__init__(self.working, self.definition)

    def gather_below(self) -> Animation:
        return AnimationGroup(Create(self.rule), fly(self._sources[1], self.below))

    def gather_above(self) -> Animation:
        return fly(self._sources[0], self.above)

    def evaluate(self) -> Animation:
        return rise(*self.result, run_time=0.9)

    def abstract(self) -> Animation:
        """Each group of figures condenses into its symbol."""
        fraction = self.definition.fraction
        steps: list[Animation] = []
        rest: list[Mobject] = [self.definition.mini, self.definition.title, fraction.rule]
        for row, phrase in ((self.above, fraction.above), (self.below, fraction.below)):
            groups = [VGroup(*(f for f in row if f.color == symbol.color)) for symbol in phrase.labels[::2]]
            for group, symbol in zip(groups, phrase.labels[::2], strict=True):
                steps.append(FadeTransform(group.copy(), symbol) if len(group) else FadeIn(symbol))
            rest += phrase.labels[1::2]
        return staggered([*steps, FadeIn(VGroup(*rest))], run_time=1.6)

    def _row(self, cells: Sequence[Cell], counts: Counts, floor: float) -> VGroup:
        members = [cell for cell in cells for _ in range(counts[cell])]
        first = self._middle - (len(members) - 1) * self._pitch / 2
        feet = [at(first + place * self._pitch, floor) for place in range(len(members))]
        pairs = zip(members, feet, strict=True)
        return VGroup(*(Figure(cell.positive, foot, self._pitch * 0.74, cell) for cell, foot in pairs))


class LiveFraction(Live):
    """A named metric that follows the threshold, as `3 / 5 = 0.60`. It starts at `left`."""

    def __init__(self, metric: Metric, name: str, left: float, y: float) -> None:
        self.metric = metric
        self.above = Label("0", at(left + 34, y - 6), size=46, ink=metric.numerator[0], bold=True)
        self.below = Label("0", at(left + 34, y + 62), size=46, bold=True)
        self.value = Label("0", at(left + 90, y + 28), size=56, bold=True, align="left")
        rule = line(at(left + 4, y + 28), at(left + 64, y + 28), ink=Role.TEXT, width=3)
        title = Label(name, at(left, y - 68), size=36, ink=Role.MUTED, align="left")
        super().__init__(title, self.above, rule, self.below, self.value)

    def show(self, point: Counts) -> None:
        for label, count in zip((self.above, self.below), point.fraction(self.metric), strict=True):
            label.set_text(written(count))
        self.value.set_text(f"= {written(point.rate(self.metric))}")
