"""A curve for each fold of a cross-validation, and what their spread does and does not say."""

import numpy as np
from manim import linear

from metric_lectures.stage import Chapter, Driver, Pen, Region, Role, Style, by, numerals, own_data, words
from metrics_core import spread_of

from data import fine_rate, is_k_fold, most_decimals
from widgets.cases import ClassLanes
from widgets.folds import FoldAreas, FoldRocs, TrainingSets, fold_name
from widgets.layout import beside_a_plane
from widgets.shortening import shortened
from widgets.split_lanes import SplitLanes, Subset

MOST_ROWS = 10
NAMES, AREAS = 5.5 * Style.TICK.size, 3.4 * Style.NAME.size  # The widths beside the lanes.


class FoldByFold(Chapter):
    def construct(self) -> None:
        self.every, self.cases = own_data().model.folds, ClassLanes(self.region)
        self.folds = [fold for fold in self.every if fold.auc is not None]
        self.aucs = [fold.auc or 0 for fold in self.folds]
        spread = spread_of(self.folds)
        assert spread
        self.spread, (self.column, self.plane) = spread, beside_a_plane(self.region)
        self.add(self.cases)
        self.deal()
        self.a_curve_for_each()
        self.mean_and_spread()
        self.not_an_interval()
        self.play(self.leave(), (cases := ClassLanes(self.region)).enter())
        self.close(keep=[cases])

    def deal(self) -> None:
        # With repeats, the rows stop before they would show the cases a second time.
        fitting = np.cumsum([fold.size for fold in self.folds]) <= self.cases.data.total
        shown = self.folds[: min(max(int(fitting.sum()), 2), MOST_ROWS)]
        names = shortened([fold_name(fold) for fold in shown], Style(Style.TICK.size, bold=True), NAMES)
        subsets = [Subset(name, fold.sweep) for name, fold in zip(names, shown, strict=True) if fold.sweep]
        self.lanes = lanes = SplitLanes(self.cases, subsets)
        lanes.stretched = float(self.cases.is_lopsided)

        def tag(pen: Pen) -> None:
            pen.pill("", words("held_out__tag"), lanes.rows[int(np.argmax(lanes.lit))].center, Role.CURVE)

        with self.clip("folds"), self.beat("dealt", n=len(self.every)) as beat:
            beat.play(self.headline())
            beat.play(*lanes.take_over(), by="apart")
            beat.play(*lanes.pull_apart(self.region.inset(left=NAMES)), at="apart")
            beat.play(self.headline("held_out"), lanes.light(0), lanes.sketch("tag", tag), at="each")
            turn = (beat.speech_end_frame - self.frame) / self.fps / len(subsets)
            for row in range(1, len(subsets)):
                beat.play(lanes.light(row, run_time=turn))
        self.play(lanes.light(run_time=0.3), lanes.conceal("tag", run_time=0.1))
        if len(self.folds) < len(self.every):
            with self.beat("lacking__class", n=len(self.every) - len(self.folds)):
                pass
        if len(subsets) < len(self.folds):
            with self.beat("first__rows", n=len(subsets)) as beat:
                beat.play(self.headline("first__rows", n=len(subsets), total=len(self.folds)))

    def a_curve_for_each(self) -> None:
        lanes, count = self.lanes, len(self.lanes.data)
        self.roc = roc = FoldRocs(self.folds, self.plane)
        low, high = numerals.rates(self.spread.lowest, self.spread.highest)
        decimals = most_decimals([low, high])

        def areas(pen: Pen) -> None:
            for place, row in enumerate(lanes.rows):
                text, style = numerals.rate(self.aucs[place], decimals), Style.TITLE.at_most(row.height / 2)
                pen.text(
                    str(place), text, row.point(1, 0.5) + by(AREAS), style, align="right", room=AREAS - 12
                )
            pen.text(
                "name",
                words("areas__name"),
                lanes.rows[0].point(1, 1) + by(AREAS, -30),
                Style.TICK,
                align="right",
            )

        lanes.sketch("areas", areas)
        with self.beat(
            "curves", range=words(f"range__{'same' if low == high else 'apart'}", low=low, high=high)
        ) as beat:
            beat.play(self.headline("curves"), *lanes.slide(self.column.inset(left=NAMES, right=AREAS)))
            beat.play(roc.enter(0.4), lanes.reveal("areas.name", run_time=0.4))
            for row in range(count):
                pace = min(1.2, 3.6 / count)
                beat.play(
                    lanes.light(row, run_time=0.2),
                    roc.to(pace, drawn=row + 1.0, rate_func=linear),
                    lanes.reveal(f"areas.{row}", run_time=pace),
                )
            beat.play(lanes.light(), roc.to(drawn=float(len(self.folds))))
            beat.wait_for("range")
        self.keyframe("curves", low=low, high=high)
        self.linger()

    def mean_and_spread(self) -> None:
        lanes, room = self.lanes, self.column
        self.areas = areas = FoldAreas(self.aucs, self.spread, room)
        numbers = [Region.around(lanes[f"areas.{row}"]).center for row in range(len(lanes.data))]
        areas.source = np.array([numbers[min(place, len(numbers) - 1)] for place in range(len(self.folds))])
        pooled = fine_rate(own_data().assessment.auc)

        def name(pen: Pen) -> None:
            text = words("pooled__is", auc=pooled)
            pen.text("", text, self.roc.at(0.97, 0.08), Style.NAME, Role.CURVE, align="right")

        with self.beat("spread", pooled=pooled, **areas.texts) as beat:
            beat.play(
                self.headline("spread"),
                self.cases.leave(0.4),
                lanes.conceal("rows", "key", "areas.name", run_time=0.4),
            )
            beat.play(areas.follow(0).enter(0.3))
            beat.play(Driver(0, areas).glide(len(self.folds), 1.2), lanes.leave(1.2))
            beat.play(areas.trace("reference", run_time=0.5), areas.reveal("mean"), by="mean")
            beat.play(areas.reveal("deviation"), at="deviation")
            beat.play(self.roc.trace("curve"), self.roc.sketch("pooled", name), at="pooled")
        self.keyframe("spread", pooled=pooled, **areas.texts)
        self.linger()

    def pick(self, fold: int | None) -> None:
        for picture in (self.roc, self.areas):
            picture.picked = fold
            picture.redraw()

    def not_an_interval(self) -> None:
        areas, count = self.areas, len(self.every)
        with self.beat("means") as beat:
            beat.play(self.headline("means"), self.roc.mute("curve", "pooled"))
            for fold, mark in ((int(np.argmin(self.aucs)), "lowest"), (int(np.argmax(self.aucs)), "highest")):
                beat.wait_for(mark)
                self.pick(fold)
        self.pick(None)
        if not (is_k_fold() and 2 < count <= MOST_ROWS):
            with self.beat("caveat__related") as beat:
                beat.play(self.headline("caveat"), self.roc.reveal("curve", "pooled"))
            return
        above, under = self.region.rows(1.7, 1, gap=0.8)
        sets, said = TrainingSets(under, self.every), {"shared": count - 2, "trained": count - 1}
        with self.beat("caveat__shared", **said) as beat:
            beat.play(self.headline("caveat"), self.roc.leave(), areas.move(above, run_time=1.0))
            beat.play(sets.enter(), at="two")
            beat.play(sets.to(shared=1.0), at="shared")
        self.keyframe("caveat__shared", **said)
        self.linger()
