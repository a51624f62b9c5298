"""Calibration belongs to a population: add dry days, and the same forecasts mean something else."""

from functools import lru_cache

import numpy as np

from metric_lectures.stage import Chapter, Driver, morph, words
from metrics_core import Reliability, Sweep, at_prevalence

from data import CAREFUL, GROUPS, RAINED, SUREST
from widgets.desert import Landscape, SurestDays
from widgets.diagram import Diagram
from widgets.glasses import Glasses, beside_diagram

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


class Drift(Chapter):
    def construct(self) -> None:
        left, right = beside_diagram(self.region)
        home, plot, view = Diagram(CAREFUL.days, right), Glasses(CAREFUL.days, right), Landscape(left)
        corner, rest = left.rows(1, 4.5, gap=0.2)
        days = SurestDays(rest, CAREFUL.days, room=int(DESERT_GROUPS.cases[SUREST]))
        said, share, every = GROUPS.mean[SUREST], DESERT_GROUPS.observed[SUREST], round(1 / DESERT.prevalence)
        self.add(home)
        with self.ask("move", said=said, every=every) as beat:
            beat.play(self.headline("home"), view.enter(), morph(home, plot))
            beat.play(plot.tag("home", SUREST, words("at_home")))
            beat.play(view.to(arid=1, run_time=2), self.headline("desert", every=every), at="desert")
            beat.play(view.move(corner), plot.focus(SUREST), self.headline("what", said=said), by="said")
            beat.play(days.hide("days").enter(), days.arrive("days", plot.glass(SUREST)))
        dryness = Driver(0).feed(lambda way: drier(round(COPIES**way)), plot, days)
        rainy = GROUPS.positives[SUREST]
        counts = {"rainy": rainy, "was": GROUPS.cases[SUREST] - rainy, "dry": days.room - rainy}
        with self.clip("drift"):
            with self.beat("sink", copies=COPIES, share=share, **counts) as beat:
                beat.play(plot.conceal("home"), self.headline("desert", every=every))
                beat.play(dryness.glide(1), at="pour", until="poured")
                beat.play(self.headline(), plot.focus(), at="lesson")
            self.keyframe("drift", said=said, share=share)
        self.linger()
        odds = {"odds": round(said / (1 - said)), "copies": COPIES}
        others = [
            f"{part}.{group}" for part in ("glasses", "water", "levels", "points") for group in range(SUREST)
        ]
        with self.beat("oversampling", **odds) as beat:
            beat.play(self.headline("oversampling"))
            beat.play(
                self.headline("odds", **odds), plot.focus(SUREST), plot.conceal("curve", *others), at="shift"
            )
            beat.play(Driver(0).feed(corrected, plot).glide(1), until="home")
        self.linger()
        home = Diagram(CAREFUL.days, right)
        self.play(view.leave(), days.leave(), morph(plot, home))
        self.close(keep=[home])
