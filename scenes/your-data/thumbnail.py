"""The thumbnail: the data's own ROC curve, and a question about its area."""

from metric_lectures.stage import (
    Box,
    Chapter,
    Label,
    RocPlane,
    Role,
    Shape,
    at,
    numerals,
    outlines,
    own_data,
    panel,
    words,
)

SQUARE = Box(1024, 90, 800, 800)


class Thumbnail(Chapter):
    def construct(self) -> None:
        sweep = own_data().rows.sweep
        roc = RocPlane(sweep, SQUARE, whole=True)
        self.add(
            panel(SQUARE, 0),
            roc.area().set_fill(opacity=0.45),
            Shape(outlines.dashes(SQUARE.point(0, 0), SQUARE.point(1, 1), 26, 34), Role.TEXT, width=10),
            Shape(roc.curve.points, Role.CURVE, width=26),
        )
        for text, y, size, ink in (
            (words("auc"), 170, 190, Role.CURVE),
            (numerals.rate(sweep.auc), 460, 430, Role.CURVE),
            (words("question"), 790, 190, Role.TEXT),
        ):
            self.add(Label(text, at(96, y), size=size, ink=ink, bold=True, align="left", max_width=850))
