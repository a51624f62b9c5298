"""Where things go on a slide, for PPTX and PDF alike, in pixels of the video's 1920×1080 frame."""

from __future__ import annotations

import math
import unicodedata
from collections.abc import Sequence
from io import BytesIO
from typing import NamedTuple

from metric_lectures.model.figure import Box
from metric_lectures.model.font import OUR_FONT, Font, our_face
from metric_lectures.model.logo import read_logo
from metric_lectures.model.matrix_order import MATRIX_ORDERS
from metric_lectures.model.palette import Role
from metric_lectures.publish.slides.deck import Deck, Paragraph, ParagraphKind, Slide, SlideImage


class TextBox(NamedTuple):
    """A place for text on a slide. `size` is the font size in pixels, before any shrinking."""

    box: Box
    size: float
    role: Role
    bold: bool = False
    align: str = "center"

    def fitted_size(self, text: str, font: Font = OUR_FONT) -> float:
        """The font size at which the text fits. It shrinks by up to a third, and then wraps."""
        across = self.box.width / max(_ems(text, self.bold, font), 1)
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
_MONOSPACED_ADVANCE = 0.61
_LARGEST_TEXT, _SMALLEST_TEXT = 46, 8
_LEEWAY = 18  # Pixels by which the boxes of a title and a picture may overlap, since both have margins.

FRAME = Box(0, 0, 1920, 1080)
BODY = Box(96, 150, 1728, 830)
TITLE = TextBox(Box(96, 44, 1728, 88), 48, Role.TEXT, bold=True, align="left")
FOOTER = TextBox(Box(96, 1004, 1300, 44), 24, Role.MUTED, align="left")
NUMBER = TextBox(Box(1744, 1004, 80, 44), 24, Role.MUTED, align="right")
LOGO = Box(1544, 998, 190, 56)

COVER_TITLE = TextBox(Box(96, 470, 1728, 180), 112, Role.TEXT, bold=True)
COVER_SUBTITLE = TextBox(Box(96, 650, 1728, 90), 44, Role.MUTED)
COVER_AUTHOR = TextBox(Box(96, 790, 1728, 70), 40, Role.TEXT)
COVER_LOGO = Box(760, 885, 400, 120)
EMBLEM_RADIUS, EMBLEM_STROKE = 18, 7


def emblem(matrix: str) -> list[tuple[Role, Box, bool]]:
    """The four cells of the title card, each with whether it is solid. The actual positives are solid."""
    boxes = (Box(left, top, 100, 100) for top in (200, 320) for left in (850, 970))
    cells = map(Role, MATRIX_ORDERS[matrix])
    return [(cell, box, cell in (Role.TP, Role.FN)) for cell, box in zip(cells, boxes, strict=True)]


class ParagraphStyle(NamedTuple):
    """How a kind of paragraph is set. Lengths are in ems of the slide's text."""

    scale: float = 1
    above: float = 0.75
    indent: float = 0
    role: Role = Role.TEXT


PARAGRAPH_STYLES = {
    ParagraphKind.PLAIN: ParagraphStyle(),
    ParagraphKind.BULLET: ParagraphStyle(above=1.1, indent=0.9),
    ParagraphKind.OPTION: ParagraphStyle(scale=0.92, above=0.9, indent=1.4),
    ParagraphKind.CODE: ParagraphStyle(scale=0.82, above=0.12),
    ParagraphKind.NOTE: ParagraphStyle(scale=0.82, above=1, role=Role.MUTED),
}
TEXT = Box(96, 180, 1728, 790)


def text_size(paragraphs: Sequence[Paragraph], font: Font = OUR_FONT) -> int:
    """The largest font size at which the paragraphs fit `TEXT`, with no line of code broken."""

    def height(paragraph: Paragraph, size: int) -> float:
        style = PARAGRAPH_STYLES[paragraph.kind]
        room = (TEXT.width / size - style.indent) / style.scale
        if paragraph.kind == ParagraphKind.CODE:
            lines = 1 if _columns(paragraph.text) * _MONOSPACED_ADVANCE <= room else math.inf
        else:
            lines = math.ceil(_ems(paragraph.text, False, font) / room / _FULLNESS_OF_WRAPPED_LINES)
        return (lines * _LEADING * style.scale + style.above) * size

    sizes = range(_LARGEST_TEXT, _SMALLEST_TEXT, -1)
    fitting = (size for size in sizes if sum(height(own, size) for own in paragraphs) <= TEXT.height)
    return next(fitting, _SMALLEST_TEXT)


def title_box(slide: Slide) -> TextBox:
    return COVER_TITLE if slide.is_bare else TITLE


def picture_box(picture: SlideImage) -> Box:
    """Where a picture goes on a slide.

    It keeps its place in the video, so that things stay put from slide to slide. If the title or the footer
    is in the way, it is fitted between them.
    """
    box = picture.box
    return box if _keeps_its_place(picture) else _within(BODY, (box.width, box.height), 0.5)


def video_box(picture: SlideImage) -> Box:
    """Where a picture's video goes on a slide. It covers the whole frame, and not just the picture."""
    frame = picture.frame or FRAME
    return FRAME if _keeps_its_place(picture) else _within(BODY, (frame.width, frame.height), 0.5)


def _keeps_its_place(picture: SlideImage) -> bool:
    frame, box = picture.frame or FRAME, picture.box
    is_clear = box.top >= TITLE.box.top + TITLE.box.height - _LEEWAY and box.top + box.height <= LOGO.top
    return is_clear and frame.width > frame.height


class Logo(NamedTuple):
    png: bytes
    alt: str
    on_cover: Box
    on_slides: Box

    @classmethod
    def of(cls, deck: Deck) -> Logo | None:
        if not deck.logo:
            return None
        image, png = read_logo(deck.logo, deck.theme), BytesIO()
        image.save(png, "PNG")
        boxes = _within(COVER_LOGO, image.size, 0.5), _within(LOGO, image.size, 1)
        return cls(png.getvalue(), deck.author or "Logo", *boxes)


def _within(room: Box, size: tuple[float, float], share_of_space_on_left: float) -> Box:
    scale = min(room.width / size[0], room.height / size[1])
    width, height = size[0] * scale, size[1] * scale
    left = room.left + (room.width - width) * share_of_space_on_left
    return Box(left, room.top + (room.height - height) / 2, width, height)


def _columns(text: str) -> int:
    return sum(1 + (unicodedata.east_asian_width(char) in "WF") for char in text)


def _ems(text: str, bold: bool, font: Font) -> float:
    """The text's width in ems. A wide character counts as one, as it will in the viewer's own font."""
    narrow = "".join(char for char in text if unicodedata.east_asian_width(char) not in "WF")
    face = our_face(bold=bold)
    return (
        face.getlength(narrow) / face.size / font.scale + len(text) - len(narrow)
    ) * _ALLOWANCE_FOR_OTHER_FONTS
