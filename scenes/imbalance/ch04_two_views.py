"""One sweep draws a fine ROC curve and a poor PR curve, because they see the hills at different sizes."""

from metric_lectures.stage import Chapter, Driver, Region, Tanks
from metrics_core import Metric

from data import MODEL, RARE, SHARE, THRESHOLD, random_counts
from widgets.layout import three_columns
from widgets.plots import TitledPr, TitledRoc
from widgets.rates import count_label, readout
from widgets.score_hills import ScoreHills

PAIRS = 4
TEETH = 13  # How many top scorers it takes to draw the PR curve's first few zigzags.
MAGNIFIED = 1.9  # The most that keeps the flagged part of the big hill inside the picture.


class TwoViews(Chapter):
    def construct(self) -> None:
        self.hills_to_scale()
        self.one_sweep_two_curves()
        self.which_is_lying()
        self.two_questions()

    def hills_to_scale(self) -> None:
        self.scores = scores = ScoreHills(MODEL, self.region).hide("cases", "names", "handle")
        scores.follow(scores.nobody)
        tanks = Tanks(random_counts(RARE), three_columns(self.region).people, caption=count_label)
        share = Driver(SHARE).feed(lambda share: random_counts(RARE, share), tanks)
        self.add(tanks)
        with self.beat("hills") as beat:
            beat.play(
                self.headline(),
                share.glide(0, 1.8),
                tanks.move(self.region.part(width=tanks.region.width / self.region.width)),
            )
            beat.play(tanks.leave(), scores.enter(), by="healthy")
            beat.play(
                scores.trace("cases.tn.ridge"), scores.reveal("cases.tn.area", "names.healthy"), at="healthy"
            )
            beat.play(scores.reveal("cases.fn", "names.patients"), at="patients")
            scores.unhide("cases.tp", "cases.fp")
        with self.clip("hills"), self.beat("scale", times=MODEL.negatives / MODEL.positives) as beat:
            beat.play(self.headline("same_size"))
            beat.play(self.headline("true_size", times=MODEL.negatives / MODEL.positives), at="times")
            beat.play(scores.to_scale(1), at="scale", until="bump")
            beat.play(self.point_at(scores["cases.fn"]))
        self.keyframe("scale")
        self.linger()

    def one_sweep_two_curves(self) -> None:
        scores, places, point = self.scores, three_columns(self.region), MODEL.at(THRESHOLD)
        self.roc, self.pr = roc, pr = (
            TitledRoc(MODEL, places.roc, whole=False),
            TitledPr(MODEL, places.pr, whole=False),
        )
        self.readings = (
            readout(Metric.FPR, MODEL, places.under_roc),
            readout(Metric.PRECISION, MODEL, places.under_pr),
        )
        self.threshold = threshold = Driver(scores.nobody, scores, roc, pr, *self.readings)
        with self.clip("sweep"):
            with self.beat("sweep", tp=point.tp, fp=point.fp, precision=point.precision) as beat:
                beat.play(
                    self.headline("sweep"), scores.move(places.people), scores.conceal("names.patients")
                )
                entrances = (widget.enter() for widget in (roc, pr, *self.readings))
                beat.play(*entrances, scores.reveal("handle.pill", "handle.line", "handle.zone"))
                beat.play(threshold.glide(MODEL.thresholds[1], 1.2))
                beat.play(threshold.glide(THRESHOLD), at="climbs", until="found")
                beat.play(self.point_at(roc["head"]), scores.reveal("flagged.tp", "names.patients"))
                beat.play(scores.reveal("flagged.fp"), self.point_at(), at="tail")
                beat.play(self.point_at(Region.around(scores["flagged.fp"])))
                beat.play(self.point_at(pr["head"], self.readings[1]["value"]), at="precision")
            with self.beat("rest") as beat:
                beat.play(
                    scores.conceal("flagged"),
                    threshold.glide(MODEL.best(Metric.RECALL).threshold),
                    until="all",
                )
                beat.play(threshold.glide(scores.everybody), scores.conceal("names.healthy"), at="baseline")
        roc.whole = pr.whole = True

    def which_is_lying(self) -> None:
        roc, pr, (left, right) = self.roc, self.pr, self.region.halves()
        with self.beat("areas", auc=MODEL.auc, ap=MODEL.ap) as beat:
            beat.play(self.leave(keep=[roc, pr]), roc.conceal("head"), pr.conceal("head"), run_time=0.4)
            beat.play(roc.move(left), pr.move(right), run_time=0.9)
            beat.play(roc.reveal("area"), self.headline("areas"))
            beat.play(roc.reveal("score"), by="auc")
            beat.play(pr.reveal("area"), at="under")
            beat.play(pr.reveal("score"), by="ap")
            beat.play(pr.reveal("baseline"), by="baseline")
        self.keyframe("areas", auc=MODEL.auc, ap=MODEL.ap)
        with self.ask("lying") as beat:
            beat.play(self.headline("lying"), self.point_at(roc["score"], pr["score"]), at="which")

    def two_questions(self) -> None:
        scores, roc, pr, (left, right) = self.scores, self.roc, self.pr, self.region.halves()
        scores.region = scores.destination = right
        scores.unhide("handle.hint", "names.healthy").hide("handle")
        self.threshold.jump(scores.nobody)
        with self.beat("neither", auc=MODEL.auc) as beat:
            beat.play(self.point_at())
            beat.play(pr.leave(), self.headline("roc_asks"), at="roc")
            beat.play(scores.enter())
            beat.play(scores.to_scale(0, 2), at="same")
            beat.play(scores.reveal("pair"), at="ranked")
            beat.play(scores.to(drawn=PAIRS), self.point_at(roc["score"]), at="pick", until="end")
        self.keyframe("neither")
        with self.beat("real", threshold=THRESHOLD) as beat:
            beat.play(roc.leave(), scores.move(left, 1), scores.conceal("pair"), self.headline("pr_asks"))
            beat.play(pr.unhide("head").enter(), scores.to_scale(1, 1.5))
            glide, cuts = self.threshold.glide, MODEL.thresholds
            closer = scores.restyle(0.8, magnified=MAGNIFIED), scores.conceal("names.patients")
            beat.play(*closer, glide(cuts[1], 0.8), by="closer")
            beat.play(scores.reveal("handle", "flagged.fp.number", "flagged.tp.number", run_time=0.3))
            beat.play(glide(cuts[2], 0.6), by="drop")
            beat.play(glide(cuts[3], 0.6), by="lift")
            beat.play(glide(cuts[TEETH]), until="teeth")
            names = scores.reveal("flagged.fp.name", "flagged.tp.name", "names.patients")
            beat.play(self.point_at(pr.area.part(0.2, 0.3, across=0, up=0.57)), names)
            beat.play(self.point_at(), glide(THRESHOLD), at="lower", until="there")
            beat.play(self.point_at(pr["head"], Region.around(scores["flagged"])), at="most")
        self.keyframe("real", threshold=THRESHOLD)
        self.linger()
        self.close()
