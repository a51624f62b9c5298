from metric_lectures.stage import Chapter


class Quiz(Chapter):
    def construct(self):
        with self.ask("question") as beat:
            beat.play(self.headline())
        with self.beat("answer"):
            pass
        self.close()
