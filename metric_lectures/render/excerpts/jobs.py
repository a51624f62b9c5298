"""A chapter's key frames or loops, as jobs for workers. Each writes into a folder of its own."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from metric_lectures.jobs.capacity import default_workers
from metric_lectures.jobs.pool import running
from metric_lectures.jobs.progress import RenderProgress
from metric_lectures.model.edition import Edition
from metric_lectures.model.lecture import ChapterEntry
from metric_lectures.model.palette import THEMES
from metric_lectures.model.quality import QUALITIES
from metric_lectures.model.timeline import ChapterRecord
from metric_lectures.publish.deck import Picture
from metric_lectures.render.beats import expected_frames
from metric_lectures.support.outputs import file_name

_ON_SLIDES = QUALITIES["720p"]


@dataclass(frozen=True)
class DrawnKeyframes:
    """A picture for each of the record's key frames, and its still by the name that it is given."""

    record: ChapterRecord
    pictures: list[Picture]
    stills: dict[str, Path]


@dataclass(frozen=True)
class _Job:
    edition: Edition
    chapter: ChapterEntry
    workspace: Path

    def _new_folder(self) -> Path:
        folder = self.workspace / str(self.chapter.number)
        folder.mkdir()
        return folder


@dataclass(frozen=True)
class KeyframesJob(_Job):
    animated: bool = False

    def run(self, on_frames: Callable[[int], None]) -> DrawnKeyframes:
        # The parent process makes jobs, and must not pay for importing Manim.
        from metric_lectures.render.excerpts.footage import film
        from metric_lectures.render.excerpts.pacing import LEAD_IN
        from metric_lectures.render.excerpts.silent_video import write_silent_video
        from metric_lectures.render.excerpts.stills import StillTaker
        from metric_lectures.render.rehearsal import rehearse

        folder, file = self._new_folder(), self.chapter.file
        taker = StillTaker(folder)
        # At the frame rate of the slides' videos, so that the record's frames are theirs.
        quality = replace(self.edition.quality, fps=_ON_SLIDES.fps)
        record = rehearse(file, self.edition.silent_production(self.chapter, taker), quality).record
        pictures = taker.pictures
        if self.animated and (spans := lead_ins(record)):
            production = self.edition.silent_production(self.chapter)
            footage = film(file, production, _ON_SLIDES, list(spans.values()), heading=False)
            for index, span in spans.items():
                if not footage.is_still(span):
                    video, cut = folder / f"{index}.mp4", footage.cut(span, LEAD_IN)
                    write_silent_video(footage, cut, video)
                    pictures[index] = replace(pictures[index], video=video, seconds=len(cut) / _ON_SLIDES.fps)
        names = (
            f"{self.chapter.stem}-{number:02}-{file_name(keyframe.id)}.png"
            for number, keyframe in enumerate(record.keyframes, 1)
        )
        return DrawnKeyframes(record, pictures, dict(zip(names, taker.stills, strict=True)))


@dataclass(frozen=True)
class LoopsJob(_Job):
    def run(self, on_frames: Callable[[int], None]) -> dict[str, Path]:
        """The files, by the names that they are given."""
        from metric_lectures.publish.gif import write_gif
        from metric_lectures.render.excerpts.footage import film
        from metric_lectures.render.excerpts.pacing import LOOP
        from metric_lectures.render.excerpts.silent_video import write_silent_video
        from metric_lectures.render.rehearsal import rehearse

        folder, file, quality = self._new_folder(), self.chapter.file, self.edition.quality
        spans = _loops(rehearse(file, self.edition.silent_production(self.chapter), quality).record)
        if not spans:
            return {}
        footage = film(
            file, self.edition.silent_production(self.chapter), quality, list(spans.values()), heading=True
        )
        for name, span in spans.items():
            cut, stem = footage.cut(span, LOOP), f"{self.chapter.number:02}-{name}"
            write_silent_video(footage, cut, folder / f"{stem}.mp4")
            colors = THEMES[self.edition.theme].values()
            write_gif(cut, footage.frames, quality.fps, colors, folder / f"{stem}.gif")
        return {path.name: path for path in sorted(folder.iterdir())}


def run_jobs(jobs: Sequence[KeyframesJob | LoopsJob], workers: int | None) -> list[Any]:
    """The results in the order of the jobs, which are started longest first."""
    edition = jobs[0].edition
    catalogue = edition.catalogue()
    expected = {job.chapter.stem: expected_frames(catalogue, job.chapter.id, None, 1) for job in jobs}
    longest_first = sorted(jobs, key=lambda job: -expected[job.chapter.stem])
    workers = workers or default_workers(edition.quality)
    results = {}
    with (
        RenderProgress(expected) as progress,
        running(longest_first, workers, workspace=jobs[0].workspace) as finished,
    ):
        for job, result in finished:
            results[job.chapter.id] = result
            progress.finish(job.chapter.stem)
    return [results[job.chapter.id] for job in jobs]


def lead_ins(record: ChapterRecord) -> dict[int, range]:
    """The marked motion that leads up to a key frame and ends on it, by the key frame's index.

    A clip is shared out among the key frames within it. If it has none, it runs on to the next.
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
    """Each clip's frames, by a name that no other has."""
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
