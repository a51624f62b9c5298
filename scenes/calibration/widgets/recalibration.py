"""Two ways to mend forecasts, and the days that each step may use."""

import numpy as np

from metric_lectures.stage import (
    Pen,
    Plot,
    Region,
    Role,
    Span,
    Style,
    Weight,
    Widget,
    by,
    numerals,
    state,
    words,
)
from metrics_core import Calibration, Reliability, Sweep, rescaled

from data import BOLD, GROUPS
from widgets.diagram import draw_days
from widgets.glasses import Glasses
from widgets.loss_curves import INKS, draw_head

RAINY, EACH = np.array([1, 2, 1, 3, 4]), 5
SHORT_RECORD = Sweep((np.arange(EACH) < RAINY[:, None]).ravel(), np.repeat(GROUPS.mean, EACH))
POOLED = Reliability.isotonic(SHORT_RECORD).predict(GROUPS.mean)
HIGHER, LOWER = map(int, np.flatnonzero(~np.isclose(POOLED, RAINY / EACH)))  # The two that are out of order.


def stretched(times: float) -> Sweep:
    """The bold forecasts, with their log odds multiplied."""
    return Sweep(BOLD.days.labels, rescaled(BOLD.days.scores, times))


_STRETCHES = np.linspace(0, 1, 61)
_LOSSES = [Calibration.of(stretched(times)).log_loss for times in _STRETCHES]


class StretchLoss(Plot[None]):
    """The log loss of each stretch of the bold forecasts, with a head at the driver's."""

    def __init__(self, region: Region) -> None:
        x = Span(
            words("stretch_axis"), ticks=(0, 1 / 3, 2 / 3, 1), write=lambda times: f"×{round(times, 2):g}"
        )
        super().__init__(region, x, Span(words("log_loss"), 0.4, 0.8, (0.4, 0.5, 0.6, 0.7, 0.8)))

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        times, ink = self.value or 0, INKS["log_loss"]
        loss = Calibration.of(stretched(times)).log_loss
        pen.line("line", *self.at(_STRETCHES, _LOSSES), ink=ink, weight=Weight.CURVE)
        draw_head(pen.within("head"), self, times, loss, numerals.fixed(loss), ink)


class Pools(Glasses):
    """A short record. `opened` joins the two glasses that are out of order, and `poured` levels them."""

    opened: float = state(0.0)
    poured: float = state(0.0)

    def __init__(self, region: Region) -> None:
        super().__init__(SHORT_RECORD, region)

    @property
    def shares(self) -> np.ndarray:
        return self.groups.observed + (POOLED - self.groups.observed) * self.poured

    def glass(self, group: int) -> Region:
        glass = super().glass(group)
        return glass.inset(left=-glass.width / 2, right=-glass.width / 2)

    def top(self, group: int) -> str:
        return words("rainy_of", rainy=RAINY[group], days=EACH)

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        for group, share in enumerate(self.shares):
            glass, own = self.glass(group), pen.faded(self.presence(group))
            places = np.array([glass.point(0.22, (day + 0.5) / EACH) for day in range(EACH)])
            draw_days(own.within(f"stacks.{group}"), places, np.arange(EACH) < RAINY[group], 58)
            own.pill(f"shares.{group}", f"{share:.0%}", glass.point(0.74, share) + by(down=-54), self.ink)
        left, right = self.glass(HIGHER), self.glass(LOWER)
        pipe = Region(left.right, left.bottom - 60, (right.left - left.right) * self.opened, 60)
        pen.faded(5 * self.opened).box("pipe", pipe, self.ink, fill=0.35, weight=Weight.LINE)


class DataSplit(Widget[None]):
    """A record of days, which `apart` parts for three jobs: `train`, `calibrate` and `test`."""

    apart: float = state(0.0)

    def draw(self, pen: Pen) -> None:
        jobs, random = {"train": 12, "calibrate": 6, "test": 6}, np.random.RandomState(0)
        whole = self.region.inset(left=96 * (1 - self.apart), right=96 * (1 - self.apart))
        for (job, columns), box in zip(
            jobs.items(), whole.columns(*jobs.values(), gap=2 * self.apart), strict=True
        ):
            field, own = box.inset(top=1.4 * Style.TITLE.line), pen.within(job)
            above = box.point(0.5, 1) + by(down=0.6 * Style.TITLE.line)
            own.faded(2 * self.apart - 1).text("name", words(job), above, Style.TITLE, room=box.width)
            own.box("box", field, Role.PANEL, radius=24 * self.apart)
            places, pitch = field.grid(11 * columns, columns)
            draw_days(own.within("days"), places, random.rand(len(places)) < 0.5, 0.55 * pitch)
