"""Matching an educator's recordings to the script."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from metric_lectures.model.catalogue import Catalogue
from metric_lectures.model.text.spoken import spoken
from metric_lectures.narration.narrator import Utterance
from metric_lectures.narration.script import ChapterScript, Line, sounds_alike
from metric_lectures.narration.speech_cache import SpeechCache
from metric_lectures.narration.take_cutting import cut_take
from metric_lectures.narration.take_files import SUFFIXES, TakeFiles
from metric_lectures.narration.take_log import TakeLog
from metric_lectures.narration.voices import PreparedVoice, Warn
from metric_lectures.support.errors import LectureError

MISSING, OUTDATED, UNUSABLE = "missing", "outdated", "unusable"


@dataclass
class Survey:
    """`todo` gives the state of each `chapter/take` that is not ready. `faults` explains unusable files."""

    recorded: dict[tuple[str, str, tuple[str, ...]], tuple[Utterance, ...]] = field(default_factory=dict)
    todo: dict[str, str] = field(default_factory=dict)
    faults: list[str] = field(default_factory=list)


def survey_takes(
    folder: Path, script: Sequence[ChapterScript], catalogue: Catalogue, cache: SpeechCache, warn: Warn
) -> Survey:
    """Cuts the takes that are ready, and notes the text of those that it sees for the first time."""
    if not folder.is_dir():
        raise LectureError(f"There is no folder of recordings at {folder}.")
    surveyor = _Surveyor(TakeFiles(folder), TakeLog(folder), catalogue, cache, warn)
    for chapter in script:
        surveyor.survey_chapter(chapter)
    try:
        surveyor.log.save()
    except OSError as error:
        warn(f"Cannot write {surveyor.log.path}: {error.strerror}. Outdated takes may go unnoticed.")
    others = set(catalogue.table.get("chapters", ())) - {chapter.id for chapter in script}
    if strays := surveyor.files.unclaimed(others):
        warn(
            f"Not used: {', '.join(str(path.relative_to(folder)) for path in strays)}. A take is named "
            f"CHAPTER/BEAT or CHAPTER, as `script` shows, and ends in {', '.join(SUFFIXES)}."
        )
    return surveyor.result


def with_recordings(
    voice: PreparedVoice, script: Sequence[ChapterScript], catalogue: Catalogue, warn: Warn
) -> PreparedVoice:
    """The voice with its takes in place. Lists every take that stands in the way at once."""
    assert voice.choice.recordings is not None
    survey = survey_takes(voice.choice.recordings, script, catalogue, voice.cache, warn)
    gaps = list(_listed(survey.todo))
    if gaps and not voice.choice.fill_missing:
        remedy = "Record them (`script --todo` prints their text), or add --fill-missing."
        heading = f"Some takes in {voice.choice.recordings} are not ready."
        raise LectureError("\n".join([heading, *survey.faults, *gaps, remedy]))
    if survey.faults:
        raise LectureError("\n".join([*survey.faults, "Record again, or move the file out of the folder."]))
    if gaps:
        warn(f"The synthetic voice stands in for some takes. {' '.join(gaps)}")
    return replace(voice, recorded=survey.recorded, engine=voice.engine if gaps else None)


def _listed(todo: dict[str, str]) -> Iterable[str]:
    for state, heading in ((MISSING, "Missing"), (OUTDATED, "Outdated, since the text has changed")):
        if names := [name for name in todo if todo[name] == state]:
            yield f"{heading}: {', '.join(names)}."


@dataclass
class _Surveyor:
    files: TakeFiles
    log: TakeLog
    catalogue: Catalogue
    cache: SpeechCache
    warn: Warn
    result: Survey = field(default_factory=Survey)

    def survey_chapter(self, chapter: ChapterScript) -> None:
        """A beat's own file comes before the chapter's, so one beat can be mended without the rest."""
        pending = dict.fromkeys(chapter.lines, MISSING)
        for line in chapter.lines:
            self._use(f"{chapter.id}/{line.take}", chapter.id, (line,), pending)
        self._use(chapter.id, chapter.id, chapter.lines, pending)
        self.result.todo |= {f"{chapter.id}/{line.take}": state for line, state in pending.items()}

    def _use(self, take: str, chapter: str, lines: tuple[Line, ...], pending: dict[Line, str]) -> None:
        """Strikes the lines that this take supplies from `pending`."""
        file = self.files.find(take)
        if file is None or not pending:
            return
        try:
            sha256 = _sha256(file)
            said = self._as_said(self.log.lines(take, sha256) or lines, lines)
            for line in lines:
                if pending.get(line) == MISSING and line.take in {old.take for old in said}:
                    pending[line] = OUTDATED
            if pending.keys().isdisjoint(said):
                return
            cuts = cut_take(file, sha256, [self._spoken(line) for line in said], self.cache, self.warn)
        except LectureError as error:
            self.result.faults.append(str(error))
            pending.update({line: UNUSABLE for line in lines if line in pending})
            return
        self.log.remember(take, sha256, lines)
        for line, row in zip(said, cuts, strict=True):
            if pending.pop(line, None):
                utterances = (Utterance(text, *cut) for text, cut in zip(line.sentences, row, strict=True))
                self.result.recorded[chapter, line.beat, line.sentences] = tuple(utterances)

    @staticmethod
    def _as_said(then: tuple[Line, ...], now: tuple[Line, ...]) -> list[Line]:
        """What the take says, as today's lines wherever they still sound the same."""
        return [
            next(
                (new for new in now if new.take == old.take and sounds_alike(new.sentences, old.sentences)),
                old,
            )
            for old in then
        ]

    def _spoken(self, line: Line) -> list[str]:
        return [spoken(text, self.catalogue.lang, self.catalogue.pronunciations) for text in line.sentences]


def _sha256(file: Path) -> str:
    try:
        with file.open("rb") as opened:
            return hashlib.file_digest(opened, "sha256").hexdigest()
    except OSError as error:
        raise LectureError(f"{file} cannot be read: {error.strerror}.") from error
