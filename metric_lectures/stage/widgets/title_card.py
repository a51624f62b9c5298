"""The card that opens and closes a lecture."""

import numpy as np
from manim import Animation, FadeIn, Group, GrowFromCenter, ImageMobject, Mobject, VGroup, config
from PIL import Image

from metric_lectures.model.logo import read_logo, size_within
from metric_lectures.model.palette import Role
from metric_lectures.stage.context import ChapterContext, matrix_order, running
from metric_lectures.stage.drawing import outlines
from metric_lectures.stage.drawing.shapes import Shape
from metric_lectures.stage.drawing.text import Label
from metric_lectures.stage.drawing.theme import Layer
from metric_lectures.stage.layout import LANDSCAPE, PX, Region, at, by, frame
from metric_lectures.stage.motion import staggered
from metric_lectures.stage.widgets.matrix import cell_region
from metrics_core import Cell

_SIGNATURE_Y, _LOGO_ROOM, _LOGO_GAP = 850, (600, 130), 32


class TitleCard(Group):
    """The four cells as an emblem, over the title, the subtitle or another line, and the logo and author.

    These come from the lecture. In a plain Manim scene, give the `title`.

    >>> TitleCard()
    """

    def __init__(self, line: str | None = None, *, title: str | None = None) -> None:
        if context := running():
            catalogue, key = context.catalogue, ("lecture", "subtitle")
            title = title or catalogue.title
            line = line or (catalogue.text(key) if catalogue.has(key) else None)
        content = frame().content
        x, width = content.x, min(content.width, LANDSCAPE.content.width - 160)
        self.emblem = VGroup()
        for cell in Cell:
            box = cell_region(Region.centered(x, 320, 220, 220), cell, 20, matrix_order())
            outline = outlines.rectangle(box, 18)
            self.emblem.add(Shape(outline, cell, fill=float(cell.positive), width=7, layer=Layer.AREA))
        self.lines = Group(
            Label(title or "", at(x, 570), size=112, bold=True, max_width=width),
            Label(line or "", at(x, 700), size=44, ink=Role.MUTED, max_width=width),
            *(_signature(context, x, width) if context else ()),
        )
        super().__init__(self.emblem, self.lines)
        self.shift(content.center - LANDSCAPE.content.center)

    def enter(self) -> Animation:
        rising = staggered(FadeIn(line, shift=by(down=-16)) for line in self.lines)
        return staggered([*(GrowFromCenter(cell) for cell in self.emblem), rising], 2)


def _signature(context: ChapterContext, x: float, width: float) -> list[Mobject]:
    """The logo and the author's name, side by side and centred on `x`."""
    logo = read_logo(context.logo, context.theme) if context.logo else None
    author = " ".join((context.author or "").split())
    logo_width = size_within(logo, *_LOGO_ROOM)[0] if logo else 0
    indent = logo_width + (_LOGO_GAP if logo and author else 0)
    name = Label(author, size=40, bold=True, align="left", max_width=width - indent)
    left = x - (indent + name.advance) / 2
    parts: list[Mobject] = [name.place(at(left + indent, _SIGNATURE_Y))] if author else []
    if logo:
        # Manim shrinks a picture without filtering it, so give it one of the very size that it will draw.
        scale = config.pixel_height / frame().whole.height
        fitted = logo.resize(
            size_within(logo, *(side * scale for side in _LOGO_ROOM)), Image.Resampling.LANCZOS
        )
        mark = ImageMobject(np.array(fitted)).scale_to_fit_height(fitted.height / scale * PX)
        parts.insert(0, mark.move_to(at(left + logo_width / 2, _SIGNATURE_Y)))
    return parts
