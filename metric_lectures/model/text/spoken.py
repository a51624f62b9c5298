"""Written text into what a voice should say. Subtitles keep the written form."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import cache

from metric_lectures.model.text import english, korean
from metric_lectures.model.text.language import base_language
from metric_lectures.model.text.notation import LATIN, with_roman_numerals_as_digits, with_units_read

_LANGUAGES = {"en": english, "ko": korean}


def spoken(text: str, lang: str, pronunciations: Mapping[str, str] | None = None) -> str:
    """In a language without rules of its own, only `pronunciations` apply and the voice reads the rest."""
    rules = _LANGUAGES.get(base_language(lang))
    own = {_normal(term): _normal(sound) for term, sound in (pronunciations or {}).items()}
    text = _normal(text)
    if rules:
        parts = re.split(f"({_any_of(own)})", text) if own else [text]
        parts[::2] = (
            with_units_read(with_roman_numerals_as_digits(part), rules.measure) for part in parts[::2]
        )
        text = "".join(parts)
    text = _with_terms(text, (rules.TERMS if rules else {}) | own)
    return " ".join((rules.with_numbers_read(text) if rules else text).split())


def _normal(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).split())


def _with_terms(text: str, terms: Mapping[str, str]) -> str:
    """One pass, longest term first, so that no replacement is replaced again."""
    if not terms:
        return text

    def replacement(match: re.Match[str]) -> str:
        term, before, after = match[0], text[: match.start()][-1:], text[match.end() :][:1]
        # "80%" and "2σ" are two words, but a Korean particle stays attached to its word.
        lead = " " if before.strip() and not ("가" <= term[0] <= "힣" or before in "-(\"'“‘") else ""
        is_symbol = not term[-1].isalnum() and term[-1] not in "%²)"
        is_joined = after not in ",.;:?!)" if is_symbol else re.match(rf"[{LATIN}\d(]", after)
        trail = " " if is_joined else ""
        return lead + terms[term] + trail

    return re.sub(_any_of(terms), replacement, text)


def _any_of(terms: Iterable[str]) -> str:
    return "|".join(_whole(term) for term in sorted(terms, key=len, reverse=True))


@cache
def _whole(term: str) -> str:
    """Matches the term except inside a longer Latin word or number."""
    start = rf"(?<![{LATIN}])" if re.match(f"[{LATIN}]", term) else r"(?<![\d.])" * term[0].isdigit()
    end = rf"(?![{LATIN}\d]|\.\d)" if re.match(rf"[{LATIN}\d]", term[-1]) else ""
    return start + re.escape(term) + end


def letters(speech: str) -> float:
    """How long the spoken form takes to say, in English letters. A Hangul syllable takes about two."""
    spelt = len(re.findall(r"\b[B-HJ-Z]\b|\b[AI]-", speech))
    plain = sum(5 if char.isdigit() else 2.2 if char >= "\u3040" else char.isalpha() for char in speech)
    return 2.5 * spelt + plain
