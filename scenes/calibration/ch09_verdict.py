"""One real model, overconfident and then mended, and back to the two forecasters with two questions."""

from functools import partial

from metric_lectures.stage import (
    MARKERS,
    Bar,
    BarList,
    Chapter,
    Driver,
    Pen,
    Role,
    Style,
    TitleCard,
    Weight,
    morph,
    numerals,
    words,
)
from metrics_core import hundred_days

from data import BOLD, CAREFUL, GROUPS, SUREST
from widgets.diagram import Diagram
from widgets.glasses import beside_diagram
from widgets.tumours import SURE, Diagnoses, Tumours, diagnose
from widgets.weather import SharedRoc

RAW, MENDED = diagnose()


def mistakes(cases: Diagnoses) -> dict[str, Bar]:
    made = int(cases.is_wrong.sum())
    return {
        "expected": Bar(words("expected"), cases.doubts.sum(), Role.SIXTH),
        "made": Bar(words("made"), made, Role.TEXT, text=str(made)),
    }


class Conclusion(Chapter):
    def construct(self) -> None:
        self.left, self.right = beside_diagram(self.region)
        self.a_real_model()
        self.two_questions()
        self.heading = None
        self.play(self.leave(), TitleCard(words("next")).enter())
        self.wait(2.5)
        self.close()

    def a_real_model(self) -> None:
        plot, (lanes, side) = Diagram(CAREFUL.days, self.right), self.region.columns(2, 1)
        self.tumours = tumours = Tumours(self.region, RAW).hide("wrong", "half", "sure")
        self.bars = bars = BarList(
            mistakes(RAW),
            side,
            title=words("mistakes"),
            full=1.1 * MENDED.doubts.sum(),
            stacked=True,
            style=Style.NUMBER,
            write=partial(numerals.fixed, decimals=1),
        ).hide("made")
        self.add(plot)
        values = {"cases": len(RAW.malignant), "sure": RAW.sure, "level": SURE}
        with self.beat("real", expected=RAW.doubts.sum(), made=RAW.is_wrong.sum(), **values) as beat:
            beat.play(self.headline("real"), morph(plot, tumours))
            beat.play(self.headline("sure", **values), tumours.reveal("sure"), at="sure")
            beat.play(tumours.move(lanes), tumours.reveal("half"), at="calls")
            beat.play(bars.enter(), by="expected")
            beat.play(tumours.reveal("wrong"), bars.reveal("made"), at="made")
        self.keyframe("real")
        self.linger()
        repair = Driver(0).feed(lambda share: RAW.toward(MENDED, share), tumours)
        repair.feed(lambda share: mistakes(RAW.toward(MENDED, share)), bars)
        with self.beat("mended", expected=MENDED.doubts.sum(), made=MENDED.is_wrong.sum()) as beat:
            beat.play(self.headline("mended"), repair.glide(1), until="now")
        self.keyframe("mended")
        self.linger()

    def two_questions(self) -> None:
        plot, roc = Diagram(CAREFUL.days, self.region).unhide("gaps"), SharedRoc(self.left)
        stack = {"rainy": GROUPS.positives[SUREST], "days": GROUPS.cases[SUREST]}

        def careful(pen: Pen) -> None:
            points = plot.at(GROUPS.mean, GROUPS.observed)
            pen.line("curve", *points, ink=CAREFUL.ink, weight=Weight.CURVE)
            pen.glyphs("points", MARKERS[CAREFUL.series], points, 28, CAREFUL.ink)

        with self.beat("back", careful=CAREFUL.says(SUREST), bold=BOLD.says(SUREST), **stack) as beat:
            beat.play(self.bars.leave(), morph(self.tumours, plot), self.headline("wrong"))
            beat.play(plot.focus(SUREST), plot.tag("count", SUREST, words("rainy_of", **stack)), at="careful")
            beat.play(Driver(CAREFUL.boldness).feed(hundred_days, plot).glide(BOLD.boldness), at="bold")
        with self.beat("questions") as beat:
            beat.play(
                plot.conceal("count", "stacks", "water", "glasses", "levels"),
                plot.focus(),
                plot.sketch("careful", careful),
            )
            beat.play(plot.move(self.right, 0.8))
            beat.play(roc.enter(), self.headline("ranks"), plot.mute(), at="ranks")
            beat.play(self.headline("means"), plot.reveal(""), at="means")
        self.keyframe("questions")
        self.linger()
