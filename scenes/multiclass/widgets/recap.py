"""The lecture's three pictures in miniature, each beside what it judges."""

from metric_lectures.stage import SERIES, Glyph, Pen, Region, Role, Style, Weight, Widget, words

from data import ANIMALS, FOX, PHOTOS


class Recap(Widget[None]):
    """Parts: `borders`, `line` and `votes`."""

    def draw(self, pen: Pen) -> None:
        icons = {"borders": _matrix, "line": _curve, "votes": _beam}
        for (key, icon), row in zip(icons.items(), self.region.rows(1, 1, 1), strict=True):
            own, (picture, text) = pen.within(key), row.columns(1, 2.4)
            icon(own.within("icon"), picture.square())
            own.text(
                "name", words(f"keep_{key}"), text.point(0, 0.68), Style.TITLE, align="left", room=text.width
            )
            own.text(
                "judges",
                words(f"judges_{key}"),
                text.point(0, 0.3),
                Style.BODY,
                Role.MUTED,
                align="left",
                room=text.width,
            )


def _matrix(pen: Pen, square: Region) -> None:
    for i, row in enumerate(square.rows(1, 1, 1, gap=0.15)):
        for j, cell in enumerate(row.columns(1, 1, 1, gap=0.15)):
            pen.box(f"{i}.{j}", cell, SERIES[j], fill=1 if i == j else 0.2, radius=8)


def _curve(pen: Pen, square: Region) -> None:
    roc = PHOTOS.against_rest("fox").roc
    pen.box("panel", square)
    pen.line("curve", *square.points(roc.x, roc.y), ink=SERIES[FOX], weight=Weight.CURVE)


def _beam(pen: Pen, square: Region) -> None:
    size = 0.32 * square.width
    pen.line("bar", square.point(0, 0.45), square.point(1, 0.45), ink=Role.TEXT, weight=Weight.CURVE)
    pen.glyphs("pivot", Glyph.TRIANGLE, square.point(0.5, 0.3), size)
    for k, across in enumerate((0.85, 0.5, 0.15)):
        pen.glyphs(str(k), ANIMALS[k], square.point(across, 0.63), size, SERIES[k])
