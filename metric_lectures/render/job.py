"""One chapter's video, with its sound, as a job for a worker."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from metric_lectures.model.edition import Edition
from metric_lectures.model.lecture import ChapterEntry
from metric_lectures.model.timeline import ChapterRecord
from metric_lectures.narration.voices import PreparedVoice
from metric_lectures.support.errors import unknown


@dataclass(frozen=True)
class ChapterJob:
    """With a `beat`, the video holds only that beat; the record is always the whole chapter's."""

    edition: Edition
    chapter: ChapterEntry
    voice: PreparedVoice
    video: Path
    beat: str | None = None

    def run(self, on_frames: Callable[[int], None]) -> ChapterRecord:
        # The parent process makes jobs, and must not pay for importing Manim.
        from metric_lectures.publish.mux import mux_chapter
        from metric_lectures.render.drawing import draw_chapter
        from metric_lectures.render.rehearsal import rehearse

        edition, file, quality = self.edition, self.chapter.file, self.edition.quality
        production = edition.production(self.chapter, self.voice.narrator(edition.catalogue()))
        frames = _frames_of(self.beat, rehearse(file, production, quality).record) if self.beat else None
        picture = self.video.with_suffix(".picture.part")
        scene = draw_chapter(file, production, quality, picture, on_frames=on_frames, frames=frames)
        record, sounds = scene.record, None if self.voice.is_silent else scene.sounds
        mux_chapter(picture, sounds, frames or range(record.frames), quality.fps, record.title, self.video)
        picture.unlink()
        return record


def _frames_of(beat_id: str, record: ChapterRecord) -> range:
    for beat in record.beats:
        if beat.id == beat_id:
            return range(beat.start_frame, beat.start_frame + beat.frames)
    raise unknown("spoken beat", beat_id, (beat.id for beat in record.beats))
