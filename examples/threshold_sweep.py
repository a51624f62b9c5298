"""A plain Manim scene. Render it with `manim render -ql examples/threshold_sweep.py`."""

from manim import DOWN, LEFT, RIGHT, UP, Scene, ValueTracker, linear

from metric_lectures.stage import Driver, Matrix, RocPlot, ScoreAxis, Text
from metrics_core import ten_people


class ThresholdSweep(Scene):
    def construct(self) -> None:
        sweep = ten_people()
        people, matrix, roc = ScoreAxis(sweep), Matrix(sweep), RocPlot(sweep)
        threshold = ValueTracker(people.nobody)
        Driver(threshold, people, matrix, roc)

        people.scale(0.75).to_edge(UP, buff=0.3)
        matrix.scale(0.85).to_edge(LEFT, buff=1.5).to_edge(DOWN)
        roc.scale(0.7).to_edge(RIGHT, buff=1.8).to_edge(DOWN)
        self.add(people, matrix, roc, Text("ROC").scale(0.8).next_to(roc, UP))
        self.play(threshold.animate.set_value(people.everybody), run_time=10, rate_func=linear)
        self.play(roc.reveal("area"))
        self.wait()
