"""A price on each mistake: the bill at one threshold, and the landscape of all of them."""

from dataclasses import dataclass
from itertools import pairwise

from cast import TEN

from metric_lectures.stage import (
    Glyph,
    Layer,
    Pen,
    Plot,
    Region,
    Role,
    ScoreAxis,
    Span,
    Style,
    Weight,
    Widget,
    by,
    words,
)
from metrics_core import Cell, Counts

DEAR, CHEAP = 5, 1


@dataclass
class Tariff:
    """Shared by the bill and the landscape. Prices on the move are rounded before anything is added up."""

    miss: float = DEAR
    false_alarm: float = CHEAP

    @property
    def prices(self) -> dict[str, float]:
        return {"miss": round(self.miss, 1), "false_alarm": round(self.false_alarm, 1)}

    def of(self, cell: Cell, counts: Counts) -> float:
        return counts[cell] * self.prices["miss" if cell.positive else "false_alarm"]


class Bill(Widget):
    def __init__(self, tariff: Tariff, region: Region) -> None:
        self.tariff = tariff
        super().__init__(region, TEN)

    def draw(self, pen: Pen) -> None:
        *rows, last = self.region.rows(1, 1, 1, gap=0)
        glyph, counts = Glyph.of_story(), self.counts
        for (name, cell), row in zip((("false_alarm", Cell.FP), ("miss", Cell.FN)), rows, strict=True):
            price, width = self.tariff.prices[name], min(Style.LABEL.size, 0.7 * row.height / glyph.aspect)
            pen.glyphs(
                f"{name}.case", glyph, row.point(0, 0.5) + by(width / 2), width, cell, solid=cell.positive
            )
            pen.text(
                f"{name}.name",
                words(name),
                row.point(0, 0.5) + by(1.4 * width),
                Style.BODY,
                cell,
                align="left",
                room=row.width * 0.42,
            )
            taken = pen.text(
                f"{name}.price",
                f"{price:g}",
                row.point(1, 0.5),
                Style.NUMBER.at_most(row.height * 0.7),
                cell,
                align="right",
            )
            if counts:
                pen.text(
                    f"sum.{name}",
                    f"{counts[cell]} × ",
                    taken.point(0, 0.4) + by(-Style.TICK.size / 4),
                    Style.BODY,
                    align="right",
                )
        if counts:
            pen.line("sum.rule", last.point(0, 0.95), last.point(1, 0.95), ink=Role.TEXT)
            pen.text("sum.name", words("total_is"), last.point(0, 0.4), Style.BODY, align="left")
            pen.text(
                "sum.total",
                f"{counts.cost(**self.tariff.prices):g}",
                last.point(1, 0.4),
                Style.NUMBER,
                align="right",
            )


class Landscape(Plot):
    """Under an axis, each threshold's total as false alarms with misses on top, as far as it has `swept`."""

    def __init__(self, tariff: Tariff, axis: ScoreAxis, region: Region) -> None:
        self.tariff, self.axis, self.swept = tariff, axis, 0.0
        most = DEAR * max(TEN.positives, TEN.negatives)
        super().__init__(
            region, Span("", ticks=(), write=lambda mark: ""), Span(words("total"), 0, most), data=TEN
        )

    def area_in(self, region: Region) -> Region:
        return Region(
            self.axis.region.left, region.top, self.axis.region.width, region.height - Style.TICK.size / 2
        )

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        track = self.axis.track
        here = 0 if self.value is None else track.place(self.value)
        reach = self.swept = max(self.swept, here)
        for point, (start, end) in zip(TEN.points()[::-1], pairwise([0, *track.stops, 1]), strict=True):
            floor = 0.0
            for cell in (Cell.FP, Cell.FN):
                cost = self.tariff.of(cell, point)
                if start < reach and cost:
                    left, low, right, high = (
                        start,
                        floor / self.y.high,
                        min(end, reach),
                        (floor + cost) / self.y.high,
                    )
                    column = self.area.part(
                        right - left, high - low, left / (1 - right + left), low / max(1 - high + low, 1e-9)
                    )
                    pen.box(f"columns.{point.step}.{cell}", column.grown(-1), cell, fill=0.7)
                floor += cost
        if (counts := self.counts) is not None:
            total = counts.cost(**self.tariff.prices)
            pen.line(
                "head.line",
                *self.at(here, [self.y.high, total]),
                ink=Role.TEXT,
                weight=Weight.THIN,
                dashed=True,
            )
            pen.glyphs("head.dot", Glyph.DOT, self.at(here, total), 3.4 * Weight.CURVE, layer=Layer.HANDLE)
