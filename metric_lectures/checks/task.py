"""The inspection of one chapter in one language, as a task for a worker.

Speech is timed at the reading pace, so a faster voice can overrun where the check did not.
"""

from dataclasses import replace

from metric_lectures.checks.faults import ChapterFindings, Fault, Rule
from metric_lectures.checks.options import CheckOptions
from metric_lectures.checks.short_rules import short_faults
from metric_lectures.model.layers import reporting_fallbacks_to
from metric_lectures.model.quality import Quality
from metric_lectures.rendering.assignment import Assignment
from metric_lectures.rendering.failure import describe_failure
from metric_lectures.support.errors import LectureError

# Small pictures, with the frame rate and so the rounding of a default render.
QUALITY = Quality("check", 854, 480, 30)


def inspect_chapter(work: Assignment, storyboard: bool) -> ChapterFindings:
    from metric_lectures.checks.inspector import Inspector
    from metric_lectures.checks.sampling import inspected
    from metric_lectures.checks.watched_catalogue import WatchedCatalogue
    from metric_lectures.rendering.loading import loaded_chapter
    from metric_lectures.rendering.renderer import FrameRenderer

    edition, findings = work.edition, ChapterFindings()
    context = work.context()
    catalogue = WatchedCatalogue(context.catalogue, findings)
    style = CheckOptions.of(edition.lecture).style
    inspector = Inspector(work.chapter.id, findings, catalogue.texts, storyboard, style)
    context = replace(context, catalogue=catalogue, observer=inspector)

    def note_fallback(message: str) -> None:
        findings.faults.append(Fault(Rule.MALFORMED, inspector.place, message))

    quality = QUALITY.oriented(edition.lecture.is_portrait)
    try:
        with reporting_fallbacks_to(note_fallback), loaded_chapter(work.chapter.file, quality) as chapter:
            scene = inspected(chapter, inspector)(renderer=FrameRenderer(), context=context)
            scene.render()
        if not scene.record.frames:
            raise LectureError(f"{work.chapter.file.name} has no frames. Give its construct() a beat.")
        if edition.lecture.is_portrait:
            findings.faults += short_faults(scene.record, catalogue, scene.fps, inspector.opens_empty)
    except (Exception, SystemExit) as error:
        detail = describe_failure(error, work.chapter.folder)
        findings.faults.append(Fault(Rule.CRASH, inspector.place, detail))
    inspector.finish()
    findings.faults.sort(key=lambda fault: (fault.seconds is None, fault.seconds))
    return findings
