"""The forecaster's climate, and the days of its highest forecast there."""

import numpy as np

from metric_lectures.stage import Glyph, Layer, Pen, Region, Role, Style, Widget, by, outlines, state, words
from metrics_core import Reliability, Sweep

from data import CAREFUL, GROUPS, SUREST, percent
from widgets.symbols import DROP, draw_days, draw_sun

_CLOUD = Glyph("M22 60a20 20 0 0 1 0-40a26 26 0 0 1 48-4a22 22 0 0 1 8 44Z")
_CACTUS = Glyph(
    "M24 100V66H14a14 14 0 0 1-14-14V32a6 6 0 0 1 12 0V54H24V9a9 9 0 0 1 18 0V44H54V22"
    "a6 6 0 0 1 12 0V42a14 14 0 0 1-14 14H42V100Z"
)


class Landscape(Widget[None]):
    """Rain clouds, which roll away from a desert as `arid` goes to 1."""

    arid: float = state(0.0)

    def draw(self, pen: Pen) -> None:
        view = self.region
        size, wet, dry = view.height, pen.faded(1 - 2 * self.arid), pen.faded(2 * self.arid - 1)
        pen.box("sky", view, radius=16, layer=Layer.PANEL)
        across = np.linspace(0, 1, 60)
        heights = 0.14 + 0.09 * self.arid * np.sin(10 * across)
        ground = [view.point(0, 0), *view.points(across, heights), view.point(1, 0)]
        pen.shape("ground", outlines.polygon(ground), Role.MUTED, fill=0.4, layer=Layer.AREA)
        for cloud, (x, y) in enumerate(((0.22, 0.78), (0.52, 0.7), (0.8, 0.8))):
            middle = view.point(x - 0.2 * self.arid, y)
            wet.glyphs(f"clouds.{cloud}", _CLOUD, middle, 0.26 * size, Role.MUTED)
            drops = [middle + by(0.07 * (n % 3 - 1), 0.15 + 0.035 * n) * size for n in range(8)]
            wet.glyphs(f"rain.{cloud}", DROP, drops, 0.035 * size)
        sun = view.point(0.76, 0.5 + 0.22 * self.arid)
        draw_sun(dry.within("sun"), sun, 0.1 * size, (0.14 * size, 0.2 * size), size / 70)
        for cactus, (x, y, width) in enumerate(((0.18, 0.42, 0.3), (0.46, 0.18, 0.18))):
            dry.glyphs(f"cacti.{cactus}", _CACTUS, view.point(x, y), width * size, Role.MUTED)


class SurestDays(Widget[Sweep]):
    """All the days of the highest forecast, counted. There is `room` for so many."""

    room: int = state()

    def draw(self, pen: Pen) -> None:
        groups, (head, field, foot) = Reliability.by_score(self.data), self.region.rows(1, 8, 1.3, gap=0.2)
        days, rainy = int(groups.cases[SUREST]), int(groups.positives[SUREST])
        title = words("days_at", said=percent(CAREFUL.says(SUREST)))
        pen.text("title", title, head.center, Style.NAME, CAREFUL.ink)
        # The glass widens as the days come, so that its waterline is always their share of rain.
        deepest = self.room // rainy
        columns, pitch = -(-days // deepest), field.fitted(rainy / deepest).height / deepest
        height = pitch * days / columns
        tank = Region(field.x - columns * pitch / 2, field.bottom - height, columns * pitch, height)
        places = tank.point(0, 0) + np.array(
            [by(day % columns + 0.5, -(day // columns + 0.5)) * pitch for day in range(days)]
        )
        pen.box("tank", tank, Role.MUTED, fill=0.08, weight=2, layer=Layer.PANEL)
        pen.box("water", tank.part(height=rainy / days, up=0), CAREFUL.ink, fill=0.35)
        draw_days(pen.within("days"), places, np.arange(days) < rainy, 0.72 * pitch)
        count = words(
            "count_at_home" if days == GROUPS.cases[SUREST] else "count",
            rainy=rainy,
            days=days,
            share=groups.observed[SUREST],
        )
        pen.text("count", count, foot.center, Style.TITLE)
