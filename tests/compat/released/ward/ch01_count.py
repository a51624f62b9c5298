from metric_lectures.stage import Chapter, own_data


class Count(Chapter):
    def construct(self):
        with self.beat("size", n=own_data().rows.sweep.total):
            pass
