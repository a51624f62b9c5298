"""The words of a web page, which a table in the lecture's catalogue may reword or translate."""

from collections.abc import Callable

from metric_lectures.model.catalogue import Catalogue
from metric_lectures.model.default_words import default_words


class PageWords:
    """Looks words up in one table of a catalogue, and remembers those that were only to be had in English."""

    def __init__(self, catalogue: Catalogue, table: str) -> None:
        self.catalogue, self._table = catalogue.with_defaults(table), table
        self._untranslated: set[str] = set()

    @property
    def lang(self) -> str:
        """The language's code as HTML writes it, such as pt-BR."""
        return self.catalogue.lang.replace("_", "-")

    def __call__(self, name: str, /, **values: object) -> str:
        key = (self._table, name)
        if self.catalogue.is_untranslated(key):
            self._untranslated.add(name)
        return self.catalogue.text(key, values)

    def warn_of_english(self, warn: Callable[[str], None]) -> None:
        if self._untranslated:
            names, english = ", ".join(sorted(self._untranslated)), default_words(self._table)["en"].path
            warn(
                f"Some of the {self._table} is in English, from {english}. "
                f"To translate it, add these to [{self._table}] in {self.catalogue.path}: {names}."
            )
