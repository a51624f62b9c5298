"""Key frames, drawn as a dry run of the chapter reaches them."""

from pathlib import Path

from metric_lectures.export.archive import KeyframeEntry
from metric_lectures.export.artwork import Artwork
from metric_lectures.export.picture_contents import contents_of
from metric_lectures.export.vectors import save_png, write_vectors
from metric_lectures.model.figure import Box, PictureContents
from metric_lectures.model.timeline import Keyframe
from metric_lectures.rendering.dry_run import snapshot
from metric_lectures.stage.context import Observer
from metric_lectures.stage.timing.chapter import Chapter


class StillTaker(Observer):
    """Writes `0.still.png`, `0.svg`, `0.pdf` and `0.png` for the first key frame, and so on."""

    def __init__(self, folder: Path) -> None:
        self.entries: list[KeyframeEntry] = []
        self._folder = folder

    def keyframe_reached(self, scene: Chapter, keyframe: Keyframe) -> None:
        stem = self._folder / str(len(self.entries))
        save_png(snapshot(scene), stem.with_suffix(".still.png"))
        artwork = Artwork(scene)
        box = write_vectors(artwork, stem)
        contents = PictureContents() if keyframe.alt else contents_of(scene)
        self.entries.append(KeyframeEntry(box, Box(0, 0, *artwork.size), contents))
