"""The two hills that test sets are drawn from, and what a cloud of such sets looks like."""

from collections.abc import Sequence

import numpy as np

from metric_lectures.stage import (
    CurveCloud,
    DotPile,
    Glyph,
    Hills,
    Layer,
    Pen,
    Region,
    Role,
    ScoreAxis,
    Span,
    Style,
    Text,
    Weight,
    Widget,
    by,
    outlines,
    state,
    words,
    written,
)
from metrics_core import Curve, Sweep, separated_classes, thinned, typical_margin

from data import DISTANCE, ONE_PAIR, TRUTH, aucs, defined, fresh_sets
from widgets.people import latest

LOW, HIGH = -3.2, 4.4
EVERYONE = separated_classes(DISTANCE, 5000)


def hills(region: Region) -> ScoreAxis:
    axis = ScoreAxis(EVERYONE, region, picture=Hills(LOW, HIGH), pill=lambda _: words("threshold"))
    return axis.hide("numbers", "handle.hint")


class TrueCurve(Widget[Curve]):
    """The whole population's ROC curve, drawn over a cloud of test sets as far as a driver's threshold."""

    def __init__(self, cloud: CurveCloud) -> None:
        self.cloud = cloud
        super().__init__(cloud.region, thinned(EVERYONE.roc, 600))

    def draw(self, pen: Pen) -> None:
        passed, cloud = self.data.thresholds >= (HIGH if self.value is None else self.value), self.cloud
        under = np.array([cloud.at(0, 0), *cloud.at(self.data.x, self.data.y), cloud.at(1, 0)])
        pen.shape("area", outlines.polygon(under), Role.SECOND, fill=0.15)
        pen.line(
            "line",
            cloud.at(0, 0),
            *cloud.at(self.data.x[passed], self.data.y[passed]),
            ink=Role.SECOND,
            weight=Weight.CURVE,
            layer=Layer.TEXT,
        )
        pen.text(
            "name", words("truth", auc=TRUTH), cloud.at(0.97, 0.3), Style.NAME, Role.SECOND, align="right"
        )


def draw_cases(pen: Pen, sweep: Sweep, region: Region, threshold: float | None = None) -> None:
    """Dots by score, the positives in the upper lane. A threshold gives them their cells' colours."""
    size, cells = (
        min(region.height / 4, region.width / 40),
        sweep.cells(np.inf if threshold is None else threshold),
    )
    for positive, lane in ((True, 0.75), (False, 0.25)):
        rows = sorted(np.flatnonzero(sweep.labels == positive), key=lambda row: sweep.scores[row])
        for turn, row in enumerate(rows):  # Neighbours take turns in height, so that none hides another.
            place = region.point((sweep.scores[row] - LOW) / (HIGH - LOW), lane + 0.12 * (turn % 3 - 1))
            pen.glyphs(
                str(row),
                Glyph.DOT,
                place,
                size,
                Role.TEXT if threshold is None else cells[row],
                solid=positive,
            )


class LatestSet(Widget[Sequence[Sweep]]):
    """The test set that a driver has just drawn, under the hills."""

    def draw(self, pen: Pen) -> None:
        if self.value:
            sweep = self.data[latest(self.value, stride=4)]
            pen.box("tray", self.region, radius=Weight.CURVE)
            draw_cases(pen.within("cases"), sweep, self.region)
            pen.text(
                "auc",
                words("auc_is", auc=sweep.auc),
                self.region.point(0.015, 0.72),
                Style.NAME,
                Role.CURVE,
                align="left",
            )


class TunedSet(Widget[Sweep]):
    """A named test set, cut at a driver's threshold, with its accuracy there."""

    title: str = state()

    def draw(self, pen: Pen) -> None:
        cases, score = self.region.columns(3, 1)
        tray = cases.inset(top=Style.TITLE.line)
        pen.text(
            "title", self.title, cases.point(0, 1) + by(down=Style.TITLE.size / 2), Style.BODY, align="left"
        )
        pen.box("tray", tray, radius=Weight.CURVE)
        draw_cases(pen.within("cases"), self.data, tray, self.value)
        if self.value is not None:
            across = (self.value - LOW) / (HIGH - LOW)
            pen.box("cut.zone", tray.part(1 - across, across=1), Role.TEXT, fill=0.07)
            pen.line(
                "cut.line", tray.point(across, 0), tray.point(across, 1), ink=Role.TEXT, weight=Weight.LINE
            )
            pen.text("cut.hint", words("flagged"), tray.point(0.98, 0.12), Style.TICK, align="right")
            name, number = score.inset(top=Style.TITLE.line).rows(1, 3, gap=0)
            pen.text("score.name", words("accuracy"), name.center, Style.BODY)
            pen.text("score.number", written(defined(self.counts).accuracy, ".0%"), number.center, Style.HERO)


class SampleSizeColumn:
    """Many test sets of one size: a title, their curves, and their AUCs with the typical margin."""

    def __init__(self, positives: int, negatives: int, column: Region) -> None:
        sets, self.total = fresh_sets(positives, negatives), positives + negatives
        self.margin = margin = defined(typical_margin(DISTANCE, positives, negatives))
        title, plane, pile = self.places(column)
        name = (
            words("cases", n=self.total)
            if positives == negatives
            else words("lopsided", n=self.total, positives=positives)
        )
        self.title = Text(name, title, Style.NAME if positives != negatives else Style.TITLE)
        self.cloud = CurveCloud(sets, plane)
        self.cloud.sketch("margin", self.draw_margin)
        span = Span("", 0.3, 1, ticks=(0.4, 0.6, 0.8, 1))
        self.pile = DotPile(aucs(sets), pile, span, step=ONE_PAIR, band=(TRUTH - margin, TRUTH + margin))
        self.pile.sketch(
            "name",
            lambda pen: pen.text(
                "", words("auc"), self.pile.at(0.3, 0.75), Style.TICK, Role.TEXT, align="left"
            ),
        )
        self.pile.unhide("name")

    @staticmethod
    def places(column: Region) -> list[Region]:
        return column.rows(1, 7.4, 3.2, gap=0.1)

    @property
    def widgets(self) -> tuple[Widget, ...]:
        return self.title, self.cloud, self.pile

    def draw_margin(self, pen: Pen) -> None:
        style = Style.NUMBER.at_most(self.cloud.area.width / 6.5)
        pen.text("", words("margin", margin=self.margin), self.cloud.at(0.98, 0.11), style, align="right")
