"""One sweep draws a fine ROC curve and a poor PR curve, because they weigh the same people differently."""

from metric_lectures.stage import Chapter, Driver, words

from data import LOTTERY_THRESHOLD, MODEL, RARE, THRESHOLD, lottery
from widgets.layout import people_and_side, plot_and_reading, three_columns
from widgets.piles import Piles, lottery_span, score_span
from widgets.plots import TitledPr, TitledRoc
from widgets.rates import fpr_in_numbers, precision_in_numbers, reading

TIMES = MODEL.negatives / MODEL.positives


class TwoViews(Chapter):
    def construct(self) -> None:
        self.pour_into_hills()
        self.one_sweep_two_curves()
        self.which_is_lying()
        self.roc_counts_shares()
        self.pr_counts_people()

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
            beat.play(piles.to(0.4, stacked=1))
            beat.play(piles.mute("dots.fn"), self.headline("true_size", times=TIMES), at="healthy")
            beat.play(piles.reveal("dots.fn"), piles.mute("dots.tn"), at="patients")
        with self.beat("scale") as beat:
            beat.play(piles.reveal("dots.tn"), self.headline("idealised"))
        self.keyframe("scale")

    def one_sweep_two_curves(self) -> None:
        piles, places, point = self.piles, three_columns(self.region), MODEL.at(THRESHOLD)
        self.roc = roc = TitledRoc(MODEL, places.roc, whole=False)
        self.pr = pr = TitledPr(MODEL, places.pr, whole=False)
        first, second = (MODEL.thresholds[1:3] + MODEL.thresholds[2:4]) / 2
        upper, lower = piles.lane(False).part(0.29, 0.5, 0.02, 0.95).rows(1, 1)
        fpr, precision = reading(fpr_in_numbers(point), lower), reading(precision_in_numbers(point), upper)
        threshold = Driver(piles.span.high, piles, roc, pr)
        threshold.feed(lambda at: fpr_in_numbers(MODEL.at(at)), fpr)
        threshold.feed(lambda at: precision_in_numbers(MODEL.at(at)), precision)
        with self.beat("steps", negatives=RARE) as beat:
            beat.play(self.headline("first_two"), piles.to(coloured=1), piles.reveal("handle"))
            beat.play(threshold.glide(first, 0.6), at="patient")
            beat.play(piles.magnify_highest(positive=True), precision.enter())
            beat.play(threshold.glide(second, 0.5), piles.magnify_highest(positive=False), at="healthy")
            beat.play(fpr.enter(), at="rate")
        values = {"tp": point.tp, "fp": point.fp, "fpr": point.fpr, "precision": point.precision}
        with self.clip("sweep"):
            with self.beat("sweep", positives=MODEL.positives, **values) as beat:
                beat.play(piles.conceal("highest"), fpr.leave(), precision.leave(), run_time=0.3)
                beat.play(self.headline("sweep"), piles.reseat(places.people, run_time=1))
                readings = fpr.place(places.under_roc).enter(), precision.place(places.under_pr).enter()
                beat.play(roc.enter(), pr.enter(), piles.reveal("counts"), *readings, run_time=0.4)
                beat.play(threshold.glide(THRESHOLD), until="found")
                beat.play(piles.mute("dots.fn", "dots.tn"), at="tail")
            with self.beat("rest") as beat:
                beat.play(
                    piles.reveal("dots.fn", "dots.tn"), threshold.glide(piles.span.low), until="baseline"
                )
        roc.whole = pr.whole = True

    def which_is_lying(self) -> None:
        roc, pr, (left, right) = self.roc, self.pr, self.region.halves()
        with self.beat("areas", auc=MODEL.auc, ap=MODEL.ap, baseline=MODEL.prevalence) as beat:
            beat.play(self.leave(keep=[roc, pr]), roc.conceal("head"), pr.conceal("head"), run_time=0.4)
            beat.play(roc.move(left), pr.move(right), run_time=0.9)
            beat.play(roc.reveal("area"), self.headline("areas"))
            beat.play(roc.reveal("score"), by="auc")
            beat.play(roc.note("half", words("guessing"), 1, 0.25, "left"), by="half")
            beat.play(pr.reveal("area"), at="under")
            beat.play(pr.reveal("score"), by="ap")
            beat.play(pr.reveal("baseline"), by="baseline")
        self.keyframe("areas", auc=MODEL.auc, ap=MODEL.ap)
        with self.ask("lying") as beat:
            beat.play(self.headline("lying"), at="which")
        with self.beat("neither") as beat:
            beat.play(self.headline("questions"), *(plane.conceal("title", "score") for plane in (roc, pr)))
            beat.play(roc.show_question(words("roc_question")), at="ranks")
            beat.play(pr.show_question(words("pr_question")), at="alarms")
        self.keyframe("neither")
        self.linger()

    def roc_counts_shares(self) -> None:
        roc, (left, side) = self.roc, people_and_side(self.region)
        self.piles = piles = Piles(MODEL, score_span(), left, coloured=0, stacked=1).hide("handle", "counts")
        with self.beat("pairs") as beat:
            beat.play(self.pr.leave(0.3), roc.conceal("question", "half", "guess", run_time=0.3))
            beat.play(roc.move(side, 0.8), roc.reveal("title", "score"), self.headline("roc_asks"))
            beat.play(piles.enter(0.4))
            beat.play(piles.reseat(left, weight=TIMES, run_time=2.2), at="same")
        self.keyframe("pairs")
        self.linger()

    def pr_counts_people(self) -> None:
        piles, (left, side), point = self.piles, people_and_side(self.region), MODEL.at(THRESHOLD)
        plot, under = plot_and_reading(side)
        pr, precision = TitledPr(MODEL, plot).follow(THRESHOLD), reading(precision_in_numbers(point), under)
        with self.beat("real", tp=point.tp, flagged=point.flagged) as beat:
            beat.play(self.roc.leave(0.3))
            piles.follow(THRESHOLD)
            beat.play(pr.enter(), piles.reseat(left, run_time=2), self.headline("pr_asks"))
            beat.play(
                piles.reveal("handle", "counts"), piles.to(0.6, coloured=1), precision.enter(), at="lower"
            )
        self.keyframe("real", threshold=THRESHOLD)
        self.linger()
        self.close(keep=[piles, pr, precision])
