"""A beat is a few sentences of narration, and the animation that is fitted to them."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from metric_lectures.model.timeline import Sentence
from metric_lectures.narration.narrator import Utterance

if TYPE_CHECKING:
    from metric_lectures.stage.chapter import Chapter

_SHORTEST_PLAY = 0.2  # Seconds. Anything quicker reads as a glitch.


class Beat:
    """Places in a beat are counted in sentences: 0 is the start of the first, 1.5 the middle of the second.

    That holds for any language and any speaker's pace, which seconds would not.
    """

    def __init__(self, scene: Chapter, utterances: Sequence[Utterance], rest: float) -> None:
        self._scene = scene
        self.start_frame = frame = scene.frame
        sentences = []
        for utterance in utterances:
            sentences.append(Sentence(utterance.text, frame, math.ceil(utterance.seconds * scene.fps)))
            frame += sentences[-1].frames + round(utterance.pause * scene.fps)
        self.sentences = tuple(sentences)
        self.speech_end_frame = frame
        self.end_frame = frame + round(rest * scene.fps)

    @property
    def duration(self) -> float:
        """Seconds, from the first word to the end of the pause after the last."""
        return (self.end_frame - self.start_frame) / self._scene.fps

    def play(
        self, *animations: Any, at: float | None = None, until: float | None = None, **options: Any
    ) -> None:
        """Wait for the place `at`, then play.

        With `until`, the animations stretch to end there. Without, they keep their own run time, cut
        short if the next sentence would otherwise begin first.
        """
        scene = self._scene
        if at is not None:
            self.wait_for(at)
        compiled = scene.compile_animations(*animations, **options)
        if until is None:
            starts = [sentence.start_frame for sentence in self.sentences]
            earliest = scene.frame if at is None else self._frame_at(at)
            deadline = next((start for start in starts if start > earliest), self.end_frame - 1)
            natural = round(max(animation.run_time for animation in compiled) * scene.fps)
            frames = min(natural, deadline - scene.frame)
        else:
            frames = self._frame_at(until) - scene.frame
        scene.play_frames(compiled, max(frames, round(_SHORTEST_PLAY * scene.fps)))

    def wait_for(self, place: float) -> None:
        self._scene.hold(self._frame_at(place) - self._scene.frame)

    def _frame_at(self, place: float) -> int:
        """Places past the last sentence mean its end, so a shortened translation still plays."""
        edges = [*(sentence.start_frame for sentence in self.sentences), self.speech_end_frame]
        index = math.floor(place)
        if index >= len(self.sentences):
            return edges[-1]
        return round(edges[index] + (place - index) * (edges[index + 1] - edges[index]))
