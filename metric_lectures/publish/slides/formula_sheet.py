"""A lecture's formulas as one picture, since a PPTX file has no maths that every viewer shows."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import typst

from metric_lectures.model.palette import Role
from metric_lectures.model.text.printable import printable
from metric_lectures.model.theme import DARK, Theme
from metric_lectures.publish.slides import slide_layout as layout
from metric_lectures.publish.slides.deck import SlideImage
from metric_lectures.publish.typesetting import Format, typeset
from metric_lectures.support.errors import LectureError
from metric_lectures.support.typography import with_maths

_TEMPLATE = Path(__file__).with_suffix(".typ")


class NamedFormula(NamedTuple):
    """A formula and its name. `source` is the catalogue's text, and `markup` is its Typst content."""

    name: str
    source: str
    markup: str

    @classmethod
    def of(cls, name: str, source: str) -> "NamedFormula":
        def tried(markup: str) -> str:
            _sheet([cls(name, source, markup)], DARK, "svg")
            return markup

        return cls(name, source, with_maths(source, tried))


def draw_formulas(formulas: Sequence[NamedFormula], theme: Theme, folder: Path) -> SlideImage:
    svg, pdf, png = (folder / f"formulas.{kind}" for kind in ("svg", "pdf", "png"))
    pdf.write_bytes(_sheet(formulas, theme, "pdf"))
    png.write_bytes(_sheet(formulas, theme, "png"))
    # Typst's glyphs overflow their symbols, which some viewers clip. A group is never clipped.
    svg.write_bytes(re.sub(rb"(</?)symbol\b", rb"\1g", _sheet(formulas, theme, "svg")))
    alt = "; ".join(f"{formula.name}: {formula.source}".replace('"', "") for formula in formulas)
    return SlideImage(svg, pdf, png, layout.BODY, printable(alt))


def _sheet(formulas: Sequence[NamedFormula], theme: Theme, kind: Format) -> bytes:
    data = {
        "formulas": [(formula.name, formula.markup) for formula in formulas],
        "width": layout.BODY.width,
        "height": layout.BODY.height,
        "foreground": theme.colors[Role.TEXT],
        "accent": theme.colors[Role.CURVE],
    }
    try:
        return typeset(_TEMPLATE, data, theme.font, kind)
    except typst.TypstError as error:
        raise LectureError(f"Typst cannot set the formulas: {error}") from error
