"""The threshold in use, the best for each goal, and why the best should be tested on other cases."""

from bookends import sign_off
from cases import Cases, beside_a_plane
from choices import Choices, MarkedRoc
from goals import Choice, Goal, goals_of
from halves import choose_then_test
from landscape import Landscape
from manim import Animation
from pace import Aside, has_time_for
from wording import rule, sign

from metric_lectures.stage import Chapter, Driver, numerals, own_data, words
from metrics_core import OperatingPoint, ThresholdSource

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
        """The choice, which may be an earlier one, and what to say of it."""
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
        landscape = Landscape(cases, below, goals).hide("curve", "area", "head", "reading", "counts")
        self.threshold.drive(landscape)
        for goal in goals:
            choice, outcome = self.record_choice(goal.name, cases.stop(goal.step))
            with self.beat(goal.beat, rule=rule(choice.point), outcome=outcome, **goal.said) as beat:
                heading = self.headline("goal", goal=goal.name)
                if goal is goals[0]:
                    beat.play(
                        heading, cases.move(above.inset(left=landscape.gutter)), cases.conceal("counts")
                    )
                    beat.play(
                        landscape.enter(0.4),
                        landscape.reveal("reading", "counts", "head"),
                        cases.name_lanes(),
                    )
                    beat.wait_for("curve")
                    beat.play(landscape.trace("curve", run_time=1.6), *self.formula_of(goal))
                    beat.play(landscape.reveal("area", run_time=0.3))
                else:
                    beat.play(heading, landscape.bend_into(goal))
                    beat.wait_for("curve")
                    beat.play(self.point_at(landscape["reading"]), *self.formula_of(goal))
                beat.play(self.threshold.glide(choice.point.threshold), self.point_at(), by="best")
                beat.play(landscape.to(0.2, shows_rates=False), at="outcome")
                beat.play(self.point_at(landscape["counts"]))
            is_new = len(choice.names) == 1
            self.keyframe("best" if is_new else "best__same", goal=goal.name, rule=sign(choice.point))
            self.linger()
        self.threshold.release(landscape)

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
        """As its card has it, if it has one."""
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
