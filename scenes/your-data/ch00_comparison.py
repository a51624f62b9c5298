"""Several models on the same cases: who leads, and whether the lead is more than luck."""

from collections.abc import Mapping

from metric_lectures.stage import (
    Chapter,
    Driver,
    Glyph,
    Layer,
    Pen,
    Region,
    RocPlot,
    Style,
    TitleCard,
    own_data,
    words,
    written,
)
from metrics_core import Sweep, Verdict, roc_crossings

from data import auc_decimals, by_auc, in_colour_order, leaders_verdict, series_of
from widgets.cases import ClassLanes
from widgets.comparison import Margins, areas, model_names
from widgets.layout import beside_a_plane
from widgets.title_cards import set_the_scene


class FirstTraced(RocPlot[Mapping[str, Sweep]]):
    """Several ROC curves, of which only the first follows the threshold."""

    def threshold_of(self, series: int) -> float | None:
        return None if series else self.value


class WhichIsBest(Chapter):
    def construct(self) -> None:
        self.models, self.contest, self.standing = own_data().models, own_data().contest, leaders_verdict()
        self.leader, self.second = (self.models[place] for place in by_auc()[:2])
        self.column, plane = beside_a_plane(self.region)
        sweeps = {model_names()[place]: self.models[place].rows.sweep for place in in_colour_order()}
        self.roc = FirstTraced(sweeps, plane).hide("curve", "names").unhide("curve.0")
        self.areas = areas(self.column.part(height=min(1, (len(sweeps) + 1) / 4)))
        set_the_scene(self)
        self.welcome()
        self.all_curves()
        self.where_they_cross()
        if self.standing == "same":
            self.nothing_to_test()
        elif not self.contest.independent:
            self.cannot_test()
        else:
            self.is_the_lead_real()
            self.margins_over_the_rest()
            self.verdict()
        self.follow_one()

    def welcome(self) -> None:
        self.cases = ClassLanes(self.region)
        with self.beat("welcome__models", n=len(self.models), total=self.cases.data.total) as beat:
            beat.play(TitleCard().enter())
            beat.wait_for("how")
            beat.play(self.leave(), self.cases.enter(), self.headline())

    def all_curves(self) -> None:
        roc, cases, others = self.roc, self.cases, range(1, len(self.models))
        threshold = Driver(cases.nobody, cases, roc)
        with self.clip("comparison"), self.beat("curves", name=own_data().model.name) as beat:
            beat.play(cases.move(self.column, run_time=0.8))
            beat.play(roc.enter(0.4), *cases.bring_threshold())
            beat.play(threshold.glide(cases.everybody), at="sweep", until="name")
            beat.play(roc.reveal("names.0"), roc.conceal("head"))
            beat.play(
                roc.trace(*(f"curve.{series}" for series in others), run_time=1.8),
                roc.reveal(*(f"names.{series}" for series in others), run_time=1.8),
                at="others",
            )
            beat.play(cases.leave(0.3), roc.trace("guess", run_time=0.3), at="area")
            beat.play(self.areas.enter())

    def follow_one(self) -> None:
        data, cases = own_data(), ClassLanes.in_blocks(self.region)
        kind = "leader" if data.assessment.auc == self.leader.assessment.auc else "chosen"
        with self.beat(f"focus__{kind}", name=data.model.name) as beat:
            name = model_names(0.5 * self.region.width)[data.focus]
            beat.play(self.headline("focus", name=name), self.leave(), cases.enter())
        self.close(keep=[cases])

    def where_they_cross(self) -> None:
        roc, match = self.roc, next(m for m in self.contest.matches if {m.a, m.b} == set(by_auc()[:2]))
        crossings = roc_crossings(self.leader.rows.sweep, self.second.rows.sweep)
        kind = "same" if match.verdict is Verdict.SAME_RANKING else "some" if crossings else "none"
        rest = [f"curve.{series_of(place)}" for place in by_auc()[2:]]

        def rings(pen: Pen) -> None:
            points = roc.at(*zip(*crossings, strict=True))
            pen.glyphs("", Glyph.DOT, points, Style.NAME.line, solid=False, layer=Layer.HANDLE)

        with self.beat(f"crossing__{kind}") as beat:
            beat.play(self.headline(f"crossing__{kind}"), *([roc.mute(*rest)] if rest else []))
            if crossings:
                beat.play(roc.sketch("crossings", rings), at="cross")
        restoring = [roc.reveal(*rest, run_time=0.4)] if rest else []
        if crossings:
            restoring.append(roc.conceal("crossings", run_time=0.4))
        if restoring:
            self.play(*restoring)

    def nothing_to_test(self) -> None:
        with self.beat("verdict__same", auc=written(self.leader.assessment.auc, ".2f")) as beat:
            beat.play(self.headline("verdict__same"), self.areas.to(grown=1.0))
        self.keyframe("verdict__same", verdict=words("verdict__same"))

    def cannot_test(self) -> None:
        with self.beat("verdict__dependent") as beat:
            beat.play(self.headline("verdict__dependent"))
        self.keyframe("verdict__dependent", verdict=words("verdict__dependent"))

    def is_the_lead_real(self) -> None:
        rows, (first, second) = self.areas, (model.assessment.auc for model in (self.leader, self.second))
        kind = "tie" if first == second else "lead"
        spread = words("spread__known" if any(row.interval for row in rows.shown) else "spread__none")
        auc = written(first, f".{auc_decimals()}f")
        with self.ask(f"leader__{kind}", leader=self.leader.name, auc=auc, spread=spread) as beat:
            beat.play(self.headline(), rows.mute(*rows.keys("rows")[1:]))
            beat.play(
                rows.to(grown=1.0),
                rows.reveal(*rows.keys("rows")[1:]),
                self.headline(f"leader__{kind}"),
                at="spread",
            )

    def margins_over_the_rest(self) -> None:
        others = range(len(self.models) - 1)
        self.margins = margins = Margins(self.region.part(height=min(1, (len(others) + 2) / 5)))
        marks = [Region.around(self.areas[f"rows.{place + 1}.mark"]) for place in others]
        flying = [f"rows.{place}.mark" for place in others]
        rest = [key for row in margins.keys("rows") for key in margins.keys(row) if key not in flying]
        margins.hide("axis", "reference", "verdicts", "key", "folds", *flying, *rest)
        if folds := self.contest.folds:
            with self.beat("paired__folds", n=len(folds.aucs[0])) as beat:
                beat.play(self.headline("paired__folds"), self.roc.mute())
                beat.wait_for("subtract")
                self.add(margins)
                beat.play(self.leave(keep=[margins]), margins.arrive(margins.keys("folds"), marks, 1))
                beat.play(margins.reveal("axis", *(f"rows.{place}.name" for place in others), run_time=0.5))
                beat.play(margins.reveal(*flying, *rest), at="mean")
                beat.play(self.headline("corrected__folds"), margins.to(1.5, grown=1.0), at="interval")
                beat.play(margins.trace("reference"), at="zero")
        else:
            with self.beat("paired") as beat:
                beat.play(self.headline("paired"), self.roc.mute())
                beat.wait_for("subtract")
                self.add(margins)
                beat.play(self.leave(keep=[margins]), margins.arrive(flying, marks, 1))
                beat.play(margins.reveal("axis", *rest, run_time=0.5))
                beat.play(margins.to(grown=1.0), at="interval")
                beat.play(margins.trace("reference"), at="zero")
        if len(others) == 1 or self.standing == "too_few":
            return
        with self.beat("holm__many", pairs=len(self.contest.matches)) as beat:
            beat.play(self.headline("holm__many", pairs=len(self.contest.matches)), margins.to(judged=1.0))
            beat.play(margins.reveal("verdicts", "key"), at="holm")
        if lost := [row for row, match in enumerate(margins.matches.values()) if match.is_lost_to_correction]:
            with self.beat("holm__lost", n=len(lost)) as beat:
                rest = [f"rows.{row}" for row in others if row not in lost]
                beat.play(margins.mute("key", *rest))
            self.play(margins.reveal("key", *rest, run_time=0.3))

    def verdict(self) -> None:
        margins, beaten = self.margins, self.contest.beaten
        rest = [place for place in margins.matches if place not in beaten]
        said = {"leader": self.leader.name, "beaten": self.called(beaten), "rest": self.called(rest)}
        with self.beat(f"verdict__{self.standing}", **said) as beat:
            leader = model_names(0.4 * self.region.width)[by_auc()[0]]
            beat.play(self.headline(f"verdict__{self.standing}", leader=leader), margins.to(0.6, judged=1.0))
            beat.play(margins.reveal("verdicts", "key", run_time=0.4))
        self.keyframe("verdict", verdict=words(f"verdict__{self.standing}", leader=leader))

    def called(self, places: list[int]) -> str:
        """One model by its name, and more by their number."""
        if len(places) == 1:
            return self.models[places[0]].name
        return words(
            "others__all" if len(places) == len(self.models) - 1 else "others__several", n=len(places)
        )
