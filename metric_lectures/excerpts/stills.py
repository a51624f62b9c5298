"""Key frames as PNG files, drawn from the settled scene while a chapter is rehearsed."""

from pathlib import Path

from metric_lectures.model.timeline import Keyframe
from metric_lectures.publish.deck import Picture
from metric_lectures.render.marks import FAINTEST, Mark, MarkReader
from metric_lectures.render.rehearsal import snapshot
from metric_lectures.stage.chapter import Chapter
from metric_lectures.stage.heading import Heading
from metric_lectures.stage.production import Observer
from metric_lectures.stage.text import Formula

_SMALLEST_RESULT = 36  # Pixels to the em. Smaller bare numbers are an axis's ticks.
_ROW_HEIGHT = 40


class StillTaker(Observer):
    """`stills` are as in the video; `pictures` lack the heading, which a slide's title replaces."""

    def __init__(self, folder: Path) -> None:
        self.stills: list[Path] = []
        self.pictures: list[Picture] = []
        self._folder = folder

    def keyframe_reached(self, scene: Chapter, keyframe: Keyframe) -> None:
        still, bare = (self._folder / f"{len(self.stills)}-{kind}.png" for kind in ("still", "bare"))
        members = scene.get_mobject_family_members()
        snapshot(scene).save(still)
        snapshot(scene, without=[member for member in members if isinstance(member, Heading)]).save(bare)
        marks = MarkReader().read(scene)
        labels = [mark for mark in marks if _is_worth_reading(mark, marks)]
        self.stills.append(still)
        self.pictures.append(Picture(bare, tuple(label.text for label in sorted(labels, key=_reading_order))))


def _is_worth_reading(mark: Mark, stack: list[Mark]) -> bool:
    if mark.label is None or isinstance(mark.label, Heading | Formula) or mark.is_cropped:
        return False
    is_telling = round(mark.size, 1) >= _SMALLEST_RESULT or any(char.isalpha() for char in mark.text)
    return is_telling and mark.opacity_in(mark.box, stack) >= FAINTEST


def _reading_order(mark: Mark) -> tuple[int, float]:
    return round(mark.box.y / _ROW_HEIGHT), mark.box.x
