"""The base class of chapters: a Manim scene whose clock is the narration, in whole frames."""

from __future__ import annotations

import inspect
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import dropwhile, pairwise
from pathlib import Path
from typing import Any

from manim import (
    Animation,
    AnimationGroup,
    Camera,
    FadeIn,
    FadeOut,
    Group,
    Mobject,
    MovingCamera,
    Scene,
    Succession,
    ThreeDCamera,
    Wait,
    config,
)

from metric_lectures.model.palette import Role
from metric_lectures.model.timeline import BeatRecord, ChapterRecord, Clip, Keyframe
from metric_lectures.stage.assets import find_assets_beside, sound_effect
from metric_lectures.stage.context import ChapterContext, begin, words
from metric_lectures.stage.drawing.latex import use_typst_where_latex_is_missing
from metric_lectures.stage.drawing.theme import color
from metric_lectures.stage.layout import Region, by, frame
from metric_lectures.stage.motion import leaves
from metric_lectures.stage.timing.beat import Beat
from metric_lectures.stage.timing.camera import StageCamera, Visor
from metric_lectures.stage.timing.captions import Captions
from metric_lectures.stage.timing.heading import Heading, ThinkingTime
from metric_lectures.stage.timing.pointer import Pointer, Target
from metric_lectures.stage.timing.shown import shown_values
from metric_lectures.stage.widget import Widget
from metric_lectures.support.errors import LectureError

_REST_AFTER_BEAT = 0.7
_THINKING_SECONDS = 3.0
_POINTER_FADE = 0.3
_PAYOFF_SECONDS = 4.0

use_typst_where_latex_is_missing()  # On import, since a chapter's file may set a formula before its class.


class Chapter(Scene):
    """Subclass this, and write `construct` as a list of the chapter's moments."""

    def __init__(self, *args: Any, context: ChapterContext | None = None, **options: Any) -> None:
        file = Path(inspect.getfile(type(self).construct))
        if config.assets_dir == "./":  # Under Manim's own command, unless its user has chosen a folder.
            find_assets_beside(file)
        super().__init__(*args, **options)
        self.chapter_context = context or ChapterContext.for_file(file)
        begin(self.chapter_context)
        if type(self.camera) in (Camera, MovingCamera):  # A 3D or zoomed scene keeps its own camera.
            self.renderer.camera = StageCamera()
        assert isinstance(self.camera, Camera)
        self.camera.background_color = color(Role.BACKGROUND)
        self.fps = round(config.frame_rate)
        self.frame = 0
        self.region = frame().content
        self._pointer = Pointer(lambda: getattr(self.camera, "zoom", 1))
        self._visor = Visor(self.camera) if isinstance(self.camera, StageCamera) else None
        self._redraws_all = False
        self._picture_since = 0
        self.heading: Heading | None = None
        self.captions = Captions()
        self._fix_in_frame(self.captions)
        if self.chapter_context.captions:
            self.add_foreground_mobject(self.captions)
        self.sounds: list[tuple[int, Path]] = []
        # Any later animation may depend on these, so it is drawn again when one of them changes.
        self.durations_read: list[float] = []
        self._beats: list[BeatRecord] = []
        self._keyframes: list[Keyframe] = []
        self._clips: list[Clip] = []
        self._said: dict[str, object] = {}  # Each beat's values so far, as `beat.name`.
        self._is_settled = False

    @contextmanager
    def beat(self, beat_id: str, /, **values: object) -> Iterator[Beat]:
        """Speak the catalogue's beat, with `values` in its placeholders, while the block animates."""
        with self._speaking(beat_id, values, _REST_AFTER_BEAT) as beat:
            yield beat
            self._stop_pointing(beat)

    @contextmanager
    def ask(self, beat_id: str, /, **values: object) -> Iterator[Beat]:
        """A beat that ends in a question: a key frame of the same id, then time to think."""
        with self._speaking(beat_id, values, _THINKING_SECONDS) as beat:
            yield beat
            self.hold(beat.speech_end_frame - self.frame)
            self.keyframe(beat_id, **values)
            self.play_frames([ThinkingTime()], round(_THINKING_SECONDS * self.fps) - 2)

    def keyframe(self, keyframe_id: str, /, **values: object) -> None:
        """Mark the settled picture as a slide, which the catalogue titles and may describe under `alt`."""
        self._follow_camera_frame()
        if not self._is_settled:
            self.hold(1)  # A play does not draw its final state.
        catalogue, chapter = self.chapter_context.catalogue, self.chapter_context.chapter
        title = catalogue.keyframe_title(chapter, keyframe_id, values)
        alt = catalogue.keyframe_alt(
            chapter, keyframe_id, values, lambda: shown_values(self.get_mobject_family_members()) | self._said
        )
        self._keyframes.append(Keyframe(keyframe_id, title, self.frame - 1, alt))
        self.chapter_context.observer.keyframe_reached(self, self._keyframes[-1])

    def linger(self) -> None:
        """Stand still until the picture has been there long enough to take in. Pointing does not count."""
        self.hold(self._picture_since + round(_PAYOFF_SECONDS * self.fps) - self.frame)

    @contextmanager
    def clip(self, clip_id: str) -> Iterator[None]:
        """Mark the block's motion as worth showing alone, as a silent loop."""
        start = self.frame
        yield
        self._clips.append(Clip(clip_id, start, self.frame - start))

    def headline(self, name: str | None = None, /, **values: object) -> Animation:
        """The animation that changes the heading to a label, or without one to the chapter's title."""
        catalogue, chapter = self.chapter_context.catalogue, self.chapter_context.chapter
        text = words(name, **values) if name else catalogue.chapter_title(chapter)
        old, self.heading = self.heading, Heading(text)
        self._fix_in_frame(self.heading)
        enter = FadeIn(self.heading, shift=by(down=-14), run_time=0.5)
        return Succession(FadeOut(old, run_time=0.3), enter) if old else enter

    def open_on(self, *pictures: Mobject, heading: str | None = None, **values: object) -> None:
        """Have these and the heading there from the first frame, as a Short must. See `headline`."""
        self.headline(heading, **values)
        assert self.heading is not None
        self.add(*pictures, self.heading)

    def point_at(self, *targets: Target, run_time: float = 0.5) -> Animation:
        """The animation that rings each target, until the next call or the end of the beat."""
        return self._pointer.point_at(targets, run_time)

    def look_at(self, *targets: Target, run_time: float = 1.6) -> Animation:
        """The animation that moves the camera until the targets fill the picture, or with none, back."""
        if self._visor is None:
            raise LectureError("look_at() needs the stage's own camera. Leave out the other scene class.")
        return self._visor.look_at(lambda: Region.around(*targets) if targets else None, run_time)

    def leave(self, *, keep: Sequence[Mobject] = ()) -> Animation:
        """The animation that fades out everything but `keep`, the heading and the captions."""
        staying = [*keep, self.captions, self.heading, self._visor, self._pointer]
        staying.append(getattr(self.camera, "frame", None))
        kept = [member for mobject in staying if mobject is not None for member in mobject.get_family()]
        going = self.get_restructured_mobject_list(self.mobjects, kept)
        fade = FadeOut(
            Group(*(mobject for mobject in going if not isinstance(mobject, Widget))), run_time=0.6
        )
        exits = [widget.leave(0.6) for widget in going if isinstance(widget, Widget)]
        if self._pointer.targets:
            exits.append(self._pointer.point_at((), 0.3))
        return AnimationGroup(fade, *exits) if exits else fade

    def close(self, *, keep: Sequence[Mobject] = ()) -> None:
        """End the chapter on `keep` alone. If the next opens on the same picture, the cut is invisible."""
        self.heading = None
        self.play(self.leave(keep=keep))
        self.hold(2)

    @property
    def record(self) -> ChapterRecord:
        """What has happened so far, in frames from the start of the chapter."""
        chapter = self.chapter_context.chapter
        title = self.chapter_context.catalogue.chapter_title(chapter)
        return ChapterRecord(
            chapter, title, 0, self.frame, tuple(self._beats), tuple(self._keyframes), tuple(self._clips)
        )

    def play(self, *animations: Any, **options: Any) -> None:
        """Manim's `play`, rounded to whole frames."""
        compiled = self.compile_animations(*animations, **options)
        frames = max(1, round(self.get_run_time(compiled) * self.fps))
        if len(compiled) == 1 and isinstance(compiled[0], Wait):
            self.hold(frames, frozen=compiled[0].is_static_wait)
        else:
            self.play_frames(compiled, frames)

    def play_frames(self, animations: Sequence[Animation], frames: int) -> None:
        # Manim rounds an animation's frames up, so aim half a frame short.
        stretch = max(frames - 0.5, 1) / self.fps / max(animation.run_time for animation in animations)
        for animation in animations:
            animation.run_time = max(animation.run_time * stretch, 1e-6)
        self._advance(animations, frames)
        self._is_settled = False
        subjects = (member for leaf in leaves(animations) for member in leaf.mobject.get_family())
        if any(isinstance(subject, Widget) and subject is not self._pointer for subject in subjects):
            self._picture_since = self.frame

    def hold(self, frames: int, *, frozen: bool | None = None) -> None:
        """Stand still for that many frames, if any."""
        if frames <= 0:
            return
        end = self.frame + frames
        for start, stop in pairwise([self.frame, *self.captions.changes_between(self.frame, end), end]):
            # Manim rounds a static wait's frames down, so aim half a frame long.
            self.animations = [wait := Wait((stop - start + 0.5) / self.fps, frozen_frame=frozen)]
            if self.should_update_mobjects():
                self.play_frames([wait], stop - start)
            else:
                self._advance([wait], stop - start)
        self._is_settled = True

    def add_sound(
        self, sound_file: str, time_offset: float = 0, gain: float | None = None, **options: Any
    ) -> None:
        """Play a sound file under the narration, `time_offset` seconds from now and `gain` dB louder."""
        if config.dry_run:  # The program writes the video itself, and lays `sounds` under it.
            self.sounds.append(
                (self.frame + round(time_offset * self.fps), sound_effect(sound_file, gain or 0))
            )
        else:
            super().add_sound(sound_file, time_offset, gain, **options)

    def update_mobjects(self, dt: float) -> None:
        super().update_mobjects(dt)
        self._follow_camera_frame()

    def update_to_time(self, t: float) -> None:
        super().update_to_time(t)
        if self._pointer.targets:
            self._pointer.redraw()
        if self._redraws_all:  # For Manim's own renderer, whose list lacks parts made since the play began.
            self.moving_mobjects = [*self.mobjects, *self.foreground_mobjects]
        self.captions.show_frame(self.frame + round(t * self.fps))

    def get_moving_mobjects(self, *animations: Animation) -> list[Mobject]:
        # Manim's own list holds groups, which drag their lower layers over the still ones above them.
        members = self.get_mobject_family_members()
        animated: list[Any] = [leaf.mobject for leaf in leaves(animations)]
        changing = [*animated, *self.foreground_mobjects, *(m for m in members if m.updaters)]
        moving = {part for mobject in changing for part in mobject.get_family()}
        drawn = [member for member in members if member.has_points() or not member.submobjects]
        camera_frame = getattr(self.camera, "frame", None)
        self._redraws_all = camera_frame in moving or any(isinstance(member, Widget) for member in moving)
        return drawn if self._redraws_all else list(dropwhile(lambda member: member not in moving, drawn))

    def _stop_pointing(self, beat: Beat) -> None:
        """In the rest after the last word, if there is any left."""
        if self._pointer.targets:
            self.hold(beat.speech_end_frame - self.frame)
            frames = min(round(_POINTER_FADE * self.fps), beat.end_frame - self.frame - 1)
            self.play_frames([self._pointer.point_at((), _POINTER_FADE)], max(frames, 1))

    def _fix_in_frame(self, mobject: Mobject) -> None:
        """A 3D camera must be told what stays put. The stage's own camera sees that from the layer."""
        if isinstance(self.camera, ThreeDCamera):
            self.camera.add_fixed_in_frame_mobjects(mobject)

    def _follow_camera_frame(self) -> None:
        if self._visor is not None and isinstance(self.camera, StageCamera) and self.camera.follow_frame():
            self._visor.redraw()
            if self._visor not in self.mobjects:
                self.add(self._visor)
            self._is_settled = False

    def _advance(self, animations: Sequence[Animation], frames: int) -> None:
        self._follow_camera_frame()
        self.captions.show_frame(self.frame)
        super().play(*animations)
        self.frame += frames

    @contextmanager
    def _speaking(self, beat_id: str, values: dict[str, object], rest: float) -> Iterator[Beat]:
        context = self.chapter_context
        wording = context.catalogue.wording(context.chapter, beat_id, values)
        self._said |= {f"{beat_id}.{name}": value for name, value in values.items()}
        utterances = context.narrator.speak(context.chapter, beat_id, wording.sentences)
        beat = Beat(self, utterances, rest, wording)
        for sentence, utterance in zip(beat.sentences, utterances, strict=True):
            if utterance.audio:
                self.sounds.append((sentence.start_frame, utterance.audio))
        if context.captions:
            is_voiced = any(utterance.audio for utterance in utterances)
            self.captions.take(beat.sentences, context.catalogue.lang, self.fps, is_voiced=is_voiced)
        context.observer.beat_started(self, beat_id)
        yield beat
        overrun = max(0, self.frame - beat.end_frame)
        self.hold(max(1, beat.end_frame - self.frame))
        self._beats.append(beat.record(beat_id))
        context.observer.beat_ended(self, self._beats[-1], overrun)
