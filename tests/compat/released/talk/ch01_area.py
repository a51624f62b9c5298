from metric_lectures.stage import Chapter, Style, Text, words
from metrics_core import ten_people


class Area(Chapter):
    def construct(self):
        auc = ten_people().auc
        with self.clip("rise"), self.beat("result", auc=auc) as beat:
            beat.play(Text(words("area", auc=auc), self.region, Style.NUMBER).enter())
        self.keyframe("area")
