"""The video, with its subtitles, its timeline and its YouTube kit."""

import shutil
from dataclasses import dataclass, replace
from pathlib import Path

from metric_lectures.jobs.beats import find_beat
from metric_lectures.jobs.cache_key import digest
from metric_lectures.jobs.scheduler import open_scheduler
from metric_lectures.jobs.settings import Settings
from metric_lectures.make.branding import check_branding
from metric_lectures.make.chapters import Chapters, render_chapters
from metric_lectures.make.subtitles import SubtitleTracks
from metric_lectures.make.youtube import write_kit, write_texts
from metric_lectures.model.edition import Edition
from metric_lectures.model.timeline import Timeline
from metric_lectures.publish.youtube.texts import ShortTexts
from metric_lectures.rendering.tasks import Rendered
from metric_lectures.support.outputs import Outputs, file_name, writing_outputs


@dataclass(frozen=True)
class VideoFiles:
    """`videos` is what to watch: the lecture, its Shorts or the selected chapters. `rebuilt` has ids."""

    edition: Edition
    timeline: Timeline
    folder: Path
    videos: tuple[Path, ...]
    rebuilt: tuple[str, ...]


def make_video(edition: Edition, settings: Settings) -> VideoFiles:
    """Write the lecture and all that goes with it. With chapters selected, leave the lecture's own files.

    Selected chapters and Shorts are not joined, so each gets subtitles of its own, and a Short its kit too.
    """
    check_branding(edition, settings.warn)
    settings.writable_folder(edition)
    with open_scheduler(settings) as scheduler:
        tracks = SubtitleTracks.gather(edition, scheduler)  # First, since a mistake in one is quickly found.
        chapters = render_chapters(edition, scheduler)
        folder = settings.writable_folder(chapters.edition)
        timeline = chapters.timeline()
        with writing_outputs(folder / "chapters", settings.warn) as chapter_files:
            names = [f"{chapter.stem}.mp4" for chapter in edition.chapters]
            for name, rendered in zip(names, chapters.videos.rendered.values(), strict=True):
                _copy(rendered, name, chapter_files)
            is_joined = not (edition.selected or edition.lecture.is_portrait)
            if is_joined:
                lecture_files = chapter_files.along_with(folder)
                write_lecture(chapters, timeline, lecture_files, "lecture.mp4")
                tracks.write(timeline, "lecture", lecture_files)
                write_kit(chapters.edition, timeline, scheduler, lecture_files)
            else:
                apart = _each_by_itself(edition, timeline)
                for stem, own in apart.items():
                    tracks.write(own, stem, chapter_files)
                if edition.lecture.is_portrait:
                    lecture_files, words = chapter_files.along_with(folder), edition.catalogue()
                    for stem, own in apart.items():
                        texts = ShortTexts(words, own, edition.author, settings.warn, stem)
                        write_texts(texts, lecture_files)
            if not edition.selected:
                chapter_files.tidy()
                lecture_files.tidy("youtube")
                lecture_files.write_text("timeline.json", timeline.to_json())
    videos = [lecture_files.paths["lecture.mp4"]] if is_joined else [chapter_files.paths[n] for n in names]
    return VideoFiles(chapters.edition, timeline, folder, tuple(videos), chapters.videos.rebuilt)


def make_beat(edition: Edition, settings: Settings, *, name: str) -> Path:
    """Write one beat, with its sound, under `beats/`."""
    check_branding(edition, settings.warn)
    chapter, beat = find_beat(edition, name)
    video = f"{chapter.stem}-{file_name(beat)}.mp4"
    settings.writable_folder(edition)
    with open_scheduler(settings) as scheduler:
        chapters = render_chapters(replace(edition, selected=(chapter.id,)), scheduler, beat)
        with writing_outputs(settings.writable_folder(chapters.edition) / "beats", settings.warn) as outputs:
            _copy(chapters.videos.rendered[chapter.id], video, outputs)
    return outputs.paths[video]


def write_lecture(chapters: Chapters, timeline: Timeline, outputs: Outputs, name: str) -> None:
    """The joined video."""
    videos = [rendered.file for rendered in chapters.videos.rendered.values()]
    recipe = digest(chapters.videos.keys, [video.name for video in videos])
    if not outputs.is_current(name, recipe):
        from metric_lectures.rendering.mux import join  # An unchanged render has no use for PyAV.

        join(videos, timeline, outputs.draft(name, recipe))


def _each_by_itself(edition: Edition, timeline: Timeline) -> dict[str, Timeline]:
    """The timeline of each chapter's own video, by the stem of its file."""
    return {
        chapter.stem: replace(timeline, title=own.title, frames=own.frames, chapters=(own.starting_at(0),))
        for chapter, own in zip(edition.chapters, timeline.chapters, strict=True)
    }


def _copy(rendered: Rendered, name: str, outputs: Outputs) -> None:
    if not outputs.is_current(name, rendered.file.name):
        shutil.copyfile(rendered.file, outputs.draft(name, rendered.file.name))
