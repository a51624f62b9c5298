"""Calibration belongs to a population: add dry days, and the same forecasts mean something else."""

from functools import lru_cache

import numpy as np

from metric_lectures.stage import (
    Chapter,
    Driver,
    Pen,
    Readout,
    Region,
    ReliabilityPlot,
    Span,
    Style,
    Widget,
    words,
)
from metrics_core import Reliability, Sweep, at_prevalence

from data import CAREFUL, GROUPS, RAINED, SUREST, percent
from widgets.diagram import beside_diagram, draw_days

COPIES = 99  # Of each dry day, which leaves one rainy day in a hundred.


@lru_cache(maxsize=COPIES)
def drier(copies: int) -> Sweep:
    """The careful forecaster's days, with each dry one repeated so many times."""
    counts = np.where(RAINED, 1, copies)
    return Sweep(np.repeat(RAINED, counts), np.repeat(CAREFUL.days.scores, counts))


DESERT = drier(COPIES)
DESERT_GROUPS = Reliability.by_score(DESERT)


def corrected(share: float) -> Sweep:
    """The desert's forecasts, that share of the way to the ones for its own prevalence."""
    goal = at_prevalence(DESERT.scores, learnt=CAREFUL.days.prevalence, actual=DESERT.prevalence)
    return Sweep(DESERT.labels, DESERT.scores * (1 - share) + goal * share)


class SurestDays(Widget[Sweep]):
    """All the days of the highest forecast, counted."""

    def draw(self, pen: Pen) -> None:
        groups, (head, field, foot) = Reliability.by_score(self.data), self.region.rows(1, 7, 1.4, gap=0.3)
        days, rainy = int(groups.cases[SUREST]), int(groups.positives[SUREST])
        title = words("days_at", said=percent(groups.mean[SUREST]))
        pen.text("title", title, head.center, Style.TITLE, CAREFUL.ink)
        pen.box("field", field, radius=24)
        places, pitch = field.part(0.96, 0.94).grid(DESERT_GROUPS.cases[SUREST], rainy)
        draw_days(
            pen.within("days"),
            places.reshape(-1, rainy, 3)[::-1].reshape(-1, 3)[:days],
            np.arange(days) < rainy,
            0.72 * pitch,
        )
        count = words("count", rainy=rainy, days=days, share=groups.observed[SUREST])
        pen.text("count", count, foot.center, Style.NUMBER, room=foot.width)


class ZoomingDiagram(ReliabilityPlot):
    """A reliability diagram that can zoom in on the low forecasts."""

    def __init__(self, region: Region) -> None:
        super().__init__(CAREFUL.days, region, words("forecast_axis"), words("observed_axis"))
        self.limit = 1.0
        self.redraw()

    @property
    def limit(self) -> float:
        """Where both axes end, which `to` can change."""
        return self.x.high

    @limit.setter
    def limit(self, end: float) -> None:
        self.x, self.y = (Span(span.name, 0, end, [0, end / 2, end], percent) for span in (self.x, self.y))


class Drift(Chapter):
    def construct(self) -> None:
        left, right = beside_diagram(self.region)
        plot = ZoomingDiagram(right)
        days = SurestDays(left, CAREFUL.days)
        dryness = Driver(0).feed(lambda share: drier(round(COPIES**share)), plot, days)

        def climate(pen: Pen) -> None:
            corner = plot.area.part(0.6, 0.22, across=0.1, up=0.96)
            Readout.draw_number(pen, words("climate"), percent(plot.data.prevalence), corner, align="left")

        every = round(1 / DESERT.prevalence)
        with self.ask("move", said=GROUPS.mean[SUREST], every=every) as beat:
            beat.play(self.headline("home"), plot.enter(), days.enter())
            beat.play(plot.sketch("climate", climate), at="half")
            beat.play(self.headline("desert", every=every), at="desert")
            beat.play(self.point_at(plot[f"points.{SUREST}"], days["count"]), at="said")
        counts = {
            "rainy": DESERT_GROUPS.positives[SUREST],
            "dry": DESERT_GROUPS.cases[SUREST] - DESERT_GROUPS.positives[SUREST],
        }
        with self.clip("drift"):
            with self.beat("sink", copies=COPIES, share=DESERT_GROUPS.observed[SUREST], **counts) as beat:
                beat.play(self.point_at())
                beat.play(dryness.glide(1), at="pour", until="poured")
                beat.play(self.point_at(days["days.rainy"]))
                beat.play(self.point_at(days["count"], plot[f"points.{SUREST}"]), by="share")
                beat.play(self.headline(), at="lesson")
            self.keyframe("drift", said=GROUPS.mean[SUREST], share=DESERT_GROUPS.observed[SUREST])
        odds = {"odds": round(GROUPS.mean[SUREST] / (1 - GROUPS.mean[SUREST])), "copies": COPIES}
        with self.beat("oversampling", **odds) as beat:
            beat.play(self.headline("oversampling"), plot.reveal("gaps"), at="balance")
            beat.play(self.headline("odds", **odds), at="shift")
            beat.play(Driver(0).feed(corrected, plot, days).glide(1), until="zoom")
            beat.play(
                plot.to(limit=0.1, run_time=1.6), self.point_at(days["title"], days["count"]), at="zoom"
            )
        self.wait(1)
        self.close()
