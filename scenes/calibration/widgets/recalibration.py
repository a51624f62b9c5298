"""Two ways to mend forecasts: a sigmoid over their log odds, and neighbours pooled into a staircase."""

import numpy as np

from metric_lectures.stage import (
    MARKERS,
    Glyph,
    Layer,
    Pen,
    Plot,
    Region,
    Role,
    Span,
    Style,
    Weight,
    Widget,
    by,
    state,
    words,
)
from metrics_core import Reliability, log_odds, sigmoid, ten_people

from data import BOLD, GROUPS, percent

TEN = Reliability.by_score(ten_people())
_REACH = 7.5


class SigmoidFit(Plot):
    """The bold forecaster's points, and a sigmoid whose slope is the driver's value."""

    def __init__(self, region: Region) -> None:
        ticks = [log_odds(chance) for chance in (0.001, 0.05, 0.5, 0.95, 0.999)]
        x = Span(words("odds_axis"), -_REACH, _REACH, ticks, lambda z: percent(sigmoid(z)))
        super().__init__(region, x, Span(words("mended_axis"), ticks=(0, 0.5, 1), write=percent))

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        slope, across = self.value or 0, np.linspace(-_REACH, _REACH, 120)
        curve = self.at(across, [sigmoid(slope * z) for z in across])
        pen.line("sigmoid", *curve, ink=Role.TEXT, weight=Weight.CURVE)
        for group, share in enumerate(GROUPS.observed):
            z = log_odds(BOLD.says(group))
            point, on_curve = self.at(z, [share, sigmoid(slope * z)])
            pen.line(f"misses.{group}", point, on_curve, ink=BOLD.ink, weight=Weight.LINE, dashed=True)
            pen.glyphs(f"points.{group}", MARKERS[BOLD.series], point, 0.7 * Style.LABEL.size, BOLD.ink)


class Pools(Widget[None]):
    """The ten people in order of weight, each under a column of water at one of the `levels`."""

    levels: np.ndarray = state(np.zeros(len(TEN)))

    def column(self, person: int) -> Region:
        """One person's whole strip: the tank, the figure and the weight under it."""
        return self.region.inset(left=3 * Style.LABEL.line).columns(*[1] * len(TEN), gap=0)[person]

    def tank(self, person: int) -> Region:
        return self.column(person).inset(top=1.3 * Style.TITLE.line, bottom=4 * Style.LABEL.line)

    def draw(self, pen: Pen) -> None:
        whole, line = Region.around(self.tank(0), self.tank(len(TEN) - 1)), Style.LABEL.line
        pen.box("panel", whole, layer=Layer.PANEL)
        for tick in (0, 0.5, 1):
            pen.line(
                f"grid.{tick:.0%}",
                whole.point(0, tick),
                whole.point(1, tick),
                ink=Role.LINE,
                weight=Weight.GRID,
            )
            pen.text(
                f"ticks.{tick:.0%}",
                percent(tick),
                whole.point(0, tick) + by(-line / 3),
                Style.TICK,
                align="right",
            )
        pen.text("axis", words("share_axis"), whole.point(0, 0.5) + by(-2.5 * line), turned=True)
        for person, (kg, level) in enumerate(zip(TEN.mean, self.levels, strict=True)):
            tank, foot = self.tank(person), self.column(person).point(0.5, 0)
            pen.box(f"water.{person}", tank.part(height=level, up=0), Role.THIRD, fill=0.35)
            pen.line(
                f"surface.{person}",
                tank.point(0, level),
                tank.point(1, level),
                ink=Role.THIRD,
                weight=Weight.CURVE,
            )
            pen.glyphs(
                f"people.{person}.figure",
                Glyph.PERSON,
                foot + by(down=-2.3 * line),
                1.05 * line,
                solid=bool(TEN.positives[person]),
            )
            pen.text(f"people.{person}.kg", words("kg", kg=kg), foot + by(down=-0.45 * line))
        steps = Reliability.isotonic(ten_people())
        for step, (first, size) in enumerate(
            zip(np.cumsum(steps.cases) - steps.cases, steps.cases, strict=True)
        ):
            pool, share = Region.around(self.tank(first), self.tank(first + size - 1)), steps.observed[step]
            pen.text(
                f"steps.{step}",
                percent(share),
                pool.point(0.5, share) + by(down=-0.8 * line),
                Style.TITLE,
                Role.THIRD,
            )


class DataSplit(Widget[None]):
    """Cases set apart for three jobs: `train`, `calibrate` and `test`."""

    def draw(self, pen: Pen) -> None:
        jobs = {"train": (12, Role.MUTED), "calibrate": (6, Role.THIRD), "test": (6, Role.CURVE)}
        boxes, random = (
            self.region.columns(*(columns for columns, _ in jobs.values())),
            np.random.RandomState(0),
        )
        for (job, (columns, ink)), box in zip(jobs.items(), boxes, strict=True):
            field, own = box.inset(top=1.4 * Style.TITLE.line), pen.within(job)
            own.text(
                "name",
                words(job),
                box.point(0.5, 1) + by(down=0.6 * Style.TITLE.line),
                Style.TITLE,
                ink,
                room=box.width,
            )
            own.box("box", field, ink, fill=0.1, weight=Weight.LINE, radius=24)
            places, pitch = field.part(0.94, 0.94).grid(10 * columns, columns)
            is_positive = random.rand(len(places)) < 0.5
            for positive in (True, False):
                own.glyphs(
                    f"cases.{positive}",
                    Glyph.DOT,
                    places[is_positive == positive],
                    0.6 * pitch,
                    ink,
                    solid=positive,
                )
