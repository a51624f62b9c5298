"""What the site shows. All text is plain, and may be a user's: the templates escape it."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from pathlib import PurePosixPath

from metric_lectures.model.theme import Theme
from metric_lectures.publish.course.transcript import ImageFile, Passage, TranscriptChapter
from metric_lectures.publish.course.words import CourseWords
from metric_lectures.questions.quiz import Moment, Quiz

VIDEO, EXPLORER, COPIES = "lecture.mp4", "explorer.html", "copies.js"
# The documents that students may download, in the order shown, each with the key of its name.
DOCUMENTS = {
    "slides.pdf": "file_slides",
    "handout.pdf": "file_handout",
    "worksheet.pdf": "file_worksheet",
    "exercises.ipynb": "file_notebook",
}


@dataclass(frozen=True)
class SubtitleTrack:
    """Subtitles in the language called `name`. `stem` is that of their SRT and WebVTT files."""

    lang: str
    name: str
    stem: str
    vtt: str


@dataclass(frozen=True)
class Download:
    """`address` is the file's name, unless it is on another host. `language` tells subtitles apart."""

    file: str
    address: str
    size: int
    word: str
    language: str = ""

    @property
    def kind(self) -> str:
        return PurePosixPath(self.file).suffix[1:].upper()


@dataclass(frozen=True, kw_only=True)
class Lesson:
    """One lecture's part of the site. `video` is an address, and the first track is in its language."""

    folder: str
    words: CourseWords
    title: str
    subtitle: str
    summary: str
    goals: tuple[str, ...]
    credits: tuple[str, ...]
    seconds: float
    poster: ImageFile
    video: str
    tracks: tuple[SubtitleTrack, ...]
    has_captions_drawn: bool
    chapters: tuple[TranscriptChapter, ...]
    has_explorer: bool
    quiz: Quiz | None
    downloads: tuple[Download, ...]

    @property
    def minutes(self) -> int:
        return max(1, round(self.seconds / 60))

    @property
    def pages(self) -> dict[str, str]:
        """Each page's file name by its template's name, in the order of the tabs."""
        present = {"watch": True, "explore": self.has_explorer, "quiz": self.quiz, "downloads": True}
        return {name: f"{'index' if name == 'watch' else name}.html" for name in present if present[name]}

    @cached_property
    def question_keys(self) -> list[str]:
        """What each answer is stored under. A key changes with its question, but not with the video."""
        questions = self.quiz.questions if self.quiz else ()
        asked = ((q.id, q.text, q.table, [(o.text, o.is_right) for o in q.options]) for q in questions)
        return [sha256(repr(each).encode()).hexdigest()[:6] for each in asked]

    def steps_after(self, page: str) -> list[str]:
        """The pages after this one, apart from the downloads."""
        names = list(self.pages)
        return names[names.index(page) + 1 : -1]

    def place_of(self, moment: Moment) -> TranscriptChapter | Passage:
        """The beat that explains something, or its chapter if this edition does not speak it."""
        chapter = next(chapter for chapter in self.chapters if chapter.id == moment.chapter)
        return next((passage for passage in chapter.passages if moment.names(passage.beat)), chapter)


@dataclass(frozen=True, kw_only=True)
class Course:
    title: str
    subtitle: str
    author: str
    logo: ImageFile | None
    theme: Theme
    words: CourseWords
    lessons: tuple[Lesson, ...]

    @property
    def outline(self) -> list[dict[str, object]]:
        """What the scripts need in order to tell how far a student has come."""
        return [
            {
                "folder": lesson.folder,
                "title": lesson.title,
                "seconds": lesson.seconds,
                "pages": list(lesson.pages.values()),
                "questions": lesson.question_keys,
            }
            for lesson in self.lessons
        ]
