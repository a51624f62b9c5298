"""The thumbnail: a splendid accuracy, beside all the frauds that it missed."""

from metric_lectures.stage import Chapter, Glyph, Pen, Role, Style, Widget, words, written
from metrics_core import Cell
from metrics_core.examples import FRAUD


class Poster(Widget):
    def draw(self, pen: Pen) -> None:
        left, card = self.region.columns(7, 5)
        lines = {"score": written(FRAUD.accuracy, ".0%"), "claim": words("claim"), "twist": words("twist")}
        for (name, text), row in zip(lines.items(), left.rows(9, 4, 5, gap=0), strict=True):
            style = Style(0.95 * row.height, bold=True, ink=Role.FN if name == "twist" else Role.TEXT)
            pen.text(name, text, row.point(0, 0.5), style, align="left", room=row.width)
        pen.box("card", card, Cell.FN, radius=Style.BODY.size)
        field, *rows = card.grown(-Style.LABEL.size).rows(9, 2, 2, gap=0)
        places, pitch = field.square().grid(FRAUD.fn)
        pen.glyphs("frauds", Glyph.DOT, places, 0.8 * pitch, Role.BACKGROUND)
        for name, text, row in zip(
            ("count", "missed"), (words("frauds", n=FRAUD.positives), words("missed")), rows, strict=True
        ):
            pen.text(
                name, text, row.center, Style(0.9 * row.height, bold=True), Role.BACKGROUND, room=row.width
            )


class Thumbnail(Chapter):
    def construct(self) -> None:
        self.add(Poster(self.region.inset(top=-Style.NUMBER.size, bottom=Style.LABEL.line)))
