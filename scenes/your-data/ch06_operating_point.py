"""The threshold in use, the best for each goal, and why the best should be tested on other cases."""

import numpy as np
from manim import Animation

from metric_lectures.stage import (
    Chapter,
    Driver,
    Layer,
    Pen,
    Region,
    Role,
    Style,
    Text,
    morph,
    numerals,
    own_data,
    words,
)
from metrics_core import Cell, Metric, OperatingPoint, Sweep, ThresholdSource

from asides import Aside, has_time_for
from data import fine_rate
from goals import DEARER, NEARLY_BEST, Choice, Goal, cost_goal, goals_of, plateau, supposed_prices
from widgets.cases import CLASSES, ClassLanes, close_on_the_lanes
from widgets.choices import Choices, MarkedRoc
from widgets.goal_plot import Bill, GoalPlot
from widgets.labels import rule, sign, with_unit
from widgets.layout import GoalLayout, beside_a_plane, strip_of
from widgets.rates import Rates
from widgets.verdict import give_verdict

NARROWEST_PLATEAU = 0.1  # Of the axis.


class ChooseAThreshold(Chapter):
    def construct(self) -> None:
        self.cases, self.found = ClassLanes(self.region), own_data().assessment
        self.threshold = Driver(self.cases.nobody, self.cases)
        self.choices: list[Choice] = []
        self.add(self.cases)
        self.choose()
        if self.found.at_source is not ThresholdSource.YOUDEN:
            self.start_as_given()
        fears = [
            cost_goal(f"depends__{fear}", words(f"fear_{fear}", times=DEARER), prices)
            for fear, prices in supposed_prices().items()
        ]
        self.search(goals_of(self.found), fears)
        self.which_is_right()
        if self.found.auc == 1:
            self.nothing_to_trade()
        else:
            self.it_depends(fears)
        self.on_the_roc([] if self.found.auc == 1 else fears)
        self.tuned_here()
        # Related rows would fall into both halves, so the second would be no fair test.
        can_split = self.found.independent and not self.found.too_few
        if can_split and len(self.cases.ruler.values) > 1 and has_time_for(Aside.TWO_HALVES):
            self.cases = choose_then_test(self, self.cases)
        if own_data().model.calibration:
            close_on_the_lanes(self, self.cases)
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

    def search(self, goals: list[Goal], later: list[Goal]) -> None:
        cases, first = self.cases, goals[0]
        self.layout = layout = GoalLayout(self.region)
        self.cards: Rates | Bill = self.cards_for(first)
        for goal in goals:
            choice, outcome = self.record_choice(goal.name, cases.stop(goal.step))
            with self.beat(goal.beat, rule=rule(choice.point), outcome=outcome, **goal.said) as beat:
                heading = self.headline("goal", goal=goal.name)
                if goal is first:
                    beat.play(heading, cases.move(layout.main, run_time=0.9), cases.focus())
                    beat.play(self.cards.enter())
                    beat.play(cases.move(layout.lanes, run_time=0.7), *self.formula_of(goal), at="curve")
                    self.plot = plot = GoalPlot(cases, layout, goals + later).hide("curve", "head", "reading")
                    self.threshold.drive(plot)
                    beat.play(plot.enter(0.3))
                    beat.play(plot.trace("curve"), plot.reveal("reading", "head"))
                else:
                    beat.play(heading, *self.turn_to(goal))
                    beat.wait_for("curve")
                    for formula in self.formula_of(goal):
                        beat.play(formula)
                beat.play(self.threshold.glide(choice.point.threshold), by="best")
                beat.play(cases.focus(Cell.FN, Cell.FP), at="outcome")
            is_new = len(choice.names) == 1
            self.keyframe("best" if is_new else "best__same", goal=goal.name, rule=sign(choice.point))
            self.linger()
            if goal.beat == "f1":
                self.f1 = goal
                self.nearly_as_good()

    def cards_for(self, goal: Goal) -> Rates | Bill:
        room = self.layout.cards
        cards = Bill(room, goal.prices) if goal.prices else Rates(self.cases, room, goal.made_of, fine_rate)
        self.threshold.drive(cards)
        return cards

    def turn_to(self, goal: Goal) -> list[Animation]:
        former, self.cards = self.cards, self.cards_for(goal)
        return [self.cases.focus(), morph(former, self.cards, run_time=0.8), *self.plot.turn_to(goal)]

    def nearly_as_good(self) -> None:
        cases, plot, (first, last) = self.cases, self.plot, plateau()
        low, high = sorted(cases.stop(step).threshold for step in (first, last))
        left, right = cases.track.place(low), cases.track.place(high)
        is_inside = first > 0 and last < len(cases.ruler.values) and not cases.ruler.levels
        if not is_inside or right - left < NARROWEST_PLATEAU:
            return

        def band(pen: Pen) -> None:
            pen.box("", strip_of(plot.area, left, right), Role.TEXT, fill=0.16, layer=Layer.AREA)

        ends = {"low": with_unit(numerals.exact(low)), "high": with_unit(numerals.exact(high))}
        with self.beat("plateau__wide", margin=numerals.exact(NEARLY_BEST), **ends) as beat:
            beat.play(self.headline("plateau__wide"), plot.sketch("plateau", band), cases.focus())
            beat.play(self.threshold.glide(low), by="low")
            beat.play(self.threshold.glide(high), at="high", until="end")
        self.play(plot.conceal("plateau"), self.threshold.glide(self.best_f1().point.threshold, 0.8))

    def formula_of(self, goal: Goal) -> list[Animation]:
        return [self.headline(goal.formula)] if goal.formula else []

    def which_is_right(self) -> None:
        with self.ask("which") as beat:
            beat.play(self.headline("which"), self.cases.focus(Cell.FN, Cell.FP))

    def nothing_to_trade(self) -> None:
        with self.beat("depends__flawless") as beat:
            beat.play(
                self.headline("depends__flawless"), self.threshold.glide(self.best_f1().point.threshold)
            )

    def it_depends(self, fears: list[Goal]) -> None:
        with self.beat("depends") as beat:
            beat.play(self.headline("depends"))
        for goal in fears:
            point = self.cases.stop(goal.step)
            outcome = words("outcome__new", fn=point.fn, fp=point.fp)
            with self.beat(goal.beat, times=DEARER, rule=rule(point), outcome=outcome) as beat:
                beat.play(self.headline("titled", title=goal.name), *self.turn_to(goal))
                beat.play(self.threshold.glide(point.threshold), at="slide", until="best")
                beat.play(self.cases.focus(Cell.FN, Cell.FP), at="outcome")
            self.keyframe("priced__cheapest", goal=goal.name, rule=sign(point))
            self.linger()

    def on_the_roc(self, fears: list[Goal]) -> None:
        self.threshold.release(self.plot, self.cards)
        self.choices = []
        for goal in (*fears[:1], self.f1, *fears[1:]):
            self.record_choice(goal.name, self.cases.stop(goal.step))
        column, plane = beside_a_plane(self.region)
        self.above, self.under = column.rows(1.7, 1, gap=0.2)
        self.table = table = Choices(self.choices, column)
        self.roc = roc = MarkedRoc(self.choices, plane).hide("marks", "head")
        with self.beat("points") as beat:
            beat.play(self.headline("points"), self.leave(), roc.enter(), table.enter())
            markers = [table[f"{card}.marker"] for card in table.keys("cards")]
            beat.play(roc.arrive(roc.keys("marks"), markers), at="marks")
        self.keyframe("table__flawless" if not fears else "table" if len(self.choices) > 1 else "table__one")
        self.linger()

    def best_f1(self) -> Choice:
        return next(choice for choice in self.choices if choice.point.step == self.found.best_f1.step)

    def tuned_here(self) -> None:
        table, roc, best = self.table, self.roc, self.best_f1()
        with self.beat("tuned") as beat:
            beat.play(self.headline("tuned"), table.conceal("cards"), roc.conceal("marks"))
            table.choices = roc.choices = [best]
            table.place(self.under)
            self.cases.emphasis[:] = 1
            self.threshold.jump(best.point.threshold)
            beat.play(self.cases.place(self.above).enter(0.5), table.reveal("cards.0"), roc.reveal("marks.0"))
            beat.play(self.headline("test"), at="choose")


def choose_then_test(chapter: Chapter, whole: ClassLanes) -> ClassLanes:
    """Choose a threshold on one half of the cases, and test it on the other. Returns the first half."""
    sweeps, columns = _halves_of(whole.data), chapter.region.columns(1, 1, gap=1)
    (first, first_score), (second, second_score) = (
        _half(*own) for own in zip(("choose", "test"), sweeps, columns, strict=True)
    )
    best = first.stop(sweeps[0].best(Metric.F1).step)
    chosen, tested = (sweep.at(best.threshold).f1 or 0 for sweep in sweeps)
    threshold = Driver(first.nobody, first, first_score)
    with chapter.beat("split__choose", rule=rule(best), f1=fine_rate(chosen)) as beat:
        beat.play(chapter.leave(keep=[whole]), *whole.drop_threshold())
        # A morph would pass through histograms that belong to no part of the data.
        beat.play(whole.leave(), at="deal")
        beat.play(first.enter(), second.enter())
        beat.play(*first.bring_threshold(), first_score.enter(), at="first")
        beat.play(threshold.glide(best.threshold), until="best")
    is_worse = tested < chosen and fine_rate(tested) != fine_rate(chosen)
    threshold.drive(second, second_score)
    with chapter.beat(f"split__{'worse' if is_worse else 'held'}", f1=fine_rate(tested)) as beat:
        beat.play(second.arrive("handle", first["handle"]), second.conceal("names"))
        beat.play(second.flood(*Cell, run_time=0.6))
        beat.play(second_score.enter(), by="value")
        beat.play(first_score.mute(), at="report")
    chapter.keyframe("tuned")
    return first


def _half(name: str, sweep: Sweep, column: Region) -> tuple[ClassLanes, Text]:
    above, below = column.rows(5, 1, gap=0.2)

    def score(threshold: float) -> list:
        f1 = fine_rate(sweep.at(threshold).f1 or 0)
        return [words(f"half__{name}"), (f"{words('f1')} {f1}", Role.CURVE, Style.NUMBER)]

    return ClassLanes(above, sweep), Text(score, below)


def _halves_of(sweep: Sweep) -> list[Sweep]:
    """Each class dealt at random into two piles."""
    chance = np.random.RandomState(0)
    rows = np.concatenate([chance.permutation(np.flatnonzero(sweep.labels == c)) for c in CLASSES])
    return [
        Sweep(sweep.labels[half], sweep.scores[half], lower_is_positive=sweep.lower_is_positive)
        for half in (rows[::2], rows[1::2])
    ]
