"""The axis slides, stretches and bends into a probability."""

import math

from cast import FIRST_CUT, TEN
from logistic import Sigmoid
from manim import Animation
from pricing import CHEAP, DEAR

from metric_lectures.stage import (
    Chapter,
    Driver,
    Layer,
    Pen,
    Region,
    Role,
    Row,
    ScoreAxis,
    Style,
    Text,
    Weight,
    words,
    written,
)
from metrics_core import Cell, fit_logistic

DEFAULT, SCREENING, BLOCKING = 0.5, 0.2, 0.9
LIGHT, MIDDLE, HEAVY = 42, 58, 80
GUESSED_CENTRE, GUESSED_SLOPE = 66, 0.3


class Probability(Chapter):
    def construct(self) -> None:
        self.fitted = fit_logistic(TEN.labels, TEN.scores)
        self.slide_and_stretch()
        with self.clip("sigmoid"):
            self.bend()
            self.fit()
        self.where_is_one_half()
        self.look_closely()
        self.one_handle()
        self.prices_do_better()
        self.close()

    def slide_and_stretch(self) -> None:
        plot, low, _ = self.region.inset(left=3 * Style.LABEL.line, right=Style.TICK.size).rows(
            20, 9, 3.6, gap=0
        )
        self.lineup = lineup = ScoreAxis(TEN, plot.part(height=0.95, up=1))
        self.people = people = ScoreAxis(TEN, low, picture=Row(evenness=0)).hide("handle.hint", "cases")
        doubt = Text.beside(lineup.case(HEAVY), words("how_sure"), "above", Style.TITLE)

        def leaders(pen: Pen) -> None:
            for score in TEN.scores:
                start, end = (
                    Region.around(lineup.number(score)).grown(Weight.CURVE),
                    Region.around(people.case(score)),
                )
                pen.line(
                    f"{score:g}", start.point(0.5, 0), end.grown(Weight.CURVE).point(0.5, 1), ink=Role.LINE
                )

        with self.beat("score", heavy=HEAVY) as beat:
            beat.play(self.headline(), lineup.enter())
            beat.play(self.point_at(lineup.number(HEAVY)), doubt.enter(), at="heavy")
            flights = people.arrive(people.keys("cases"), map(lineup.__getitem__, people.keys("cases")))
            beat.play(self.point_at(), doubt.leave(), people.enter(), flights, by="scale")
            beat.play(lineup.sketch("leaders", leaders, 0.3))
            self.curve = curve = Sigmoid(people, plot, lambda: getattr(self.camera, "zoom", 1))
            self.add(curve.hide("panel", "grid", "y", "ruler", "curve", "dots", "costs", "penalty"))
            beat.play(curve.reveal("ruler.line", "ruler.ticks"), at="copy")
            curve.unhide("ruler").hide("ruler.name")
            beat.play(curve.to(2, centre=GUESSED_CENTRE), at="slide")
            beat.play(curve.to(1.6, log_slope=math.log(GUESSED_SLOPE)), at="stretch")
            beat.play(curve.reveal("ruler.name"), by="z")

    def bend(self) -> None:
        curve = self.curve
        formula = curve.area.part(0.36, 0.3, across=0.05, up=0.95)
        with self.beat("squeeze") as beat:
            curve.unhide("curve")
            beat.play(
                self.lineup.leave(0.8),
                curve.to(3, bent=1),
                curve.reveal("panel", "grid", "y", run_time=3),
                at="bend",
                until="one",
            )
            beat.play(
                curve.sketch(
                    "formula",
                    lambda pen: pen.formula("", "sigma(z) = 1/(1 + e^(-z))", formula.center, Style.TITLE),
                ),
                by="name",
            )
        self.keyframe("squeeze")

    def fit(self) -> None:
        curve, fitted = self.curve, self.fitted
        examples = {"light": LIGHT, "middle": MIDDLE, "heavy": HEAVY}
        chances = {f"p_{name}": fitted.probability(kg) for name, kg in examples.items()}
        with self.beat("fit", **examples, **chances) as beat:
            beat.play(
                curve.reveal("dots", run_time=0.2),
                curve.to(1.4, risen=1),
                curve.conceal("formula"),
                at="dots",
            )
            beat.play(self.headline("fit_heading"), at="gaps")
            beat.play(curve.reveal("penalty"), curve.conceal("y", "grid"), by="penalty")
            beat.play(curve.to(1.2, centre=fitted.value_at(DEFAULT)), at="slide")
            beat.play(curve.to(2, log_slope=math.log(fitted.slope)), at="stretch")
            beat.play(curve.conceal("ruler", "penalty"), curve.reveal("y", "grid"), by="light")
            for name, kg in examples.items():
                p = fitted.probability(kg)
                label = curve.note(
                    f"example.{name}",
                    written(p),
                    kg,
                    p + (0.03 if kg < HEAVY else -0.03),
                    "above" if kg < HEAVY else "below",
                    Style.TITLE,
                )
                beat.play(label, self.point_at(self.people.number(kg)), at=name)
        self.keyframe("fit")
        self.linger()

    def where_is_one_half(self) -> None:
        curve, crossing = self.curve, self.fitted.value_at(DEFAULT)
        side, corner, foot = (
            curve.at(*values) for values in ((curve.x.low, DEFAULT), (crossing, DEFAULT), (crossing, 0))
        )

        def route(pen: Pen) -> None:
            for name, start, end in (("across", side, corner), ("drop", corner, foot)):
                pen.arrow(name, start, end, Role.TEXT)
            pen.line("climb", foot, corner, side, ink=Role.SECOND, weight=Weight.CURVE, layer=Layer.FIGURE)

        curve.sketch("route", route)
        with self.ask("where", p=DEFAULT) as beat:
            beat.play(
                self.point_at(curve["y.ticks.2"]),
                curve.conceal("example"),
                self.headline("where", p=DEFAULT),
                by="half",
            )
        self.threshold = Driver(crossing)
        equation = words("z_is", slope=self.fitted.slope, centre=crossing)
        with self.beat("half", kg=crossing, p=DEFAULT) as beat:
            beat.play(curve.trace("route.across"), self.point_at(), at="across")
            beat.play(curve.trace("route.drop", run_time=0.8), at="drop")
            self.people.coloured = 0
            self.threshold.drive(self.people.hide("handle"))
            beat.play(
                self.people.reveal("handle.pill", "handle.line", "handle.zone"),
                self.people.to(coloured=1),
                by="kg",
            )
            self.threshold.drive(curve.hide("handle"))
            beat.play(curve.trace("route.climb", run_time=1.8), at="climb")
            beat.play(curve.conceal("route"), curve.reveal("handle"))
            beat.play(
                curve.reveal("ruler"),
                curve.note("equation", equation, 69, 0.14, style=Style.BODY, ink=Role.CURVE),
                by="zero",
            )
        self.keyframe("half", p=DEFAULT, kg=crossing)
        self.linger()

    def look_closely(self) -> None:
        curve, crossing = self.curve, self.threshold.value
        p = self.fitted.probability(MIDDLE)
        detail = Region.around(curve[f"dots.{self.people.row_of(MIDDLE)}"]).part(1.6, 0.6)
        left, right = self.region.part(height=0.14).columns(9, 8, gap=8)
        person = Text(words("just_short", kg=MIDDLE, p=p), left, Style.TITLE, Cell.FN, align="right").pin()
        cut = Text(words("the_cut", kg=crossing, p=DEFAULT), right, Style.TITLE, align="left").pin()
        with self.beat("zoom", kg=MIDDLE) as beat:
            beat.play(*self.zoom_to(detail), curve.conceal("grid"), at="closely", until="person")
            beat.play(person.enter(), cut.enter())
        self.keyframe("zoom", kg=MIDDLE)
        self.linger()
        self.play(person.leave(0.3), cut.leave(0.3))
        self.play(*self.zoom_to(), curve.reveal("grid"), curve.conceal("equation", "ruler"))

    def zoom_to(self, *detail: Region) -> list[Animation]:
        return [self.look_at(*detail, run_time=1.6), self.curve.to(1.6)]

    def one_handle(self) -> None:
        glide = self.threshold.glide
        with self.beat("handle", kg=FIRST_CUT, p=self.fitted.probability(FIRST_CUT)) as beat:
            beat.play(
                self.headline("handle"), self.point_at(self.people["handle.pill"], self.curve["handle.pill"])
            )
            beat.play(glide(FIRST_CUT), at="old", until="p")
        with self.beat("order") as beat:
            beat.play(glide(70), at="rises", until="end")
        self.keyframe("order")
        self.linger()

    def prices_do_better(self) -> None:
        curve, glide, fitted, odds = self.curve, self.threshold.glide, self.fitted, (DEAR + CHEAP) // CHEAP
        with self.beat("default", p=DEFAULT, miss=DEAR, odds=odds, kg=fitted.value_at(1 / odds)) as beat:
            beat.play(glide(fitted.value_at(DEFAULT)), self.headline("default_heading"), at="default")
            curve.decimals = 3  # So that the sum on screen can be checked.
            beat.play(curve.reveal("costs.pass"), by="pass")
            beat.play(curve.reveal("costs.flag"), by="flag")
            beat.play(glide(fitted.value_at(1 / odds), 2.4), at="lower", until="balance")
            beat.play(self.point_at(curve["costs"]))
        self.keyframe("prices", miss=DEAR, odds=odds)
        curve.decimals = 2
        with self.beat("choices", low=SCREENING, high=BLOCKING) as beat:
            for cue, name, p in (("low", "screening", SCREENING), ("high", "blocking", BLOCKING)):
                beat.play(
                    glide(fitted.value_at(p), 1.6), curve.conceal("costs", "screening", run_time=0.2), at=cue
                )
                beat.play(self.name_the_cut(name, p), curve.reveal("screening"))
        self.keyframe("choices", p=DEFAULT)
        self.linger()

    def name_the_cut(self, name: str, p: float) -> Animation:
        """Beside the threshold's line, on the side that has room."""
        kg, is_low = self.fitted.value_at(p), p < DEFAULT
        text, height = words(name, p=p, kg=kg), 0.12 if is_low else 0.38
        return self.curve.note(name, text, kg, height, "right" if is_low else "left")
