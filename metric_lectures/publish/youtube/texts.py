"""The texts of a YouTube upload. What breaks YouTube's limits is mended, and named in a warning."""

from collections.abc import Callable

from metric_lectures.model.catalogue import Catalogue
from metric_lectures.model.layers import Key
from metric_lectures.model.lecture import SHORT_SECONDS
from metric_lectures.model.text.printable import printable
from metric_lectures.model.timeline import Timeline
from metric_lectures.support.option_names import option_name

TITLE_CHARACTERS = 100
DESCRIPTION_BYTES = 5000
TAG_CHARACTERS = 500
FEWEST_STAMPS = 3
SHORTEST_CHAPTER_SECONDS = 10
UNVERIFIED_MINUTES = 15

_FULL_WIDTH_BRACKETS = str.maketrans("<>", "＜＞")


class UploadTexts:
    """The title, description and tags of a lecture's video.

    Only the title is required of a catalogue. Without `[youtube]`, the description has no headings.
    """

    folder = "youtube"

    def __init__(
        self, catalogue: Catalogue, timeline: Timeline, author: str | None, warn: Callable[[str], None]
    ) -> None:
        self._catalogue, self._timeline, self._author, self._warn = catalogue, timeline, author, warn

    def warn_of_length(self) -> None:
        if self._timeline.frames > UNVERIFIED_MINUTES * 60 * self._timeline.fps:
            self._warn(
                f"YouTube takes a video of over {UNVERIFIED_MINUTES} minutes, such as this one, only from "
                "an account that is verified by phone. Verify yours, leave chapters out with "
                f"{option_name('skip')}, or upload the videos in chapters/."
            )

    def title(self) -> str:
        title = self._without_brackets(printable(self._timeline.title), "title")
        if len(title) > TITLE_CHARACTERS:
            self._warn(
                f"The title has {len(title)} characters and YouTube allows {TITLE_CHARACTERS}, "
                f"so it is cut short in {self.folder}/title.txt."
            )
            return title[: TITLE_CHARACTERS - 1] + "…"
        return title

    def description(self) -> str:
        prose = self._prose()
        credits = [
            *self._credit("author", printable(self._author or "")),
            *self._credit("voice", printable(self._timeline.voice_credit)),
            *self._lines(("lecture", "credit")),
        ]
        facts = _paragraphs(self._headed("chapters", self._stamps()), credits)
        text = self._without_brackets(_paragraphs([prose], [facts]), "description")
        size = len(text.encode()) + 1  # With the file's last line break.
        if size <= DESCRIPTION_BYTES:
            return text
        self._warn(
            f"The description has {size:,} bytes and YouTube allows {DESCRIPTION_BYTES:,}, so it is cut "
            f"short. Shorten the summary or the goals in {self._catalogue.path.name}."
        )
        prose, facts = text[: len(prose)], text[len(prose) :]
        return _cut(_cut(prose, DESCRIPTION_BYTES - 1 - len(facts.encode())) + facts, DESCRIPTION_BYTES - 1)

    def tags(self) -> str:
        """The tags, separated by commas, as YouTube Studio takes them."""
        tags = (tag.strip() for line in self._lines(("lecture", "tags")) for tag in line.split(","))
        kept: list[str] = []
        left_out = []
        for tag in dict.fromkeys(filter(None, tags)):
            if _counted_length([*kept, tag]) <= TAG_CHARACTERS:
                kept.append(tag)
            else:
                left_out.append(tag)
        if left_out:
            self._warn(
                f"YouTube allows {TAG_CHARACTERS} characters of tags, so these are left out: "
                f"{', '.join(left_out)}."
            )
        return self._without_brackets(",".join(kept), "tags")

    def _prose(self) -> str:
        goals = [f"• {goal}" for goal in self._lines(("lecture", "goals"))]
        return _paragraphs(self._lines(("lecture", "summary")), self._headed("goals", goals))

    def _stamps(self) -> list[str]:
        """The chapter stamps. A chapter that is too short for one is merged with its neighbour."""
        timeline, short = self._timeline, []
        stamps: list[str] = []
        for chapter in timeline.chapters:
            if chapter.frames < SHORTEST_CHAPTER_SECONDS * timeline.fps:
                short.append(f"'{chapter.id}'")
            else:
                second = chapter.start_frame // timeline.fps if stamps else 0
                stamps.append(f"{_clock(second)} {printable(chapter.title)}")
        if len(stamps) < FEWEST_STAMPS:
            self._warn(
                f"The description has no chapter stamps: YouTube needs {FEWEST_STAMPS} chapters of "
                f"{SHORTEST_CHAPTER_SECONDS} seconds or more, and this video has {len(stamps)}."
            )
            return []
        if short:
            self._warn(
                f"The description has no stamp for {', '.join(short)}: YouTube needs a chapter to last "
                f"{SHORTEST_CHAPTER_SECONDS} seconds."
            )
        return stamps

    def _headed(self, name: str, lines: list[str]) -> list[str]:
        return [*self._lines(("youtube", name)), *lines] if lines else []

    def _credit(self, name: str, value: str) -> list[str]:
        return (self._lines(("youtube", name), **{name: value}) or [value]) if value else []

    def _lines(self, key: Key, **values: str) -> list[str]:
        """A text or a list of them, if the catalogue has it. A mistake in it must not cost the video."""
        lines = self._catalogue.lines(
            key, values, lambda mistake: self._warn(f"{mistake} It is left out of the YouTube kit.")
        )
        return list(filter(None, map(printable, lines)))

    def _without_brackets(self, text: str, field: str) -> str:
        mended = text.translate(_FULL_WIDTH_BRACKETS)
        if mended != text:
            self._warn(
                f"YouTube allows no < or > in the {field}, so {self.folder}/{field}.txt has ＜ and ＞."
            )
        return mended


class ShortTexts(UploadTexts):
    """The texts of one Short. Its summary is in `[youtube.summaries]`, under its chapter's id."""

    def __init__(
        self,
        catalogue: Catalogue,
        timeline: Timeline,
        author: str | None,
        warn: Callable[[str], None],
        stem: str,
    ) -> None:
        super().__init__(catalogue, timeline, author, warn)
        self.folder, self._id = f"youtube/{stem}", timeline.chapters[0].id

    def warn_of_length(self) -> None:
        if (seconds := self._timeline.frames / self._timeline.fps) >= SHORT_SECONDS:
            self._warn(
                f"The Short '{self._id}' lasts {seconds:.1f} s, and should be under {SHORT_SECONDS}. "
                f"Cut some words in {self._catalogue.path.name}."
            )

    def _prose(self) -> str:
        return _paragraphs(
            self._lines(("youtube", "summaries", self._id)) or self._lines(("lecture", "summary"))
        )

    def _stamps(self) -> list[str]:
        return []


def _paragraphs(*paragraphs: list[str]) -> str:
    return "\n\n".join(filter(None, map("\n".join, paragraphs)))


def _cut(text: str, most_bytes: int) -> str:
    if len(text.encode()) <= most_bytes:
        return text
    return text.encode()[: max(0, most_bytes - len("…".encode()))].decode(errors="ignore") + "…"


def _counted_length(tags: list[str]) -> int:
    """The tags' length as YouTube counts it, with commas, and quotes around any tag with a space."""
    return len(",".join(f'"{tag}"' if " " in tag else tag for tag in tags))


def _clock(seconds: int) -> str:
    hours, rest = divmod(seconds, 3600)
    return f"{f'{hours}:' if hours else ''}{rest // 60:02}:{rest % 60:02}"
