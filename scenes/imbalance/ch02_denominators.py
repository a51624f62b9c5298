"""The same fifty false alarms, over the healthy and then over the alarms."""

import numpy as np

from metric_lectures.stage import Chapter, Division, Quotient, Style, Text, Tween, words, written
from metrics_core import Cell

from data import MODEL, TEST
from widgets.layout import people_and_side
from widgets.phone import Phone
from widgets.plots import TitledRoc
from widgets.rates import count_label, fpr_of, share_of_alarms
from widgets.town import PER_PATIENT, Town


def ill_among(people: int) -> Division:
    """The value has a third decimal while it is climbing, because it starts so small."""
    above, below = words("patients", n=TEST.tp), words("still_here", n=people)
    value = written(TEST.tp / people, ".2f" if people == TEST.flagged else ".3f")
    return Division(words("share_here"), [(above, Cell.TP)], [below], value)


class Denominators(Chapter):
    def construct(self) -> None:
        left, self.side = people_and_side(self.region)
        self.town = Town(left, TEST)
        self.add(self.town)
        self.false_alarms_vanish()
        self.a_fine_looking_point()
        self.the_phone_call()
        self.the_waiting_room()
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
        self.chance = chance = Quotient(ill_among(TEST.total), self.side)
        town.copied = Cell.TP

        def send_home(share: float) -> None:
            """The crowd shrinks by equal factors, so that the fraction does not leap only at the end."""
            people = round(TEST.total * (TEST.flagged / TEST.total) ** share)
            town.sent_home = TEST.total - people
            town.redraw()
            chance.load(ill_among(people))

        with self.beat("gather", tp=TEST.tp, total=TEST.total, cleared=TEST.tn, flagged=TEST.flagged) as beat:
            beat.play(phone.leave(), town.to(lowered=1), self.headline("who_counts"))
            beat.play(town.to(1.5, lifted=1), chance.enter())
            beat.play(Tween(send_home, town, chance), at="go", until="flagged")

    def the_waiting_room(self) -> None:
        town = self.town
        self.precision = precision = Quotient(share_of_alarms(TEST), self.side)
        with self.beat("precision", precision=TEST.precision, odds=PER_PATIENT) as beat:
            beat.play(town.conceal("copies", "rule", run_time=0.3))
            beat.play(town.to(1.8, lowered=0, gathered=1))
            beat.play(town.to(singled=1), self.headline("one_in", odds=PER_PATIENT), at="row")
            beat.play(self.chance.leave(0.3), town.to(0.3, singled=0), at="share")
            beat.play(precision.enter(0.4), self.headline("precision_heading"))
        self.keyframe("precision")
        self.linger()

    def another_denominator(self) -> None:
        false = Quotient(share_of_alarms(TEST, Cell.FP), self.side.part(height=0.7, up=1))
        fpr = Quotient(fpr_of(TEST, "fpr"), self.side.part(height=0.24, up=0))
        with self.beat("contrast", fp=TEST.fp, fpr=TEST.fpr, false=TEST.fp / TEST.flagged) as beat:
            beat.play(self.precision.leave(0.3))
            beat.play(false.enter(), self.headline("contrast"))
            beat.play(fpr.enter(), at="crowd")
        self.keyframe("contrast")
        self.linger()
        self.play(false.leave(0.3), fpr.leave(0.3))
        self.close(keep=[self.town])
