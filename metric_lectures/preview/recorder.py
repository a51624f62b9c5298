"""What the recording page asks for: each beat's words and state, a place for its take, and its playback."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from metric_lectures.jobs.scheduler import Scheduler, Task
from metric_lectures.make.script import gather_script
from metric_lectures.model.catalogue import Catalogue
from metric_lectures.model.edition import Edition
from metric_lectures.model.quality import QUALITIES
from metric_lectures.narration.narrator import Narrator, SilentNarrator
from metric_lectures.narration.recordings.take_archive import earlier_takes, restore_take, save_take
from metric_lectures.narration.recordings.take_cutting import LONGEST_BEAT_SECONDS
from metric_lectures.narration.recordings.take_survey import TakeSurvey, survey_takes
from metric_lectures.narration.script import ChapterScript, Line
from metric_lectures.narration.speech_cache import SpeechCache
from metric_lectures.narration.subtitles.cues import reading_seconds
from metric_lectures.narration.voices.choosing import PreparedVoice, RecordedNarrator
from metric_lectures.rendering.tasks import draw_video
from metric_lectures.support.errors import LectureError, unknown

RECORDED = "recorded"


@dataclass(frozen=True)
class Prompt:
    """A beat to record. `seconds` is a guess at its length, and `earlier` numbers its earlier takes."""

    chapter: str
    take: str
    sentences: tuple[str, ...]
    seconds: float
    state: str  # RECORDED, or one of the states in a survey's `todo`.
    is_playable: bool
    remarks: tuple[str, ...]
    earlier: tuple[int, ...]


@dataclass(frozen=True)
class RecordingProgress:
    title: str
    lang: str
    longest_seconds: int
    chapter_titles: dict[str, str]
    prompts: list[Prompt]


class Recorder:
    """The script is read once, so that a take is always logged with the words that the page showed."""

    def __init__(self, edition: Edition, scheduler: Scheduler) -> None:
        assert edition.voice.recordings
        self._edition, self._scheduler = edition, scheduler.quietly
        self._folder, self._catalogue = edition.voice.recordings, edition.catalogue()
        self._cache = SpeechCache.under(scheduler.speech_root)
        self._script = {chapter.id: chapter for chapter in gather_script(edition, scheduler)}
        self._folder_lock, self._drawing_lock = threading.Lock(), threading.Lock()
        whole = self._survey(list(self._script.values()))
        self._surveys = dict.fromkeys(self._script, whole)
        for sentence in whole.unused():
            scheduler.settings.warn(sentence)

    def progress(self) -> RecordingProgress:
        chapters = self._script.values()
        return RecordingProgress(
            self._catalogue.title,
            self._edition.lang,
            LONGEST_BEAT_SECONDS,
            {chapter.id: chapter.title for chapter in chapters},
            [self._prompt(chapter, line) for chapter in chapters for line in chapter.lines],
        )

    def save(self, chapter_id: str, take: str, wav: bytes) -> None:
        self._change(chapter_id, take, lambda name: save_take(self._folder, name, wav))

    def restore(self, chapter_id: str, take: str, number: int) -> None:
        self._change(chapter_id, take, lambda name: restore_take(self._folder, name, number))

    def video(self, chapter_id: str, take: str) -> bytes:
        """The beat's animation, fitted to its take, as an MP4."""
        chapter, line = self._find(chapter_id, take)
        key, recorded = (chapter.id, line.beat, line.sentences), self._surveys[chapter.id].recorded
        if key not in recorded:
            raise LectureError(f"There is no take of {chapter.name_of(line)} to play.")
        edition = replace(self._edition, selected=(chapter.id,), quality=QUALITIES["draft"], captions=False)
        voice = _PlaybackVoice(edition.voice, self._cache, None, "", {key: recorded[key]})
        task = Task(partial(draw_video, voice=voice, beat=take), edition, lambda: "playback", voice, take)
        with self._drawing_lock:
            rendered = self._scheduler.result_of(task).rendered[chapter.id]
        if " ".join(said.text for said in recorded[key]) not in (beat.text for beat in rendered.record.beats):
            raise LectureError("This beat's words have changed. Start `record` again to see the new ones.")
        return rendered.file.read_bytes()

    def _change(self, chapter_id: str, take: str, change: Callable[[str], None]) -> None:
        chapter, line = self._find(chapter_id, take)
        with self._folder_lock:
            change(chapter.name_of(line))
            self._surveys[chapter.id] = self._survey([chapter])

    def _survey(self, chapters: Sequence[ChapterScript]) -> TakeSurvey:
        warn, data = self._scheduler.settings.warn, self._edition.data_digest
        return survey_takes(self._folder, chapters, self._catalogue, self._cache, warn, data)

    def _find(self, chapter_id: str, take: str) -> tuple[ChapterScript, Line]:
        if chapter_id not in self._script:
            raise unknown("chapter", chapter_id, self._script)
        lines = {line.take: line for line in self._script[chapter_id].lines}
        if take not in lines:
            raise unknown("beat", take, lines)
        return self._script[chapter_id], lines[take]

    def _prompt(self, chapter: ChapterScript, line: Line) -> Prompt:
        survey, name = self._surveys[chapter.id], chapter.name_of(line)
        return Prompt(
            chapter.id,
            line.take,
            line.sentences,
            sum(reading_seconds(text, self._edition.lang) for text in line.sentences),
            survey.todo.get(name, RECORDED),
            (chapter.id, line.beat, line.sentences) in survey.recorded,
            (survey.faults[name],) if name in survey.faults else survey.slips.get(name, ()),
            tuple(earlier_takes(self._folder, name)),
        )


class _PlaybackVoice(PreparedVoice):
    """One take. The other beats are not heard, so they need neither takes nor a synthetic voice."""

    def narrator(self, catalogue: Catalogue) -> Narrator:
        return RecordedNarrator(self.recorded, stand_in=SilentNarrator(catalogue.lang))
