"""Stretching the forecasts bends the reliability curve, and leaves the ROC curve where it is."""

from metric_lectures.stage import (
    Chapter,
    Driver,
    Glyph,
    Knob,
    Layer,
    Pen,
    RocPlot,
    Role,
    Style,
    Weight,
    numerals,
    words,
)
from metrics_core import hundred_days

from data import BOLD, CAREFUL, GROUPS, LIKELY, TIMID
from widgets.diagram import Diagram, beside_diagram
from widgets.score_bars import forecast_bars, says_and_rains

FLAGGED_STACKS = 2


class Stretch(Chapter):
    def construct(self) -> None:
        left, right = beside_diagram(self.region)
        self.above, under = left.rows(8, 1, gap=0.3)
        self.plot, self.readout = Diagram(CAREFUL.days, right), forecast_bars(CAREFUL, self.above)
        self.knob = Knob(
            words("boldness"),
            TIMID.boldness,
            BOLD.boldness,
            under,
            lambda times: f"×{numerals.fixed(times, 1)}",
        )
        self.boldness = Driver(CAREFUL.boldness, self.knob).feed(hundred_days, self.plot)
        self.boldness.feed(says_and_rains, self.readout)
        self.add(self.plot)
        self.bend_the_curve()
        self.roc_stands_still()
        self.close(keep=[self.plot])

    def bend_the_curve(self) -> None:
        plot, glide, rains = self.plot, self.boldness.glide, GROUPS.observed[LIKELY]
        with self.beat("bolder") as beat:
            beat.play(self.headline("bolder"), self.readout.enter(), self.point_at(plot[f"points.{LIKELY}"]))
            beat.play(self.knob.enter(), at="handle")
            plot.unhide("gaps")
            beat.play(glide(BOLD.boldness), at="push", until="bold")
        with self.beat("overconfident", said=BOLD.says(LIKELY), rains=rains) as beat:
            beat.play(self.point_at(plot[f"points.{LIKELY}"], self.readout["says.value"]), at="says")
            beat.play(self.point_at(), self.headline("overconfident"), at="name")
        self.keyframe("overconfident", said=BOLD.says(LIKELY), rains=rains)
        with self.beat("timid", said=TIMID.says(LIKELY)) as beat:
            beat.play(self.headline("meeker"))
            beat.play(glide(TIMID.boldness, 3), by="steep")
            beat.play(plot.name_curve("timid", TIMID.ink, 0.88), at="name")
            beat.play(self.point_at(plot[f"points.{LIKELY}"], self.readout["says.value"]), at="says")
        self.keyframe("timid", said=TIMID.says(LIKELY), rains=rains)

    def roc_stands_still(self) -> None:
        plot, glide, roc = self.plot, self.boldness.glide, RocPlot(CAREFUL.days, self.above).unhide("guess")
        self.boldness.feed(hundred_days, roc)

        def cut(pen: Pen) -> None:
            threshold = plot.groups.mean[-FLAGGED_STACKS - 1 :][:2].mean()
            flagged = plot.area.part(1 - threshold, across=1)
            pen.box("flagged", flagged, Role.TEXT, fill=0.1)
            pen.line("line", *plot.at(threshold, [0, 1]), ink=Role.TEXT, weight=Weight.LINE)

        def head(pen: Pen) -> None:
            for name, opacity, width in (("halo", 0.25, 1.2), ("dot", 1, 0.55)):
                place, size = roc.at_step(FLAGGED_STACKS), width * Style.LABEL.line
                pen.faded(opacity).glyphs(name, Glyph.DOT, place, size, layer=Layer.HANDLE)

        def area(pen: Pen) -> None:
            pen.text("", words("auc_is", auc=plot.data.auc), roc.at(0.66, 0.14), Style.TITLE)

        with self.ask("roc") as beat:
            beat.play(
                plot.conceal("timid"), self.readout.leave(), self.headline("roc"), glide(CAREFUL.boldness)
            )
            beat.play(roc.enter(), roc.sketch("auc", area), at="roc")
        with self.clip("stretch"), self.beat("still") as beat:
            beat.play(glide(BOLD.boldness), until="order")
            beat.play(glide(TIMID.boldness), until="cut")
            beat.play(plot.sketch("cut", cut), roc.sketch("head", head))
            beat.play(glide(BOLD.boldness), at="wherever", until="lesson")
            beat.play(self.headline("lesson"))
        self.keyframe("still")
        self.play(plot.conceal("cut", "gaps"), glide(CAREFUL.boldness, 1.4))
