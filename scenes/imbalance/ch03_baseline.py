"""What blind guessing draws: ROC's diagonal whatever the mix, and a level line on PR that sinks."""

from metric_lectures.stage import Chapter, Driver, Pen, Quotient, Region, Role, Style, Tanks, Weight, words
from metrics_core import Cell, Metric

from data import BALANCED, PATIENTS, RARE, SHARE, TEST, headcount, log_size, random_counts
from widgets.layout import three_columns
from widgets.plots import PointPlot
from widgets.rates import count_label, precision_of, readout
from widgets.town import Town

TEN_ABREAST = 140  # Tanks with room for this many dots have rows of ten.


class Baseline(Chapter):
    def construct(self) -> None:
        self.a_plane_for_precision()
        self.flag_at_random()
        self.add_healthy_people()

    def a_plane_for_precision(self) -> None:
        (left, under_left), (above, under) = (half.rows(4, 1, gap=0.4) for half in self.region.halves())
        town, worked = (
            Town(above, TEST, patients_tested=1, healthy_tested=1),
            Quotient(precision_of(TEST, "precision_verdict"), under),
        )
        town.lowered = town.lifted = town.dismissed = town.gathered = 1
        town.numerator = Cell.TP
        self.town = town
        self.add(town.follow(None), worked)
        plane = PointPlot(TEST, self.region.halves()[1], is_pr=True).hide("x", "y", "spot", "title")
        plane.across = 0
        with self.beat("plane") as beat:
            beat.play(self.headline("pr_heading"), town.move(left), worked.move(under_left))
            beat.play(plane.enter())
            beat.play(plane.reveal("y"), at="up")
            beat.play(plane.reveal("x"), at="across")
            beat.play(plane.reveal("title"), at="name")
            beat.play(plane.mark_perfect(), by="best")
            beat.play(plane.reveal("spot"), plane.to(1.5, across=1), at="ours")
            beat.play(self.point_at(plane["spot"], worked["value"]), at="floor")
        self.keyframe("plane")

    def flag_at_random(self) -> None:
        (left, right), places = self.region.halves(), three_columns(self.region)
        nobody = random_counts(share=0)
        self.tanks = tanks = Tanks(nobody, left, room=TEN_ABREAST, caption=count_label)
        self.roc = roc = PointPlot(nobody, right).unhide("guess")
        self.pr = pr = PointPlot(nobody, right, is_pr=True).unhide("guess")
        share = Driver(0).feed(lambda share: random_counts(share=share), tanks, roc, pr)
        with self.beat("guess", few=TEST.positives, positives=PATIENTS, negatives=BALANCED) as beat:
            beat.play(self.headline(), at="judge")
            beat.play(self.point_at(self.town["copies"]), at="few")
            beat.play(self.leave(), by="take", run_time=0.3)
            beat.play(tanks.enter())
            beat.play(roc.enter(), at="roc")
            beat.play(share.glide(SHARE, 3), at="random")
        with self.beat("diagonal") as beat:
            beat.play(self.point_at(Region.around(tanks["counts.tp"], tanks["counts.fp"])), at="same")
            beat.play(self.point_at(), share.glide(1), at="more", until="end")
        roc.is_whole = True
        with self.beat("level", prevalence=random_counts().prevalence) as beat:
            beat.play(roc.leave(), share.glide(1 / PATIENTS, 1.2))
            beat.play(pr.enter(), share.glide(0.1, 0.7))
            beat.play(share.glide(1), at="mix", until="level")
            pr.is_whole = True
            beat.play(share.glide(SHARE, 1.5))
            beat.play(pr.reveal("baseline"), at="prevalence")
            beat.play(self.point_at(pr["baseline"]), at="baseline")
        self.keyframe("level")
        self.reading = readout(Metric.PRECISION, random_counts(), places.under_pr)
        self.fpr = readout(Metric.FPR, random_counts(), places.under_roc)
        with self.ask("predict") as beat:
            roc.region = roc.destination = places.roc
            beat.play(tanks.move(places.people, 0.8), pr.move(places.pr, 0.8), at="both")
            beat.play(roc.enter(), self.reading.enter(), self.fpr.enter())
            beat.play(tanks.make_room(RARE + PATIENTS), self.headline("which"), at="add")

    def add_healthy_people(self) -> None:
        tanks, pr, before, after = self.tanks, self.pr, random_counts(), random_counts(RARE)
        crowd = Driver(log_size(BALANCED))
        crowd.feed(lambda value: random_counts(headcount(value)), tanks, self.roc, pr, self.reading, self.fpr)

        def before_it_sank(pen: Pen) -> None:
            level = before.prevalence or 0
            pen.line("line", *pr.at([0, 1], level), weight=Weight.THIN, dashed=True)
            pr.write(
                pen,
                "name",
                words("at_first", level=level),
                pr.at(0.5, level),
                "above",
                Style.LABEL,
                Role.MUTED,
            )

        with self.clip("baseline"), self.beat("sink") as beat:
            beat.play(crowd.glide(log_size(RARE)), self.point_at(self.roc["spot"]), until="end")
        with self.beat(
            "rare",
            positives=PATIENTS,
            total=after.total,
            prevalence=after.prevalence,
            middling=before.prevalence,
        ) as beat:
            beat.play(self.headline("sinks"), self.point_at(pr["baseline"]))
            beat.play(self.point_at(), pr.sketch("before", before_it_sank), at="half")
            beat.play(self.point_at(pr["before"]), at="first")
        self.keyframe("rare", prevalence=after.prevalence)
        self.close(keep=[tanks])
