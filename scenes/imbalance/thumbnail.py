"""The thumbnail: one model's fine ROC curve, beside a PR curve sunk under its false alarms."""

from metric_lectures.stage import (
    Box,
    Chapter,
    Label,
    PrPlane,
    RocPlane,
    Role,
    Shape,
    at,
    outlines,
    panel,
    words,
    written,
)
from metrics_core import Cell, rare_positives

ROC, PR = Box(96, 300, 820, 590), Box(1004, 300, 820, 590)


class Thumbnail(Chapter):
    def construct(self) -> None:
        sweep = rare_positives(950)
        roc, pr = RocPlane(sweep, ROC, whole=True), PrPlane(sweep, PR, whole=True)
        # The room above a PR curve is the share of alarms that are false.
        self.add(Shape(outlines.polygon([PR.point(0, 1), *pr.curve.points, PR.point(1, 1)]), Cell.FP, fill=1))
        for plane, verdict, ink in ((roc, "good", Role.CURVE), (pr, "bad", Cell.FP)):
            box = plane.box
            self.add(
                panel(box, 0),
                plane.area(),
                Shape(plane.curve.points, Role.CURVE, width=22),
                Label(words(verdict), at(box.x, 160), size=168, ink=ink, bold=True, max_width=box.width),
            )
        self.add(
            Label(words("auc"), at(ROC.x + 90, 540), size=110, bold=True),
            Label(written(sweep.auc), at(ROC.x + 90, 730), size=270, bold=True),
        )
        for name, y in (("false", 410), ("alarms", 570)):
            anchor = at(PR.right - 40, y)
            self.add(
                Label(
                    words(name),
                    anchor,
                    size=160,
                    ink=Role.BACKGROUND,
                    bold=True,
                    align="right",
                    max_width=560,
                )
            )
