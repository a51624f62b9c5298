"""Platt scaling moves the bold forecasts onto the diagonal, and isotonic regression pools the ten people."""

from metric_lectures.stage import Chapter, Driver, Knob, Pen, Region, Role, Style, Weight, numerals, words
from metrics_core import Reliability, Sweep, fit_platt, rescaled, ten_people

from data import BOLD, GROUPS, LIKELY
from widgets.diagram import Diagram, beside_diagram
from widgets.recalibration import TEN, DataSplit, Pools, SigmoidFit
from widgets.score_bars import forecast_bars

PLATT = fit_platt(BOLD.days)
STAIRS = Reliability.isotonic(ten_people())


def platt_scaled(slope: float) -> Sweep:
    return Sweep(BOLD.days.labels, rescaled(BOLD.days.scores, slope, PLATT.intercept))


class Mending(Chapter):
    def construct(self) -> None:
        self.fit_a_sigmoid()
        self.pool_neighbours()
        self.hold_data_out()
        self.close()

    def fit_a_sigmoid(self) -> None:
        left, right = beside_diagram(self.region)
        above, under = left.rows(8, 1, gap=0.3)
        plot, fit = Diagram(BOLD.days, right), SigmoidFit(above).hide("points", "sigmoid", "misses")
        knob = Knob(words("slope"), 0, 1, under, numerals.fixed)
        slope = Driver(1, fit, knob).feed(platt_scaled, plot)
        readout = forecast_bars(BOLD, above)
        self.add(plot)
        with self.beat("translate", said=BOLD.says(LIKELY), rains=GROUPS.observed[LIKELY]) as beat:
            beat.play(self.headline(), plot.reveal("gaps"), readout.enter())
            beat.play(self.point_at(plot[f"points.{LIKELY}"], plot[f"gaps.{LIKELY}"]), at="hear")
            beat.play(readout.leave(0.3), self.point_at(), at="rule")
            beat.play(fit.enter())
            beat.play(
                fit.arrive(fit.keys("points"), [plot[key] for key in plot.keys("points")], 2), at="spread"
            )
            beat.play(fit.trace("sigmoid"), knob.enter(), at="sigmoid")
            beat.play(fit.reveal("misses"), at="steep")
        with self.clip("platt"):
            with self.beat("platt", slope=PLATT.slope) as beat:
                beat.play(slope.glide(PLATT.slope), until="slope")
                beat.play(self.point_at(knob["pill"]))
                beat.play(self.headline("platt"), self.point_at(), at="name")
            self.keyframe("platt")

    def pool_neighbours(self) -> None:
        self.pools = pools = Pools(self.region).hide("steps", "water", "surface")
        start, first, *later, last = TEN.pooling_stages()

        def people(low: int, high: int) -> Region:
            return Region.around(pools.tank(low), pools[f"people.{high}"], pools.tank(high)).grown(
                -Weight.CURVE
            )

        def rule(pen: Pen) -> None:
            start, end = pools.tank(1).point(0, 0.15), pools.tank(len(TEN) - 2).point(1, 0.85)
            pen.arrow("arrow", start, end, Role.THIRD, Weight.CURVE)
            pen.text("words", words("never_down"), pools.tank(2).point(0.8, 0.7), Style.TITLE, Role.THIRD)

        with self.beat("order") as beat:
            beat.play(self.headline("other_shape"))
            beat.play(self.leave(), by="people")
            beat.play(pools.hide("people").enter(), pools.reveal(*pools.keys("people"), run_time=1.6))
            beat.play(pools.sketch("rule", rule), self.headline("order"), at="rule")
            beat.play(
                pools.conceal("rule"),
                pools.reveal("water", "surface", run_time=0.2),
                pools.to(levels=start, run_time=1.4),
                at="own",
            )
            beat.play(self.point_at(people(1, 2)), at="down")
        with self.clip("isotonic"):
            with self.beat("pool") as beat:
                beat.play(self.point_at(people(1, 2)))
                beat.play(pools.to(levels=first, run_time=1.4), at="pool")
                for cue, stage, reach in zip(("again", "more"), later, (3, 4), strict=True):
                    beat.play(self.point_at(people(1, reach)), pools.to(levels=stage), at=cue)
                beat.play(self.point_at(people(5, 6)), pools.to(levels=last, run_time=1.4), at="pair")
                beat.play(self.point_at(), pools.reveal(*pools.keys("steps"), run_time=1.2), at="stairs")
                beat.play(self.headline("isotonic"), at="name")
            self.keyframe("isotonic")
        with self.beat("few", kg=STAIRS.low[-1], people=STAIRS.cases[-1], sure=STAIRS.observed[-1]) as beat:
            beat.play(self.point_at(pools[f"steps.{len(STAIRS) - 1}"]), at="top")
            beat.play(
                self.point_at(*(pools[f"people.{p}"] for p in range(len(TEN) - STAIRS.cases[-1], len(TEN)))),
                at="three",
            )

    def hold_data_out(self) -> None:
        split = DataSplit(self.region).hide("calibrate", "test")
        with self.beat("held_out") as beat:
            beat.play(self.pools.leave(0.4), self.headline("held_out"))
            beat.play(split.enter())
            beat.play(split.reveal("calibrate"), at="calibrate")
            beat.play(split.reveal("test"), at="test")
        self.keyframe("held_out")
