"""Why luck grows with more tries."""

import math

import numpy as np

from metric_lectures.stage import (
    Glyph,
    Layer,
    Pen,
    Plot,
    Region,
    Role,
    Span,
    Style,
    Weight,
    by,
    outlines,
    state,
    words,
)
from metrics_core import Sweep, chance_of_reaching
from metrics_core.examples import TRIES

from data import TEN, tuned_threshold, tuning_sets
from widgets.people import latest


class Shortfall(Plot[None]):
    """A column for each number of tries, split by the chance that all of them fall short."""

    def __init__(self, region: Region) -> None:
        tries = Span(words("tries"), 0.4, TRIES + 0.6, ticks=(1, 5, 10, 15, TRIES))
        super().__init__(region, tries, Span(words("chance"), 0, 1, (0, 0.25, 0.5, 0.75, 1), "{:.0%}".format))
        self.hide("lucky")

    def room_in(self, region: Region) -> Region:
        return super().room_in(region).inset(right=0.27 * region.width)

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        short, made = 1 - chance_of_reaching(TEN), latest(self.value, stride=1) + 1
        for tries in range(1, made + 1):
            across, left = tries + 0.42 * np.array([-1, -1, 1, 1]), short**tries
            for key, ups, ink in (
                ("short", [0, left, left, 0], Role.MUTED),
                ("reach", [left, 1, 1, left], Role.CURVE),
            ):
                pen.shape(f"columns.{tries}.{key}", outlines.polygon(self.at(across, ups)), ink, fill=0.85)
        beside = self.at(self.x.high, [0.92, 0.78, 0.36, 0.22, 0.07]) + by(30)
        pen.text("lucky.name", words("best", auc=TEN.auc), beside[0], Style.NAME, Role.CURVE, align="left")
        pen.text(
            "lucky.share",
            words("percent", share=1 - short**made),
            beside[1],
            Style.NUMBER,
            Role.CURVE,
            align="left",
        )
        pen.text("short.name", words("all"), beside[2], Style.NAME, align="left")
        # A rounded decimal, raised to the power, would not give the result that is printed under it.
        orders = math.comb(TEN.total, TEN.positives)
        base = pen.text(
            "short.base", f"({round(short * orders)}/{orders})", beside[3], Style.TITLE, align="left"
        )
        pen.text("short.power", str(made), base.point(1, 0.95) + by(6), Style.NAME, align="left")
        pen.text("short.share", words("equals", share=short**made), beside[4], Style.NUMBER, align="left")


class Tuning(Plot[tuple[list[Sweep], list[Sweep]]]):
    """Accuracy at each threshold, on a set to `choose` on and on one to `report` on.

    A driver counts the repeats, and each leaves a dot for both sets at the threshold that it chose.
    """

    averaged: bool = state(False)

    def __init__(self, region: Region) -> None:
        sets = tuning_sets()
        self.cuts = np.array([tuned_threshold(sweep) for sweep in sets[0]])
        self.scores = np.array(
            [[one.at(cut).accuracy for one, cut in zip(own, self.cuts, strict=True)] for own in sets]
        )
        accuracy = Span(words("accuracy"), 0.3, 1, (0.4, 0.6, 0.8, 1), "{:.0%}".format)
        super().__init__(region, Span(words("threshold_axis"), -2, 3), accuracy, data=sets)
        self.hide("cut", "choose", "report")

    def room_in(self, region: Region) -> Region:
        return super().room_in(region).inset(right=0.27 * region.width)

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        now, grid = latest(self.value, stride=10), np.linspace(self.x.low, self.x.high, 500)
        single = pen.faded(not self.averaged)
        single.line("cut", *self.at(self.cuts[now], [self.y.low, 1]), ink=Role.TEXT, weight=Weight.LINE)
        kinds = ("choose", Role.CURVE, 0.95), ("report", Role.SECOND, 0.6)
        for (name, ink, up), sets, scores in zip(kinds, self.data, self.scores, strict=True):
            sweep, own = sets[now], single.within(name)
            accuracy = ((sweep.scores >= grid[:, None]) == sweep.labels).mean(axis=1)
            own.shape(
                "curve", outlines.clipped(self.at(grid, accuracy), self.area), ink, weight=Weight.LINE + 2
            )
            own.glyphs(
                "result.head", Glyph.DOT, self.at(self.cuts[now], scores[now]), 34, ink, layer=Layer.TEXT
            )
            trail = self.at(self.cuts[: now + 1], scores[: now + 1])
            pen.faded(0.7).glyphs(
                f"{name}.result.trail", Glyph.DOT, trail, 17 if name == "choose" else 12, ink
            )
            mean = self.at([self.x.low, self.x.high], scores.mean())
            pen.faded(self.averaged).line(
                f"{name}.result.mean", *mean, ink=ink, weight=Weight.CURVE, dashed=True
            )
            title, number = self.at(self.x.high, [up, up - 0.1]) + by(30)
            text = (
                words("average", share=scores.mean())
                if self.averaged
                else words("percent", share=scores[now])
            )
            pen.text(f"{name}.name", words(name), title, Style.NAME, ink, align="left", room=440)
            pen.text(f"{name}.result.number", text, number, Style.NUMBER, ink, align="left", room=440)
