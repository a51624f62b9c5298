"""A price on each mistake: the bill at one threshold, and the metric that the prices call for."""

from dataclasses import dataclass
from functools import partial

from metric_lectures.stage import Glyph, Measure, Pen, Role, Style, Widget, by, state, words
from metrics_core import Cell, Counts, Metric, Sweep

MISTAKES = {Cell.FP: "false_alarm", Cell.FN: "miss"}
ADVICE = {"alarms": Metric.PRECISION, "misses": Metric.RECALL, "equal": Metric.ACCURACY}


@dataclass
class Tariff:
    """Shared by the bill and the landscape. Prices on the move are rounded before anything is added up."""

    miss: float
    false_alarm: float

    @property
    def prices(self) -> dict[str, float]:
        return {"miss": round(self.miss, 1), "false_alarm": round(self.false_alarm, 1)}

    def parts(self) -> list[Measure]:
        """What each kind of mistake adds to the total."""
        return [Measure(name, partial(self._cost_of, cell)) for cell, name in MISTAKES.items()]

    def _cost_of(self, cell: Cell, counts: Counts) -> float:
        return counts[cell] * self.prices[MISTAKES[cell]]


class Bill(Widget[Sweep]):
    """How many there are of each mistake, times its price, and the total."""

    tariff: Tariff = state()

    def draw(self, pen: Pen) -> None:
        *rows, last = self.region.rows(1, 1, 0.8, gap=0)
        glyph, counts = Glyph.of_story(), self.counts
        large = Style.NUMBER.at_most(0.52 * rows[0].height)
        for (cell, name), row in zip(MISTAKES.items(), rows, strict=True):
            width = min(Style.BODY.size, 0.6 * row.height / glyph.aspect)
            center = row.point(0, 0.36) + by(width / 2)
            own = pen.within(name)
            own.glyphs("case", glyph, center, width, cell, solid=cell.positive)
            own.text(
                "name", words(name), row.point(1, 0.86), Style.LABEL, cell, align="right", room=row.width
            )
            each = f"{self.tariff.prices[name]:g}"
            price = own.text("price", each, row.point(1, 0.36), large, cell, align="right")
            if counts:
                beside = price.point(0, 0.42) + by(-Style.TICK.size / 2)
                style = Style.BODY.at_most(0.8 * large.size)
                pen.text(f"sum.{name}", f"{counts[cell]} ×", beside, style, align="right")
        if counts:
            pen.line("sum.total.rule", last.point(0, 0.95), last.point(1, 0.95), ink=Role.TEXT)
            pen.text("sum.total.name", words("total_is"), last.point(0, 0.42), Style.BODY, align="left")
            total = f"{counts.cost(**self.tariff.prices):g}"
            pen.text("sum.total.value", total, last.point(1, 0.42), large, align="right")


class Advice(Widget[None]):
    """The metric to watch under each kind of prices."""

    def draw(self, pen: Pen) -> None:
        rows = self.region.rows(*[1] * len(ADVICE), gap=0.1)
        for (case, metric), row in zip(ADVICE.items(), rows, strict=True):
            own, when = pen.within(case), words(f"when_{case}")
            own.text("when", when, row.point(0, 0.8), Style.LABEL, Role.MUTED, align="left", room=row.width)
            own.text("metric", f"→ {words(metric)}", row.point(0, 0.55), Style.TITLE, align="left")
            if metric != Metric.ACCURACY:
                own.text("floor", words(f"floor_{case}"), row.point(0, 0.3), align="left", room=row.width)
