"""What is measured of a tumour, and how alike two measurements rank the tumours."""

import numpy as np
from scipy.stats import rankdata

from metric_lectures.stage import Glyph, Layer, Pen, Region, Role, Style, Weight, Widget, by, outlines, words

from data import hardest, tumours
from widgets.tumours import PICKED, ink_of

ONE_IN = 7  # A thread for every tumour would be a blur.


class RankLines(Widget[list[np.ndarray]]):
    """A line for some of the tumours, from its rank by one measurement to its rank by another.

    The hardest malignant tumour's line is `picked`. `passed` marks the benign tumours that it outranks by
    the second measurement. Both are hidden at first.
    """

    def __init__(self, first: str, second: str, region: Region) -> None:
        self.names, sweep = (first, second), tumours()["perimeter"]
        chosen = sweep.scores.argsort(kind="stable")[ONE_IN // 2 :: ONE_IN]
        self.is_malignant = sweep.labels[chosen]
        ranks = [rankdata(tumours()[name].scores) / sweep.total for name in self.names]
        self.picked = [own[hardest()] for own in ranks]
        super().__init__(region, [own[chosen] for own in ranks])
        self.hide("picked", "passed")

    def draw(self, pen: Pen) -> None:
        top, field, bottom, legend = self.region.rows(1, 7, 1, 0.8, gap=0.1)
        starts, ends = field.points(self.data, [[1], [0]])
        for name, own, ink, weight, across in (
            ("benign", ~self.is_malignant, Role.MUTED, Weight.THIN, 0.02),
            ("malignant", self.is_malignant, Role.TEXT, Weight.LINE, 0.3),
        ):
            pen.shape(f"threads.{name}", outlines.segments(starts[own], ends[own]), ink, weight=weight)
            key = legend.point(across, 0.5)
            pen.line(f"legend.{name}.line", key + by(down=18), key + by(down=-18), ink=ink, weight=weight)
            pen.text(f"legend.{name}.name", words(name), key + by(16), Style.TICK, ink, align="left")
        pen.text("legend.sample", words("one_in", n=ONE_IN), legend.point(1, 0.5), Style.TICK, align="right")
        passed = ends[~self.is_malignant & (self.data[1] < self.picked[1])]
        pen.glyphs("passed", Glyph.DOT, passed, 22, Role.TEXT, solid=False, layer=Layer.TEXT)
        picked = field.points(self.picked, [1, 0])
        pen.line("picked.line", *picked, ink=PICKED, weight=Weight.CURVE, layer=Layer.TEXT)
        pen.glyphs("picked.ends", Glyph.DOT, picked, 30, PICKED, layer=Layer.TEXT)
        for name, title, up in zip(self.names, (top, bottom), (1, 0), strict=True):
            pen.line(
                f"ranks.{up}.line",
                field.point(0, up),
                field.point(1, up),
                ink=ink_of(name),
                weight=Weight.CURVE,
                layer=Layer.FIGURE,
            )
            pen.text(
                f"ranks.{up}.name", words("ranked", name=words(name)), title.center, Style.NAME, ink_of(name)
            )


class Nucleus(Widget[None]):
    """A drawing of a cell nucleus, with a part for each measurement: its `line` and its `name`."""

    def draw(self, pen: Pen) -> None:
        body, angles = self.region.inset(top=Style.TITLE.line).square(), np.linspace(0, 2 * np.pi, 121)
        dent = np.exp(-(((angles - 4.2) / 0.3) ** 2))
        reach = 0.43 + 0.025 * np.sin(2 * angles + 1) + 0.015 * np.sin(5 * angles) - 0.2 * dent
        rim = body.points(0.5 + reach * np.cos(angles), 0.5 + reach * np.sin(angles))
        pen.shape("body", outlines.polygon(rim), Role.LINE, fill=0.7)
        pen.text("title", words("nucleus"), body.point(0.5, -0.06), Style.NAME, room=body.width)
        pen.line("perimeter.line", *rim, ink=ink_of("perimeter"), weight=Weight.CURVE)
        pen.line("radius.line", body.center, rim[0], ink=ink_of("radius"), weight=Weight.CURVE)
        pen.shape(
            "concavity.line",
            outlines.polygon(rim[dent > 0.1]),
            ink_of("concavity"),
            fill=0.6,
            weight=Weight.LINE,
        )
        for name, place in (("perimeter", (0.5, 1.03)), ("radius", (0.68, 0.58)), ("concavity", (0.5, 0.5))):
            pen.text(
                f"{name}.name",
                words(name),
                body.point(*place),
                Style.TITLE.at_most(body.width / 10),
                ink_of(name),
            )
