"""What a chapter is rendered with: its words, its voice and its look."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any

from metric_lectures.model.catalogue import Catalogue
from metric_lectures.model.chapter_list import ChapterEntry
from metric_lectures.model.default_words import default_words
from metric_lectures.model.edition import Edition
from metric_lectures.model.lecture import MANIFEST, Lecture
from metric_lectures.model.matrix_order import DEFAULT_MATRIX, MATRIX_ORDERS
from metric_lectures.model.own_data import OwnData
from metric_lectures.model.story import Story
from metric_lectures.model.text import numerals
from metric_lectures.model.theme import DARK, Theme, find_theme
from metric_lectures.model.timeline import BeatRecord, Keyframe
from metric_lectures.narration.narrator import Narrator, SilentNarrator
from metric_lectures.stage.layout import PORTRAIT, frame
from metric_lectures.support.errors import LectureError, unknown
from metric_lectures.support.option_names import option_name


class Observer:
    """Is told when a running chapter reaches a beat or a key frame. `scene` is the `Chapter`."""

    def beat_started(self, scene: Any, beat_id: str) -> None:
        """Called before the beat's first frame."""

    def beat_ended(self, scene: Any, beat: BeatRecord, overrun_frames: int) -> None:
        """`overrun_frames` is how far the animation ran past the speech."""

    def keyframe_reached(self, scene: Any, keyframe: Keyframe) -> None:
        """The scene's mobjects are exactly the key frame."""


@dataclass(frozen=True)
class ChapterContext:
    """Everything that a running chapter takes from outside its own file."""

    chapter: str
    catalogue: Catalogue
    narrator: Narrator
    theme: Theme = DARK
    captions: bool = False
    observer: Observer = field(default_factory=Observer)
    author: str | None = None
    logo: Path | None = None
    data: OwnData | None = None
    in_cut: Mapping[str, bool] = field(default_factory=dict)

    @classmethod
    def of(
        cls,
        edition: Edition,
        chapter: ChapterEntry,
        narrator: Narrator | None = None,
        observer: Observer | None = None,
    ) -> ChapterContext:
        """Without a narrator, it is timed by the catalogue's reading pace and has no captions."""
        catalogue = edition.catalogue()
        return cls(
            chapter.id,
            catalogue,
            narrator or SilentNarrator(edition.lang, catalogue.voice.reading_pace),
            edition.theme,
            edition.draws_captions and narrator is not None,
            observer or Observer(),
            author=edition.author,
            logo=edition.logo,
            data=edition.data,
            in_cut=chapter.answers(catalogue.cut),
        )

    @classmethod
    def for_file(cls, file: Path) -> ChapterContext:
        """For a chapter run by `manim render`: the lecture's defaults, with captions in place of a voice."""
        folder = next((up for up in file.absolute().parents if (up / MANIFEST).is_file()), file.parent)
        lecture = Lecture.load(folder)
        if lecture.is_portrait and frame() is not PORTRAIT:
            raise LectureError(f"'{lecture.name}' is a portrait lecture. Give manim --resolution 1080,1920.")
        for entry in lecture.chapters:
            if entry.file.samefile(file):
                return replace(cls.of(_default_edition(lecture, entry), entry), captions=True)
        raise LectureError(f"{file.name} is not listed in {folder / MANIFEST}.")


def _default_edition(lecture: Lecture, chapter: ChapterEntry) -> Edition:
    """The edition that `[defaults]` describes. Score files are read with the options, which Manim lacks."""
    defaults = lecture.defaults

    def path(name: str) -> Path:
        return lecture.folder_of_default(name) / Path(defaults[name]).expanduser()

    if story := defaults.get("story"):
        lecture = lecture.retold(story if story in lecture.stories else str(path("story")))
    named = defaults | (lecture.retelling.example_options() if lecture.retelling else {})
    if scores := named.get("example") or named.get("data"):
        raise LectureError(
            f"'{lecture.name}' is about the cases in {scores}, which Manim's own command cannot read. "
            f"Use `metric-lectures render` with {option_name('chapter')} {chapter.id}."
        )
    return Edition(
        lecture,
        lang=defaults.get("lang", lecture.default_language),
        theme=find_theme(defaults.get("theme"), lecture.folder_of_default("theme")),
        matrix=defaults.get("matrix", DEFAULT_MATRIX).lower(),
        skipped=tuple(name for name in lecture.default_skip if name != chapter.id),
        author=defaults.get("author"),
        logo=path("logo") if defaults.get("logo") else None,
        title=defaults.get("title"),
        needs_chapters=False,
    )


# Like Manim's own configuration, these are global: a process runs one scene at a time.
_current: ChapterContext | None = None
_language = "en"
_is_importing = False
_EXAMPLE = OwnData()
_TOO_EARLY = "The catalogue was read outside a chapter. Move that line into construct()."


def begin(context: ChapterContext) -> None:
    global _current
    _current = context


@contextmanager
def importing_chapter() -> Iterator[None]:
    """Refuses words while a chapter's file is imported, because the defaults would replace the lecture's."""
    global _is_importing
    _is_importing = True
    try:
        yield
    finally:
        _is_importing = False


def running() -> ChapterContext | None:
    """The running chapter's context, or None in a plain Manim scene."""
    if _current is None and _is_importing:
        raise LectureError(_TOO_EARLY)
    return _current


def current_theme() -> Theme:
    return _current.theme if _current else DARK


def matrix_order() -> tuple[str, ...]:
    """The four cells in reading order, as `--matrix` lays them out. It is one of `MATRIX_ORDERS`."""
    return MATRIX_ORDERS[context.catalogue.matrix if (context := running()) else DEFAULT_MATRIX]


def use_language(lang: str) -> None:
    """Choose `en` or `ko` for the widgets of a plain Manim scene. A lecture uses its own language."""
    global _language
    if lang not in default_words("labels"):
        raise unknown("language", lang, default_words("labels"))
    _language = lang


def own_data() -> OwnData:
    """The data given with `--data`, or else the bundled example."""
    return (context.data if (context := running()) else None) or _EXAMPLE


def story() -> Story:
    """The running lecture's glyph, unit and hidden values, which `--story` can replace."""
    return context.catalogue.story if (context := running()) else Story()


def in_cut(name: str) -> bool:
    """Whether a chapter, such as `"roc"`, or an aside, such as `"balance/logins"`, has not been skipped.

    In `lecture.toml`, a chapter lists its own beats that may go under `asides`, and whatever else it asks
    about under `mentions`. It is drawn again only when one of those answers changes.
    """
    if not (context := running()):
        return True
    if name not in context.in_cut:
        chapter, slash, beat = name.partition("/")
        is_own = slash and chapter == context.chapter
        entry = f'asides = ["{beat}"]' if is_own else f'mentions = ["{name}"]'
        raise LectureError(f"in_cut('{name}') needs {entry} for '{context.chapter}' in {MANIFEST}.")
    return context.in_cut[name]


def written_scores(*scores: float) -> list[str]:
    """Scores as labels. Those of a teacher's example keep their digits, since the voice reads them out."""
    is_own = set(scores) <= set(story().scores)
    return list(map(numerals.exact, scores)) if is_own else numerals.roughly(*scores)


def words(name: str, /, **values: object) -> str:
    """The label of that name, with its placeholders filled.

    It is sought in the chapter's `show` table, then in the lecture's `[labels]`, and then among the widgets'
    own [default labels](../metric_lectures/stage/labels/en.toml).
    """
    if not (running() or has_words(name)):
        raise LectureError(f"No lecture is running, so there is no label '{name}'. Give the text itself.")
    catalogue, chapter = _labels()
    return catalogue.label(chapter, name, values)


def has_words(name: str) -> bool:
    catalogue, chapter = _labels()
    return catalogue.has(("labels", name)) or catalogue.has(("chapters", chapter, "show", name))


def _labels() -> tuple[Catalogue, str]:
    """The running catalogue and chapter. A plain Manim scene has only the widgets' default labels."""
    if context := running():
        return context.catalogue, context.chapter
    return _default_catalogue(_language), ""


@cache
def _default_catalogue(lang: str) -> Catalogue:
    return Catalogue(Path(f"{lang}.toml"), {}).with_defaults("labels")
