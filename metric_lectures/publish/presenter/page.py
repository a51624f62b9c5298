"""A presentation's stops, words, styles and scripts, joined into one page."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from metric_lectures.model.theme import Theme
from metric_lectures.model.timeline import Timeline
from metric_lectures.publish.page_templates import page_templates
from metric_lectures.publish.page_words import PageWords

PAGE, VIDEO = "present.html", "present.mp4"


@dataclass(frozen=True)
class Stop:
    """A picture on which the video waits for the next press. It fills the frames from `first` to `last`.

    `start` is where the motion that leads to it begins. `notes` are the sentences that the video says over
    both. `description` is set for a key frame. `chapter` counts from 0.
    """

    chapter: int
    start: int
    first: int
    last: int
    notes: tuple[str, ...] = ()
    description: str = ""
    is_question: bool = False


def presenter_page(stops: Sequence[Stop], timeline: Timeline, words: PageWords, theme: Theme) -> str:
    """The first stop is the opening frame, and the last one ends the video."""
    template = page_templates(Path(__file__).with_name("assets")).get_template("page.html")
    chapters = [chapter.title for chapter in timeline.chapters]
    return template.render(
        title=timeline.title,
        chapters=chapters,
        words=words,
        video=VIDEO,
        theme=theme,
        content={"fps": timeline.fps, "chapters": chapters, "stops": stops},
    )
