"""The ring that says "look here"."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from manim import Animation, Mobject

from metric_lectures.model.palette import Role
from metric_lectures.stage.drawing.pen import Pen
from metric_lectures.stage.drawing.theme import Layer, Weight
from metric_lectures.stage.layout import Region, frame
from metric_lectures.stage.motion import Change, ease
from metric_lectures.stage.widget import Widget

Target = Mobject | Region

_CLEARANCE = 12
_ARRIVAL = 36  # How much wider a new ring starts.


class Pointer(Widget):
    """Rings that travel to their new targets, and stay on them as they move."""

    def __init__(self, zoom: Callable[[], float]) -> None:
        self.targets: Sequence[Target] = ()
        self._zoom, self._rings, self._origins, self._share = zoom, list[Region](), list[Region](), 1.0
        self._shown: dict[int, tuple[Region, float]] = {}  # Each ring with its opacity, fading ones included.
        super().__init__(frame().content)

    def _prepare(self) -> None:
        zoom, share = self._zoom(), self._share
        self._rings, self._shown = [], {}
        for place in range(max(len(self.targets), len(self._origins) if share < 1 else 0)):
            origin = self._origins[place] if place < len(self._origins) else None
            if place < len(self.targets) and _is_drawn(self.targets[place]):
                goal = Region.around(self.targets[place]).grown(_CLEARANCE / zoom)
                ring, opacity = (
                    (origin or goal.grown(_ARRIVAL / zoom)).toward(goal, share),
                    1 if origin else share,
                )
                self._rings.append(ring)
            elif origin:
                ring, opacity = origin, 1 - share
            else:
                continue
            self._shown[place] = ring, opacity

    def draw(self, pen: Pen) -> None:
        zoom = self._zoom()
        for place, (ring, opacity) in self._shown.items():
            pen.faded(opacity).box(
                str(place),
                ring,
                Role.TEXT,
                fill=0,
                weight=Weight.LINE / zoom,
                radius=22 / zoom,
                layer=Layer.SPOTLIT,
            )

    def point_at(self, targets: Sequence[Target], run_time: float) -> Animation:
        def start() -> Callable[[float], None]:
            self._origins, self.targets = self._rings, targets
            return step

        def step(alpha: float) -> None:
            self._share = ease(alpha)
            self.redraw()

        return Change(self, start, adds=True, run_time=run_time)


def _is_drawn(target: Target) -> bool:
    return isinstance(target, Region) or bool(target.family_members_with_points())
