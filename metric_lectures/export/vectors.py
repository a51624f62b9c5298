"""A scene's artwork as SVG, PDF and PNG, each cropped to what is drawn and with a clear background."""

import math
import re
import zlib
from collections.abc import Sequence
from io import BytesIO
from pathlib import Path

import cairo
import numpy as np
from PIL import Image

from metric_lectures.export.artwork import FAINTEST_ALPHA, Artwork, Bitmap, Element, Veil
from metric_lectures.model.figure import Box
from metric_lectures.rendering.paint import Paint, fill_or_stroke

_MARGIN = 6  # Pixels around what is drawn.
_POINTS_PER_PIXEL = 0.5  # As on a slide.
_SPARE_DIGITS = re.compile(rb"(?<=\.\d\d)\d+")


def write_vectors(artwork: Artwork, stem: Path) -> Box:
    """Write the three files, and return the part of the frame that they hold."""
    box = _write_png(artwork, stem.with_suffix(".png"))
    with cairo.SVGSurface(svg := BytesIO(), box.width, box.height) as surface:
        surface.set_document_unit(cairo.SVGUnit.PX)
        _draw(artwork, surface, box, 1)
    stem.with_suffix(".svg").write_bytes(_tidied(svg.getvalue()))
    with cairo.PDFSurface(pdf := BytesIO(), *(side * _POINTS_PER_PIXEL for side in box[2:])) as page:
        page.restrict_to_version(cairo.PDFVersion.VERSION_1_5)  # The newest that pdfLaTeX takes by default.
        # A fixed date, so that the same picture always gives the same bytes.
        page.set_metadata(cairo.PDFMetadata.CREATE_DATE, "2000-01-01T00:00:00Z")
        _draw(artwork, page, box, _POINTS_PER_PIXEL)
    stem.with_suffix(".pdf").write_bytes(pdf.getvalue())
    return box


def save_png(image: Image.Image, file: Path) -> None:
    """Our pictures are mostly flat colour, which run lengths pack as tightly as the default, and faster."""
    image.save(file, "PNG", compress_type=zlib.Z_RLE)


def _write_png(artwork: Artwork, file: Path) -> Box:
    density, size = artwork.density, [round(side * artwork.density) for side in artwork.size]
    surface = cairo.ImageSurface(cairo.Format.ARGB32, *size)
    _draw(artwork, surface, Box(0, 0, *artwork.size), density)
    surface.flush()
    image = Image.frombytes("RGBA", (size[0], size[1]), bytes(surface.get_data()), "raw", "BGRa")
    left, top, right, bottom = image.getbbox() or (0, 0, *size)
    margin = math.ceil(_MARGIN * density)
    left, top = max(left - margin, 0), max(top - margin, 0)
    right, bottom = min(right + margin, size[0]), min(bottom + margin, size[1])
    save_png(image.crop((left, top, right, bottom)), file)
    return Box(*(round(length / density, 2) for length in (left, top, right - left, bottom - top)))


def _tidied(svg: bytes) -> bytes:
    """Drop decimals that nobody can see, and Cairo's surface number, which differs from run to run."""
    svg = re.sub(rb' d="[^"]*"', lambda path: _SPARE_DIGITS.sub(b"", path[0]), svg)
    return re.sub(rb'<g id="surface\d+">', b"<g>", svg, count=1)


def _draw(artwork: Artwork, surface: cairo.Surface, box: Box, scale: float) -> None:
    context = cairo.Context(surface)
    context.scale(scale, scale)
    context.translate(-box.left, -box.top)
    for element in artwork.elements:
        _draw_element(context, artwork, element, element.veils, element.strength)


def _draw_element(
    context: cairo.Context, artwork: Artwork, element: Element, veils: Sequence[Veil], strength: float
) -> None:
    """Draw the part outside the first veil, and then more faintly the part inside it."""
    if strength < FAINTEST_ALPHA:
        return
    if not veils:
        if element.bitmap:
            _draw_bitmap(context, element.bitmap, strength)
        context.append_path(element.path.cairo_path)
        for paint in element.paints:
            _faded(paint, artwork.background, strength).set_source(context)
            fill_or_stroke(context, paint.stroke)
        context.new_path()
        return
    veil, *others = veils
    for is_inside in (False, True):
        context.save()
        context.append_path(veil.path.cairo_path)
        if not is_inside:
            # The frame, wound against the veil. Cairo writes the even-odd rule where SVG ignores it.
            width, height = artwork.size
            left, across = (width, -width) if veil.path.is_clockwise else (0, width)
            context.rectangle(left, 0, across, height)
        context.clip()
        _draw_element(context, artwork, element, others, strength * (1 - veil.opacity * is_inside))
        context.restore()


def _faded(paint: Paint, background: np.ndarray, strength: float) -> Paint:
    """The paint mixed with the background's colour, as it would look under a veil."""
    colors = np.array(paint.colors)
    colors[:, :3] = background + (colors[:, :3] - background) * strength
    return paint._replace(colors=tuple(map(tuple, colors.tolist())))


def _draw_bitmap(context: cairo.Context, bitmap: Bitmap, opacity: float) -> None:
    pixels = bytearray(bitmap.image.convert("RGBA").tobytes("raw", "BGRa"))
    source = cairo.ImageSurface.create_for_data(memoryview(pixels), cairo.Format.ARGB32, *bitmap.image.size)
    context.save()
    context.transform(bitmap.matrix)
    context.set_source_surface(source)
    context.paint_with_alpha(opacity)
    context.restore()
