"""One way of making a lecture: its language, look, voice and choice of chapters."""

from __future__ import annotations

import json
import os
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from hashlib import sha256
from pathlib import Path

from metric_lectures.model.catalogue import Catalogue
from metric_lectures.model.chapter_list import ChapterEntry
from metric_lectures.model.cut import LectureCut
from metric_lectures.model.lecture import BUNDLED, Lecture, bundled_names
from metric_lectures.model.matrix_order import DEFAULT_MATRIX
from metric_lectures.model.own_data import DataKind, OwnData
from metric_lectures.model.quality import QUALITIES, Quality
from metric_lectures.model.text.placeholders import Verbatim
from metric_lectures.model.theme import DARK, Theme
from metric_lectures.model.voice_choice import SILENT, VoiceChoice, split_engine
from metric_lectures.support.errors import LectureError
from metric_lectures.support.option_names import option_name

NO_VOICE = VoiceChoice(SILENT)


@dataclass(frozen=True)
class Edition:
    """`selected` and `skipped` are chapter ids. With none selected, the edition is the whole lecture.

    `skipped` may also name asides, as `chapter/beat`. `quality` is turned to suit the lecture's frame.
    """

    lecture: Lecture
    lang: str = "en"
    quality: Quality = QUALITIES["1080p"]
    theme: Theme = DARK
    matrix: str = DEFAULT_MATRIX  # One of `MATRIX_ORDERS`.
    voice: VoiceChoice = field(default_factory=VoiceChoice)
    captions: bool = False
    hides_captions: bool = False  # Even without a voice, because the lecturer speaks.
    subtitles: tuple[str, ...] = ()  # The languages of further subtitle files.
    selected: tuple[str, ...] = ()
    skipped: tuple[str, ...] = ()
    author: str | None = None
    logo: Path | None = None
    title: str | None = None
    data: OwnData | None = None
    show_cases: bool = False  # The data are not private, so web pages may hold single cases.
    needs_chapters: bool = True  # The explorer shows any data, whatever the chapters are written for.

    def __post_init__(self) -> None:
        object.__setattr__(self, "quality", self.quality.oriented(self.lecture.is_portrait))
        for lang in self.languages:
            self.lecture.catalogue_file(lang)
        for chapter_id in self.selected:
            self.lecture.chapter(chapter_id)
        self.lecture.cut(self.skipped)
        if not self.needs_chapters:
            return
        self._require_suited_chapters()
        if not self.chapters:
            raise LectureError(f"Every chapter asked for is skipped. Leave out a {option_name('skip')}.")

    @property
    def languages(self) -> tuple[str, ...]:
        """Its own language, and then those of its further subtitles."""
        return tuple(dict.fromkeys([self.lang, *self.subtitles]))

    def _require_suited_chapters(self) -> None:
        lecture = self.lecture
        suited = [chapter.id for chapter in lecture.chapters if self.suits(chapter)]
        if not suited:
            needs = " or ".join(dict.fromkeys(chapter.condition for chapter in lecture.chapters))
            remedy = f"Pass such data with {option_name('data')}."
            if self._data.classes:
                remedy = (
                    f"Pass {option_name('positive')} for one class against the rest, or run `report` for "
                    "all of them."
                )
            raise LectureError(f"'{lecture.name}' has chapters only for data with {needs}. {remedy}")
        for chapter in map(lecture.chapter, self.selected):
            if chapter.id not in suited:
                raise LectureError(
                    f"The chapter '{chapter.id}' is only for data with {chapter.condition}. "
                    f"Choose from: {', '.join(suited)}."
                )

    def suits(self, chapter: ChapterEntry) -> bool:
        """Whether the data are of a kind that the chapter is for."""
        return not chapter.when or not self._data.kinds.isdisjoint(chapter.when)

    @property
    def chapters(self) -> tuple[ChapterEntry, ...]:
        """The chapters to make, in the lecture's order."""
        return tuple(
            chapter
            for chapter in filter(self.suits, self.lecture.chapters)
            if chapter.id not in self.skipped
            and (chapter.id in self.selected if self.selected else not chapter.is_elsewhere)
        )

    @property
    def cut(self) -> LectureCut:
        """What the lecture keeps. Selecting chapters does not change it, so they match the whole video."""
        unsuited = (chapter.id for chapter in self.lecture.chapters if not self.suits(chapter))
        return self.lecture.cut([*self.skipped, *unsuited])

    @property
    def hides_cases(self) -> bool:
        """Whether web pages must keep single cases out, because the data may be private."""
        return not (self._data.is_example or self.show_cases)

    @property
    def is_adapted(self) -> bool:
        """Whether the lecture is given data, words for them, an example or a story."""
        return bool(self.lecture.retelling or self.lecture.example or self._has_own_data)

    @property
    def _data(self) -> OwnData:
        """The user's data, or else the bundled example."""
        return self.data or OwnData()

    @property
    def _has_own_data(self) -> bool:
        return self._data.digest != OwnData().digest

    @property
    def draws_captions(self) -> bool:
        is_due = self.captions or self.voice == NO_VOICE or self.lecture.is_portrait
        return is_due and not self.hides_captions

    @property
    def default_folder(self) -> Path:
        """`media/metrics/en-1080p`, with a suffix for whatever else makes this a different edition."""
        parts = [self.lang, self.quality.name]
        if file := self.theme.file:
            parts.append(f"theme-{file.stem}{_place_suffix(file, [self.lecture.folder])}")
        elif not self.theme.is_dark:
            parts.append(self.theme.base)
        if self.matrix != DEFAULT_MATRIX:
            parts.append(f"matrix-{self.matrix}")
        if story := self.lecture.retelling:
            homes = (self.lecture.folder / "stories", self.lecture.folder)
            parts.append(f"story-{story.path.stem}{_place_suffix(story.path, homes)}")
        if example := self.lecture.example:
            parts.append(f"example-{example.digest[:10]}")
        parts += _voice_suffixes(self.voice, self.lecture.folder)
        if self.captions and self.voice != NO_VOICE and not self.lecture.is_portrait:
            parts.append("captions")
        # The cut of a folder that extends a lecture is that folder's usual edition.
        if set(self.skipped) != set(self.lecture.default_skip if self.lecture.base else ()):
            parts.append(f"without-{self._skipped_in_brief()}" if self.skipped else "whole")
        if self._has_own_data:
            parts.append(f"data-{self._data.digest[:10]}")
        return Path("media", _lecture_folder(self.lecture), "-".join(parts))

    def _skipped_in_brief(self) -> str:
        """The skipped chapters and asides, short enough for a folder's name."""
        cut, chapters = self.cut, self.lecture.chapters
        ids = [chapter.id for chapter in chapters if chapter.id in self.skipped]
        if beats := sorted(name for name in cut.skipped_beats if cut.has(name.partition("/")[0])):
            ids.append(f"asides-{sha256(' '.join(beats).encode()).hexdigest()[:6]}")
        return "+".join(ids)

    @property
    def data_digest(self) -> str:
        """A digest of the data, or an empty string if the lecture takes none."""
        return self._data.digest if self.lecture.takes_data else ""

    def catalogue(self) -> Catalogue:
        """The words, with the user's vocabulary, title and credit. Own data drop the example's credit."""
        catalogue = self.lecture.catalogue(self.lang, self._data.vocabulary, self.cut)
        catalogue = replace(catalogue, matrix=self.matrix)
        if self.lecture.takes_data:
            kinds = self._data.kinds
            catalogue = catalogue.for_data(kind for kind in DataKind if kind in kinds)
        about: dict[str, str | None] = {"title": Verbatim(self.title)} if self.title else {}
        if self.data and not self.data.is_example:
            about["credit"] = Verbatim(self.data.credit) if self.data.credit else None
        return catalogue.with_entries({"lecture": about}) if about else catalogue


def _lecture_folder(lecture: Lecture) -> Path:
    """The lecture's folder under `media/`. It keeps `week1/talk` from `week2/talk`, and copies from ours."""
    if lecture.folder.parent == BUNDLED:
        return Path(lecture.name)
    here = Path.cwd().resolve()
    place = lecture.folder.relative_to(here) if here in lecture.folder.parents else Path(lecture.name)
    return Path(f"{place}-own") if str(place) in bundled_names() else place


def _place_suffix(path: Path, homes: Sequence[Path]) -> str:
    """What keeps two files of one name from sharing an output folder.

    It is empty for the first file of that name in `homes` or the working folder, and a digest for any other.
    """
    path = path.resolve()
    namesakes = ((home / path.name).resolve() for home in (*homes, Path()))
    if not path.exists() or path == next((other for other in namesakes if other.exists()), None):
        return ""
    here = Path.cwd().resolve()
    place = path.relative_to(here) if path.is_relative_to(here) else path
    return f"-{sha256(os.fsencode(place)).hexdigest()[:6]}"


def _voice_suffixes(voice: VoiceChoice, lecture_folder: Path) -> list[str]:
    suffixes = []
    if takes := voice.recordings:
        suffixes.append(f"recorded-{takes.resolve().name}{_place_suffix(takes, [lecture_folder])}")
    if voice.command:
        # This very digest names the folders that users already have.
        suffixes.append(f"command-{sha256(json.dumps([1, voice.command]).encode()).hexdigest()[:6]}")
    elif voice.voice:
        engine, name = split_engine(voice.voice)
        stem = Path(name).stem + _place_suffix(Path(name), [lecture_folder])
        suffixes.append("no-voice" if name == SILENT else engine.replace(":", "-") + stem)
    return suffixes
