"""The threshold in use, the best for each goal, and why the best should be tested on other cases."""

import numpy as np
from manim import Animation

from metric_lectures.stage import Chapter, Driver, Region, Role, Style, Text, numerals, own_data, words
from metrics_core import Metric, OperatingPoint, Sweep, ThresholdSource

from data import Aside, Choice, Goal, fine_rate, goals_of, has_time_for
from widgets.cases import CLASSES, Cases, beside_a_plane
from widgets.choices import Choices, MarkedRoc
from widgets.goal_plot import GoalPlot
from widgets.labels import rule, sign
from widgets.title_cards import sign_off

TILTS = (8, 1 / 8)


class ChooseAThreshold(Chapter):
    def construct(self) -> None:
        self.cases, self.found = Cases(self.region).plain(), own_data().assessment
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
            choose_then_test(self, self.cases.data)
        self.farewell()

    def choose(self) -> None:
        with self.beat("choose") as beat:
            beat.play(self.headline())
            beat.play(*self.cases.bring_threshold(), self.cases.conceal("names"), by="one")
            beat.play(self.cases.reveal("counts"))

    def record_choice(self, name: str, point: OperatingPoint) -> tuple[Choice, str]:
        """Add a choice, or join an earlier one with the same counts. Returns it, and what to say of it."""
        for earlier in self.choices:
            if earlier.point.step == point.step:
                earlier.names.append(name)
                return earlier, words("outcome__same")
        self.choices.append(Choice(point, [name], series=len(self.choices) + 1))
        return self.choices[-1], words("outcome__new", tp=point.tp, fn=point.fn, fp=point.fp)

    def start_as_given(self) -> None:
        source, point = self.found.at_source, self.found.at
        _, outcome = self.record_choice(words(f"goal__{source}"), point)
        with self.beat(f"start__{source}", rule=rule(point), outcome=outcome) as beat:
            beat.play(self.threshold.glide(point.threshold), until="rule")
            beat.play(self.point_at(self.cases["counts.fn.text"], self.cases["counts.fp.text"]), at="outcome")
        self.keyframe("start", goal=words(f"goal__{source}"), rule=sign(point))

    def search(self, goals: list[Goal]) -> None:
        cases, (above, below) = self.cases, self.region.rows(1, 1.1, gap=0.4)
        plot = GoalPlot(cases, below, goals).hide("curve", "area", "head", "reading", "counts")
        self.threshold.drive(plot)
        for goal in goals:
            choice, outcome = self.record_choice(goal.name, cases.stop(goal.step))
            with self.beat(goal.beat, rule=rule(choice.point), outcome=outcome, **goal.said) as beat:
                heading = self.headline("goal", goal=goal.name)
                if goal is goals[0]:
                    beat.play(heading, cases.move(above.inset(left=plot.gutter)), cases.conceal("counts"))
                    beat.play(
                        plot.enter(0.4),
                        plot.reveal("reading", "counts", "head"),
                        cases.name_lanes(),
                    )
                    beat.wait_for("curve")
                    beat.play(plot.trace("curve", run_time=1.6), *self.formula_of(goal))
                    beat.play(plot.reveal("area", run_time=0.3))
                else:
                    beat.play(heading, *plot.turn_to(goal))
                    beat.wait_for("curve")
                    beat.play(self.point_at(plot["reading"]), *self.formula_of(goal))
                beat.play(self.threshold.glide(choice.point.threshold), self.point_at(), by="best")
                beat.play(plot.to(0.2, shows_rates=False), at="outcome")
                beat.play(self.point_at(plot["counts"]))
            is_new = len(choice.names) == 1
            self.keyframe("best" if is_new else "best__same", goal=goal.name, rule=sign(choice.point))
            self.linger()
        self.threshold.release(plot)

    def formula_of(self, goal: Goal) -> list[Animation]:
        return [self.headline(goal.formula)] if goal.formula else []

    def which_is_right(self) -> None:
        column, plane = beside_a_plane(self.region)
        self.table = table = Choices(self.choices, column).hide("cards")
        self.roc = roc = MarkedRoc(self.choices, self.cases, plane).hide("marks", "pins", "head")
        self.play(self.leave(), run_time=0.4)
        self.play(roc.enter(0.5), table.enter(0.5))
        with self.ask("which") as beat:
            beat.play(self.headline("which"), table.reveal(*table.keys("cards"), run_time=0.8))
            markers = [table[f"{card}.marker"] for card in table.keys("cards")]
            beat.play(roc.arrive(roc.keys("marks"), markers), at="marks")
            beat.play(roc.reveal("pins", run_time=0.3))
        self.threshold.drive(table, roc)

    def nothing_to_trade(self) -> None:
        with self.beat("depends__flawless") as beat:
            best = self.threshold_of(self.found.best_f1.step)
            beat.play(self.headline("depends__flawless"), self.roc.reveal("head"), self.threshold.glide(best))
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
        loose, strict = (self.cases.data.at(self.threshold_of(pick(steps))) for pick in (max, min))
        fears = [
            Choice(loose, [words("fear_miss")], series=5),
            Choice(strict, [words("fear_alarm")], series=0),
        ]
        if loose.step == strict.step:
            fears = [Choice(loose, [*fears[0].names, *fears[1].names], series=5)]
        with self.beat("depends") as beat:
            beat.play(self.headline("depends"), *self.hide_choices())
            self.table.choices = self.roc.choices = fears
            beat.play(self.roc.reveal("head"))
            beat.play(glide(loose.threshold), *self.show_choices(0), at="miss")
            beat.play(glide(strict.threshold), *self.show_choices(len(fears) - 1), at="alarm")
            beat.play(self.point_at(self.table["cards"]), at="back")
        self.keyframe("table" if len(fears) > 1 else "table__one")
        self.play(*self.hide_choices())
        self.table.choices = self.roc.choices = self.choices
        self.play(*self.show_choices(*range(len(self.choices))))

    def hide_choices(self) -> list[Animation]:
        return [self.table.conceal("cards", run_time=0.3), self.roc.conceal("marks", "pins", run_time=0.3)]

    def show_choices(self, *places: int) -> list[Animation]:
        marks = (f"{part}.{place}" for place in places for part in ("marks", "pins"))
        return [self.table.reveal(*(f"cards.{place}" for place in places)), self.roc.reveal(*marks)]

    def threshold_of(self, step: int) -> float:
        """The step's threshold, written as on its card if it has one."""
        points = (choice.point for choice in self.choices if choice.point.step == step)
        return next(points, self.cases.stop(step)).threshold

    def tuned_here(self) -> None:
        tuned = self.threshold_of(self.found.best_f1.step)
        with self.beat("tuned") as beat:
            beat.play(self.headline("tuned"), self.threshold.glide(tuned))
            beat.play(self.headline("test"), at="choose")

    def farewell(self) -> None:
        self.play(self.leave(), run_time=0.4)
        auc, cases = numerals.rate(self.found.auc), Cases(self.region).plain()
        threshold = Driver(cases.nobody, cases)
        with self.beat("farewell", auc=auc) as beat:
            beat.play(self.headline("moral", auc=auc), cases.enter())
            beat.play(*cases.bring_threshold(), by="line")
            beat.play(threshold.glide(self.choices[-1].point.threshold, 2))
        if len(own_data().kinds) == 1:
            sign_off(self, words("moral", auc=auc))
        else:  # Calibration or the comparison follows.
            self.play(*cases.drop_threshold())
            self.close(keep=[cases])


def choose_then_test(chapter: Chapter, whole: Sweep) -> None:
    """Choose a threshold on one half of the cases, and test it on the other."""
    sweeps, columns = _halves_of(whole), chapter.region.columns(1, 1, gap=2)
    (first, first_score), (second, second_score) = (
        _half(*own) for own in zip(("choose", "test"), sweeps, columns, strict=True)
    )
    best = first.stop(sweeps[0].best(Metric.F1).step)
    chosen, tested = (sweep.at(best.threshold).f1 or 0 for sweep in sweeps)
    chapter.play(chapter.leave(), run_time=0.4)
    chapter.play(first.enter(0.5), second.enter(0.5))
    threshold = Driver(first.nobody, first, first_score)
    with chapter.beat("split__choose", f1=fine_rate(chosen)) as beat:
        beat.play(chapter.point_at(first["cases"], second["cases"]), at="halves")
        beat.play(*first.bring_threshold(), first_score.enter(), chapter.point_at(), at="first")
        beat.play(threshold.glide(best.threshold), until="value")
    is_worse = tested < chosen and fine_rate(tested) != fine_rate(chosen)
    threshold.drive(second, second_score)
    with chapter.beat(f"split__{'worse' if is_worse else 'held'}", f1=fine_rate(tested)) as beat:
        beat.play(second.arrive("handle", first["handle"]), second.to(coloured=1.0, run_time=1.4))
        beat.play(second_score.enter(), by="value")
        beat.play(chapter.point_at(second_score["text"]), at="report")
    chapter.keyframe("tuned")


def _half(name: str, sweep: Sweep, column: Region) -> tuple[Cases, Text]:
    above, below = column.rows(5, 1, gap=0.2)

    def score(threshold: float) -> list:
        f1 = fine_rate(sweep.at(threshold).f1 or 0)
        return [words(f"half__{name}"), (f"{words('f1')} {f1}", Role.CURVE, Style.NUMBER)]

    return Cases(above, sweep).plain(), Text(score, below)


def _halves_of(sweep: Sweep) -> list[Sweep]:
    """Each class dealt at random into two piles."""
    chance = np.random.RandomState(0)
    rows = np.concatenate([chance.permutation(np.flatnonzero(sweep.labels == c)) for c in CLASSES])
    return [
        Sweep(sweep.labels[half], sweep.scores[half], lower_is_positive=sweep.lower_is_positive)
        for half in (rows[::2], rows[1::2])
    ]
