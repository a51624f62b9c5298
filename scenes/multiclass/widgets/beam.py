"""An average as the place where a beam balances."""

import math
from collections.abc import Callable

import numpy as np

from metric_lectures.stage import (
    SERIES,
    Glyph,
    Pen,
    Region,
    Role,
    Style,
    Weight,
    Widget,
    by,
    mix,
    state,
    words,
    written,
)
from metrics_core import Average, ClassScores, Metric

from data import ANIMALS, CAT, DOG, PHOTOS, f1_average, names, rows_where

_FIRST_TRY = 0.25  # The score at which the pivot starts.
_TILT = 0.25  # The beam's slope for each unit between the pivot and the average.
_Place = Callable[[float], np.ndarray]


class Beam(Widget[ClassScores]):
    """A beam on which each class stands at its score. It tilts until the pivot is at their average.

    Parts: `beam`, `pivot`, `cases.<row>`, `scores.<k>`, and under them a bar for each average of F1.
    """

    crowded: float = state(0.0)  # At 0 each class is one animal, and at 1 it is all of its photos.
    balanced: float = state(0.0)  # The pivot slides from a first try, at 0, to the macro average.
    followed: float = state(0.0)  # The pivot slides on, to the weighted average.
    tipping: float = state(0.0)  # At 0, the beam is held level.

    def draw(self, pen: Pen) -> None:
        (title, above), (labels, below) = (band.columns(1, 6.4) for band in self.region.rows(3, 1.25, gap=2))
        above, below = (band.inset(right=1.15 * Style.NUMBER.line) for band in (above, below))
        scores = np.array(self.data.counts().rates(Metric.F1), float)
        macro, gain = scores.mean(), np.average(scores, weights=self.data.sizes) - scores.mean()
        pivot = _FIRST_TRY + (macro + gain * self.followed - _FIRST_TRY) * self.balanced
        slope = _TILT * self.tipping * (macro + gain * self.crowded - pivot)

        def on_beam(score: float) -> np.ndarray:
            drop = slope * (score - pivot) * above.width
            return above.point(score, 0) + by(down=drop)

        pen.text("beam.name", words("f1"), title.point(0, 0), Style.TITLE, align="left")
        self._draw_ruler(pen.within("beam"), on_beam, pivot)
        size = Style.TITLE.line
        pen.glyphs("pivot", Glyph.TRIANGLE, on_beam(pivot) + by(down=0.5 * size), size, Role.TEXT)
        for k, score in enumerate(scores):
            self._draw_pile(pen, k, score, on_beam(score), above)
        for how, label, row in zip(
            Average, labels.rows(1, 1, 1, gap=0), below.rows(1, 1, 1, gap=0), strict=True
        ):
            self._draw_bar(pen.within(how), how, label, row)

    def _draw_ruler(self, pen: Pen, on_beam: _Place, pivot: float) -> None:
        pen.line("bar", on_beam(0), on_beam(1), ink=Role.TEXT, weight=Weight.CURVE)
        for tenths in range(11):
            own, score = pen.within(str(tenths)), tenths / 10
            place, clear = on_beam(score), 60 * abs(score - pivot) - 3  # A number makes way for the pivot.
            own.line("tick", place, place + by(down=2 * Weight.CURVE), weight=Weight.LINE)
            own = own.faded(max(clear, 1 - 4 * self.tipping))
            own.text(
                "number", written(score, "g"), place + by(down=Style.LABEL.line), Style.LABEL, Role.MUTED
            )

    def draw_called_dog(self, pen: Pen) -> None:
        """A shelf of the photos that the model calls dog, with the cats last."""
        title, shelf = self.region.part(0.56, 0.17, across=0, up=1).rows(1, 1.3, gap=0)
        pen.text(
            "name",
            words("says", name=names()[DOG]),
            title.point(0, 0.5),
            Style.NAME,
            SERIES[DOG],
            align="left",
        )
        pen.box("plate", shelf, radius=16)
        animals = sorted(self.data.actual[self.data.said() == DOG], key=lambda k: k == CAT)
        pitch = 0.88 * shelf.height
        for n, k in enumerate(animals):
            pen.glyphs(
                str(n), ANIMALS[k], shelf.point(0, 0.5) + by((n + 0.6) * pitch), 0.9 * pitch, SERIES[k]
            )

    def _draw_pile(self, pen: Pen, k: int, score: float, foot: np.ndarray, room: Region) -> None:
        rows, lone = rows_where(self.data.actual == k), room.width * 0.098
        tall = max(max(PHOTOS.sizes), math.ceil((1.6 * max(self.data.sizes)) ** 0.5))
        pitch, across = (room.height - Style.BODY.line) / tall, math.ceil(len(rows) / tall)
        width = lone + (0.96 * pitch - lone) * self.crowded
        for n, row in enumerate(rows):
            level, column = divmod(n, across)
            stacked = by((column - (across - 1) / 2) * pitch, -(level + 0.55) * pitch)
            place = foot + stacked * self.crowded + by(down=-0.53 * lone * (1 - self.crowded))
            pen.glyphs(f"cases.{row}", ANIMALS[k], place, width, SERIES[k])
        height = lone + (math.ceil(len(rows) / across) * pitch - lone) * self.crowded
        text, style = written(score), Style.TITLE.at_most(Style.BODY.size)
        pen.text(f"scores.{k}", text, foot + by(down=-height - 0.6 * style.line), style, SERIES[k])

    def _draw_bar(self, pen: Pen, how: Average, name: Region, row: Region) -> None:
        now, first, track = f1_average(self.data, how), f1_average(PHOTOS, how), row.part(height=0.45)
        pen.text("name", words(how), name.point(0, 0.5), Style.BODY, align="left", room=name.width)
        pen.box("track", track, Role.PANEL, radius=8)
        pen.box("fill", track.part(now, across=0), mix(Role.LINE, Role.MUTED, 0.5), radius=8)
        end, style = row.point(1, 0.5) + by(1.15 * Style.NUMBER.line), Style.TITLE.at_most(Style.BODY.size)
        pen.text("value", written(now), end, style, align="right")
        if self.data.total > PHOTOS.total:
            pen.line(
                "before", row.point(first, 0.14), row.point(first, 0.86), ink=Role.TEXT, weight=Weight.LINE
            )
            pen.arrow("change", row.point(first, 0.5), row.point(now, 0.5), Role.TEXT, Weight.CURVE)


def settled_beam(region: Region) -> Beam:
    """The beam as one chapter leaves it to the next."""
    settled = dict.fromkeys(("crowded", "balanced", "followed", "tipping"), 1.0)
    return Beam(region, PHOTOS, **settled).hide(*Average)
