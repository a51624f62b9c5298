import pytest

from metric_lectures.model.lecture import Lecture
from metric_lectures.model.quality import QUALITIES
from metric_lectures.narration.narrator import SilentNarrator
from metric_lectures.render.loading import configure
from metric_lectures.stage import production


@pytest.fixture(autouse=True)
def _on_stage():
    """Widgets take their words from the running chapter's catalogue."""
    configure(QUALITIES["draft"])
    production.begin(
        production.Production("sweep", Lecture.find("metrics").catalogue("en"), SilentNarrator("en"))
    )
