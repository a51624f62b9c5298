"""A reliability diagram drawn as glasses of water, one over each forecast."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from manim import Animation

from metric_lectures.stage import (
    MARKERS,
    Glyph,
    Ink,
    Layer,
    Pen,
    Region,
    ReliabilityPlot,
    Role,
    Style,
    Weight,
    by,
    outlines,
    state,
    words,
)
from metrics_core import Sweep

from data import CAREFUL, GROUPS, percent

_SQUARE, _WIDE = 846, 1728  # The widths at which the plane is square, and at which it fills the frame.
_DIM = 0.25
_TOP = Style.NAME.at_most(35)


def beside_diagram(region: Region) -> tuple[Region, Region]:
    """The room on the left of the diagram, and the diagram's own region."""
    return region.inset(right=_SQUARE + Style.LABEL.line), region.inset(left=region.width - _SQUARE)


def walls_of(glass: Region) -> np.ndarray:
    """The corners of a glass, which is open at the top."""
    return glass.points([0, 0, 1, 1], [1, 0, 0, 1])


class Glasses(ReliabilityPlot):
    """Each glass is filled to its group's share of rainy days, and its waterline is a point of the curve.

    Parts: `diagonal` and `curve`, and for each group under `glasses`, `water`, `levels`, `points`, `gaps`
    and `tops`, which is the label over the glass.
    """

    lit: np.ndarray = state(np.ones(len(GROUPS)))

    def __init__(self, days: Sweep, region: Region, ticks: Sequence[float] = ()) -> None:
        super().__init__(days, region, words("forecast_axis"), words("observed_axis"))
        self.x = replace(self.x, ticks=ticks or list(GROUPS.mean))
        self.unhide("stacks", "levels")

    @property
    def forecasts(self) -> np.ndarray:
        """Where each glass stands."""
        return self.groups.mean

    @property
    def shares(self) -> np.ndarray:
        """How high the water stands in each glass."""
        return self.groups.observed

    @property
    def ink(self) -> Ink:
        return CAREFUL.ink

    @property
    def marker(self) -> Glyph:
        return MARKERS[CAREFUL.series]

    @property
    def wideness(self) -> float:
        """From 0 beside another picture to 1 alone in the frame."""
        return _wideness(self.region)

    def area_in(self, region: Region) -> Region:
        margin = 26 + 36 * _wideness(region)  # A glass over 0% or 100% stands half outside the plane.
        return region.inset(146 + margin, 52, margin, 100)

    def glass(self, group: int) -> Region:
        area = self.area
        x = area.left + self.forecasts[group] * area.width
        return Region.centered(x, area.y, 40 + 60 * self.wideness, area.height)

    def presence(self, group: int) -> float:
        return _DIM + (1 - _DIM) * self.lit[group]

    def top(self, group: int) -> str:
        return percent(self.groups.mean[group])

    def focus(self, *groups: int, run_time: float = 0.6) -> Animation:
        """Dim all but these groups. With none, bring them all back."""
        lit = np.isin(np.arange(len(self.lit)), groups) if groups else np.ones(len(self.lit))
        return self.to(lit=lit.astype(float), run_time=run_time)

    def tag(self, key: str, group: int, text: str, x: float, y: float) -> Animation:
        """Write on a pill at a clear place to the left of a glass, with an arrow to its waterline."""

        def draw(pen: Pen) -> None:
            pill = pen.pill("pill", text, self.at(x, y), self.ink)
            pen.arrow("arrow", pill.point(1, 0.5), self.glass(group).point(0, self.shares[group]), self.ink)

        return self.sketch(key, draw)

    def show_luck(self, aside: float = 0) -> Animation:
        """Bracket the waterlines that luck allows each glass, `aside` pixels to the right of its point."""
        forecasts, band = self.groups.mean, self.groups.consistency_band()

        def draw(pen: Pen) -> None:
            low, high = (self.at(forecasts, end) + by(aside) for end in band)
            caps = [outlines.segments(end - by(12), end + by(12)) for end in (low, high)]
            brackets = np.concatenate([outlines.segments(low, high), *caps])
            pen.shape("brackets", brackets, Role.TEXT, weight=Weight.LINE + 2, layer=Layer.TEXT)

        return self.sketch("luck", draw)

    def draw(self, pen: Pen) -> None:
        self.draw_axes(pen)
        ink, shares, front = self.ink, self.shares, Layer.FIGURE + 0.5
        points = self.at(self.forecasts, shares)
        pen.line("diagonal", *self.at([0, 1], [0, 1]), ink=Role.TEXT, dashed=True, weight=Weight.THIN + 1)
        faintest = min(map(self.presence, range(len(shares))))
        pen.faded(faintest).line("curve", *points, ink=ink, weight=Weight.CURVE, layer=front)
        for group, (point, share) in enumerate(zip(points, shares, strict=True)):
            own, glass = pen.faded(self.presence(group)), self.glass(group)
            own.line(f"glasses.{group}", *walls_of(glass))
            own.box(f"water.{group}", glass.part(height=share, up=0), ink, fill=0.35)
            ends = glass.point(0, share), glass.point(1, share)
            own.line(f"levels.{group}", *ends, ink=ink, weight=Weight.CURVE, layer=front)
            own.line(f"gaps.{group}", point, self.at(share, share), ink=ink, weight=Weight.LINE, dashed=True)
            own.glyphs(f"points.{group}", self.marker, point, 28, ink, layer=front)
            # Beside another picture, there is room only for the label of a group that is in focus.
            shown, text = max(4 * self.wideness - 3, self.lit[group] - self.lit.min()), self.top(group)
            overhang = max(glass.x + _TOP.width(text) / 2 - self.region.right, 0)
            own.faded(shown).text(f"tops.{group}", text, glass.point(0.5, 1) + by(-overhang, -30), _TOP, ink)

    def draw_axes(self, pen: Pen) -> None:
        area, marks = self.area, self.x.marks(np.inf)
        margin = self.region.right - area.right
        feet, sides = self.at(marks, 0), self.at(0, marks)
        pen.box("panel.fill", area, layer=Layer.PANEL)
        grid = outlines.segments(feet, self.at(marks, 1)), outlines.segments(sides, self.at(1, marks))
        pen.shape("grid", np.concatenate(grid), Role.LINE, weight=Weight.GRID + 0.5, layer=Layer.PANEL + 0.5)
        for place, (mark, foot, side) in enumerate(zip(marks, feet, sides, strict=True)):
            pen.text(f"x.ticks.{place}", percent(mark), foot + by(down=32), Style.TICK)
            pen.text(f"y.ticks.{place}", percent(mark), side + by(-margin - 6), Style.TICK, align="right")
        pen.text("x.name", self.x.name, area.point(0.5, 0) + by(down=76))
        pen.text("y.name", self.y.name, area.point(0, 0.5) + by(-margin - 122), turned=True)


def _wideness(region: Region) -> float:
    return float(np.clip((region.width - _SQUARE) / (_WIDE - _SQUARE), 0, 1))
