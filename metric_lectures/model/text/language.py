"""What differs between languages, with defaults for those we know nothing about."""

import re
import unicodedata
from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Language:
    """Lengths are in characters as subtitle guides count them; see `width`."""

    line_width: float = 42
    phrase_width: float = 24  # A line of a Short's large captions.
    reading_pace: float = 16.5  # Characters a second.
    reading_limit: float = 17
    narrow_width: float = 1
    voice: str | None = None

    def width(self, text: str) -> float:
        """Hangul and other wide characters count twice as much as Latin letters, digits and spaces."""
        columns = sum(
            2 if unicodedata.east_asian_width(char) in "WF" else 1
            for char in unicodedata.normalize("NFC", text)
        )
        return columns * self.narrow_width


_WIDE_SCRIPT = Language(line_width=16, phrase_width=12, reading_pace=8.9, reading_limit=9, narrow_width=0.5)
_KNOWN = {
    "en": Language(voice="en_US-ljspeech-medium"),
    "ko": replace(_WIDE_SCRIPT, voice="ko_KR-kss-medium"),
    "ja": replace(_WIDE_SCRIPT, reading_pace=6, reading_limit=7),
    "zh": replace(_WIDE_SCRIPT, reading_pace=6, reading_limit=7),
}


def base_language(lang: str) -> str:
    """The code without its region, so `en` for `en-GB`."""
    return re.split(r"[-_]", lang)[0].lower()


def language(lang: str) -> Language:
    return _KNOWN.get(base_language(lang), Language())
