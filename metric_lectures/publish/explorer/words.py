"""The explorer's words. An `[explorer]` table in a lecture's catalogue rewords or translates them."""

from dataclasses import replace

from metric_lectures.model.catalogue import Catalogue
from metric_lectures.model.default_words import default_layers
from metric_lectures.publish.page_words import PageWords


class ExplorerWords(PageWords):
    def __init__(self, catalogue: Catalogue, data_set: str | None = None) -> None:
        """A bundled `data_set` has some words of its own, which lie over our general ones."""
        if data_set:
            general = default_layers("explorer", catalogue.lang)
            own = (replace(layer, table={"explorer": layer.table[data_set]}) for layer in general)
            catalogue = replace(catalogue, layers=(*own, *catalogue.layers))
        super().__init__(catalogue, "explorer")
        self.story = catalogue.story

    def __call__(self, name: str, /, **values: object) -> str:
        """Without a story, the bundled scores are weights. An example may have no unit at all."""
        unit = self.story.unit or ("" if self.story.scores else "kg")
        return super().__call__(name, **{"unit": unit, **values}).strip()
