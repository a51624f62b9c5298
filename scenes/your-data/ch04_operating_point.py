"""The threshold in use, beside the best for each goal."""

from dataclasses import dataclass, field

from comparison import DECIMALS, Table, Tally
from landscape import PLOT, READOUT_Y, Goal, Landscape
from manim import Create, FadeIn, FadeOut, Transform, VGroup
from strip import STRIP, ScoreStrip
from wording import rule

from metric_lectures.stage import (
    Beat,
    Box,
    Chapter,
    Cut,
    Label,
    Layer,
    Role,
    Ruler,
    Slider,
    TitleCard,
    block,
    dashed,
    hop,
    line,
    numerals,
    own_data,
    ring,
    rise,
    staggered,
    swap,
    words,
)
from metrics_core import Prices, ThresholdSource


@dataclass(frozen=True)
class Search:
    """A goal, with the beat that looks for its best and its name in the table."""

    beat: str
    name: str
    goal: Goal
    values: dict[str, str] = field(default_factory=dict)
    max_fpr: float | None = None


class ChooseAThreshold(Chapter):
    def construct(self) -> None:
        self.found = found = own_data().assessment
        self.ruler = Ruler(own_data().rows.sweep)
        self.starts_at_youden = found.at_source is ThresholdSource.YOUDEN
        searches = [self.by_youden()] if self.starts_at_youden else []
        searches.append(self.by_f1())
        if found.goals.prices:
            searches.append(self.by_cost(found.goals.prices))
        if found.goals.max_fpr is not None:
            searches.append(self.within_budget(found.goals.max_fpr))
        self.landscape = Landscape(self.ruler, [search.goal for search in searches])
        self.visited: list[tuple[str, Cut]] = []

        self.choose()
        if not self.starts_at_youden:
            self.start_as_given()
        for search in searches:
            self.look_for_the_best(search, is_first=search is searches[0])
        self.which_is_right()
        self.farewell()

    def by_youden(self) -> Search:
        goal = Goal(
            lambda point: point.youden or 0,
            lambda value: words("reading__youden", value=numerals.rate(value, DECIMALS)),
            self.ruler.cut(self.found.best_youden.step),
        )
        return Search("start__youden", words("goal__youden"), goal)

    def by_f1(self) -> Search:
        goal = Goal(
            lambda point: point.f1 or 0,
            lambda value: words("reading_f1", value=numerals.rate(value, DECIMALS)),
            self.ruler.cut(self.found.best_f1.step),
        )
        return Search("f1", words("goal_f1"), goal, {"f1": numerals.rate(goal.best.f1, DECIMALS)})

    def by_cost(self, prices: Prices) -> Search:
        def total(cost: float) -> str:
            return numerals.roughly(cost, digits=12)[0]  # Hides the binary residue of prices such as 0.1.

        assert self.found.cheapest
        goal = Goal(
            lambda point: self.found.cost(point) or 0,
            lambda value: words("reading__cost", value=total(value)),
            self.ruler.cut(self.found.cheapest.step),
        )
        values = {"miss": numerals.exact(prices.miss), "false_alarm": numerals.exact(prices.false_alarm)}
        return Search(
            "cost__best", words("goal__cost"), goal, values | {"total": total(goal.value(goal.best))}
        )

    def within_budget(self, max_fpr: float) -> Search:
        assert self.found.within_budget
        goal = Goal(
            lambda point: point.recall or 0,
            lambda value: words("reading__budget", value=numerals.rate(value, DECIMALS)),
            self.ruler.cut(self.found.within_budget.step),
        )
        budget = numerals.exact(max_fpr)
        return Search("budget__best", words("goal__budget", budget=budget), goal, {"budget": budget}, max_fpr)

    def choose(self) -> None:
        strip, self.tally = ScoreStrip(self.ruler), Tally(PLOT.y - 70, large=True)
        self.slider = Slider(self.ruler, self.ruler.nobody, STRIP, own_data().unit)
        self.slider.drive(strip.picture, self.tally)
        self.wall = VGroup()
        with self.beat("choose") as beat:
            beat.play(self.headline(), FadeIn(strip, self.slider.handle))
            beat.play(rise(*self.tally))

    def start_as_given(self) -> None:
        source, cut = self.found.at_source, self.ruler.cut_for(self.found.at.threshold)
        with self.beat(f"start__{source}", rule=rule(cut), outcome=self.outcome(cut)) as beat:
            self.arrive(beat, words(f"goal__{source}"), cut, leave_at=0.3)

    def look_for_the_best(self, search: Search, is_first: bool) -> None:
        cut = search.goal.best
        with self.beat(search.beat, rule=rule(cut), outcome=self.outcome(cut), **search.values) as beat:
            if is_first:
                large, self.tally = self.tally, Tally(READOUT_Y, large=False)
                self.slider.release(large)
                self.slider.drive(self.tally, self.landscape)
                beat.play(*map(swap, large, self.tally), run_time=0.7)
                beat.play(self.landscape.enter(), until=0.95)
            else:
                beat.play(self.landscape.become_goal(search.goal))
            if search.max_fpr is not None:
                self.raise_the_wall(beat, search.max_fpr)
            self.arrive(beat, search.name, cut, leave_at=1)
        self.keyframe("best", goal=search.name, rule=f"{cut.sign} {cut.number}")

    def raise_the_wall(self, beat: Beat, max_fpr: float) -> None:
        """Dim the thresholds that break the budget, if any do."""
        sweep = self.ruler.sweep
        if len(too_loose := sweep.thresholds[sweep.roc.x > max_fpr]):
            place = self.ruler.place(too_loose[0])
            left, right = sorted((place, float(sweep.lower_is_positive)))
            beyond = Box(PLOT.left + left * PLOT.width, PLOT.top, (right - left) * PLOT.width, PLOT.height)
            self.wall.add(
                block(beyond, Role.BACKGROUND, fill=0.7).set_z_index(Layer.LINE + 0.5),
                line(PLOT.point(place, 0), PLOT.point(place, 1), ink=Role.TEXT, width=6, layer=Layer.FIGURE),
            )
            text = words("over__budget", budget=numerals.exact(max_fpr))
            label = Label(text, beyond.point(0.5, 0.22), size=36, bold=True)
            if label.advance + 40 < beyond.width:
                self.wall.add(label)
            beat.play(FadeIn(self.wall))

    def outcome(self, cut: Cut) -> str:
        if any(cut.step == earlier.step for _, earlier in self.visited):
            return words("outcome__same")
        return words("outcome__new", tp=cut.tp, fn=cut.fn, fp=cut.fp)

    def arrive(self, beat: Beat, name: str, cut: Cut, leave_at: float) -> None:
        """Glide to the cut, and leave a mark on the axis."""
        beat.play(self.slider.glide(cut), at=leave_at, until=1.8)
        self.add(dashed(STRIP.point(cut.place, 0), STRIP.point(cut.place, 1), Role.TEXT, 2))
        beat.play(hop(*self.tally, run_time=1.6), at=2.1)
        self.visited.append((name, cut))

    def which_is_right(self) -> None:
        table = Table(self.visited)
        self.slider.release(self.landscape, self.tally)
        with self.ask("which") as beat:
            gone = FadeOut(*self.landscape, *self.tally, self.wall)
            beat.play(staggered([gone, rise(*table)], spread=1), self.headline("which"))
        loosest = max(table.rows, key=lambda row: row.cut.step)
        strictest = min(table.rows, key=lambda row: row.cut.step)
        mark = ring(loosest.box)
        with self.beat("depends") as beat:
            beat.play(Create(mark), self.slider.glide(loosest.cut), at=0.1, until=0.45)
            beat.play(Transform(mark, ring(strictest.box)), self.slider.glide(strictest.cut), until=0.85)
        self.play(FadeOut(mark), run_time=0.3)
        self.keyframe("table")
        tuned = table.rows[0 if self.starts_at_youden else 1].box.joined(table.rows[-1].box)
        with self.beat("tuned") as beat:
            beat.play(Create(ring(tuned)), self.headline("tuned"))
            beat.play(self.headline("test"), at=1)
        self.keyframe("tuned")

    def farewell(self) -> None:
        with self.beat("farewell") as beat:
            self.heading = None
            beat.play(self.leave())
            beat.play(TitleCard(words("moral")).enter(), until=1)
        self.wait(2)
        self.close()
