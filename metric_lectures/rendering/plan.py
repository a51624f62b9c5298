"""A chapter's video as stretches of motion and stillness, grouped into segments that can be reused.

A segment begins with an H.264 key frame and has an encoder of its own, so its bytes depend on nothing outside
it. Where segments begin does not depend on how long the stills are, and neither does a segment's `content`.
Rewording a sentence therefore changes only the segments in which an animation or a caption changed.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

# Seconds of motion after which a segment ends. Shorter segments make an edit quicker and the video larger.
_MOTION_BEFORE_A_STILL = 4
_MOTION_AT_MOST = 8


class StretchKind(StrEnum):
    STILL = "still"
    MOTION = "motion"
    TIDYING = "tidying"  # Motion that only takes things off the stage, or changes the heading.
    THINKING = "thinking"  # The timer after a question.


@dataclass(frozen=True)
class Stretch:
    """One animation, or one picture that stands still.

    `content` is a digest of what it shows, and `ending` one of the picture that it leaves, without captions.
    `early_ends` are the frames, counted from its start, at which one animation is over while others go on.
    """

    kind: StretchKind
    start: int
    frames: int
    content: str
    ending: str
    early_ends: tuple[int, ...] = ()

    @property
    def stop(self) -> int:
        return self.start + self.frames

    @property
    def pictures(self) -> int:
        """How many of its frames are encoded. The rest repeat the last of these."""
        return 1 if self.kind is StretchKind.STILL else self.frames


@dataclass(frozen=True)
class Segment:
    stretches: tuple[Stretch, ...]

    @property
    def start(self) -> int:
        return self.stretches[0].start

    @property
    def stop(self) -> int:
        return self.stretches[-1].stop

    @property
    def content(self) -> tuple[str, ...]:
        """Equal for two segments that show the same pictures, however long each still lasts."""
        return tuple(stretch.content for stretch in self.stretches)


@dataclass(frozen=True)
class Plan:
    """`is_exact` is False if the chapter, as it was drawn, strayed from the plan. Nothing is then reused."""

    segments: tuple[Segment, ...] = ()
    is_exact: bool = True

    @classmethod
    def of(cls, stretches: Iterable[Stretch], beat_ends: Sequence[int], fps: int) -> Plan:
        """Every beat's last still begins a segment, so an edit does not shift the segments of later beats."""
        groups: list[list[Stretch]] = []
        for stretch in stretches:
            if not groups or _begins_segment(stretch, groups[-1], beat_ends, fps):
                groups.append([])
            groups[-1].append(stretch)
        return cls(tuple(Segment(tuple(group)) for group in groups))

    @property
    def stretches(self) -> list[Stretch]:
        return [stretch for segment in self.segments for stretch in segment.stretches]


def clipped(stretches: Iterable[Stretch], frames: range) -> list[Stretch]:
    """The parts of the stretches that lie within `frames`."""
    spans = ((one, max(one.start, frames.start), min(one.stop, frames.stop)) for one in stretches)
    return [replace(one, start=start, frames=stop - start) for one, start, stop in spans if start < stop]


def _begins_segment(stretch: Stretch, before: Sequence[Stretch], beat_ends: Sequence[int], fps: int) -> bool:
    if before[-1].kind is StretchKind.THINKING:  # So that a presentation can leave the timer out.
        return True
    motion = sum(earlier.frames for earlier in before if earlier.kind is not StretchKind.STILL) / fps
    if stretch.kind is not StretchKind.STILL:
        return motion >= _MOTION_AT_MOST
    return motion >= _MOTION_BEFORE_A_STILL or any(stretch.start < end <= stretch.stop for end in beat_ends)
