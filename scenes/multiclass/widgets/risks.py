"""What each answer for one photo can be expected to cost."""

import numpy as np

from metric_lectures.stage import SERIES, Layer, Pen, Role, Style, Weight, Widget, by, state, words, written

from data import ANIMALS, CAT, COSTS, FOX, favouring_foxes, names


class Risks(Widget[np.ndarray]):
    """For each answer, a stack of the two animals that it rules out, each as long as probability × cost.

    Parts: `photo`, `chances`, `price`, `answers.<k>` with its `name`, `stack` and `total`, and `best`.
    """

    fox_cost: float = state(1.0)
    cancelled: float = state(0.0)  # At 1, the cat has left the stacks that share it.

    def draw(self, pen: Pen) -> None:
        side, table = self.region.columns(1, 4.4)
        card, chances, price = side.rows(3, 3, 1, gap=0.3)
        pen.box("card", card, radius=16, layer=Layer.PANEL)
        pen.glyphs("photo", ANIMALS[FOX], card.center, 0.7 * card.square().width, SERIES[FOX])
        for k, line in enumerate(chances.rows(1, 1, 1, gap=0)):
            text = f"{names()[k]} {written(self.data[k])}"
            pen.text(f"chances.{k}", text, line.center, Style.BODY, SERIES[k], room=line.width)
        pen.pill("price", words("weight", weight=self.fox_cost), price.center, SERIES[FOX])
        stakes, dearest = self.data * favouring_foxes(self.fox_cost), self.data * COSTS
        longest = dearest.sum() - dearest.min()
        for k, band in enumerate(table.rows(1, 1, 1, gap=0.3)):
            own = pen.within(f"answers.{k}")
            name, track, total = band.grown(-24).columns(2, 7, 1.2, gap=0.3)
            own.text(
                "name", words("say", name=names()[k]), name.center, Style.TITLE, SERIES[k], room=name.width
            )
            rest = track.part(height=0.85)
            for other in (other for other in range(3) if other != k):
                width = track.width * stakes[other] / longest
                kept = 1 - self.cancelled * (other == CAT)
                piece, rest = rest.inset(right=rest.width - width), rest.inset(left=width * kept)
                block = own.faded(kept)
                block.box(f"stack.{other}.bar", piece, SERIES[other], fill=0.3, weight=Weight.THIN)
                block.glyphs(f"stack.{other}.face", ANIMALS[other], piece.point(0.5, 0.68), 72, SERIES[other])
                block.text(f"stack.{other}.value", written(stakes[other]), piece.point(0.5, 0.22), Style.NAME)
            end = rest.point(0, 0.5) + by(20)
            own.text(
                "total", written(stakes.sum() - stakes[k]), end, Style.TITLE, align="left", room=total.width
            )
            if k == stakes.argmax():
                pen.box("best", band.grown(-4), Role.TEXT, fill=0, weight=Weight.LINE, radius=16)
