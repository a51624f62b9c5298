"""A lecture's `thumbnail.py`: a scene whose last picture is the thumbnail. It is cached like a chapter."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from metric_lectures.jobs.cache import RenderCache
from metric_lectures.jobs.fingerprint import chapter_keys, digest
from metric_lectures.jobs.pool import running
from metric_lectures.model.catalogue import Catalogue
from metric_lectures.model.edition import NO_VOICE, Edition
from metric_lectures.model.lecture import ChapterEntry
from metric_lectures.model.quality import QUALITIES
from metric_lectures.model.timeline import ChapterRecord
from metric_lectures.narration.narrator import SilentNarrator
from metric_lectures.narration.voices import prepare_voice
from metric_lectures.render.chapters import RenderSettings
from metric_lectures.support.errors import LectureError

SCENE = "thumbnail.py"  # Also its chapter id, which no real chapter can have.


class _ThumbnailCatalogue(Catalogue):
    """Gives `words()` the `[youtube.thumbnail]` table, where a chapter would have its `show`."""

    def label(self, chapter: str, name: str, values: Mapping[str, object]) -> str:
        own, shared = ("youtube", "thumbnail", name), ("labels", name)
        return self.text(shared if self.has(shared) and not self.has(own) else own, values)


@dataclass(frozen=True)
class _ThumbnailJob:
    edition: Edition
    chapter: ChapterEntry
    picture: Path

    def run(self, on_frames: Callable[[int], None]) -> None:
        # The parent process makes jobs, and must not pay for importing Manim.
        from metric_lectures.render.rehearsal import rehearse, snapshot

        production = self.edition.production(self.chapter, SilentNarrator(self.edition.lang))
        catalogue = _ThumbnailCatalogue(production.catalogue.path, production.catalogue.table)
        production = replace(production, catalogue=catalogue, captions=False)
        snapshot(rehearse(self.chapter.file, production, self.edition.quality)).save(self.picture, "PNG")


@contextmanager
def thumbnail_picture(edition: Edition, settings: RenderSettings) -> Iterator[Path | None]:
    """The scene's picture as a PNG in the cache, named by its digest. None if the lecture has no scene."""
    lecture = edition.lecture
    entry = ChapterEntry(SCENE, 0, lecture.folder / SCENE)
    if not entry.file.is_file() or any(chapter.file == entry.file for chapter in lecture.chapters):
        yield None
        return
    # Editions that differ only in what is reset here share one picture.
    alone = replace(
        edition,
        lecture=replace(lecture, chapters=(*lecture.chapters, entry)),
        selected=(SCENE,),
        skipped=(),
        quality=QUALITIES["1080p"],
        voice=replace(edition.voice, voice=None),
        captions=False,
        author=None,
        logo=None,
    )
    cache = RenderCache(settings.cache_dir)
    with cache.workspace() as workspace:
        key = _key(alone, cache.folder)
        found = None if settings.force else cache.find(key)
        if found is None:
            job = _ThumbnailJob(alone, entry, workspace / "thumbnail.part")
            try:
                with running([job], 1, workspace=workspace) as results:
                    next(results)
            except LectureError as error:
                raise LectureError(str(error).replace(f"Chapter '{SCENE}'", "The thumbnail", 1)) from error
            was_saved_meanwhile = _key(alone, cache.folder) != key
            still = ChapterRecord(SCENE, "", 0, 1, (), (), ())
            found = cache.keep(None if was_saved_meanwhile else key, still, job.picture)
        yield found.video


def _key(edition: Edition, cache_dir: Path) -> str:
    catalogue = edition.catalogue()
    silent = prepare_voice(NO_VOICE, catalogue, cache_dir, warn=lambda message: None)
    return digest(chapter_keys(edition, silent, cache_dir)[SCENE], catalogue.table.get("youtube"))
