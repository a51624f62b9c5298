"""Two ways to mend forecasts: temperature scaling, and the pooling of isotonic regression."""

import numpy as np

from metric_lectures.stage import MARKERS, Glyph, Ink, Pen, Plot, Region, Span, Weight, numerals, state, words
from metrics_core import Calibration, Reliability, Sweep, rescaled

from data import BOLD, GROUP_OF, RAINED
from widgets.glasses import Glasses
from widgets.loss_curves import INKS, draw_head
from widgets.symbols import draw_days

RAINY, EACH = np.array([1, 2, 1, 3, 4]), 5  # A short record's rainy days, and its days, for each forecast.
SAID = np.unique(BOLD.days.scores)
SHORT_RECORD = Sweep((np.arange(EACH) < RAINY[:, None]).ravel(), np.repeat(SAID, EACH))
POOLED = Reliability.isotonic(SHORT_RECORD).predict(SAID)
HIGHER, LOWER = map(int, np.flatnonzero(~np.isclose(POOLED, RAINY / EACH)))  # The two that are out of order.
REPAIRED = Sweep(RAINED, POOLED[GROUP_OF])  # The hundred days, with the short record's repair.
HOTTEST = 6
_TEMPERATURES = np.linspace(1, HOTTEST, 101)
_TENTHS = list(np.arange(11) / 10)


def tempered(temperature: float) -> Sweep:
    """The bold forecasts, with their log odds divided."""
    return Sweep(BOLD.days.labels, rescaled(BOLD.days.scores, 1 / temperature))


_LOSSES = np.array([Calibration.of(tempered(each)).log_loss for each in _TEMPERATURES])


def seats_in(glass: Region, count: int, columns: int) -> np.ndarray:
    """Places that climb a glass evenly, so that any share of them fills that share of its height."""
    turns = np.arange(count)
    return glass.points((turns % columns + 0.5) / columns, (turns + 0.5) / count)


class TemperatureLoss(Plot[None]):
    """The log loss of each temperature that has been `tried`, with a head at the driver's."""

    tried: float = state(1.0)

    def __init__(self, region: Region) -> None:
        x = Span(words("temperature"), 1, HOTTEST, range(1, HOTTEST + 1))
        super().__init__(region, x, Span(words("log_loss"), 0.48, 0.8, (0.5, 0.6, 0.7, 0.8)))

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        temperature, ink = self.value or 1, INKS["log_loss"]
        loss = float(np.interp(temperature, _TEMPERATURES, _LOSSES))
        trail = np.linspace(1, max(self.tried, temperature), 80)
        pen.line(
            "line", *self.at(trail, np.interp(trail, _TEMPERATURES, _LOSSES)), ink=ink, weight=Weight.CURVE
        )
        draw_head(pen.within("head"), self, temperature, loss, numerals.fixed(loss), ink)
        pen.text("setting", f"{words('temperature')} {numerals.fixed(temperature, 1)}", self.at(4.2, 0.75))


class CountedGlasses(Glasses):
    """A record of the bold forecaster's days in their glasses, with each glass's count over it."""

    def __init__(self, days: Sweep, region: Region) -> None:
        super().__init__(days, region, _TENTHS)

    @property
    def ink(self) -> Ink:
        return BOLD.ink

    @property
    def marker(self) -> Glyph:
        return MARKERS[BOLD.series]

    def top(self, group: int) -> str:
        return words("fraction", rainy=self.groups.positives[group], days=self.groups.cases[group])

    def places(self, group: int) -> np.ndarray:
        days = self.groups.cases[group]
        return seats_in(self.glass(group), days, max(days // 10, 1))

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        for group, (rainy, days) in enumerate(zip(self.groups.positives, self.groups.cases, strict=True)):
            own = pen.within(f"stacks.{group}").faded(Glasses.presence(self, group))
            draw_days(own, self.places(group), np.arange(days) < rainy, min(44, 120 / np.sqrt(days)))


class Pools(CountedGlasses):
    """A short record. The two glasses that are out of order are `poured` into one, and all are `slid`."""

    poured: float = state(0.0)
    slid: float = state(0.0)

    def __init__(self, region: Region) -> None:
        super().__init__(SHORT_RECORD, region)

    @property
    def forecasts(self) -> np.ndarray:
        said, pair = self.groups.mean.copy(), [HIGHER, LOWER]
        said[pair] += (said[pair].mean() - said[pair]) * self.poured
        return said + (POOLED - said) * self.slid

    @property
    def shares(self) -> np.ndarray:
        return self.groups.observed + (POOLED - self.groups.observed) * self.poured

    def presence(self, group: int) -> float:
        return super().presence(group) * (1 - self.poured * (group == LOWER))

    def top(self, group: int) -> str:
        if group in (HIGHER, LOWER) and self.poured > 0.5:
            return words("fraction", rainy=RAINY[HIGHER] + RAINY[LOWER], days=2 * EACH)
        return super().top(group)

    def places(self, group: int) -> np.ndarray:
        own = super().places(group)
        if group not in (HIGHER, LOWER):
            return own
        shared = seats_in(self.glass(group), 2 * EACH, 1)[group - HIGHER :: 2]
        return own + (shared - own) * self.poured
