from pathlib import Path

import pytest

from metric_lectures.model.catalogue import Catalogue
from metric_lectures.model.quality import QUALITIES
from metric_lectures.narration.narrator import SilentNarrator
from metric_lectures.rendering.loading import configure
from metric_lectures.rendering.renderer import FrameRenderer
from metric_lectures.stage import Chapter, context
from metrics_core import Metric

LABELS = {
    **{metric.value: metric.value.capitalize() for metric in Metric},
    **{name: name for name in ("flagged", "not_flagged", "positive", "negative", "tpr_axis", "probability")},
    "axis": "kg",
    "threshold": "θ = {value:.1f}",
    "probability_is": "p = {p}",
}


@pytest.fixture(autouse=True)
def _on_stage():
    """The labels that the released widgets ask for, whatever becomes of the bundled catalogues."""
    configure(QUALITIES["draft"])
    catalogue = Catalogue(Path("en.toml"), {"labels": LABELS, "chapters": {"one": {"title": "One"}}})
    context.begin(context.Production("one", catalogue, SilentNarrator("en")))


@pytest.fixture
def scene():
    scene = Chapter(renderer=FrameRenderer(), production=context.current())
    scene.add_updater(lambda dt: None)  # A rehearsal skips no frame of a scene with an updater.
    return scene
