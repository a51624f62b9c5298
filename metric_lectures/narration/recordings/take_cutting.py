"""A take, cut into levelled sentences that are kept in the speech cache."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from pathlib import Path

from metric_lectures.narration.speech_cache import SpeechCache, digest
from metric_lectures.narration.voices.synthesis import SENTENCE_PAUSE
from metric_lectures.support.errors import LectureError

Cut = tuple[float, float, Path]  # A sentence's length, the pause after it, and its sound.

_LONGEST_TAKE_SECONDS = 30 * 60
_LONGEST_BEAT_SECONDS = 3 * 60
_LONGEST_PAUSE, _LONGEST_PAUSE_AFTER_QUESTION = 1.5, 4.0
_LEAD_IN, _TAIL = 5, 16  # Hops kept around a sentence, for the consonants that the room's noise hides.
_DOUBTFUL_PACE_RATIO = 3


def cut_take(
    file: Path, sha256: str, beats: Sequence[Sequence[str]], cache: SpeechCache, warn: Callable[[str], None]
) -> list[list[Cut]]:
    """`beats` holds the spoken forms of the sentences that the take is supposed to say."""
    key = digest("take", sha256, beats)
    keys = [[digest(key, b, s) for s in range(len(sentences))] for b, sentences in enumerate(beats)]
    note = cache.note(key)
    if note is None or not all(cache.entry(piece) for row in keys for piece in row):
        from metric_lectures.narration.sound import UnusableSoundError

        try:
            note = _cut(file, beats, keys, cache)
        except UnusableSoundError as error:
            raise LectureError(f"{file} {error}.") from error
        cache.keep_note(key, note)
    pauses, heard, usual = note
    if not 1 / _DOUBTFUL_PACE_RATIO < heard / usual < _DOUBTFUL_PACE_RATIO:
        warn(f"{file} has {heard:.0f} s of speech for about {usual:.0f} s of text. Is it the right take?")
    return [
        [
            (entry.seconds, pause, entry.audio)
            for piece, pause in zip(*rows, strict=True)
            if (entry := cache.entry(piece))
        ]
        for rows in zip(keys, pauses, strict=True)
    ]


def _cut(
    file: Path, beats: Sequence[Sequence[str]], keys: list[list[str]], cache: SpeechCache
) -> tuple[list[list[float]], float, float]:
    """The pause after each sentence, the seconds of speech heard, and those that the text usually takes."""
    from metric_lectures.narration import sound
    from metric_lectures.narration.recordings import alignment

    def untimed(piece: sound.Samples) -> tuple[bytes, tuple[()]]:
        return sound.mastered(piece), ()

    longest = min(_LONGEST_TAKE_SECONDS, _LONGEST_BEAT_SECONDS * len(beats))
    samples = sound.without_rumble(sound.decode(file, longest))
    runs = sound.speech_runs(samples)
    pauses = []
    for part, sentences, row in zip(alignment.split_beats(runs, beats), beats, keys, strict=True):
        spans = _with_margins(alignment.split_sentences(samples, part, sentences))
        for (start, end), key in zip(spans, row, strict=True):
            cache.ensure(key, partial(untimed, samples[start * sound.HOP : end * sound.HOP]))
        own = [
            min((b[0] - a[1]) / 100, _LONGEST_PAUSE_AFTER_QUESTION if "?" in text[-2:] else _LONGEST_PAUSE)
            for (a, b), text in zip(pairwise(spans), sentences, strict=False)
        ]
        pauses.append([*own, SENTENCE_PAUSE])
    return pauses, sum(end - start for start, end in runs) / 100, sum(map(alignment.usual_seconds, beats))


def _with_margins(spans: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """Widen each sentence a little at both ends, but never into the next, so that no sound is heard twice."""
    earliest = [0, *(end for _, end in spans[:-1])]
    starts = [max(start - _LEAD_IN, limit) for (start, _), limit in zip(spans, earliest, strict=True)]
    latest = [*starts[1:], spans[-1][1] + _TAIL]
    return [(a, min(end + _TAIL, limit)) for a, (_, end), limit in zip(starts, spans, latest, strict=True)]
