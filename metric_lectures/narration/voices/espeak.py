"""Text into phonemes, by the espeak-ng that comes with Piper."""

from contextlib import chdir
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from piper.phonemize_espeak import EspeakPhonemizer

# espeak-ng's glide between two vowels. An English voice makes a consonant of it, and says "P-dar" for "PR".
# Elsewhere, as in Russian, the same mark tells words apart.
GLIDE = "ʲ"


def phonemes(text: str, voice: str, vowel_clusters: set[tuple[str, ...]] | None = None) -> list[list[str]]:
    """A list of phonemes for each sentence of the text."""
    from piper.phonemize_espeak import ESPEAK_DATA_DIR

    # On Windows, espeak-ng ends the process if its data's path is not ASCII. A relative path always is.
    with chdir(ESPEAK_DATA_DIR.parent):
        sentences = _phonemizer(ESPEAK_DATA_DIR.name).phonemize(voice, text, vowel_clusters)
    dropped = GLIDE if voice.startswith("en") else None
    return [[phoneme for phoneme in sentence if phoneme != dropped] for sentence in sentences if sentence]


@cache
def _phonemizer(data: str) -> "EspeakPhonemizer":
    from piper.phonemize_espeak import EspeakPhonemizer

    return EspeakPhonemizer(data)
