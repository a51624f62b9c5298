"""What is drawn on the PR curve: a close-up of one tooth, and the rectangles that make its area."""

from metric_lectures.stage import (
    Glyph,
    Layer,
    Pen,
    PrPlot,
    Role,
    Style,
    Weight,
    Widget,
    by,
    state,
    words,
    written,
)
from metrics_core import Cell, OperatingPoint, Sweep


def draw_tooth(
    pen: Pen, plot: PrPlot, before: OperatingPoint, dropped: OperatingPoint, lifted: OperatingPoint
) -> None:
    """The drop and the climb, magnified in the corner of the plot that the curve leaves empty."""
    lens = plot.area.part(0.72, 0.56, across=0.08, up=0.06)
    high, low, regained = (point.precision or 0 for point in (before, dropped, lifted))
    inner = lens.inset(top=44, bottom=40)
    pen.box("lens.glass", lens, Role.BACKGROUND, radius=16, layer=Layer.FIGURE - 0.5)
    pen.box("lens.rim", lens, Role.MUTED, fill=0, weight=Weight.THIN, radius=16, layer=Layer.FIGURE)
    pen.line("lens.stem", plot.at_step(dropped.step) + by(down=24), lens.point(0.5, 1), dashed=True)
    top, bottom, step = (inner.point(0.42, (rate - low) / (high - low)) for rate in (high, low, regained))
    weight, layer = 1.5 * Weight.CURVE, Layer.TEXT
    pen.line("drop.line", top, bottom, ink=Cell.FP, weight=weight, layer=layer)
    pen.line(
        "climb.line",
        bottom + by(16),
        step + by(16),
        step + by(0.5 * lens.width),
        ink=Cell.TP,
        weight=weight,
        layer=layer,
    )
    pen.text("lens.high", written(high), top + by(-24), Style.NAME, align="right")
    pen.text("drop.value", written(low), bottom + by(-24), Style.TITLE, Cell.FP, align="right")
    pen.text("climb.value", written(regained), step + by(0.3 * lens.width, -52), Style.TITLE, Cell.TP)
    pen.text("name", words("tooth"), top + by(0.3 * lens.width, 10), Style.NAME)


class Rectangles(Widget[Sweep]):
    """Each positive's part of the area under a PR curve. `grown` raises them, and `levelled` evens them."""

    grown: float = state(0.0)
    levelled: float = state(0.0)

    @property
    def heights(self) -> list[float]:
        """The precision at which each positive is found, in that order."""
        return [float(self.data.pr.y[step]) for step in sorted(self.data.row_steps[self.data.labels])]

    def draw(self, pen: Pen) -> None:
        glyph, columns = Glyph.of_story(), self.region.columns(*[1] * self.data.positives, gap=0)
        for place, (own, column) in enumerate(zip(self.heights, columns, strict=True)):
            height, width = own + (self.data.ap - own) * self.levelled, min(0.4 * column.width, 56)
            risen = min(max(self.grown * len(columns) - place, 0), 1)
            rectangle = column.part(height=height * risen, up=0).inset(left=Weight.THIN, right=Weight.THIN)
            pen.faded(20 * risen).box(f"areas.{place}", rectangle, Role.CURVE, fill=0.4)
            pen.glyphs(f"cases.{place}", glyph, column.point(0.5, 0.13), width, Cell.TP)
            under_top = rectangle.point(0.5, 1) + by(down=Style.NAME.size)
            pen.faded(5 * risen - 4).faded(1 - 6 * self.levelled).text(
                f"heights.{place}", written(height), under_top, Style.NAME, room=column.width
            )
        level = self.region.part(height=self.data.ap, up=0)
        late = pen.faded(6 * self.levelled - 5)
        late.line(
            "level.line",
            level.point(0, 1),
            level.point(1, 1),
            ink=Role.TEXT,
            weight=Weight.CURVE,
            layer=Layer.TEXT,
        )
        late.text("level.value", written(self.data.ap), level.point(0.3, 1) + by(down=60), Style.NUMBER)
