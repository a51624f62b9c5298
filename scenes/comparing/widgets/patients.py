"""The real patients: as a crowd, as one resample of it, and as a histogram of one measurement."""

import numpy as np

from metric_lectures.stage import (
    Glyph,
    Pen,
    Region,
    Role,
    Style,
    Weight,
    Widget,
    by,
    numerals,
    scattered,
    state,
    words,
)

from data import TEN, resampled_patients, tumours
from widgets.draws import latest
from widgets.tumours import ink_of

_COLUMNS, _BINS = 38, 72
_KEPT_COLUMNS = 26  # The rest are set aside when the crowd parts.
_TICKS = {"perimeter": range(50, 200, 25), "radius": range(10, 30, 5)}


class Patients(Widget[None]):
    """A figure for each patient. With a driver, those whom its resample leaves out are dim.

    As `piled` goes to 1 they become a histogram of perimeter, with one size of dot for both classes, and as
    `by_radius` goes to 1 one of radius. `parted` opens a gap in the crowd. As `replaced` goes to 1, the crowd
    walks off and another walks on.
    """

    piled: float = state(0.0)
    by_radius: float = state(0.0)
    parted: float = state(0.0)
    replaced: float = state(0.0)

    def __init__(self, region: Region) -> None:
        self.labels = tumours()["perimeter"].labels
        self.turns = np.array(scattered(len(self.labels), seed=3))
        self.stacks = [self.stacked(name) for name in _TICKS]
        super().__init__(region)

    @staticmethod
    def share(name: str, value: np.ndarray | float) -> np.ndarray:
        """How far along its axis a value lies."""
        scores = tumours()[name].scores
        return np.asarray(0.01 + 0.98 * (value - scores.min()) / np.ptp(scores))

    def stacked(self, name: str) -> np.ndarray:
        """Each tumour's bin, and its level among those of its class in that bin."""
        bins = np.floor(self.share(name, tumours()[name].scores) * _BINS)
        own = 2 * bins + self.labels
        return np.array([bins, [np.sum(own[:row] == own[row]) for row in range(len(own))]])

    def draw(self, pen: Pen) -> None:
        is_new, away = self.replaced > 0.5, 1 - abs(2 * self.replaced - 1)
        region, (row, column) = self.region, np.divmod(self.turns[:: -1 if is_new else 1], _COLUMNS)
        pitch, height = region.width / (_COLUMNS + 4 * self.parted), region.height / (row.max() + 1)
        across = column + 0.5 + 4 * self.parted * (column >= _KEPT_COLUMNS)
        places = region.point(0, 1) + np.outer(across, by(pitch)) + np.outer(row + 0.5, by(down=height))
        width = min(0.72 * pitch, 0.88 * height / Glyph.PERSON.aspect)
        places += by(2 * pitch * away * (-1 if is_new else 1))
        if self.piled:
            places = self.draw_histogram(pen, places)
        if self.piled < 0.3:
            self.draw_crowd(pen.faded(1 - self.piled / 0.3 - away**2), places, width)

    def draw_crowd(self, pen: Pen, places: np.ndarray, width: float) -> None:
        rows = np.arange(len(places))
        is_drawn = np.isin(rows, resampled_patients()[latest(self.value, stride=30)] if self.value else rows)
        for solid in (True, False):
            own = np.flatnonzero(self.labels == solid)
            # Ten have parts of their own, so that they can grow into the ten people.
            for person, row in zip(np.flatnonzero(TEN.labels == solid), own, strict=False):
                ink = Role.TEXT if is_drawn[row] else Role.LINE
                pen.glyphs(f"people.{person}", Glyph.PERSON, places[row], width, ink, solid=solid)
            rest = own[np.sum(TEN.labels == solid) :]
            for key, part, ink in (("in", is_drawn, Role.TEXT), ("out", ~is_drawn, Role.LINE)):
                pen.glyphs(
                    f"crowd.{key}.{solid}", Glyph.PERSON, places[rest[part[rest]]], width, ink, solid=solid
                )

    def draw_histogram(self, pen: Pen, starts: np.ndarray) -> np.ndarray:
        """Draw it as far as `piled`, and return where each tumour has got to."""
        field, late = self.region.inset(bottom=2.2 * Style.TICK.line), pen.faded(4 * self.piled - 3)
        upper, lower = (
            max(stack[1][self.labels == own].max() for stack in self.stacks) + 2 for own in (1, 0)
        )
        rise, run = field.height / (upper + lower), field.width / _BINS
        bins, levels = self.stacks[0] * (1 - self.by_radius) + self.stacks[1] * self.by_radius
        ups = levels + 0.7 + lower * self.labels
        seats = field.point(0, 0) + np.outer(bins + 0.5, by(run)) + np.outer(ups, by(down=-rise))
        places = starts + (seats - starts) * self.piled
        for solid, name, floor, top in ((True, "malignant", lower, upper), (False, "benign", 0, lower)):
            own, up = self.labels == solid, floor / (upper + lower)
            pen.faded(self.piled / 0.3).glyphs(
                f"dots.{name}", Glyph.DOT, places[own], 0.92 * min(rise, run), solid=solid
            )
            late.line(f"floors.{name}", field.point(0, up), field.point(1, up), weight=Weight.THIN)
            corner = field.point(1, up + 0.8 * top / (upper + lower))
            late.text(f"names.{name}", words(f"n_{name}", n=int(own.sum())), corner, align="right")
        for name, opacity in zip(_TICKS, (1 - 2 * self.by_radius, 2 * self.by_radius - 1), strict=True):
            axis = late.faded(opacity).within(f"axis.{name}")
            for tick in _TICKS[name]:
                foot = field.point(float(self.share(name, tick)), 0)
                axis.text(str(tick), numerals.exact(tick), foot + by(down=0.7 * Style.TICK.line), Style.TICK)
            under = field.point(0.5, 0) + by(down=1.7 * Style.TICK.line)
            axis.text("name", words("mean_of", name=words(name)), under, Style.NAME, ink_of(name))
            auc = words("fine_auc", auc=tumours()[name].auc)
            axis.text("auc", auc, field.point(1, 0.22), Style.NUMBER, ink_of(name), align="right")
        return places


def crowd_in(region: Region) -> Patients:
    """The crowd as the lecture first shows it, with room on its right and for a line below."""
    return Patients(region.inset(bottom=Style.LABEL.line).columns(5, 2)[0])
