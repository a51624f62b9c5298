from metric_lectures.stage import Chapter, Style, Text, words


class Thumbnail(Chapter):
    def construct(self):
        self.add(Text(words("hook"), self.region, Style.HERO))
