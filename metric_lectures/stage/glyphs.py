"""What one case is drawn as. Actual positives are solid and actual negatives hollow."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

import numpy as np
from manim.typing import Point3D_Array
from numpy.typing import ArrayLike

from metric_lectures.stage.layout import PX
from metric_lectures.stage.production import story
from metric_lectures.stage.typeset import bezier_points


@dataclass(frozen=True)
class Glyph:
    """The outline of a case, as SVG path data at any scale.

    `hollow` is its outline when it is not filled, if that differs. A glyph that is drawn taller or shorter
    than its own shape stretches at `waist`, a share of its height from the bottom.
    Built in: PERSON, ENVELOPE, DOT, SQUARE, TRIANGLE and DIAMOND.
    """

    solid: str
    hollow: str | None = None
    waist: float = 0.2

    PERSON: ClassVar[Glyph]
    ENVELOPE: ClassVar[Glyph]
    DOT: ClassVar[Glyph]
    SQUARE: ClassVar[Glyph]
    TRIANGLE: ClassVar[Glyph]
    DIAMOND: ClassVar[Glyph]

    @classmethod
    def of_story(cls) -> Glyph:
        """The one that the lecture's story names or draws."""
        name = story().glyph
        return built_in if isinstance(built_in := getattr(cls, name.upper(), None), Glyph) else cls(name)

    @cached_property
    def aspect(self) -> float:
        """Height over width."""
        return float(self._outlines[True][:, 1].max())

    def stamped(self, feet: ArrayLike, width: float, solid: bool, stretch: float = 1) -> Point3D_Array:
        """One path with a copy standing on each of the points, so that a crowd costs one mobject."""
        shape = self._outlines[solid].copy()
        shape[shape[:, 1] > self.waist * self.aspect, 1] += (stretch - 1) * self.aspect
        return (np.asarray(feet, dtype=float).reshape(-1, 1, 3) + shape * width * PX).reshape(-1, 3)

    @cached_property
    def _outlines(self) -> dict[bool, Point3D_Array]:
        """One unit wide, standing on the origin."""
        solid, hollow = (bezier_points(path) * [1, -1, 0] for path in (self.solid, self.hollow or self.solid))
        (left, bottom, _), (right, _, _) = solid.min(axis=0), solid.max(axis=0)
        foot = np.array([(left + right) / 2, bottom, 0])
        return {True: (solid - foot) / (right - left), False: (hollow - foot) / (right - left)}


Glyph.PERSON = Glyph("M14 36a36 36 0 0 1 72 0a36 36 0 0 1-72 0ZM0 230V138a50 50 0 0 1 100 0V230Z", waist=0.02)
Glyph.ENVELOPE = Glyph(
    solid="M0 9L50 47L100 9V72H0ZM3 0H97L50 36Z", hollow="M0 0H100V72H0ZM0 0L50 40L100 0", waist=0.02
)
Glyph.DOT = Glyph("M0 50a50 50 0 0 1 100 0a50 50 0 0 1-100 0Z")
Glyph.SQUARE = Glyph("M0 0H100V100H0Z")
Glyph.TRIANGLE = Glyph("M50 0L100 88H0Z")
Glyph.DIAMOND = Glyph("M50 0L100 50L50 100L0 50Z")

# A series has a shape as well as a colour, so that colour is never the only cue.
MARKERS = (
    Glyph.DOT,
    Glyph.SQUARE,
    Glyph.TRIANGLE,
    Glyph.DIAMOND,
    Glyph("M0 0H100L50 88Z"),
    Glyph("M33 0H67V33H100V67H67V100H33V67H0V33H33Z"),
)
