"""The threshold travels the whole ruler, and the four cells grow and shrink with it."""

import numpy as np
from manim import Animation

from metric_lectures.stage import (
    Chapter,
    Driver,
    Glyph,
    Layer,
    Pen,
    Readout,
    Role,
    Span,
    Style,
    ThresholdPlot,
    by,
    in_cut,
    morph,
    words,
    written,
)
from metrics_core import Cell, Metric, OperatingPoint

from data import example
from widgets.rate import INKS, Rate
from widgets.world import in_turn, lanes_of, over_a_fraction, over_a_plot, to_the_end

ACCURACY = Role.FOURTH
PILL_WIDTH = 140
NOTICED = 40  # Pixels. A narrower peak in the line of accuracy goes unnoticed.


class SweepTheThreshold(Chapter):
    def construct(self) -> None:
        self.cases, self.places = example(), over_a_plot(self.region)
        with self.clip("sweep"):
            self.sweep_up_with_the_counts()
        self.sweep_down_with_two_rates()
        self.plot_accuracy()
        if (pair := self.cases.nearest_equals) and in_cut("sweep/same"):
            self.same_accuracy(*pair)
            self.side_by_side(*pair)
        self.the_top_accuracy()
        self.close(keep=[self.lanes])

    def sweep_up_with_the_counts(self) -> None:
        cases, sweep = self.cases, self.cases.sweep
        self.lanes = lanes = lanes_of(cases, over_a_fraction(self.region)[0])
        self.threshold = threshold = Driver(lanes.everybody, lanes)
        self.add(lanes)
        with self.beat("setup", tp=sweep.positives, fp=sweep.negatives) as beat:
            beat.play(self.headline(), lanes.move(self.region, 2))
            beat.play(lanes.focus(Cell.TP), by="found")
            beat.play(lanes.focus(Cell.FP), by="alarms")
            beat.play(lanes.focus(), at="else")
        # The lowest case of each class shows what one crossing does.
        for step in sorted({int(sweep.row_steps[cases.rows(own)[0]]) for own in (True, False)}, reverse=True):
            n, score = len(cases.rows_at(step)), sweep.thresholds[step]
            told = {"score": score, "who": cases.who(step)} if n > 1 else {"score": score}
            with self.beat("pass__tie" if n > 1 else f"pass_{cases.kind(step)}", **told) as beat:
                beat.play(threshold.glide(cases.stop(step - 1).threshold), until="end")
            if n > 1:
                break
        last = cases.clean.step
        with self.beat("climb", last=cases.overlap[1], fn=sweep.positives, some_left=last > 0) as beat:
            beat.play(in_turn(threshold, cases.passing(sweep.at(threshold.value).step, last)), until="last")
            rest = cases.passing(last, 0)[:-1]
            beat.play(in_turn(threshold, [*rest, lanes.nobody]), at="rest", until="end")

    def sweep_down_with_two_rates(self) -> None:
        cases, lanes, glide = self.cases, self.lanes, self.threshold.glide
        with self.beat("top") as beat:
            beat.play(lanes.move(self.places.lanes), self.headline("trade"), by="plot")
            self.plot = plot = ThresholdPlot(
                lanes, self.places.plot, list(INKS), y=Span(""), inks=list(INKS.values()), whole=False
            )
            self.readouts = precision, recall = [
                Rate(row, cases.sweep, metric=metric)
                for metric, row in zip(INKS, self.places.aside.rows(1, 1), strict=True)
            ]
            self.threshold.drive(plot.hide("names"), precision, recall)
            beat.play(plot.enter())
            beat.play(recall.enter(), by="recall")
            beat.play(precision.enter(), at="precision")
        drop, prevalence = cases.drop, cases.sweep.prevalence
        trades = drop.fn > 0 and prevalence < (drop.precision or 0)
        with self.beat("down", precision=prevalence, trades=trades) as beat:
            beat.play(in_turn(self.threshold, cases.passing(0, drop.step - 1)), until="negatives")
            beat.play(glide(drop.threshold, 1.4))
            beat.play(to_the_end(self.threshold, cases, lanes), at="rest", until="bottom")
        plot.whole = True
        precise = sorted(cases.stops, key=lambda point: (-(point.precision or 0), point.step != 2))[0]
        with self.beat("seesaw") as beat:
            beat.play(glide(precise.threshold), until="high")
            beat.play(glide(cases.eager.threshold), at="lower", until="end")
        self.keyframe("seesaw")
        self.linger()

    def plot_accuracy(self) -> None:
        rates, aside = self.plot, self.places.aside
        self.plot = ThresholdPlot(
            self.lanes,
            self.places.plot.inset(top=Style.NAME.line),
            [Metric.ACCURACY],
            y=Span(""),
            inks=[ACCURACY],
        )
        self.accuracy = Readout(
            words(Metric.ACCURACY), Metric.ACCURACY, aside, self.cases.sweep, style=Style.HERO, ink=ACCURACY
        )
        self.threshold.drive(self.plot, self.accuracy).release(rates, *self.readouts)
        # Whichever moment comes next plays these, and an aside may have been left out before it.
        self.pending = [
            morph(rates, self.plot, keys={"curve": "former"}),
            *(own.leave(0.3) for own in self.readouts),
        ]

    def mark(self, point: OperatingPoint, aside: float = 0) -> Animation:
        """A dot that stays on the line of accuracy, with its value so many pixels aside."""

        def draw(pen: Pen) -> None:
            place = self.plot.at(self.plot.across(point.threshold), point.accuracy or 0)
            pen.glyphs("dot", Glyph.DOT, place, 24, Role.TEXT, layer=Layer.HANDLE)
            away = Style.BODY.line * (1 if (point.accuracy or 0) > 0.4 else -1)
            pen.pill("value", written(point.accuracy), place + by(aside, away), ACCURACY)

        return self.plot.sketch(f"marks.{point.step}", draw, 0.4)

    def same_accuracy(self, low: OperatingPoint, high: OperatingPoint) -> None:
        lanes, glide = self.lanes, self.threshold.glide
        apart = lanes.x_of(high.threshold) - lanes.x_of(low.threshold)
        aside = max(Style.TICK.size, (PILL_WIDTH - apart) / 2)
        with self.ask("same", low=low.threshold, high=high.threshold, accuracy=low.accuracy) as beat:
            # The counts would give the answer away.
            beat.play(*self.pending, lanes.drain(), self.headline("same"), run_time=0.8)
            beat.play(self.accuracy.enter(0.3), glide(low.threshold), until="low")
            beat.play(self.mark(low, -aside))
            beat.play(glide(high.threshold), at="move", until="again")
            beat.play(self.mark(high, aside))
        self.pending = []

    def side_by_side(self, low: OperatingPoint, high: OperatingPoint) -> None:
        halves = [half.rows(6, 1, gap=0.2) for half in self.region.columns(1, 1, gap=1.2)]
        lower, higher = copies = [lanes_of(self.cases, half[0]) for half in halves]
        scores = []
        for copy, point, half in zip(copies, (low, high), halves, strict=True):
            copy.lights = 0 * copy.lights
            copy.follow(point.threshold)
            scores.append(
                Readout(words(Metric.ACCURACY), point.accuracy, half[1].part(0.56), inline=True, ink=ACCURACY)
            )
        counts = {"low_fn": low.fn, "low_fp": low.fp, "high_fn": high.fn, "high_fp": high.fp}
        with self.beat("compare", **counts) as beat:
            exits = self.plot.leave(), self.accuracy.leave(), self.headline("compare")
            beat.play(morph(self.lanes, higher, run_time=1), *exits)
            beat.play(lower.enter())
            beat.play(lower.flood(Cell.FN, Cell.FP), at="alarms")
            beat.play(higher.flood(Cell.FN, Cell.FP), at="misses")
            beat.play(*(score.enter() for score in scores), at="accuracy")
        self.keyframe("compare")
        self.linger()
        self.lanes.lights = np.ones(len(Cell))
        self.threshold.jump(high.threshold)
        self.play(self.leave(keep=[higher]), morph(higher, self.lanes, run_time=1))
        self.pending = [self.plot.hide("marks").enter()]

    def has_a_twin(self, best: OperatingPoint) -> bool:
        """Whether the line of accuracy has a peak as high that is unmentioned, yet wide enough to notice."""
        known = [best, *(self.cases.nearest_equals or () if in_cut("sweep/same") else ())]
        twins = (own for own in self.cases.stops if own not in known and own.accuracy == best.accuracy)
        stretches = filter(None, map(self.cases.stretch, twins))
        return any(self.lanes.x_of(high) - self.lanes.x_of(low) > NOTICED for low, high in stretches)

    def the_top_accuracy(self) -> None:
        lanes, glide, best = self.lanes, self.threshold.glide, self.cases.most_accurate
        # If this stop misses nobody, its false alarms are the mistakes to look at.
        misses, variant = best.fn > 0, "" if best.fn else "__alarms"
        self.play(*self.pending, self.accuracy.enter(), self.headline(f"best{variant}"))
        rows = [row for row in self.cases.rows(misses) if (lanes.data.row_steps[row] > best.step) == misses]
        values: dict[str, object] = {"alarms": best.fp, "missed": best.fn, "scores": self.cases.spoken(rows)}
        values |= {"threshold": best.threshold, "accuracy": best.accuracy, "twin": self.has_a_twin(best)}
        with self.beat(f"best{variant}", **values) as beat:
            beat.play(glide(best.threshold), at="move", until="there")
            beat.play(self.mark(best), by="value")
            beat.play(lanes.focus(Cell.FP), by="alarm")
            if misses:
                beat.play(lanes.focus(Cell.FN), by="missed")
        self.keyframe(f"best{variant}", threshold=best.threshold, missed=best.fn)
        self.linger()
        self.play(self.leave(keep=[lanes]), lanes.focus(), glide(self.cases.first.threshold, 1))
