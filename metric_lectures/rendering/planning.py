"""Plan a chapter's video by running it without drawing, and taking digests of what would be drawn."""

from __future__ import annotations

import hashlib
import math
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from manim import Animation, FadeOut, ImageMobject, PMobject, Scene, VMobject, Wait
from manim.mobject.types.image_mobject import AbstractImageMobject

from metric_lectures.model.quality import Quality
from metric_lectures.rendering.dry_run import snapshot
from metric_lectures.rendering.loading import loaded_chapter
from metric_lectures.rendering.paint import Paint, paints_of
from metric_lectures.rendering.plan import Plan, Stretch, StretchKind, clipped
from metric_lectures.rendering.renderer import FrameRenderer
from metric_lectures.stage.context import ChapterContext, Observer
from metric_lectures.stage.motion import Change, leaves
from metric_lectures.stage.timing.camera import StageCamera, is_pinned
from metric_lectures.stage.timing.chapter import Chapter
from metric_lectures.stage.timing.heading import Heading, ThinkingTime
from metric_lectures.stage.timing.pointer import Pointer

_UNNOTICED = 0.15  # Seconds for which the traces of a fade may stay.


def plan_chapter(
    file: Path, context: ChapterContext, quality: Quality, frames: range
) -> tuple[Chapter, Plan]:
    """The finished scene, and the plan of those of its frames."""
    planner = _Planner()
    with loaded_chapter(file, quality) as chapter:
        scene = chapter(renderer=planner, context=replace(context, observer=Observer()))
        scene.render()
    beat_ends = [beat.start_frame + beat.frames for beat in scene.record.beats]
    return scene, Plan.of(clipped(planner.stretches, frames), beat_ends, quality.fps)


def picture_digest(scene: Scene) -> str:
    """A digest of everything that decides the scene's pixels, except its captions."""
    assert isinstance(scene, Chapter)
    camera, captions = scene.camera, scene.captions.get_family()
    if type(camera) is StageCamera:
        on_stage = [*scene.mobjects, *scene.foreground_mobjects]
        shown = camera.get_mobjects_to_display(on_stage, excluded_mobjects=captions)
        digest = hashlib.sha256(
            repr((camera.matrix, camera.background_color, camera.background_image)).encode()
        )
        for mobject in shown:
            if isinstance(mobject, VMobject) and not mobject.get_background_image():
                if not (paints := paints_of(mobject, camera)):
                    continue
                digest.update(_described(paints, is_pinned(mobject)))
            elif isinstance(mobject, ImageMobject):
                pixels = mobject.get_pixel_array()
                digest.update(repr((pixels.shape, mobject.resampling_algorithm)).encode() + pixels.tobytes())
            elif isinstance(mobject, VMobject | PMobject | AbstractImageMobject):
                break
            else:
                continue
            digest.update(mobject.points.tobytes())
        else:
            return digest.hexdigest()[:20]
    # Only Manim knows what shapes the picture under another camera, or with a rarer kind of mobject.
    return hashlib.sha256(snapshot(scene, without=captions).tobytes()).hexdigest()[:20]


@lru_cache(maxsize=4096)
def _described(paints: tuple[Paint, ...], pinned: bool) -> bytes:
    return repr((paints, pinned)).encode()


class _Planner(FrameRenderer):
    """Describes each play by its animations, its length, its captions and its picture at several moments.

    A play with an updater is described by every frame. Any other follows from the state in which it starts.
    """

    def __init__(self) -> None:
        super().__init__()
        self.stretches: list[Stretch] = []
        self._pictures: list[str] = []

    def play(self, scene: Scene, *args: Any, **options: Any) -> None:
        assert isinstance(scene, Chapter)
        start, self._pictures = self.frame, []
        super().play(scene, *args, **options)
        frames, animations = self.frame - start, list(leaves(scene.animations or []))
        is_frozen = scene.is_current_animation_frozen_frame()
        ending = self._pictures[0] if is_frozen else picture_digest(scene)
        cues = [
            (cue.lines, max(cue.start_frame - start, 0), max(self.frame - cue.end_frame, 0))
            for cue in scene.captions.cues
            if cue.start_frame < self.frame and start < cue.end_frame
        ]
        last = self.stretches[-1] if self.stretches else None
        early_ends = _early_ends(scene.animations or [], frames, scene.fps)
        if all(isinstance(animation, Wait) for animation in animations) and {*self._pictures} == {ending}:
            kind, content = StretchKind.STILL, _digest(ending, cues)
            if last and last.content == content:
                self.stretches[-1] = replace(last, frames=last.frames + frames)
                return
        else:
            steps = [(type(animation).__name__, animation.run_time) for animation in animations]
            pictures = [last and last.ending, *self._pictures, ending]
            kind = _kind_of(animations)
            content = _digest(frames, steps, early_ends, pictures, cues, scene.durations_read)
        self.stretches.append(Stretch(kind, start, frames, content, ending, early_ends))

    def _steps_among(self, frames: int) -> Sequence[int]:
        return sorted({frames * 2 // 5, frames - 1})

    def _show(self, scene: Scene, frames: int) -> None:
        self._pictures.append(picture_digest(scene))
        super()._show(scene, frames)


def _early_ends(animations: Sequence[Animation], frames: int, fps: int) -> tuple[int, ...]:
    ends = {math.ceil(animation.run_time * fps) for animation in animations}
    return tuple(sorted(end for end in ends if end < frames - _UNNOTICED * fps))


def _kind_of(animations: Sequence[Animation]) -> StretchKind:
    if any(isinstance(animation, ThinkingTime) for animation in animations):
        return StretchKind.THINKING
    return StretchKind.TIDYING if all(map(_tidies, animations)) else StretchKind.MOTION


def _tidies(animation: Animation) -> bool:
    if isinstance(animation, Change):
        subject = animation.subject
        return animation.removes or (isinstance(subject, Pointer) and not subject.targets)
    return isinstance(animation, FadeOut) or isinstance(animation.mobject, Heading)


def _digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:20]
