"""From an edition to the files in its output folder."""

import shutil
from dataclasses import dataclass, replace
from pathlib import Path

from metric_lectures.jobs.cache import Rendered
from metric_lectures.jobs.fingerprint import digest
from metric_lectures.model.edition import Edition
from metric_lectures.model.timeline import Timeline
from metric_lectures.publish import subtitles
from metric_lectures.render.beats import find_beat
from metric_lectures.render.chapters import Chapters, RenderSettings, rendered_chapters
from metric_lectures.render.kit import THUMBNAIL, write_kit, write_signed
from metric_lectures.render.thumbnail_scene import thumbnail_picture
from metric_lectures.support.outputs import Outputs, file_name, writing_outputs


@dataclass(frozen=True)
class RenderResult:
    """`videos` is what to watch: the lecture, or else the selected chapters. `rebuilt` has chapter ids."""

    edition: Edition
    timeline: Timeline
    folder: Path
    videos: tuple[Path, ...]
    rebuilt: tuple[str, ...]


def render(edition: Edition, settings: RenderSettings) -> RenderResult:
    """Write the lecture and all that goes with it. With chapters selected, write only under `chapters/`."""
    title = edition.catalogue().title
    with rendered_chapters(edition, settings) as chapters:
        timeline = Timeline.of(
            (rendered.record for rendered in chapters.rendered.values()),
            title=title,
            lang=edition.lang,
            fps=edition.quality.fps,
            voice_credit=chapters.voice.credit,
        )
        with writing_outputs(chapters.folder / "chapters", settings.warn) as chapter_files:
            names = [f"{chapter.stem}.mp4" for chapter in edition.chapters]
            for name, rendered in zip(names, chapters.rendered.values(), strict=True):
                _copy(rendered, name, chapter_files)
            if not edition.selected:
                chapter_files.tidy()
                lecture_files = chapter_files.along_with(chapters.folder)
                _write_lecture(chapters, timeline, lecture_files)
                write_kit(chapters.edition, timeline, settings, lecture_files)
    videos = (
        [chapter_files.paths[n] for n in names] if edition.selected else [lecture_files.paths["lecture.mp4"]]
    )
    return RenderResult(chapters.edition, timeline, chapters.folder, tuple(videos), chapters.rebuilt)


def render_beat(edition: Edition, name: str, settings: RenderSettings) -> Path:
    """Write one beat, with its sound, under `beats/`."""
    chapter, beat = find_beat(edition, name)
    video = f"{chapter.stem}-{file_name(beat)}.mp4"
    with (
        rendered_chapters(replace(edition, selected=(chapter.id,)), settings, beat) as chapters,
        writing_outputs(chapters.folder / "beats", settings.warn) as outputs,
    ):
        _copy(chapters.rendered[chapter.id], video, outputs)
    return outputs.paths[video]


def render_thumbnail(edition: Edition, settings: RenderSettings) -> Path:
    """Write the thumbnail alone. Here a mistake in its scene is an error."""
    folder = settings.writable_folder(edition)
    with thumbnail_picture(edition, settings) as picture, writing_outputs(folder, settings.warn) as outputs:
        write_signed(edition, picture, outputs)
    return outputs.paths[THUMBNAIL]


def _write_lecture(chapters: Chapters, timeline: Timeline, outputs: Outputs) -> None:
    videos = [rendered.video for rendered in chapters.rendered.values()]
    recipe = digest(chapters.keys, [video.name for video in videos])
    if not outputs.is_current("lecture.mp4", recipe):
        from metric_lectures.publish.mux import join  # An unchanged render has no use for PyAV.

        join(videos, timeline, outputs.draft("lecture.mp4", recipe))
    outputs.write_text("lecture.srt", subtitles.srt(timeline))
    outputs.write_text("lecture.vtt", subtitles.vtt(timeline))
    outputs.write_text("timeline.json", timeline.to_json())


def _copy(rendered: Rendered, name: str, outputs: Outputs) -> None:
    if not outputs.is_current(name, rendered.video.name):
        shutil.copyfile(rendered.video, outputs.draft(name, rendered.video.name))
