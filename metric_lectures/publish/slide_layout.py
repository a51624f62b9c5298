"""Where things go on a slide, for PPTX and PDF alike, in pixels of the video's 1920×1080 frame."""

from __future__ import annotations

import unicodedata
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

import manimgx_fonts_cjk
from PIL import Image, ImageFont

from metric_lectures.model.logo import read_logo
from metric_lectures.model.palette import Role


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float


class TextBox(NamedTuple):
    """`size` is the em of a text that is short enough."""

    box: Box
    size: float
    role: Role
    bold: bool = False
    align: str = "center"

    def fitted_size(self, text: str) -> float:
        """One line down to two thirds of the full size, and after that as many lines as suit the box."""
        across = self.box.width / max(_ems(text, self.bold), 1)
        if across >= self.size * 2 / 3:
            return min(self.size, int(across))
        wrapped = (
            min(across * lines * _FULLNESS_OF_WRAPPED_LINES, self.box.height / lines / _LEADING)
            for lines in range(2, 20)
        )
        return max(2, int(min(self.size * 0.75, max(across, *wrapped))))


_LEADING = 1.3
_FULLNESS_OF_WRAPPED_LINES = 0.88
_ALLOWANCE_FOR_OTHER_FONTS = 1.05

FRAME = Box(0, 0, 1920, 1080)
BODY = Box(96, 150, 1728, 830)
TITLE = TextBox(Box(96, 44, 1728, 88), 48, Role.TEXT, bold=True, align="left")
FOOTER = TextBox(Box(96, 1004, 1300, 44), 24, Role.MUTED, align="left")
NUMBER = TextBox(Box(1744, 1004, 80, 44), 24, Role.MUTED, align="right")
MARK = Box(1544, 998, 190, 56)

COVER_TITLE = TextBox(Box(96, 470, 1728, 180), 112, Role.TEXT, bold=True)
COVER_SUBTITLE = TextBox(Box(96, 650, 1728, 90), 44, Role.MUTED)
COVER_AUTHOR = TextBox(Box(96, 790, 1728, 70), 40, Role.TEXT)
COVER_LOGO = Box(760, 885, 400, 120)
# The four cells, as on the video's title card. Actual positives are solid.
EMBLEM = {
    Role.TP: (Box(850, 200, 100, 100), True),
    Role.FN: (Box(970, 200, 100, 100), True),
    Role.FP: (Box(850, 320, 100, 100), False),
    Role.TN: (Box(970, 320, 100, 100), False),
}
EMBLEM_RADIUS, EMBLEM_STROKE = 18, 7


def picture_box(file: Path) -> Box:
    """The whole slide, unless the picture reaches to where the title or the footer goes."""
    with Image.open(file) as image:
        scale = image.width / FRAME.width
        title = TITLE.box.left, TITLE.box.top + 12, FRAME.width - TITLE.box.left, TITLE.box.top + 76
        foot = FOOTER.box.left, MARK.top, FRAME.width - FOOTER.box.left, MARK.top + MARK.height
        for left, top, right, bottom in (title, foot):
            if not image.crop((left * scale, top * scale, right * scale, bottom * scale)).getcolors(1):
                return _within(BODY, image.size, 0.5)
    return FRAME


class Logo(NamedTuple):
    png: bytes
    on_cover: Box
    on_slides: Box

    @classmethod
    def read(cls, file: Path, theme: str) -> Logo:
        image, png = read_logo(file, theme), BytesIO()
        image.save(png, "PNG")
        return cls(png.getvalue(), _within(COVER_LOGO, image.size, 0.5), _within(MARK, image.size, 1))


def _within(room: Box, size: tuple[int, int], share_of_space_on_left: float) -> Box:
    scale = min(room.width / size[0], room.height / size[1])
    width, height = size[0] * scale, size[1] * scale
    left = room.left + (room.width - width) * share_of_space_on_left
    return Box(left, room.top + (room.height - height) / 2, width, height)


def _ems(text: str, bold: bool) -> float:
    """Measured in our font, though a deck is shown in the viewer's, whose wide characters fill the em."""
    narrow = "".join(char for char in text if unicodedata.east_asian_width(char) not in "WF")
    return (_font(bold).getlength(narrow) / 100 + len(text) - len(narrow)) * _ALLOWANCE_FOR_OTHER_FONTS


@cache
def _font(bold: bool) -> ImageFont.FreeTypeFont:
    font = ImageFont.truetype(next(Path(manimgx_fonts_cjk.__file__).parent.glob("*.ttc")), 100)
    font.set_variation_by_axes([700 if bold else 400])
    return font
