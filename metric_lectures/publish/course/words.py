"""The site's words. A `[course]` table in a lecture's catalogue rewords or translates them."""

from metric_lectures.model.catalogue import Catalogue
from metric_lectures.publish.page_words import PageWords


class CourseWords(PageWords):
    def __init__(self, catalogue: Catalogue) -> None:
        super().__init__(catalogue, "course")

    @property
    def language(self) -> str:
        """The language's own name for itself, or its code if the catalogue gives none."""
        return self.lang if self.catalogue.is_untranslated(("course", "language")) else self("language")
