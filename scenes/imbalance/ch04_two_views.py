"""One sweep draws a fine ROC curve and a poor PR curve, because they weigh the same people differently."""

from metric_lectures.stage import Chapter, Driver, Role, words

from data import LOTTERY_THRESHOLD, MODEL, ONE_PATIENT, RARE, THRESHOLD, lottery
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
        self.roc_counts_pairs()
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
            beat.play(piles.mute("dots.fn"), at="healthy")
            beat.play(piles.reveal("dots.fn"), piles.mute("dots.tn"), at="patients")
        with self.beat("scale", times=TIMES) as beat:
            beat.play(piles.reveal("dots.tn"), self.headline("true_size", times=TIMES))
            beat.play(self.headline("idealised"), at="smooth")
        self.keyframe("scale")

    def one_sweep_two_curves(self) -> None:
        piles, places, point = self.piles, three_columns(self.region), MODEL.at(THRESHOLD)
        self.roc = roc = TitledRoc(MODEL, places.roc, whole=False)
        self.pr = pr = TitledPr(MODEL, places.pr, whole=False)
        first, second = (MODEL.thresholds[1:3] + MODEL.thresholds[2:4]) / 2
        fpr = reading(fpr_in_numbers(point), places.under_roc)
        precision = reading(precision_in_numbers(point), places.under_pr)
        threshold = Driver(piles.span.high, piles, roc, pr)
        threshold.feed(lambda at: fpr_in_numbers(MODEL.at(at)), fpr)
        threshold.feed(lambda at: precision_in_numbers(MODEL.at(at)), precision)
        with self.beat("steps", negatives=RARE) as beat:
            beat.play(self.headline("sweep"), piles.reseat(places.people), piles.to(coloured=1))
            beat.play(roc.enter(), pr.enter(), piles.reveal("handle", "counts"))
            beat.play(threshold.glide(first, 0.6), at="patient")
            beat.play(fpr.enter(), precision.enter())
            beat.play(threshold.glide(second, 0.8), at="healthy")
        values = {"tp": point.tp, "fp": point.fp, "fpr": point.fpr, "precision": point.precision}
        with self.clip("sweep"):
            with self.beat("sweep", positives=MODEL.positives, **values) as beat:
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

    def roc_counts_pairs(self) -> None:
        roc, (left, side) = self.roc, people_and_side(self.region)
        self.piles = piles = Piles(MODEL, score_span(), left, coloured=0, stacked=1).hide("handle", "counts")
        self.threshold = threshold = Driver(ONE_PATIENT, piles, roc)
        beaten = MODEL.at(ONE_PATIENT).tn / RARE
        with self.beat("pairs", beaten=beaten) as beat:
            beat.play(self.pr.leave(0.3), roc.conceal("question", "half", "guess", "area", run_time=0.3))
            beat.play(roc.move(side, 0.8), roc.reveal("title"), self.headline("roc_asks"))
            beat.play(piles.enter(0.4))
            beat.play(piles.reseat(left, weight=TIMES, run_time=2.2), at="same")
            beat.play(piles.reveal("pick", "handle"), piles.mute("dots.fp", "dots.tp", "dots.fn"), at="pick")
            share = roc.note("beaten", words("beaten", share=beaten), 1, 0.8, "left", ink=Role.CURVE)
            beat.play(roc.show_pairs("row", latest=True), share, at="row")
            beat.play(roc.conceal("beaten", run_time=0.2), at="every")
            beat.play(threshold.glide(MODEL.thresholds[1], 0.7))
            beat.play(roc.show_pairs("rows", latest=False), run_time=0.1)
            beat.play(threshold.glide(MODEL.scores[MODEL.labels].min()), until="area")
            beat.play(
                roc.conceal("row"),
                roc.reveal("score"),
                piles.conceal("pick", "handle"),
                piles.reveal("dots.fp", "dots.tp", "dots.fn"),
            )
        self.keyframe("pairs")

    def pr_counts_people(self) -> None:
        piles, (left, side), point = self.piles, people_and_side(self.region), MODEL.at(THRESHOLD)
        plot, under = plot_and_reading(side)
        pr, precision = TitledPr(MODEL, plot).follow(THRESHOLD), reading(precision_in_numbers(point), under)
        with self.beat("real", tp=point.tp, flagged=point.flagged) as beat:
            beat.play(self.roc.leave(0.3))
            self.threshold.jump(THRESHOLD)
            beat.play(pr.enter(), piles.reseat(left, run_time=2), self.headline("pr_asks"))
            beat.play(
                piles.reveal("handle", "counts"), piles.to(0.6, coloured=1), precision.enter(), at="lower"
            )
        self.keyframe("real", threshold=THRESHOLD)
        self.close(keep=[piles, pr, precision])
