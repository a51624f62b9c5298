"""The thumbnail: the data's ROC curve and its area."""

from metric_lectures.stage import (
    Box,
    Chapter,
    Label,
    RocPlane,
    Role,
    Shape,
    at,
    numerals,
    own_data,
    panel,
    words,
)

ROC, TEXT = Box(96, 110, 780, 780), Box(960, 110, 864, 780)


class Thumbnail(Chapter):
    def construct(self) -> None:
        sweep = own_data().rows.sweep
        roc, auc = RocPlane(sweep, ROC, whole=True), numerals.rate(sweep.auc)
        self.add(
            panel(ROC, 0),
            roc.area(),
            roc.guess,
            Shape(roc.curve.points, Role.CURVE, width=22),
            Label(words("auc"), at(TEXT.x, 300), size=200, bold=True),
            Label(auc, at(TEXT.x, 620), size=400, ink=Role.CURVE, bold=True, max_width=TEXT.width),
        )
