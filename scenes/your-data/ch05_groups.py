"""Each group of cases under the one threshold, and whether the gaps between groups are more than luck."""

from metric_lectures.stage import (
    Beat,
    Chapter,
    Driver,
    Estimate,
    Intervals,
    Region,
    Span,
    morph,
    numerals,
    own_data,
    words,
)
from metrics_core import ENOUGH_PER_CLASS, Cell, Gap, GroupMetric

from widgets.cases import ClassLanes
from widgets.groups import NAMES, extremes, gap_values, group_subsets, measure_values, range_of, spoken_name
from widgets.labels import rule, sign
from widgets.measures import GroupMeasures
from widgets.mosaic import Mosaic
from widgets.split_lanes import SplitLanes

PANEL = 0.31  # Of the width, for the measure beside the lanes.
TURNS = ("second", "third", "fourth")
CELLS = {
    GroupMetric.RECALL: (Cell.TP, Cell.FN),
    GroupMetric.FPR: (Cell.FP, Cell.TN),
    GroupMetric.PRECISION: (Cell.TP, Cell.FP),
    GroupMetric.AUC: (),
}


class GroupByGroup(Chapter):
    def construct(self) -> None:
        self.model, self.cases = own_data().model, ClassLanes(self.region)
        self.groups, self.gaps, self.point = self.model.groups, self.model.gaps, self.model.assessment.at
        assert self.model.rows.groups
        self.about = {"column": self.model.rows.groups.column, "n": len(self.model.disclosure.sizes)}
        effect = self.gaps.prevalence_effect
        self.effect = effect if effect and len(set(map(numerals.rate, effect.precisions))) > 1 else None
        self.add(self.cases)
        if self.gaps.largest is None:
            self.too_small_to_compare()
            self.close(keep=[self.cases])
            return
        self.take_apart()
        self.small_groups()
        self.prevalence()
        self.one_threshold()
        for measure, cells in CELLS.items():
            self.read(measure, cells)
        self.side_by_side()
        if self.model.rows.independent:
            self.largest_gap(self.gaps.largest)
            self.other_gaps()
        self.what_prevalence_does()
        self.what_it_cannot_say()

    def too_small_to_compare(self) -> None:
        with self.beat("none__shown", fewest=ENOUGH_PER_CLASS, **self.about) as beat:
            beat.play(self.headline())
            beat.play(self.headline("none__shown"), at="small")
        self.keyframe("none__shown")

    def take_apart(self) -> None:
        self.lanes = lanes = SplitLanes(self.cases, group_subsets(), self.point.threshold)
        with self.clip("groups"), self.beat("apart__by", **self.about) as beat:
            beat.play(self.headline())
            beat.play(*lanes.take_over(), by="apart")
            beat.play(*lanes.pull_apart(self.region.inset(left=NAMES)), at="apart")
            beat.play(lanes.focus(Cell.TP, Cell.FN), at="positives")
            beat.play(lanes.focus(Cell.FP, Cell.TN), at="negatives")
        self.play(lanes.focus())

    def small_groups(self) -> None:
        small, cover = self.model.disclosure.too_small, self.model.disclosure.cover
        if not small:
            return
        who = spoken_name(small[0]) if len(small) == 1 else words("small__several", n=len(small))
        said = {"who": who, "n": len(small), "fewest": ENOUGH_PER_CLASS, "cover": spoken_name(cover or "")}
        with self.beat("small__covered" if cover else "small__pooled", **said) as beat:
            beat.play(self.headline("small__title", who=who))
            beat.play(self.lanes.light(len(self.groups) - 1), at="pooled")
        self.play(self.lanes.light(run_time=0.3))

    def prevalence(self) -> None:
        axis = self.region.inset(left=NAMES, right=PANEL * self.region.width)
        field = self.cases.field_in(axis)
        self.room = Region(field.right + 24, field.top, self.region.right - field.right - 24, field.height)
        self.panel = panel = GroupMeasures.beside(self.room, GroupMetric.PREVALENCE)
        panel.grown = 0
        with self.beat("prevalence__each", range=range_of(GroupMetric.PREVALENCE)) as beat:
            beat.play(self.headline("title__prevalence"), *self.lanes.slide(axis))
            beat.play(panel.enter())
            self.single_out(beat, GroupMetric.PREVALENCE)
        self.bring_back()
        if self.model.rows.independent:
            with self.beat("interval__each") as beat:
                beat.play(panel.to(grown=1.0), at="bar")
        self.keyframe("measure__prevalence", **measure_values(GroupMetric.PREVALENCE))
        self.linger()

    def one_threshold(self) -> None:
        cases, lanes = self.cases, self.lanes
        with self.beat("threshold__one", rule=rule(self.point)) as beat:
            beat.play(self.headline("title__stretched"), self.panel.mute())
            beat.play(lanes.to(1.4, stretched=1.0), at="stretch")
            Driver(self.point.threshold, cases)
            beat.play(
                self.headline("title__threshold"), cases.reveal("handle"), lanes.to(coloured=1.0), at="line"
            )

    def read(self, measure: GroupMetric, cells: tuple[Cell, ...]) -> None:
        former, self.panel = self.panel, GroupMeasures.beside(self.room, measure)
        self.panel.grown = 0
        with self.beat(f"read__{measure}", range=range_of(measure)) as beat:
            beat.play(self.headline(f"title__{measure}"), former.leave(0.4), self.lanes.focus(*cells))
            # Precision sets one lane against the other, so they need one scale.
            if measure is GroupMetric.PRECISION:
                beat.play(self.lanes.to(1.4, stretched=0.0), at="scale")
            if measure is GroupMetric.AUC:
                beat.play(self.cases.conceal("handle"), self.lanes.to(coloured=0.0, stretched=1.0))
            beat.play(self.panel.enter(0.5), at="name")
            beat.play(self.panel.to(grown=1.0))
            self.single_out(beat, measure)
        self.bring_back()
        if measure is not GroupMetric.AUC:
            self.keyframe("measure__rate", rule=sign(self.point), **measure_values(measure))
        self.linger()

    def single_out(self, beat: Beat, measure: GroupMetric) -> None:
        """Dim all but the two groups that the voice names."""
        beat.wait_for("range")
        if len(ends := extremes(measure)) == 2 < len(self.groups):
            beat.play(self.lanes.light(*ends), self.panel.mute(*self.panel.others(*ends)))

    def bring_back(self) -> None:
        if self.lanes.lit.min() < 1:
            self.play(
                self.lanes.light(run_time=0.3),
                *(self.panel.reveal(key, run_time=0.3) for key in self.panel.others()),
            )

    def side_by_side(self) -> None:
        self.table = table = GroupMeasures(self.region, list(GroupMetric), gaps=self.gaps.clear)
        self.bands = [f"{gap.measure}.gap" for gap in self.gaps.clear]
        table.hide(*self.bands)
        said = {"n": len(self.gaps.every), "rule": sign(self.point)} | measure_values(GroupMetric.AUC)
        is_tested = self.model.rows.independent
        with (self.ask if is_tested else self.beat)(
            key := "table__luck" if is_tested else "table__dependent", **said
        ) as beat:
            beat.play(
                self.headline("title__table", rule=said["rule"]),
                self.cases.leave(0.4),
                morph([self.lanes, self.panel], table, keys={"1.auc": "auc"}),
            )
            beat.play(self.headline(key), at="question")
        if not is_tested:
            self.keyframe(key, **said)

    def largest_gap(self, gap: Gap) -> None:
        assert gap.interval
        above, under = self.region.rows(1.5, 1, gap=0.5)
        pair = GroupMeasures(self.region, [gap.measure], sorted((gap.higher, gap.lower)), gaps=[gap])
        band, kind = f"{gap.measure}.gap", "clear" if gap.is_clear else "unclear"
        low, high = min(gap.interval[0], 0), gap.interval[1]
        span = Span(words("gap__axis"), low - (high - low) / 10, high + (high - low) / 10)
        ends = numerals.rates(*gap.interval)
        row = {words("gap__name"): Estimate(gap.size, gap.interval, series=0)}
        size = Intervals(
            row, under, span, reference=0, decimals=3, write=lambda *_: "({}, {})".format(*ends), grown=0
        )
        said = gap_values(gap)
        with self.beat(f"largest__{kind}", **said) as beat:
            beat.play(self.headline(f"largest__{kind}", **said), morph(self.table, pair.hide(band)))
            beat.play(pair.reveal(band), at="gap")
        with self.beat("corrected__interval", n=len(self.gaps.every), low=ends[0], high=ends[1]) as beat:
            beat.play(pair.move(above, run_time=0.7))
            beat.play(size.hide("rows.0.mark", "reference").enter(0.4))
            beat.play(size.arrive("rows.0.mark", Region.around(pair[band]).square().part(0.3, 0.3), 0.9))
            beat.play(
                self.headline("title__corrected", n=len(self.gaps.every)), size.to(1.5, grown=1.0), at="widen"
            )
        with self.beat(f"verdict__{kind}", **said) as beat:
            beat.play(self.headline(f"verdict__{kind}", **said), size.trace("reference", run_time=0.6))
        self.keyframe(f"verdict__{kind}", verdict=words(f"verdict__{kind}", **said), **said)
        self.linger()
        if len(self.gaps.clear) > 1 or self.effect:
            self.play(size.leave(), morph(pair, self.table.unhide(*self.bands[:1])))

    def other_gaps(self) -> None:
        if len(self.gaps.clear) < 2:
            return
        table = self.table
        self.play(self.headline("title__others"))
        for turn, gap, band in zip(TURNS, self.gaps.clear[1:], self.bands[1:], strict=False):
            rest = [measure for measure in GroupMetric if measure is not gap.measure]
            with self.beat(f"also__{turn}", **gap_values(gap)) as beat:
                beat.play(table.mute(*rest), table.reveal(gap.measure, run_time=0.4))
                beat.play(table.reveal(band))
        self.play(table.reveal(*GroupMetric, run_time=0.4))
        self.keyframe("others__clear", n=len(self.bands))
        self.linger()

    def what_prevalence_does(self) -> None:
        if (effect := self.effect) is None:
            return
        places = effect.gap.higher, effect.gap.lower
        names = [words("effect__like", name=own.name) for own in group_subsets()]
        common, rare = (self.groups[place].at.prevalence or 0 for place in places)
        first, second = (Mosaic(room, effect, prevalence=common) for room in self.region.columns(1, 1, gap=2))
        first.title = names[places[0]]
        high, low = map(numerals.rate, effect.precisions)
        said = gap_values(effect.gap) | {"high": high, "low": low}
        with self.beat("effect__suppose", **said) as beat:
            beat.play(self.headline("effect__differ"), self.table.mute(*CELLS))
            boxes = [own.hide("precision").enter() for own in (first, second)]
            beat.play(self.headline("effect__suppose"), self.table.leave(), *boxes, at="two")
            beat.play(
                *(own.to(0.5, unflagged=0.0) for own in (first, second)),
                first.reveal("precision"),
                second.reveal("precision"),
                at="precision",
            )
        with self.clip("prevalence"), self.beat("effect__rarer", **said) as beat:
            beat.play(second.to(prevalence=rare), at="rarer", until="falls")
            beat.play(second.to(0.1, title=names[places[1]]))
            beat.play(
                self.headline("effect__rarer"), *(own.to(unflagged=1.0) for own in (first, second)), at="law"
            )
        self.keyframe("effect__rarer", **said)
        self.linger()

    def what_it_cannot_say(self) -> None:
        """The groups' lanes return, and close up into the whole."""
        cases = ClassLanes(self.region)
        lanes = SplitLanes(cases, group_subsets(), self.point.threshold)
        lanes.stand_apart(self.region.inset(left=NAMES))
        with self.beat("closing__open") as beat:
            beat.play(self.headline("closing__open"), self.leave(), cases.enter(), lanes.enter())
            beat.play(*lanes.join(), at="together")
        self.play(*lanes.hand_back())
        self.close(keep=[cases])
