"""The forecasters and their hundred days."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from manim.typing import Point3D

from metric_lectures.stage import MARKERS, SERIES, Ink, Pen, Role, Style, by, mix, scattered, words
from metrics_core import Calibration, Reliability, Sweep, hundred_days, log_odds


@dataclass(frozen=True)
class Forecaster:
    """`boldness` multiplies the log odds of the true chances, and `series` picks a colour and a marker."""

    key: str
    boldness: float
    series: int

    @cached_property
    def days(self) -> Sweep:
        return hundred_days(self.boldness)

    @cached_property
    def scores(self) -> Calibration:
        return Calibration.of(self.days)

    @property
    def ink(self) -> Role:
        return SERIES[self.series]

    def says(self, group: int) -> float:
        """The forecast for one group of days."""
        return float(self.days.scores[group == GROUP_OF][0])

    def draw_name(self, pen: Pen, left: Point3D, style: Style = Style.NAME) -> None:
        """Draw the forecaster's marker and name, starting at `left`."""
        pen.glyphs("marker", MARKERS[self.series], left + by(0.3 * style.size), 0.6 * style.size, self.ink)
        pen.text("name", words(self.key), left + by(0.9 * style.size), style, self.ink, align="left")


CAREFUL, BOLD, LAZY = Forecaster("careful", 1, 0), Forecaster("bold", 3, 1), Forecaster("lazy", 0, 2)
TIMID = Forecaster("timid", 0.4, 3)

RAINED = CAREFUL.days.labels
GROUPS = Reliability.by_score(CAREFUL.days)
GROUP_OF = np.searchsorted(GROUPS.high, CAREFUL.days.scores)
UNLIKELY, LIKELY, SUREST = 1, 3, 4  # The groups that the narration mentions.
DATES = scattered(len(RAINED), 4)  # Each day's place in the calendar.


def percent(chance: float) -> str:
    """A whole percentage, with two decimals where rounding would make it 0% or 100%."""
    return f"{chance:.2%}" if 1e-6 < min(chance, 1 - chance) < 0.005 else f"{chance:.0%}"


def boldness_of(days: Sweep) -> float:
    """How many times wider than the true chances these forecasts spread, in log odds."""
    return (log_odds(days.scores.max()) - log_odds(days.scores.min())) / (2 * log_odds(GROUPS.mean[SUREST]))


def ink_for(days: Sweep) -> Ink:
    """The careful forecaster's colour, which shades into the bold or the timid one's with the boldness."""
    stretch = boldness_of(days) - CAREFUL.boldness
    other = BOLD if stretch > 0 else TIMID
    return mix(CAREFUL.ink, other.ink, stretch / (other.boldness - CAREFUL.boldness))
