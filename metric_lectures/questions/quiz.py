"""A quiz as students get it. All text is plain, with its numbers filled in, and may hold a user's words."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, replace
from string import ascii_uppercase

from metric_lectures.model.text.placeholders import fill
from metric_lectures.model.timeline import Timeline, clock


@dataclass(frozen=True)
class Moment:
    """Where the lecture explains something. `seconds` is None until the quiz is `timed`."""

    chapter: str
    beat: str
    chapter_title: str
    seconds: float | None = None

    def names(self, beat_id: str) -> bool:
        """Whether this is that beat, or a variant of it, as `verdict__weak` is of `verdict`."""
        return self.beat in (beat_id, beat_id.partition("__")[0])

    def timed(self, timeline: Timeline) -> Moment:
        """A beat that this edition does not speak gives way to the start of its chapter."""
        chapter = next(each for each in timeline.chapters if each.id == self.chapter)
        frame = next((beat.start_frame for beat in chapter.beats if self.names(beat.id)), chapter.start_frame)
        return replace(self, seconds=frame / timeline.fps)


@dataclass(frozen=True)
class AnswerOption:
    """One answer. `value` is the number that `text` rounds, or `None` for a sentence.

    If students type their answer, a number within `tolerance` of the value counts as this option.
    """

    name: str
    text: str
    is_right: bool
    feedback: str
    see: Moment
    value: float | None = None
    tolerance: float | None = None


@dataclass(frozen=True)
class Question:
    """Exactly one option is right. The table's first row and first column are headings.

    With a `tolerance`, students are shown no options and type a number, as `instruction` tells them.
    The wrong options are then the slips that have feedback of their own.
    """

    id: str
    text: str
    table: tuple[tuple[str, ...], ...]
    options: tuple[AnswerOption, ...]
    instruction: str = ""

    @property
    def tolerance(self) -> float | None:
        return self.right.tolerance

    @property
    def is_typed(self) -> bool:
        return self.tolerance is not None

    @property
    def wording(self) -> Hashable:
        """Equal for two questions that read the same, whatever the order of their options."""
        return self.text, self.table, frozenset(option.text for option in self.options)

    @property
    def right(self) -> AnswerOption:
        return next(option for option in self.options if option.is_right)

    @property
    def wrong(self) -> tuple[AnswerOption, ...]:
        return tuple(option for option in self.options if not option.is_right)

    def letter(self, option: AnswerOption) -> str:
        return ascii_uppercase[self.options.index(option)]


@dataclass(frozen=True)
class Exercise:
    """A function for students to write. `stub` and `solution` are Python."""

    name: str
    text: str
    stub: str
    solution: str


@dataclass(frozen=True)
class Quiz:
    """One student's paper. `variant` counts from 1, and `checks` is the Python that tries the exercises."""

    title: str
    lang: str
    variant: int
    questions: tuple[Question, ...]
    exercises: tuple[Exercise, ...]
    checks: str
    words: Mapping[str, str]

    def say(self, name: str, /, **values: object) -> str:
        """One of the phrases in `words/`, in the quiz's language."""
        return fill(self.words[name], values)

    def pointer(self, moment: Moment) -> str:
        """A sentence that sends the student to the video, such as: Watch “The ROC curve” from 12:05."""
        if moment.seconds is None:
            return self.say("see_chapter", chapter=moment.chapter_title)
        return self.say("see_time", chapter=moment.chapter_title, time=clock(moment.seconds))

    def explained(self, option: AnswerOption) -> str:
        return f"{option.feedback} {self.pointer(option.see)}"

    def timed(self, timeline: Timeline) -> Quiz:
        """With the times of that video, which must be of the same edition."""
        questions = (
            replace(question, options=tuple(replace(o, see=o.see.timed(timeline)) for o in question.options))
            for question in self.questions
        )
        return replace(self, questions=tuple(questions))
