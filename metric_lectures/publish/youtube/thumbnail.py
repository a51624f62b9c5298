"""The thumbnail's JPEG: a lecture's own picture or else its title, with the logo and the author."""

from io import BytesIO
from pathlib import Path

from PIL import Image, ImageChops

from metric_lectures.model.logo import read_logo, size_within
from metric_lectures.model.matrix_order import DEFAULT_MATRIX, MATRIX_ORDERS
from metric_lectures.model.palette import Role
from metric_lectures.model.text.printable import printable
from metric_lectures.model.theme import Theme
from metric_lectures.publish.typesetting import typeset

SIZE = (1920, 1080)
MOST_BYTES = 2_000_000

_TEMPLATE = Path(__file__).with_suffix(".typ")
# YouTube lays the running time over the bottom right corner, so the branding keeps to the left.
_BRANDING_LEFT, _BRANDING_RIGHT, _BRANDING_Y = 96, 1500, 985
_LOGO_ROOM, _LOGO_GAP = (600, 120), 32
_DROP_WITHOUT_BRANDING = 50  # Centres a picture that has left room for an author and a logo.
_MORE_THAN_FITS = 300  # Characters.


def write_thumbnail(
    target: Path,
    picture: Path | None,
    *,
    title: str,
    theme: Theme,
    author: str | None,
    logo: Path | None,
    matrix: str = DEFAULT_MATRIX,
) -> None:
    image = Image.new("RGB", SIZE, theme.colors[Role.BACKGROUND])
    if picture:
        with Image.open(picture) as opened:
            image.paste(opened)
    name_left = _BRANDING_LEFT
    if logo:
        mark = read_logo(logo, theme)
        mark = mark.resize(size_within(mark, *_LOGO_ROOM), Image.Resampling.LANCZOS)
        image.paste(mark, (_BRANDING_LEFT, _BRANDING_Y - mark.height // 2), mark)
        name_left += mark.width + _LOGO_GAP
    if author or not picture:
        lettering = _lettering(None if picture else title, author or "", name_left, theme, matrix)
        image.paste(lettering, mask=lettering)
    foot = image.crop((0, _BRANDING_Y - _DROP_WITHOUT_BRANDING, *SIZE))
    if foot.getcolors(maxcolors=1):  # Nothing is drawn there.
        image = ImageChops.offset(image, 0, _DROP_WITHOUT_BRANDING)
    for quality in range(95, 0, -10):
        # Full-resolution colour keeps the edges of coloured text sharp.
        image.save(target, "JPEG", quality=quality, subsampling="4:4:4")
        if target.stat().st_size < MOST_BYTES:
            return


def _lettering(title: str | None, author: str, name_left: int, theme: Theme, matrix: str) -> Image.Image:
    name = {"left": name_left, "y": _BRANDING_Y, "width": _BRANDING_RIGHT - name_left}
    data = {
        "title": title and printable(title)[:_MORE_THAN_FITS],
        "author": name | {"text": printable(author)[:_MORE_THAN_FITS]},
        "cells": MATRIX_ORDERS[matrix],
        "colors": theme.colors,
    }
    return Image.open(BytesIO(typeset(_TEMPLATE, data, theme.font, "png")))
