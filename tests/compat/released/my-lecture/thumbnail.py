from metric_lectures.stage import Chapter, ScoreAxis, Style, Text, words
from metrics_core import ten_people


class Thumbnail(Chapter):
    def construct(self):
        hook, people = self.region.rows(1, 2, gap=0)
        self.add(Text(words("hook"), hook, Style.HERO))
        self.add(ScoreAxis(ten_people(), people).follow(55).hide("numbers", "handle.hint"))
