"""A threshold slides over ten people, and the matrix and the metrics follow."""

from metric_lectures.stage import Chapter, Dashboard, TitleCard
from metrics_core import Cell, ten_people

SWEEP = ten_people()  # Or your own: metrics_core.Sweep(labels, scores).
STRICT = 63


class DrawTheLine(Chapter):
    def construct(self) -> None:
        # A beat lasts as long as its narration, which is in en.toml under the same id.
        with self.beat("welcome") as beat:
            beat.play(TitleCard().enter())
        self.play(self.leave())

        board, strict = Dashboard(SWEEP, self.region, threshold=STRICT), SWEEP.at(STRICT)
        with self.beat("people", people=SWEEP.total, threshold=STRICT, found=strict.tp) as beat:
            beat.play(self.headline(), board.enter())
            beat.play(self.point_at(board.matrix.around(Cell.TP)), at="finds")  # On the word after {@finds}.
            beat.play(self.point_at(board.matrix.around(Cell.FN)), at="misses")
        self.keyframe("strict", missed=strict.fn)  # This picture becomes a slide.

        with self.ask("question") as beat:
            beat.play(self.point_at(board.bars["precision"]), at="precision")

        lightest_positive = SWEEP.scores[SWEEP.labels].min()
        loose = SWEEP.at(lightest_positive)
        with self.beat("answer", recall=loose.recall, precision=loose.precision, alarms=loose.fp) as beat:
            with self.clip("sweep"):  # This motion becomes a loop.
                beat.play(board.threshold.glide(lightest_positive), until="recall")
            beat.play(self.point_at(board.bars["recall"]))
            beat.play(self.point_at(board.bars["precision"]), at="falls")
            beat.play(self.point_at(board.matrix.around(Cell.FP)), self.headline("price"), at="cost")
        self.keyframe("lenient")
        self.close()
