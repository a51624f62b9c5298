"""The ROC and PR plots as this lecture shows them: side by side, each under its name."""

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
)
from metrics_core import Counts, Sweep


class TitledPlot(Plot):
    """A ROC or PR plot with its name above it, as the part `title`."""

    is_pr = False

    def area_in(self, region: Region) -> Region:
        return super().area_in(region.inset(top=Style.TITLE.line))

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        self.write_above(pen, "title", words("pr" if self.is_pr else "roc"), 0, Role.TEXT)

    def write_above(self, pen: Pen, key: str, text: str, across: int, ink: Role) -> None:
        anchor = self.at(across, 1) + by(down=-0.72 * Style.TITLE.line)
        pen.text(key, text, anchor, Style.TITLE, ink, align="right" if across else "left")

    def mark_perfect(self) -> Animation:
        """Mark the best corner. Play this to show it."""

        def draw(pen: Pen) -> None:
            corner, side = self.at(float(self.is_pr), 1), Style.NAME.size
            pen.glyphs("mark", Glyph.DIAMOND, corner, 0.8 * side, layer=Layer.HANDLE)
            self.write(
                pen, "name", words("perfect"), corner + by(down=side), "left" if self.is_pr else "right"
            )

        return self.sketch("perfect", draw)

    def show_question(self, question: str) -> Animation:
        """Put a question in the title's place. Play this to show it."""
        style, lift = Style.TITLE, by(down=-0.72 * Style.TITLE.line)
        return self.sketch(
            "question",
            lambda pen: pen.text("", question, self.at(0.45, 1) + lift, style, room=0.92 * self.region.width),
        )

    def name_the_baseline(self, pen: Pen, level: float) -> None:
        start = self.at(0, level) + by(down=-Style.LABEL.line)
        self.write(pen, "baseline", words("baseline", level=level), start, "right", Style.LABEL)


class TitledRoc(TitledPlot, RocPlot):
    """Parts that are hidden at first: the AUC as `score`, and the class sizes as `mix`."""

    def __init__(self, sweep: Sweep, region: Region, *, whole: bool = True) -> None:
        super().__init__(sweep, region, whole=whole)
        self.hide("score", "mix").unhide("guess")

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        sweep = self.data
        self.write_above(pen, "score", words("auc_is", auc=sweep.auc), 1, Role.CURVE)
        for name, count, lines in (("patients", sweep.positives, 1.8), ("healthy", sweep.negatives, 0.8)):
            style = Style.BODY.at_most(self.area.width / 11)
            end = self.at(1, 0) + by(down=-lines * style.line)
            self.write(pen, f"mix.{name}", words(name, n=count), end, "left", style)


class TitledPr(TitledPlot, PrPlot):
    """Parts that are hidden at first: the AP as `score`, and the name of the `baseline`."""

    is_pr = True

    def __init__(self, sweep: Sweep, region: Region, *, whole: bool = True) -> None:
        super().__init__(sweep, region, whole=whole)
        self.hide("score", "baseline").unhide("guess")

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        self.write_above(pen, "score", words("ap_is", ap=self.data.ap), 1, Role.CURVE)
        self.name_the_baseline(pen, self.data.prevalence)


def curve_corners(sweep: Sweep, is_pr: bool) -> tuple[np.ndarray, np.ndarray]:
    """The x and y of a curve's corners. PR goes in steps: to the new precision first, and then across."""
    if is_pr:
        return np.repeat(sweep.pr.x, 2)[1:-1], np.repeat(sweep.pr.y[1:], 2)
    return sweep.roc.x, sweep.roc.y


def leave_copy(plane: TitledRoc | TitledPr, key: str, sweep: Sweep, ink: Role = Role.MUTED) -> Animation:
    """Leave a thin copy of a curve on a plane. Play this to show it."""
    x, y = curve_corners(sweep, plane.is_pr)
    layer = Layer.LINE if ink is Role.MUTED else Layer.FIGURE + 0.5
    return plane.sketch(
        key, lambda pen: pen.line("", *plane.at(x, y), ink=ink, weight=Weight.LINE, layer=layer)
    )


class PointPlot(TitledPlot):
    """One set of counts as a point on either plot. `across` and `up`, from 0 to 1, carry it from the origin.

    Parts: `spot`, and hidden at first the line of a `guess`, which stops at the point until `is_whole`.
    """

    across: float = state(1.0)
    up: float = state(1.0)
    is_whole: bool = state(False)

    def __init__(self, counts: Counts, region: Region, *, is_pr: bool = False) -> None:
        self.is_pr = is_pr
        x, y = ("recall", "precision") if is_pr else ("fpr_axis", "tpr_axis")
        super().__init__(region, Span(words(x)), Span(words(y)), square=True, data=counts)
        self.hide("guess", "baseline")

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        counts = self.data
        x, y = (counts.recall, counts.precision) if self.is_pr else (counts.fpr, counts.recall)
        reach = 1 if self.is_whole else x
        heights = [counts.prevalence] * 2 if self.is_pr else [0, reach]
        pen.line("guess", *self.at([0, reach], heights), ink=Role.TEXT, weight=Weight.LINE, dashed=True)
        if self.is_pr:
            self.name_the_baseline(pen, counts.prevalence)
        if y is not None:
            place = self.at(x * self.across, y * self.up)
            pen.faded(0.25).glyphs(
                "spot.halo", Glyph.DOT, place, Style.BODY.size, Role.CURVE, layer=Layer.HANDLE
            )
            pen.glyphs("spot.mark", Glyph.DOT, place, Style.BODY.size / 2, Role.CURVE, layer=Layer.HANDLE)
