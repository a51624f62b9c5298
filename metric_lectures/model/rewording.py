"""Fitting a beat's places onto other words: a story's line, or a take that was recorded before an edit."""

import re
from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import replace

from rapidfuzz.distance import LCSseq

from metric_lectures.model.text.spoken import letters
from metric_lectures.model.wording import Place, Wording, without_spaces
from metric_lectures.support.interpolation import interpolated

_SHORTEST_ANCHOR = 4  # Letters. "The" and "is" would match by chance.
_FURTHEST_MOVE = 0.4  # Of the beat. A word that has moved further would crowd all others into what is left.


def place_finder(written: Sequence[str], said: Sequence[str]) -> Callable[[Place], Place]:
    """A function from a place in the written text to the matching place in what the take says.

    A word that both texts have maps to itself, and places between such words are interpolated.
    """
    if list(written) == list(said):
        return lambda place: place
    ours, theirs = _words(written), _words(said)
    anchors = [
        (block.a + step, block.b + step)
        for block in LCSseq.editops(_keys(ours, "ours"), _keys(theirs, "theirs")).as_matching_blocks()
        for step in range(block.size)
        if abs((block.a + step) / len(ours) - (block.b + step) / len(theirs)) <= _FURTHEST_MOVE
    ]
    sources, targets = zip((0, 0), *anchors, (len(ours) - 1, len(theirs) - 1), strict=True)
    places, their_places = list(ours), list(theirs)
    return lambda place: their_places[round(interpolated(bisect_right(places, place) - 1, sources, targets))]


def with_marks_of(original: Wording, reworded: Wording) -> Wording:
    """The reworded beat with exactly the original's marks, in the original's order, as the scene plays them.

    A mark that the rewording lacks, or has out of order, goes to the place that matches the original's.
    """
    names, theirs = list(original.marks), list(reworded.marks)
    kept = {
        name: reworded.marks[name]
        for block in LCSseq.editops(names, theirs).as_matching_blocks()
        for name in names[block.a : block.a + block.size]
    }
    find = place_finder(original.sentences, reworded.sentences)
    marks, earliest = {}, Place(0, 0)
    for index, name in enumerate(names):
        place = kept.get(name) or find(original.marks[name])
        later = (kept[other] for other in names[index:] if other in kept)
        marks[name] = earliest = max(earliest, min([place, *later]))
    return replace(reworded, marks=marks)


def _words(sentences: Sequence[str]) -> dict[Place, str]:
    """Each word by its place. The end of each sentence counts as an empty word."""
    words = {}
    for index, sentence in enumerate(sentences):
        position = 0
        for word in [*sentence.split(), ""]:
            words[Place(index, position)] = word
            position += len(without_spaces(word))
    return words


def _keys(words: dict[Place, str], unmatched: str) -> list[str]:
    plain = (re.sub(r"\W", "", without_spaces(word)).casefold() for word in words.values())
    return [word if letters(word) >= _SHORTEST_ANCHOR else f"<{unmatched}>" for word in plain]
