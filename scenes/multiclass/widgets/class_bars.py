"""One bar for each animal."""

from collections.abc import Sequence

import numpy as np

from metric_lectures.stage import SERIES, Pen, Region, Role, Style, Widget, written

from data import ANIMALS, names


class ClassBars(Widget):
    """`values` out of `full`, written in the format `spec`. Parts: `title` and `bars.<k>`."""

    def __init__(
        self, title: str, values: Sequence[float], region: Region, full: float = 1, spec: str = ".2f"
    ) -> None:
        self.title, self.values, self.full, self.spec = title, np.array(values, dtype=float), full, spec
        super().__init__(region)

    def numbers(self) -> list[str]:
        return [written(value, self.spec) for value in self.values]

    def draw(self, pen: Pen) -> None:
        top, *rows = self.region.rows(0.8, 1, 1, 1, gap=0)
        pen.text("title", self.title, top.point(0, 0.5), Style.BODY, align="left", room=top.width)
        for k, (row, number) in enumerate(zip(rows, self.numbers(), strict=True)):
            own, (face, name, track, end) = pen.within(f"bars.{k}"), row.columns(1, 1.7, 4.2, 1.9, gap=0.25)
            own.glyphs("glyph", ANIMALS[k], face.center, min(face.width, 0.75 * row.height), SERIES[k])
            own.text(
                "name", names()[k], name.point(0, 0.5), Style.NAME, SERIES[k], align="left", room=name.width
            )
            track = track.part(height=0.4)
            own.box("track", track, Role.PANEL, radius=8)
            own.box("fill", track.part(self.values[k] / self.full, across=0), SERIES[k], radius=8)
            own.text("number", number, end.point(1, 0.5), Style.TITLE, align="right", room=end.width)
