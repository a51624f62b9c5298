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
from metric_lectures.checks.layout_rules import Breach, breaches, glyph_problem
from metric_lectures.checks.marks import Mark, MarkReader, shared
from metric_lectures.checks.stillness import LONGEST_STILL, Stillness
from metric_lectures.model.timeline import BeatRecord
from metric_lectures.render.painter import Painter
from metric_lectures.stage.chapter import Chapter
from metric_lectures.stage.layout import FRAME
from metric_lectures.stage.production import Observer
from metric_lectures.stage.typeset import set_text


class Inspector(Observer):
    def __init__(self, chapter: str, findings: ChapterFindings, texts: Collection[str], storyboard: bool):
        """`texts` grows as the catalogue gives them out."""
        self.place = self._chapter = chapter
        self._findings, self._texts, self._storyboard = findings, texts, storyboard
        self._reader, self._stillness = MarkReader(), Stillness()
        self._painter = cache(Painter)
        self._beat_ids: set[str] = set()
        self._reported: set[Hashable] = set()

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
        self._findings.beats += 1
        if self._storyboard:
            png = io.BytesIO()
            Image.fromarray(_camera(scene).pixel_array).convert("RGB").save(png, "PNG", compress_level=1)
            self._findings.panels.append(Panel(self.place, beat.text, start, png.getvalue()))
        self.place = f"{self._chapter}, after {beat.id}"

    def finish(self) -> None:
        for still in self._stillness.too_long:
            until = f", until {still.last_place}" if still.last_place != still.first_place else ""
            detail = f"nothing moves for {still.seconds:.1f} s{until}; the limit is {LONGEST_STILL} s"
            self._findings.faults.append(Fault(Rule.STILL, still.first_place, detail, still.start))

    def see_picture(self, scene: Chapter, frame: int) -> None:
        camera = _camera(scene)
        self._painter(camera).paint([*scene.mobjects, *scene.foreground_mobjects])
        self._stillness.see(camera.pixel_array, frame / scene.fps, self.place)

    def see_rest(self, scene: Chapter) -> None:
        self.see_picture(scene, scene.frame)
        marks = self.read(scene)
        self.judge(marks, marks, scene.frame / scene.fps)

    def see_end_of_play(self, scene: Chapter, animations: Sequence[Animation]) -> None:
        self._reader.note_finished(animations)
        self.see_picture(scene, scene.frame)
        marks = self.read(scene)
        # What has slid right out of the frame has made an exit. It is a fault only if it is left there.
        commons = [shared(mark.box, FRAME) for mark in marks]
        inside = [mark for mark, box in zip(marks, commons, strict=True) if min(box.width, box.height) >= 0]
        self.judge(inside, marks, scene.frame / scene.fps)

    def read(self, scene: Chapter) -> list[Mark]:
        on_stage = [*scene.mobjects, *scene.foreground_mobjects]
        return self._reader.read(_camera(scene).get_mobjects_to_display(on_stage))

    def judge(self, judged: Sequence[Mark], stack: Sequence[Mark], seconds: float, note: str = "") -> None:
        """Each fault is reported once, where it first shows. Shapes that break a rule together are one."""
        shapes: defaultdict[tuple[Rule, str], list[Mark]] = defaultdict(list)
        for breach in breaches(judged, stack, self._texts):
            if not self._is_new(breach):
                continue
            if breach.marks[0].label is None:
                shapes[breach.rule, breach.problem] += breach.marks
            else:
                self._report(breach.rule, f"{breach}{note}", seconds)
        for (rule, problem), marks in shapes.items():
            self._report(rule, str(Breach(rule, tuple(marks), problem)), seconds)

    def _is_new(self, breach: Breach) -> bool:
        """Neither the same mobjects with other numbers, nor a replacement that looks the same."""
        names = {(breach.rule, frozenset(mark.mobject for mark in breach.marks)), str(breach)}
        is_new = self._reported.isdisjoint(names)
        self._reported |= names
        return is_new

    def _report(self, rule: Rule, detail: str, seconds: float) -> None:
        self._findings.faults.append(Fault(rule, self.place, detail, seconds))


def _camera(scene: Chapter) -> Camera:
    assert isinstance(scene.camera, Camera)
    return scene.camera
