"""The chosen thresholds side by side, and as marks on the ROC curve."""

from manim.typing import Point3D

from metric_lectures.stage import (
    MARKERS,
    Layer,
    Pen,
    Region,
    RocPlot,
    Role,
    Style,
    Widget,
    by,
    own_data,
    state,
    words,
)
from metrics_core import Cell, Sweep

from goals import Choice
from widgets.labels import sign

_TALLEST_CARD = 5 * Style.NAME.line
_MISTAKES = (Cell.FN, Cell.FP)


def draw_marker(pen: Pen, series: int, point: Point3D) -> None:
    """Choices differ by shape alone, because the colours stand for models."""
    size = Style.NAME.size
    pen.glyphs("edge", MARKERS[series], point, size * 1.3, Role.BACKGROUND, layer=Layer.HANDLE + 0.1)
    pen.glyphs("marker", MARKERS[series], point, size, layer=Layer.HANDLE + 0.2)


class Choices(Widget[Sweep]):
    """A card for each choice, `cards.<n>`."""

    choices: list[Choice] = state()

    def __init__(self, choices: list[Choice], region: Region) -> None:
        super().__init__(region, own_data().rows.sweep, choices=choices)

    def draw(self, pen: Pen) -> None:
        count = len(self.choices)
        cards = self.region.part(height=min(1, count * _TALLEST_CARD / self.region.height)).rows(
            *[1] * count, gap=0.3
        )
        for place, (choice, card) in enumerate(zip(self.choices, cards, strict=True)):
            own, point = pen.within(f"cards.{place}"), choice.point
            own.box("plate", card, radius=Style.NAME.size / 2, layer=Layer.PANEL)
            inner = card.inset(left=1.7 * Style.NAME.line, right=Style.TICK.size / 2).part(height=0.9)
            name, cut, counts = inner.rows(1, 1.2, 1, gap=0)
            if card.height < 3.4 * Style.NAME.line:  # A low card has its threshold beside its name.
                top, counts = inner.rows(1, 1, gap=0)
                name, cut = top.columns(2, 1, gap=0.3)
            draw_marker(own, choice.series, card.point(0, 0.5) + by(0.85 * Style.NAME.line))
            names = " · ".join(choice.names)
            own.text("name", names, name.point(0, 0.5), Style.NAME, align="left", room=name.width)
            style = Style.TITLE.at_most(cut.height * 0.8)
            own.text("cut", sign(point), cut.point(0, 0.5), style, align="left", room=cut.width)
            pieces = [(words(f"count_{cell}", n=point[cell]) + " ", cell) for cell in _MISTAKES]
            own.phrase("counts", pieces, counts.point(0, 0.5), Style.LABEL, align="left")


class MarkedRoc(RocPlot):
    """The whole curve, with `marks.<n>` on it for the choices."""

    def __init__(self, choices: list[Choice], region: Region) -> None:
        self.choices = choices
        super().__init__(own_data().rows.sweep, region, whole=True)
        self.unhide("guess")

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        for place, choice in enumerate(self.choices):
            draw_marker(pen.within(f"marks.{place}"), choice.series, self.at_step(choice.point.step))
