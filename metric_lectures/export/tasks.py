"""The tasks that draw a chapter's key frames or its loops."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from metric_lectures.export.archive import pack
from metric_lectures.model.quality import QUALITIES
from metric_lectures.model.timeline import ChapterRecord
from metric_lectures.rendering.assignment import Assignment
from metric_lectures.rendering.tasks import Rendered
from metric_lectures.support.outputs import file_name

_ON_SLIDES = QUALITIES["720p"]


def draw_keyframes(work: Assignment) -> Rendered:
    """An archive of the key frames, whose index is a `KeyframeEntry` for each key frame."""
    from metric_lectures.export.stills import StillTaker
    from metric_lectures.rendering.dry_run import dry_run

    taker = StillTaker(work.folder)
    # At the frame rate of the slides' videos, so that the record's frames are theirs.
    quality = replace(work.edition.quality, fps=_ON_SLIDES.fps)
    record = dry_run(work.chapter.file, work.context(observer=taker), quality).record
    return Rendered(record, pack(work.folder, taker.entries))


def draw_lead_ins(work: Assignment, records: Mapping[str, ChapterRecord]) -> Rendered:
    """An archive of videos, each named by the key frame that it ends on. Its index has their lengths."""
    from metric_lectures.export.footage import film
    from metric_lectures.export.pacing import LEAD_IN
    from metric_lectures.export.silent_video import write_silent_video

    record, seconds = records[work.chapter.id], {}
    quality = _ON_SLIDES.oriented(work.edition.lecture.is_portrait)
    if spans := lead_ins(record):
        footage = film(work.chapter.file, work.context(), quality, list(spans.values()), heading=False)
        for index, span in spans.items():
            if not footage.is_still(span):
                playlist = footage.playlist(span, LEAD_IN)
                write_silent_video(footage, playlist, work.folder / f"{index}.mp4")
                seconds[index] = len(playlist) / quality.fps
    return Rendered(record, pack(work.folder, seconds))


def draw_loops(work: Assignment) -> list[Path]:
    """Write an MP4 and a GIF of each clip, under the names that they have in the output folder."""
    from metric_lectures.export.footage import film
    from metric_lectures.export.gif import write_gif
    from metric_lectures.export.pacing import LOOP
    from metric_lectures.export.silent_video import write_silent_video

    file, quality = work.chapter.file, work.edition.quality
    spans = _loops(work.dry_run().record)
    if not spans:
        return []
    footage = film(file, work.context(), quality, list(spans.values()), heading=True)
    for name, span in spans.items():
        playlist, stem = footage.playlist(span, LOOP), f"{work.chapter.number:02}-{name}"
        write_silent_video(footage, playlist, work.folder / f"{stem}.mp4")
        colors = work.edition.theme.colors.values()
        write_gif(playlist, footage.frames, quality.fps, colors, work.folder / f"{stem}.gif")
    return sorted(work.folder.iterdir())


def lead_ins(record: ChapterRecord) -> dict[int, range]:
    """The marked motion that leads up to a key frame and ends on it, by the key frame's index.

    A clip is split at each key frame within it. If it has none, it is extended to the next key frame.
    """
    frames = [keyframe.frame for keyframe in record.keyframes]
    spans: dict[int, range] = {}
    for clip in sorted(record.clips, key=lambda clip: clip.start_frame):
        later = [index for index, frame in enumerate(frames) if frame >= clip.start_frame]
        within = [index for index in later if frames[index] <= clip.start_frame + clip.frames]
        for index in within or later[:1]:
            start = max(clip.start_frame, frames[index - 1] if index else 0)
            spans.setdefault(index, range(start, frames[index] + 1))
    return spans


def _loops(record: ChapterRecord) -> dict[str, range]:
    """Each clip's frames, by a file name that is unique in the chapter."""
    settled = {beat.start_frame + beat.frames for beat in record.beats}
    settled |= {keyframe.frame + 1 for keyframe in record.keyframes}
    spans: dict[str, range] = {}
    for clip in record.clips:
        name, stop = file_name(clip.id), clip.start_frame + clip.frames
        while name.lower() in map(str.lower, spans):
            name += "-again"
        if clip.frames:
            # A play does not draw its final state, but the frame after it does.
            spans[name] = range(clip.start_frame, stop if stop in settled else stop + 1)
    return spans
