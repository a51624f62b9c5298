"""The words of a web page, which a table in the lecture's catalogue may reword or translate."""

from collections.abc import Callable, Sequence
from pathlib import Path

from metric_lectures.model.catalogue import Catalogue
from metric_lectures.model.text.language import base_language


class PageWords:
    """A word that the catalogue lacks comes from the first of the `defaults` that has it."""

    def __init__(self, catalogue: Catalogue, table: str, defaults: Sequence[Catalogue]) -> None:
        self.catalogue = catalogue
        self._untranslated: set[str] = set()
        self._table, self._catalogues = table, [catalogue, *defaults]

    @property
    def lang(self) -> str:
        """The language's code as HTML writes it, such as pt-BR."""
        return self.catalogue.lang.replace("_", "-")

    def __call__(self, name: str, /, **values: object) -> str:
        key = (self._table, name)
        catalogue = next((found for found in self._catalogues if found.has(key)), self.catalogue)
        if base_language(catalogue.lang) != base_language(self.catalogue.lang):
            self._untranslated.add(name)
        return catalogue.text(key, values)

    def warn_of_english(self, warn: Callable[[str], None]) -> None:
        if self._untranslated:
            names, english = ", ".join(sorted(self._untranslated)), self._catalogues[-1].path
            warn(
                f"Some of the {self._table} is in English, from {english}. "
                f"To translate it, add these to [{self._table}] in {self.catalogue.path}: {names}."
            )


def default_catalogues(folder: Path, lang: str) -> list[Catalogue]:
    """The folder's words in this language, if it has them, and then in English."""
    files = (folder / f"{code}.toml" for code in dict.fromkeys([base_language(lang), "en"]))
    return [Catalogue.load(file) for file in files if file.is_file()]
