"""The thumbnail: a border that writhes round every case, beside its perfect score."""

from metric_lectures.stage import Chapter, Role, Style, Text, words

from data import accuracies
from widgets.cards import TEST
from widgets.plane import Plane


class Thumbnail(Chapter):
    def construct(self) -> None:
        whole = self.region.inset(top=-1.4 * Style.TITLE.line, bottom=Style.TITLE.line)
        left, right = whole.columns(2, 3, gap=0.5)
        score, hook = left.rows(1, 1.2, gap=0)
        self.add(Plane(right))
        self.add(
            Text(
                words("score", accuracy=accuracies()[0][0]),
                score,
                Style(1.7 * Style.HERO.size, bold=True),
                Role.TEXT,
            )
        )
        self.add(Text(words("hook"), hook, Style.HERO, TEST, up=1))
