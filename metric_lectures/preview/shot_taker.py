"""Each beat's last picture and each key frame, handed over as soon as a dry run reaches it."""

from collections.abc import Callable
from hashlib import sha256
from io import BytesIO

from metric_lectures.model.timeline import BeatRecord, Keyframe
from metric_lectures.preview.view import Shot
from metric_lectures.rendering.dry_run import snapshot
from metric_lectures.stage.context import Observer
from metric_lectures.stage.timing.chapter import Chapter


class ShotTaker(Observer):
    """It counts every shot, and draws those whose index is wanted."""

    def __init__(self, wanted: range, tell: Callable[[tuple[int, Shot, bytes]], None]) -> None:
        self.count = 0
        self._wanted, self._tell = wanted, tell
        self._beat: str | None = None

    def beat_started(self, scene: Chapter, beat_id: str) -> None:
        self._beat = beat_id

    def beat_ended(self, scene: Chapter, beat: BeatRecord, overrun_frames: int) -> None:
        self._take(scene, "beat", beat.id, beat.text)

    def keyframe_reached(self, scene: Chapter, keyframe: Keyframe) -> None:
        self._take(scene, "keyframe", keyframe.id, keyframe.title)

    def _take(self, scene: Chapter, kind: str, id_: str, text: str) -> None:
        index, self.count = self.count, self.count + 1
        if index not in self._wanted:
            return
        snapshot(scene).save(file := BytesIO(), "BMP")  # Compressing would take a sixth of the wait.
        bitmap = file.getvalue()
        shot = Shot(kind, id_, text, self._beat, f"{sha256(bitmap).hexdigest()[:32]}.bmp")
        self._tell((index, shot, bitmap))
