"""The same fifty false alarms, over the healthy and then over the alarms."""

import numpy as np

from metric_lectures.stage import Chapter, Division, Quotient, Style, Text, Tween, words
from metrics_core import Cell

from data import MODEL, TEST
from widgets.layout import people_and_side
from widgets.plots import TitledRoc
from widgets.rates import count_label, fpr_of, share_of_alarms
from widgets.town import PER_PATIENT, Phone, Town


def share_of_those_left(people: int) -> Division:
    above, below = count_label(Cell.FP, TEST.fp), words("still_here", n=people)
    name = words("false_share" if people == TEST.flagged else "share_here")
    return Division(name, [(above, Cell.FP)], [below], TEST.fp / people)


class Denominators(Chapter):
    def construct(self) -> None:
        left, self.side = people_and_side(self.region)
        self.town = Town(left, TEST)
        self.add(self.town)
        self.false_alarms_vanish()
        self.a_fine_looking_point()
        self.the_phone_call()
        self.another_denominator()

    def false_alarms_vanish(self) -> None:
        town, rows = self.town, self.side.part(height=0.3).rows(1, 1, gap=0)
        found, alarms = (
            Text(count_label(cell, TEST[cell]), row, Style.TITLE, cell)
            for cell, row in zip((Cell.TP, Cell.FP), rows, strict=True)
        )
        with self.beat("better", tp=TEST.tp, fp=TEST.fp) as beat:
            beat.play(self.headline())
            beat.play(town.to(patients_tested=1), found.enter(), by="found")
            beat.play(town.to(1.5, healthy_tested=1), alarms.enter(), at="also")
        self.fpr = fpr = Quotient(fpr_of(TEST), self.side)
        self.add(fpr.hide("name", "fraction", "value"))
        with self.beat("fpr", fp=TEST.fp, negatives=TEST.negatives, fpr=TEST.fpr) as beat:
            beat.play(found.leave(), town.conceal("patients"), town.to(lowered=1), fpr.reveal("name"))
            flight = fpr.arrive("fraction.above", alarms["text"], 1)
            beat.play(town.to(1.8, lifted=1), flight, alarms.leave(0.1), at="top")
            beat.play(fpr.reveal("fraction.rule", "fraction.below"), at="under")
            beat.play(fpr.reveal("value"), by="value")
        self.keyframe("fpr", fp=TEST.fp)
        self.linger()

    def a_fine_looking_point(self) -> None:
        town = self.town
        self.roc = roc = TitledRoc(MODEL, self.side).empty().unhide("spot")
        roc.spot = np.array([TEST.fpr, TEST.recall])
        across = roc.note("across", words("across", fpr=TEST.fpr), 0.1, 0.74, "right", Style.TITLE, Cell.FP)
        up = roc.note("up", words("up", recall=TEST.recall), 0.1, 0.88, "right", Style.TITLE, Cell.TP)
        with self.beat("point") as beat:
            beat.play(self.fpr.leave(0.3), town.to(0.7, lifted=0, lowered=0))
            beat.play(roc.enter(0.5), town.reveal("patients"), across, up)
            beat.play(self.headline("almost"), by="corner")
        self.keyframe("point")

    def the_phone_call(self) -> None:
        town, phone = self.town, Phone(self.side)
        with self.ask("patient") as beat:
            beat.play(self.roc.leave(0.3))
            beat.play(phone.enter(0.4), phone.to(1.6, rung=1), self.headline("call"))
        self.false = false = Quotient(share_of_those_left(TEST.total), self.side.part(height=0.7, up=1))

        def send_home(share: float) -> None:
            """The crowd shrinks by equal factors, so that the fraction does not leap only at the end."""
            people = round(TEST.total * (TEST.flagged / TEST.total) ** share)
            town.gone = TEST.total - people
            town.redraw()
            false.load(share_of_those_left(people))

        with self.beat("gather", fp=TEST.fp, cleared=TEST.tn, flagged=TEST.flagged) as beat:
            beat.play(phone.leave(), town.to(lowered=1), self.headline("who_counts"))
            beat.play(town.to(1.5, lifted=1), false.enter())
            beat.play(Tween(send_home, town, false), at="go", until="flagged")

    def another_denominator(self) -> None:
        town, false = self.town, self.false
        fpr = Quotient(fpr_of(TEST, "fpr"), self.side.part(height=0.24, up=0))
        with self.beat("contrast", fpr=TEST.fpr, false=TEST.fp / TEST.flagged) as beat:
            beat.play(self.headline("contrast"))
            beat.play(fpr.enter(), by="crowd")
        self.keyframe("contrast")
        self.linger()
        precision = Quotient(share_of_alarms(TEST), self.side).hide("name", "value")
        values = {"tp": TEST.tp, "flagged": TEST.flagged, "precision": TEST.precision, "odds": PER_PATIENT}
        with self.beat("precision", **values) as beat:
            beat.play(fpr.leave(0.4), false.leave(0.4), town.conceal("copies", "rule"))
            beat.play(town.to(2.2, lowered=0, gathered=1), self.headline("precision_heading"))
            beat.play(precision.enter(), by="real")
            beat.play(precision.reveal("name"), by="name")
            beat.play(precision.reveal("value"), by="value")
            self.keyframe("precision")
            beat.play(town.to(singled=1), self.headline("one_in", odds=PER_PATIENT), at="row")
        self.play(town.to(0.4, singled=0))
        self.close(keep=[town, precision])
