"""A person with a positive result, the second test, and the chance of being sick after each."""

import math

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


class Patient(Widget[None]):
    """One large person, with a `result` pinned on, who turns hollow as `healthy` goes to 1."""

    healthy: float = state(0.0)

    def draw(self, pen: Pen) -> None:
        figure = self.region.fitted(1 / Glyph.PERSON.aspect)
        pen.glyphs("outline", Glyph.PERSON, figure.center, figure.width, Role.TEXT, solid=False)
        pen.faded(1 - self.healthy).glyphs("figure", Glyph.PERSON, figure.center, figure.width, Role.TEXT)
        ink = mix(Role.BACKGROUND, Role.TEXT, self.healthy)
        pen.text("doubt", "?", figure.point(0.5, 0.84), Style.HERO, ink)
        _draw_result(pen.within("result"), self.region.part(0.86, 0.26, up=0.3))


def _draw_result(pen: Pen, tag: Region) -> None:
    pen.box("tag", tag, SERIES[1], radius=tag.height / 4, layer=Layer.TEXT)
    style, room = Style.HERO.at_most(0.8 * tag.height), 0.9 * tag.width
    pen.text("text", words("result"), tag.center, style, Role.BACKGROUND, room=room, layer=Layer.HANDLE)


class SecondTest(Widget[None]):
    """The flagged people, first at their places in a haystack.

    As `cleared` goes to 1 most false alarms change colour, and as `gathered` does the rest form rows.
    The number that remains is an average, so the last figure is drawn faintly.
    """

    cleared: float = state(0.0)
    gathered: float = state(0.0)

    def __init__(self, crowd: Haystack, region: Region) -> None:
        self._seats, self._pitch = crowd.seats()
        self._alarms = TEST.tp + scattered(TEST.fp, seed=1)
        super().__init__(region)

    def draw(self, pen: Pen) -> None:
        staying, going = np.split(self._alarms, [math.ceil(RETEST.fp)])
        ink, small = mix(Cell.FP, Cell.TN, self.cleared), 0.75 * self._pitch
        leaving = pen.faded(1 - 3 * self.gathered)
        leaving.glyphs("cleared", Glyph.PERSON, self._seats[going], small, ink, solid=False)
        rows = ((Cell.TP, np.arange(TEST.tp), RETEST.tp), (Cell.FP, staying, RETEST.fp))
        for (cell, people, count), row in zip(rows, self.region.rows(1, 1, gap=0.3), strict=True):
            line, under = row.rows(4, 1, gap=0.2)
            large = line.height / Glyph.PERSON.aspect
            goals, _ = line.part(len(people) / TEST.tp).grid(len(people), len(people))
            starts = self._seats[people][np.argsort(self._seats[people, 0])]
            places, width = starts + (goals - starts) * self.gathered, small + (large - small) * self.gathered
            for number, place in enumerate(places):
                own = pen.faded(1 - self.cleared * (1 - min(count - number, 1)))
                own.glyphs(f"{cell}.{number}", Glyph.PERSON, place, width, cell, solid=cell.positive)
            name = words(f"left_{cell}", n=count)
            pen.faded(5 * self.gathered - 4).text(
                f"names.{cell}", name, under.center, Style.BODY, cell, room=row.width
            )


class ChanceTubes(Widget[None]):
    """The chance of being sick after one positive result and after two, as the tubes `0` and `1`."""

    filled: np.ndarray = state(np.zeros(2))

    def draw(self, pen: Pen) -> None:
        for place, (column, chance) in enumerate(zip(self.region.columns(1, 1), CHANCES, strict=True)):
            own, (tube, *tags) = pen.within(str(place)), column.part(0.86).rows(7, 1, 1, gap=0.3)
            own.box("tube", tube, Role.MUTED, fill=0.1, weight=Weight.LINE)
            own.box("sick", tube.part(height=self.filled[place] * (chance or 0), up=0), Cell.TP)
            for number, tag in enumerate(tags[: place + 1]):
                _draw_result(own.within(f"results.{number}"), tag)
