"""The two rules, and a last look at the model that got everything right."""

from metric_lectures.stage import Chapter, TitleCard

from data import SHORT_ONE, TEN, nearest_is_right
from widgets.rules import Choices, three_splits
from widgets.stripes import EVERYONE, NOBODY, striped


class Rule(Chapter):
    def construct(self) -> None:
        self.split_as_it_will_be_used()
        self.choose_inside_the_split()
        self.farewell()

    def split_as_it_will_be_used(self) -> None:
        self.splits = three_splits(self.region)
        *others, last = self.splits
        self.add(last.hide("time"))
        with self.beat("split") as beat:
            beat.play(self.headline("split"), last.reveal("time"), *(split.enter() for split in others))
            for split in self.splits:
                beat.play(split.reveal("name"), split.hold_out(split.is_test), at=split.use)
        self.keyframe("split")
        self.linger()

    def choose_inside_the_split(self) -> None:
        """Only the unrelated cases are carried over, because their test fold is free to move."""
        cases, *others = self.splits
        is_test = 1.0 * cases.is_test
        choices = Choices(
            self.region,
            cases.data,
            places=cases.places,
            card_width=cases.card_width,
            down=is_test,
            tested=is_test,
        )
        with self.beat("choices") as beat:
            self.add(choices.hide("training", "validation", "names"))
            leaving = (split.leave() for split in (*others, cases.hide("cards")))
            beat.play(*leaving, self.headline("choices"))
            beat.play(choices.seat(0))
            beat.play(choices.reveal("names"))
            beat.play(choices.reveal("training"), at="fit")
            beat.play(choices.reveal("validation"), choices.to(1.5, learnt=1), at="tune")
            beat.play(choices.seat(1), at="afresh")
            beat.play(choices.to(0.8, learnt=1))
        self.keyframe("choices")
        self.linger()

    def farewell(self) -> None:
        ruler = striped(self.region)
        with self.beat("return", total=TEN.total, right=int(nearest_is_right(hiding=True).sum())) as beat:
            beat.play(self.leave(), self.headline("perfect"), run_time=0.3)
            beat.play(ruler.enter(0.4))
            beat.play(ruler.to(0.4, judged=NOBODY, tallied=1), by="hidden")
            beat.play(ruler.to(0.6, tested=EVERYONE))
        with self.beat("farewell") as beat:
            beat.play(ruler.to(0.8, tested=NOBODY, judged=EVERYONE, tallied=0))
            beat.play(self.headline("question"), by="ask")
            ruler.hidden = SHORT_ONE
            beat.play(ruler.to(1.2, lifted=1, healed=1, judged=NOBODY))
        self.keyframe("farewell")
        self.linger()
        self.heading = None
        self.play(self.leave(), TitleCard().enter())
        self.wait(1)
