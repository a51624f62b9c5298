"""Pictures of where a metric is used: shares of a whole, and cases sorted into two trays."""

import numpy as np
from manim.typing import Point3D_Array

from metric_lectures.stage import (
    Glyph,
    Layer,
    Pen,
    Region,
    Role,
    Style,
    Weight,
    Widget,
    by,
    mix,
    scattered,
    words,
    written,
)
from metrics_core import Cell, Counts


class Shares(Widget):
    """One bar divided among the four cells, under its name and its accuracy."""

    def __init__(self, title: str, counts: Counts, region: Region) -> None:
        self.title = title
        super().__init__(region, counts)

    def draw(self, pen: Pen) -> None:
        heading, bar = self.region.rows(1, 1, gap=0)
        pen.text("title", self.title, heading.point(0, 0.5), Style.BODY, align="left")
        pen.text("value", written(self.data.accuracy), heading.point(1, 0.5), Style.TITLE, align="right")
        cells = [cell for cell in Cell if self.data[cell]]
        for cell, piece in zip(
            cells, bar.columns(*(self.data[cell] for cell in cells), gap=0.1), strict=True
        ):
            edge = 0 if cell.positive else Weight.THIN
            pen.box(f"{cell}.bar", piece, cell, fill=1 if cell.positive else 0.14, weight=edge, radius=6)
            if piece.width > Style.NAME.width(cell.name):
                pen.text(
                    f"{cell}.name",
                    cell.name,
                    piece.center,
                    Style.NAME,
                    Role.BACKGROUND if cell.positive else cell,
                )


class Stairs(Widget):
    """What may follow an alarm, from mild to harsh."""

    def draw(self, pen: Pen) -> None:
        pen.text("title", f"↑ {words('needed')}", self.region.point(0, 0.94), Style.NAME, align="left")
        for place, column in enumerate(self.region.columns(1, 1, 1, gap=0.3)):
            above, name = column.rows(4, 1, gap=0.2)
            pen.box(
                f"steps.{place}.bar", above.part(0.8, (place + 1) / 3, up=0), Role.CURVE, fill=0.8, radius=8
            )
            pen.paragraph(f"steps.{place}.name", words(f"action_{place}"), name, up=1)


class Trays(Widget):
    """All cases start in the left tray. As `sorted` runs to 1 they take colour, and the flagged cross."""

    def __init__(
        self, counts: Counts, region: Region, glyph: Glyph, names: tuple[str, str], share: float
    ) -> None:
        self.glyph, self.names, self.share, self.sorted = glyph, names, share, 0.0
        super().__init__(region, counts)

    @property
    def trays(self) -> list[Region]:
        return self.region.inset(top=Style.BODY.line).columns(self.share, 1 - self.share)

    def draw(self, pen: Pen) -> None:
        counts, trays = self.data, self.trays
        for side, (name, tray) in enumerate(zip(self.names, trays, strict=True)):
            pen.box(f"trays.{side}", tray, radius=16, layer=Layer.PANEL)
            pen.text(
                f"names.{side}",
                name,
                tray.point(0, 1) + by(down=-0.8 * Style.BODY.size),
                Style.BODY,
                align="left",
            )
        homes, pitch = trays[0].grown(-Style.TICK.size / 2).grid(counts.total)
        seats, wide = trays[1].grown(-Style.TICK.size / 2).inset(bottom=Style.BODY.line).grid(counts.flagged)
        cells = (Cell.TP, Cell.FP, Cell.FN, Cell.TN)
        groups = np.split(
            homes[scattered(counts.total, seed=2)], np.cumsum([counts[cell] for cell in cells[:-1]])
        )
        for cell, places, seat in zip(
            cells, groups, [*np.split(seats, [counts.tp]), None, None], strict=True
        ):
            # In a crowd the few positives are drawn larger, or they could not be found.
            width = 0.74 * (max(pitch, Style.LABEL.size) if cell.positive else pitch)
            if seat is not None:
                places, width = self._crossing(places, seat), width + (0.74 * wide - width) * self.sorted
            plain = Role.TEXT if cell.positive or counts.total < 100 else Role.MUTED
            own = pen.faded(0.55 if cell == Cell.TN and counts.total >= 100 else 1)
            for place, group in enumerate(places if cell in (Cell.FP, Cell.FN) else [places]):
                own.glyphs(
                    f"{cell}.{place}",
                    self.glyph,
                    group,
                    width,
                    mix(plain, cell, self.sorted),
                    solid=cell.positive,
                )

    def _crossing(self, homes: Point3D_Array, seats: Point3D_Array) -> Point3D_Array:
        shares = np.clip(1.5 * self.sorted - np.linspace(0, 0.5, len(homes)), 0, 1)[:, None]
        return homes + (seats - homes) * shares
