"""A rate as a fraction of the animals themselves."""

from typing import Any

import numpy as np
from manim import Animation

from metric_lectures.stage import SERIES, Pen, Role, Style, Weight, Widget, by, state, words, written
from metrics_core import ClassScores

from data import ANIMALS, rows_where
from widgets.garden_views import carry


class AnimalRatio(Widget[ClassScores]):
    """The photos chosen by `among` stand below the line, and the rightly named of them above it.

    Parts: `name`, `rule`, `above.<row>`, `below.<row>` and `value`.
    """

    title: str = state()
    among: np.ndarray = state()
    across: int = state(7)  # How many stand side by side.

    @property
    def halves(self) -> dict[str, list[int]]:
        is_right = self.data.said() == self.data.actual
        right = rows_where(self.among & is_right)
        wrong = sorted(rows_where(self.among & ~is_right), key=self.data.actual.__getitem__)
        return {"above": right, "below": right + wrong}

    def gather(self, half: str, source: Widget[Any], run_time: float = 1.2) -> Animation:
        """Fly one hidden half in from another picture."""
        rows = self.halves[half]
        return carry(rows, source, self, half, run_time) if rows else self.reveal(half)

    def draw(self, pen: Pen) -> None:
        style, halves = Style.TITLE, self.halves
        body = self.region.inset(top=1.1 * style.line)
        start = self.region.point(0, 1) + by(down=style.line / 2)
        name = pen.text("name", self.title, start, style, align="left")
        top, bottom = map(len, halves.values())
        result = f"= {written(top / bottom)}" if bottom else words("undefined")
        pen.text(
            "value",
            f"= {top}/{bottom} {result}",
            start + by(name.width + style.size / 3),
            style,
            align="left",
        )
        pen.line("rule", body.point(0, 0.5), body.point(1, 0.5), ink=Role.TEXT, weight=Weight.LINE)
        for (half, rows), room in zip(halves.items(), body.rows(1, 1, gap=0.4), strict=True):
            places, pitch = room.grid(max(bottom, 1), min(self.across, max(bottom, 1)))
            for row, place in zip(rows, places, strict=False):
                k = self.data.actual[row]
                pen.glyphs(f"{half}.{row}", ANIMALS[k], place, 0.86 * pitch, SERIES[k])
            if not rows:
                pen.text(f"{half}.none", words("none"), room.center, Style.BODY, Role.MUTED)
