"""The two classes: how many there are, what ignoring the scores achieves, and where the scores put them."""

from functools import partial

import numpy as np

from metric_lectures.stage import (
    Chapter,
    Driver,
    Layer,
    Look,
    Pen,
    Region,
    Role,
    Spacing,
    Style,
    Text,
    TitleCard,
    Weight,
    morph,
    numerals,
    own_data,
    words,
)
from metrics_core import Cell, roundest_between

from asides import Aside, has_time_for
from widgets.cases import CLASSES, ClassLanes
from widgets.labels import class_name, direction, with_unit
from widgets.title_cards import credit_in, set_the_scene

MIDDLE_TENTH = (0.45, 0.55)


class Overview(Chapter):
    def construct(self) -> None:
        self.data = own_data()
        self.sweep = self.data.rows.sweep
        self.cases = ClassLanes.in_blocks(self.region)
        self.foot = self.region.inset(top=self.cases.field.bottom - self.region.top)
        self.above = Region(self.region.left, self.region.top, self.region.width, Style.NAME.line)
        if self.data.rivals:  # The comparison has opened the lecture.
            self.add(self.cases)
        else:
            set_the_scene(self)
            self.welcome()
        self.two_classes()
        if has_time_for(Aside.IGNORING_THE_SCORES):
            self.ignore_the_scores()
        self.move_to_the_scores()
        if (
            len(self.cases.ruler.values) > 1
            and not self.data.assessment.too_few
            and has_time_for(Aside.MEDIANS)
        ):
            self.typical_scores()
        if has_time_for(Aside.OVERLAP):
            self.can_one_cut_do()
        self.close(keep=[self.cases])

    def welcome(self) -> None:
        with self.beat("welcome") as beat:
            beat.play(TitleCard().enter())
            beat.wait_for("how")
            beat.play(self.leave(), self.cases.enter(), self.headline("puzzle"))
        if self.data.is_example:
            credit = Text(words("example__credit"), self.foot, Style.TICK)
            with self.beat("source__example") as beat:
                beat.play(self.headline("example__source"))
                beat.play(credit.enter(), at="each")
            self.play(credit.leave(0.3))

    def two_classes(self) -> None:
        sweep, cases = self.sweep, self.cases
        sizes = {"total": sweep.total, "positives": sweep.positives, "negatives": sweep.negatives}
        credit = credit_in(self.above)
        with self.beat("cases", **sizes, positive=class_name(True), negative=class_name(False)) as beat:
            beat.play(self.headline("cases", total=sweep.total), *(text.enter() for text in credit))
            beat.play(cases.reveal("names.positive"), cases.focus(Cell.FN), at="positives")
            beat.play(cases.reveal("names.negative"), cases.focus(Cell.TN), at="negatives")
        if skipped := self.data.rows.skipped:
            note = Text(words("skipped__rows", n=skipped), self.foot, Style.LABEL, Role.MUTED)
            with self.beat("skipped__rows", n=skipped) as beat:
                beat.play(note.enter())
            self.play(note.leave(0.3))
        share = numerals.percent(sweep.prevalence)
        self.share = Text(words("share", share=share), self.foot, Style.NUMBER)
        with self.beat(f"balance__{self.data.assessment.balance}", share=share) as beat:
            beat.play(self.share.enter(), cases.focus(), by="share")
        self.keyframe("classes", total=sweep.total, share=share)
        self.linger()
        if credit:
            self.play(credit[0].leave(0.3))

    def ignore_the_scores(self) -> None:
        cases, flag_all = self.cases, self.sweep.positives > self.sweep.negatives
        threshold = Driver(cases.everybody if flag_all else cases.nobody, cases)
        cases.hide(*(f"{cell}.name" for cell in Cell))  # The next chapter explains them.
        answer, right, wrong = ("positive", Cell.TP, Cell.FP) if flag_all else ("negative", Cell.TN, Cell.FN)
        accuracy = numerals.percent(self.sweep.at(threshold.value).accuracy or 0)
        sizes = {"right": max(self.sweep.positives, self.sweep.negatives), "total": self.sweep.total}
        self.score = Text([words("accuracy_is", accuracy=accuracy, **sizes)], self.foot, Style.NUMBER)
        blank = Text(f"{words('accuracy')} = ?", self.foot, Style.NUMBER)
        with self.ask(f"lazy__{answer}") as beat:
            beat.play(self.headline(f"lazy__{answer}"))
            beat.play(
                cases.flood(right, wrong), cases.conceal("names", run_time=0.1), self.share.leave(), at="call"
            )
            beat.play(blank.enter())
        with self.beat(f"lazy_score__{answer}", accuracy=accuracy, **sizes) as beat:
            beat.play(blank.leave(), cases.focus(right))
            beat.play(self.score.enter(), by="accuracy")
            beat.play(cases.focus(wrong), at="wrong")
        self.keyframe("lazy", accuracy=accuracy)
        self.linger()

    def move_to_the_scores(self) -> None:
        moving, cases = self.cases, ClassLanes(self.region)
        ruler, look = cases.ruler, cases.stacks.look(cases)
        kind = "piles" if look is Look.BARS and not cases.is_lopsided else look
        with self.beat(f"spread__{kind}") as beat:
            beat.play(self.headline("scores"), self.leave(keep=[moving]), *moving.drop_threshold())
            beat.play(moving.restyle(spread=1.0, run_time=2.6), moving.reveal("title"), at="move")
            beat.play(morph(moving, cases, run_time=0.8))
        self.cases = cases
        if ruler.spacing is not Spacing.LINEAR:
            kind = {1: "constant", 2: "two"}.get(len(ruler.values), ruler.spacing)
            with self.beat(f"axis__{kind}", n=len(ruler.values)) as beat:
                beat.play(cases.mute("cases", "names"))
            self.play(cases.reveal("cases", "names", run_time=0.4))

    def typical_scores(self) -> None:
        cases = self.cases
        medians = [float(np.median(cases.ruler.scores_of(positive))) for positive in CLASSES]
        # An exact median is often one case's score, so a round number near it is given instead.
        middles = (np.quantile(cases.ruler.scores_of(positive), MIDDLE_TENTH) for positive in CLASSES)
        numbers = [with_unit(numerals.roughly(roundest_between(*ends), digits=12)[0]) for ends in middles]
        is_left = self.sweep.lower_is_positive
        arrow = Text(
            words(f"suspicious__{direction()}"), self.above, Style.LABEL, align="left" if is_left else "right"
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
        self.linger()
        self.play(cases.conceal("median_positive", "median_negative", run_time=0.3), arrow.leave(0.3))
        self.play(cases.reveal("names", run_time=0.3))

    def can_one_cut_do(self) -> None:
        cases, ruler = self.cases, self.cases.ruler
        kind = "apart" if self.sweep.auc == 1 else "mixed"
        edges = {True: ruler.place(ruler.scores_of(True)[-1]), False: ruler.place(ruler.scores_of(False)[0])}
        low, high = sorted(edges.values())

        def zone(pen: Pen) -> None:
            shade = cases.between(low, high, wider=kind == "mixed")
            pen.box("", shade, Role.CURVE, fill=0.2, weight=Weight.THIN, layer=Layer.PANEL)

        def edge(positive: bool, pen: Pen) -> None:
            start, end = (cases.stacks.lanes[positive].point(edges[positive], up) for up in (0.9, 0.1))
            pen.arrow("", start, end, Role.CURVE, Weight.CURVE)

        with self.beat(f"zone__{kind}") as beat:
            beat.play(cases.sketch("zone.band", zone), at="zone")
            for cue in ("positive", "negative"):
                beat.play(cases.sketch(f"zone.{cue}", partial(edge, cue == "positive")), at=cue)
            beat.play(self.headline(f"zone__{kind}"), at="cut")
        self.keyframe(f"zone__{kind}")
        self.play(cases.conceal("zone"))
