"""One class against the rest is a problem of two classes, with rates and a curve of its own."""

import numpy as np
from manim import Animation

from metric_lectures.stage import (
    Bars,
    Chapter,
    ClassRocPlot,
    Driver,
    Measure,
    Style,
    numerals,
    own_data,
    words,
)
from metrics_core import Cell, Metric

from data import class_counts, class_scores, place_of
from widgets.class_curves import Areas, OwnScores
from widgets.class_matrix import class_matrix, has_room_for_list, two_by_two
from widgets.class_table import ClassTable, Column, called, short_names
from widgets.layout import matrix_and_list

RATES = (Metric.RECALL, Metric.PRECISION, Metric.F1)
PLAIN_F1 = Measure("f1", lambda counts: counts.f1)  # With no miniature, which would need the formula.


class OneAgainstTheRest(Chapter):
    def construct(self) -> None:
        self.counts, self.ranked = class_counts(), own_data().class_assessment.ranked
        self.matrix = class_matrix(self.region)
        self.chosen = self.ranked[0] if self.ranked else self.counts.classes[np.argmax(self.counts.sizes)]
        self.left, self.right = matrix_and_list(self.region)
        self.add(self.matrix)
        self.four_cells()
        self.three_rates()
        self.every_class()
        self.every_threshold()
        self.play(self.leave(keep=[self.areas]), self.areas.conceal("auc", "lit"))
        self.close(keep=[self.areas])

    def four_cells(self) -> None:
        matrix, own, place = self.matrix, self.counts.against_rest(self.chosen), place_of(self.chosen)
        is_own = np.arange(matrix.size) == place
        name, matrix.positive = short_names(Style.TITLE, self.region.width / 2)[place], self.chosen
        with self.clip("each-class"), self.beat("merge", name=called(self.chosen)) as beat:
            beat.play(self.headline())
            beat.play(matrix.focus(is_own[:, None] | is_own), self.headline("one", name=name), at="one")
            beat.play(matrix.to(2, merged=1.0), at="rest")
            if not has_room_for_list():
                self.matrix = two_by_two(self.chosen, self.region, self.left)
                beat.play(matrix.leave(0.3), self.matrix.enter(0.3))
        with self.beat("cells", **{cell.value: own[cell] for cell in Cell}) as beat:
            for cell in Cell:
                beat.play(*self.light_cells(cell), at=cell.value)

    def light_cells(self, *cells: Cell) -> list[Animation]:
        """Dim the merged matrix's other cells."""
        dimmed = [f"four.{cell}" for cell in Cell if cell not in cells]
        lit = [self.matrix.reveal(f"four.{cell}", run_time=0.4) for cell in dict.fromkeys(cells)]
        return [*lit, self.matrix.mute(*dimmed)] if dimmed else lit

    def three_rates(self) -> None:
        own, matrix = self.counts.against_rest(self.chosen), self.matrix
        self.bars = bars = Bars(own, self.right.part(height=0.7), [*RATES[:2], PLAIN_F1]).hide(*RATES)
        said = {
            rate.value: words("rate__undefined") if own.rate(rate) is None else numerals.rate(own.rate(rate))
            for rate in RATES
        }
        self.add(bars)
        self.play(matrix.move(self.left, run_time=0.8))
        with self.beat("rates", **said) as beat:
            for rate in RATES:
                beat.play(bars.reveal(rate), *self.light_cells(*rate.denominator), at=rate.value)
        self.play(*self.light_cells(*Cell))
        self.keyframe("one", name=called(self.chosen))
        self.linger()

    def every_class(self) -> None:
        self.table = table = ClassTable(self.region, {rate.value: Column.of_metric(rate) for rate in RATES})
        place = place_of(self.chosen)
        with self.beat("every") as beat:
            sources = [self.bars[f"{rate}.value"].copy() for rate in RATES]
            known = [f"{rate}.{place}.number" for rate in RATES]
            others = [key for rate in RATES for key in table.keys(rate) if key != f"{rate}.{place}"]
            rest = ["names", "legend", *(f"{rate}.{place}.bar" for rate in RATES), *others]
            self.add(table.hide(*known, *rest))
            beat.play(self.leave(keep=[table]), self.headline("every"), table.arrive(known, sources, 1.2))
            beat.play(table.reveal(*rest, run_time=2))
        f1s = {place_of(name): self.counts.against_rest(name).f1 or 0 for name in self.ranked}
        self.tell_range("f1", table, f1s)

    def every_threshold(self) -> None:
        aucs, (left, right) = class_scores().aucs, self.region.columns(1.1, 1, gap=1.2)
        drawn = [place for place, auc in enumerate(aucs) if auc is not None]
        first, *others = sorted(drawn, key=lambda place: place != place_of(self.chosen))
        self.areas = areas = Areas(left).hide("auc")
        areas.lit[first] = 1
        axis = OwnScores(first, left)
        curves = ClassRocPlot(class_scores(), right, active=first, lit=areas.only(first))
        curves.hide("aucs", "guess", *(f"curve.{place}" for place in others))
        threshold = Driver(axis.nobody, axis, curves)
        with self.beat("curves") as beat:
            beat.play(self.table.light())
            beat.play(self.table.leave(0.4), self.headline("flag"), at="flag")
            beat.play(axis.enter())
            beat.play(axis.reveal("handle"), axis.to(0.6, coloured=1.0), curves.enter(), by="threshold")
            beat.wait_for("each")
            beat.play(threshold.glide(axis.middling), until="alarms")
            beat.wait_for("all")
            beat.play(threshold.glide(axis.everybody), until="curve")
            beat.play(self.headline("curves"), axis.leave(0.4), curves.conceal("head"))
            traces = curves.trace(*(f"curve.{place}" for place in others), run_time=1.6)
            beat.play(traces, areas.enter(), areas.light(), curves.to(0.6, lit=areas.only()))
            beat.play(areas.reveal("auc"), at="area")
            beat.play(curves.trace("guess"), at="guess")
        judged = {place: auc for place in map(place_of, self.ranked) if (auc := aucs[place]) is not None}
        self.tell_range("auc", areas, judged, curves)

    def tell_range(self, key: str, table: ClassTable, values: dict[int, float], *plots: ClassRocPlot) -> None:
        """The best and the worst of the classes that are large enough to judge."""

        def light(*places: int) -> list[Animation]:
            return [table.light(*places), *(plot.to(0.5, lit=table.only(*places)) for plot in plots)]

        if len(set(map(numerals.rate, values.values()))) < 2:
            kind = "level" if len(values) > 1 else "few"
            with self.beat(f"{key}__{kind}") as beat:
                beat.play(*light(*(values or table.few)))
            self.keyframe(f"{key}__plain")
            self.linger()
            return
        best, worst = (pick(values, key=values.__getitem__) for pick in (max, min))
        high, low = numerals.rate(values[best]), numerals.rate(values[worst])
        among = words("among__judged" if table.few else "among__all")
        names = {"best": called(self.counts.classes[best]), "worst": called(self.counts.classes[worst])}
        with self.beat(f"{key}__range", among=among, high=high, low=low, **names) as beat:
            beat.play(*light(best), at="best")
            beat.play(*light(worst), at="worst")
        self.keyframe(f"{key}__range", among=among, high=high, low=low)
        self.linger()
