"""A beat is a few sentences of narration, and the animation that is fitted to them."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any, Protocol

from metric_lectures.model.rewording import place_finder
from metric_lectures.model.timeline import BeatRecord, MarkRecord
from metric_lectures.model.wording import Place, Wording
from metric_lectures.narration.narrator import Utterance
from metric_lectures.narration.timing import timed_sentences
from metric_lectures.stage.context import ChapterContext
from metric_lectures.support.errors import LectureError

_SHORTEST_PLAY = 0.2  # Seconds. Anything quicker reads as a glitch.


class Player(Protocol):
    """What a beat needs of its chapter."""

    chapter_context: ChapterContext
    frame: int
    fps: int
    durations_read: list[float]

    def hold(self, frames: int) -> None: ...

    def play_frames(self, animations: Sequence[Any], frames: int) -> None: ...

    def compile_animations(self, *args: Any, **kwargs: Any) -> list[Any]: ...


class Beat:
    """A few sentences of narration, to which animations are fitted. `with self.beat(…) as beat` gives one.

    A place in a beat is the name of a mark in its text, such as "drops" in `Precision {@drops}drops to {p}.`
    A number counts sentences instead: 0 is the start of the first, and 1.5 the middle of the second. Unlike
    seconds, both hold for any language and any speaker's pace.
    """

    def __init__(
        self, scene: Player, utterances: Sequence[Utterance], rest: float, wording: Wording | None = None
    ) -> None:
        self._scene = scene
        self._wording = wording or Wording("The beat", tuple(utterance.text for utterance in utterances))
        self.start_frame = scene.frame
        self.sentences, self.speech_end_frame = timed_sentences(
            utterances, scene.chapter_context.catalogue, scene.frame, scene.fps
        )
        self.end_frame = self.speech_end_frame + round(rest * scene.fps)
        self._as_said = place_finder(self._wording.sentences, [utterance.text for utterance in utterances])
        self._sentence_starts = [self._frame_of(Place(n, 0)) for n in range(len(self._wording.sentences))]
        self._marks = {name: self._frame_of(place) for name, place in self._wording.marks.items()}
        self._played: list[str] = []

    @property
    def duration(self) -> float:
        """Seconds, from the first word to the end of the pause after the last."""
        seconds = (self.end_frame - self.start_frame) / self._scene.fps
        self._scene.durations_read.append(seconds)
        return seconds

    def play(
        self,
        *animations: Any,
        at: str | float | None = None,
        until: str | float | None = None,
        by: str | float | None = None,
        **options: Any,
    ) -> None:
        """Wait for the place `at`, then play.

        With `until`, the animations stretch to end there. With `by`, they keep their own run time and start
        just early enough to end there. With neither, they keep their own run time, cut short at the next
        mark, or at the next sentence if `at` is a number or the beat has no marks.
        """
        scene = self._scene
        if until is not None and by is not None:
            raise LectureError("until= and by= each say when an animation ends. Give only one.")
        start = scene.frame if at is None else self._cue(at)
        scene.hold(start - scene.frame)
        compiled = scene.compile_animations(*animations, **options)
        shortest = round(_SHORTEST_PLAY * scene.fps)
        natural = max(shortest, round(max(animation.run_time for animation in compiled) * scene.fps))
        if until is not None:
            frames = self._cue(until) - scene.frame
        elif by is not None:
            end = self._cue(by)
            scene.hold(end - natural - scene.frame)
            frames = end - scene.frame
        else:
            is_by_marks = bool(self._marks) if at is None else isinstance(at, str)
            stops = self._marks.values() if is_by_marks else self._sentence_starts
            deadline = min((stop for stop in stops if stop > start), default=self.end_frame - 1)
            frames = min(natural, deadline - scene.frame)
        scene.play_frames(compiled, max(frames, shortest))

    def wait_for(self, place: str | float) -> None:
        """Stand still until a place."""
        self._scene.hold(self._cue(place) - self._scene.frame)

    def record(self, beat_id: str) -> BeatRecord:
        """The beat as it has been played so far."""
        return BeatRecord(
            beat_id,
            " ".join(sentence.text for sentence in self.sentences),
            self.start_frame,
            self._scene.frame - self.start_frame,
            self.sentences,
            tuple(MarkRecord(name, frame) for name, frame in self._marks.items()),
            tuple(self._played),
        )

    def _frame_of(self, place: Place) -> int:
        sentence, position = self._as_said(place)
        return self.sentences[sentence].frame_at(position)

    def _cue(self, place: str | float) -> int:
        """The frame of a place. A number past the last sentence means the end, for shorter translations."""
        if isinstance(place, str):
            if place not in self._marks:
                raise self._wording.missing(place)
            self._played.append(place)
            return self._marks[place]
        edges = [*self._sentence_starts, self.speech_end_frame]
        index = math.floor(place)
        if index >= len(self._sentence_starts):
            return edges[-1]
        return round(edges[index] + (place - index) * (edges[index + 1] - edges[index]))
