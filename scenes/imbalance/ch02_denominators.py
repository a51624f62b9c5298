"""The same fifty false alarms, over FPR's denominator and over precision's."""

from metric_lectures.stage import Chapter, Quotient, Region, Style, Text, words
from metrics_core import Cell

from data import TEST
from widgets.layout import town_and_side
from widgets.plots import PointPlot
from widgets.rates import count_label, fpr_of, precision_of
from widgets.town import PER_PATIENT, Town


class Denominators(Chapter):
    def construct(self) -> None:
        self.a_better_test()
        self.false_alarms_vanish()
        self.a_fine_looking_point()
        self.ask_as_a_patient()
        self.side_by_side()

    def a_better_test(self) -> None:
        left, side = town_and_side(self.region)
        self.town = town = Town(left, TEST)
        rows = side.part(height=0.36).rows(1, 1, gap=0)
        self.found, self.alarms = (
            Text(count_label(cell, TEST[cell]), row, Style.TITLE, cell)
            for cell, row in zip((Cell.TP, Cell.FP), rows, strict=True)
        )
        with self.beat("better", tp=TEST.tp, fp=TEST.fp) as beat:
            beat.play(self.headline(), town.enter())
            beat.play(town.to(patients_tested=1), self.found.enter(), by="found")
            beat.play(town.to(1.5, healthy_tested=1), self.alarms.enter(), at="also")

    def false_alarms_vanish(self) -> None:
        town = self.town
        self.fpr = fpr = Quotient(fpr_of(TEST), town_and_side(self.region)[1])
        self.add(fpr.hide("name", "fraction", "value"))
        with self.beat("fpr", negatives=TEST.negatives, fpr=TEST.fpr) as beat:
            beat.play(
                self.found.leave(),
                town.conceal("patients"),
                town.to(lowered=1),
                fpr.reveal("name"),
                at="rate",
            )
            flight = fpr.arrive("fraction.above", self.alarms["text"], 1)
            beat.play(town.to(1.8, lifted=1), flight, self.alarms.leave(0.1), at="top")
            beat.play(
                fpr.reveal("fraction.rule", "fraction.below"), self.point_at(town["cleared"]), at="under"
            )
            beat.play(self.point_at(town["copies"]), at="row")
            beat.play(fpr.reveal("value"), by="value")
        self.keyframe("fpr", fp=TEST.fp)
        self.linger()

    def a_fine_looking_point(self) -> None:
        left, right = self.region.halves()
        self.roc = roc = PointPlot(TEST, right).hide("title")
        roc.across = roc.up = 0
        across = roc.note(
            "across",
            words("across", top=TEST.fp, bottom=TEST.negatives),
            0.12,
            0.08,
            "right",
            Style.TITLE,
            Cell.FP,
        )
        up = roc.note(
            "up", words("up", top=TEST.tp, bottom=TEST.positives), 0.12, 0.9, "right", Style.TITLE, Cell.TP
        )
        with self.beat("point", fpr=TEST.fpr) as beat:
            beat.play(self.fpr.leave(0.4), self.town.move(left, 0.8))
            beat.play(roc.enter())
            beat.play(roc.to(across=1), across, at="across")
            beat.play(roc.to(1.4, up=1), self.town.reveal("patients"), up, at="up")
            beat.play(self.point_at(roc["spot"]), self.headline("almost"), at="corner")
        self.keyframe("point")

    def ask_as_a_patient(self) -> None:
        town, (left, side) = self.town, town_and_side(self.region)
        self.precision = precision = Quotient(precision_of(TEST), side)
        self.add(precision.hide("name", "fraction", "value"))
        with self.ask("patient") as beat:
            beat.play(town.conceal("copies", "rule"), self.headline("call"))
            town.lifted, town.numerator = 0, Cell.TP
            beat.play(town.mute("cleared"), at="flagged")
            beat.play(self.point_at(self.roc["spot"]), at="test")
        with self.beat("gather", cleared=TEST.tn, flagged=TEST.flagged) as beat:
            beat.play(self.roc.leave(), self.point_at(), town.reveal("cleared"), town.move(left))
            beat.play(town.to(1.4, dismissed=1), at="go")
            beat.play(town.to(2, gathered=1), at="room")
            beat.play(precision.reveal("fraction.rule", "fraction.below"), town.reveal("rule"), at="flagged")
        values = {"tp": TEST.tp, "precision": TEST.precision, "odds": PER_PATIENT, "others": PER_PATIENT - 1}
        with self.beat("precision", **values) as beat:
            town.unhide("copies")
            beat.play(town.to(1.3, lifted=1), precision.reveal("fraction.above"), at="ill")
            beat.play(precision.reveal("name"), self.headline("precision_heading"), by="name")
            beat.play(precision.reveal("value"), by="value")
            beat.play(self.point_at(town.patient(0)), at="each")
            beat.play(self.point_at(self.row_beside(town.patient(0))), at="others")
        self.keyframe("precision")

    def row_beside(self, patient: Region) -> Region:
        alarms = Region.around(self.town["alarms"])
        return Region(alarms.left, patient.top, alarms.width, patient.height)

    def side_by_side(self) -> None:
        (left, under_left), (right, under_right) = (half.rows(4, 1, gap=0.4) for half in self.region.halves())
        crowd = Town(left, TEST, patients_tested=1, healthy_tested=1, lowered=1, lifted=1)
        # Both rates come out small, so side by side their names say which way is good.
        fpr, precision = (
            Quotient(fpr_of(TEST, "fpr_verdict"), under_left),
            Quotient(precision_of(TEST, "precision_verdict"), under_right),
        )
        with self.beat("contrast", fp=TEST.fp) as beat:
            beat.play(self.precision.leave(0.3), self.town.move(right, 1), self.headline("contrast"))
            beat.play(crowd.hide("patients").enter(), fpr.enter(), precision.enter())
            beat.play(self.point_at(crowd["copies"], self.town["alarms"]), at="same")
            beat.play(self.point_at(crowd["cleared"]), at="crowd")
            beat.play(self.point_at(self.town["alarms"]), at="precision")
        self.keyframe("contrast")
        self.close(keep=[self.town, precision])
