"""The site's words. A `[course]` table in a lecture's catalogue rewords or translates them."""

from metric_lectures.model.catalogue import Catalogue
from metric_lectures.publish.page_words import PageWords


class Words(PageWords):
    def __init__(self, catalogue: Catalogue) -> None:
        super().__init__(catalogue, "course")
