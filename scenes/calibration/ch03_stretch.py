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
from widgets.diagram import Diagram
from widgets.glasses import beside_diagram

FLAGGED_STACKS = 2


class Stretch(Chapter):
    def construct(self) -> None:
        self.plot = Diagram(CAREFUL.days, self.region)
        corner = self.region.part(0.29, 0.08, across=1, up=1).inset(top=-84, bottom=84)  # Beside the heading.
        self.knob = Knob(
            words("boldness"),
            TIMID.boldness,
            BOLD.boldness,
            corner,
            lambda times: f"×{numerals.fixed(times, 1)}",
        )
        self.boldness = Driver(CAREFUL.boldness, self.knob).feed(hundred_days, self.plot)
        self.add(self.plot)
        self.bend_the_curve()
        self.roc_stands_still()
        self.close(keep=[self.plot])

    def bend_the_curve(self) -> None:
        plot, glide, rains = self.plot, self.boldness.glide, GROUPS.observed[LIKELY]
        with self.beat("bolder") as beat:
            beat.play(self.headline("bolder"), self.knob.enter())
            plot.unhide("gaps")
            beat.play(glide(BOLD.boldness), at="push", until="bold")
        with self.beat("overconfident", said=BOLD.says(LIKELY), rains=rains) as beat:
            beat.play(plot.focus(LIKELY), plot.tag("rains", LIKELY, words("rains", rains=rains)), at="says")
            beat.play(plot.focus(), at="flat")
            beat.play(self.headline("overconfident"), by="name")
        self.keyframe("overconfident", said=BOLD.says(LIKELY), rains=rains)
        self.linger()
        with self.beat("timid", said=TIMID.says(LIKELY)) as beat:
            beat.play(self.headline("meeker"), plot.conceal("rains"))
            beat.play(glide(TIMID.boldness), until="steep")
            beat.play(self.headline("timid"), plot.reveal("rains"), at="name")
        self.keyframe("timid", said=TIMID.says(LIKELY), rains=rains)
        self.linger()

    def roc_stands_still(self) -> None:
        left, right = beside_diagram(self.region)
        above, under = left.rows(10, 1, gap=0.2)
        plot, glide, roc = self.plot, self.boldness.glide, RocPlot(CAREFUL.days, above).unhide("guess")
        self.boldness.feed(hundred_days, roc)

        def threshold(pen: Pen) -> None:
            between = plot.groups.mean[-FLAGGED_STACKS - 1 :][:2].mean()
            pen.box("flagged", plot.area.part(1 - between, across=1), Role.TEXT, fill=0.1)
            pen.line("line", *plot.at(between, [0, 1]), ink=Role.TEXT, weight=Weight.LINE)

        def head(pen: Pen) -> None:
            for name, opacity, width in (("halo", 0.25, 1.2), ("dot", 1, 0.55)):
                place, size = roc.at_step(FLAGGED_STACKS), width * Style.LABEL.line
                pen.faded(opacity).glyphs(name, Glyph.DOT, place, size, layer=Layer.HANDLE)

        def area(pen: Pen) -> None:
            pen.text("", words("auc_is", auc=plot.data.auc), roc.at(0.66, 0.14), Style.TITLE)

        with self.ask("roc") as beat:
            beat.play(plot.conceal("rains"), self.headline("roc"), glide(CAREFUL.boldness, 1.2))
            beat.play(plot.move(right), self.knob.move(under))
            beat.play(roc.enter(), roc.sketch("auc", area))
        with self.clip("stretch"), self.beat("still", auc=CAREFUL.days.auc) as beat:
            beat.play(glide(BOLD.boldness), until="order")
            beat.play(glide(TIMID.boldness), until="cut")
            beat.play(plot.sketch("threshold", threshold), roc.sketch("head", head))
            beat.play(glide(BOLD.boldness), until="lesson")
            beat.play(self.headline("lesson"))
        self.keyframe("still")
        self.play(plot.conceal("threshold", "gaps"), glide(CAREFUL.boldness, 1.2))
