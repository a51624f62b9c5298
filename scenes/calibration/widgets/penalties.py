"""Errors drawn as squares, whose mean area is the Brier score."""

from collections.abc import Sequence

import numpy as np

from metric_lectures.stage import (
    Glyph,
    Ink,
    Layer,
    Pen,
    Region,
    Role,
    Style,
    Weight,
    Widget,
    by,
    numerals,
    outlines,
    state,
    words,
)
from metrics_core import Sweep

from data import BOLD, CAREFUL, ink_for, percent
from widgets.symbols import DROP, draw_days


class OneDay(Widget[None]):
    """A forecast on a line from dry to rain. Parts of `rain` and `dry`: `end`, `error`, and its `square`.

    `grown` is how far each square has risen from its line, from 0 to 1, for dry and for rain.
    """

    said: float = state()
    grown: np.ndarray = state(np.zeros(2))

    @property
    def field(self) -> Region:
        """What a square of 1 would fill."""
        return self.region.inset(left=70, right=70, bottom=2.6 * Style.LABEL.line).fitted(1)

    def draw(self, pen: Pen) -> None:
        field, line, ink = self.field, Style.LABEL.line, CAREFUL.ink
        pen.box("tile", field)
        pen.line("axis", field.point(0, 0), field.point(1, 0), ink=Role.TEXT, weight=Weight.CURVE)
        pen.pill("said", percent(self.said), field.point(self.said, 0) + by(down=0.8 * line), ink)
        for rained, (name, glyph) in enumerate((("dry", Glyph.DOT), ("rain", DROP))):
            own, end, error = pen.within(name), field.point(rained, 0), abs(rained - self.said)
            own.glyphs("end.glyph", glyph, end + by(down=0.9 * line), 0.8 * line, solid=bool(rained))
            own.text("end.name", words(name), end + by(down=2.1 * line), Style.BODY)
            square = field.part(error, error * self.grown[rained], across=rained, up=0)
            own.line("error.line", square.point(0, 0), square.point(1, 0), ink=ink, weight=2 * Weight.CURVE)
            own.box("square", square, ink, fill=0.35, weight=Weight.LINE)
            side = numerals.fixed(error, 1)
            text = f"{side}² = {numerals.fixed(error**2)}" if self.grown[rained] > 0.5 else side
            above = square.point(rained, 1) + by(down=-0.7 * line)
            style = Style.TITLE.at_most(square.width / 6 if self.grown[rained] > 0.5 else np.inf)
            own.text("error.size", text, above, style, ink, align="right" if rained else "left")


class Squares(Widget[Sweep]):
    """A tile for each day, holding its weather and the square of its error. A full tile is 1."""

    columns: int = state()
    ink: Ink | None = state(None)
    first: int = state(0)  # The number of its first group, whose parts are under `stacks.<n>`.

    @property
    def margin(self) -> float:
        """Room on the left to write each group's forecast, if there are several."""
        return 3 * Style.LABEL.line * bool(np.ptp(self.data.scores))

    def tiles(self) -> list[Region]:
        rows = self.data.total // self.columns
        grid = self.region.inset(left=self.margin).fitted(self.columns / rows).rows(*[1] * rows, gap=0)
        return [tile.grown(-3) for row in grid for tile in row.columns(*[1] * self.columns, gap=0)]

    def draw(self, pen: Pen) -> None:
        days, tiles, ink = self.data, self.tiles(), self.ink or ink_for(self.data)
        errors = np.abs(days.labels - days.scores)
        squares = [tile.part(error, error, 0, 0) for tile, error in zip(tiles, errors, strict=True)]
        for group, said in enumerate(np.unique(days.scores), self.first):
            own, members = pen.within(f"stacks.{group}"), np.flatnonzero(days.scores == said)
            own.shape(
                "tiles", _outline([tiles[day] for day in members]), Role.PANEL, fill=1, layer=Layer.PANEL
            )
            if self.margin:
                block = Region.around(*(tiles[day] for day in members))
                beside = block.point(0, 0.5) + by(-Style.LABEL.size / 2)
                own.text("said", percent(said), beside, ink=ink, align="right")
            for name, rained in (("rainy", True), ("dry", False)):
                shape = _outline([squares[day] for day in members if days.labels[day] == rained])
                own.shape(name, shape, ink, fill=0.5, weight=Weight.THIN)
            corners = np.array([tiles[day].point(0.8, 0.78) for day in members])
            draw_days(own.within("weather"), corners, days.labels[members], 0.24 * tiles[0].width)


class MeanSquares(Widget[None]):
    """Under `careful` and `bold`, the forecaster's average `square` in a tile of area 1."""

    def draw(self, pen: Pen) -> None:
        for who, column in zip((CAREFUL, BOLD), self.region.columns(1, 1), strict=True):
            own, tile, side = pen.within(who.key), column.square(), np.sqrt(who.scores.brier)
            who.draw_name(own, tile.point(0, 1) + by(down=-50), Style.TITLE)
            own.box("tile", tile, layer=Layer.PANEL)
            own.text("unit", words("unit"), tile.point(0.5, 0.86), ink=Role.MUTED)
            own.box("square", tile.part(side, side, 0, 0), who.ink, fill=0.5, weight=Weight.LINE)
            under = tile.point(0, 0) + by(down=70)
            own.text("score", numerals.fixed(who.scores.brier, 3), under, Style.NUMBER, who.ink, align="left")


def _outline(boxes: Sequence[Region]) -> np.ndarray:
    """One path round all these boxes."""
    paths = (outlines.polygon(box.points([0, 1, 1, 0], [0, 0, 1, 1])) for box in boxes)
    return np.concatenate([outlines.NOTHING, *paths])
