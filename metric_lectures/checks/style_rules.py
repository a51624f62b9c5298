"""The rules that `[check] style = true` adds, and what they tell the author."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from manim import Mobject

from metric_lectures.checks.crossings import crossings
from metric_lectures.checks.faults import Fault, Rule
from metric_lectures.checks.history import LONGEST_EMPTY, SHORTEST_PAYOFF, History
from metric_lectures.model.timeline import BeatRecord, Keyframe
from metric_lectures.rendering.marks import Mark
from metric_lectures.stage.timing.chapter import Chapter
from metric_lectures.stage.widget import Widget

SECONDS_BETWEEN_READINGS = 0.2

_LONGEST_CROSSING = 1  # Seconds. A line may pass over a label on its way.
_ON_PURPOSE = "strike"  # In the key of a line that is meant to cross a word out.


class StyleRules:
    """Show it the chapter as it runs, and then ask for its `faults`."""

    def __init__(self) -> None:
        self._history = History()
        self._crossings: dict[tuple[Mobject, Mobject], Fault] = {}
        self._judged: set[Mark] = set()
        self._keyframes: list[tuple[int, str, str]] = []
        self._speech: list[tuple[float, float, str, str]] = []

    def see(self, scene: Chapter, marks: Sequence[Mark], seconds: float, place: str) -> None:
        self._history.see(marks, seconds)
        steady = self._history.unchanged_since(seconds - _LONGEST_CROSSING)
        self._find_crossings(scene, steady, marks, place)

    def see_keyframe(self, scene: Chapter, marks: Sequence[Mark], keyframe: Keyframe, place: str) -> None:
        self._history.see(marks, scene.frame / scene.fps)
        self._keyframes.append((len(self._history.readings) - 1, keyframe.id, place))
        self._find_crossings(scene, marks, marks, place)

    def hear(self, beat: BeatRecord, fps: int, place: str) -> None:
        for said in beat.sentences:
            self._speech.append((said.start_frame / fps, said.end_frame / fps, said.text, place))

    def faults(self, is_complete: bool) -> Iterator[Fault]:
        """If the chapter crashed, a key frame that stayed until the crash is no fault."""
        yield from self._crossings.values()
        yield from self._empty_stages()
        yield from self._short_payoffs(is_complete)

    def _find_crossings(
        self, scene: Chapter, judged: Sequence[Mark], stack: Sequence[Mark], place: str
    ) -> None:
        is_new, self._judged = not self._judged.issuperset(judged), set(judged)
        for label, line in crossings(judged, stack) if is_new else ():
            if (pair := (label.mobject, line.mobject)) in self._crossings:
                continue
            if _ON_PURPOSE not in (name := _part_name(scene, line.mobject) or "a line"):
                owner = _part_name(scene, label.mobject) or f"x {label.box.x:.0f}, y {label.box.y:.0f}"
                detail = f"{name} runs through “{label.text}” ({owner}); move or hide one, or use a pill"
                self._crossings[pair] = Fault(Rule.CROSSED, place, detail, self._history.readings[-1].seconds)

    def _empty_stages(self) -> Iterator[Fault]:
        for first, last in self._history.empty_stretches():
            heard = [
                (max(start, first), min(end, last), text, place)
                for start, end, text, place in self._speech
                if start < last and first < end
            ]
            if (seconds := sum(end - start for start, end, _, _ in heard)) > LONGEST_EMPTY:
                start, _, text, place = heard[0]
                detail = (
                    f"the stage is empty for {seconds:.1f} s of speech, from “{text}”; "
                    "keep the last picture, or bring the next one on sooner"
                )
                yield Fault(Rule.EMPTY, place, detail, start)

    def _short_payoffs(self, is_complete: bool) -> Iterator[Fault]:
        for index, name, place in self._keyframes:
            stay, marked = self._history.stay_of(index), self._history.readings[index].seconds
            seconds = stay.end - stay.start
            if seconds < SHORTEST_PAYOFF - SECONDS_BETWEEN_READINGS and (stay.went or is_complete):
                came = f"{stay.came} settles" if stay.came else "the chapter starts"
                went = f"{stay.went} changes or goes" if stay.went else "the chapter ends"
                detail = (
                    f"key frame '{name}' stays for {seconds:.1f} s of the {SHORTEST_PAYOFF} it needs: "
                    f"{came} {marked - stay.start:.1f} s before it, "
                    f"and {went} {stay.end - marked:.1f} s after; "
                    "finish the picture on an earlier word, or add a sentence on what to notice"
                )
                yield Fault(Rule.PAYOFF, place, detail, marked)


def _part_name(scene: Chapter, part: Mobject) -> str | None:
    """As a chapter would ask for it: `RocPlot["guess"]`."""
    for widget in scene.get_mobject_family_members():
        if isinstance(widget, Widget) and (key := widget.key_of(part)) is not None:
            return f'{type(widget).__name__}["{key}"]'
    return None
