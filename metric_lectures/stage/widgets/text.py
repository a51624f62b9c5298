"""Words on the stage: in a region, or beside something."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from manim import Mobject

from metric_lectures.stage.drawing.pen import Pen, Piece
from metric_lectures.stage.drawing.styles import Style
from metric_lectures.stage.drawing.text import SHARE_LEFT_OF_ANCHOR, Align
from metric_lectures.stage.drawing.theme import Ink
from metric_lectures.stage.layout import Region, Side, at, frame
from metric_lectures.stage.widget import Widget

Content = str | Sequence[Piece]


class Text(Widget[None]):
    """Text that wraps to fill a region, or a list of pieces in several inks on one line.

    Given a function of a driver's value, it follows that driver. `up` is 1 to keep it at the region's top.

    >>> Text(words("precision"), region, Style.NUMBER)
    """

    optional_parts = ("text",)

    def __init__(
        self,
        text: Content | Callable[[Any], Content],
        region: Region | None = None,
        style: Style = Style.BODY,
        ink: Ink | None = None,
        *,
        align: Align = "center",
        up: float = 0.5,
        **options: Any,
    ) -> None:
        self.text, self.style, self.ink, self.align, self.up = text, style, ink, align, up
        super().__init__(region, **options)

    @classmethod
    def beside(
        cls,
        target: Mobject | Region,
        text: str,
        side: Side = "above",
        style: Style = Style.NAME,
        ink: Ink | None = None,
    ) -> Text:
        """One line next to something, kept within the margins."""
        near, safe = Region.around(target).grown(style.size * 0.45), frame().content
        width, height = min(style.width(text) + 1, safe.width), style.size
        x = {"left": near.left - width / 2, "right": near.right + width / 2}.get(side, near.x)
        y = {"above": near.top - height / 2, "below": near.bottom + height / 2}.get(side, near.y)
        x = min(max(x, safe.left + width / 2), safe.right - width / 2)
        return cls(text, Region.centered(x, y, width, height), style, ink)

    def draw(self, pen: Pen) -> None:
        if callable(self.text) and self.value is None:
            return
        text, region = self.text(self.value) if callable(self.text) else self.text, self.region
        if isinstance(text, str):
            pen.paragraph("text", text, region, self.style, self.ink, align=self.align, up=self.up)
        else:
            y = region.top + self.style.line / 2 + (region.height - self.style.line) * (1 - self.up)
            anchor = at(region.left + region.width * SHARE_LEFT_OF_ANCHOR[self.align], y)
            style = self.style.at_most(self.style.size * region.width / pen.width(text, self.style))
            pen.phrase("text", text, anchor, style, align=self.align)


class Maths(Widget[None]):
    """A formula in Typst, which shrinks to fit its region. Words such as TP need no quotes.

    >>> Maths("(TP dot TN - FP dot FN) / sqrt(n)", region, Style.NUMBER)
    """

    optional_parts = ()

    def __init__(
        self,
        source: str,
        region: Region | None = None,
        style: Style = Style.BODY,
        ink: Ink | None = None,
        **options: Any,
    ) -> None:
        self.source, self.style, self.ink = source, style, ink
        super().__init__(region, **options)

    def draw(self, pen: Pen) -> None:
        pen.formula("formula", self.source, self.region.center, self.style, self.ink, room=self.region.width)
