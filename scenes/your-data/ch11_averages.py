"""Three ways to make one number of many, and why they differ here."""

import numpy as np

from metric_lectures.stage import (
    Chapter,
    Layer,
    Pen,
    Region,
    Role,
    Style,
    Text,
    Weight,
    mix,
    numerals,
    own_data,
    state,
    words,
)
from metrics_core import Average, AverageGap, Metric

from data import class_counts
from widgets.class_table import ClassTable, Column, Notes
from widgets.layout import beside_notes
from widgets.pooling import Pooling
from widgets.title_cards import sign_off

INKS = {Average.MACRO: Role.TEXT, Average.WEIGHTED: Role.FIFTH, Average.MICRO: Role.TEXT}


class Votes(ClassTable):
    """Each class's F1, in a bar as thick as its vote. Votes become the sizes as `by_size` goes to 1.

    The line `mean` is always the average under the votes shown, and `macro` stays where that began.
    """

    by_size: float = state(0.0)

    def __init__(self, region: Region) -> None:
        sizes = np.array(class_counts().sizes)
        self.weights = sizes / sizes.max()
        super().__init__(region, {"f1": Column.of_metric(Metric.F1)})

    @property
    def votes(self) -> np.ndarray:
        return 1 + (self.weights - 1) * self.by_size

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        field, f1s = self.field("f1"), self.columns["f1"].shares
        ink = mix(INKS[Average.MACRO], INKS[Average.WEIGHTED], self.by_size)
        for key, votes, own in (("macro", None, INKS[Average.MACRO]), ("mean", self.votes, ink)):
            ends = (field.point(float(np.average(f1s, weights=votes)), up) for up in (0, 1))
            pen.line(key, *ends, ink=own, weight=Weight.CURVE, dashed=key == "macro", layer=Layer.FIGURE)

    def draw_bar(self, pen: Pen, place: int, track: Region, share: float) -> None:
        thickness = max(self.votes[place] * (1 + 0.5 * self.by_size), Weight.THIN / track.height)
        pen.box("track", track, layer=Layer.PANEL)
        pen.box("fill", track.part(share, thickness, across=0), self.ink(place))


class OneNumber(Chapter):
    def construct(self) -> None:
        self.counts, self.gap = class_counts(), own_data().class_assessment.gap
        left, right = beside_notes(self.region)
        self.table = Votes(left).hide("f1", "macro", "mean")
        self.said = {how: numerals.rate(self.counts.average(Metric.F1, how)) for how in Average}
        self.notes = Notes(right, {how: (words(how), self.said[how], INKS[how]) for how in Average})
        self.add(self.table, self.notes)
        self.each_class_one_vote()
        self.votes_by_size()
        self.every_case_together()
        self.farewell()

    def each_class_one_vote(self) -> None:
        table = self.table
        with self.beat("one_number") as beat:
            beat.play(self.headline(), table.reveal(*table.keys("f1"), run_time=1.6))
        if self.gap is None:
            blank = [place for place, f1 in enumerate(self.counts.rates(Metric.F1)) if f1 is None]
            with self.beat("macro__undefined") as beat:
                beat.play(self.headline("equal"))
                beat.play(table.light(*blank), self.notes.reveal("macro"), at="blank")
            return
        with self.beat("macro__known", macro=self.said[Average.MACRO]) as beat:
            beat.play(self.headline("equal"), table.trace("mean"))
            beat.play(self.notes.reveal("macro"), at="name")
        table.unhide("macro")

    def votes_by_size(self) -> None:
        table, sizes = self.table, np.array(self.counts.sizes)
        largest, free = int(sizes.argmax()), self.notes.region.part(height=0.5, up=0)
        share = numerals.percent(sizes.max() / sizes.sum())
        text = words("largest", name=table.names[largest], share=share)
        hint = Text(text, free, Style.LABEL, align="left")
        with self.ask("guess", share=share, f1=table.columns["f1"].texts[largest]) as beat:
            beat.play(self.headline("guess"), table.light(largest), hint.enter())
        with self.clip("averages"), self.beat("weighted", weighted=self.said[Average.WEIGHTED]) as beat:
            beat.play(self.headline("by_size"), table.to(3, by_size=1.0), hint.leave())
            beat.play(self.notes.reveal("weighted"), table.reveal("mean"), table.light(), at="name")
        if self.gap is None:
            return
        kind = "equal" if sizes.min() == sizes.max() else self.gap
        is_about_size = self.gap is not AverageGap.AGREE
        with self.beat(f"gap__{kind}") as beat:
            small = np.flatnonzero(sizes < sizes.mean()) if is_about_size else ()
            beat.play(self.headline(f"gap__{kind}"), table.light(*small))
            beat.play(self.notes.focus("macro"), at="both")
        self.play(self.notes.focus())
        if table.few:
            with self.beat("few__votes", n=len(table.few)) as beat:
                beat.play(table.light(*table.few))

    def every_case_together(self) -> None:
        pool = Pooling(self.table.region).hide("totals", "pieces", "legend")
        with self.beat("micro", micro=self.said[Average.MICRO]) as beat:
            beat.play(self.headline("counts"), self.table.leave(0.4), pool.enter(0.4))
            beat.play(pool.reveal(*pool.keys("pieces"), run_time=0.8))
            beat.play(pool.to(1.8, pooled=1.0), pool.conceal("names"), at="add")
            beat.play(pool.reveal("totals"), self.headline("pooled"))
            beat.play(self.notes.reveal("micro"), at="name")
            beat.play(pool.mute("totals.tp", "pieces.tp"), at="miss")
            beat.play(pool.reveal("totals.tp", "pieces.tp"), self.headline("is_accuracy"), at="accuracy")
        self.keyframe("micro")
        self.linger()
        self.pool = pool

    def farewell(self) -> None:
        self.table.lit[:] = 0
        with self.beat("farewell") as beat:
            beat.play(self.headline("moral"), self.pool.leave(), self.table.enter())
            beat.play(self.notes.focus("macro"), at="class")
            beat.play(self.notes.focus("weighted", "micro"), at="case")
            beat.play(self.notes.focus(), at="table")
        self.keyframe("averages", **{how.value: text for how, text in self.said.items()})
        self.linger()
        sign_off(self, words("moral"))
