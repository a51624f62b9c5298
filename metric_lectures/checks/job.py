"""The inspection of one chapter in one language, as a job for a worker."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from metric_lectures.checks.faults import ChapterFindings, Fault, Rule
from metric_lectures.jobs.failure import describe_failure
from metric_lectures.model.edition import Edition
from metric_lectures.model.lecture import ChapterEntry
from metric_lectures.model.quality import Quality
from metric_lectures.support.errors import LectureError

# Small pictures, with the frame rate and so the rounding of a default render.
QUALITY = Quality("check", 854, 480, 30)


@dataclass(frozen=True)
class CheckJob:
    edition: Edition
    chapter: ChapterEntry
    storyboard: bool = False

    def run(self, on_frames: Callable[[int], None]) -> ChapterFindings:
        # The parent process makes jobs, and must not pay for importing Manim.
        from metric_lectures.checks.inspector import Inspector
        from metric_lectures.checks.sampling import inspected
        from metric_lectures.checks.watched_catalogue import WatchedCatalogue
        from metric_lectures.render.loading import loaded_chapter
        from metric_lectures.render.renderer import FrameRenderer

        edition, findings = self.edition, ChapterFindings()
        production = edition.silent_production(self.chapter)
        catalogue = WatchedCatalogue(production.catalogue, findings)
        inspector = Inspector(self.chapter.id, findings, catalogue.texts, self.storyboard)
        production = replace(production, catalogue=catalogue, observer=inspector)
        try:
            with loaded_chapter(self.chapter.file, QUALITY) as chapter:
                scene = inspected(chapter, inspector)(renderer=FrameRenderer(), production=production)
                scene.render()
            if not scene.record.frames:
                raise LectureError(f"{self.chapter.file.name} has no frames. Give its construct() a beat.")
        except (Exception, SystemExit) as error:
            detail = describe_failure(error, edition.lecture.folder)
            findings.faults.append(Fault(Rule.CRASH, inspector.place, detail))
        inspector.finish()
        findings.faults.sort(key=lambda fault: (fault.seconds is None, fault.seconds))
        return findings
