"""Checking a lecture in several languages at once."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from metric_lectures.checks import catalogue_rules as rules
from metric_lectures.checks.faults import ChapterFindings, Fault, Rule
from metric_lectures.checks.job import QUALITY, CheckJob
from metric_lectures.jobs.capacity import default_workers
from metric_lectures.jobs.pool import running
from metric_lectures.model.edition import Edition
from metric_lectures.support.errors import LectureError


@dataclass
class Report:
    """What was found in one language. `chapters` is empty if its catalogue could not be read."""

    edition: Edition
    faults: list[Fault] = field(default_factory=list)
    chapters: dict[str, ChapterFindings] = field(default_factory=dict)


def check(
    edition: Edition, languages: Sequence[str], *, jobs: int | None = None, storyboard: bool = False
) -> list[Report]:
    lecture = edition.lecture
    optional = rules.optional_patterns(lecture)
    reports = {lang: Report(replace(edition, lang=lang)) for lang in lecture.languages}
    readable = {lang: texts for lang, report in reports.items() if (texts := _read(report))}
    work = [
        CheckJob(reports[lang].edition, chapter, storyboard)
        for lang in languages
        if lang in readable
        for chapter in edition.chapters
    ]
    for job, findings in zip(work, _run(work, jobs), strict=True):
        reports[job.edition.lang].chapters[job.chapter.id] = findings

    original = readable.get(lecture.default_language)
    for lang in readable.keys() & languages:
        report, texts = reports[lang], readable[lang]
        for chapter, findings in report.chapters.items():
            report.faults += findings.faults
            report.faults += rules.unused_values(list(readable.values()), chapter, findings, optional)
        report.faults += rules.malformed(texts)
        if texts is original:
            report.faults += rules.stale_patterns(optional, texts.catalogue)
        elif original:
            report.faults += rules.unequal(texts, original)
        report.faults += rules.unused_keys(texts, lecture, report.chapters, optional)
    # A translation that had nothing to be compared with must not pass unnoticed.
    wanted = {*languages, *([] if original else [lecture.default_language])}
    return [report for lang, report in reports.items() if lang in wanted]


def _read(report: Report) -> rules.Texts | None:
    try:
        texts = rules.Texts(report.edition)
        _ = texts.catalogue.voice, texts.catalogue.pronunciations
    except LectureError as error:
        report.faults.append(Fault(Rule.MALFORMED, f"{report.edition.lang}.toml", str(error)))
        return None
    return texts


def _run(work: Sequence[CheckJob], jobs: int | None) -> list[ChapterFindings]:
    with running(work, jobs or default_workers(QUALITY)) as results:
        found = {id(job): findings for job, findings in results}
    return [found[id(job)] for job in work]
