from metric_lectures.stage import Chapter, Label, at, words


class Thumbnail(Chapter):
    def construct(self):
        self.add(Label(words("hook"), at(960, 400), size=240, bold=True, max_width=1728))
