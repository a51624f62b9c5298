"""What the weather costs, in blocks: ten days under either habit, and a forecaster's hundred."""

import numpy as np

from metric_lectures.stage import Glyph, Layer, Pen, Region, Role, Style, Weight, Widget, by, state, words
from metrics_core import Cell, Counts, break_even_probability

from data import LAZY, Forecaster
from widgets.symbols import draw_days

SOAKING, UMBRELLA = 4, 1  # The prices of getting wet, and of carrying an umbrella for nothing.
BREAK_EVEN = break_even_probability(miss=SOAKING, false_alarm=UMBRELLA)
DAYS = 10
UMBRELLA_GLYPH = Glyph(
    "M0 50a50 46 0 0 1 100 0q-12-12-24 0q-11-11-23-2V88a13 13 0 0 1-26 0h6a7 7 0 0 0 14 0V48"
    "q-12-9-23 2q-12-12-24 0Z"
)


def cost(counts: Counts) -> int:
    return round(counts.cost(miss=SOAKING, false_alarm=UMBRELLA))


_DEAREST = cost(LAZY.days.at(BREAK_EVEN))


def habits(rainy: int) -> dict[str, Counts]:
    """Ten days without the umbrella, and the same ten with it."""
    dry = DAYS - rainy
    return {"leave": Counts(tp=0, fn=rainy, fp=0, tn=dry), "take": Counts(tp=rainy, fn=0, fp=dry, tn=0)}


def draw_block(pen: Pen, key: str, place: Region, cell: Cell) -> None:
    """Solid for a rainy day's mistake, and hollow for a dry day's."""
    fill = 1 if cell.positive else 0.2
    pen.box(key, place.grown(-4), cell, fill=fill, weight=Weight.THIN + 1, radius=5, layer=Layer.FIGURE)


class TenDays(Widget[None]):
    """A driver's value is the chance of rain. Parts: `days`, and `leave` and `take` with their `total`.

    Until they are `copied`, there are only two days, of which the first is rainy.
    """

    copied: float = state(0.0)

    def draw(self, pen: Pen) -> None:
        rainy = round(DAYS * (self.value or 0))
        sky, *rows = self.region.rows(2, 6.4, 3, gap=0.4)
        places, pitch = sky.grid(DAYS, DAYS)
        rained, shown = np.arange(DAYS) < rainy, np.clip(2 + (DAYS - 2) * self.copied - np.arange(DAYS), 0, 1)
        for day in range(DAYS):
            draw_days(pen.within(f"days.{day}").faded(shown[day]), places[[day]], rained[[day]], 0.62 * pitch)
        side = min(0.75 * pitch, rows[0].height / 6)
        for (name, counts), row in zip(habits(rainy).items(), rows, strict=True):
            cell, price = (Cell.FN, SOAKING) if name == "leave" else (Cell.FP, UMBRELLA)
            title, own = row.inset(bottom=row.height - Style.NUMBER.size), pen.within(name)
            taken = own.text("name", words(name), title.point(0, 0.5), Style.BODY, cell, align="left")
            if name == "take":
                own.glyphs(
                    "umbrella",
                    UMBRELLA_GLYPH,
                    taken.point(1, 0.5) + by(Style.LABEL.line),
                    Style.BODY.line,
                    cell,
                )
            own.text("total", str(cost(counts)), title.point(1, 0.5), Style.NUMBER, cell, align="right")
            for day, column in enumerate(row.inset(top=title.height + 8).columns(*[1] * DAYS, gap=0)):
                for block in range(price if (day < rainy) == cell.positive else 0):
                    place = Region.centered(column.x, column.top + (block + 0.5) * side, side, side)
                    draw_block(own.faded(shown[day]), f"blocks.{day}.{block}", place, cell)


class CostBlocks(Widget[None]):
    """The cost of taking an umbrella whenever a forecaster gives at least the break-even probability.

    A soaking has four times the area of a needless umbrella. Parts: `sign`, `fn`, `fp` and `total`.
    """

    who: Forecaster = state()

    def draw(self, pen: Pen) -> None:
        counts, side = self.who.days.at(BREAK_EVEN), 2 * self.region.width / _DEAREST
        title = self.region.inset(bottom=self.region.height - Style.NUMBER.line)
        if self.who is LAZY:
            pen.text("sign", words("always"), title.point(0, 0.5), Style.TITLE, align="left")
        else:
            self.who.draw_name(pen.within("sign"), title.point(0, 0.5), Style.TITLE)
        pen.text("total", str(cost(counts)), title.point(1, 0.5), Style.NUMBER, Role.TEXT, align="right")
        for day in range(counts.fn):
            place = Region(title.left + 2 * day * side, title.bottom, 2 * side, 2 * side)
            draw_block(pen, f"fn.blocks.{day}", place, Cell.FN)
        for day in range(counts.fp):
            column, row = divmod(day, 2)
            place = Region(
                title.left + (2 * counts.fn + column) * side, title.bottom + row * side, side, side
            )
            draw_block(pen, f"fp.blocks.{day}", place, Cell.FP)
        under = title.point(0, 0) + by(down=2 * side + 30)
        if counts.fn:
            soaked = words("soaked", n=counts.fn, price=SOAKING)
            under = under + by(pen.text("fn.sum", soaked, under, ink=Cell.FN, align="left").width + 40)
        pen.text("fp.sum", words("needless", n=counts.fp, price=UMBRELLA), under, ink=Cell.FP, align="left")
