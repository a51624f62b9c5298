"""A plain Manim scene. Render it with `manim render -ql examples/threshold_sweep.py`."""

from manim import DL, DOWN, DR, UP, Scene, ValueTracker

from metric_lectures.stage import Driver, Matrix, RocPlot, ScoreAxis, Text
from metrics_core import ten_people


class ThresholdSweep(Scene):
    def construct(self) -> None:
        sweep = ten_people()
        people, matrix, roc = ScoreAxis(sweep), Matrix(sweep), RocPlot(sweep)
        threshold = ValueTracker(people.nobody)
        Driver(threshold, people, matrix, roc)

        people.scale(0.75).to_edge(UP, buff=0.3)
        matrix.scale(0.85).to_corner(DL).shift(DOWN * 0.1)
        roc.scale(0.7).to_corner(DR)
        self.add(people, matrix, roc, Text("ROC").scale(0.8).next_to(roc, UP))
        self.play(threshold.animate.set_value(people.everybody), run_time=8)
        self.play(roc.reveal("area"))
        self.wait()
