"""Text on the stage. A label is a single path, which keeps drawing and animating it cheap."""

from __future__ import annotations

from collections.abc import Callable
from typing import Literal, Self

import numpy as np
from manim import VMobject
from manim.typing import Point3D

from metric_lectures.model.palette import Role
from metric_lectures.stage.drawing.theme import Ink, Layer, color
from metric_lectures.stage.drawing.typeset import Setting, set_math, set_text
from metric_lectures.stage.layout import MIN_TEXT_SIZE, PX

Align = Literal["left", "center", "right"]

SHARE_LEFT_OF_ANCHOR = {"left": 0.0, "center": 0.5, "right": 1.0}
_HALF_CAP_HEIGHT = 0.365  # In ems.


class Label(VMobject):
    """One line of literal text, `size` pixels to the em.

    `anchor` is level with the middle of a capital letter, at the line's left, centre or right. It follows
    the font's advances rather than its outlines, so neighbours share a baseline and digits do not jitter.
    Text wider than `max_width` pixels shrinks, and below the minimum size it is cut with an ellipsis.
    """

    def __init__(
        self,
        text: str,
        anchor: Point3D | None = None,
        *,
        size: float = 32,
        ink: Ink = Role.TEXT,
        bold: bool = False,
        align: Align = "center",
        max_width: float | None = None,
    ) -> None:
        super().__init__(fill_color=color(ink), fill_opacity=1, stroke_width=0, z_index=Layer.TEXT)
        self.bold, self.align = bold, align
        self.text = text
        if max_width is not None:
            self.text, size = fitted(text, size, max_width, self._set, MIN_TEXT_SIZE)
        self._draw(np.zeros(3) if anchor is None else anchor, size)

    def rewrite(self, text: str, anchor: Point3D, size: float) -> None:
        self.text = text
        self._draw(anchor, size)

    def place(self, anchor: Point3D) -> Self:
        if not self.has_points():
            self._anchor = anchor
        return self.shift(anchor - self.anchor)

    @property
    def size(self) -> float:
        """The em in pixels, after any scaling."""
        if not self.has_points():
            return self._size
        return self._size * float(np.hypot(*np.ptp(self.points[:, :2], axis=0))) / self._diagonal

    @property
    def anchor(self) -> Point3D:
        if not self.has_points():
            return self._anchor
        return self.points[0] + self._first_point_to_anchor * self.size / self._size

    @property
    def advance(self) -> float:
        """The line's width in pixels."""
        return self._setting().advance * self.size

    @property
    def has_missing_glyph(self) -> bool:
        return self._setting().has_missing_glyph

    def _setting(self) -> Setting:
        return self._set(self.text)

    def _set(self, text: str) -> Setting:
        return set_text(text, self.bold)

    def _draw(self, anchor: Point3D, size: float) -> None:
        setting = self._setting()
        origin = np.array([setting.advance * SHARE_LEFT_OF_ANCHOR[self.align], _HALF_CAP_HEIGHT, 0])
        self.points = (setting.points - origin) * size * PX + anchor
        self._anchor, self._size = anchor, size
        if self.has_points():
            self._diagonal = setting.diagonal * size * PX
            self._first_point_to_anchor = anchor - self.points[0]


class Formula(Label):
    """Typst maths, such as `sigma(z) = 1/(1 + e^(-z))`. Its source is markup: keep users' text out."""

    def _set(self, text: str) -> Setting:
        return set_math(text)


def fitted(
    text: str, size: float, room: float, typeset: Callable[[str], Setting], smallest: float
) -> tuple[str, float]:
    """The text and size that fit the room: first smaller, and only then cut with an ellipsis."""
    size = max(min(size, smallest), min(size, room / max(typeset(text).advance, 1e-9)))
    while len(text) > 2 and typeset(text).advance * size > room + 0.5:
        text = text[: max(1, min(len(text) - 2, int(room / 4)))].rstrip() + "…"
    return text, size
