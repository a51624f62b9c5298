"""An edition's deck, put together from its words and its figures, in each file format."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from metric_lectures.make.quiz import pose_quiz
from metric_lectures.model.edition import Edition
from metric_lectures.model.figure import IllustratedChapter
from metric_lectures.publish.slides.deck import Deck, Section
from metric_lectures.publish.slides.extra_slides import ExtraSlides, SlideQuestion
from metric_lectures.publish.slides.pdf_deck import write_handout, write_pdf
from metric_lectures.publish.slides.pptx_deck import write_pptx
from metric_lectures.questions.quiz import Question, Quiz
from metric_lectures.questions.source import has_quiz
from metric_lectures.support.errors import LectureError
from metric_lectures.support.outputs import Outputs

PPTX, PDF, HANDOUT = "slides.pptx", "slides.pdf", "handout.pdf"
_WRITERS = {PPTX: write_pptx, PDF: write_pdf, HANDOUT: write_handout}
_EXERCISES = 3


class Decks:
    """Reads the words at once, so that a mistake in them is found before anything is drawn."""

    def __init__(self, edition: Edition, warn: Callable[[str], None], quiz: Quiz | None = None) -> None:
        """The exercises come from `quiz`, or else from the paper that the teacher gets by default."""
        self._cover = Deck.cover(edition, warn)
        # Goals and exercises are the whole lecture's.
        self._extras = (
            None if edition.selected else ExtraSlides.read(edition.lecture, edition.catalogue(), warn)
        )
        self._exercises = _exercises(edition, quiz, warn) if self._extras else []

    def write(
        self, chapters: Sequence[IllustratedChapter], outputs: Outputs, names: Sequence[str], prefix: str = ""
    ) -> int:
        """Draft the named documents, each under `prefix` and its name, and return the number of slides."""
        deck = self._cover.followed_by(map(Section.of, chapters))
        with TemporaryDirectory() as scratch:
            if self._extras:
                closing = self._extras.closing(self._exercises, deck.theme, Path(scratch))
                deck = replace(deck, opening=self._extras.opening()).followed_by(closing)
            for name in names:
                _WRITERS[name](deck, outputs.draft(prefix + name))
        return 1 + len(deck.opening) + sum(len(section.slides) for section in deck.sections)


def _exercises(edition: Edition, quiz: Quiz | None, warn: Callable[[str], None]) -> list[SlideQuestion]:
    """A few of the quiz's questions, from early, middle and late in the lecture, that need no table."""
    try:
        if not has_quiz(edition):
            return []
        quiz = quiz or pose_quiz(edition)[0]
    except LectureError as error:
        warn(f"{error} The slides have no exercises.")
        return []
    plain = [question for question in quiz.questions if not question.table]
    count = min(_EXERCISES, len(plain))
    return [_exercise(plain[(2 * n + 1) * len(plain) // (2 * count)], quiz) for n in range(count)]


def _exercise(question: Question, quiz: Quiz) -> SlideQuestion:
    right = question.right
    if question.is_typed:
        slips = (f"{quiz.say('if_you_got', answer=slip.text)} {slip.feedback}" for slip in question.wrong)
        return SlideQuestion(
            f"{question.text} {question.instruction}", (), right.text, (quiz.explained(right), *slips)
        )
    others = (f"{question.letter(option)}. {option.feedback}" for option in question.wrong)
    options = tuple(option.text for option in question.options)
    return SlideQuestion(
        question.text, options, f"{question.letter(right)}. {right.text}", (quiz.explained(right), *others)
    )
