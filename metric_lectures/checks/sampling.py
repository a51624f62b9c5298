"""Chooses when a chapter is inspected: whenever its picture settles, and at intervals while it moves."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from manim import Animation, Mobject

from metric_lectures.checks.inspector import Inspector
from metric_lectures.checks.style_rules import SECONDS_BETWEEN_READINGS
from metric_lectures.rendering.marks import Mark
from metric_lectures.stage.layout import Region
from metric_lectures.stage.motion import Tween, leaves
from metric_lectures.stage.timing.chapter import Chapter
from metric_lectures.stage.widget import Widget

_SECONDS_BETWEEN_PICTURES = 1.0


class _Play:
    """The inspections during one play. Text is judged there only if a `Tween` or an updater may change it."""

    def __init__(self, scene: Chapter, inspector: Inspector, animations: Sequence[Animation], frames: int):
        self._scene, self._inspector = scene, inspector
        self._animations = list(leaves(animations))
        self._is_live = any(isinstance(animation, Tween) for animation in self._animations) or any(
            mobject.get_family_updaters() for mobject in scene.mobjects
        )
        step = round(_SECONDS_BETWEEN_PICTURES * scene.fps)
        # Not in the middle of the play, where a wiggle is back at its start and would look still.
        self._pictures = range(round(0.4 * min(step, frames)), frames, step)
        step = max(1, round(SECONDS_BETWEEN_READINGS * scene.fps))
        is_read = self._is_live or inspector.reads_every_play
        # A chapter's first frame is always read.
        self._readings = range(0, frames if is_read else int(not scene.frame), step)
        self._previous: dict[Mobject, Mark] = {}
        self._first_texts: dict[Mobject, str] = {}
        self._regions: dict[Widget, Region] = {}
        self.due = sorted({*self._pictures, *self._readings}, reverse=True)

    def look(self, offset: int) -> None:
        scene, inspector = self._scene, self._inspector
        seconds = (scene.frame + offset) / scene.fps
        if offset in self._pictures:
            inspector.see_picture(scene, seconds)
        if offset in self._readings:
            marks = inspector.read(scene, seconds)
            if self._is_live:
                inspector.judge(self._to_be_read(marks), marks, seconds, ", during an animation")
            self._previous = {mark.mobject: mark for mark in marks}

    def _to_be_read(self, marks: Sequence[Mark]) -> list[Mark]:
        """The text that a viewer would try to read: what stands still, and numbers that change in place."""
        members, before = self._scene.get_mobject_family_members(), self._regions
        self._regions = {member: member.region for member in members if isinstance(member, Widget)}
        travelling: list[Any] = [
            *(animation.mobject for animation in self._animations if not isinstance(animation, Tween)),
            *(widget for widget, region in self._regions.items() if before.get(widget) != region),
        ]
        in_transit = {member for mobject in travelling for member in mobject.get_family()}
        chosen = []
        for mark in marks:
            if mark.label is None or mark.mobject in in_transit:
                continue
            has_changed = self._first_texts.setdefault(mark.mobject, mark.text) != mark.text
            last = self._previous.get(mark.mobject)
            if not last or last.opacity != mark.opacity:
                continue
            # Under a camera that may be moving, only what stands still is surely meant to be read.
            if last.box == mark.box or (has_changed and not mark.follows_camera):
                chosen.append(mark)
        return chosen


def inspected(chapter: type[Chapter], inspector: Inspector) -> type[Chapter]:
    """A subclass of the chapter that shows the inspector every play and every hold."""
    plays: list[_Play] = []

    class Inspected(Chapter):
        def play_frames(self, animations: Sequence[Animation], frames: int) -> None:
            plays.append(_Play(self, inspector, animations, frames))
            super().play_frames(animations, frames)
            plays.pop()
            inspector.see_end_of_play(self, animations)

        def hold(self, frames: int, *, frozen: bool | None = None) -> None:
            if frames > 0:
                inspector.see_rest(self)
                super().hold(frames, frozen=frozen)
                inspector.see_picture(self, self.frame / self.fps)
                inspector.read(self, self.frame / self.fps)

        def update_to_time(self, t: float) -> None:
            # A dry run jumps to the end of a play, so stop on the way.
            while plays and plays[-1].due and plays[-1].due[-1] <= round(t * self.fps):
                offset = plays[-1].due.pop()
                super().update_to_time(offset / self.fps)
                plays[-1].look(offset)
            super().update_to_time(t)

    return type(chapter.__name__, (Inspected, chapter), {})
