"""A forecaster who is calibrated and useless, and the three parts of the Brier score."""

from metric_lectures.stage import (
    BrierBars,
    Chapter,
    Driver,
    Legend,
    LegendEntry,
    Pen,
    Region,
    Role,
    Style,
    Weight,
    Widget,
    words,
)
from metrics_core import hundred_days

from data import BOLD, CAREFUL, GROUPS, LAZY, percent
from widgets.diagram import Diagram
from widgets.glasses import beside_diagram
from widgets.parts import ForecasterBar, PartSquares

SIGNS = {"uncertainty": "", "discrimination": "−", "miscalibration": "+"}
OVERALL = CAREFUL.days.prevalence
APART = [group for group, share in enumerate(GROUPS.observed) if share != OVERALL]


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
        top, *rows = self.left.rows(1.25, 1, 1, 1, gap=1.1)
        entries = {
            part: LegendEntry(words(part), sign, BrierBars.INKS[part], note=words(f"{part}_is"))
            for part, sign in SIGNS.items()
        }
        self.legend = Legend(entries, top).hide("discrimination", "miscalibration")
        self.lazy = ForecasterBar(LAZY.scores, rows[0], who=LAZY)
        self.careful = ForecasterBar(CAREFUL.scores, rows[1], who=CAREFUL, earned=0).hide("sign")
        self.bold = ForecasterBar(CAREFUL.scores, rows[2], who=BOLD).hide("sign")
        self.uncertainty()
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
        start, bar = LAZY.scores.uncertainty, self.lazy
        squares = self.squares("uncertainty", [(0, 0, OVERALL)], bar.between(0, start))
        with self.beat("uncertainty", start=start) as beat:
            beat.play(self.headline("parts"), self.card.leave(), self.legend.enter())
            beat.play(squares.enter(0.2), squares.to(grown=1), at="half")
            beat.play(squares.to(carried=1), at="name")
            beat.play(bar.enter(), squares.leave())

    def discrimination(self) -> None:
        plot, bar, scores = self.plot, self.careful, CAREFUL.scores
        sides = [
            (min(share, OVERALL), min(share, OVERALL), abs(share - OVERALL))
            for share in GROUPS.observed[APART]
        ]
        squares = self.squares("discrimination", sides, bar.between(scores.brier, scores.uncertainty))

        def spread(pen: Pen) -> None:
            pen.line("overall", *plot.at([0, 1], OVERALL), ink=Role.TEXT, weight=Weight.LINE)
            for group in APART:
                ends = plot.at(plot.groups.mean[group], [OVERALL, GROUPS.observed[group]])
                pen.line(str(group), *ends, ink=BrierBars.INKS["discrimination"], weight=Weight.CURVE)

        with self.beat("discrimination", gain=scores.discrimination, score=scores.brier) as beat:
            beat.play(plot.to(merged=0, run_time=1.8), bar.enter())
            beat.play(plot.conceal("stacks", "water", "glasses"), plot.sketch("spread", spread), at="apart")
            beat.play(squares.enter(0.2), squares.to(grown=1), at="squares")
            beat.play(squares.to(carried=1, run_time=1.4), self.legend.reveal("discrimination"), by="name")
            beat.play(bar.to(earned=1), squares.leave(1))
            beat.play(bar.reveal("sign"), by="score")

    def miscalibration(self) -> None:
        plot, bar, scores = self.plot, self.bold, BOLD.scores
        ends = [sorted((BOLD.says(group), GROUPS.observed[group])) for group in APART]
        sides = [(low, low, high - low) for low, high in ends]
        squares = self.squares("miscalibration", sides, bar.between(CAREFUL.scores.brier, scores.brier))
        with self.beat("miscalibration", loss=scores.miscalibration, score=scores.brier) as beat:
            beat.play(bar.enter(), plot.conceal("spread"), plot.reveal("gaps"))
            beat.play(Driver(CAREFUL.boldness).feed(hundred_days, plot).glide(BOLD.boldness), at="slide")
            beat.play(squares.enter(0.2), squares.to(grown=1), at="squares")
            beat.play(squares.to(carried=1, run_time=1.4), self.legend.reveal("miscalibration"), by="name")
            beat.play(bar.to(data=scores, run_time=0.2), squares.leave())
            beat.play(bar.reveal("sign"), by="score")
        with self.beat("warning") as beat:
            beat.play(self.headline("other_names"), plot.reveal("stacks", "water", "glasses", "curve"))
            beat.play(self.careful.mute(), self.headline("warning"), at="beats")
            beat.play(self.careful.reveal(""), at="worse")
        self.keyframe("parts")
        self.linger()

    def squares(self, part: str, sides: list[tuple[float, float, float]], goal: Region) -> PartSquares:
        """Squares on the diagram, each given by its lower left corner and its side."""
        area = self.plot.area
        boxes = [area.part(side, side, x / (1 - side), y / (1 - side)) for x, y, side in sides]
        return PartSquares(self.region, boxes, part=part, goal=goal)
