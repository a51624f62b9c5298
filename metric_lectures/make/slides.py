"""Slides: key frames, figures, a PowerPoint deck and a PDF."""

import shutil
from dataclasses import dataclass
from pathlib import Path

from metric_lectures.jobs.scheduler import open_scheduler
from metric_lectures.jobs.settings import Settings
from metric_lectures.make.branding import check_branding
from metric_lectures.make.figures import draw_figures
from metric_lectures.model.edition import Edition
from metric_lectures.support.errors import LectureError
from metric_lectures.support.outputs import writing_outputs


@dataclass(frozen=True)
class SlideFiles:
    """`documents` has each document's path by its usual name. Beside an edited file, it gets another name."""

    documents: dict[str, Path]
    count: int
    keyframes: tuple[Path, ...]
    figures: tuple[Path, ...]


def make_slides(
    edition: Edition, settings: Settings, *, handout: bool = False, animated: bool = False
) -> SlideFiles:
    """Write the pictures and the documents. Those of selected chapters get a folder under `chapters/`."""
    from metric_lectures.make.decks import HANDOUT, PDF, PPTX, Decks  # --help has no use for Typst.

    check_branding(edition, settings.warn)
    folder = settings.selection_folder(edition)
    decks = Decks(edition, settings.warn)
    with open_scheduler(settings) as scheduler:
        chapters = draw_figures(edition, scheduler, animated=animated)
        figures = [figure for chapter in chapters for figure in chapter.figures]
        if not figures:
            raise LectureError("There are no key frames to make slides of. Mark some with self.keyframe().")
        if animated and not any(figure.motion for figure in figures):
            settings.warn("No slide is animated, because no self.clip() leads up to a key frame.")
        stills = {f"keyframes/{figure.name}.png": figure.still for figure in figures}
        vectors = {
            f"figures/{figure.name}{file.suffix}": file
            for figure in figures
            for file in (figure.svg, figure.pdf)
        }
        with writing_outputs(folder, settings.warn) as outputs:
            for name, file in (stills | vectors).items():
                shutil.copyfile(file, outputs.draft(name))
            for name in ("keyframes", "figures", HANDOUT):
                outputs.tidy(name)
            documents = [PPTX, PDF, HANDOUT] if handout else [PPTX, PDF]
            count = decks.write(chapters, outputs, documents)
    outputs.require_no_stale_files(HANDOUT)
    path_of = outputs.paths.__getitem__
    return SlideFiles(
        {name: path_of(name) for name in documents},
        count,
        tuple(map(path_of, stills)),
        tuple(map(path_of, vectors)),
    )
