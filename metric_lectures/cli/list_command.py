"""`list`: lectures, their languages, and their chapters with lengths and asides."""

import click

from metric_lectures.cli.messages import warn
from metric_lectures.jobs.beats import expected_seconds
from metric_lectures.model.chapter_list import ChapterEntry
from metric_lectures.model.lecture import Lecture, bundled_names
from metric_lectures.model.own_data import DataKind
from metric_lectures.model.timeline import clock
from metric_lectures.options.defaults import with_defaults
from metric_lectures.options.example import retold


@click.command("list")
@click.argument("lecture", required=False)
@click.option("--lang", metavar="CODE", help="The language of the titles and lengths.  [default: en]")
def command(lecture: str | None, lang: str | None) -> None:
    """List lectures, chapters, asides and languages.

    LECTURE is a bundled name or a folder; the default is every bundled lecture. Lengths are estimated from
    the words.
    """
    names = [lecture] if lecture else bundled_names()
    click.echo("\n\n".join(_described(Lecture.find(name), lang) for name in names))


def _described(lecture: Lecture, lang: str | None) -> str:
    defaults = with_defaults(lecture, ("skip", "lang", "title"), {})
    lecture = retold(lecture, defaults, tell=lambda _: None, warn=warn)
    lang, cut = lang or defaults["lang"] or lecture.default_language, lecture.cut(defaults["skip"])
    catalogue, width = lecture.catalogue(lang, cut=cut), max(len(chapter.id) for chapter in lecture.chapters)
    lines, total = [], 0.0
    for chapter in lecture.chapters:
        seconds = expected_seconds(catalogue, chapter.id)
        notes = [] if chapter.when in ((), (DataKind.TWO_CLASSES,)) else [f"with {chapter.condition}"]
        if not cut.has(chapter.id):
            notes.append("skipped")
        elif chapter.is_elsewhere:
            notes.append("in another episode")
        total += 0 if notes else seconds
        title = catalogue.chapter_title(chapter.id) + "".join(f"  ({note})" for note in notes)
        lines.append(f"  {chapter.number:2}  {chapter.id:{width}}  {_length(seconds):>5}  {title}")
        if asides := [name for name in _asides(chapter) if cut.in_this_episode.has(name)]:
            lines.append(f"{'':{width + 15}}asides: {', '.join(asides)}")
    if stories := [name for name in lecture.stories if name != defaults.get("story")]:
        lines.append(f"  Other stories, for --story: {', '.join(stories)}")
    shape = (
        "portrait, each chapter a Short" if lecture.is_portrait else f"about {max(1, round(total / 60))} min"
    )
    title = defaults["title"] or catalogue.title
    heading = f"{lecture.name}: {title} ({shape}; languages: {', '.join(lecture.languages)})"
    return "\n".join([heading, *lines])


def _asides(chapter: ChapterEntry) -> list[str]:
    return [f"{chapter.id}/{aside[0]}" for aside in chapter.asides]


def _length(seconds: float) -> str:
    """To five seconds, since it is only an estimate."""
    return clock(5 * max(1, seconds // 5))
