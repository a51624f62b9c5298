"""Clips: the marked motions as short silent loops."""

import shutil
from pathlib import Path

from metric_lectures.export.tasks import draw_loops
from metric_lectures.jobs.scheduler import open_scheduler
from metric_lectures.jobs.settings import Settings
from metric_lectures.jobs.worker import Job
from metric_lectures.model.edition import Edition
from metric_lectures.support.errors import LectureError
from metric_lectures.support.outputs import writing_outputs


def make_clips(edition: Edition, settings: Settings) -> list[Path]:
    """Write each marked clip under `clips/`. With chapters selected, the others' clips are left alone."""
    folder = settings.writable_folder(edition)
    with open_scheduler(settings) as scheduler:
        chapters = scheduler.run([Job(draw_loops, edition, chapter) for chapter in edition.chapters])
        files = [file for loops in chapters for file in loops]
        if not files:
            raise LectureError("These chapters have no clips. Mark some motion with `with self.clip(id):`.")
        with writing_outputs(folder, settings.warn) as outputs:
            for file in files:
                shutil.copyfile(file, outputs.draft(f"clips/{file.name}"))
            if not edition.selected:
                outputs.tidy("clips")
    return list(outputs.paths.values())
