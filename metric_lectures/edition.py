"""One way of making a lecture: its language, look, voice and choice of chapters."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from metric_lectures.errors import LectureError, unknown
from metric_lectures.lecture import ChapterEntry, Lecture
from metric_lectures.narration.catalogue import Catalogue
from metric_lectures.narration.narrator import Narrator
from metric_lectures.narration.particles import PARTICLE
from metric_lectures.narration.voices import VoiceChoice
from metric_lectures.own_data import OwnData
from metric_lectures.palette import THEMES
from metric_lectures.quality import QUALITIES, Quality

if TYPE_CHECKING:
    from metric_lectures.stage.production import Observer, Production

NO_VOICE = VoiceChoice("none")


@dataclass(frozen=True)
class Edition:
    """`selected` and `skipped` are chapter ids. With none selected, the edition is the whole lecture."""

    lecture: Lecture
    lang: str = "en"
    quality: Quality = QUALITIES["1080p"]
    theme: str = "dark"
    voice: VoiceChoice = field(default_factory=VoiceChoice)
    captions: bool = False
    selected: tuple[str, ...] = ()
    skipped: tuple[str, ...] = ()
    author: str | None = None
    logo: Path | None = None
    title: str | None = None
    data: OwnData | None = None

    def __post_init__(self) -> None:
        if self.lang not in self.lecture.languages:
            raise unknown("language", self.lang, self.lecture.languages)
        if self.theme not in THEMES:
            raise unknown("theme", self.theme, THEMES)
        for chapter_id in (*self.selected, *self.skipped):
            self.lecture.chapter(chapter_id)
        if not self.chapters:
            raise LectureError("Every chapter asked for is skipped. Leave out a --skip.")

    @property
    def chapters(self) -> tuple[ChapterEntry, ...]:
        """The chapters to make, in the lecture's order."""
        return tuple(
            chapter
            for chapter in self.lecture.chapters
            if chapter.id not in self.skipped and (chapter.id in self.selected or not self.selected)
        )

    @property
    def draws_captions(self) -> bool:
        return self.captions or self.voice == NO_VOICE

    @property
    def default_folder(self) -> Path:
        """`media/metrics/en-1080p`, with a suffix for whatever else makes this a different edition."""
        parts = [self.lang, self.quality.name]
        if self.theme != "dark":
            parts.append(self.theme)
        parts += _voice_suffixes(self.voice)
        if self.captions and self.voice != NO_VOICE:
            parts.append("captions")
        if self.skipped:
            ids = [chapter.id for chapter in self.lecture.chapters if chapter.id in self.skipped]
            parts.append("without-" + "+".join(ids))
        if self.data and self.data.digest != OwnData().digest:
            parts.append(f"data-{self.data.digest[:10]}")
        return Path("media", self.lecture.name, "-".join(parts))

    def catalogue(self) -> Catalogue:
        """With the educator's title, and without the example's credit if the data are their own."""
        catalogue = self.lecture.catalogue(self.lang)
        about = catalogue.table.get("lecture")
        if isinstance(about, dict):
            if self.title:
                about["title"] = _as_template(self.title)
            if self.data and not self.data.is_example:
                about.pop("credit", None)
        return catalogue

    def skip_warnings(self) -> list[str]:
        """A sentence for each skipped chapter that a remaining one builds on."""
        dependants = {
            skipped: [f"'{chapter.id}'" for chapter in self.chapters if skipped in chapter.builds_on]
            for skipped in self.skipped
        }
        return [
            f"'{skipped}' is skipped, but {', '.join(ids)} build{'s' if len(ids) == 1 else ''} on it."
            for skipped, ids in dependants.items()
            if ids
        ]

    def production(
        self, chapter: ChapterEntry, narrator: Narrator, observer: Observer | None = None
    ) -> Production:
        """What the stage needs to run one chapter. This imports Manim, so call it in a worker."""
        from metric_lectures.stage.production import Observer, Production

        return Production(
            chapter.id,
            self.catalogue(),
            narrator,
            self.theme,
            self.draws_captions,
            observer or Observer(),
            author=self.author,
            logo=self.logo,
            data=self.data,
        )


def _as_template(text: str) -> str:
    """Braces are doubled, and an invisible joiner keeps [남/여] from being read as a pair of particles."""
    unbraced = text.replace("{", "{{").replace("}", "}}")
    return PARTICLE.sub("[\N{WORD JOINER}\\1/\\2]", unbraced)


def _voice_suffixes(voice: VoiceChoice) -> list[str]:
    suffixes = ["recorded"] if voice.recordings else []
    if voice.command:
        suffixes.append("command-voice")
    elif voice.voice:
        suffixes.append("no-voice" if voice.voice == NO_VOICE.voice else Path(voice.voice).stem)
    return suffixes
