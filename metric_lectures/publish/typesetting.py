"""Typst templates. Each reads its data as JSON from `sys.inputs.data`, so no text can become markup."""

import json
import re
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

import typst

from metric_lectures.model.font import Font, typst_fonts
from metric_lectures.model.text.language import base_language

Format = Literal["pdf", "png", "svg"]


def typeset(
    template: Path,
    data: Mapping[str, object],
    font: Font,
    kind: Format,
    images: Mapping[str, bytes] | None = None,
) -> bytes:
    """The PDF, or a picture of the first page in which a point is a pixel.

    The template finds the font's families in its data as `font`, and may show the `images` by their names.
    """
    inputs = {"data": json.dumps({**data, "font": font.families})}
    with TemporaryDirectory() as root:  # Typst reads images only from files under its root.
        for name, content in {template.name: template.read_bytes(), **(images or {})}.items():
            Path(root, name).write_bytes(content)
        made = typst.compile(
            Path(root, template.name), format=kind, ppi=72, font_paths=typst_fonts(font), sys_inputs=inputs
        )
    return made[0] if isinstance(made, list) else made


def typst_language(lang: str) -> str:
    """The language's code as Typst takes it, or the code for an undetermined language."""
    return code if re.fullmatch("[a-z]{2,3}", code := base_language(lang)) else "und"
