"""`script`: the narration with its numbers filled in, ready to read aloud."""

from collections.abc import Iterator
from pathlib import Path

import click

from metric_lectures.cli.messages import warn
from metric_lectures.cli.options import lecture_options
from metric_lectures.model.catalogue import Catalogue
from metric_lectures.model.edition import Edition
from metric_lectures.model.text.spoken import spoken
from metric_lectures.narration.script import ChapterScript
from metric_lectures.narration.speech_cache import SpeechCache
from metric_lectures.narration.takes import survey_takes
from metric_lectures.render.script import gather_script
from metric_lectures.support.atomic import require_writable
from metric_lectures.support.errors import LectureError

_HOW_TO_RECORD = """\
Record each beat as CHAPTER/BEAT.wav, named as in the brackets, or each chapter as CHAPTER.wav
with two seconds of silence between beats. MP3, M4A and FLAC work too."""


@click.command("script")
@lecture_options("data", "chapter", "skip", "lang", "recordings", "jobs", "cache_dir")
@click.option("--todo", is_flag=True, help="Only the beats whose take in --recordings is not ready.")
@click.option(
    "--spoken", "as_spoken", is_flag=True, help="Write terms and numbers as a synthetic voice gets them."
)
def command(edition: Edition, jobs: int | None, cache_dir: Path, todo: bool, as_spoken: bool) -> None:
    """Print the narration, to read aloud.

    LECTURE is a bundled name or a folder; the default is metrics.
    """
    folder, catalogue = edition.voice.recordings, edition.catalogue()
    if todo and folder is None:
        raise LectureError("--todo compares the script with your takes. Add --recordings DIR.")
    if folder and not folder.is_dir():
        raise LectureError(f"There is no folder of recordings at {folder}.")
    require_writable(cache_dir, "--cache-dir")
    script = gather_script(edition, cache_dir, jobs)
    states: dict[str, str] = {}
    if folder:
        survey = survey_takes(folder, script, catalogue, SpeechCache.under(cache_dir), warn)
        states = survey.todo
        for fault in survey.faults:
            warn(fault)
    if todo and not states:
        click.echo("Every take is recorded and up to date.")
        return
    blocks = [f"# {catalogue.title}", _HOW_TO_RECORD]
    for chapter in script:
        if beats := list(_beats(chapter, states, todo, catalogue if as_spoken else None)):
            blocks += [f"## {chapter.title} [{chapter.id}]", *beats]
    click.echo("\n\n".join(blocks))


def _beats(
    chapter: ChapterScript, states: dict[str, str], only_todo: bool, spoken_by: Catalogue | None
) -> Iterator[str]:
    for line in chapter.lines:
        take = f"{chapter.id}/{line.take}"
        if take in states or not only_todo:
            sentences = [
                spoken(text, spoken_by.lang, spoken_by.pronunciations) if spoken_by else text
                for text in line.sentences
            ]
            yield "\n".join([f"[{take}] {states.get(take, '')}".strip(), *sentences])
