"""Turns what is seen of a running chapter into faults."""

from __future__ import annotations

import io
from collections import defaultdict
from collections.abc import Collection, Hashable, Sequence
from functools import cache

from manim import Animation, Camera
from PIL import Image

from metric_lectures.checks.cue_rules import cue_breaches
from metric_lectures.checks.faults import ChapterFindings, Fault, Panel, Rule
from metric_lectures.checks.layout_rules import Breach, breaches, glyph_problem, meets
from metric_lectures.checks.part_rules import NamedParts
from metric_lectures.checks.stillness import LONGEST_STILL, Stillness
from metric_lectures.checks.style_rules import StyleRules
from metric_lectures.model.timeline import BeatRecord, Keyframe
from metric_lectures.rendering.marks import Mark, MarkReader
from metric_lectures.rendering.painter import Painter
from metric_lectures.stage.context import Observer
from metric_lectures.stage.drawing.theme import Layer
from metric_lectures.stage.drawing.typeset import set_text
from metric_lectures.stage.layout import LEGIBLE_SIZE, MIN_TEXT_SIZE, frame
from metric_lectures.stage.timing.chapter import Chapter


class Inspector(Observer):
    def __init__(
        self, chapter: str, findings: ChapterFindings, texts: Collection[str], storyboard: bool, style: bool
    ):
        """`texts` are those that the catalogue has given out, and grow while the chapter runs."""
        self.place = self._chapter = chapter
        self._findings, self._texts, self._storyboard = findings, texts, storyboard
        self._reader, self._stillness, self._parts = MarkReader(), Stillness(), NamedParts()
        self._style = StyleRules() if style else None
        self._smallest = LEGIBLE_SIZE if style else MIN_TEXT_SIZE
        self._painter = cache(Painter)
        self._beat_ids: set[str] = set()
        self._reported: set[Hashable] = set()
        self.opens_empty = False

    def beat_started(self, scene: Chapter, beat_id: str) -> None:
        self.place = f"{self._chapter}/{beat_id}"
        if beat_id in self._beat_ids:
            detail = "the chapter has spoken this beat already; give each its own id"
            self._report(Rule.REPEATED_BEAT, detail, scene.frame / scene.fps)
        self._beat_ids.add(beat_id)

    def beat_ended(self, scene: Chapter, beat: BeatRecord, overrun_frames: int) -> None:
        start = beat.start_frame / scene.fps
        if overrun_frames:
            detail = f"the animation runs {overrun_frames / scene.fps:.2f} s past the speech and its pause"
            self._report(Rule.OVERRUN, detail, start)
        if set_text("".join(sorted(set(beat.text)))).has_missing_glyph:
            self._report(Rule.GLYPH, f"the caption “{beat.text}”: {glyph_problem(beat.text)}", start)
        for rule, detail in cue_breaches(beat):
            self._report(rule, detail, start)
        if self._style:
            self._style.hear(beat, scene.fps, self.place)
        self._findings.beats += 1
        if self._storyboard:
            png = io.BytesIO()
            Image.fromarray(_camera(scene).pixel_array).convert("RGB").save(png, "PNG", compress_level=1)
            self._findings.panels.append(Panel(self.place, beat.text, start, png.getvalue()))
        self.place = f"{self._chapter}, after {beat.id}"

    def keyframe_reached(self, scene: Chapter, keyframe: Keyframe) -> None:
        if self._style:
            self._style.see_keyframe(scene, self._reader.read(scene), keyframe, self.place)

    @property
    def reads_every_play(self) -> bool:
        return self._style is not None

    def finish(self) -> None:
        if self._style:
            self._findings.faults += self._style.faults(is_complete=not self._findings.crashed)
        if not self._findings.crashed:
            self._findings.faults += self._parts.faults()
        for still in self._stillness.too_long:
            until = f", until {still.last_place}" if still.last_place != still.first_place else ""
            detail = f"nothing moves for {still.seconds:.1f} s{until}; the limit is {LONGEST_STILL} s"
            self._findings.faults.append(Fault(Rule.STILL, still.first_place, detail, still.start))

    def see_picture(self, scene: Chapter, seconds: float) -> None:
        camera = _camera(scene)
        self._painter(camera).paint([*scene.mobjects, *scene.foreground_mobjects])
        self._stillness.see(camera.pixel_array, seconds, self.place)

    def see_rest(self, scene: Chapter) -> None:
        seconds = scene.frame / scene.fps
        self.see_picture(scene, seconds)
        marks = self.read(scene, seconds)
        self.judge(marks, marks, seconds)

    def see_end_of_play(self, scene: Chapter, animations: Sequence[Animation]) -> None:
        seconds = scene.frame / scene.fps
        self._reader.note_finished(animations)
        self._parts.see(scene, self.place, seconds)
        self.see_picture(scene, seconds)
        marks = self.read(scene, seconds)
        # What has slid right out of the frame has made an exit. It is a fault only if it is left there.
        self.judge([mark for mark in marks if meets(mark.box, frame().whole)], marks, seconds)

    def read(self, scene: Chapter, seconds: float) -> list[Mark]:
        marks = self._reader.read(scene)
        if not seconds:
            self.opens_empty = all(mark.mobject.z_index == Layer.HEADING for mark in marks)
        if self._style:
            self._style.see(scene, marks, seconds, self.place)
        return marks

    def judge(self, judged: Sequence[Mark], stack: Sequence[Mark], seconds: float, note: str = "") -> None:
        """Each fault is reported once, where it first shows. Shapes that break a rule together are one."""
        shapes: defaultdict[tuple[Rule, str], list[Mark]] = defaultdict(list)
        for breach in breaches(judged, stack, self._texts, self._smallest):
            if not self._is_new(breach):
                continue
            if breach.marks[0].label is None:
                shapes[breach.rule, breach.problem] += breach.marks
            else:
                self._report(breach.rule, f"{breach}{note}", seconds)
        for (rule, problem), marks in shapes.items():
            self._report(rule, str(Breach(rule, tuple(marks), problem)), seconds)

    def _is_new(self, breach: Breach) -> bool:
        """False if the same mobjects have broken this rule before, or others with the very same message."""
        names = {(breach.rule, frozenset(mark.mobject for mark in breach.marks)), str(breach)}
        is_new = self._reported.isdisjoint(names)
        self._reported |= names
        return is_new

    def _report(self, rule: Rule, detail: str, seconds: float) -> None:
        self._findings.faults.append(Fault(rule, self.place, detail, seconds))


def _camera(scene: Chapter) -> Camera:
    assert isinstance(scene.camera, Camera)
    return scene.camera
