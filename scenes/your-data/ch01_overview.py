"""The two classes: how many there are, what ignoring the scores achieves, and where the scores put them."""

from functools import partial

import numpy as np
from cases import CLASSES, Cases
from wording import class_name, direction, with_unit

from metric_lectures.stage import (
    Chapter,
    Driver,
    Layer,
    Pen,
    Region,
    Role,
    Spacing,
    Style,
    Text,
    TitleCard,
    Weight,
    numerals,
    own_data,
    words,
)
from metrics_core import Cell


class Overview(Chapter):
    def construct(self) -> None:
        self.data = own_data()
        self.sweep = self.data.rows.sweep
        self.cases = Cases(self.region, spread=0.0).plain().hide("axis", "title", "names")
        self.foot = self.region.inset(top=self.cases.field.bottom - self.region.top)
        if self.data.context:
            self.set_the_scene(self.data.context)
        self.welcome()
        self.two_classes()
        self.ignore_the_scores()
        self.move_to_the_scores()
        if len(self.cases.ruler.values) > 1:
            self.typical_scores()
        self.can_one_cut_do()
        self.close(keep=[self.cases])

    def set_the_scene(self, context: str) -> None:
        """The teacher's own words come before the title, each line about when it is said."""
        style = Style.BODY
        lines = style.wrapped(context, 0.8 * self.region.width)
        block = self.region.part(height=min(1, len(lines) * style.line / self.region.height))
        with self.beat("context__given", context=context) as beat:
            start, frames = self.frame, beat.speech_end_frame - self.frame
            for place, row in enumerate(block.rows(*[1] * len(lines), gap=0)):
                said = len("".join(lines[:place])) / len(context)
                self.hold(start + round(said * frames) - self.frame)
                beat.play(Text(lines[place], row, style).enter(0.4))
        self.play(self.leave(), run_time=0.4)

    def welcome(self) -> None:
        with self.beat("welcome") as beat:
            beat.play(TitleCard().enter())
            beat.play(self.leave(), at="how", run_time=0.4)
            beat.play(self.cases.enter(), self.headline("puzzle"))
        if self.data.is_example:
            credit = Text(words("example__credit"), self.foot, Style.TICK)
            with self.beat("source__example") as beat:
                beat.play(self.headline("example__source"), credit.enter())
                beat.play(self.point_at(self.cases["cases"]), at="each")
            self.play(credit.leave(0.3))

    def two_classes(self) -> None:
        sweep, cases = self.sweep, self.cases
        sizes = {"total": sweep.total, "positives": sweep.positives, "negatives": sweep.negatives}
        source = self.data.credit
        credit = Text(words("credit__given", credit=source), self.foot, Style.TICK) if source else None
        with self.beat("cases", **sizes, positive=class_name(True), negative=class_name(False)) as beat:
            beat.play(self.headline("cases", total=sweep.total))
            if credit:
                beat.play(credit.enter(0.4))
            beat.play(cases.reveal("names.positive"), self.point_at(cases["cases.fn"]), at="positives")
            beat.play(cases.reveal("names.negative"), self.point_at(cases["cases.tn"]), at="negatives")
        if credit:
            self.keyframe("credit__given")
            self.linger()
            self.play(credit.leave(0.3))
        if skipped := self.data.rows.skipped:
            note = Text(words("skipped__rows", n=skipped), self.foot, Style.LABEL, Role.MUTED)
            with self.beat("skipped__rows", n=skipped) as beat:
                beat.play(note.enter())
            self.play(note.leave(0.3))
        share = numerals.percent(sweep.prevalence)
        self.share = Text(words("share", share=share), self.foot, Style.NUMBER)
        with self.beat(f"balance__{self.data.assessment.balance}", share=share) as beat:
            beat.play(self.share.enter(), by="share")
        self.keyframe("classes", total=sweep.total, share=share)

    def ignore_the_scores(self) -> None:
        cases, flag_all = self.cases, self.sweep.positives > self.sweep.negatives
        threshold = Driver(cases.everybody if flag_all else cases.nobody, cases)
        answer, right, wrong = ("positive", Cell.TP, Cell.FP) if flag_all else ("negative", Cell.TN, Cell.FN)
        accuracy = numerals.percent(self.sweep.at(threshold.value).accuracy or 0)
        sizes = {"right": max(self.sweep.positives, self.sweep.negatives), "total": self.sweep.total}
        self.score = Text([words("accuracy_is", accuracy=accuracy, **sizes)], self.foot, Style.NUMBER)
        with self.ask(f"lazy__{answer}") as beat:
            beat.play(self.headline(f"lazy__{answer}"))
            beat.play(cases.to(coloured=1.0), at="call")
        with self.beat(f"lazy_score__{answer}", accuracy=accuracy) as beat:
            beat.play(
                self.share.leave(), cases.reveal(f"counts.{right}"), self.point_at(cases[f"cases.{right}"])
            )
            beat.play(self.score.enter(), by="accuracy")
            beat.play(cases.reveal(f"counts.{wrong}"), self.point_at(cases[f"cases.{wrong}"]), at="wrong")
        self.keyframe("lazy", accuracy=accuracy)

    def move_to_the_scores(self) -> None:
        cases, ruler = self.cases, self.cases.ruler
        with self.beat(f"spread__{cases.stacks.look(cases)}") as beat:
            beat.play(self.headline("scores"), self.score.leave(), *cases.drop_threshold())
            beat.play(cases.restyle(spread=1.0, run_time=2.6), cases.reveal("axis", "title"), at="move")
        if ruler.spacing is not Spacing.LINEAR:
            kind = {1: "constant", 2: "two"}.get(len(ruler.values), ruler.spacing)
            with self.beat(f"axis__{kind}", n=len(ruler.values)) as beat:
                beat.play(self.point_at(cases["numbers"]))

    def typical_scores(self) -> None:
        cases = self.cases
        medians = [float(np.median(cases.ruler.scores_of(positive))) for positive in CLASSES]
        numbers = [with_unit(number) for number in numerals.roughly(*medians)]
        above = Region(self.region.left, self.region.top, self.region.width, Style.NAME.line)
        is_left = self.sweep.lower_is_positive
        arrow = Text(
            words(f"suspicious__{direction()}"), above, Style.LABEL, align="left" if is_left else "right"
        )

        def median(positive: bool, score: float, number: str, pen: Pen) -> None:
            lane, row = cases.stacks.lanes[positive], cases.stacks.name_rows[positive]
            across = cases.track.place(score)
            ends = lane.point(across, 0), lane.point(across, 1)
            pen.line("line", *ends, ink=Role.CURVE, weight=Weight.CURVE, layer=Layer.TEXT)
            pen.pill(
                "pill",
                words(f"median__{'positive' if positive else 'negative'}", score=number),
                row.point(across, 0.5),
                Role.CURVE,
                within=row,
            )

        with self.beat(f"medians__{direction()}", of_positives=numbers[0], of_negatives=numbers[1]) as beat:
            beat.play(arrow.enter())
            beat.play(cases.conceal("names"), at="middle")
            for cue, score, number in zip(("positive", "negative"), medians, numbers, strict=True):
                drawing = partial(median, cue == "positive", score, number)
                beat.play(cases.sketch(f"median_{cue}", drawing), by=cue)
        self.keyframe("scores__spread")

    def can_one_cut_do(self) -> None:
        cases, ruler = self.cases, self.cases.ruler
        kind = "apart" if self.sweep.auc == 1 else "mixed"
        edges = {True: ruler.place(ruler.scores_of(True)[-1]), False: ruler.place(ruler.scores_of(False)[0])}
        low, high = sorted(edges.values())
        # A level's stack is wide: the shade takes it in whole, or stays clear of it.
        reach = (0.45 if kind == "mixed" else -0.42) / ruler.levels if ruler.levels else 0.004

        def zone(pen: Pen) -> None:
            field = cases.field
            shade = field.inset(left=(low - reach) * field.width, right=(1 - high - reach) * field.width)
            pen.box("", shade, Role.CURVE, fill=0.2, weight=Weight.THIN, layer=Layer.PANEL)

        def edge(positive: bool) -> Region:
            lane, size = cases.stacks.lanes[positive], Style.TICK.size / 2
            return Region.centered(
                lane.left + edges[positive] * lane.width, lane.bottom - size / 2, size, size
            )

        with self.beat(f"zone__{kind}") as beat:
            beat.play(cases.conceal("median_positive", "median_negative"))
            beat.play(cases.sketch("zone", zone), cases.reveal("names"), at="zone")
            beat.play(self.point_at(edge(True)), at="positive")
            beat.play(self.point_at(edge(True), edge(False)), at="negative")
            beat.play(self.headline(f"zone__{kind}"), at="cut")
        self.keyframe(f"zone__{kind}")
        self.play(cases.conceal("zone"))
