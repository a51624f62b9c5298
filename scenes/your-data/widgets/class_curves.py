"""Each class's ROC curve against the rest, the scores that draw one, and the table of their areas."""

import numpy as np

from metric_lectures.stage import (
    MARKERS,
    Glyph,
    Layer,
    Look,
    Pen,
    Plot,
    Region,
    Role,
    ScoreAxis,
    Spacing,
    Span,
    Stacks,
    Style,
    Weight,
    by,
    mix,
    words,
)

from data import class_scores
from widgets.auc import thinned
from widgets.class_table import ClassTable, Column, short_names
from widgets.labels import noted, sign

_MARKERS_ON_A_LINE = 3


class OwnScores(ScoreAxis):
    """One class's score, for its own cases and for the rest. `middling` is a threshold between the two."""

    def __init__(self, place: int, region: Region) -> None:
        sweep = class_scores().against_rest(class_scores().classes[place])
        stacks = Stacks(names=(short_names()[place], words("rest")), finest=Style.TICK.size / 2)
        super().__init__(sweep, region, picture=stacks, title=words("own_score"), pill=self._sign)
        ruler, step = stacks.ruler(sweep), sweep.best_youden().step
        self.middling = ruler.short_threshold(step) if 0 < step < len(ruler.values) else self.nobody
        notes = [words(f"note__{ruler.spacing}")] if ruler.spacing in (Spacing.LOG, Spacing.RANK) else []
        notes += [words("note__bars")] if stacks.look(self) is Look.BARS else []
        self.title, self.coloured = noted(words("own_score"), notes), 0.0
        self.hide("handle")

    def _sign(self, number: str) -> str:
        return sign(self.data.at(self.value), number)


class Areas(ClassTable):
    """A few classes have their curves' markers on their bars."""

    def __init__(self, region: Region) -> None:
        super().__init__(region, {"auc": Column.of_rates(words("auc"), class_scores().aucs)})

    def draw_bar(self, pen: Pen, place: int, track: Region, share: float) -> None:
        super().draw_bar(pen, place, track, share)
        if self.size <= len(MARKERS):
            start = track.point(0, 0.5) + by(Style.NAME.size)
            pen.glyphs("marker", MARKERS[place], start, Style.TICK.size, Role.BACKGROUND)


class ClassCurves(Plot):
    """`curves.<k>` for each class that has one, bold while its row of the table is lit, and the `guess`.

    The curve of the `first` class runs only as far as a driver's threshold, where it has a `head`.
    """

    def __init__(self, table: ClassTable, region: Region, first: int) -> None:
        self.table, self.corners, scores = table, {}, class_scores()
        self.first, self.sweep = first, scores.against_rest(scores.classes[first])
        for place, name in enumerate(scores.classes):
            if scores.aucs[place] is not None:
                sweep = scores.against_rest(name)
                self.corners[place] = np.array([sweep.roc.x, sweep.roc.y])[:, thinned(sweep)]
        super().__init__(region, Span(words("fpr_axis")), Span(words("tpr_axis")), square=True)

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        pen.line("guess", *self.at([0, 1], [0, 1]), dashed=True)
        table = self.table
        for place, (x, y) in self.corners.items():
            if place == self.first and self.value is not None:
                x, y = self._up_to(self.sweep.at(self.value).step)
                pen.glyphs("head", Glyph.DOT, self.at(x[-1], y[-1]), Style.TICK.size, layer=Layer.HANDLE)
            own, lit, ink = pen.within(f"curves.{place}"), table.lit[place], table.ink(place)
            if table.size > len(MARKERS):
                own, ink = own.faded(0.4 + 0.6 * lit), mix(ink, Role.TEXT, lit)
            else:
                along = 2 * (np.arange(_MARKERS_ON_A_LINE) + (place + 0.5) / table.size) / _MARKERS_ON_A_LINE
                along = along[along <= x[-1] + y[-1]]
                spots = self.at(np.interp(along, x + y, x), np.interp(along, x + y, y))
                own.glyphs("markers", MARKERS[place], spots, 3 * Weight.CURVE, ink, layer=Layer.TEXT)
            weight = Weight.LINE + Weight.GRID + lit * Weight.CURVE
            own.line("line", *self.at(x, y), ink=ink, weight=weight, layer=Layer.FIGURE + lit / 2)

    def _up_to(self, step: int) -> np.ndarray:
        corners, head = self.corners[self.first], [self.sweep.roc.x[step], self.sweep.roc.y[step]]
        return np.column_stack([corners[:, corners.sum(axis=0) <= sum(head)], head])
