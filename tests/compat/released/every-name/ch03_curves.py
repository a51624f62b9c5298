"""Planes, hills, the sigmoid and a population."""

from cast import SIX, assert_parts, near
from manim import Create, FadeIn

from metric_lectures.stage import (
    Box,
    Chapter,
    Distributions,
    Plane,
    PopulationField,
    PrPlane,
    RocPlane,
    Scale,
    ScoreDots,
    SigmoidPlot,
    Threshold,
    Tween,
    TwoScaleHandle,
    color,
    words,
    written,
)
from metrics_core import Cell, Counts, Logistic, rare_positives, separated_classes


class Curves(Chapter):
    def construct(self):
        self.trace_curves()
        self.climb_the_sigmoid()
        field = self.fill_the_tanks()
        self.close(keep=[field])

    def trace_curves(self):
        roc, pr = RocPlane(SIX, Box(220, 260, 400, 400)), PrPlane(SIX, Box(780, 260, 400, 400), whole=True)
        for plane in (roc, pr):
            assert_parts(plane, plane.plane, plane.curve, plane.marks, plane.halo, plane.head)
        blank = Plane(Box(1340, 260, 400, 400), words("recall"), words("specificity"))
        assert_parts(blank, blank.square, blank.x_name, blank.y_name, blank.ends)
        threshold = Threshold(SIX, 80, roc, pr)
        with self.beat("planes") as beat:
            beat.play(FadeIn(roc, pr, blank, roc.titled("ROC")), until=0.3)
            beat.play(threshold.glide(45), until=0.7)
            assert near(roc.head.get_center(), roc.box.point(1 / 3, 2 / 3))
            assert near(pr.head.get_center(), pr.box.point(2 / 3, 2 / 3))
            roc.keep_whole()
            beat.play(Create(roc.guess), FadeIn(roc.area(), pr.area()), until=1)
        self.keyframe("planes")

        scale, rare = Scale(Box(220, 740, 1500, 180), -4, 5), rare_positives(200)
        hills = Distributions(separated_classes(1.0, size=50), scale, bandwidth=0.4, to_scale=False)
        assert_parts(hills, *(hills.parts[cell] for cell in Cell))
        for widget in (hills, roc, pr):
            widget.load(rare)
        Threshold(rare, 1.0, hills, roc, pr)
        assert roc.whole and roc.sweep is hills.sweep is rare and hills.axis_scale == scale
        with self.beat("hills") as beat:
            beat.play(self.leave(keep=[roc, pr]), FadeIn(hills), until=0.4)
            beat.play(hills.rescale(to_scale=True, run_time=1), until=1)

    def climb_the_sigmoid(self):
        plot = SigmoidPlot(Logistic(slope=0.1, intercept=-4.5), Scale(Box(420, 260, 1200, 480), 10, 80))
        assert_parts(plot, plot.frame, plot.curve)
        assert near(plot.on_curve(45), plot.axis_scale.box.center) and plot.model.probability(45) == 0.5
        assert near(plot.on_probability_axis(45), plot.axis_scale.box.point(0, 0.5))
        dots = ScoreDots(SIX, plot.on_curve, radius=10)
        handle = TwoScaleHandle(plot, lambda score: written(score, ".0f"), drop=100)
        assert_parts(handle, handle.zone, handle.riser, handle.runner)
        threshold = Threshold(dots.sweep, 55, dots, handle)
        with self.beat("sigmoid") as beat:
            beat.play(self.leave(), until=0.3)
            beat.play(FadeIn(plot, dots, handle), until=0.5)
            beat.play(threshold.glide(45), until=1)
        assert (handle.score_pill.label.text, handle.probability_pill.label.text) == ("45", "p = 0.50")
        assert dots.dots[1].get_stroke_color() == color(Cell.FN)

    def fill_the_tanks(self):
        field = PopulationField(Box(300, 240, 1300, 600), capacity=600, flagged_share=0.4)
        field.show(Counts(tp=20, fn=5, fp=30, tn=145))
        assert_parts(field, field.walls, field.crowds[Cell.TP])
        assert field.counts.total == 200 and field.tanks[True].left == field.box.left
        with self.beat("tanks") as beat:
            beat.play(self.leave(), until=0.3)
            beat.play(FadeIn(field), until=0.5)
            beat.play(field.zoom_to(1200, run_time=1), until=0.7)
            beat.play(Tween(field.rain, field), until=1)
        return field
