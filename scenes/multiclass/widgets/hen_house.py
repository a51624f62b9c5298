"""The garden: a hen house, its camera, and whoever comes by."""

import numpy as np

from metric_lectures.stage import (
    SERIES,
    Glyph,
    Layer,
    Pen,
    Region,
    Role,
    Weight,
    Widget,
    outlines,
    state,
    words,
)

from data import ANIMALS, COSTS, FOX, names

HEN = Glyph(
    "M0 22Q14 26 24 42Q44 48 58 38Q58 16 66 12L64 2L72 6L77 0L80 9Q88 12 89 20L100 26L88 30"
    "Q94 74 54 82V94H62V99H42V94H48V82Q2 78 0 22ZM74 21a3 3 0 0 0 6 0a3 3 0 0 0-6 0Z"
)


class HenHouse(Widget[None]):
    """Parts: `house`, `hens`, `camera`, `visitors.<k>`, and over them `answers.<k>` and `costs.<k>`."""

    prowling: float = state(0.0)  # At 1, the fox has come up to the hens, and the others have faded.
    alarmed: bool = state(False)  # The answers are exclaimed, and no longer asked.

    def draw(self, pen: Pen) -> None:
        yard = self.region.part(height=0.94)
        house, lawn = yard.columns(2, 4)
        pen.line("ground", yard.point(0, 0), yard.point(1, 0), ink=Role.LINE, weight=Weight.CURVE)
        walls = outlines.polygon(
            [house.point(*p) for p in ((0.08, 0), (0.08, 0.6), (0.5, 0.95), (0.92, 0.6), (0.92, 0))]
        )
        pen.shape("house.walls", walls, Role.PANEL, fill=1, layer=Layer.PANEL)
        pen.shape("house.edge", walls, Role.MUTED, weight=Weight.LINE)
        pen.line(
            "house.roof",
            house.point(0, 0.533),
            house.point(0.5, 0.95),
            house.point(1, 0.533),
            weight=2 * Weight.CURVE,
        )
        pen.line("house.perch", house.point(0.25, 0.36), house.point(0.75, 0.36), weight=Weight.LINE)
        size = house.width * 0.27
        for n, (across, up) in enumerate(((0.3, 0), (0.68, 0), (0.5, 0.36))):
            pen.glyphs(f"hens.{n}", HEN, house.point(across, up + size / 2 / house.height), size)
        self._draw_camera(pen.within("camera"), house, lawn)
        for k, spot in enumerate(lawn.inset(left=size / 2).columns(1, 1, 1)[::-1]):
            near = self.prowling * (k == FOX)
            place = spot.point(0.5 - 0.3 * near, 0.18 + 0.04 * near)
            own = pen.faded(1 - 0.6 * (self.prowling - near))
            own.glyphs(f"visitors.{k}", ANIMALS[k], place, spot.width * (0.75 + 0.25 * near), SERIES[k])
            above = spot.point(0.5 - 0.3 * near, 0.43 + 0.08 * near)
            pen.pill(f"answers.{k}", names()[k] + ("!" if self.alarmed else "?"), above, SERIES[k])
            pen.pill(f"costs.{k}", words("if_wrong", cost=COSTS[k]), above, SERIES[k])

    @staticmethod
    def _draw_camera(pen: Pen, house: Region, lawn: Region) -> None:
        pivot, unit = house.point(1.02, 0.86), np.linalg.norm(house.point(0.1, 0) - house.point(0, 0))
        along, across = unit * np.array([0.87, -0.5, 0]), unit * np.array([0.5, 0.87, 0])

        def shape(*corners: tuple[float, float]) -> np.ndarray:
            return outlines.polygon([pivot + a * along + b * across for a, b in corners])

        pen.line("arm", house.point(0.8, 0.7), pivot, weight=Weight.CURVE)
        pen.shape("body", shape((-1, -0.6), (1, -0.6), (1, 0.6), (-1, 0.6)), fill=1, weight=Weight.CURVE)
        pen.shape("lens", shape((1.2, -0.25), (1.8, -0.55), (1.8, 0.55), (1.2, 0.25)), fill=1)
        view = [
            pivot + 1.8 * along - 0.55 * across,
            lawn.point(0.06, 0),
            lawn.point(1, 0),
            lawn.point(1, 0.56),
        ]
        pen.shape(
            "view",
            outlines.polygon([*view, pivot + 1.8 * along + 0.55 * across]),
            fill=0.06,
            layer=Layer.PANEL,
        )
