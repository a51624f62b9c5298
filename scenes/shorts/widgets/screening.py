"""A person with a positive result, the second test, and the chance of being sick after each."""

import numpy as np

from metric_lectures.stage import (
    SERIES,
    Glyph,
    Haystack,
    Layer,
    Pen,
    Region,
    Role,
    Style,
    Weight,
    Widget,
    mix,
    scattered,
    state,
    words,
)
from metrics_core import Cell

from data import CHANCES, RETEST, TEST

# Head and shoulders, which fill a place in a crowd better than a whole figure does.
BUST = Glyph(
    "M50 0C66 0 79 13 79 29C79 45 66 58 50 58C34 58 21 45 21 29C21 13 34 0 50 0Z"
    "M0 132V108C0 82 20 68 50 68C80 68 100 82 100 108V132Z"
)


class Patient(Widget[None]):
    """One large person, with a `result` pinned on, who turns hollow as `healthy` goes to 1."""

    healthy: float = state(0.0)

    def draw(self, pen: Pen) -> None:
        figure = self.region.fitted(1 / BUST.aspect)
        pen.glyphs("outline", BUST, figure.center, figure.width, Role.TEXT, solid=False)
        pen.faded(1 - self.healthy).glyphs("figure", BUST, figure.center, figure.width, Role.TEXT)
        ink = mix(Role.BACKGROUND, Role.TEXT, self.healthy)
        pen.text("doubt", "?", figure.point(0.5, 0.78), Style.HERO, ink)
        _draw_result(pen.within("result"), self.region.part(0.86, 0.24, up=0.08))


def _draw_result(pen: Pen, tag: Region) -> None:
    pen.box("tag", tag, SERIES[1], radius=tag.height / 4, layer=Layer.TEXT)
    style, room = Style.HERO.at_most(0.8 * tag.height), 0.9 * tag.width
    pen.text("text", words("result"), tag.center, style, Role.BACKGROUND, room=room, layer=Layer.HANDLE)


class SecondTest(Widget[None]):
    """The flagged people, first at their places in a haystack.

    As `cleared` goes to 1 most false alarms change colour, and as `gathered` does the rest form rows.
    As many remain as would on average.
    """

    cleared: float = state(0.0)
    gathered: float = state(0.0)

    def __init__(self, crowd: Haystack, region: Region) -> None:
        self._seats, self._pitch = crowd.seats()
        self._alarms = TEST.tp + scattered(TEST.fp, seed=1)
        super().__init__(region)

    def draw(self, pen: Pen) -> None:
        staying, going = np.split(self._alarms, [round(RETEST.fp)])
        ink, small = mix(Cell.FP, Cell.TN, self.cleared), 0.75 * self._pitch
        leaving = pen.faded(1 - 3 * self.gathered)
        leaving.glyphs("cleared", BUST, self._seats[going], small, ink, solid=False)
        people = [*range(TEST.tp), *staying]
        columns = self.region.part(height=0.7).columns(*[1] * len(people), gap=0.4)
        figures, names = zip(*(column.rows(4, 1, gap=0) for column in columns), strict=True)
        starts = self._seats[people]
        places = starts + (np.array([figure.center for figure in figures]) - starts) * self.gathered
        width = small + (figures[0].width - small) * self.gathered
        for cell, own in ((Cell.TP, slice(TEST.tp)), (Cell.FP, slice(TEST.tp, None))):
            pen.glyphs(f"people.{cell}", BUST, places[own], width, cell, solid=cell.positive)
            name, under = words("sick" if cell.positive else "well"), names[own][0].joined(names[own][-1])
            pen.faded(5 * self.gathered - 4).text(f"names.{cell}", name, under.center, Style.TITLE, cell)


class ChanceTubes(Widget[None]):
    """The chance of being sick after one positive result and after two, as the tubes `0` and `1`."""

    def draw(self, pen: Pen) -> None:
        for place, (column, chance) in enumerate(zip(self.region.columns(1, 1), CHANCES, strict=True)):
            own, (tube, *tags) = pen.within(str(place)), column.part(0.86).rows(7, 1, 1, gap=0.3)
            sick = tube.part(height=chance or 0, up=0)
            well = tube.inset(bottom=sick.height)
            own.box("well.box", well, Cell.FP, fill=0.1, weight=Weight.LINE)
            own.text("well.name", words("well"), well.center, Style.BODY, Cell.FP)
            own.box("sick.box", sick, Cell.TP)
            own.text("sick.name", words("sick"), sick.center, Style.NAME, Role.BACKGROUND)
            for number, tag in enumerate(tags[: place + 1]):
                _draw_result(own.within(f"results.{number}"), tag)
