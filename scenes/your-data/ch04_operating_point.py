"""The threshold in use, the best for each goal, and why the best should be tested on other cases."""

import numpy as np
from manim import Animation

from metric_lectures.stage import Chapter, Driver, Region, Role, Style, Text, morph, own_data, words
from metrics_core import Cell, Metric, OperatingPoint, Sweep, ThresholdSource

from data import Aside, Choice, Goal, fine_rate, goals_of, has_time_for
from widgets.cases import CLASSES, Cases, beside_a_plane, hand_on
from widgets.choices import Choices, MarkedRoc
from widgets.goal_plot import Bench, GoalPlot
from widgets.labels import rule, sign
from widgets.rates import Rates
from widgets.verdict import give_verdict

TILTS = (8, 1 / 8)


class ChooseAThreshold(Chapter):
    def construct(self) -> None:
        self.cases, self.found = Cases(self.region), own_data().assessment
        self.threshold = Driver(self.cases.nobody, self.cases)
        self.choices: list[Choice] = []
        self.add(self.cases)
        self.choose()
        if self.found.at_source is not ThresholdSource.YOUDEN:
            self.start_as_given()
        self.search(goals_of(self.found))
        self.which_is_right()
        if self.found.auc == 1:
            self.nothing_to_trade()
        else:
            self.it_depends()
        self.tuned_here()
        # Related rows would fall into both halves, so the second would be no fair test.
        can_split = self.found.independent and not self.found.too_few
        if can_split and len(self.cases.ruler.values) > 1 and has_time_for(Aside.TWO_HALVES):
            self.cases = choose_then_test(self, self.cases)
        if own_data().model.calibration:
            hand_on(self, self.cases)
        else:
            give_verdict(self)

    def choose(self) -> None:
        with self.beat("choose") as beat:
            beat.play(self.headline())
            beat.play(*self.cases.bring_threshold(), by="one")

    def record_choice(self, name: str, point: OperatingPoint) -> tuple[Choice, str]:
        """Add a choice, or join an earlier one with the same counts. Returns it, and what to say of it."""
        for earlier in self.choices:
            if earlier.point.step == point.step:
                earlier.names.append(name)
                return earlier, words("outcome__same")
        self.choices.append(Choice(point, [name], series=len(self.choices)))
        return self.choices[-1], words("outcome__new", fn=point.fn, fp=point.fp)

    def start_as_given(self) -> None:
        source, point = self.found.at_source, self.found.at
        _, outcome = self.record_choice(words(f"goal__{source}"), point)
        with self.beat(f"start__{source}", rule=rule(point), outcome=outcome) as beat:
            beat.play(self.threshold.glide(point.threshold), until="rule")
            beat.play(self.cases.focus(Cell.FN, Cell.FP), at="outcome")
        self.keyframe("start", goal=words(f"goal__{source}"), rule=sign(point))
        self.linger()

    def search(self, goals: list[Goal]) -> None:
        cases, bench = self.cases, Bench(self.region)
        self.play(cases.move(bench.lanes, run_time=0.9), cases.focus())
        plot, cards = GoalPlot(cases, bench, goals).hide("curve", "area", "head", "reading"), None
        self.threshold.drive(plot)
        for goal in goals:
            choice, outcome = self.record_choice(goal.name, cases.stop(goal.step))
            former, cards = cards, Rates(cases, bench.cards, goal.made_of, write=fine_rate)
            self.threshold.drive(cards)
            with self.beat(goal.beat, rule=rule(choice.point), outcome=outcome, **goal.said) as beat:
                heading = self.headline("goal", goal=goal.name)
                if former is None:
                    beat.play(heading, plot.enter(), cards.enter())
                    beat.wait_for("curve")
                    beat.play(plot.trace("curve", run_time=1.6), *self.formula_of(goal))
                    beat.play(plot.reveal("area", "reading", "head", run_time=0.3))
                else:
                    beat.play(heading, cases.focus(), morph(former, cards, run_time=0.8), *plot.turn_to(goal))
                    beat.wait_for("curve")
                    for formula in self.formula_of(goal):
                        beat.play(formula)
                beat.play(self.threshold.glide(choice.point.threshold), by="best")
                beat.play(cases.focus(Cell.FN, Cell.FP), at="outcome")
            is_new = len(choice.names) == 1
            self.keyframe("best" if is_new else "best__same", goal=goal.name, rule=sign(choice.point))
            self.linger()
        self.threshold.release(plot)

    def formula_of(self, goal: Goal) -> list[Animation]:
        return [self.headline(goal.formula)] if goal.formula else []

    def which_is_right(self) -> None:
        column, plane = beside_a_plane(self.region)
        self.above, self.under = column.rows(1.7, 1, gap=0.2)
        self.table = table = Choices(self.choices, column)
        self.roc = roc = MarkedRoc(self.choices, self.cases, plane).hide("marks", "pins", "head")
        with self.ask("which") as beat:
            beat.play(self.headline("which"), self.leave(), roc.enter(), table.enter())
            markers = [table[f"{card}.marker"] for card in table.keys("cards")]
            beat.play(roc.arrive(roc.keys("marks"), markers), at="marks")
            beat.play(roc.reveal("pins", run_time=0.3))
        self.threshold.drive(table, roc)

    def bring_back_the_lanes(self, choices: list[Choice]) -> None:
        """The lanes return over the cards, which are hidden and now stand for these choices."""
        self.play(*self.hide_choices())
        self.table.choices = self.roc.choices = choices
        self.table.place(self.under)
        self.cases.emphasis[:] = 1
        self.play(self.cases.place(self.above).enter(0.5), self.roc.reveal("head", run_time=0.5))

    def nothing_to_trade(self) -> None:
        self.bring_back_the_lanes([best := self.best_f1()])
        with self.beat("depends__flawless") as beat:
            beat.play(self.headline("depends__flawless"), self.threshold.glide(best.point.threshold))
            beat.play(*self.show_choices(0))
        self.keyframe("table__flawless")

    def it_depends(self) -> None:
        sweep, glide = self.cases.data, self.threshold.glide
        # Prices in inverse proportion to the classes' sizes, tilted one way and then the other.
        steps = [
            *(
                sweep.cheapest(miss=sweep.negatives * tilt, false_alarm=sweep.positives).step
                for tilt in TILTS
            ),
            *(choice.point.step for choice in self.choices),
        ]
        # To flag every case or none is no use of the scores, so it is not offered if there is another way.
        steps = [step for step in steps if 0 < step < len(self.cases.ruler.values)] or steps
        loose, strict = (self.cases.data.at(self.threshold_of(pick(steps))) for pick in (max, min))
        fears = [
            Choice(loose, [words("fear_miss")], series=5),
            Choice(strict, [words("fear_alarm")], series=0),
        ]
        if loose.step == strict.step:
            fears = [Choice(loose, [*fears[0].names, *fears[1].names], series=5)]
        self.bring_back_the_lanes(fears)
        with self.beat("depends") as beat:
            beat.play(self.headline("depends"))
            beat.play(glide(loose.threshold, 3), *self.show_choices(0), at="miss")
            beat.play(glide(strict.threshold, 3), *self.show_choices(len(fears) - 1), at="alarm")
        self.keyframe("table" if len(fears) > 1 else "table__one")
        self.linger()

    def hide_choices(self) -> list[Animation]:
        return [self.table.conceal("cards", run_time=0.3), self.roc.conceal("marks", "pins", run_time=0.3)]

    def show_choices(self, *places: int) -> list[Animation]:
        marks = (f"{part}.{place}" for place in places for part in ("marks", "pins"))
        return [self.table.reveal(*(f"cards.{place}" for place in places)), self.roc.reveal(*marks)]

    def threshold_of(self, step: int) -> float:
        """The step's threshold, written as on its card if it has one."""
        points = (choice.point for choice in self.choices if choice.point.step == step)
        return next(points, self.cases.stop(step)).threshold

    def best_f1(self) -> Choice:
        return next(choice for choice in self.choices if choice.point.step == self.found.best_f1.step)

    def tuned_here(self) -> None:
        with self.beat("tuned") as beat:
            beat.play(self.headline("tuned"), *self.hide_choices())
            self.table.choices = self.roc.choices = [best := self.best_f1()]
            beat.play(self.threshold.glide(best.point.threshold), *self.show_choices(0))
            beat.play(self.headline("test"), at="choose")


def choose_then_test(chapter: Chapter, whole: Cases) -> Cases:
    """Choose a threshold on one half of the cases, and test it on the other. Returns the first half."""
    sweeps, columns = _halves_of(whole.data), chapter.region.columns(1, 1, gap=1)
    (first, first_score), (second, second_score) = (
        _half(*own) for own in zip(("choose", "test"), sweeps, columns, strict=True)
    )
    best = first.stop(sweeps[0].best(Metric.F1).step)
    chosen, tested = (sweep.at(best.threshold).f1 or 0 for sweep in sweeps)
    threshold = Driver(first.nobody, first, first_score)
    with chapter.beat("split__choose", f1=fine_rate(chosen)) as beat:
        beat.play(chapter.leave(keep=[whole]), *whole.drop_threshold())
        beat.play(morph(whole, second, keep=True), morph(whole, first), by="halves")
        beat.play(*first.bring_threshold(), first_score.enter(), at="first")
        beat.play(threshold.glide(best.threshold), until="value")
    is_worse = tested < chosen and fine_rate(tested) != fine_rate(chosen)
    threshold.drive(second, second_score)
    with chapter.beat(f"split__{'worse' if is_worse else 'held'}", f1=fine_rate(tested)) as beat:
        beat.play(second.arrive("handle", first["handle"]), second.conceal("names"))
        beat.play(second.flood(*Cell, run_time=0.6))
        beat.play(second_score.enter(), by="value")
        beat.play(first_score.mute(), at="report")
    chapter.keyframe("tuned")
    return first


def _half(name: str, sweep: Sweep, column: Region) -> tuple[Cases, Text]:
    above, below = column.rows(5, 1, gap=0.2)

    def score(threshold: float) -> list:
        f1 = fine_rate(sweep.at(threshold).f1 or 0)
        return [words(f"half__{name}"), (f"{words('f1')} {f1}", Role.CURVE, Style.NUMBER)]

    return Cases(above, sweep), Text(score, below)


def _halves_of(sweep: Sweep) -> list[Sweep]:
    """Each class dealt at random into two piles."""
    chance = np.random.RandomState(0)
    rows = np.concatenate([chance.permutation(np.flatnonzero(sweep.labels == c)) for c in CLASSES])
    return [
        Sweep(sweep.labels[half], sweep.scores[half], lower_is_positive=sweep.lower_is_positive)
        for half in (rows[::2], rows[1::2])
    ]
