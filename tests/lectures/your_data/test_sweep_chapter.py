import numpy as np

from metric_lectures.checks.crossings import crossings
from metric_lectures.rendering.marks import MarkReader
from metric_lectures.stage.context import Observer


class Crossed(Observer):
    def keyframe_reached(self, scene, keyframe):
        if keyframe.id == "accuracy":
            marks = MarkReader().read(scene)
            self.labels = [label.text for label, _ in crossings(marks, marks)]


def test_no_line_runs_through_the_accuracy_of_ignoring_the_scores(staged, two_hills):
    labels, scores = two_hills(40, 360, 1.5)
    staged("sweep", labels, 1 / (1 + np.exp(1 - scores)), observer=(crossed := Crossed()))
    assert crossed.labels == []
