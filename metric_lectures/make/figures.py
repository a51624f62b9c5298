"""An edition's key frames as figures. They are cached by chapter, whatever the voice."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import mkdtemp
from xml.sax.saxutils import escape

from metric_lectures.export.archive import KeyframeEntry, unpack
from metric_lectures.export.tasks import draw_keyframes, draw_lead_ins
from metric_lectures.jobs.cache_key import code_of_layer
from metric_lectures.jobs.scheduler import Scheduler, Task
from metric_lectures.model.chapter_list import ChapterEntry
from metric_lectures.model.edition import Edition
from metric_lectures.model.figure import Figure, IllustratedChapter, Motion
from metric_lectures.model.text.printable import printable
from metric_lectures.publish.slides.alt_text import describe
from metric_lectures.rendering.tasks import Rendered
from metric_lectures.support.outputs import file_name

_EFFORT = 0.15  # Of a chapter's video.


def figures_task(edition: Edition) -> Task:
    """The task that draws the key frames. Once it has run, `draw_figures` finds them cached."""
    voiceless = replace(edition, voice=replace(edition.voice, voice=None), captions=False)
    return Task(draw_keyframes, voiceless, partial(_purpose, "key frames"), effort=_EFFORT)


def draw_figures(
    edition: Edition, scheduler: Scheduler, *, animated: bool = False
) -> list[IllustratedChapter]:
    """The files last until the scheduler closes. If `animated`, a figure after a clip has its motion."""
    task = figures_task(edition)
    stills, videos = scheduler.result_of(task).rendered, {}
    if animated:
        function = partial(draw_lead_ins, records={id_: drawn.record for id_, drawn in stills.items()})
        videos = scheduler.result_of(Task(function, task.edition, partial(_purpose, "lead-ins"))).rendered
    return [
        _unpacked(
            chapter,
            stills[chapter.id],
            videos.get(chapter.id),
            edition.lang,
            Path(mkdtemp(dir=scheduler.workspace)),
        )
        for chapter in edition.chapters
    ]


def _purpose(name: str) -> object:
    return name, code_of_layer("export")


def _unpacked(
    chapter: ChapterEntry, stills: Rendered, videos: Rendered | None, lang: str, folder: Path
) -> IllustratedChapter:
    entries = unpack(stills.file, folder, list[KeyframeEntry])
    seconds = unpack(videos.file, folder, dict[int, float]) if videos else {}
    figures = []
    for index, (keyframe, entry) in enumerate(zip(stills.record.keyframes, entries, strict=True)):
        svg, pdf, png, still, video = (
            folder / f"{index}.{end}" for end in ("svg", "pdf", "png", "still.png", "mp4")
        )
        name = f"{chapter.stem}-{index + 1:02}-{file_name(keyframe.id)}"
        alt = printable(keyframe.alt or describe(entry.contents, keyframe.title, lang))
        motion = Motion(video, seconds[index]) if index in seconds else None
        _describe_svg(svg, printable(keyframe.title), alt)
        figures.append(
            Figure(
                keyframe.id, name, keyframe.title, alt, entry.box, entry.frame, svg, pdf, png, still, motion
            )
        )
    return IllustratedChapter(stills.record, tuple(figures))


def _describe_svg(svg: Path, title: str, alt: str) -> None:
    """Put the title and the alt text into the SVG, so that a screen reader finds them wherever it is used."""
    declaration, root, rest = svg.read_bytes().split(b">", 2)
    words = f"\n<title>{escape(title)}</title>\n<desc>{escape(alt)}</desc>".encode()
    svg.write_bytes(b">".join([declaration, root + b' role="img"', words + rest]))
