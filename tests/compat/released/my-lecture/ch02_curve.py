from metric_lectures.stage import Chapter, Driver, RocPlot, ScoreAxis, Style, words
from metrics_core import ten_people


class Curve(Chapter):
    def construct(self):
        sweep = ten_people()
        left, right = self.region.halves()
        people, plot = ScoreAxis(sweep, left.part(height=0.5)), RocPlot(sweep, right)
        threshold = Driver(people.nobody, people, plot)

        with self.beat("trace", auc=sweep.auc) as beat:
            beat.play(self.headline(), people.enter(), plot.enter())
            beat.play(threshold.glide(people.everybody), at="lower", until="area")
            area = plot.note("auc", words("area", auc=sweep.auc), 0.6, 0.4, style=Style.TITLE)
            beat.play(plot.reveal("area"), area, by="value")
        self.keyframe("area")
        self.close()
