"""A lecture's quiz, and the files that take it to students."""

from collections.abc import Sequence
from pathlib import Path

from metric_lectures.jobs.scheduler import open_workshop
from metric_lectures.jobs.settings import Settings
from metric_lectures.make.branding import check_signature
from metric_lectures.make.chapters import time_chapters
from metric_lectures.model.edition import Edition
from metric_lectures.model.own_data import OwnData
from metric_lectures.questions.code import load_exercises, load_numbers
from metric_lectures.questions.posing import Poser
from metric_lectures.questions.quiz import Quiz
from metric_lectures.questions.source import read_source
from metric_lectures.rendering.failure import describe_failure
from metric_lectures.support.errors import LectureError
from metric_lectures.support.outputs import Outputs, writing_outputs

MOST_VARIANTS = 100  # Typst needs about 20 MB of memory for each paper of Korean answers.


def make_quiz(edition: Edition, settings: Settings, *, variants: int = 1, seed: int = 0) -> list[Path]:
    """Write the quiz beside the edition's video, with that video's times. No video is drawn."""
    check_signature(edition, settings.warn)
    papers = pose_quiz(edition, variants=variants, seed=seed)
    if not papers[0].questions:
        raise LectureError(f"The quiz of '{edition.lecture.name}' has no question on these chapters.")
    settings.writable_folder(edition)
    with open_workshop(settings) as shop:
        edition, timeline = time_chapters(edition, shop)
    with writing_outputs(settings.writable_folder(edition), settings.warn) as outputs:
        names = write_quiz([paper.timed(timeline) for paper in papers], outputs)
    return [outputs.paths[name] for name in names]


def pose_quiz(edition: Edition, *, variants: int = 1, seed: int = 0) -> list[Quiz]:
    """A paper for each variant, as yet without times. Nothing is spoken or rehearsed.

    A paper's numbers depend on the seed and its own place alone, so they are the same in every language.
    """
    source, catalogue = read_source(edition), edition.catalogue()
    folder = source.path.parent
    data = (edition.data or OwnData()) if edition.lecture.takes_data else None
    try:
        numbers = load_numbers(folder)
        exercises, checks = load_exercises(folder, source.exercises)
        posers = [
            Poser(each, numbers.get(each.id), source.words, catalogue, data) for each in source.questions
        ]
        papers = [[poser.pose(f"{seed}/{n + 1}") for poser in posers] for n in range(variants)]
    except Exception as error:
        raise LectureError(describe_failure(error, folder)) from error
    return [
        Quiz(
            catalogue.title, edition.lang, n, tuple(filter(None, questions)), exercises, checks, source.words
        )
        for n, questions in enumerate(papers, 1)
    ]


def write_quiz(papers: Sequence[Quiz], outputs: Outputs, prefix: str = "") -> list[str]:
    """The names of the five files, each after `prefix`. Later variants' notebooks get a folder."""
    from metric_lectures.publish.quiz import gift, notebook, printed, qti  # --help has no use for these.

    files = {
        "quiz.gift": gift.gift(papers).encode(),
        "quiz-qti.zip": qti.package(papers),
        "worksheet.pdf": printed.worksheet(papers),
        "answers.pdf": printed.answers(papers),
        "exercises.ipynb": notebook.notebook(papers[0]).encode(),
    }
    for name, content in files.items():
        outputs.draft(prefix + name).write_bytes(content)
    for paper in papers if len(papers) > 1 else ():
        outputs.write_text(f"{prefix}notebooks/exercises-{paper.variant:03}.ipynb", notebook.notebook(paper))
    outputs.tidy(f"{prefix}notebooks")
    return [prefix + name for name in files]
