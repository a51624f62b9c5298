"""A column of cells as two classes, and which of them is positive."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from metrics_core.score_data import ScoreFileError
from metrics_core.scorefile.cells import MISSING, MISSING_OR_CLASS, class_key, class_name, is_error
from metrics_core.scorefile.table import Column
from metrics_core.scorefile.wording import listed, one_line, quoted

# Positive first. Only whole pairs count: 양성 is positive beside 음성, but means benign beside 악성.
_CONVENTIONS = (
    ("1", "0"),
    ("1", "-1"),
    ("+", "-"),
    ("true", "false"),
    ("t", "f"),
    ("yes", "no"),
    ("y", "n"),
    ("positive", "negative"),
    ("pos", "neg"),
    ("p", "n"),
    ("case", "control"),
    ("present", "absent"),
    ("양성", "음성"),
    ("예", "아니오"),
    ("예", "아니요"),
    ("네", "아니요"),
    ("참", "거짓"),
    ("ja", "nein"),
    ("wahr", "falsch"),
    ("positiv", "negativ"),
    ("oui", "non"),
    ("vrai", "faux"),
    ("sí", "no"),
    ("verdadero", "falso"),
)
_MOST_SPELLINGS = 100


@dataclass(frozen=True, eq=False)
class Classes:
    """`codes` holds each row's index into `names`, or −1 where the label is missing."""

    names: list[str]
    codes: NDArray[np.intp]

    @property
    def keys(self) -> list[str]:
        return [name.casefold() for name in self.names]


def classes_of(column: Column, also: frozenset[str] = frozenset()) -> Classes | None:
    """The distinct labels, whatever their case and padding, or `None` if they are far too many.

    `also` are keys that count as classes even if they could mean a missing label.
    """
    if len(column.spread.unique()) > _MOST_SPELLINGS + 1:  # One more may be the empty cell.
        return None
    codes, spellings = pd.factorize(column.cells)
    if len(spellings) > _MOST_SPELLINGS:
        return None
    keys = [class_key(spelling) for spelling in spellings]
    kept = [key for key in dict.fromkeys(keys) if key not in MISSING and not is_error(key)]
    if len(kept) > 2:
        certain = [key for key in kept if key not in MISSING_OR_CLASS - also]
        kept = certain if len(certain) >= 2 else kept
    names = [one_line(class_name(spellings[keys.index(key)])) for key in kept]
    renumbered = np.array([kept.index(key) if key in kept else -1 for key in keys] + [-1])
    return Classes(names, renumbered[codes])


def checked_classes(column: Column, also: frozenset[str] = frozenset()) -> Classes:
    """Two or more."""
    classes, name = classes_of(column, also), quoted(column.name)
    if classes is None:
        raise ScoreFileError(
            f"The label column {name} has over {_MOST_SPELLINGS} different values, too many for classes. "
            "Pass --label with the column of true classes."
        )
    if not classes.names:
        raise ScoreFileError(f"The label column {name} is empty. Pass --label with the true classes' column.")
    if len(classes.names) == 1:
        raise ScoreFileError(
            f"Every row with a score has the class {quoted(classes.names[0])} in {name}. "
            "The metrics need rows of both classes."
        )
    return classes


def rarest_class(column: Column, classes: Classes) -> tuple[str, int]:
    """Its name and its first row. Of equals it is the last to appear, as a slip of the hand would be."""
    sizes = np.bincount(classes.codes[classes.codes >= 0])
    rarest = len(sizes) - 1 - int(np.argmin(sizes[::-1]))
    return classes.names[rarest], column.cells.index[np.argmax(classes.codes == rarest)]


def is_conventional(*class_names: str) -> bool:
    return {name.casefold() for name in class_names} in map(set, _CONVENTIONS)


def _conventional_positive(classes: Classes) -> int | None:
    for pair in _CONVENTIONS:
        if set(pair) == set(classes.keys):
            return classes.keys.index(pair[0])
    return None


def positive_class(classes: Classes, wanted: str | None, column_name: str) -> int:
    """The index of the positive class."""
    names = " or ".join(map(quoted, classes.names)) if len(classes.names) == 2 else listed(classes.names)
    choices = f"Pass --positive with the class you look for: {names}."
    if wanted is not None:
        if class_key(wanted) not in classes.keys:
            raise ScoreFileError(f"No row has {quoted(wanted)} in {quoted(column_name)}. {choices}")
        return classes.keys.index(class_key(wanted))
    positive = _conventional_positive(classes)
    if positive is None:
        raise ScoreFileError(f"It is not clear which class of {quoted(column_name)} is positive. {choices}")
    return positive
