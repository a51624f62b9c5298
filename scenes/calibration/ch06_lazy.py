"""A forecaster who is calibrated and useless, and the three parts of the Brier score."""

from dataclasses import replace

import numpy as np

from metric_lectures.stage import (
    BrierBars,
    Chapter,
    Driver,
    Legend,
    LegendEntry,
    Pen,
    Role,
    Style,
    Weight,
    Widget,
    outlines,
    state,
    words,
)
from metrics_core import Calibration, hundred_days

from data import BOLD, CAREFUL, GROUPS, LAZY, Forecaster, percent
from widgets.diagram import Diagram, beside_diagram

ALL = np.ones(len(GROUPS))
SIGNS = {"uncertainty": "", "discrimination": "−", "miscalibration": "+"}


def draw_square(pen: Pen, plot: Diagram, x: tuple[float, float], y: tuple[float, float], part: str) -> None:
    corners = plot.at([x[0], x[1], x[1], x[0]], [y[0], y[0], y[1], y[1]])
    pen.shape("", outlines.polygon(list(corners)), BrierBars.INKS[part], fill=0.2)


class ForecasterBar(BrierBars):
    """One forecaster's Brier score as a single bar, under the forecaster's name."""

    who: Forecaster = state()
    compact: bool = state(True)

    def draw(self, pen: Pen) -> None:
        self.who.draw_name(pen.within("sign"), self.region.rows(1, 1, gap=0.1)[0].point(0, 0.5))
        super().draw(pen)


class LazyCard(Widget[None]):
    """What the lazy forecaster says, and how it fares."""

    def draw(self, pen: Pen) -> None:
        region = self.region
        pen.box("card", region, radius=24)
        LAZY.draw_name(pen, region.point(0.08, 0.88), Style.TITLE)
        pen.text("said", percent(LAZY.says(0)), region.point(0.5, 0.62), Style.HERO, LAZY.ink)
        pen.text("always", words("always"), region.point(0.5, 0.47), Style.BODY, Role.MUTED)
        pen.text("calibrated", words("calibrated"), region.point(0.5, 0.28), Style.TITLE)
        pen.text("useless", words("useless", auc=LAZY.days.auc), region.point(0.5, 0.14), Style.TITLE)


class Lazy(Chapter):
    def construct(self) -> None:
        self.left, right = beside_diagram(self.region)
        self.plot = Diagram(CAREFUL.days, right).hide("curve", "points")
        self.one_big_stack()
        self.three_parts()
        self.close(keep=[self.plot])

    def one_big_stack(self) -> None:
        plot, self.card = self.plot, LazyCard(self.left).hide("calibrated", "useless")
        plot.origins, plot.landed, plot.sunk = plot.seats(), 0 * ALL, 0 * ALL
        # The stack is several days wide, so other ticks would make it look like several forecasts.
        self.scale, plot.x = plot.x, replace(plot.x, ticks=[LAZY.says(0)])

        def glass(pen: Pen) -> None:
            pen.box("", plot.stack(0).grown(Weight.LINE), LAZY.ink, fill=0, weight=Weight.LINE, radius=8)

        with self.ask("lazy", even=LAZY.says(0)) as beat:
            beat.play(plot.load(LAZY.days).enter(), self.card.enter(), self.headline("question"))
            beat.play(plot.to(landed=ALL, run_time=2.4))
            beat.play(plot.sketch("glass", glass))
        with self.beat("useless") as beat:
            beat.play(plot.to(sunk=ALL, run_time=1.4))
            beat.play(plot.reveal("levels", "points"), at="half")
            beat.play(self.card.reveal("calibrated"), at="perfect")
            beat.play(self.card.reveal("useless"), self.headline(), at="useless")
        self.keyframe("useless")

    def three_parts(self) -> None:
        plot, (top, *rows) = self.plot, self.left.rows(1.25, 1, 1, 1, gap=1.1)
        entries = {
            part: LegendEntry(words(part), sign, BrierBars.INKS[part], note=words(f"{part}_is"))
            for part, sign in SIGNS.items()
        }
        legend = Legend(entries, top).hide("discrimination", "miscalibration")
        lazy, careful, bold = (
            ForecasterBar(who.scores, row, who=who, earned=float(who is not CAREFUL))
            for who, row in zip((LAZY, CAREFUL, BOLD), rows, strict=True)
        )
        boldness = Driver(CAREFUL.boldness).feed(lambda times: Calibration.of(hundred_days(times)), bold)
        for bar in (lazy, careful):
            bar.hide("sum.1", "sum.2", "sum.3")
        bold.hide("sum.2", "sum.3")

        def overall(pen: Pen) -> None:
            pen.line("", *plot.at([0, 1], plot.data.prevalence), weight=Weight.LINE)

        def spread(pen: Pen) -> None:
            for group, (said, share) in enumerate(zip(plot.groups.mean, plot.groups.observed, strict=True)):
                ends = plot.at(said, [plot.data.prevalence, share])
                pen.line(str(group), *ends, ink=BrierBars.INKS["discrimination"], weight=Weight.CURVE)

            pen.text("overall", words("overall"), plot.at(0.97, 0.44), ink=Role.MUTED, align="right")

        def squares(pen: Pen) -> None:
            middle = plot.data.prevalence
            for group, (said, share) in enumerate(zip(plot.groups.mean, plot.groups.observed, strict=True)):
                across = (said, said + middle - share)
                draw_square(pen.within(str(group)), plot, across, (middle, share), "discrimination")

        def gaps(pen: Pen) -> None:
            for group, (said, share) in enumerate(zip(plot.groups.mean, plot.groups.observed, strict=True)):
                ends = plot.at([share, said], share)
                pen.line(f"{group}.line", *ends, ink=BrierBars.INKS["miscalibration"], weight=Weight.CURVE)
                draw_square(
                    pen.within(f"{group}.square"), plot, (share, said), (share, said), "miscalibration"
                )

        with self.beat("uncertainty", start=LAZY.scores.uncertainty) as beat:
            beat.play(self.card.leave(), self.headline("parts"))
            beat.play(lazy.enter(), plot.sketch("overall", overall))
            beat.play(legend.enter(), at="name")
        with self.beat("discrimination", gain=CAREFUL.scores.discrimination) as beat:
            beat.play(careful.enter(), plot.conceal("levels", "points", "glass"))
            plot.x = self.scale
            beat.play(plot.to(landed=0 * ALL, run_time=1.8))
            plot.origins = None
            boldness.feed(hundred_days, plot)
            beat.play(plot.reveal("points"), plot.conceal("stacks"), at="apart")
            beat.play(plot.sketch("spread", spread))
            beat.play(plot.sketch("squares", squares), at="squares")
            beat.play(
                careful.to(earned=1, run_time=1.4),
                legend.reveal("discrimination"),
                *(bar.reveal("sum.1", "sum.3") for bar in (lazy, careful)),
                at="name",
            )
        with self.beat("miscalibration", loss=BOLD.scores.miscalibration) as beat:
            beat.play(bold.enter(), plot.sketch("gaps_now", gaps))
            beat.play(boldness.glide(BOLD.boldness, 3), plot.conceal("squares"), at="slide")
            beat.play(bold.reveal("sum.2", "sum.3"), lazy.reveal("sum.2"), careful.reveal("sum.2"))
            beat.play(legend.reveal("miscalibration"), at="name")
        with self.beat("warning") as beat:
            beat.play(self.point_at(bold["sum.3"], lazy["sum.3"]), at="beats")
            beat.play(self.point_at(bold["sum.2"], lazy["sum.2"]), at="worse")
        self.keyframe("parts")
        self.play(plot.conceal("overall", "spread", "gaps_now"), plot.reveal("stacks", "curve"))
