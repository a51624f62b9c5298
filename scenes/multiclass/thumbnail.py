"""The thumbnail: a splendid AUC for foxes, beside a fox that has just been called a dog."""

from metric_lectures.stage import SERIES, Chapter, Layer, Pen, Role, Style, Widget, words

from data import ANIMALS, DOG, FOX, PHOTOS

POSTER = Style(1.5 * Style.HERO.size, bold=True)


class Poster(Widget[None]):
    """Three lines of large text, beside a fox that is labelled as a dog."""

    def draw(self, pen: Pen) -> None:
        left, right = self.region.inset(top=-Style.NUMBER.size, bottom=Style.NUMBER.size / 2).columns(4, 3)
        lines = (
            (words("auc", auc=PHOTOS.aucs[FOX]), Role.TEXT),
            (words("never"), Role.TEXT),
            (words("fox"), SERIES[FOX]),
        )
        for n, ((text, ink), row) in enumerate(zip(lines, left.rows(1, 1, 1, gap=0), strict=True)):
            pen.text(str(n), text, row.point(0, 0.5), POSTER, ink, align="left", room=row.width)
        face, label = right.rows(3, 1, gap=0.3)
        pen.glyphs("fox", ANIMALS[FOX], face.center, face.square().width, SERIES[FOX])
        pen.box("label", label.part(0.8), SERIES[DOG], radius=label.height / 4, layer=Layer.LINE)
        pen.text("answer", words("answer"), label.center, Style.HERO, Role.BACKGROUND, room=0.7 * label.width)


class Thumbnail(Chapter):
    def construct(self) -> None:
        self.add(Poster(self.region))
