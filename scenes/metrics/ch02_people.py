"""Ten people on a weight axis, whom no single cut can separate."""

import numpy as np
from cast import TEN, centre_stage, hidden_values, stretches

from metric_lectures.stage import (
    Chapter,
    Driver,
    Glyph,
    Pen,
    Region,
    Role,
    ScoreAxis,
    Style,
    Text,
    Weight,
    Widget,
    by,
    words,
)
from metrics_core import Cell

HIGH, LOW, LAST = 63, 46, 60


class Legend(Widget):
    def draw(self, pen: Pen) -> None:
        glyph = Glyph.of_story()
        width = min(self.region.height * 0.7 / glyph.aspect, Style.NUMBER.size)
        for name, half in zip(("negative", "positive"), self.region.columns(1, 1), strict=True):
            text = words(f"is_{name}")
            start = half.center + by(-Style.BODY.width(text) / 2 + width / 2)
            pen.glyphs(f"{name}.glyph", glyph, start + by(-width), width, solid=name == "positive")
            taken = pen.text(f"{name}.text", text, start, Style.BODY, align="left", room=half.width * 0.8)
        pen.text("sought", words("looking_for"), taken.center + by(down=Style.BODY.line), ink=Role.MUTED)


class People(Chapter):
    def construct(self) -> None:
        self.people = ScoreAxis(TEN, centre_stage(self.region))
        self.above = self.region.part(height=0.18, up=1)
        self.meet_them()
        self.try_a_cut()
        self.reveal_the_hidden_variable()
        self.close(keep=[self.people])

    def meet_them(self) -> None:
        people, legend = self.people, Legend(self.above).hide("positive", "negative", "sought")
        toy = Text(words("toy"), self.above, ink=Role.MUTED)
        self.add(people.hide("cases", "numbers"), legend)
        with self.beat("meet", n=TEN.total) as beat:
            beat.play(self.headline(), people.reveal(*people.keys("cases"), run_time=1.4))
            beat.play(
                people.reveal(*people.keys("numbers")), people.sketch("name", self.name_the_axis), at="weight"
            )
            beat.play(toy.enter(), at="toy")
        positives, negatives = (
            [people.case(kg) for kg in TEN.scores[TEN.labels == label]] for label in (True, False)
        )
        with self.beat("truth") as beat:
            beat.play(toy.leave(0.2), self.point_at(*positives), legend.reveal("positive"), at="solid")
            beat.play(self.point_at(*negatives), legend.reveal("negative"), at="hollow")
            beat.play(self.point_at(*positives), legend.reveal("sought"), by="sought")
        self.keyframe("lineup")
        self.legend = legend

    def name_the_axis(self, pen: Pen) -> None:
        pen.text("", words("axis"), self.region.point(0.5, 0) + by(down=-Style.LABEL.size / 2))

    def try_a_cut(self) -> None:
        people = self.people
        people.coloured = 0
        self.wrong = Text(lambda cut: words("wrong", n=len(mistakes(cut))), self.above, Style.NUMBER)
        self.threshold = threshold = Driver(HIGH, people.hide("handle"), self.wrong)
        with self.beat("cut") as beat:
            beat.play(people.reveal("handle.line", "handle.pill"), self.legend.conceal("sought"), by="line")
            beat.play(people.reveal("handle.zone", "handle.hint"), at="flagged")
        with self.beat("tries", missed=TEN.at(HIGH).fn) as beat:
            beat.play(self.legend.leave())
            beat.play(people.sketch("wrong", self.cross_the_mistakes), self.wrong.enter(), by="misses")
            beat.play(threshold.glide(LOW), at="lower", until="negatives")
            beat.play(threshold.glide(LAST), at="anywhere", until="end")
        self.keyframe("threshold")
        self.linger()

    def cross_the_mistakes(self, pen: Pen) -> None:
        for score in mistakes(self.threshold.value):
            head = Region.around(self.people.case(score)).point(0.5, 1)
            pen.text(f"{score:g}", "×", head + by(down=-Style.BODY.line), Style.NUMBER)

    def reveal_the_hidden_variable(self) -> None:
        people, hidden = self.people, hidden_values()
        short, *_, tall, tallest = TEN.scores[np.argsort(hidden)]
        overlapping = TEN.scores[TEN.labels].min(), TEN.scores[~TEN.labels].max()

        def values(pen: Pen) -> None:
            for score, value in zip(TEN.scores, hidden, strict=True):
                head = Region.around(people.case(score)).point(0.5, 1)
                pen.text(
                    f"{score:g}",
                    words("hidden", value=value),
                    head + by(down=-Style.LABEL.line),
                    room=people.field.width / 11,
                )

        def overlap(pen: Pen) -> None:
            span = Region.around(*map(people.case, overlapping))
            left, right = (
                people.field.point((x - people.field.left) / people.field.width, 1.04)
                for x in (span.left, span.right)
            )
            hook = by(down=Style.TICK.size / 2)
            pen.line("bracket", left + hook, left, right, right + hook, ink=Role.TEXT, weight=Weight.LINE)
            pen.text("name", words("overlap"), (left + right) / 2 + by(down=-Style.TITLE.size), Style.TITLE)

        with self.beat("height", short=short) as beat:
            beat.play(people.conceal("wrong", "handle"), self.wrong.leave(), self.headline("hidden_heading"))
            beat.play(
                people.restyle(stretches=stretches()), people.sketch("hidden", values, 1.2), by="height"
            )
            beat.play(self.point_at(people.case(short)), at="short")
            beat.play(self.point_at(people.case(tall), people.case(tallest)), at="tall")
        with self.beat("overlap") as beat:
            beat.play(people.sketch("overlap", overlap), by="overlap")
            beat.wait_for("which")
            self.keyframe("height")
            beat.play(people.conceal("overlap", "hidden", "name"), people.restyle(stretches=1.0))


def mistakes(cut: float) -> list[float]:
    return [
        score for score, cell in zip(TEN.scores, TEN.cells(cut), strict=True) if cell in (Cell.FN, Cell.FP)
    ]
