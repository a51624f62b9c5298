"""Each person is hidden in turn, and the perfect model falls behind a simple one."""

from functools import partial

import numpy as np
from manim import Animation, Succession

from metric_lectures.stage import Chapter, Pen, Role, Style, Weight, by, morph, words

from data import SHORT_ONE, TEN, nearest_is_right, sigmoid_is_right, sigmoid_without
from widgets.cards import TEST, dimmed_but
from widgets.scoreboard import Scoreboard
from widgets.sigmoid import draw_past_borders, draw_sigmoid
from widgets.stripes import CARD, EVERYONE, NOBODY, striped

OTHERS = [row for row in range(TEN.total) if row != SHORT_ONE]


class Hide(Chapter):
    def construct(self) -> None:
        self.ruler = striped(self.region)
        self.add(self.ruler)
        self.hide_one()
        self.hide_each()
        self.the_sigmoid()
        self.name_them()

    def hide_one(self) -> None:
        ruler, (weight, neighbour) = self.ruler, TEN.scores[SHORT_ONE : SHORT_ONE + 2]
        ruler.hidden = SHORT_ONE
        with self.beat("one", weight=round(weight)) as beat:
            beat.play(self.headline(), ruler.to(0.8, judged=NOBODY))
            beat.play(ruler.to(1.8, lifted=1), at="lift")
            beat.play(ruler.to(healed=1), at="heal", until="healed")

        def training(pen: Pen) -> None:
            pen.box("edge", ruler.field, Role.TEXT, fill=0, weight=Weight.LINE + 2, radius=8)
            pen.text("name", words("training_set"), ruler.point(75, 0.25), Style.NUMBER)

        def test(pen: Pen) -> None:
            pen.text(
                "", words("test_set"), ruler.aloft(weight) + by(2.2 * CARD), Style.NUMBER, TEST, align="left"
            )

        with self.beat("sets", rest=len(OTHERS)) as beat:
            beat.play(ruler.sketch("training", training), at="training")
            beat.play(ruler.sketch("test", test), at="test")
        with self.beat("guess", neighbour=round(neighbour)) as beat:
            beat.play(ruler.conceal("training", "test"))
            beat.play(ruler.to(0.6, asked=1), by="closest")
            beat.play(ruler.to(0.9, down=0), at="turn")
            beat.play(ruler.to(0.4, tested=1.0 * (np.arange(TEN.total) == SHORT_ONE)), by="wrong")
        self.keyframe("guess")
        self.linger()

    def hide_each(self) -> None:
        ruler = self.ruler
        with self.ask("many", total=TEN.total) as beat:
            beat.play(ruler.to(1.2, lifted=0, healed=0, asked=0), self.headline("many"))
        with self.clip("hide"), self.beat("each") as beat:
            beat.play(self.headline("each"), run_time=0.4)
            beat.play(self.take_turns(OTHERS[:3], [SHORT_ONE]), until="overlap")
            beat.play(self.take_turns(OTHERS[3:], [SHORT_ONE, *OTHERS[:3]]), until="end")
            beat.play(ruler.to(0.5, tallied=1))
        with self.beat("three", right=int(nearest_is_right(hiding=True).sum()), total=TEN.total):
            self.keyframe("three")

    def take_turns(self, rows: list[int], done: list[int]) -> Animation:
        """Hide each of these people, refit, guess, turn the card, and put them back with their mark."""
        ruler, steps = self.ruler, []
        for turn, row in enumerate(rows):
            tested = 1.0 * np.isin(np.arange(TEN.total), [*done, *rows[: turn + 1]])
            steps += [
                ruler.to(0.01, hidden=row, down=1, rate_func=lambda _: 1),
                ruler.to(0.5, lifted=1),
                ruler.to(0.6, healed=1),
                ruler.to(0.2, asked=1),
                ruler.to(0.6, down=0, tested=tested),
                ruler.to(0.15, asked=0),
                ruler.to(0.4, lifted=0, healed=0),
            ]
        return Succession(*steps)

    def the_sigmoid(self) -> None:
        ruler, cut = self.ruler, sigmoid_without().value_at(0.5)
        seen, hidden = (int(sigmoid_is_right(hiding=hiding).sum()) for hiding in (False, True))
        ruler.cut = cut
        ruler.sketch("sigmoid", partial(draw_sigmoid, ruler))
        with self.beat("sigmoid", seen=seen) as beat:
            beat.play(self.headline("simple"), ruler.hide("stripes").to(0.6, tested=NOBODY))
            beat.play(
                ruler.trace("sigmoid.curve", run_time=2), ruler.reveal("sigmoid.scale"), ruler.to(tallied=0)
            )
            beat.play(ruler.reveal("sigmoid.half"), ruler.to(0.8, cutting=1), at="half")
            beat.play(ruler.to(0.6, judged=EVERYONE), at="seen")
        rows, steps = np.arange(TEN.total), []
        for row in range(TEN.total):
            steps += [
                ruler.to(0.01, hidden=row, rate_func=lambda _: 1),
                ruler.to(0.4, presence=1.0 * (rows != row), healed=1, cut=sigmoid_without(row).value_at(0.5)),
                ruler.to(0.4, presence=EVERYONE, tested=1.0 * (rows <= row)),
                ruler.to(0.2, healed=0, cut=cut),
            ]
        with self.beat("steady", hidden=hidden) as beat:
            past = ruler.sketch("past", partial(draw_past_borders, ruler))
            beat.play(ruler.to(0.5, judged=NOBODY, tallied=1), past)
            beat.play(Succession(*steps), until="hidden")

    def name_them(self) -> None:
        board = Scoreboard(self.region)
        parts = {"panel": "panel", "people": "people", "marks": "marks", "score.number": "score"}
        with self.beat("names") as beat:
            keys = {old: f"sigmoid.test.{new}" for old, new in parts.items()}
            beat.play(morph(self.ruler, board, keys=keys), self.headline("names"))
        self.keyframe("names")
        self.linger()
        ruler = striped(self.region)
        with self.beat("overfitting") as beat:
            beat.play(board.mute("sigmoid"), self.headline("overfitting"))
            keys = {f"nearest.training.{new}": old for old, new in parts.items()}
            beat.play(morph(board, ruler, keys=keys), at="stripe")
            beat.play(ruler.to(0.6, presence=dimmed_but(np.arange(TEN.total) == SHORT_ONE)))
        self.play(ruler.to(0.4, presence=EVERYONE))
        self.close(keep=[ruler])
