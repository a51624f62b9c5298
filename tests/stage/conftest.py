from pathlib import Path

import pytest
from manim import tempconfig

from metric_lectures import cli
from metric_lectures.model.lecture import Lecture
from metric_lectures.model.quality import QUALITIES
from metric_lectures.narration.narrator import SilentNarrator
from metric_lectures.rendering.loading import configure
from metric_lectures.rendering.renderer import FrameRenderer
from metric_lectures.stage import Chapter, context


@pytest.fixture(autouse=True)
def _on_stage():
    """Widgets take their words from the running chapter's catalogue."""
    with tempconfig({}):
        configure(QUALITIES["draft"])
        context.begin(
            context.ChapterContext("sweep", Lecture.find("metrics").catalogue("en"), SilentNarrator("en"))
        )
        yield


@pytest.fixture
def starter():
    return Path(cli.__file__).parent / "starter"


@pytest.fixture
def scene(starter):
    """A chapter with the starter's words, to play on by hand. `watch` is called in every frame of a play."""

    class Watched(Chapter):
        def watch(self):
            pass

        def update_to_time(self, t):
            super().update_to_time(t)
            self.watch()

    words = context.ChapterContext("threshold", Lecture.load(starter).catalogue("en"), SilentNarrator("en"))
    chapter = Watched(renderer=FrameRenderer(), context=words)
    chapter.add_updater(lambda dt: None)  # A dry run skips no frame of a scene with an updater.
    return chapter
