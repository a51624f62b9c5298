"""What the catalogue tells of a chapter's beats before the chapter has run."""

from metric_lectures.model.catalogue import Catalogue
from metric_lectures.model.edition import Edition
from metric_lectures.model.lecture import ChapterEntry
from metric_lectures.narration.subtitles.cues import reading_seconds
from metric_lectures.support.errors import LectureError, unknown


def find_beat(edition: Edition, name: str) -> tuple[ChapterEntry, str]:
    """`name` is `chapter/beat`, or a beat's id if only one of the edition's chapters has it."""
    catalogue = edition.catalogue()
    chapter_id, _, beat = name.rpartition("/")
    chapters = [edition.lecture.chapter(chapter_id)] if chapter_id else edition.chapters
    matches = [chapter for chapter in chapters if beat in _beats(catalogue, chapter.id)]
    if not matches:
        raise unknown(
            "beat", name, (f"{c.id}/{other}" for c in chapters for other in _beats(catalogue, c.id))
        )
    if len(matches) > 1:
        choices = ", ".join(f"{chapter.id}/{beat}" for chapter in matches)
        raise LectureError(f"Several chapters have a beat '{beat}'. Choose from: {choices}.")
    return matches[0], beat


def expected_frames(edition: Edition, chapter: ChapterEntry, beat: str | None) -> int:
    """Guess a chapter's frames from its text, well enough to order jobs and to show progress."""
    beats = _beats(edition.catalogue(), chapter.id)
    texts = (str(text) for name, text in beats.items() if beat in (None, name))
    return round(edition.quality.fps * (1 + sum(reading_seconds(text, edition.lang) for text in texts)))


def _beats(catalogue: Catalogue, chapter_id: str) -> dict[str, object]:
    if not catalogue.has(("chapters", chapter_id, "say")):
        return {}
    beats = catalogue.table["chapters"][chapter_id]["say"]
    return beats if isinstance(beats, dict) else {}
