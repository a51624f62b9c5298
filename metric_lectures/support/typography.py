"""The bundled font, and users' text as Typst strings."""

from functools import cache
from pathlib import Path

import manimgx_fonts_cjk
import typst

FONT_FAMILY = "Noto Sans CJK KR"


@cache
def fonts() -> typst.Fonts:
    """Our font and Typst's embedded maths font, and never the system's, so every machine draws alike."""
    return typst.Fonts(include_system_fonts=False, font_paths=[str(Path(manimgx_fonts_cjk.__file__).parent)])


def typst_string(text: str) -> str:
    """A string literal, in which no character is markup."""
    escaped = (f"\\u{{{ord(char):x}}}" if char in '\\"' or char < " " else char for char in text)
    return f'"{"".join(escaped)}"'
