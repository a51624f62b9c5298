"""The site's words. A `[course]` table in a lecture's catalogue rewords or translates them."""

from pathlib import Path

from metric_lectures.model.catalogue import Catalogue
from metric_lectures.publish.page_words import PageWords, default_catalogues

_DEFAULTS = Path(__file__).with_name("words")


class Words(PageWords):
    def __init__(self, catalogue: Catalogue) -> None:
        super().__init__(catalogue, "course", default_catalogues(_DEFAULTS, catalogue.lang))
