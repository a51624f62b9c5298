"""Finding where beats and sentences begin in a take, from its pauses and the length of their text."""

import math
import re
from collections.abc import Sequence
from itertools import accumulate, pairwise

import numpy as np

from metric_lectures.model.text.spoken import letters
from metric_lectures.model.timeline import clock
from metric_lectures.narration.sound import HOP, Samples, UnusableSoundError

Run = tuple[int, int]  # A stretch of speech, in hops of 10 ms.

# A pause between beats is never shorter than the first, and a pause within one never as long as the second.
_SHORTEST_BEAT_PAUSE, _CERTAIN_BEAT_PAUSE = 100, 200
_CLEARLY_LONGER = 1.15
_MOST_PACE_RATIO = 2.5
_USUAL_LETTERS_A_SECOND = 14
_SENTENCE_END = 3  # Letters' worth of slowing down.

_PACE_SPREAD = 0.2  # Of the logarithm of a sentence's length, around what its text predicts.
_PAUSE_WEIGHT = 2.5
_COMMA_DISCOUNT = 0.5
_SHORTEST_PAUSE, _LONGEST_CLOSURE = 4, 14
_LULL_DB = 24
_DIP_SPACING = 25


def _length(sentence: str) -> float:
    return _SENTENCE_END + letters(sentence)


def usual_seconds(sentences: Sequence[str]) -> float:
    return sum(map(_length, sentences)) / _USUAL_LETTERS_A_SECOND


def split_beats(runs: Sequence[Run], beats: Sequence[Sequence[str]]) -> list[list[Run]]:
    """Divide the runs among the beats, at the longest pauses.

    A take is refused unless exactly enough pauses stand out, since a guess could mismatch words and picture.
    """
    if len(beats) == 1:
        return [list(runs)]
    gaps = sorted(((b[0] - a[1], index) for index, (a, b) in enumerate(pairwise(runs), 1)), reverse=True)
    padded = gaps + [(0, 0)] * len(beats)
    shortest, longest_other = padded[len(beats) - 2][0], padded[len(beats) - 1][0]
    if (
        shortest < max(_SHORTEST_BEAT_PAUSE, _CLEARLY_LONGER * longest_other)
        or longest_other >= _CERTAIN_BEAT_PAUSE
    ):
        long = _SHORTEST_BEAT_PAUSE if shortest >= _SHORTEST_BEAT_PAUSE else _CERTAIN_BEAT_PAUSE * 0.75
        starts = sorted([runs[0][0], *(runs[index][0] for gap, index in gaps if gap >= long)])
        raise UnusableSoundError(
            f"cannot be split into {len(beats)} beats: its long pauses give {len(starts)}, starting at "
            f"{', '.join(map(_clock, starts))}. Pause for two seconds between beats and under one within them"
        )
    edges = [0, *sorted(index for _, index in gaps[: len(beats) - 1]), len(runs)]
    parts = [list(runs[start:end]) for start, end in pairwise(edges)]
    _refuse_wrong_lengths(parts, beats)
    return parts


def _refuse_wrong_lengths(parts: list[list[Run]], beats: Sequence[Sequence[str]]) -> None:
    """Refuse a part whose length is far from its text's, as when one pause is extra and another missing."""
    lengths = np.array([sum(end - start for start, end in part) for part in parts])
    expected = np.array([sum(map(_length, sentences)) for sentences in beats])
    expected = expected * lengths.sum() / expected.sum()
    misfit = np.abs(np.log((lengths + 50) / (expected + 50)))
    if misfit.max() > math.log(_MOST_PACE_RATIO):
        worst = int(misfit.argmax())
        raise UnusableSoundError(
            f"cannot be split into {len(beats)} beats: the part at {_clock(parts[worst][0][0])} is far too "
            f"{'long' if lengths[worst] > expected[worst] else 'short'} for beat {worst + 1}"
        )


def _clock(hops: int) -> str:
    return clock(hops / 100)


def split_sentences(samples: Samples, runs: Sequence[Run], sentences: Sequence[str]) -> list[Run]:
    """The cuts that best combine long pauses with sentences of the expected length.

    Pauses alone will not do, since a comma often gets a longer one than a full stop.
    """
    pieces = [piece for run in runs for piece in _split_at_dips(samples, run)]
    if len(pieces) < len(sentences):
        raise UnusableSoundError(f"is too short to hold {len(sentences)} sentences")
    spoken_before = [0, *accumulate(end - start for start, end in pieces)]
    lulls = [_lull(samples, a, b) for a, b in pairwise(pieces)] + [0]
    hops_a_letter = spoken_before[-1] / sum(map(_length, sentences))

    # For each number of pieces used up: the least cost so far, and the cuts that gave it.
    best: dict[int, tuple[float, list[int]]] = {0: (0.0, [0])}
    for sentence in sentences:
        expected, commas = _length(sentence) * hops_a_letter, len(re.findall(r"[,;:.?!]\s", sentence))
        reached: dict[int, tuple[float, list[int]]] = {}
        for first, (cost_before, cuts) in best.items():
            inner_pauses: list[float] = []
            for last in range(first, len(pieces)):
                length = spoken_before[last + 1] - spoken_before[first]
                cost = cost_before + _length_cost(length, expected) + _pauses_cost(inner_pauses, commas)
                if lulls[last] > _SHORTEST_PAUSE:
                    inner_pauses.append(_pause_cost(lulls[last]))
                if last + 1 not in reached or cost < reached[last + 1][0]:
                    reached[last + 1] = (cost, [*cuts, last + 1])
        best = reached
    return [(pieces[start][0], pieces[end - 1][1]) for start, end in pairwise(best[len(pieces)][1])]


def _length_cost(length: int, expected: float) -> float:
    # Heavy tails: now and then a speaker really does linger on one sentence.
    return 3 * math.log1p((math.log((length + 20) / (expected + 20)) / _PACE_SPREAD) ** 2 / 5)


def _pause_cost(lull: int) -> float:
    """What a pause inside a sentence costs. It rises faster once it outlasts the silence in a "t" or "k"."""
    return _PAUSE_WEIGHT * (math.log(lull / _SHORTEST_PAUSE) + math.log(max(1, lull / _LONGEST_CLOSURE)) / 2)


def _pauses_cost(inner_pauses: list[float], commas: int) -> float:
    """A pause inside a sentence counts against it, but less so where its punctuation explains one."""
    return sum(inner_pauses) - _COMMA_DISCOUNT * sum(sorted(inner_pauses, reverse=True)[:commas])


def _split_at_dips(samples: Samples, run: Run) -> list[Run]:
    """Split a run at its quietest moments, for a speaker who runs one sentence into the next."""
    start, end = run
    power = _power(samples, start, end)
    dips = [
        start + hop
        for hop in range(_DIP_SPACING, len(power) - _DIP_SPACING)
        if power[hop - _DIP_SPACING : hop + _DIP_SPACING].argmin() == _DIP_SPACING
    ]
    return list(pairwise([start, *dips, end]))


def _lull(samples: Samples, before: Run, after: Run) -> int:
    """The pause between two pieces, in hops, with the fading sound on either side of it."""
    tail, head = _power(samples, *before)[::-1], _power(samples, *after)
    faint = max(tail.max(), head.max()) / 10 ** (_LULL_DB / 10)
    return after[0] - before[1] + int((tail > faint).argmax() + (head > faint).argmax())


def _power(samples: Samples, start: int, end: int) -> Samples:
    return np.square(samples[start * HOP : end * HOP]).reshape(-1, HOP).sum(axis=1)
