"""Where a presentation waits for the next press.

One press plays what moves during one sentence of the narration, since that is what a lecturer talks over.
Clearing the stage, changing the heading and moving the scenery between beats get no press of their own.
"""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from metric_lectures.model.timeline import ChapterRecord
from metric_lectures.rendering.plan import Plan, Stretch, StretchKind

# Seconds for which a picture must stand to earn a stop, whatever is being said.
_STILL_IN_A_BEAT = 2.5
_STILL_BETWEEN_BEATS = 0.9


@dataclass(frozen=True)
class Pause:
    """The picture at `frame` of a chapter, which the video shows until the frame before `stop`."""

    frame: int
    stop: int
    notes: tuple[str, ...] = ()
    description: str = ""
    is_question: bool = False


def pauses_in(record: ChapterRecord, plan: Plan, fps: int) -> list[Pause]:
    """A chapter's pauses in order, of which there is at least one. Each sentence is in the notes of one."""
    stretches, speech = plan.stretches, _Speech(record)
    pauses = {pause.frame: pause for pause in _after_motion(stretches, speech, fps)}
    questions = {one.start - 1 for one in stretches if one.kind is StretchKind.THINKING}
    for keyframe in record.keyframes:
        pause = _pause_at(keyframe.frame, stretches)
        description = keyframe.alt or keyframe.title
        pauses[pause.frame] = replace(pause, description=description, is_question=keyframe.frame in questions)
    # A sentence belongs to the first motion that it brings, or else to the picture over which it is said.
    moments = [sentence.start_frame + sentence.frames // 2 for sentence in speech.sentences]
    for motion in reversed(stretches):
        if motion.kind is StretchKind.MOTION and (sentence := speech.during(motion)) is not None:
            moments[sentence] = motion.start
    # An answer that brings no motion is said after the last stop, and a chapter may have no stop so far.
    closing = max(
        moments, default=max(stretches, key=lambda one: (one.kind is StretchKind.STILL, one.frames)).start
    )
    last = pauses[max(pauses)] if pauses else None
    if not last or (last.is_question and last.stop <= closing):
        pause = _pause_at(closing, stretches)
        pauses[pause.frame] = pause
    ordered = [pauses[frame] for frame in sorted(pauses)]
    for spoken, moment in zip(speech.sentences, moments, strict=True):
        place = min(bisect_right([pause.stop for pause in ordered], moment), len(ordered) - 1)
        ordered[place] = replace(ordered[place], notes=(*ordered[place].notes, spoken.text))
    # A chapter usually opens on the picture with which the last one closed.
    is_idle = len(ordered) > 1 and speech.sentences and ordered[0] == Pause(0, ordered[0].stop)
    return ordered[1:] if is_idle else ordered


class _Speech:
    def __init__(self, record: ChapterRecord) -> None:
        self.sentences = [sentence for beat in record.beats for sentence in beat.sentences]
        self._starts = [sentence.start_frame for sentence in self.sentences]
        self._beats = [range(beat.start_frame, beat.start_frame + beat.frames) for beat in record.beats]

    def during(self, motion: Stretch) -> int | None:
        """The number of the sentence that goes with a motion, or None between beats."""
        if not self.overlaps(motion):
            return None
        return max(bisect_left(self._starts, motion.start + motion.frames / 2) - 1, 0)

    def overlaps(self, stretch: Stretch) -> bool:
        return any(beat.start < stretch.stop and stretch.start < beat.stop for beat in self._beats)


def _after_motion(stretches: Sequence[Stretch], speech: _Speech, fps: int) -> Iterator[Pause]:
    """A pause at each still that shows something new, unless the same sentence soon brings more motion."""
    change: Stretch | None = None
    for before, stretch, after in zip([None, *stretches], stretches, [*stretches[1:], None], strict=False):
        if stretch.kind is StretchKind.MOTION:
            change = stretch
        elif stretch.kind is StretchKind.THINKING:
            change = None
        elif stretch.kind is StretchKind.STILL:
            # A change without an animation counts too. Between beats, it only swaps a widget for its twin.
            is_new = before is None or (before.kind is StretchKind.STILL and before.ending != stretch.ending)
            if is_new and (speech.overlaps(stretch) or not speech.sentences):
                change = replace(stretch, frames=1)
            if change and _is_worth_a_stop(change, stretch, after, speech, fps):
                yield Pause(stretch.start, stretch.stop)
                change = None
    if stretches[-1].kind is StretchKind.MOTION:
        yield _pause_at(stretches[-1].stop - 1, stretches)


def _is_worth_a_stop(
    change: Stretch, still: Stretch, after: Stretch | None, speech: _Speech, fps: int
) -> bool:
    if still.frames >= fps * (_STILL_IN_A_BEAT if speech.overlaps(still) else _STILL_BETWEEN_BEATS):
        return True
    sentence = speech.during(change)
    if sentence is None or change.start == still.start == 0:
        return False
    return after is None or after.kind is not StretchKind.MOTION or speech.during(after) != sentence


def _pause_at(frame: int, stretches: Sequence[Stretch]) -> Pause:
    stretch = next((one for one in stretches if frame < one.stop), stretches[-1])
    return (
        Pause(stretch.start, stretch.stop) if stretch.kind is StretchKind.STILL else Pause(frame, frame + 1)
    )
