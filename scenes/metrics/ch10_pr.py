"""The same sweep on other axes, and its area as one rectangle for each positive."""

from manim import linear

from metric_lectures.stage import (
    Chapter,
    Driver,
    PrPlot,
    RocPlot,
    Role,
    Style,
    Text,
    morph,
    words,
)
from metrics_core import Cell

from data import example, listed
from widgets.precision import Rectangles, draw_tooth
from widgets.steps import PrecisionFraction
from widgets.world import beside_a_plane, in_turn, lanes_of


class PrecisionRecall(Chapter):
    def construct(self) -> None:
        self.cases, self.places = example(), beside_a_plane(self.region)
        self.sweep = self.cases.sweep
        self.turn_the_axes()
        with self.clip("pr"):
            self.precision_holds()
            self.one_tooth()
            self.to_the_end()
        self.one_rectangle_per_positive()
        self.close(keep=[self.pr, self.lanes])

    def turn_the_axes(self) -> None:
        self.lanes = lanes = lanes_of(self.cases, self.places.lanes)
        lanes.lights = 0 * lanes.lights
        roc = RocPlot(self.sweep, self.places.plane)
        self.pr = pr = PrPlot(self.sweep, self.places.plane, cases=1).hide("y.name", "curve")
        self.threshold = Driver(lanes.nobody, lanes.hide("handle"), pr)
        self.add(roc, lanes)
        with self.beat("plane") as beat:
            beat.play(self.headline("second"))
            beat.play(roc.conceal("curve", "x.name"), by="plane")
            beat.play(morph(roc, pr, keys={"y.name": "x.name"}, run_time=2), at="across")
            beat.play(pr.reveal("y.name"), by="up")
            beat.play(pr.note("best", f"{words('best')} ↗", 1, 0.93, "left"), by="best")

    def precision_holds(self) -> None:
        cases, lanes, pr, streak = self.cases, self.lanes, self.pr, self.cases.cautious
        self.fraction = PrecisionFraction(self.places.under, self.sweep, lanes=lanes)
        self.threshold.drive(self.fraction)
        with self.beat("holds", n=streak.tp, precision=streak.precision, recall=streak.recall) as beat:
            beat.play(pr.conceal("best"), lanes.reveal("handle"), lanes.flood(*Cell), self.headline())
            beat.play(self.fraction.enter(), by="fraction")
            beat.wait_for("sweep")
            pr.unhide("curve")
            beat.play(in_turn(self.threshold, cases.passing(0, streak.step)), until="holds")
        coming = cases.rows_at(streak.step + 1)
        with self.ask("who", kg=cases.scores(coming)[0]) as beat:
            beat.play(lanes.lift(coming), self.headline("who"), by="who")

    def one_tooth(self) -> None:
        cases, lanes, pr, glide = self.cases, self.lanes, self.pr, self.threshold.glide
        dropped, lifted = (cases.stop(cases.cautious.step + more) for more in (1, 2))
        pr.sketch("tooth", lambda pen: draw_tooth(pen, pr, cases.cautious, dropped, lifted))
        with self.beat("breaks", top=dropped.tp, bottom=dropped.flagged, dropped=dropped.precision) as beat:
            beat.play(glide(dropped.threshold, 1.8), self.headline("teeth"), at="negative")
            beat.play(pr.reveal("tooth.lens"), by="drops")
            beat.play(pr.trace("tooth.drop.line", run_time=0.8), pr.reveal("tooth.drop.value"))
        values = {"top": lifted.tp, "bottom": lifted.flagged, "lifted": lifted.precision}
        with self.beat("lifts", kg=cases.scores(cases.rows_at(lifted.step))[0], **values) as beat:
            beat.play(lanes.lift(cases.rows_at(lifted.step)))
            beat.play(glide(lifted.threshold), until="makes")
            beat.play(pr.trace("tooth.climb.line"), pr.reveal("tooth.climb.value"), at="climbs")
            beat.play(lanes.lift(), pr.reveal("tooth.name"), by="tooth")
        self.keyframe("breaks")
        self.linger()

    def to_the_end(self) -> None:
        pr, prevalence = self.pr, self.sweep.prevalence
        with self.beat("rest", prevalence=prevalence) as beat:
            beat.play(pr.conceal("tooth", run_time=0.3))
            rest = self.cases.passing(self.cases.cautious.step + 2, len(self.cases.stops))
            beat.play(in_turn(self.threshold, [*rest, self.lanes.everybody]), until="level")
            guessing = pr.note(
                "guessing", words("guessing"), 0.22, prevalence, "below", Style.LABEL, Role.MUTED
            )
            beat.play(pr.trace("guess"), guessing, at="guess")
            beat.play(self.headline(), at="name")
        self.keyframe("curve")
        self.linger()

    def one_rectangle_per_positive(self) -> None:
        pr, sweep = self.pr, self.sweep
        rectangles = Rectangles(pr.area, sweep)
        keys = rectangles.keys("cases")
        result = Text(words("ap_is", ap=sweep.ap), self.places.under, Style.HERO, Role.CURVE)
        heights = listed(f"{round(height, 2):g}" for height in rectangles.heights)
        self.add(rectangles.hide(*keys))
        with self.beat("area", ap=sweep.ap, heights=heights) as beat:
            exits = (
                pr.conceal("guess", "guessing", "head", "grid", "steps"),
                pr.to(cases=0, whole=True),
                self.fraction.leave(),
            )
            beat.play(self.headline("area_heading"), self.lanes.focus(Cell.TP), *exits)
            figures = map(self.lanes.figure, self.cases.rows(True)[::-1])
            beat.play(rectangles.arrive(keys, figures, 1.1))
            beat.play(rectangles.to(grown=1, rate_func=linear), until="found")
            beat.play(rectangles.to(levelled=1), pr.mute("curve"), at="mean", until="value")
            beat.play(result.enter(), self.headline("ap_heading"), by="name")
        self.keyframe("ap", ap=sweep.ap)
        self.linger()
        self.play(
            rectangles.leave(),
            result.leave(),
            pr.reveal("grid", "head", "curve"),
            self.lanes.focus(),
        )
