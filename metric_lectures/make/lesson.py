"""One lecture's folder in a course: its video, pictures and downloads, and what its pages are to show."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from metric_lectures.jobs.cache_key import code_of_layer, digest
from metric_lectures.jobs.scheduler import Batch, Scheduler, Task
from metric_lectures.make.branding import check_signature
from metric_lectures.make.chapters import Chapters, order_videos
from metric_lectures.make.decks import Decks
from metric_lectures.make.explorer import explorer_text
from metric_lectures.make.figures import draw_figures, figures_order
from metric_lectures.make.quiz import pose_quiz, write_quiz
from metric_lectures.make.thumbnail import picture_or_plain
from metric_lectures.make.video import write_lecture
from metric_lectures.model.edition import Edition
from metric_lectures.model.figure import Figure, IllustratedChapter
from metric_lectures.publish import subtitles
from metric_lectures.publish.course import pictures
from metric_lectures.publish.course.content import DOWNLOADS, EXPLORER, Download, Lesson
from metric_lectures.publish.course.transcript import Picture, transcript
from metric_lectures.publish.course.words import Words
from metric_lectures.publish.explorer.settings import has_explorer
from metric_lectures.publish.youtube.thumbnail import write_thumbnail
from metric_lectures.questions.quiz import Quiz
from metric_lectures.questions.source import has_quiz
from metric_lectures.support.outputs import Outputs

_POSTER, _FIGURES = "poster.webp", "figures.zip"
_DECK_FILES = ("slides.pptx", "slides.pdf", "handout.pdf")
_QUIZ_FILES = ("quiz.gift", "quiz-qti.zip", "worksheet.pdf", "answers.pdf", "exercises.ipynb")


class LessonPlan:
    """Reads the quiz and the slides' words at once, so that a mistake is found before anything is drawn."""

    def __init__(self, edition: Edition, folder: str, warn: Callable[[str], None]) -> None:
        check_signature(edition, warn)
        self.edition, self.folder, self._warn = edition, folder, warn
        self.words = Words(edition.catalogue())
        self._decks = Decks(edition, warn)
        self._has_explorer = has_explorer(edition.lecture)
        paper = pose_quiz(edition)[0] if has_quiz(edition) else None
        self._quiz = paper if paper and paper.questions else None

    def orders(self, shop: Scheduler) -> tuple[Task, Task]:
        """For the videos, and for the key frames."""
        return (
            replace(order_videos(self.edition, shop), part_of=self.folder),
            replace(figures_order(self.edition), part_of=f"{self.folder}'s key frames"),
        )

    def write(self, chapters: Chapters, keyframes: Batch, shop: Scheduler, outputs: Outputs) -> Lesson:
        """Draft whatever has changed, once the orders have been filled."""
        timeline = chapters.timeline()
        quiz = self._quiz and self._quiz.timed(timeline)
        illustrated = draw_figures(self.edition, shop)
        files = _Files(outputs, f"{self.folder}/", self._recipe(keyframes, quiz))
        write_lecture(chapters, timeline, outputs, f"{self.folder}/lecture")
        if self._has_explorer:
            files.write([EXPLORER], partial(self._write_explorer, files))
        if quiz:
            files.write(_QUIZ_FILES, partial(write_quiz, [quiz], outputs, files.prefix))
        self._write_slides(illustrated, files)
        shown = {
            each.record.id: [self._picture(figure, files) for figure in each.figures] for each in illustrated
        }
        voice = timeline.voice_credit and self.words("voice", voice=timeline.voice_credit)
        return Lesson(
            folder=self.folder,
            words=self.words,
            title=timeline.title,
            subtitle=" ".join(self._about("subtitle")),
            summary=" ".join(self._about("summary")),
            goals=self._about("goals"),
            credits=tuple(filter(None, [self.edition.author, *self._about("credit"), voice])),
            seconds=timeline.frames / timeline.fps,
            poster=self._poster(timeline.title, shop, files),
            subtitles=subtitles.vtt(timeline),
            has_captions_drawn=chapters.edition.draws_captions,
            parts=transcript(timeline, shown),
            has_explorer=self._has_explorer,
            quiz=quiz,
            downloads=files.downloads(),
        )

    def _recipe(self, keyframes: Batch, quiz: Quiz | None) -> str:
        """All that the documents and pictures depend on. The keys cover the edition's settings."""
        albums = [rendered.file.name for rendered in keyframes.rendered.values()]
        code = [code_of_layer(layer) for layer in ("make", "publish")]
        return digest(
            keyframes.keys, albums, self.words.catalogue.table, self.edition.lecture.table, quiz, code
        )

    def _about(self, name: str) -> tuple[str, ...]:
        def warn(mistake: str) -> None:
            self._warn(f"{mistake} It is left out of the site.")

        return tuple(self.words.catalogue.lines(("lecture", name), {}, warn))

    def _write_explorer(self, files: "_Files") -> None:
        files.outputs.write_text(files.prefix + EXPLORER, explorer_text(self.edition, self._warn))

    def _write_slides(self, chapters: Sequence[IllustratedChapter], files: "_Files") -> None:
        if figures := [figure for chapter in chapters for figure in chapter.figures]:
            files.write(
                _DECK_FILES, partial(self._decks.write, chapters, files.outputs, files.prefix, handout=True)
            )
            files.write([_FIGURES], lambda: _write_archive(figures, files.draft(_FIGURES)))

    def _picture(self, figure: Figure, files: "_Files") -> Picture:
        write = partial(pictures.write_figure, figure.png, figure.box.width, self.edition.theme)
        return files.picture(f"pictures/{figure.name}.webp", write, figure.alt)

    def _poster(self, title: str, shop: Scheduler, files: "_Files") -> Picture:
        """The thumbnail, unsigned, since the page around it has the signature."""
        scene, thumbnail = picture_or_plain(self.edition, shop), shop.workspace / "thumbnail.jpg"

        def write(target: Path) -> None:
            write_thumbnail(thumbnail, scene, title=title, theme=self.edition.theme, author=None, logo=None)
            pictures.write_poster(thumbnail, target)

        return _Files(files.outputs, files.prefix, digest(files.recipe, scene and scene.name)).picture(
            _POSTER, write
        )


class _Files:
    """Those in one lecture's folder, which are written again only if `recipe` has changed."""

    def __init__(self, outputs: Outputs, prefix: str, recipe: str) -> None:
        self.outputs, self.prefix, self.recipe = outputs, prefix, recipe

    def draft(self, name: str) -> Path:
        return self.outputs.draft(self.prefix + name)

    def write(self, names: Sequence[str], write: Callable[[], object]) -> None:
        self.outputs.write_unless_current([self.prefix + name for name in names], self.recipe, write)

    def picture(self, name: str, write: Callable[[Path], None], alt: str = "") -> Picture:
        self.write([name], lambda: write(self.draft(name)))
        return Picture(name, *pictures.size_of(self.outputs.files[self.prefix + name]), alt)

    def downloads(self) -> tuple[Download, ...]:
        found = {name: self.outputs.files.get(self.prefix + name) for name in DOWNLOADS}
        return tuple(
            Download(name, file.stat().st_size, *DOWNLOADS[name]) for name, file in found.items() if file
        )


def _write_archive(figures: Sequence[Figure], target: Path) -> None:
    with ZipFile(target, "w") as archive:
        for figure in figures:
            for file in (figure.svg, figure.pdf):
                archive.writestr(ZipInfo(figure.name + file.suffix), file.read_bytes(), ZIP_DEFLATED)
