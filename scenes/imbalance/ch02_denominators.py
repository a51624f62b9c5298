"""The same fifty false alarms, over the healthy and then over the alarms."""

import numpy as np

from metric_lectures.stage import Chapter, Quotient, Style, Text, words
from metrics_core import Cell

from data import MODEL, TEST
from widgets.layout import people_and_side
from widgets.plots import TitledRoc
from widgets.rates import count_label, fpr_of, share_of_alarms
from widgets.town import PER_PATIENT, Phone, Town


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
        self.roc = roc = TitledRoc(MODEL, self.side).empty().unhide("spot")
        across = roc.note("across", words("across", fpr=TEST.fpr), 0.1, 0.1, "right", Style.TITLE, Cell.FP)
        up = roc.note("up", words("up", recall=TEST.recall), 0.1, 0.88, "right", Style.TITLE, Cell.TP)
        with self.beat("point", fpr=TEST.fpr) as beat:
            beat.play(self.fpr.leave(0.3))
            beat.play(roc.enter(0.5))
            beat.play(roc.to(spot=np.array([TEST.fpr, 0])), across, at="across")
            beat.play(
                roc.to(1.4, spot=np.array([TEST.fpr, TEST.recall])), self.town.reveal("patients"), up, at="up"
            )
            beat.play(self.headline("almost"), at="corner")
        self.keyframe("point")

    def the_phone_call(self) -> None:
        town, phone = self.town, Phone(self.side)
        with self.ask("patient") as beat:
            beat.play(self.roc.leave(0.3))
            beat.play(
                phone.enter(0.4), phone.to(1.6, rung=1), town.mute("copies", "rule"), self.headline("call")
            )
            beat.play(town.mute("cleared"), at="flagged")
        self.false = false = Quotient(share_of_alarms(TEST, Cell.FP), self.side.part(height=0.7, up=1))
        self.add(false.hide("name", "fraction", "value"))
        with self.beat("gather", cleared=TEST.tn, flagged=TEST.flagged) as beat:
            beat.play(town.to(1.4, dismissed=1), at="go")
            beat.play(town.to(2, gathered=1), town.reveal("rule"), phone.leave(), at="room")
            beat.play(false.reveal("fraction.rule", "fraction.below"), by="flagged")

    def another_denominator(self) -> None:
        town, false = self.town, self.false
        fpr = Quotient(fpr_of(TEST, "fpr"), self.side.part(height=0.24, up=0))
        with self.beat("contrast", fp=TEST.fp, fpr=TEST.fpr, false=TEST.fp / TEST.flagged) as beat:
            beat.play(town.reveal("copies"), self.headline("contrast"))
            beat.play(false.reveal("fraction.above"), by="same")
            beat.play(fpr.enter(), at="crowd")
            beat.play(false.reveal("name", "value"), by="value")
        self.keyframe("contrast")
        self.linger()
        precision = Quotient(share_of_alarms(TEST), self.side).hide("name", "value")
        values = {"tp": TEST.tp, "flagged": TEST.flagged, "precision": TEST.precision, "odds": PER_PATIENT}
        with self.beat("precision", **values) as beat:
            beat.play(fpr.leave(0.4), false.leave(0.4))
            beat.play(town.to(1.6, swapped=1), precision.enter(), self.headline("precision_heading"))
            beat.play(precision.reveal("name"), by="name")
            beat.play(precision.reveal("value"), by="value")
        self.keyframe("precision")
        self.close(keep=[town, precision])
