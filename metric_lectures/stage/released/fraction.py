"""A metric as a fraction: of people, of numbers, and of symbols."""

from __future__ import annotations

from collections.abc import Sequence

from manim import (
    Animation,
    AnimationGroup,
    Create,
    FadeIn,
    FadeOut,
    ReplacementTransform,
    VGroup,
    VMobject,
)

from metric_lectures.model.palette import Role
from metric_lectures.model.text.placeholders import written
from metric_lectures.stage.drawing.text import Formula, Label
from metric_lectures.stage.drawing.theme import Ink
from metric_lectures.stage.layout import Region, at
from metric_lectures.stage.measure import AnyMetric, Measure
from metric_lectures.stage.motion import staggered
from metric_lectures.stage.released.basics import Phrase
from metric_lectures.stage.released.figure import HEIGHT_PER_WIDTH, Figure
from metric_lectures.stage.released.live import Live
from metric_lectures.stage.released.matrix import ConfusionMatrix, MiniMatrix
from metric_lectures.stage.released.motion import fly, rise, swap
from metric_lectures.stage.released.shapes import line
from metric_lectures.stage.widgets.ratio import terms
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


class Definition(VGroup):
    """Miniature matrix, name and formula in one row. With counts, the formula is worked out instead.

    A metric that is not a ratio of cells has no miniature, and its `fraction` is its formula, if it has one.
    """

    def __init__(
        self, metric: AnyMetric, x: float, y: float, size: float = 44, counts: Counts | None = None
    ) -> None:
        measure = Measure.of(metric)
        name = f"{measure.title} =" if measure.below or measure.formula else measure.title
        self.mini = MiniMatrix(measure, size, y, 2 * size) if measure.below else VGroup()
        self.title = Label(name, at(2.6 * size, y), size=size, bold=True, align="left")
        left = 3 * size + self.title.advance
        self.fraction: VMobject = VGroup()
        if measure.below:
            self.fraction = Fraction(
                terms(measure.above, counts), terms(measure.below, counts), left, y, size
            )
            left = self.fraction.right + 0.4 * size
        elif measure.formula:
            self.fraction = Formula(measure.formula, at(left, y), size=size, align="left")
            left += self.fraction.advance + 0.4 * size
        super().__init__(self.mini, self.title, self.fraction)
        if counts:
            self.add(
                Label(f"= {written(measure(counts))}", at(left, y), size=size * 1.25, bold=True, align="left")
            )
        self.set_x(at(x, y)[0])

    def change_into(self, other: Definition) -> Animation:
        """Symbols turn into numbers, or numbers into others."""
        old, new = self.family_members_with_points(), other.family_members_with_points()
        changes = [
            swap(a, b)
            if isinstance(a, Label) and isinstance(b, Label) and a.text != b.text
            else ReplacementTransform(a, b)
            for a, b in zip(old, new, strict=False)
        ]
        return AnimationGroup(*changes, *map(FadeOut, old[len(new) :]), *map(FadeIn, new[len(old) :]))


class FigureFraction(VGroup):
    """A metric's people above and below a line, whose middle is at (`x`, `y`)."""

    def __init__(self, metric: Metric, counts: Counts, x: float, y: float, pitch: float) -> None:
        self.metric = metric
        self.half_width = half = counts.fraction(metric)[1] * pitch / 2 + 10
        self.rule = line(at(x - half, y), at(x + half, y), ink=Role.TEXT, width=4)
        width = pitch * 0.74
        self.above, self.below = VGroup(), VGroup()
        floors = y - pitch / 3, y + pitch / 3 + width * HEIGHT_PER_WIDTH
        for (row, cells), floor in zip(self.rows(), floors, strict=True):
            members = [cell for cell in cells for _ in range(counts[cell])]
            for place, cell in enumerate(members):
                row.add(
                    Figure(
                        cell.positive, at(x + (place - (len(members) - 1) / 2) * pitch, floor), width, cell
                    )
                )
        super().__init__(self.above, self.rule, self.below)

    def rows(self) -> list[tuple[VGroup, tuple[Cell, ...]]]:
        return [(self.above, self.metric.numerator), (self.below, self.metric.denominator)]

    def gather_below(self, matrix: ConfusionMatrix) -> Animation:
        people = [figure for cell in self.metric.denominator for figure in matrix.in_cell(cell)]
        return AnimationGroup(Create(self.rule), fly(people, self.below))

    def gather_above(self, matrix: ConfusionMatrix) -> Animation:
        return fly([figure for cell in self.metric.numerator for figure in matrix.in_cell(cell)], self.above)


class Derivation:
    """A metric worked out beside a matrix. Its methods are the steps, in teaching order."""

    MATRIX = Region(226, 250, 600, 620)
    AREA = Region(890, 250, 934, 620)

    def __init__(self, metric: Metric, matrix: ConfusionMatrix, counts: Counts, question: str) -> None:
        area, y = self.AREA, 500
        self.metric, self._matrix = metric, matrix
        self.question = Label(
            question, at(area.x, area.top + 20), size=40, ink=Role.MUTED, max_width=area.width
        )
        top, bottom = counts.fraction(metric)
        self.values = {"top": top, "bottom": bottom, "value": counts.rate(metric)}  # For the narration.
        self.people = FigureFraction(metric, counts, area.x - 195, y, pitch=min(68, 520 / bottom))
        right = area.x - 195 + self.people.half_width
        numbers = Fraction([written(top)], [written(bottom)], right + 76, y, size=56)
        value = Label(
            f"= {written(counts.rate(metric))}", at(numbers.right + 20, y), size=68, bold=True, align="left"
        )
        self._result = Label("=", at(right + 40, y), size=56, bold=True), numbers, value
        self.definition = Definition(metric, area.x, 780)

    def gather_below(self) -> Animation:
        return self.people.gather_below(self._matrix)

    def gather_above(self) -> Animation:
        return self.people.gather_above(self._matrix)

    def evaluate(self) -> Animation:
        return rise(*self._result, run_time=0.9)

    def abstract(self) -> Animation:
        """Each group of figures condenses into its symbol."""
        fraction = self.definition.fraction
        assert isinstance(fraction, Fraction)
        steps: list[Animation] = []
        rest = VGroup(self.definition.mini, self.definition.title, fraction.rule)
        for (row, _), phrase in zip(self.people.rows(), (fraction.above, fraction.below), strict=True):
            for symbol in phrase.labels[::2]:
                group = VGroup(*(figure.copy() for figure in row if figure.color == symbol.color))
                condense = FadeOut(group, target_position=symbol, scale=0.3)
                steps.append(AnimationGroup(condense, FadeIn(symbol, target_position=group)))
            rest.add(*phrase.labels[1::2])
        return staggered([*steps, FadeIn(rest)], run_time=1.6)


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
