"""The words of a deck that are the same for every lecture."""

from collections.abc import Sequence

from metric_lectures.model.catalogue import Catalogue
from metric_lectures.model.default_words import default_words
from metric_lectures.model.figure import Sight
from metric_lectures.model.text.language import base_language
from metric_lectures.model.text.placeholders import fill

_MOST_LABELS = 6


def heading_names() -> list[str]:
    return list(default_words("slides")["en"].table["slides"])


def heading(catalogue: Catalogue, name: str, **values: object) -> str:
    return catalogue.with_defaults("slides").text(("slides", name), values)


def describe(sight: Sight, title: str, lang: str) -> str:
    """A sentence about a picture. In a language that we cannot write, it is made of the lecture's words."""
    labels = sight.labels[:_MOST_LABELS]
    if not (ours := default_words("slides").get(base_language(lang))):
        return ": ".join(filter(None, [title, ", ".join(labels)]))
    words = ours.table["sight"]

    def listed(items: Sequence[str]) -> str:
        *others, last = items
        return fill(words["pair"], {"others": ", ".join(others), "last": last}) if others else last

    things = listed([words[kind] for kind in sight.kinds or ["other"]])
    if sight.counts:
        return fill(words["counted"], {"things": things, **sight.counts})
    if labels:
        quoted = listed([f"“{label}”" for label in labels])
        return fill(words["labelled"], {"things": things, "labels": quoted, "n": len(labels)})
    return fill(words["plain"], {"things": things})
