"""Written text into what a voice should say. Subtitles keep the written form."""

import re
import unicodedata
from collections.abc import Mapping

from metric_lectures.model.text import english, korean
from metric_lectures.model.text.language import base_language

_LANGUAGES = {"en": english, "ko": korean}
_LATIN = "A-Za-zÀ-ɏ"


def spoken(text: str, lang: str, pronunciations: Mapping[str, str] | None = None) -> str:
    """In a language without rules of its own, only `pronunciations` apply and the voice reads the rest."""
    rules = _LANGUAGES.get(base_language(lang))
    own = {_normal(term): _normal(sound) for term, sound in (pronunciations or {}).items()}
    text = _with_terms(_normal(text), (rules.TERMS if rules else {}) | own)
    return " ".join((rules.with_numbers_read(text) if rules else text).split())


def _normal(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).split())


def _with_terms(text: str, terms: Mapping[str, str]) -> str:
    """One pass, longest term first, so that no replacement is replaced again."""
    if not terms:
        return text
    pattern = "|".join(_whole(term) for term in sorted(terms, key=len, reverse=True))

    def replacement(match: re.Match[str]) -> str:
        term, before, after = match[0], text[: match.start()][-1:], text[match.end() :][:1]
        # "58kg" and "2σ" are two words, but a Korean particle stays attached to its word.
        lead = " " if before.strip() and not ("가" <= term[0] <= "힣" or before in "-(\"'“‘") else ""
        is_symbol = not term[-1].isalnum() and term[-1] not in "%²)"
        is_joined = after not in ",.;:?!)" if is_symbol else re.match(rf"[{_LATIN}\d(]", after)
        trail = " " if is_joined else ""
        return lead + terms[term] + trail

    return re.sub(pattern, replacement, text)


def _whole(term: str) -> str:
    """Matches the term except inside a longer Latin word or number."""
    start = rf"(?<![{_LATIN}])" if re.match(f"[{_LATIN}]", term) else r"(?<![\d.])" * term[0].isdigit()
    end = rf"(?![{_LATIN}\d]|\.\d)" if re.match(rf"[{_LATIN}\d]", term[-1]) else ""
    return start + re.escape(term) + end
