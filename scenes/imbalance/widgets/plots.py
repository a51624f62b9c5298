"""The ROC and PR plots as this lecture shows them: side by side, each under its name."""

from typing import Self

import numpy as np
from manim import Animation

from metric_lectures.stage import (
    Glyph,
    Layer,
    Pen,
    Plot,
    PrPlot,
    Region,
    RocPlot,
    Role,
    Span,
    Style,
    Weight,
    by,
    state,
    words,
    written,
)
from metrics_core import Sweep

from data import TEST

_FLOOR = 0.2  # The height of the strip of the PR plane that is magnified.


class TitledPlot(Plot):
    """A ROC or PR plot with its name above it, as the part `title`.

    The part `spot`, hidden at first, marks a test that gives only yes or no, at the values in `spot`.
    """

    spot: np.ndarray = state(np.zeros(2))
    is_pr = False

    def area_in(self, region: Region) -> Region:
        return super().area_in(region.inset(top=Style.TITLE.line))

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        self.write_above(pen, "title", words("pr" if self.is_pr else "roc"), 0, Role.TEXT)
        place, size = self.at(*self.spot), Style.BODY.size
        pen.faded(0.3).glyphs("spot.halo", Glyph.DOT, place, size, Role.CURVE, layer=Layer.HANDLE)
        pen.glyphs("spot.mark", Glyph.DOT, place, 0.55 * size, Role.CURVE, layer=Layer.HANDLE)

    def empty(self) -> Self:
        """Hide the curve and the line of guessing, to leave the plane alone."""
        return self.hide("curve", "guess")

    def write_above(self, pen: Pen, key: str, text: str, across: int, ink: Role) -> None:
        anchor = self.area.point(across, 1) + by(down=-0.72 * Style.TITLE.line)
        pen.text(key, text, anchor, Style.TITLE, ink, align="right" if across else "left")

    def mark_perfect(self) -> Animation:
        """Mark the best corner. Play this to show it."""

        def draw(pen: Pen) -> None:
            corner, side = self.at(float(self.is_pr), 1), Style.NAME.size
            pen.glyphs("mark", Glyph.DIAMOND, corner, 0.8 * side, layer=Layer.HANDLE)
            self.write(
                pen, "name", words("perfect"), corner + by(down=1.3 * side), "left" if self.is_pr else "right"
            )

        return self.sketch("perfect", draw)

    def draw_baseline(self, pen: Pen, level: float, spec: str = "") -> None:
        """The line lies over the curve, and its name rests on its left end."""
        ends = self.at([0, 1], level)
        pen.line("line", *ends, ink=Role.TEXT, weight=Weight.LINE, dashed=True, layer=Layer.FIGURE + 0.75)
        name, over = words("baseline", level=written(level, spec)), by(down=-0.8 * Style.NAME.size)
        pen.pill("name", name, ends[0] + over, within=self.area)

    def show_question(self, question: str) -> Animation:
        """Put a question in the title's place. Play this to show it."""
        style, lift = Style.TITLE, by(down=-0.72 * Style.TITLE.line)
        return self.sketch(
            "question",
            lambda pen: pen.text("", question, self.at(0.45, 1) + lift, style, room=0.92 * self.region.width),
        )


class TitledRoc(TitledPlot, RocPlot):
    """The AUC is the part `score`, which is hidden at first."""

    def __init__(self, sweep: Sweep, region: Region, *, whole: bool = True) -> None:
        super().__init__(sweep, region, whole=whole)
        self.hide("score", "spot").unhide("guess")

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        self.write_above(pen, "score", words("auc_is", auc=self.data.auc), 1, Role.CURVE)


class TitledPr(TitledPlot, PrPlot):
    """Parts that are hidden at first: the AP as `score`, and the bright, named `baseline`."""

    is_pr = True

    def __init__(self, sweep: Sweep, region: Region, *, whole: bool = True) -> None:
        super().__init__(sweep, region, whole=whole)
        self.hide("score", "spot", "baseline").unhide("guess")

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        self.write_above(pen, "score", words("ap_is", ap=self.data.ap), 1, Role.CURVE)
        self.draw_baseline(pen.within("baseline"), self.data.prevalence)

    def leave_baseline(self, key: str, sweep: Sweep, ink: Role) -> Animation:
        """Draw the baseline of another curve. Play this to show it."""
        level = sweep.prevalence

        def draw(pen: Pen) -> None:
            pen.line("line", *self.at([0, 1], level), ink=ink, weight=Weight.LINE, dashed=True)
            name = words("baseline", level=written(level))
            self.write(pen, "name", name, self.at(0.6, level), "above", Style.LABEL, ink)

        return self.sketch(key, draw)


class TownPr(TitledPlot):
    """The test over the town's baseline, on the whole PR plane or its `floor` alone, with their `ratio`."""

    magnified: bool = state(False)
    is_pr = True

    def __init__(self, region: Region, *, magnified: bool = False) -> None:
        top, spot = _FLOOR if magnified else 1, np.array([TEST.recall, TEST.precision])
        x, y = Span(words("recall"), 0, 1, (0, 0.5, 1)), Span(words("precision"), 0, top, (0, top / 2, top))
        super().__init__(region, x, y, square=not magnified, spot=spot, magnified=magnified)

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        level, precision = TEST.positives / TEST.total, TEST.tp / TEST.flagged
        self.draw_baseline(pen.within("baseline"), level, ".3f")
        ours = words("ours", precision=precision)
        height = precision if self.magnified else 1.3 * _FLOOR  # Clear of the name of the baseline.
        self.write(pen, "spot.name", ours, self.at(0.96, height), "left", ink=Role.CURVE)
        if not self.magnified:
            strip = self.area.part(height=_FLOOR, up=0)
            pen.box("floor", strip, Role.SECOND, fill=0, weight=Weight.LINE)
            return
        pen.box("floor", self.area, Role.SECOND, fill=0, weight=Weight.LINE)
        pen.arrow("ratio.arrow", self.at(1, level), self.at(1, 0.94 * precision), Role.CURVE)
        times = words("times_guessing", times=precision / level)
        self.write(pen, "ratio.name", times, self.at(0.98, 0.6 * precision), "left", Style.TITLE, Role.CURVE)


def curve_corners(sweep: Sweep, is_pr: bool) -> tuple[np.ndarray, np.ndarray]:
    """The x and y of a curve's corners. PR goes in steps: to the new precision first, and then across."""
    if is_pr:
        return np.repeat(sweep.pr.x, 2)[1:-1], np.repeat(sweep.pr.y[1:], 2)
    return sweep.roc.x, sweep.roc.y


def leave_copy(plane: TitledRoc | TitledPr, key: str, sweep: Sweep, ink: Role = Role.MUTED) -> Animation:
    """Leave a thin copy of a curve on a plane. Play this to show it."""
    x, y = curve_corners(sweep, plane.is_pr)
    layer = Layer.LINE if ink is Role.MUTED else Layer.FIGURE + 0.5
    weight = Weight.THIN + 1 if ink is Role.MUTED else Weight.LINE
    return plane.sketch(key, lambda pen: pen.line("", *plane.at(x, y), ink=ink, weight=weight, layer=layer))
