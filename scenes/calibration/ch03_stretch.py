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

from data import BOLD, CAREFUL, GROUPS, LIKELY, TIMID, ink_for
from widgets.diagram import Diagram
from widgets.glasses import beside_diagram
from widgets.odds import DRY_PARTS, POWER, RAINY_PARTS, CubedOdds, OddsRuler

FLAGGED_STACKS = 2  # How many glasses lie beyond the threshold that is shown.


class Stretch(Chapter):
    def construct(self) -> None:
        self.plot = Diagram(CAREFUL.days, self.region)
        left, self.right = beside_diagram(self.region)
        self.above, under = left.rows(10, 1, gap=0.2)
        self.knob = Knob(
            words("boldness"),
            TIMID.boldness,
            BOLD.boldness,
            under,
            lambda times: f"×{numerals.fixed(times, 1)}",
        )
        self.boldness = Driver(CAREFUL.boldness, self.knob).feed(hundred_days, self.plot)
        self.add(self.plot)
        self.bend_the_curve()
        self.cube_the_odds()
        self.roc_stands_still()
        self.close(keep=[self.plot])

    def bend_the_curve(self) -> None:
        plot, glide, rains = self.plot, self.boldness.glide, GROUPS.observed[LIKELY]
        with self.beat("bolder") as beat:
            beat.play(self.headline("bolder"))
            plot.unhide("gaps")
            beat.play(glide(BOLD.boldness), at="push", until="bold")
        with self.beat("overconfident", said=BOLD.says(LIKELY), rains=rains) as beat:
            beat.play(
                plot.focus(LIKELY),
                plot.tag("rains", LIKELY, words("rains", rains=rains), 0.72, 0.3),
                at="says",
            )
            beat.play(plot.focus(), at="flat")
            beat.play(self.headline("overconfident"), by="name")
        self.keyframe("overconfident", said=BOLD.says(LIKELY), rains=rains)
        self.linger()
        with self.beat("timid") as beat:
            beat.play(self.headline("meeker"), plot.conceal("rains"))
            beat.play(glide(TIMID.boldness), until="steep")
            beat.play(self.headline("timid"))
        self.keyframe("timid", said=TIMID.says(LIKELY), rains=rains)
        self.linger()

    def cube_the_odds(self) -> None:
        plot, glide, (top, rest) = self.plot, self.boldness.glide, self.above.rows(2, 3, gap=0.6)
        self.sums = CubedOdds(top).hide("bold")
        self.ruler = OddsRuler(rest, CAREFUL.days, before=CAREFUL.days)
        self.boldness.feed(hundred_days, self.ruler)
        values = {
            "rainy": RAINY_PARTS,
            "dry": DRY_PARTS,
            "said": CAREFUL.says(LIKELY),
            "bold": BOLD.says(LIKELY),
        }
        with self.beat("odds", times=POWER, **values) as beat:
            beat.play(self.headline("odds"), glide(CAREFUL.boldness, 1.2), plot.move(self.right))
            beat.play(self.sums.enter(), plot.focus(LIKELY))
            beat.play(self.sums.reveal("bold"), at="cube")
            beat.play(
                self.ruler.enter(), self.knob.enter(), self.headline("tripled", times=POWER), at="ruler"
            )
            beat.play(glide(BOLD.boldness), until="end")
        self.wait(1)

    def roc_stands_still(self) -> None:
        plot, glide, roc = self.plot, self.boldness.glide, RocPlot(CAREFUL.days, self.above).unhide("guess")
        self.boldness.release(self.ruler)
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

        def tint(pen: Pen) -> None:
            corners = roc.at(roc.data.roc.x, roc.data.roc.y)
            pen.line("", *corners, ink=ink_for(roc.data), weight=Weight.CURVE + 2, layer=Layer.TEXT)

        with self.ask("roc") as beat:
            beat.play(self.sums.leave(), self.ruler.leave(), plot.focus(), self.headline("roc"))
            beat.play(roc.enter(), roc.sketch("auc", area), roc.sketch("tint", tint))
        with self.clip("stretch"), self.beat("still") as beat:
            beat.play(glide(TIMID.boldness), until="cut")
            beat.play(plot.sketch("threshold", threshold), roc.sketch("head", head))
            beat.play(glide(BOLD.boldness), until="lesson")
            beat.play(self.headline("lesson"))
        self.keyframe("still")
        self.play(plot.conceal("threshold", "gaps"), glide(CAREFUL.boldness, 1.2))
