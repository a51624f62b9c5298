"""From an edition to its slides, or to its clips."""

import shutil
from pathlib import Path

from metric_lectures.jobs.cache import RenderCache
from metric_lectures.model.edition import Edition
from metric_lectures.publish.deck import Deck, Section
from metric_lectures.publish.pdf_deck import write_handout, write_pdf
from metric_lectures.publish.pptx_deck import write_pptx
from metric_lectures.render.chapters import RenderSettings
from metric_lectures.render.excerpts.jobs import DrawnKeyframes, KeyframesJob, LoopsJob, run_jobs
from metric_lectures.support.errors import LectureError
from metric_lectures.support.outputs import writing_outputs


def make_slides(
    edition: Edition, settings: RenderSettings, *, handout: bool = False, animated: bool = False
) -> tuple[Deck, list[Path]]:
    """Write the key frames and the documents. Those of selected chapters get a folder under `chapters/`."""
    folder = settings.writable_folder(edition)
    if edition.selected:
        folder = folder / "chapters" / "+".join(chapter.stem for chapter in edition.chapters)
    cover = Deck.cover(edition.catalogue(), edition.theme, edition.author, edition.logo)
    writers = {"slides.pptx": write_pptx, "slides.pdf": write_pdf}
    if handout:
        writers["handout.pdf"] = write_handout
    with RenderCache(settings.cache_dir).workspace() as workspace:
        jobs = [KeyframesJob(edition, chapter, workspace, animated) for chapter in edition.chapters]
        chapters: list[DrawnKeyframes] = run_jobs(jobs, settings.jobs)
        deck = cover.followed_by(Section.of(chapter.record, chapter.pictures) for chapter in chapters)
        if not any(chapter.pictures for chapter in chapters):
            raise LectureError("There are no key frames to make slides of. Mark some with self.keyframe().")
        if animated and not any(picture.video for chapter in chapters for picture in chapter.pictures):
            settings.warn("No slide is animated, because no self.clip() leads up to a key frame.")
        with writing_outputs(folder, settings.warn) as outputs:
            for chapter in chapters:
                for name, still in chapter.stills.items():
                    shutil.copyfile(still, outputs.draft(f"keyframes/{name}"))
            outputs.tidy("keyframes")
            for name, write in writers.items():
                write(deck, outputs.draft(name))
    return deck, [outputs.paths[name] for name in writers]


def make_clips(edition: Edition, settings: RenderSettings) -> list[Path]:
    """Write each marked clip under `clips/`. With chapters selected, the others' clips are left alone."""
    folder = settings.writable_folder(edition)
    with RenderCache(settings.cache_dir).workspace() as workspace:
        jobs = [LoopsJob(edition, chapter, workspace) for chapter in edition.chapters]
        files = {name: path for loops in run_jobs(jobs, settings.jobs) for name, path in loops.items()}
        if not files:
            raise LectureError("These chapters have no clips. Mark some motion with `with self.clip(id):`.")
        with writing_outputs(folder, settings.warn) as outputs:
            for name, path in files.items():
                shutil.copyfile(path, outputs.draft(f"clips/{name}"))
            if not edition.selected:
                outputs.tidy("clips")
    return list(outputs.paths.values())
