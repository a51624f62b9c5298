"""Five patients in a thousand, a test that never finds them, and the curve that we are told to trust."""

from manim import Animation

from metric_lectures.stage import Chapter, Division, Driver, Quotient, Style, Text, TitleCard, words, written
from metrics_core import Cell, Counts
from metrics_core.examples import NEEDLE_IGNORED as LAZY

from data import MODEL, THRESHOLD
from widgets.layout import town_and_side
from widgets.plots import TitledRoc
from widgets.previews import Goals
from widgets.score_hills import ScoreHills
from widgets.town import Town


def accuracy_of(counts: Counts) -> Division:
    right, everyone = words("right", n=counts.tp + counts.tn), words("people", n=counts.total)
    return Division(words("accuracy"), [(right, Cell.TN)], [everyone], written(counts.accuracy, ".1%"))


class Needle(Chapter):
    def construct(self) -> None:
        self.five_in_a_thousand()
        self.call_everyone_healthy()
        self.title_and_goals()
        self.the_usual_advice()

    def five_in_a_thousand(self) -> None:
        self.town = town = Town(self.region, LAZY)
        first = town.patient(0)
        self.play(self.look_at(first.grown(1.6 * first.height), run_time=0.01))
        with self.beat("town", total=LAZY.total, ill=LAZY.positives) as beat:
            beat.play(town.enter(0.5))
            beat.play(self.point_at(first), at="person")
            beat.play(self.point_at(), self.look_at(), at="trouble", until="crowd")
            beat.play(
                self.headline("ill", ill=LAZY.positives, total=LAZY.total),
                self.point_at_patients(),
                by="five",
            )

    def point_at_patients(self) -> Animation:
        return self.point_at(*(self.town.patient(number).grown(6) for number in range(LAZY.positives)))

    def call_everyone_healthy(self) -> None:
        town, (left, side) = self.town, town_and_side(self.region)
        score = Quotient(accuracy_of(LAZY), side).hide("name", "value")
        missed = Text(words("count_fn", n=LAZY.fn), side.part(height=0.12, up=0), Style.TITLE, Cell.FN)
        with self.beat("lazy", healthy=LAZY.tn, accuracy=LAZY.accuracy) as beat:
            beat.play(town.move(left), self.headline("rule"))
            beat.play(town.to(1.8, healthy_tested=1, patients_tested=1), at="everyone")
            beat.play(score.enter(), by="right")
            beat.play(score.reveal("name", "value"), by="accuracy")
            beat.play(self.point_at_patients(), missed.enter(), at="patient")
        self.keyframe("lazy", accuracy=LAZY.accuracy)

    def title_and_goals(self) -> None:
        with self.beat("title") as beat:
            beat.play(self.headline("imbalanced"))
            self.heading = None
            beat.play(self.leave(), at="so", run_time=0.3)
            beat.play(TitleCard().enter())
        goals = Goals(self.region).hide("many", "read", "choose")
        with self.beat("goals") as beat:
            beat.play(self.leave(), run_time=0.3)
            self.add(goals)
            beat.play(self.headline("goals"), goals.reveal("many"))
            beat.play(goals.reveal("read"), at="read")
            beat.play(goals.reveal("choose"), at="choose")
        self.keyframe("goals")

    def the_usual_advice(self) -> None:
        left, right = self.region.halves()
        scores, roc = (
            ScoreHills(MODEL, left).hide("handle"),
            TitledRoc(MODEL, self.region, whole=False).hide("guess"),
        )
        threshold = Driver(scores.nobody, scores, roc)
        scores.coloured = 0
        with self.beat("advice") as beat:
            beat.play(self.leave(), run_time=0.3)
            beat.play(self.headline("advice"), roc.enter())
            beat.play(roc.move(right), by="score")
            beat.play(scores.enter())
            beat.play(scores.reveal("handle"), scores.to(coloured=1), at="threshold")
            beat.play(threshold.glide(THRESHOLD), at="lower", until="across")
            beat.play(threshold.glide(scores.everybody), until="end")
        with self.ask("mislead") as beat:
            roc.whole = True
            beat.play(roc.mark_perfect(), by="corner")
            beat.play(roc.reveal("area"), threshold.glide(THRESHOLD), at="this")
            beat.play(self.headline("mislead"), at="but")
        self.close()
