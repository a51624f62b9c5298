"""The explorer's words. An `[explorer]` table in a lecture's catalogue rewords or translates them."""

from pathlib import Path

from metric_lectures.model.catalogue import Catalogue
from metric_lectures.publish.page_words import PageWords, default_catalogues

_DEFAULTS = Path(__file__).with_name("words")


class Words(PageWords):
    def __init__(self, catalogue: Catalogue, data_set: str | None = None) -> None:
        """A bundled `data_set` has some words of its own."""
        defaults = default_catalogues(_DEFAULTS, catalogue.lang)
        for each in defaults:
            each.table["explorer"] |= each.table[data_set] if data_set else {}
            each.table["story"] = {"unit": catalogue.story.unit or "kg"}
        super().__init__(catalogue, "explorer", defaults)
        self.story = catalogue.story
