"""Alt text for a key frame that the catalogue does not describe."""

from collections.abc import Sequence

from metric_lectures.model.default_words import default_words
from metric_lectures.model.figure import PictureContents
from metric_lectures.model.text.language import base_language
from metric_lectures.model.text.placeholders import fill

_MOST_LABELS = 6


def describe(contents: PictureContents, title: str, lang: str) -> str:
    """A sentence about a picture. In a language that we have no words for, it is the title and the labels."""
    labels = contents.labels[:_MOST_LABELS]
    if not (ours := default_words("slides").get(base_language(lang))):
        return ": ".join(filter(None, [title, ", ".join(labels)]))
    words = ours.table["alt_text"]

    def listed(items: Sequence[str]) -> str:
        *others, last = items
        return fill(words["pair"], {"others": ", ".join(others), "last": last}) if others else last

    things = listed([words[kind] for kind in contents.kinds or ["other"]])
    if contents.counts:
        return fill(words["counted"], {"things": things, **contents.counts})
    if labels:
        quoted = listed([f"“{label}”" for label in labels])
        return fill(words["labelled"], {"things": things, "labels": quoted, "n": len(labels)})
    return fill(words["plain"], {"things": things})
