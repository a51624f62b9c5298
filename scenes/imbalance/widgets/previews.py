"""Pictures of what is to come: this lecture's three questions, and the next lecture's third class."""

import numpy as np

from metric_lectures.stage import (
    MARKERS,
    SERIES,
    Glyph,
    Pen,
    Region,
    Role,
    Style,
    Weight,
    Widget,
    by,
    state,
    words,
)
from metrics_core import Cell, garden_photos

from data import MODEL, TEST


class Goals(Widget[None]):
    """Three cards, each a picture over a question: `many`, `read` and `choose`."""

    def draw(self, pen: Pen) -> None:
        cards = {"many": self._alarms, "read": self._curves, "choose": self._mixes}
        for (name, picture), card in zip(cards.items(), self.region.columns(1, 1, 1), strict=True):
            own = pen.within(name)
            own.box("card", card, radius=Style.TICK.size / 2)
            above, below = card.grown(-Style.TICK.size).rows(2.4, 1, gap=0.5)
            picture(own, above.square())
            own.paragraph("words", words(f"goal_{name}"), below, Style.BODY)

    @staticmethod
    def _alarms(pen: Pen, box: Region) -> None:
        places, pitch = box.grid(TEST.flagged, columns=TEST.flagged // TEST.tp)
        places = box.center + (places - box.center) * [1, 2.2, 0]
        is_ill = np.arange(TEST.flagged) % (TEST.flagged // TEST.tp) == 0
        pen.glyphs("ill", Glyph.PERSON, places[is_ill], 0.75 * pitch, Cell.TP)
        pen.glyphs("healthy", Glyph.PERSON, places[~is_ill], 0.75 * pitch, Cell.FP, solid=False)

    @staticmethod
    def _curves(pen: Pen, box: Region) -> None:
        for name, curve, corner in (("roc", MODEL.roc, 0), ("pr", MODEL.pr, 1)):
            plane = box.part(0.56, 0.47, across=corner, up=1 - corner)
            pen.line(f"{name}.axes", plane.point(0, 1), plane.point(0, 0), plane.point(1, 0))
            corners = map(plane.point, curve.x[corner:], curve.y[corner:])
            pen.line(f"{name}.curve", *corners, ink=Role.CURVE, weight=Weight.CURVE - 2)
            pen.text(f"{name}.name", words(name), plane.point(0.68, 0.3 + 0.45 * corner), Style.TITLE)

    @staticmethod
    def _mixes(pen: Pen, box: Region) -> None:
        for name, row, ill in zip(("even", "rare"), box.rows(1, 1), (20, 2), strict=True):
            places, pitch = row.grid(40, columns=10)
            pen.glyphs(f"{name}.ill", Glyph.DOT, places[:ill], 0.75 * pitch)
            pen.glyphs(f"{name}.healthy", Glyph.DOT, places[ill:], 0.75 * pitch, Role.MUTED, solid=False)


class ThirdClass(Widget[None]):
    """The next lecture's photos on a line from no to yes. As `opened` goes to 1, it becomes a triangle."""

    opened: float = state(0.0)

    def draw(self, pen: Pen) -> None:
        box, opened = self.region.inset(top=Style.TITLE.line, bottom=Style.TICK.size).fitted(1.3), self.opened
        floor = 0.5 * (1 - opened)
        corners = np.array([box.point(0, floor), box.point(1, floor), box.point(0.5, 1 - floor)])
        pen.line("edges", *corners, corners[0], weight=Weight.LINE)
        photos = garden_photos()
        for place, (name, corner) in enumerate(zip(photos.classes, corners, strict=True)):
            is_new = place == 2
            own, ink = pen.within(name).faded(2 * opened - 1 if is_new else 1), SERIES[place]
            own.glyphs(
                "cases",
                MARKERS[place],
                photos.scores[photos.actual == place] @ corners,
                Style.LABEL.size,
                ink,
            )
            spot = corner + (
                by(down=-0.6 * Style.TITLE.line) if is_new else by((2 * place - 1) * 2.2 * Style.TITLE.size)
            )
            own.faded(2 * opened - 1).text("name", words(name), spot, Style.TITLE, ink)
            if not is_new:
                own.faded(1 - 2 * opened).text("answer", words(("no", "yes")[place]), spot, Style.TITLE, ink)
