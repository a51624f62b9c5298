"""The heading, and the timer that runs while the viewer thinks."""

from manim import PI, TAU, Animation, Arc, Circle, VGroup, linear

from metric_lectures.model.palette import Role
from metric_lectures.stage.drawing.text import Label
from metric_lectures.stage.drawing.theme import Layer, color
from metric_lectures.stage.layout import PORTRAIT, PX, at, frame, stroke

_TIMER_RADIUS = 40


class Heading(Label):
    """A class of its own, because slides leave it out in favour of an editable title."""

    def __init__(self, text: str) -> None:
        safe = frame().safe
        if frame() is PORTRAIT:  # A Short's heading is its hook.
            super().__init__(text, at(safe.x, frame().heading_y), size=76, bold=True, max_width=safe.width)
        else:
            width = safe.width - 3 * _TIMER_RADIUS
            super().__init__(
                text, at(safe.left, frame().heading_y), size=52, bold=True, align="left", max_width=width
            )
        self.set_z_index(Layer.HEADING)


class ThinkingTime(Animation):
    """A ring around a question mark, which empties while the viewer thinks."""

    def __init__(self) -> None:
        center = at(frame().safe.right - _TIMER_RADIUS - 4, frame().heading_y)
        if frame() is PORTRAIT:  # The heading fills its row, but nothing is being said.
            center = at(frame().safe.x, frame().safe.bottom + 2 * _TIMER_RADIUS)
        track = Circle(_TIMER_RADIUS * PX, color(Role.LINE), stroke_width=stroke(7)).move_to(center)
        self._full = Arc(_TIMER_RADIUS * PX, PI / 2, -TAU, arc_center=center, color=color(Role.TEXT))
        self._ring = self._full.copy().set_stroke(width=stroke(7))
        timer = VGroup(track, self._ring, Label("?", center, size=48, bold=True))
        super().__init__(timer.set_z_index(Layer.HEADING), rate_func=linear, introducer=True, remover=True)

    def interpolate_mobject(self, alpha: float) -> None:
        self._ring.pointwise_become_partial(self._full, min(alpha, 0.999), 1)
