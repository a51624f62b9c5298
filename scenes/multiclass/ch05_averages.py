"""One number for three classes, and who gets a vote in it."""

from manim import Animation

from metric_lectures.stage import (
    Chapter,
    Driver,
    Layer,
    Matrix,
    Pen,
    Region,
    Role,
    Style,
    Text,
    Weight,
    words,
    written,
)
from metrics_core import Average, Cell, Metric

from data import CAT, CAT_COPIES, DOG, FOX, PHOTOS, with_more_cats
from widgets.animal_matrix import AnimalMatrix
from widgets.beam import Beam, f1_average
from widgets.class_sizes import ClassSizes
from widgets.garden_views import halves_of, rocs_in, worked_rates

COUNTS, MANY = PHOTOS.counts(), with_more_cats(CAT_COPIES)


class Averages(Chapter):
    def construct(self) -> None:
        self.three_scores()
        self.three_weights()
        self.pool_the_matrices()
        self.ten_times_the_cats()
        self.average_the_curves()

    def three_scores(self) -> None:
        self.each = each = self.class_matrices()
        f1s = dict(zip(PHOTOS.classes, COUNTS.rates(Metric.F1), strict=True))
        with self.beat("three", **f1s) as beat:
            beat.play(self.headline(), *(matrix.enter() for matrix in each))
            beat.play(*(matrix.focus(*Metric.F1.denominator) for matrix in each), at="f1")
            places = self.region.part(height=0.16, up=0).columns(1, 1, 1, gap=0.5)
            for name, place in zip(f1s, places, strict=True):
                f1 = worked_rates(
                    COUNTS.against_rest(name), [Metric.F1], place.part(0.9, across=1), Style.NAME
                )
                beat.play(f1.enter(), by=name)

    def three_weights(self) -> None:
        self.beam = beam = Beam(self.region, PHOTOS).hide("piles", "pivot", "beam", *Average)
        faces = [matrix["animal"].copy() for matrix in self.each]
        with self.beat("macro", f1=f1_average(PHOTOS, Average.MACRO)) as beat:
            leaving = self.leave()
            self.add(beam)
            beat.play(
                leaving,
                beam.reveal("beam", run_time=1.4),
                beam.arrive([f"piles.{k}.animals" for k in range(3)], faces),
            )
            beat.play(beam.reveal(*(f"piles.{k}.f1" for k in range(3))))
            beat.play(beam.reveal("pivot"), beam.to(tipping=1.0), self.headline("vote"))
            beat.play(beam.to(balanced=1.0), at="slide", until="value")
            beat.play(beam.reveal("macro", run_time=0.3))
        with self.beat("weighted", f1=f1_average(PHOTOS, Average.WEIGHTED)) as beat:
            beat.play(self.point_at(beam[f"piles.{FOX}"], beam[f"piles.{CAT}"]))
            beat.play(beam.to(2.5, crowded=1.0), self.point_at(), at="size")
            beat.play(beam.reveal("weighted"), by="value")
        self.keyframe("weighted")

    def class_matrices(self) -> list[Matrix]:
        places = self.region.part(height=0.66, up=0.55).columns(1, 1, 1, gap=0.5)
        return [AnimalMatrix(k, place) for k, place in enumerate(places)]

    def pool_the_matrices(self) -> None:
        each, middle = self.class_matrices(), self.region.part(height=0.94).fitted(1.3)
        left, right = self.region.part(height=0.8).columns(4, 5, gap=1.5)
        tallies = [COUNTS.against_rest(name) for name in PHOTOS.classes]
        sums = {cell: " + ".join(written(counts[cell]) for counts in tallies) for cell in Cell}
        pooled = Matrix(COUNTS.pooled, middle, meanings=sums).hide("rows", "columns")
        labels = ["animal", *(f"{cell}.{part}" for cell in Cell for part in ("name", "count"))]
        with self.beat("pool") as beat:
            beat.play(self.beam.leave(0.4))
            beat.play(self.headline("pool"), *(matrix.enter() for matrix in each))
            beat.play(
                *(m.move(middle) for m in each), *(m.conceal(*labels, run_time=0.8) for m in each), at="stack"
            )
            beat.play(*(matrix.leave(0.4) for matrix in each), pooled.enter(0.4))
        shares = worked_rates(COUNTS.pooled, [Metric.RECALL, Metric.PRECISION], right.part(height=0.72, up=1))
        same = Text(
            words("same", f1=COUNTS.pooled.f1), right.part(height=0.2, up=0), Style.TITLE, align="left"
        )
        with self.beat("micro", mistakes=COUNTS.pooled.fn) as beat:
            beat.play(pooled.focus(Cell.FN), at="miss")
            beat.play(pooled.focus(Cell.FN, Cell.FP), at="alarm")
            beat.play(pooled.move(left, 1), pooled.focus(), by="agree")
            beat.play(shares.enter())
            beat.play(same.enter(), by="same")
        self.keyframe("micro")

    def ten_times_the_cats(self) -> None:
        beam = self.beam.unhide("micro")
        copies = Driver(1).feed(with_more_cats, beam)
        with self.ask("guess", copies=CAT_COPIES) as beat:
            beat.play(self.leave(), self.headline("copies", copies=CAT_COPIES))
            beat.play(beam.enter())
            beat.play(self.point_at(beam[f"piles.{CAT}"]), at="cats")
            beat.play(self.point_at(Region.around(*(beam[f"{how}.name"] for how in Average))), at="which")
        with (
            self.clip("more-cats"),
            self.beat(
                "rise", **{how: f1_average(MANY, how) for how in (Average.WEIGHTED, Average.MICRO)}
            ) as beat,
        ):
            beat.play(self.point_at(), copies.glide(CAT_COPIES), until="weighted")
            beat.play(self.point_at(beam["weighted"]))
            beat.play(self.point_at(beam["micro"]), by="micro")
            beat.play(self.point_at(beam[f"piles.{FOX}"]), at="fox")
        with self.beat("fall", macro=f1_average(MANY, Average.MACRO)) as beat:
            beat.play(self.point_at(beam["macro"]))
            beat.play(self.point_at(beam[f"piles.{DOG}"]), at="dog")
            beat.play(self.point_at(Region.around(beam["weighted"], beam["micro"])), at="traffic")
            beat.play(self.point_at(beam["macro"]), at="rare")
        self.keyframe("fall")

    def average_the_curves(self) -> None:
        left, right = halves_of(self.region)
        crowd, below = left.rows(3, 2)
        sizes, roc = ClassSizes(crowd, PHOTOS), rocs_in(right).hide("aucs")
        copies = Driver(1).feed(with_more_cats, sizes, roc)

        def averaged(how: Average, ink: Role, row: Region) -> Animation:
            def draw(pen: Pen) -> None:
                curve = sizes.data.roc(how)
                pen.line("line", *roc.at(curve.x, curve.y), ink=ink, weight=Weight.CURVE, layer=Layer.TEXT)
                pen.text("name", words(how), row.point(0.04, 0.5), Style.TITLE, ink, align="left")
                pen.text(
                    "auc",
                    words("auc_is", auc=sizes.data.auc(how)),
                    row.point(0.96, 0.5),
                    Style.TITLE,
                    ink,
                    align="right",
                )

            return roc.sketch(how, draw)

        upper, lower = below.rows(1, 1, gap=0)
        with self.beat("curves", after=MANY.auc(Average.MICRO)) as beat:
            beat.play(self.beam.leave(0.4))
            beat.play(self.headline("curves"), roc.enter(), sizes.enter())
            beat.play(averaged(Average.MACRO, Role.TEXT, upper), roc.mute("curve"), at="macro")
            beat.play(averaged(Average.MICRO, Role.FOURTH, lower), at="micro")
            beat.play(copies.glide(CAT_COPIES), at="cats", until="after")
            beat.play(self.point_at(roc["micro.auc"]))
            beat.play(self.point_at(roc["micro.name"], roc["macro.name"]), at="ask")
        self.keyframe("curves")
        self.play(
            roc.conceal("macro", "micro", "curve.0", "curve.1"), roc.reveal("curve"), copies.glide(1, 1)
        )
        self.close(keep=[sizes, roc])
