"""The tasks whose results are cached: a chapter's video, its record alone, and the thumbnail's picture."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from metric_lectures.model.catalogue import Catalogue
from metric_lectures.model.timeline import ChapterRecord
from metric_lectures.narration.script import ChapterScript
from metric_lectures.narration.voices.choosing import PreparedVoice
from metric_lectures.rendering.assignment import Assignment
from metric_lectures.rendering.plan import Plan
from metric_lectures.support.errors import unknown


@dataclass(frozen=True)
class Rendered:
    """A task's result: the chapter's record, the file that it wrote, and warnings to give on every use.

    A video also has the `plan` by which it was drawn.
    """

    record: ChapterRecord
    file: Path
    warnings: tuple[str, ...] = ()
    plan: Plan = field(default_factory=Plan)


def draw_video(work: Assignment, voice: PreparedVoice, beat: str | None = None) -> Rendered:
    """With a `beat`, the video holds only that beat; the record is always the whole chapter's."""
    from metric_lectures.rendering.drawing import draw_chapter
    from metric_lectures.rendering.mux import mux_chapter
    from metric_lectures.rendering.renderer import EVERY_FRAME

    file, quality = work.chapter.file, work.edition.quality
    context = work.context(voice.narrator(work.edition.catalogue()))
    frames = _frames_of(beat, work.dry_run(context).record) if beat else EVERY_FRAME
    picture, video = work.folder / "picture.part", work.folder / "video.mp4"
    scene, plan = draw_chapter(
        file, context, quality, picture, on_frames=work.tell, frames=frames, earlier=work.earlier
    )
    record, sounds = scene.record, None if voice.is_silent else scene.sounds
    mux_chapter(picture, sounds, frames if beat else range(record.frames), quality.fps, record.title, video)
    picture.unlink()
    return Rendered(record, video, plan=plan)


def take_record(work: Assignment, voice: PreparedVoice | None = None) -> Rendered:
    """The chapter's record from a dry run. Nothing is drawn, so the file is empty."""
    (nothing := work.folder / "nothing.empty").touch()
    context = work.context(voice.narrator(work.edition.catalogue()) if voice else None)
    return Rendered(work.dry_run(context).record, nothing)


def draw_thumbnail(work: Assignment) -> Rendered:
    """The scene's last picture, as a PNG."""
    from metric_lectures.rendering.dry_run import snapshot

    context, picture = work.context(), work.folder / "picture.png"
    own = context.catalogue
    catalogue = _ThumbnailCatalogue(own.path, own.table, own.used, own.layers)
    snapshot(work.dry_run(replace(context, catalogue=catalogue))).save(picture)
    return Rendered(ChapterRecord(work.chapter.id, "", 0, 1, (), (), ()), picture)


class _ThumbnailCatalogue(Catalogue):
    """Gives `words()` the `[youtube.thumbnail]` table, where a chapter would have its `show`."""

    def label(self, chapter: str, name: str, values: Mapping[str, object]) -> str:
        own, shared = ("youtube", "thumbnail", name), ("labels", name)
        return self.text(shared if self.has(shared) and not self.has(own) else own, values)


def _frames_of(beat_id: str, record: ChapterRecord) -> range:
    """A beat that the chapter speaks again is named as its take is, such as `step+2`."""
    script = ChapterScript.of(record.id, record.title, ((beat.id, ()) for beat in record.beats))
    for beat, line in zip(record.beats, script.lines, strict=True):
        if line.take == beat_id:
            return range(beat.start_frame, beat.start_frame + beat.frames)
    raise unknown("spoken beat", beat_id, (beat.id for beat in record.beats))
