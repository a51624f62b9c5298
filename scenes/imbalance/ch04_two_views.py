"""One sweep draws a fine ROC curve and a poor PR curve, because they weigh the same people differently."""

import math

from metric_lectures.stage import Chapter, Driver, morph
from metrics_core import Metric

from data import LOTTERY_THRESHOLD, MODEL, PAIRS, RARE, THRESHOLD, lottery
from widgets.crowds import Room
from widgets.layout import people_and_side, three_columns
from widgets.piles import Piles, lottery_span, score_span
from widgets.plots import TitledPr, TitledRoc
from widgets.rates import readout

TIMES = MODEL.negatives / MODEL.positives


class TwoViews(Chapter):
    def construct(self) -> None:
        self.pour_into_hills()
        self.one_sweep_two_curves()
        self.which_is_lying()
        self.two_questions()

    def pour_into_hills(self) -> None:
        self.piles = piles = Piles(lottery(RARE), lottery_span(), three_columns(self.region).people)
        self.add(piles.follow(LOTTERY_THRESHOLD))
        with self.beat("hills") as beat:
            beat.play(self.headline(), piles.conceal("handle", "counts"), piles.to(0.6, coloured=0))
            beat.play(piles.reseat(self.region))
            beat.play(piles.conceal("axis", run_time=0.3), by="pour")
            piles.span = score_span()
            piles.load(MODEL).follow(piles.span.high)
            beat.play(piles.reseat(self.region, run_time=2.4), piles.reveal("axis", run_time=2.4))
            beat.play(piles.mute("dots.fn"), at="healthy")
            beat.play(piles.reveal("dots.fn"), piles.mute("dots.tn"), at="patients")
        with self.beat("scale", times=TIMES) as beat:
            beat.play(piles.reveal("dots.tn"), self.headline("true_size", times=TIMES))
        self.keyframe("scale")

    def one_sweep_two_curves(self) -> None:
        piles, places, point = self.piles, three_columns(self.region), MODEL.at(THRESHOLD)
        self.roc = roc = TitledRoc(MODEL, places.roc, whole=False)
        self.pr = pr = TitledPr(MODEL, places.pr, whole=False)
        self.readings = (
            readout(Metric.FPR, MODEL, places.under_roc),
            readout(Metric.PRECISION, MODEL, places.under_pr),
        )
        self.threshold = threshold = Driver(piles.span.high, piles, roc, pr, *self.readings)
        values = {"tp": point.tp, "fp": point.fp, "fpr": point.fpr, "precision": point.precision}
        with self.clip("sweep"):
            with self.beat("sweep", threshold=THRESHOLD, **values) as beat:
                beat.play(self.headline("sweep"), piles.reseat(places.people), piles.to(coloured=1))
                threshold.jump(MODEL.thresholds[1])
                beat.play(
                    *(widget.enter() for widget in (roc, pr, *self.readings)),
                    piles.reveal("handle", "counts"),
                )
                beat.play(threshold.glide(THRESHOLD), until="found")
                beat.play(piles.mute("dots.fn", "dots.tn"), at="tail")
            with self.beat("rest") as beat:
                last = (
                    math.floor(10 * MODEL.best(Metric.RECALL).threshold) / 10
                )  # Round, and past every patient.
                beat.play(piles.reveal("dots.fn", "dots.tn"), threshold.glide(last, 4), until="all")
                beat.play(threshold.glide(piles.span.low), at="baseline")
        roc.whole = pr.whole = True

    def which_is_lying(self) -> None:
        roc, pr, (left, right) = self.roc, self.pr, self.region.halves()
        with self.beat("areas", auc=MODEL.auc, ap=MODEL.ap, baseline=MODEL.prevalence) as beat:
            beat.play(self.leave(keep=[roc, pr]), roc.conceal("head"), pr.conceal("head"), run_time=0.4)
            beat.play(roc.move(left), pr.move(right), run_time=0.9)
            beat.play(roc.reveal("area"), self.headline("areas"))
            beat.play(roc.reveal("score"), by="auc")
            beat.play(pr.reveal("area"), at="under")
            beat.play(pr.reveal("score"), by="ap")
            beat.play(pr.reveal("baseline"), by="baseline")
        self.keyframe("areas", auc=MODEL.auc, ap=MODEL.ap)
        with self.ask("lying") as beat:
            beat.play(self.headline("lying"), at="which")

    def two_questions(self) -> None:
        roc, pr, (left, side), point = self.roc, self.pr, people_and_side(self.region), MODEL.at(THRESHOLD)
        piles = Piles(MODEL, score_span(), left, coloured=0).hide("handle", "counts")
        self.threshold.jump(THRESHOLD).drive(piles)
        with self.beat("neither", auc=MODEL.auc, times=TIMES) as beat:
            beat.play(pr.leave(), roc.move(side, 1))
            beat.play(piles.enter(), self.headline("roc_asks"))
            beat.play(piles.reseat(left, weight=TIMES, run_time=2.2), at="same")
            beat.play(piles.mute("dots"), piles.reveal("pair"), piles.to(0.5, drawn=1), at="pick")
            beat.play(piles.to(drawn=len(PAIRS), rate_func=float), until="end")
            beat.play(piles.reveal("dots"))
        self.keyframe("neither")
        self.linger()
        room = Room(left, MODEL)
        values = {"tp": point.tp, "flagged": point.flagged, "threshold": THRESHOLD}
        with self.beat("real", **values) as beat:
            beat.play(roc.leave(), piles.conceal("pair"))
            beat.play(
                pr.place(side).unhide("head").hide("area").enter(),
                piles.reseat(left),
                self.headline("pr_asks"),
            )
            beat.play(piles.reveal("handle", "counts"), piles.to(0.6, coloured=1), at="lower")
            beat.play(morph(piles, room, run_time=2), at="gather")
        self.keyframe("real", threshold=THRESHOLD)
        self.linger()
        self.close(keep=[room, pr])
