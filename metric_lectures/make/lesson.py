"""One lecture's folder in a course: its video, pictures and downloads, and what its pages are to show."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from urllib.parse import quote

from metric_lectures.jobs.cache_key import code_of_layer, digest
from metric_lectures.jobs.scheduler import Batch, Scheduler, Task
from metric_lectures.make.branding import check_branding
from metric_lectures.make.chapters import Chapters, video_task
from metric_lectures.make.decks import HANDOUT, PDF, Decks
from metric_lectures.make.figures import draw_figures, figures_task
from metric_lectures.make.quiz import NOTEBOOK, WORKSHEET, pose_practice, pose_quiz
from metric_lectures.make.subtitles import SubtitleTracks
from metric_lectures.make.thumbnail import picture_or_plain, write_branded
from metric_lectures.make.video import write_lecture
from metric_lectures.model.edition import Edition
from metric_lectures.model.figure import Figure
from metric_lectures.model.font import Font
from metric_lectures.model.lecture import BUNDLED
from metric_lectures.publish.course import pictures
from metric_lectures.publish.course.content import (
    COPIES,
    DOCUMENTS,
    EXPLORER,
    VIDEO,
    Download,
    Lesson,
    SubtitleTrack,
)
from metric_lectures.publish.course.pages import copies_script
from metric_lectures.publish.course.transcript import ImageFile, transcript
from metric_lectures.publish.course.words import CourseWords
from metric_lectures.publish.explorer.build import explorer_page
from metric_lectures.publish.explorer.disclosure import require_enough_cases
from metric_lectures.publish.explorer.settings import has_explorer
from metric_lectures.publish.quiz import notebook, printed
from metric_lectures.questions.quiz import Quiz
from metric_lectures.questions.source import has_quiz
from metric_lectures.support.outputs import Outputs

_POSTER = "poster.webp"


@dataclass(frozen=True)
class VideoHost:
    """The folder of videos that are kept out of the site, and its address on the web."""

    outputs: Outputs
    address: str


class LessonPlan:
    """One lecture of a course. Its quiz and slides are read at once, so that a mistake costs no render."""

    def __init__(self, edition: Edition, folder: str, warn: Callable[[str], None]) -> None:
        check_branding(edition, warn)
        self.edition, self.folder, self._warn = edition, folder, warn
        self.words = CourseWords(edition.catalogue())
        self._has_explorer = has_explorer(edition.lecture)
        if edition.data and edition.hides_cases:
            require_enough_cases(edition.data)
        # Private data may be refused or warned of, which must not wait for the videos.
        self._explorer = explorer_page(edition, warn) if self._has_explorer and edition.hides_cases else None
        paper = _practice_paper(edition, warn) if has_quiz(edition) else None
        self._quiz = paper if paper and paper.questions else None
        self._decks = Decks(edition, warn, paper)

    @property
    def question_count(self) -> int:
        return len(self._quiz.questions) if self._quiz else 0

    def tasks(self, scheduler: Scheduler) -> tuple[Task, Task]:
        """The task that draws the videos, and the one that draws the key frames."""
        return (
            replace(video_task(self.edition, scheduler), part_of=self.folder),
            replace(figures_task(self.edition), part_of=f"{self.folder}'s key frames"),
        )

    def write(
        self,
        chapters: Chapters,
        keyframes: Batch,
        scheduler: Scheduler,
        outputs: Outputs,
        host: VideoHost | None,
    ) -> Lesson:
        """Draft the files that have changed. Both tasks must have been run."""
        timeline = chapters.timeline()
        quiz = self._quiz and self._quiz.timed(timeline)
        illustrated = draw_figures(self.edition, scheduler)
        files = _Files(outputs, f"{self.folder}/", self._recipe(keyframes, quiz))
        home, name = (host.outputs, f"{self.folder}-{VIDEO}") if host else (outputs, files.prefix + VIDEO)
        write_lecture(chapters, timeline, home, name)
        SubtitleTracks.gather(self.edition, scheduler).write(timeline, f"{self.folder}/lecture", outputs)
        address = host.address + quote(name) if host else VIDEO
        video = Download(VIDEO, address, home.files[name].stat().st_size, "file_video")
        if self._has_explorer:
            files.write([EXPLORER], partial(self._write_explorer, files))
        if quiz:
            files.write([WORKSHEET, NOTEBOOK], partial(_write_practice, quiz, self.edition.theme.font, files))
        # A PDF's vector curves keep a step for each case, however small it looks.
        if any(chapter.figures for chapter in illustrated) and not self.edition.hides_cases:
            decks = (PDF, HANDOUT)
            files.write(decks, partial(self._decks.write, illustrated, outputs, decks, files.prefix))
        shown = {
            each.record.id: [self._image(figure, files) for figure in each.figures] for each in illustrated
        }
        tracks = self._tracks(files)
        downloads = files.downloads(tracks)
        outputs.write_text(files.prefix + COPIES, copies_script({d.file: files[d.file] for d in downloads}))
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
            poster=self._poster(scheduler, files),
            video=address,
            tracks=tracks,
            has_captions_drawn=chapters.edition.draws_captions,
            chapters=transcript(timeline, shown),
            has_explorer=self._has_explorer,
            quiz=quiz,
            downloads=(video, *downloads),
        )

    def _tracks(self, files: "_Files") -> tuple[SubtitleTrack, ...]:
        """The subtitles that were written with the video, those in its own language first."""
        others = (lang for lang in self.edition.subtitles if lang != self.edition.lang)
        words = {"lecture": self.words}
        words |= {f"lecture.{lang}": CourseWords(self.edition.lecture.catalogue(lang)) for lang in others}
        return tuple(
            SubtitleTrack(each.lang, each.language, stem, files[f"{stem}.vtt"].read_text(encoding="utf-8"))
            for stem, each in words.items()
        )

    def _recipe(self, keyframes: Batch, quiz: Quiz | None) -> str:
        """A digest of all that the documents and pictures depend on. The keys cover most of the edition."""
        archives = [rendered.file.name for rendered in keyframes.rendered.values()]
        code = [code_of_layer(layer) for layer in ("make", "publish")]
        tables = self.words.catalogue.table, self.edition.lecture.table
        return digest(keyframes.keys, archives, tables, quiz, self.edition.hides_cases, code)

    def _about(self, name: str) -> tuple[str, ...]:
        def warn(mistake: str) -> None:
            self._warn(f"{mistake} It is left out of the site.")

        return tuple(self.words.catalogue.lines(("lecture", name), {}, warn))

    def _write_explorer(self, files: "_Files") -> None:
        text = self._explorer or explorer_page(self.edition, self._warn)
        files.outputs.write_text(files.prefix + EXPLORER, text)

    def _image(self, figure: Figure, files: "_Files") -> ImageFile:
        write = partial(pictures.write_figure, figure.png, figure.box.width, self.edition.theme)
        return files.image(f"pictures/{figure.name}.webp", write, figure.alt)

    def _poster(self, scheduler: Scheduler, files: "_Files") -> ImageFile:
        """The thumbnail without the author and the logo, which the page around it already shows."""
        scene, thumbnail = picture_or_plain(self.edition, scheduler), scheduler.workspace / "thumbnail.jpg"

        def write(target: Path) -> None:
            write_branded(replace(self.edition, author=None, logo=None), scene, thumbnail)
            pictures.write_poster(thumbnail, target)

        recipe = digest(files.recipe, scene and scene.name)
        return _Files(files.outputs, files.prefix, recipe).image(_POSTER, write)


class _Files:
    """The files in one lecture's folder, which are written again only if `recipe` has changed."""

    def __init__(self, outputs: Outputs, prefix: str, recipe: str) -> None:
        self.outputs, self.prefix, self.recipe = outputs, prefix, recipe

    def __getitem__(self, name: str) -> Path:
        return self.outputs.files[self.prefix + name]

    def __contains__(self, name: str) -> bool:
        return self.prefix + name in self.outputs.files

    def draft(self, name: str) -> Path:
        return self.outputs.draft(self.prefix + name)

    def write(self, names: Sequence[str], write: Callable[[], object]) -> None:
        self.outputs.write_unless_current([self.prefix + name for name in names], self.recipe, write)

    def image(self, name: str, write: Callable[[Path], None], alt: str = "") -> ImageFile:
        self.write([name], lambda: write(self.draft(name)))
        return ImageFile(name, *pictures.size_of(self[name]), alt)

    def downloads(self, tracks: Sequence[SubtitleTrack]) -> list[Download]:
        """The documents that this lecture has, and its subtitles."""
        found = [(name, word, "") for name, word in DOCUMENTS.items() if name in self]
        for track in tracks:
            language = track.name if len(tracks) > 1 else ""
            found += [(track.stem + suffix, "file_subtitles", language) for suffix in (".srt", ".vtt")]
        return [Download(name, name, self[name].stat().st_size, *about) for name, *about in found]


def _practice_paper(edition: Edition, warn: Callable[[str], None]) -> Quiz:
    """The site's quiz. The author of a lecture is told which questions it leaves out."""
    paper = pose_practice(edition)
    if edition.lecture.folder.parent != BUNDLED:
        kept = {question.id for question in paper.questions}
        if left_out := [each.id for each in pose_quiz(edition)[0].questions if each.id not in kept]:
            warn(
                f"The site leaves out these questions of '{edition.lecture.name}', which would give away "
                f"answers to your own quiz: {', '.join(left_out)}. To publish one, give it practice = true."
            )
    return paper


def _write_practice(quiz: Quiz, font: Font, files: _Files) -> None:
    files.draft(WORKSHEET).write_bytes(printed.worksheet([quiz], font))
    files.draft(NOTEBOOK).write_bytes(notebook.notebook(quiz).encode())
