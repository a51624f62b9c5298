"""A forecaster who is calibrated and useless, and the three parts of the Brier score."""

from dataclasses import replace

import numpy as np

from metric_lectures.stage import (
    Chapter,
    Driver,
    Layer,
    Pen,
    Region,
    Role,
    Style,
    Weight,
    Widget,
    numerals,
    outlines,
    words,
)
from metrics_core import Calibration, hundred_days

from data import BOLD, CAREFUL, GROUPS, LAZY, Diagram, Forecaster, percent, sides

ALL = np.ones(len(GROUPS))
PARTS = {
    "uncertainty": ("", Role.MUTED),
    "discrimination": ("−", Role.FIFTH),
    "miscalibration": ("+", Role.FOURTH),
}


def draw_square(pen: Pen, plot: Diagram, x: tuple[float, float], y: tuple[float, float], part: str) -> None:
    corners = plot.at([x[0], x[1], x[1], x[0]], [y[0], y[0], y[1], y[1]])
    pen.shape("", outlines.polygon(list(corners)), PARTS[part][1], fill=0.2)


class Legend(Widget):
    def draw(self, pen: Pen) -> None:
        for (name, (sign, ink)), row in zip(PARTS.items(), self.region.rows(1, 1, 1, gap=0), strict=True):
            pen.text(f"{name}.sign", sign or " ", row.point(0, 0.5), Style.NAME, ink, align="left")
            pen.text(f"{name}.name", words(name), row.point(0.05, 0.5), Style.NAME, ink, align="left")
            pen.text(f"{name}.gloss", words(f"{name}_is"), row.point(1, 0.5), ink=ink, align="right")


class Ledger(Widget):
    """A bar that starts at the uncertainty. It has `earned` that share of its discrimination, from 0 to 1."""

    def __init__(self, who: Forecaster, region: Region, earned: float = 1) -> None:
        self.who, self.earned = who, float(earned)
        super().__init__(region, who.days)

    def draw(self, pen: Pen) -> None:
        scores, (line, track) = Calibration.of(self.data), self.region.rows(1, 1, gap=0.1)
        start, gain, loss = scores.uncertainty, scores.discrimination * self.earned, scores.miscalibration
        self.who.sign(pen.within("sign"), line.point(0, 0.5))
        terms = zip(PARTS.values(), (start, gain, loss), strict=True)
        pieces = [(f"{sign} {numerals.fixed(size, 3)}".strip(), ink) for (sign, ink), size in terms]
        total = (f"= {numerals.fixed(start - gain + loss, 3)}", Role.TEXT, Style.NAME)
        pen.phrase("sum", [*pieces, total], line.point(1, 0.5), align="right")

        def stretch(low: float, high: float) -> Region:
            return track.inset(left=track.width * low / start, right=track.width * (1 - high / start))

        pen.box("kept", stretch(0, start - gain), Role.MUTED)
        if gain:
            saved, ink = stretch(start - gain, start), PARTS["discrimination"][1]
            pen.box("saved.box", saved, ink, fill=0.12, weight=Weight.THIN)
            pen.arrow("saved.arrow", saved.point(1, 0.5), saved.point(loss / gain, 0.5), ink)
        if loss:
            lost = stretch(start - gain, start - gain + loss)
            pen.box("lost", lost, PARTS["miscalibration"][1], layer=Layer.FIGURE)


class Refrain(Widget):
    """What the lazy forecaster says, and how it fares."""

    def draw(self, pen: Pen) -> None:
        region = self.region
        pen.box("card", region, radius=24)
        LAZY.sign(pen, region.point(0.08, 0.88), Style.TITLE)
        pen.text("said", percent(LAZY.says(0)), region.point(0.5, 0.62), Style.HERO, LAZY.ink)
        pen.text("always", words("always"), region.point(0.5, 0.47), Style.BODY, Role.MUTED)
        pen.text("calibrated", words("calibrated"), region.point(0.5, 0.28), Style.TITLE)
        pen.text("useless", words("useless", auc=LAZY.days.auc), region.point(0.5, 0.14), Style.TITLE)


class Lazy(Chapter):
    def construct(self) -> None:
        self.left, right = sides(self.region)
        self.plot = Diagram(CAREFUL.days, right).hide("curve", "points")
        self.one_big_stack()
        self.three_parts()
        self.close(keep=[self.plot])

    def one_big_stack(self) -> None:
        plot, self.card = self.plot, Refrain(self.left).hide("calibrated", "useless")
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
        legend = Legend(top).hide("discrimination", "miscalibration")
        lazy, careful, bold = Ledger(LAZY, rows[0]), Ledger(CAREFUL, rows[1], earned=0), Ledger(BOLD, rows[2])
        boldness = Driver(CAREFUL.boldness).feed(hundred_days, bold)
        for ledger in (lazy, careful):
            ledger.hide("sum.1", "sum.2", "sum.3")
        bold.hide("sum.2", "sum.3")

        def overall(pen: Pen) -> None:
            pen.line("", *plot.at([0, 1], plot.data.prevalence), weight=Weight.LINE)

        def spread(pen: Pen) -> None:
            for group, (said, share) in enumerate(zip(plot.groups.mean, plot.groups.observed, strict=True)):
                ends = plot.at(said, [plot.data.prevalence, share])
                pen.line(str(group), *ends, ink=PARTS["discrimination"][1], weight=Weight.CURVE)

            pen.text("overall", words("overall"), plot.at(0.97, 0.44), ink=Role.MUTED, align="right")

        def squares(pen: Pen) -> None:
            middle = plot.data.prevalence
            for group, (said, share) in enumerate(zip(plot.groups.mean, plot.groups.observed, strict=True)):
                across = (said, said + middle - share)
                draw_square(pen.within(str(group)), plot, across, (middle, share), "discrimination")

        def gaps(pen: Pen) -> None:
            for group, (said, share) in enumerate(zip(plot.groups.mean, plot.groups.observed, strict=True)):
                ends = plot.at([share, said], share)
                pen.line(f"{group}.line", *ends, ink=PARTS["miscalibration"][1], weight=Weight.CURVE)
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
                *(ledger.reveal("sum.1", "sum.3") for ledger in (lazy, careful)),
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
