"""The rules that one picture must keep.

Text means what the stage sets: Manim's own text classes are judged as shapes. A filled shape over text is
not reported, so look for those on the storyboard.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import reduce

import numpy as np

from metric_lectures.checks.faults import Rule
from metric_lectures.rendering.marks import FAINTEST, Mark, contains, shared
from metric_lectures.stage.drawing.theme import Layer
from metric_lectures.stage.drawing.typeset import set_text
from metric_lectures.stage.layout import Region, frame

# Tolerances, in pixels.
_EDGE = 2
_OVERHANG = 6
_GRAZE = 2
_SIZE_ROUNDING = 0.25


@dataclass(frozen=True)
class Breach:
    rule: Rule
    marks: tuple[Mark, ...]
    problem: str

    def __str__(self) -> str:
        if self.marks[0].label is not None:
            return f"{' and '.join(f'“{m.text}” {_extent(m.box)}' for m in self.marks)}: {self.problem}"
        kinds = ", ".join(sorted({type(mark.mobject).__name__ for mark in self.marks}))
        box = reduce(Region.joined, (mark.box for mark in self.marks))
        many = f"{len(self.marks)} shapes" if len(self.marks) > 1 else "a shape"
        return f"{many} of class {kinds} {_extent(box)}: {self.problem}"


def breaches(
    judged: Sequence[Mark], stack: Sequence[Mark], whole_texts: Collection[str], smallest: float
) -> Iterator[Breach]:
    """The rules that the `judged` marks break.

    `stack` is all that is visible, from back to front. `whole_texts` are those that the catalogue gave out.
    """
    texts = [mark for mark in judged if mark.label is not None]
    for mark in judged:
        yield from _misplaced(mark)
    for mark in texts:
        yield from _illegible(mark, whole_texts, smallest)
    for first, second in np.argwhere(np.triu(touching(texts, texts), 1)):
        if _collide(texts[first], texts[second], stack):
            yield Breach(Rule.OVERLAP, (texts[first], texts[second]), "they overlap")


def touching(some: Sequence[Mark], others: Sequence[Mark]) -> np.ndarray:
    """Whether their boxes meet, with a row for each of `some` and a column for each of `others`."""
    one, other = (
        np.reshape([(m.box.left, m.box.top, m.box.right, m.box.bottom) for m in marks], (-1, 2, 2))
        for marks in (some, others)
    )
    return np.asarray(((one[:, None, 0] <= other[:, 1]) & (other[:, 0] <= one[:, None, 1])).all(axis=2))


def meets(box: Region, other: Region) -> bool:
    common = shared(box, other)
    return min(common.width, common.height) >= 0


def glyph_problem(text: str) -> str:
    """Names the characters that the font lacks."""
    lacking = (char for char in dict.fromkeys(text) if not char.isascii() or not char.isprintable())
    codes = [f"U+{ord(char):04X}" for char in lacking if set_text(char).has_missing_glyph]
    return f"the font has no glyph for {', '.join(codes) or 'part of it'}"


def _misplaced(mark: Mark) -> Iterator[Breach]:
    box, whole, safe = mark.box, frame().whole, frame().safe
    if mark.follows_camera:  # A camera may push anything out of the frame, but text must stay readable.
        if mark.label is not None:
            yield from _covered(mark)
        return
    if mark.mobject.z_index == Layer.VEIL and contains(box.grown(_EDGE), whole):
        return
    if not contains(whole.grown(_EDGE), box):
        yield Breach(Rule.FRAME, (mark,), f"outside the {whole.width:.0f}×{whole.height:.0f} frame")
        return
    if covered := next(_covered(mark), None):
        yield covered
        return
    if box.bottom > safe.bottom + _EDGE:
        yield Breach(Rule.BAND, (mark,), f"in the subtitle band, below y = {safe.bottom - whole.top:.0f}")
    overhang = max(safe.left - box.left, box.right - safe.right)
    if mark.label is not None and overhang > _OVERHANG:
        yield Breach(
            Rule.MARGIN, (mark,), f"{overhang:.0f} px into the {safe.left - whole.left:.0f} px side margin"
        )


def _covered(mark: Mark) -> Iterator[Breach]:
    for name, area in frame().covered:
        if meets(mark.box, area.grown(-_OVERHANG)):
            yield Breach(Rule.COVERED, (mark,), f"under the app's {name} {_extent(area)}")


def _illegible(mark: Mark, whole_texts: Collection[str], smallest: float) -> Iterator[Breach]:
    if mark.size < smallest - _SIZE_ROUNDING:
        advice = "give it a larger style or more room, or hide it"
        yield Breach(Rule.SMALL, (mark,), f"{mark.size:.1f} px, under the minimum of {smallest}; {advice}")
    if mark.label is not None and mark.label.has_missing_glyph:
        yield Breach(Rule.GLYPH, (mark,), glyph_problem(mark.text))
    if mark.text[1:].endswith("…") and mark.text not in whole_texts:
        whole = min((text for text in whole_texts if text.startswith(mark.text[:-1])), default=None)
        if whole:
            yield Breach(Rule.CUT, (mark,), f"there is no room for “{whole}”")


def _collide(under: Mark, over: Mark, stack: Sequence[Mark]) -> bool:
    common = shared(under.box, over.box)
    if min(common.width, common.height) <= _GRAZE:
        return False
    if under.text == over.text and contains(common.grown(1), under.box.joined(over.box)):
        return False  # A copy that lies exactly on its original reads as one text.
    if not all(mark.has_outline_in(common.grown(_GRAZE)) for mark in (under, over)):
        return False
    return under.opacity_in(common, stack) >= FAINTEST


def _extent(box: Region) -> str:
    """The box as a message gives it, in pixels from the frame's top left corner."""
    left, top = box.left - frame().whole.left, box.top - frame().whole.top
    return f"(x {left:.0f} to {left + box.width:.0f}, y {top:.0f} to {top + box.height:.0f})"
