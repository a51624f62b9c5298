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
    Style,
    Weight,
    by,
    state,
    words,
)
from metrics_core import Sweep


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
        anchor = self.at(across, 1) + by(down=-0.72 * Style.TITLE.line)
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
    """Parts that are hidden at first: the AP as `score`, and the name of the `baseline`."""

    named_at: int = state(0)  # The end of the baseline that has its name: 0 for left, 1 for right.
    is_pr = True

    def __init__(self, sweep: Sweep, region: Region, *, whole: bool = True) -> None:
        super().__init__(sweep, region, whole=whole)
        self.hide("score", "spot", "baseline").unhide("guess")

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        self.write_above(pen, "score", words("ap_is", ap=self.data.ap), 1, Role.CURVE)
        level = self.data.prevalence
        end = self.at(self.named_at, level) + by(down=-(0.6 + self.named_at) * Style.LABEL.line)
        self.write(pen, "baseline", words("baseline", level=level), end, "left" if self.named_at else "right")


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
