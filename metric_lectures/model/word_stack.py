"""The order in which a lecture's words are laid over one another. From the bottom up:

1. Our default labels.
2. The catalogue of the lecture that extends no other.
3. The lines that a translation lacks, from the same stack in the lecture's first language.
4. With an example, the words that suit any cases, and the nouns that its file suggests.
5. A story, and then a vocabulary.
6. Each folder that extends the lecture.
7. The names and the unit that options give to an example.

`Edition.catalogue` then adds the lines for one kind of data, and the user's title and credit.
"""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from metric_lectures.model.catalogue import Catalogue
from metric_lectures.model.example import EXAMPLE_WORDS
from metric_lectures.model.extension import extended
from metric_lectures.model.layers import WordLayer, selected
from metric_lectures.model.own_data import VOCABULARIES
from metric_lectures.model.story import Retelling, Story
from metric_lectures.model.translation import completed
from metric_lectures.support.errors import LectureError
from metric_lectures.support.option_names import option_name

if TYPE_CHECKING:
    from metric_lectures.model.lecture import Lecture


def stacked_words(lecture: Lecture, lang: str, vocabulary: str) -> Catalogue:
    """All the layers in one language, before any cut."""
    (root, *extensions), name = lecture.lineage, f"{lang}.toml"
    catalogue = replace(_root_words(lecture, name), path=lecture.folder / name).with_defaults("labels")
    if lang != root.default_language and (original := _original_words(lecture, lang, vocabulary)):
        catalogue = completed(catalogue, original)
    catalogue = _retold(catalogue, lecture)
    if vocabulary != VOCABULARIES[0] and (root.folder / name).is_file():
        catalogue = _reworded(catalogue, _vocabulary(lecture, vocabulary, lang), lecture)
    for each in extensions:
        if (file := each.folder / name).is_file():
            catalogue = extended(catalogue, file, _added_chapters(lecture))
    return catalogue.with_entries({"story": lecture.example.chosen}) if lecture.example else catalogue


def _root_words(lecture: Lecture, name: str) -> Catalogue:
    """The catalogue of the lecture that extends no other. It is empty in a language that this one adds."""
    if not (file := lecture.lineage[0].folder / name).is_file():
        return Catalogue(file, {})
    layer = _without_replaced_chapters(Catalogue.load(file).layers[0], lecture)
    if lecture.retelling or lecture.example:
        # The nouns of the lecture's own story go, so a story that gives none gets the neutral ones.
        layer = selected(layer, lambda key: key[:2] != ("story", "nouns"))
    return Catalogue(file, layer.table)


def _original_words(lecture: Lecture, lang: str, vocabulary: str) -> Catalogue | None:
    """What a translation falls back to. A mistake there does not stop one that the root lecture has."""
    root = lecture.lineage[0]
    try:
        return stacked_words(lecture, root.default_language, vocabulary)
    except LectureError:
        if (root.folder / f"{lang}.toml").is_file():
            return None
        raise


def _retold(catalogue: Catalogue, lecture: Lecture) -> Catalogue:
    """With the words for an example, and then a story's, as far as they exist in this language."""
    example, story, lang = lecture.example, lecture.retelling, catalogue.lang
    if example:
        catalogue = catalogue.with_entries({"story": example.settings})
        if lang in (neutral := Retelling(lecture.find_file(EXAMPLE_WORDS))).languages:
            catalogue = _reworded(catalogue, neutral.layer(lang), lecture)
        catalogue = catalogue.with_entries({"story": {"nouns": example.found}})
    if story and lang in story.languages:
        layer = story.layer(lang)
        if example and not example.is_named_by_story:  # Its hidden values belong to other cases.
            layer = selected(layer, lambda key: key != ("story", "hidden"))
        catalogue = _reworded(catalogue, layer, lecture)
    return catalogue


def _reworded(catalogue: Catalogue, layer: WordLayer, lecture: Lecture) -> Catalogue:
    """A mistake in the layer's settings is an error at once, and names its file."""
    if layer.path.is_relative_to(lecture.lineage[0].folder):
        layer = _without_replaced_chapters(layer, lecture)
    catalogue = catalogue.with_entries({"story": {}}).with_layer(layer)
    Story.read(catalogue.table["story"], str(layer.path))
    return catalogue


def _vocabulary(lecture: Lecture, name: str, lang: str) -> WordLayer:
    """The lines that `--vocabulary` replaces, in the format of a story."""
    lines = Retelling(lecture.find_file(f"vocabularies/{name}.toml"))
    if not lines.path.is_file() or lang not in lines.languages:
        raise LectureError(
            f"{option_name('vocabulary')} {name} needs a table [{lang}] in {lines.path}. Add the lines "
            "that differ there, or leave out the option."
        )
    return lines.layer(lang)


def _added_chapters(lecture: Lecture) -> list[str]:
    return [id_ for each in lecture.lineage[1:] for id_ in each.own_chapters]


def _without_replaced_chapters(layer: WordLayer, lecture: Lecture) -> WordLayer:
    """A layer of the root lecture, less its words for the chapters that an extending folder replaces."""
    if replaced := set(lecture.lineage[0].own_chapters).intersection(_added_chapters(lecture)):
        return selected(layer, lambda key: key[0] != "chapters" or replaced.isdisjoint(key[1:2]))
    return layer
