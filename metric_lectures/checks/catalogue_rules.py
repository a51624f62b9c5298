"""The rules that catalogues must keep: by themselves, against one another and against the scenes."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from difflib import get_close_matches
from fnmatch import fnmatchcase
from typing import Any

from metric_lectures.checks.faults import ChapterFindings, Fault, Rule
from metric_lectures.model.catalogue import Catalogue
from metric_lectures.model.default_words import has_default
from metric_lectures.model.edition import Edition
from metric_lectures.model.layers import READ_BY_SCENES, SETTINGS_TABLES, Key, LayerKind, is_beat, leaves
from metric_lectures.model.lecture import MANIFEST, Lecture
from metric_lectures.model.text.conditions import condition_names
from metric_lectures.model.text.placeholders import mark_names, placeholder_names, placeholders
from metric_lectures.support.errors import LectureError


class Texts:
    """A catalogue's texts by key, as far as they concern an edition's chapters.

    The lines that a translation lacks are not among them.
    """

    def __init__(self, edition: Edition) -> None:
        self.catalogue = edition.catalogue()
        self.name = self.catalogue.path.name
        left_out = {("chapters", c.id) for c in edition.lecture.chapters if c not in edition.chapters}
        self.entries = {
            key: entry
            for key, entry in _flat(self.catalogue.table)
            if key[:2] not in left_out and not self.catalogue.is_untranslated(key)
        }

    def lines(self, key: Key) -> list[str]:
        """The entry's text or texts, or none if it is missing or malformed."""
        entry = self.entries.get(key)
        if entry is None or _flaw(key, entry):
            return []
        return [entry] if isinstance(entry, str) else entry

    def fault(self, rule: Rule, key: Key, problem: str) -> Fault:
        return Fault(rule, self.name, f"{_dotted(key)} {problem}")


def stale_patterns(patterns: Iterable[str], catalogue: Catalogue) -> Iterator[Fault]:
    for pattern in patterns:
        if not any(_matches(key, [pattern]) for key, _ in _flat(catalogue.table)):
            detail = f"the optional key “{pattern}” matches nothing in {catalogue.path.name}"
            yield Fault(Rule.MISSING_KEY, MANIFEST, detail)


def malformed(texts: Texts) -> Iterator[Fault]:
    if not texts.catalogue.has(("lecture", "title")):
        yield texts.fault(Rule.MISSING_KEY, ("lecture", "title"), "is missing")
    for path, keys in texts.catalogue.strays.items():
        yield from (Fault(Rule.UNUSED_KEY, path.name, f"{_dotted(key)} replaces nothing") for key in keys)
    for key, entry in texts.entries.items():
        if flaw := _flaw(key, entry):
            yield texts.fault(Rule.MALFORMED, key, flaw)


def unknown_conditions(texts: Texts, lecture: Lecture) -> Iterator[Fault]:
    """Conditions such as `{?roc}` that name no chapter or aside, and so would drop their line from every cut.

    A chapter that the catalogue has words for counts, even if the manifest does not list it.
    """
    catalogue = texts.catalogue
    own = (layer for layer in catalogue.layers if layer.kind is not LayerKind.DEFAULTS)
    for path in dict.fromkeys(layer.path for layer in own if layer.lang == catalogue.lang):
        table = Catalogue.load(path).table if path.is_file() else {}
        for name in dict.fromkeys(name for _, entry in leaves(table) for name in condition_names(str(entry))):
            chapter, _, beat = name.partition("/")
            listed = next((entry for entry in lecture.chapters if entry.id == chapter), None)
            if not catalogue.has(("chapters", chapter)):
                yield Fault(Rule.MALFORMED, path.name, f"the condition {{?{name}}} names no chapter")
            elif beat and listed and not any(beat in aside for aside in listed.asides):
                yield Fault(Rule.MALFORMED, path.name, f"the condition {{?{name}}} names no aside")


def faulty_slides(texts: Texts, lecture: Lecture) -> Iterator[Fault]:
    """What would stop `slides`, or be left off them: the goals, the formulas and the code."""
    from metric_lectures.publish.slides.extra_slides import ExtraSlides  # --help has no use for Typst.

    mistakes: list[str] = []
    try:
        ExtraSlides.read(lecture, texts.catalogue, mistakes.append)
    except LectureError as error:
        mistakes.append(str(error))
    yield from (Fault(Rule.MALFORMED, texts.name, mistake) for mistake in mistakes)


def unequal(translation: Texts, original: Texts) -> Iterator[Fault]:
    nouns = {*translation.catalogue.nouns, *original.catalogue.nouns, *original.catalogue.places}
    extra = [key for key in translation.entries if key not in original.entries]
    for key in original.entries:
        ours, theirs = translation.lines(key), original.lines(key)
        if key not in translation.entries:
            alike = get_close_matches(_dotted(key), [_dotted(k) for k in extra if k[:-1] == key[:-1]], 1, 0.9)
            hint = f"; is {alike[0]} meant?" if alike else ""
            yield translation.fault(Rule.MISSING_KEY, key, f"is missing, but {original.name} has it{hint}")
        elif ours and theirs:
            marks, our_marks = mark_names(theirs), mark_names(ours)
            if lacking := ", ".join(f"{{@{name}}}" for name in marks if name not in our_marks):
                yield translation.fault(Rule.MISSING_CUE, key, f"lacks {lacking}, which {original.name} has")
            # A beat that is cued by marks may be told in any number of sentences.
            if is_beat(key) and not marks and len(ours) != len(theirs):
                problem = f"has a sentence count of {len(ours)}, but {len(theirs)} in {original.name}"
                yield translation.fault(Rule.SENTENCES, key, problem)
            if (shown := _values_shown(ours, nouns)) != (expected := _values_shown(theirs, nouns)):
                problem = f"has {shown}, but {expected} in {original.name}"
                yield translation.fault(Rule.PLACEHOLDERS, key, problem)
    for key in extra:
        if not has_default(key):  # The original may leave these to our defaults.
            yield translation.fault(Rule.MISSING_KEY, key, f"has no counterpart in {original.name}")


def unused_keys(
    texts: Texts, lecture: Lecture, ran: Mapping[str, ChapterFindings], optional: Sequence[str]
) -> Iterator[Fault]:
    """Keys that no scene uses. One is judged only if every chapter that could use it has run to its end."""
    used = {key for findings in ran.values() for key in findings.used}
    unfinished = {c.id for c in lecture.chapters if c.id not in ran or ran[c.id].crashed}
    for key in texts.entries:
        if key[0] not in READ_BY_SCENES or key in used or _matches(key, optional):
            continue
        may_be_used = bool(unfinished) if key[0] == "labels" else not unfinished.isdisjoint(key[1:2])
        if not may_be_used:
            yield texts.fault(Rule.UNUSED_KEY, key, "is used by no scene")


def unused_values(
    catalogues: Sequence[Texts], chapter: str, findings: ChapterFindings, optional: Sequence[str]
) -> Iterator[Fault]:
    """Values that a line of a scene gives, and that none of its texts shows in any language."""
    if findings.crashed:
        return
    for line, (names, keys) in findings.offered.items():
        templates = [text for texts in catalogues for key in keys for text in texts.lines(key)]
        spare = names.difference(*map(placeholder_names, templates))
        if spare and not any(_matches(key, optional) for key in keys):
            values = ", ".join(f"{{{name}}}" for name in sorted(spare))
            detail = f"{line} gives {values}, unused by {', '.join(sorted(map(_dotted, keys)))}"
            yield Fault(Rule.UNUSED_VALUE, chapter, detail)


def _flat(table: Mapping[str, Any]) -> Iterator[tuple[Key, Any]]:
    return ((key, entry) for key, entry in leaves(table) if key[0] not in SETTINGS_TABLES)


def _flaw(key: Key, entry: Any) -> str | None:
    may_be_list = is_beat(key) or key[0] not in READ_BY_SCENES
    lines = entry if isinstance(entry, list) and may_be_list else [entry]
    if not all(isinstance(line, str) for line in lines):
        return "must be text in quotes" + ", or a list of such" * may_be_list
    if is_beat(key) and not (lines and all(line.strip() for line in lines)):
        return "has an empty sentence"
    is_title = key == ("lecture", "title") or (key[0], *key[2:]) == ("chapters", "title")
    if is_title and not "".join(lines).strip():
        return "is empty"
    try:
        if mark_names(lines) and not is_beat(key):
            return "has a mark, but only what is said can have marks"
    except ValueError as error:
        return str(error)
    return None


def _values_shown(lines: Sequence[str], nouns: set[str]) -> str:
    """The placeholders that every language must share, with their formats. Plurals and nouns may differ."""
    fields = {
        (name, spec) for line in lines for name, spec in placeholders(line) if name and name not in nouns
    }
    shown = (f"{{{name}:{spec}}}" if spec else f"{{{name}}}" for name, spec in fields if "|" not in spec)
    return " ".join(sorted(shown)) or "no placeholders"


def _matches(key: Key, patterns: Iterable[str]) -> bool:
    return any(fnmatchcase(_dotted(key), pattern) for pattern in patterns)


def _dotted(key: Key) -> str:
    return ".".join(key)
