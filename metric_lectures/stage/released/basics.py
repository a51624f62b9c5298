"""Pixel boxes, linear scales and phrases."""

from __future__ import annotations

from dataclasses import dataclass

from manim import VGroup
from manim.typing import Point3D

from metric_lectures.model.palette import Role
from metric_lectures.stage.drawing.text import SHARE_LEFT_OF_ANCHOR, Align, Label
from metric_lectures.stage.drawing.theme import Ink
from metric_lectures.stage.layout import Region, at, by

Box = Region


@dataclass(frozen=True)
class Scale:
    """Scores from `low` to `high`, laid along the bottom edge of a box."""

    box: Region
    low: float
    high: float

    def x(self, score: float) -> float:
        """Scores beyond either end stay at that end."""
        share = (score - self.low) / (self.high - self.low)
        return self.box.left + min(max(share, 0), 1) * self.box.width

    def point(self, score: float, above: float = 0) -> Point3D:
        return at(self.x(score), self.box.bottom - above)


class Phrase(VGroup):
    """Labels on one line, each in its own ink. A piece is a string or a (string, ink) pair."""

    def __init__(
        self,
        *pieces: str | tuple[str, Ink],
        anchor: Point3D,
        size: float = 32,
        bold: bool = False,
        align: Align = "center",
        gap: float = 0.28,
    ) -> None:
        inked = [(piece, Role.TEXT) if isinstance(piece, str) else piece for piece in pieces]
        self.labels = [Label(text, size=size, ink=ink, bold=bold, align="left") for text, ink in inked]
        super().__init__(*self.labels)
        self.advance = sum(label.advance for label in self.labels) + gap * size * (len(pieces) - 1)
        x = -self.advance * SHARE_LEFT_OF_ANCHOR[align]
        for label in self.labels:
            label.place(anchor + by(x))
            x += label.advance + gap * size
