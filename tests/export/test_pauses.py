"""Chapters are written as text, a character for each half second."""

from itertools import groupby

import pytest

from metric_lectures.export.pauses import pauses_in
from metric_lectures.model.timeline import BeatRecord, ChapterRecord, Keyframe, Sentence
from metric_lectures.rendering.plan import Plan, Stretch, StretchKind

KINDS = {
    ".": StretchKind.STILL,
    ",": StretchKind.STILL,
    "m": StretchKind.MOTION,
    "t": StretchKind.TIDYING,
    "?": StretchKind.THINKING,
}


def runs(text):
    start = 0
    for char, run in groupby(text):
        yield char, start, (frames := len(list(run)))
        start += frames


def pauses(picture, speech, keyframes=()):
    """`picture` has motion, tidying, a timer and two stills. `speech` has a letter for a sentence."""
    stretches = [Stretch(KINDS[char], start, frames, char, char) for char, start, frames in runs(picture)]
    beats = [BeatRecord(c, c, start, n, (Sentence(c, start, n),)) for c, start, n in runs(speech) if c != " "]
    marked = tuple(Keyframe("k", "Title", frame) for frame in keyframes)
    record = ChapterRecord("c", "C", 0, len(picture), tuple(beats), marked, ())
    return [(one.frame, "".join(one.notes)) for one in pauses_in(record, Plan.of(stretches, [], 2), 2)]


@pytest.mark.parametrize(
    ("picture", "speech", "keyframes", "expected"),
    [
        ("m.m.m..", "aaaabbb", [], [(3, "a"), (5, "b")]),  # A press for each sentence.
        ("m.m.", "aaaa", [1], [(1, "a"), (3, "")]),  # A key frame always stops.
        ("m.....m.", "aaaaaaaa", [], [(1, "a"), (7, "")]),  # So does a picture that stays.
        ("m.t.m.t.", "aabbcc  ", [], [(1, "a"), (5, "bc")]),  # Tidying joins the next press.
        ("m.m.m.", "aa  bb", [], [(1, "a"), (5, "b")]),  # So does scenery between beats.
        ("m...m.", "aabbcc", [], [(1, "ab"), (5, "c")]),  # Words without motion stay with their picture.
        ("m.??.m.", "aaaaabb", [1], [(1, "a"), (6, "b")]),  # A question stops before its answer,
        ("m.??...t.", "aaaabbb  ", [1], [(1, "a"), (4, "b")]),  # even one that moves nothing.
        ("m.,,m.", "aabbcc", [], [(1, "a"), (2, "b"), (5, "c")]),  # Something appears at once.
        ("m.,,,m.", "aa   bb", [], [(1, "a"), (6, "b")]),  # Between beats, that is only a swap.
        (".....m.", "aaaaaaa", [], [(6, "a")]),  # The opening picture is the last chapter's.
        ("m..m..m", "", [], [(1, ""), (4, ""), (6, "")]),  # Plain Manim, with waits and no beats.
        ("t.", "", [], [(1, "")]),
    ],
)
def test_where_a_presentation_waits(picture, speech, keyframes, expected):
    assert pauses(picture, speech, keyframes) == expected
