"""Five patients in a thousand, a test that never finds them, and the plane that we are told to trust."""

import numpy as np

from metric_lectures.stage import Chapter, Division, Quotient, Role, TitleCard, Tween, morph, words, written
from metrics_core import Cell, Counts
from metrics_core.examples import NEEDLE_IGNORED as LAZY

from data import MODEL, TEST
from widgets.layout import people_and_side
from widgets.plots import TitledRoc
from widgets.town import CloseUp, Town

SOME_PATIENTS, SOME_HEALTHY = 3, 300  # They are flagged to show what each axis measures.


def accuracy_of(counts: Counts) -> Division:
    right, everyone = words("right", n=counts.tp + counts.tn), words("people", n=counts.total)
    return Division(words("accuracy"), [(right, Cell.TN)], [everyone], written(counts.accuracy, ".1%"))


class Needle(Chapter):
    def construct(self) -> None:
        self.five_in_a_thousand()
        self.call_everyone_healthy()
        self.the_usual_advice()

    def five_in_a_thousand(self) -> None:
        left, side = people_and_side(self.region)
        self.town = town = Town(left, LAZY)
        self.five = five = CloseUp(side.part(height=0.34), town=town)
        first = town.patient(1)
        close_up = self.look_at(first.grown(0.7 * first.height))
        close_up.begin()  # The chapter opens already zoomed in, so the move is made at once.
        close_up.finish()
        self.add(town, *close_up.mobject)
        with self.beat("town", total=LAZY.total, ill=LAZY.positives) as beat:
            beat.play(self.look_at(), at="trouble", until="five")
            beat.play(
                self.headline("ill", ill=LAZY.positives, total=LAZY.total), morph(town, five, keep=True)
            )

    def call_everyone_healthy(self) -> None:
        town, five, side = self.town, self.five, people_and_side(self.region)[1]
        score = Quotient(accuracy_of(LAZY), side.part(height=0.66, up=1))
        with self.beat("lazy", accuracy=LAZY.accuracy) as beat:
            beat.play(self.headline("rule"), five.move(side.part(height=0.34, up=0)))
            beat.play(
                town.to(1.6, healthy_tested=1, patients_tested=1), five.to(1.6, missed=1), at="everyone"
            )
            beat.play(score.enter(), by="accuracy")
        self.keyframe("lazy", accuracy=LAZY.accuracy)
        self.linger()
        with self.beat("title") as beat:
            beat.play(self.headline("imbalanced"), five.conceal("lines"))
            self.heading = None
            beat.play(self.leave(), at="so", run_time=0.3)
            beat.play(TitleCard().enter())
        self.hold(self.fps)

    def the_usual_advice(self) -> None:
        town = self.town
        roc = TitledRoc(MODEL, people_and_side(self.region)[1]).empty().hide("x", "y")

        def flag(tp: float, fp: float) -> None:
            counts = Counts(tp=round(tp), fn=LAZY.fn - round(tp), fp=round(fp), tn=LAZY.tn - round(fp))
            town.load(counts)
            roc.spot = np.array([counts.fpr, counts.recall])
            roc.redraw()

        with self.beat("advice") as beat:
            beat.play(self.leave(), run_time=0.3)
            beat.play(town.enter(), roc.enter(), self.headline("advice"))
            beat.play(roc.reveal("y", "spot"), at="up")
            beat.play(
                Tween(lambda tp: flag(tp, 0), town, roc, end=SOME_PATIENTS, run_time=2.5), at="patients"
            )
            beat.play(roc.reveal("x"), at="across")
            more = Tween(lambda fp: flag(SOME_PATIENTS, fp), town, roc, end=SOME_HEALTHY, run_time=2)
            beat.play(more, at="healthy")
            fewer = Tween(
                lambda share: flag(share * SOME_PATIENTS, share * SOME_HEALTHY), town, roc, start=1, end=0
            )
            beat.play(fewer, at="lazy")
            beat.play(roc.note("lazy", words("nobody"), 0.04, 0.08, "right"))
        with self.ask("mislead") as beat:
            beat.play(roc.mark_perfect(), by="corner")
            beside = roc.to(1.1, spot=np.array([TEST.fpr, TEST.recall]))
            untested = town.to(0.3, healthy_tested=0, patients_tested=0)
            beat.play(roc.conceal("lazy", "perfect.name", run_time=0.3), untested, at="this")
            beat.play(beside)
            beat.play(roc.note("new", words("new"), 0.08, 0.92, "right", ink=Role.CURVE), run_time=0.3)
            beat.play(self.headline("mislead"), at="but")
        self.play(roc.leave())
        self.close(keep=[town])
