"""Checking a lecture in several languages at once."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from metric_lectures.checks import catalogue_rules as rules
from metric_lectures.checks.faults import ChapterFindings, Fault, Rule
from metric_lectures.checks.options import CheckOptions
from metric_lectures.model.edition import Edition
from metric_lectures.model.layers import entry_at
from metric_lectures.support.errors import LectureError


@dataclass
class CheckReport:
    """What was found in one language. `chapters` is empty if its catalogue could not be read."""

    edition: Edition
    faults: list[Fault] = field(default_factory=list)
    chapters: dict[str, ChapterFindings] = field(default_factory=dict)
    storyboard: list[Path] = field(default_factory=list)


class Survey:
    """Reads every catalogue. The caller inspects the chapters `to_inspect`, and passes that to `reports`."""

    def __init__(self, edition: Edition, languages: Sequence[str]) -> None:
        self._lecture, self._languages = edition.lecture, languages
        self._optional = CheckOptions.of(edition.lecture).optional
        known = sorted({*edition.lecture.languages, *languages})
        self._reports = {lang: CheckReport(replace(edition, lang=lang)) for lang in known}
        self._readable = {lang: texts for lang, report in self._reports.items() if (texts := _read(report))}
        editions = (self._reports[lang].edition for lang in languages if lang in self._readable)
        self.to_inspect = [(each, chapter) for each in editions for chapter in each.chapters]

    def reports(self, found: Sequence[ChapterFindings]) -> list[CheckReport]:
        lecture, reports, readable, optional = self._lecture, self._reports, self._readable, self._optional
        for (edition, entry), findings in zip(self.to_inspect, found, strict=True):
            reports[edition.lang].chapters[entry.id] = findings
        original = readable.get(lecture.default_language)
        for lang in readable.keys() & self._languages:
            report, texts = reports[lang], readable[lang]
            # One set of data, or one story, leaves unused what another needs.
            judges_use = not report.edition.is_adapted
            own = {id_: report.chapters[id_] for id_ in _own_and_whole(report.edition, texts)}
            for chapter, findings in report.chapters.items():
                report.faults += findings.faults
                if judges_use and chapter in own:
                    report.faults += rules.unused_values(list(readable.values()), chapter, findings, optional)
            report.faults += rules.malformed(texts)
            report.faults += rules.faulty_slides(texts, lecture)
            report.faults += rules.unknown_conditions(texts, lecture)
            if texts is original:
                if not report.edition.skipped:  # A cut takes keys away.
                    report.faults += rules.stale_patterns(optional, texts.catalogue)
            elif original and not lecture.base:  # Rewordings may differ, and need not be complete.
                report.faults += rules.unequal(texts, original)
            if judges_use:
                report.faults += rules.unused_keys(texts, lecture, own, optional)
        # A translation that had nothing to be compared with must not pass unnoticed.
        wanted = {*self._languages, *([] if original else [lecture.default_language])}
        return [report for lang, report in reports.items() if lang in wanted]


def _own_and_whole(edition: Edition, texts: rules.Texts) -> list[str]:
    """The chapters that should use all their words: the folder's own, unless the cut takes some away."""
    lecture, catalogue = edition.lecture, texts.catalogue
    whole = replace(edition, skipped=()).catalogue() if edition.skipped else catalogue
    return [
        chapter.id
        for chapter in edition.chapters
        for key in [("chapters", chapter.id)]
        if chapter.folder == lecture.folder
        and chapter.answers(catalogue.cut) == chapter.answers(whole.cut)
        and entry_at(catalogue.table, key) == entry_at(whole.table, key)
    ]


def _read(report: CheckReport) -> rules.Texts | None:
    try:
        texts = rules.Texts(report.edition)
        # Reading these tables raises an error for any mistake in them.
        _ = texts.catalogue.voice, texts.catalogue.pronunciations, texts.catalogue.nouns
    except LectureError as error:
        report.faults.append(Fault(Rule.MALFORMED, f"{report.edition.lang}.toml", str(error)))
        return None
    return texts
