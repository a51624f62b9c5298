"""The same thresholds on other axes, and their area as one rectangle for each positive."""

from cast import TEN, beside_a_plane

from metric_lectures.stage import (
    Chapter,
    Driver,
    Glyph,
    Layer,
    Pen,
    PrPlot,
    RocPlot,
    Role,
    ScoreAxis,
    Style,
    Tally,
    Text,
    Weight,
    words,
    written,
)
from metrics_core import Cell, Metric

STEPS = range(1, len(TEN.thresholds))
FINDS = [TEN.at_step(step) for step in STEPS if TEN.tp[step] > TEN.tp[step - 1]]


class PrecisionRecall(Chapter):
    def construct(self) -> None:
        self.carry_the_points_over()
        with self.clip("pr"):
            self.grow_point_by_point()
        self.one_rectangle_per_positive()
        self.close(keep=[self.pr])

    def carry_the_points_over(self) -> None:
        axis, self.under, plane = beside_a_plane(self.region)
        self.roc = roc = RocPlot(TEN, plane)
        self.pr = pr = PrPlot(TEN, plane, cases=1).hide("x", "y", "curve", "steps", "head")
        self.people = ScoreAxis(TEN, axis)
        self.tally = Tally(TEN, self.under, {words("across"): Metric.RECALL, words("up"): Metric.PRECISION})
        self.threshold = Driver(self.people.nobody, self.people, self.tally, pr)
        roc.sketch("dots", lambda pen: dots(pen, roc))
        pr.sketch("dots", lambda pen: dots(pen, pr))
        self.add(roc)
        with self.beat("plane") as beat:
            beat.play(self.headline("second"), roc.move(self.region.square(across=0)), by="plane")
            beat.play(pr.enter())
            beat.play(pr.reveal("x"), at="across")
            beat.play(pr.reveal("y"), at="up")
            keys = pr.keys("dots")
            beat.play(pr.arrive(keys, [roc[key] for key in keys], 2.6), at="carry")
            beat.play(pr.note("best", f"{words('best')} ↗", 1, 0.93, "left"), by="best")

    def grow_point_by_point(self) -> None:
        pr, threshold, streak = self.pr, self.threshold, TEN.best_within(0)
        dropped, lifted = (TEN.at_step(streak.step + more) for more in (1, 2))
        with self.beat("holds", n=streak.tp, precision=streak.precision) as beat:
            beat.play(self.roc.leave(), pr.mute("dots"), pr.conceal("best"), self.headline())
            beat.play(self.people.enter(), self.tally.enter(), pr.reveal("curve", "steps", "head"))
            beat.play(threshold.glide((streak.threshold + dropped.threshold) / 2), at="sweep", until="holds")
        with self.ask("who") as beat:
            beat.play(self.point_at(self.tally["precision"]))
        with self.beat(
            "breaks", kg=dropped.threshold, dropped=dropped.precision, lifted=lifted.precision
        ) as beat:
            beat.play(threshold.pass_next(), at="negative", until="dropped")
            beat.play(threshold.pass_next(), at="positive", until="lifted")
        self.keyframe("breaks")
        self.linger()
        with self.beat("rest", prevalence=TEN.prevalence) as beat:
            beat.play(threshold.glide(self.people.everybody), at="sweep", until="level")
            guessing = pr.note(
                "guessing", words("guessing"), 0.2, TEN.prevalence, "below", Style.LABEL, Role.MUTED
            )
            beat.play(pr.trace("guess"), guessing, pr.conceal("dots"))
            beat.play(pr.to(cases=0, whole=True), at="name")
        self.keyframe("curve")
        self.linger()

    def one_rectangle_per_positive(self) -> None:
        pr = self.pr

        def rectangles(pen: Pen) -> None:
            for place, (find, column) in enumerate(
                zip(FINDS, pr.area.columns(*[1] * len(FINDS), gap=0), strict=True)
            ):
                rectangle = column.part(height=find.precision or 0, up=0)
                pen.box(f"{place}.area", rectangle.grown(-Weight.THIN), Role.CURVE, fill=0.34)
                pen.text(f"{place}.height", written(find.precision), column.point(0.5, 0.3), Style.NAME)
                pen.text(f"{place}.case", f"{find.threshold:g}", column.point(0.5, 0.07), Style.NAME, Cell.TP)

        def mean(pen: Pen) -> None:
            pen.line(
                "line",
                *pr.at([0, 1], TEN.ap),
                ink=Role.TEXT,
                weight=Weight.LINE,
                dashed=True,
                layer=Layer.TEXT,
            )
            pr.write(pen, "name", words("mean_height"), pr.at(0.3, TEN.ap), "below")

        pr.sketch("rectangles", rectangles)
        result = Text(words("ap_is", ap=TEN.ap), self.under, Style.HERO, Role.CURVE)
        with self.beat("area", ap=TEN.ap) as beat:
            beat.play(
                self.headline("area_heading"), pr.conceal("guess", "guessing", "head"), self.tally.leave()
            )
            cases = [self.people.case(find.threshold) for find in FINDS]
            beat.play(pr.arrive(pr.keys("rectangles"), cases), at="rectangles", until="found")
            beat.play(pr.sketch("mean", mean), by="mean")
            beat.play(result.enter(), by="value")
        self.keyframe("ap", ap=TEN.ap)
        self.linger()
        self.play(pr.conceal("rectangles", "mean"))


def dots(pen: Pen, plot: RocPlot | PrPlot) -> None:
    for step in STEPS:
        pen.glyphs(str(step), Glyph.DOT, plot.at_step(step), 2.6 * Weight.CURVE, Role.CURVE)
