"""A forecaster who is calibrated and useless, and the three parts of the Brier score."""

import numpy as np

from metric_lectures.stage import Chapter, Driver, Pen, Role, Style, Weight, Widget, words
from metrics_core import hundred_days

from data import BOLD, CAREFUL, GROUPS, LAZY, LIKELY, percent
from widgets.brier_parts import GapSquares, LazyAndBold, ScoreSteps, ValleyFloor
from widgets.diagram import Diagram
from widgets.glasses import beside_diagram

OVERALL = CAREFUL.days.prevalence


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
        self.plot = Diagram(CAREFUL.days, right)
        self.add(self.plot)
        self.one_big_stack()
        self.top, rest = self.left.rows(3, 4, gap=0.7)
        self.steps = ScoreSteps(rest).hide("careful", "bold")
        self.uncertainty()
        self.price_of_a_gap()
        self.discrimination()
        self.miscalibration()
        self.close(keep=[self.plot])

    def one_big_stack(self) -> None:
        plot, self.card = self.plot, LazyCard(self.left).hide("calibrated", "useless")
        with self.ask("lazy", even=LAZY.says(0), days=LAZY.days.total, rainy=LAZY.days.positives) as beat:
            beat.play(self.card.enter(), self.headline("question"), plot.conceal("curve"))
            beat.play(plot.to(merged=1, run_time=2.4))
        with self.beat("useless") as beat:
            beat.play(plot.to(settled=1, run_time=1.6))
            beat.play(self.card.reveal("calibrated"), at="perfect")
            beat.play(self.card.reveal("useless"), self.headline(), at="useless")
        self.keyframe("useless")
        self.linger()

    def uncertainty(self) -> None:
        square = self.squares("uncertainty", self.plot.at([0], OVERALL), self.plot.at([OVERALL], OVERALL))
        with self.beat("uncertainty", start=LAZY.scores.uncertainty) as beat:
            beat.play(self.headline("parts"), self.card.leave(), square.enter())
            beat.play(square.to(carried=1))
            beat.play(square.to(grown=1), by="start")
            beat.play(self.steps.enter(), square.reveal("name"), at="name")
        self.play(square.leave(), self.headline("gap_costs"))

    def price_of_a_gap(self) -> None:
        plot, truth = self.plot, GROUPS.observed[LIKELY]
        self.valley = valley = ValleyFloor(self.left).hide("gap", "extra", "sum")

        def overall(pen: Pen) -> None:
            pen.line("", *plot.at([0, 1], OVERALL), ink=LAZY.ink, weight=Weight.LINE)

        said = Driver(truth, valley)
        with self.beat("gap", truth=truth, even=OVERALL, gap=truth - OVERALL) as beat:
            beat.play(plot.to(merged=0, run_time=2), at="split")
            beat.play(self.steps.leave(0.3), plot.focus(LIKELY), at="valley")
            beat.play(valley.enter())
            beat.play(said.glide(OVERALL, 1.2), plot.sketch("overall", overall), at="lazy")
            beat.play(valley.reveal("gap"))
            beat.play(valley.reveal("sum"), at="extra")
            beat.play(valley.reveal("extra"))

    def discrimination(self) -> None:
        plot, scores = self.plot, CAREFUL.scores
        gaps = self.squares(
            "discrimination", plot.at(GROUPS.mean, OVERALL), plot.at(GROUPS.mean, GROUPS.observed)
        )
        with self.beat("discrimination", gain=scores.discrimination, score=scores.brier) as beat:
            beat.play(
                self.valley.leave(), plot.focus(), plot.conceal("stacks", "water"), self.headline("parts")
            )
            beat.play(gaps.enter(), self.steps.enter())
            beat.play(gaps.to(carried=1))
            beat.play(gaps.to(grown=1, run_time=0.6))
            beat.play(gaps.to(averaged=1), by="average")
            beat.play(self.steps.reveal("careful.step"), gaps.reveal("name"), at="name")
            beat.play(self.steps.reveal("careful.score"), by="score")
        self.play(gaps.leave(), plot.conceal("overall"))

    def miscalibration(self) -> None:
        plot, scores, shares = self.plot, BOLD.scores, GROUPS.observed
        said = np.unique(BOLD.days.scores)
        gaps = self.squares("miscalibration", plot.at(said, shares), plot.at(shares, shares), decimals=3)
        terms = {
            "start": scores.uncertainty,
            "gain": scores.discrimination,
            "loss": scores.miscalibration,
            "score": scores.brier,
        }
        with self.beat("miscalibration", loss=scores.miscalibration, score=scores.brier) as beat:
            beat.play(Driver(CAREFUL.boldness).feed(hundred_days, plot).glide(BOLD.boldness))
            beat.play(gaps.enter(), plot.reveal("gaps"))
            beat.play(gaps.to(carried=1), by="squares")
            beat.play(gaps.to(grown=1, run_time=0.5))
            beat.play(gaps.to(averaged=1, run_time=0.8), by="average")
            beat.play(self.steps.reveal("bold.step"), gaps.reveal("name"), at="name")
            beat.play(self.steps.reveal("bold.score"), self.headline("sum", **terms), by="score")
        table = LazyAndBold(self.top).hide("brier")
        with self.beat("warning") as beat:
            beat.play(gaps.leave(0.3), plot.reveal("stacks", "water", "curve", run_time=0.3))
            beat.play(table.enter())
            beat.play(table.reveal("brier"), at="beats")
            beat.play(self.headline("warning"), at="worse")
        self.keyframe("parts")
        self.linger()

    def squares(self, part: str, starts: np.ndarray, ends: np.ndarray, decimals: int = 2) -> GapSquares:
        """Squares for the level or upright gaps between these points of the diagram."""
        unit = self.plot.at(1, 1) - self.plot.at(0, 0)
        gaps = np.abs((ends - starts)[:, :2] / unit[:2]).sum(axis=1)
        pairs = np.stack([starts, ends], axis=1)
        return GapSquares(self.top, gaps, part=part, ends=pairs, decimals=decimals).hide("name")
