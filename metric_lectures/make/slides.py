"""Slides: key frames, a PowerPoint deck and a PDF."""

import shutil
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from metric_lectures.excerpts.tasks import draw_keyframes
from metric_lectures.jobs.settings import Settings
from metric_lectures.jobs.worker import Job
from metric_lectures.jobs.workshop import open_workshop
from metric_lectures.make.signature import check_signature
from metric_lectures.model.edition import Edition
from metric_lectures.publish.deck import Deck, Section
from metric_lectures.support.errors import LectureError
from metric_lectures.support.outputs import writing_outputs


@dataclass(frozen=True)
class Slides:
    documents: tuple[Path, ...]
    count: int
    keyframes: tuple[Path, ...]


def make_slides(
    edition: Edition, settings: Settings, *, handout: bool = False, animated: bool = False
) -> Slides:
    """Write the key frames and the documents. Those of selected chapters get a folder under `chapters/`."""
    from metric_lectures.publish.pdf_deck import write_handout, write_pdf  # --help has no use for Typst.
    from metric_lectures.publish.pptx_deck import write_pptx

    check_signature(edition, settings.warn)
    folder = settings.writable_folder(edition)
    if edition.selected:
        folder = folder / "chapters" / "+".join(chapter.stem for chapter in edition.chapters)
    cover = Deck.cover(edition.catalogue(), edition.theme, edition.author, edition.logo)
    writers = {"slides.pptx": write_pptx, "slides.pdf": write_pdf}
    if handout:
        writers["handout.pdf"] = write_handout
    with open_workshop(settings) as shop:
        task = partial(draw_keyframes, animated=animated)
        chapters = shop.run([Job(task, edition, chapter) for chapter in edition.chapters])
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
    count = 1 + sum(len(section.slides) for section in deck.sections)
    stills = (outputs.paths[f"keyframes/{name}"] for chapter in chapters for name in chapter.stills)
    return Slides(tuple(outputs.paths[name] for name in writers), count, tuple(stills))
