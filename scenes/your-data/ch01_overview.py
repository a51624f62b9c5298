"""The two classes: how many there are, what ignoring the scores achieves, and where the scores put them."""

import numpy as np
from manim import FadeIn, FadeOut, Transform, VGroup
from strip import HEADROOM, LARGE, ScoreStrip
from wording import class_name, with_unit

from metric_lectures.stage import (
    Box,
    Chapter,
    Label,
    Pill,
    Role,
    Ruler,
    Spacing,
    TitleCard,
    arrow,
    at,
    block,
    by,
    dashed,
    hop,
    numerals,
    own_data,
    rise,
    words,
)
from metrics_core import Cell

CLASSES = (True, False)
FOOT, NAME_ROW = 872, 72


class Overview(Chapter):
    def construct(self) -> None:
        self.data = own_data()
        self.sweep = self.data.rows.sweep
        self.ruler = Ruler(self.sweep)
        self.strip = ScoreStrip(self.ruler, LARGE, HEADROOM)
        self.picture = self.strip.picture
        self.welcome()
        self.two_classes()
        self.their_shares()
        self.ignore_the_scores()
        self.move_to_the_scores()
        if len(self.ruler.values) > 1:
            self.typical_scores()
        self.can_one_cut_do()
        self.close(keep=[self.picture, self.strip.axis, self.strip.title])

    def welcome(self) -> None:
        card = TitleCard()
        with self.beat("welcome") as beat:
            beat.play(card.enter())
            beat.play(hop(*card.emblem, run_time=1.4), at=1.2)
        if self.data.is_example:
            credit = VGroup(
                Label(words("example__source"), at(960, 470), size=64, bold=True),
                Label(words("example__authors"), at(960, 570), size=36, ink=Role.MUTED),
                Label(words("example__archive"), at(960, 626), size=36, ink=Role.MUTED),
            )
            with self.beat("source__example") as beat:
                beat.play(self.leave())
                beat.play(rise(*credit, run_time=1.2))
                beat.play(hop(credit[0]), at=1)

    def two_classes(self) -> None:
        sweep, picture = self.sweep, self.picture
        blocks = picture.seating.by_class(LARGE, NAME_ROW)
        picture.arrange_as(blocks)
        self.names = {positive: self.lane_name(positive, blocks.lanes[positive]) for positive in CLASSES}
        with self.beat(
            "cases",
            total=sweep.total,
            positives=sweep.positives,
            negatives=sweep.negatives,
            positive=class_name(True),
            negative=class_name(False),
        ) as beat:
            beat.play(self.leave(), run_time=0.4)
            beat.play(self.headline("cases", total=sweep.total), FadeIn(picture, run_time=1.2))
            for place, positive in enumerate(CLASSES, 1):
                beat.play(rise(*self.names[positive]), hop(picture.of_class(positive)), at=place)
        self.add(picture)
        if skipped := self.data.rows.skipped:
            text = words("skipped__rows", n=skipped)
            note = Label(text, at(LARGE.left, FOOT), size=36, ink=Role.MUTED, align="left")
            with self.beat("skipped__rows", n=skipped) as beat:
                beat.play(rise(note))
                beat.play(FadeOut(note, run_time=0.4), at=1)

    def lane_name(self, positive: bool, lane: Box) -> VGroup:
        size = self.sweep.positives if positive else self.sweep.negatives
        text = words("positives" if positive else "negatives", n=size)
        count = Label(text, at(lane.left, lane.top + 40), size=44, bold=True, align="left")
        start = count.advance + 24
        name = Label(
            class_name(positive),
            count.anchor + by(start, 3),
            size=36,
            ink=Role.MUTED,
            align="left",
            max_width=lane.width - start,
        )
        return VGroup(count, name)

    def their_shares(self) -> None:
        share = numerals.percent(self.sweep.prevalence)
        self.share = Label(
            words("share", share=share), at(LARGE.left, FOOT), size=48, bold=True, align="left"
        )
        with self.beat(f"balance__{self.data.assessment.balance}", share=share) as beat:
            beat.play(rise(self.share))
        self.keyframe("classes", total=self.sweep.total, share=share)

    def ignore_the_scores(self) -> None:
        flag_all = self.sweep.positives > self.sweep.negatives
        lazy, answer = (self.ruler.everybody, "positive") if flag_all else (self.ruler.nobody, "negative")
        accuracy = numerals.percent(lazy.accuracy or 0)
        score = Label(
            words("accuracy_is", accuracy=accuracy), at(LARGE.right, FOOT), size=48, bold=True, align="right"
        )
        wrong = Cell.FP if flag_all else Cell.FN
        mistakes = Label(
            words(f"wrong__{wrong}", n=lazy[wrong]),
            at(LARGE.left, FOOT),
            size=48,
            ink=wrong,
            bold=True,
            align="left",
        )
        with self.ask(f"lazy__{answer}") as beat:
            beat.play(self.headline("lazy"))
        with self.beat(f"lazy_score__{answer}", accuracy=accuracy) as beat:
            self.picture.show(lazy)
            beat.play(rise(score), hop(self.picture.of_class(flag_all)))
            beat.play(FadeOut(self.share, run_time=0.3), at=1)
            beat.play(rise(mistakes), hop(self.picture.of_class(not flag_all)))
        self.keyframe("lazy", accuracy=accuracy)
        self.verdict = VGroup(score, mistakes)

    def move_to_the_scores(self) -> None:
        strip = self.strip
        names = [
            Transform(self.names[positive], self.lane_name(positive, strip.layout.lanes[positive]))
            for positive in CLASSES
        ]
        with self.beat(f"spread__{self.picture.seating.look}") as beat:
            self.picture.make_plain()
            beat.play(self.headline("scores"), FadeOut(self.verdict), run_time=0.6)
            beat.play(self.picture.rearrange(strip.layout), *names, until=1)
            beat.play(FadeIn(strip.axis, strip.title))
        count = len(self.ruler.values)
        if self.ruler.spacing is not Spacing.LINEAR:
            kind = {1: "constant", 2: "two"}.get(count, self.ruler.spacing)
            with self.beat(f"axis__{kind}", n=count) as beat:
                beat.play(hop(*strip.axis.numbers[1::2], run_time=1.6), at=0.4)

    def typical_scores(self) -> None:
        medians = [float(np.median(self.ruler.scores_of(c))) for c in CLASSES]
        numbers = [with_unit(number) for number in numerals.roughly(*medians)]
        self.medians = VGroup()
        for positive, median, number in zip(CLASSES, medians, numbers, strict=True):
            lane, place = self.strip.layout.lanes[positive], self.ruler.place(median)
            top = lane.point(place, 1) + by(down=NAME_ROW + 26)
            pill = Pill("0", top, size=28)
            pill.show(words("median__pill", score=number), top, lane)
            self.medians.add(VGroup(dashed(lane.point(place, 0), top, Role.CURVE, 4), pill))
        start, end = at(LARGE.left + 10, FOOT + 40), at(LARGE.left + 130, FOOT + 40)
        direction = "lower" if self.sweep.lower_is_positive else "higher"
        self.direction = VGroup(
            arrow(*((end, start) if self.sweep.lower_is_positive else (start, end)), Role.TEXT),
            Label(words("suspicious__side"), end + by(20), size=28, align="left"),
        )
        with self.beat(f"medians__{direction}", of_positives=numbers[0], of_negatives=numbers[1]) as beat:
            beat.play(rise(self.direction))
            beat.play(rise(self.medians[0]), at=1)
            beat.play(rise(self.medians[1]), at=1.55)
        self.keyframe("scores__spread")
        self.play(FadeOut(self.medians), run_time=0.4)

    def can_one_cut_do(self) -> None:
        weakest, strongest = self.ruler.scores_of(True)[-1], self.ruler.scores_of(False)[0]
        left, right = sorted(
            LARGE.left + LARGE.width * self.ruler.place(score) for score in (weakest, strongest)
        )
        is_apart = self.sweep.auc == 1
        slots = len(self.ruler.values) if self.ruler.spacing is Spacing.LEVELS else 0
        width = LARGE.width / slots if slots else 0
        reach = -0.42 * width if is_apart else 0.45 * width or 20
        zone = VGroup()
        for lane in self.strip.layout.lanes.values():
            box = Box(left - reach, lane.top + NAME_ROW, right - left + 2 * reach, lane.height - NAME_ROW)
            zone.add(block(box, Role.CURVE, fill=0.18))
        kind = "apart" if is_apart else "mixed"
        with self.beat(f"zone__{kind}") as beat:
            beat.play(FadeIn(zone), at=0.2)
            beat.play(self.headline(f"zone__{kind}"), at=1)
        self.keyframe(f"zone__{kind}")
