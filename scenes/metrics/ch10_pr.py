"""The same sweep on other axes, and its area as one rectangle for each positive."""

from operator import attrgetter
from typing import Literal

from manim import Animation, linear

from metric_lectures.stage import (
    Beat,
    Chapter,
    Driver,
    PrPlot,
    Ratio,
    Readout,
    RocPlot,
    Role,
    Span,
    Style,
    Tally,
    Text,
    Tween,
    Weight,
    in_cut,
    morph,
    words,
    written,
)
from metrics_core import Cell, Metric, OperatingPoint

from data import example, listed
from widgets.precision import COPIES, CrowdedLanes, Rectangles, crowded
from widgets.steps import PrecisionFraction
from widgets.world import beside_a_plane, in_turn, meanings, to_the_end

CLOSE_UP = 0.6  # The lowest precision in view while one tooth is drawn.
MOST_TO_READ_OUT = 6
NOTE_WIDTH = 0.24  # Of the plot.


class PrecisionRecall(Chapter):
    def construct(self) -> None:
        self.cases, self.places = example(), beside_a_plane(self.region)
        self.sweep = self.cases.sweep
        self.lanes = CrowdedLanes(self.sweep, self.places.lanes, meanings=meanings())
        self.pr = PrPlot(self.sweep, self.places.plane, cases=1).hide("y.name", "curve")
        if in_cut("roc") and in_cut("pr/blind"):
            self.what_roc_cannot_see()
            self.turn_the_axes()
        else:
            self.a_fresh_plane()
        with self.clip("pr"):
            self.precision_holds()
            self.precision_drops()
            if self.cases.tooth:
                self.one_tooth(self.cases.tooth)
            self.finish_the_sweep()
        self.one_rectangle_per_positive()
        if in_cut("pr/rarer"):
            self.with_more_negatives()
        self.close(keep=[self.pr, self.lanes])

    def what_roc_cannot_see(self) -> None:
        sweep, lanes, point, more = self.sweep, self.lanes, self.cases.first, crowded(self.sweep)
        lanes.lights = 0 * lanes.lights
        self.roc = roc = RocPlot(sweep, self.places.plane, whole=True).hide("head")
        tally = Tally(sweep, self.places.under.part(0.94, 0.5), {words(Metric.FPR): Metric.FPR})
        self.alarms = alarms = Ratio(Metric.PRECISION, sweep, self.places.under)
        self.threshold = Driver(point.threshold, lanes.hide("handle"), roc, tally, alarms)
        self.add(roc, lanes)
        counts = {"found": point.tp, "flagged": point.flagged, "later": more.at(point.threshold).flagged}
        with self.beat("blind", copies=COPIES, **counts) as beat:
            beat.play(self.headline("blind"), lanes.reveal("handle"), lanes.flood(*Cell))
            beat.play(roc.reveal("head"))
            beat.play(alarms.enter(), by="real")
            beat.play(alarms.leave(0.3), at="suppose")
            beat.play(tally.enter(0.3))
            beat.wait_for("copy")
            for widget in (tally, roc, alarms):
                widget.load(more)
            beat.play(lanes.multiply(True))
            beat.play(roc.note("still", words("still"), 0.62, 0.42, style=Style.TITLE), by="still")
            beat.play(tally.leave(0.3), at="yet")
            beat.play(alarms.enter(0.3))
        self.keyframe("blind")
        self.linger()

    def turn_the_axes(self) -> None:
        lanes, roc, pr = self.lanes, self.roc, self.pr
        with self.beat("plane") as beat:
            exits = self.alarms.leave(), roc.conceal("still", "head")
            beat.play(self.headline("second"), lanes.multiply(False), *exits)
            beat.play(self.threshold.glide(lanes.nobody), roc.conceal("curve", "x.name"), until="across")
            self.threshold.drive(pr).release(roc, self.alarms)
            beat.play(morph(roc, pr, keys={"y.name": "x.name"}, run_time=1.6))
            self.name_the_plane(beat)

    def a_fresh_plane(self) -> None:
        self.threshold = Driver(self.lanes.nobody, self.lanes, self.pr)
        self.add(self.lanes)
        with self.beat("plane__fresh") as beat:
            beat.play(self.headline())
            beat.play(self.pr.enter(), by="across")
            self.name_the_plane(beat)

    def name_the_plane(self, beat: Beat) -> None:
        beat.play(self.pr.reveal("y.name"), by="up")
        beat.play(self.pr.note("best", f"{words('best')} ↗", 1, 0.93, "left"), by="best")

    def precision_holds(self) -> None:
        cases, lanes, pr, streak = self.cases, self.lanes, self.pr, self.cases.stop(self.cases.drop.step - 1)
        self.fraction = PrecisionFraction(self.places.under, self.sweep, lanes=lanes)
        self.threshold.drive(self.fraction)
        rates = {"precision": streak.precision, "recall": streak.recall}
        with self.beat("holds__mixed" if streak.fp else "holds", n=streak.flagged, **rates) as beat:
            beat.play(pr.conceal("best"), self.headline())
            beat.play(self.fraction.enter(), by="fraction")
            beat.wait_for("sweep")
            pr.unhide("curve")
            beat.play(in_turn(self.threshold, cases.passing(0, streak.step)), until="holds")

    def magnify(self, low: float) -> Animation:
        """The axis of precision stretches until it starts at `low`."""
        pr, marks = self.pr, [fifth / 5 for fifth in range(6)]

        def start_at(bottom: float) -> None:
            pr.y = Span(pr.y.name, bottom, 1, [mark for mark in marks if mark > bottom - 1e-9])
            pr.redraw()

        return Tween(start_at, pr, start=pr.y.low, end=low, run_time=1.4)

    def precision_drops(self) -> None:
        cases, pr, dropped = self.cases, self.pr, self.cases.drop
        coming, low = cases.rows_at(dropped.step), dropped.precision or 0
        told = {"kg": cases.scores(coming)[0], "n": len(coming)}
        counts = {"top": dropped.tp, "bottom": dropped.flagged, "dropped": low}
        if is_tie := cases.kind(dropped.step) == "tie":
            self.play(self.lanes.lift(coming))
            counts |= {"kg": told["kg"]}
        else:
            with self.ask("who", **told) as beat:
                beat.play(self.lanes.lift(coming), self.headline("who"), by="who")
        with self.beat("breaks__tie" if is_tie else "breaks", **counts) as beat:
            beat.play(
                self.threshold.glide(dropped.threshold, 1.2), self.headline("teeth", lifts=bool(cases.tooth))
            )
            across = dropped.recall or 0
            side: Literal["left", "right"] = "left" if across > NOTE_WIDTH else "right"
            across += 0.03 if side == "right" else -0.03
            under = 0.07 * is_tie  # The curve then runs level into this point.
            beat.play(
                pr.note("tooth.low", written(low), across, low - under, side, Style.TITLE, Cell.FP),
                by="drops",
            )

    def one_tooth(self, lifted: OperatingPoint) -> None:
        cases, lanes, pr, before = self.cases, self.lanes, self.pr, self.cases.stop(lifted.step - 1)
        low, high = before.precision or 0, lifted.precision or 0
        if stops := cases.passing(cases.drop.step, before.step):
            self.play(pr.conceal("tooth", run_time=0.2), lanes.lift(run_time=0.2))
            self.play(in_turn(self.threshold, stops, min(0.8 * len(stops), 4)))
        stretches = bool(self.sweep.pr.y[1 : lifted.step].min() > CLOSE_UP + 0.1)
        values = {"top": lifted.tp, "bottom": lifted.flagged, "lifted": high, "stretches": stretches}
        values |= {"further": bool(stops), "low": low}
        with self.beat("lifts", kg=self.sweep.thresholds[lifted.step], **values) as beat:
            beat.play(self.magnify(CLOSE_UP * stretches), lanes.lift(cases.rows_at(lifted.step)))
            beat.play(self.threshold.glide(lifted.threshold), at="joins", until="makes")
            across = min(lifted.recall or 0, 1 - NOTE_WIDTH / 2)
            value = pr.note("tooth.high", written(high), across, high - 0.02, "below", Style.TITLE, Cell.TP)
            beat.play(value, by="climbs")
            under = (before.recall or 0) - 0.06, low - (0.07 if stretches else 0.16)
            beat.play(lanes.lift(), pr.note("tooth.name", f"↑ {words('tooth')}", *under, "right"), by="tooth")
        self.keyframe("breaks")
        self.linger()

    def finish_the_sweep(self) -> None:
        pr, prevalence = self.pr, self.sweep.prevalence
        step = self.sweep.at(self.threshold.value).step
        kinds = set(map(self.cases.kind, range(step + 1, self.cases.last + 1)))
        claims = {"more": bool(kinds), "alternates": kinds == {"positive", "negative"}}
        with self.beat("rest", prevalence=prevalence, **claims) as beat:
            beat.play(pr.conceal("tooth", run_time=0.3), self.magnify(0), self.lanes.lift())
            beat.play(to_the_end(self.threshold, self.cases, self.lanes), until="level")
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
        with self.beat("area", ap=sweep.ap, heights=heights, few=sweep.positives <= MOST_TO_READ_OUT) as beat:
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
        self.play(rectangles.leave(), result.leave(), pr.reveal("grid", "curve", "area"), self.lanes.focus())

    def with_more_negatives(self) -> None:
        pr, sweep, more = self.pr, self.sweep, crowded(self.sweep)
        before = pr.at(sweep.pr.x.repeat(2)[1:-1], sweep.pr.y[1:].repeat(2))
        pr.sketch("before", lambda pen: pen.line("", *before, dashed=True, weight=Weight.LINE))
        areas = [
            Readout(words(name), attrgetter(name), half, sweep, ink=ink)
            for name, half, ink in zip(
                ("auc", "ap"), self.places.under.columns(1, 1), (None, Role.CURVE), strict=True
            )
        ]
        areas = areas if in_cut("roc") else areas[1:]
        tooth = more.at((self.cases.tooth or self.cases.first).threshold)
        counts = {"top": tooth.tp, "bottom": tooth.flagged, "toothed": bool(self.cases.tooth)}
        with self.beat("rarer", copies=COPIES, auc=more.auc, ap=more.ap, **counts) as beat:
            beat.play(self.headline(), *(area.enter() for area in areas))
            beat.play(self.threshold.glide(tooth.threshold), until="copy")
            for widget in (pr, *areas):
                widget.load(more)
            beat.play(self.lanes.multiply(True), pr.reveal("before", run_time=0.2), self.headline("rarer"))
            where = (tooth.recall or 0) - 0.08, tooth.precision or 0
            beat.play(pr.note("fraction", f"{tooth.tp}/{tooth.flagged}", *where, "above"), by="tooth")
        self.keyframe("rarer")
        self.linger()
        self.play(*(area.leave() for area in areas), pr.conceal("area", "curve", "fraction"), run_time=0.3)
        pr.load(sweep)
        self.play(self.lanes.multiply(False), pr.conceal("before"), pr.reveal("curve"))
        self.play(self.threshold.glide(self.lanes.everybody, 0.8), pr.reveal("head"))
