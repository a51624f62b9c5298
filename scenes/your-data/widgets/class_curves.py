"""What stands beside the classes' ROC curves: the scores that draw one, and the table of their areas."""

from metric_lectures.stage import (
    MARKERS,
    Look,
    Pen,
    Region,
    Role,
    ScoreAxis,
    Spacing,
    Stacks,
    Style,
    by,
    words,
)

from data import class_scores
from widgets.class_table import ClassTable, Column, short_names
from widgets.labels import noted, sign


class OwnScores(ScoreAxis):
    """One class's score, for its own cases and for the rest. `middling` is a threshold between the two."""

    def __init__(self, place: int, region: Region) -> None:
        sweep = class_scores().against_rest(class_scores().classes[place])
        stacks = Stacks(names=(short_names()[place], words("rest")), finest=Style.TICK.size / 2)
        super().__init__(sweep, region, picture=stacks, title=words("own_score"), pill=self._sign)
        ruler, step = stacks.ruler(sweep), sweep.best_youden().step
        self.middling = sweep.round_threshold(step) if 0 < step < len(ruler.values) else self.nobody
        notes = [words(f"note__{ruler.spacing}")] if ruler.spacing in (Spacing.LOG, Spacing.RANK) else []
        notes += [words("note__bars")] if stacks.look(self) is Look.BARS else []
        self.title, self.coloured = noted(words("own_score"), notes), 0.0
        self.hide("handle")

    def _sign(self, number: str) -> str:
        assert self.value is not None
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
