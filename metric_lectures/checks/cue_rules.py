"""The rules that a scene must keep with the marks in a beat's text."""

from collections.abc import Iterator

from metric_lectures.checks.faults import Rule
from metric_lectures.model.timeline import BeatRecord


def cue_breaches(beat: BeatRecord) -> Iterator[tuple[Rule, str]]:
    frames = {mark.name: mark.frame for mark in beat.marks}
    overtaken: dict[str, str] = {}
    for count, name in enumerate(beat.played, 1):
        latest = max(beat.played[:count], key=frames.__getitem__)
        if frames[latest] > frames[name]:
            overtaken.setdefault(name, latest)
    for name, latest in overtaken.items():
        detail = f"{{@{name}}} is said before {{@{latest}}}, but played after it; reword, or move a mark"
        yield Rule.CUE_ORDER, detail
    for name in frames:
        if name not in beat.played:
            yield Rule.UNUSED_CUE, f"nothing is played at the mark {{@{name}}}"
