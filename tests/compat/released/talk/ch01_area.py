from metric_lectures.stage import Chapter, Label, at, rise, words
from metrics_core import ten_people


class Area(Chapter):
    def construct(self):
        auc = ten_people().auc
        with self.clip("rise"), self.beat("result", auc=auc) as beat:
            beat.play(rise(Label(words("area", auc=auc), at(960, 500), size=80)))
        self.keyframe("area")
