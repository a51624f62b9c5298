"""The words of a deck that are the same for every lecture."""

import tomllib
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from metric_lectures.model.catalogue import Catalogue
from metric_lectures.model.figure import Sight
from metric_lectures.model.text.language import base_language
from metric_lectures.model.text.placeholders import fill

_MOST_LABELS = 6


@cache
def _languages() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))


def heading_names() -> list[str]:
    return list(_languages()["en"]["headings"])


def heading(catalogue: Catalogue, name: str, **values: object) -> str:
    """The catalogue's own, or else ours in its language, or else in English."""
    if catalogue.has(("slides", name)):
        return catalogue.text(("slides", name), values)
    return fill(_languages().get(base_language(catalogue.lang), _languages()["en"])["headings"][name], values)


def describe(sight: Sight, title: str, lang: str) -> str:
    """A sentence about a picture. In a language that we cannot write, it is made of the lecture's words."""
    labels = sight.labels[:_MOST_LABELS]
    if base_language(lang) not in _languages():
        return ": ".join(filter(None, [title, ", ".join(labels)]))
    words = _languages()[base_language(lang)]["sight"]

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
