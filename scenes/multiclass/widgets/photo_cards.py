"""Photos as cards, each with the model's words under it."""

from collections.abc import Sequence

from metric_lectures.stage import SERIES, Layer, Pen, Role, Style, Widget, state

from data import ANIMALS


class PhotoCards(Widget[None]):
    """A grid of photos. Parts, for each photo: `cards.<n>`, `cases.<n>` and `captions.<n>`."""

    animals: Sequence[int] = state()  # The class of each photo.
    captions: Sequence[tuple[str, int]] = state(())  # Each is a text, and the class whose colour it takes.
    columns: int = state()

    def draw(self, pen: Pen) -> None:
        rows = self.region.rows(*[1] * (len(self.animals) // self.columns), gap=0.4)
        cards = [card for row in rows for card in row.columns(*[1] * self.columns, gap=0.4)]
        for n, (card, k) in enumerate(zip(cards, self.animals, strict=True)):
            picture = card.part(height=0.72, up=1) if self.captions else card
            pen.box(f"cards.{n}", card, Role.PANEL, radius=16, layer=Layer.PANEL)
            pen.glyphs(f"cases.{n}", ANIMALS[k], picture.center, 0.7 * picture.square().width, SERIES[k])
            if self.captions:
                (text, said), style = self.captions[n], Style.TITLE.at_most(card.height * 0.16)
                pen.text(
                    f"captions.{n}", text, card.point(0.5, 0.17), style, SERIES[said], room=0.92 * card.width
                )
