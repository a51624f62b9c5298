"""A column of cells as two classes, and which of them is positive."""

from metrics_core.option_names import option_name
from metrics_core.score_data import ScoreFileError
from metrics_core.scorefile.cells import MISSING_OR_CLASS, class_key
from metrics_core.scorefile.table import Column, Levels
from metrics_core.scorefile.wording import listed, quoted

# Positive first. Only whole pairs count: 양성 is positive beside 음성, but means benign beside 악성.
_CONVENTIONS = [
    pair.split("/")
    for pairs in (
        "1/0 1/-1 +/- true/false t/f yes/no y/n positive/negative pos/neg p/n case/control present/absent",
        "양성/음성 예/아니오 예/아니요 네/아니요 참/거짓",
        "ja/nein wahr/falsch positiv/negativ oui/non vrai/faux sí/no verdadero/falso",
    )
    for pair in pairs.split()
]
_MOST_SPELLINGS = 100  # A column with more different values than this holds measurements or ids.


def classes_of(column: Column, also: frozenset[str] = frozenset()) -> Levels | None:
    """The column's values as classes, or `None` if they are far too many.

    Values such as "none" are missing labels, unless they are in `also` or are needed as the second class.
    """
    if len(column.spread.dropna().unique()) > _MOST_SPELLINGS or len(column.levels.names) > _MOST_SPELLINGS:
        return None
    keys = column.levels.keys
    certain = [key for key in keys if key not in MISSING_OR_CLASS - also]
    return column.levels.only(certain) if 2 <= len(certain) < len(keys) else column.levels


def checked_classes(column: Column, also: frozenset[str] = frozenset()) -> Levels:
    """The column's classes, of which there must be two or more."""
    classes, name = classes_of(column, also), quoted(column.name)
    if classes is None:
        raise ScoreFileError(
            f"The label column {name} has over {_MOST_SPELLINGS} different values, too many for classes. "
            f"Pass {option_name('label')} with the column of true classes."
        )
    if not classes.names:
        raise ScoreFileError(
            f"The label column {name} is empty. Pass {option_name('label')} with the true classes' column."
        )
    if len(classes.names) == 1:
        raise ScoreFileError(
            f"Every row with a score has the class {quoted(classes.names[0])} in {name}. "
            "The metrics need rows of both classes."
        )
    return classes


def is_conventional(*class_names: str) -> bool:
    return {name.casefold() for name in class_names} in map(set, _CONVENTIONS)


def positive_class(classes: Levels, wanted: str | None, column_name: str) -> int:
    """The index of the positive class."""
    names = " or ".join(map(quoted, classes.names)) if len(classes.names) == 2 else listed(classes.names)
    choices = f"Pass {option_name('positive')} with the class you look for: {names}."
    if wanted is not None:
        if class_key(wanted) not in classes.keys:
            raise ScoreFileError(f"No row has {quoted(wanted)} in {quoted(column_name)}. {choices}")
        return classes.keys.index(class_key(wanted))
    for pair in _CONVENTIONS:
        if set(pair) == set(classes.keys):
            return classes.keys.index(pair[0])
    raise ScoreFileError(f"It is not clear which class of {quoted(column_name)} is positive. {choices}")
