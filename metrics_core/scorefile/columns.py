"""From a label column and the score columns, named or not, to one class against another or to several."""

from dataclasses import replace

from metrics_core.class_data import ClassData
from metrics_core.option_names import option_name
from metrics_core.score_data import ModelData, ScoreFileError
from metrics_core.scorefile.binary import read_models
from metrics_core.scorefile.cases import Chosen
from metrics_core.scorefile.cells import MISSING_OR_CLASS
from metrics_core.scorefile.choosing import choose_score, has_rival
from metrics_core.scorefile.class_table import ClassTable, class_tables, one_model, refuse_other_numbering
from metrics_core.scorefile.classes import checked_classes, classes_of, positive_class
from metrics_core.scorefile.limits import check_classes
from metrics_core.scorefile.multiclass import read_classes
from metrics_core.scorefile.wording import listed, quoted


def read_columns(chosen: Chosen, positive: str | None, lower_is_positive: bool) -> ModelData | ClassData:
    """Read the chosen score columns, or if there are none, those that the file evidently offers."""
    every = checked_classes(chosen.label, also=MISSING_OR_CLASS) if classes_of(chosen.label) else None
    tables = class_tables(every.names, chosen.free) if every else []
    scored = frozenset(name.casefold() for table in tables for name in table.columns)
    classes = classes_of(chosen.label, also=scored)
    names = classes.names if classes else []
    if len(chosen.scores) != 1:
        refuse_other_numbering(names, chosen.scores or chosen.free)
    if len(names) > 2 and positive is None:
        check_classes(len(names))
    if table := _table_of_one_model(chosen, names, positive):
        table = table.rankable(chosen.table.separator)
        if positive is None and max(len(names), len(table.columns)) > 2:
            return read_classes(chosen, table, lower_is_positive)
        if classes and (
            own := table.columns.get(names[positive_class(classes, positive, chosen.label.name)])
        ):
            noted = replace(chosen.table, notes=(*chosen.table.notes, *table.notes))
            chosen = replace(chosen, table=noted, scores=[own], guessed_score=False)
    else:
        for table in tables:
            chosen = _with_other_logits(chosen, table.completed())
    if not chosen.scores:
        chosen = _with_only_score(chosen, positive)
    return read_models(chosen, positive, lower_is_positive=lower_is_positive, scored_classes=scored)


def _table_of_one_model(chosen: Chosen, classes: list[str], positive: str | None) -> ClassTable | None:
    """The columns to read as one model's score for each class, if that is what the scores are."""
    found = class_tables(classes, chosen.scores or chosen.free)
    if len(classes) == 2:  # Names such as "m0" and "m1" prove nothing, so the cells must agree.
        tables = [table.completed() for table in found]
        tables = [t for t in tables if t.adds_up] or [t for t in tables if t.is_named_logits]
        if len(tables) != 1:
            return None
        own = list(tables[0].columns.values())
        is_alone = len(own) == len(chosen.scores) if chosen.scores else not has_rival(own, chosen.free)
        return tables[0] if is_alone else None
    if not found or (positive is not None and len(found) > 1 and chosen.scores):
        return None
    table = one_model(found).with_spare() if chosen.scores else one_model(found).completed()
    if strangers := [column.name for column in chosen.scores if column not in table.columns.values()]:
        if positive is not None:
            return None
        raise ScoreFileError(
            f"{listed(strangers)} is not named like the other classes' columns. Pass {option_name('score')} "
            "for each column of one model. Several models can be compared on one class only, with "
            f"{option_name('positive')}."
        )
    if positive is not None and chosen.scores and not set(classes) <= table.columns.keys():
        return None
    # Where the columns are named by the bare class, every other column of numbers is in their pattern.
    doubtful = [column.name for name, column in table.spare.items() if name != column.name]
    if doubtful and (positive is None or table.are_logits):
        raise ScoreFileError(
            f"{listed(doubtful)} is named like a class's score, but no row has that class. Pass "
            f"{option_name('score')} for each of the model's columns."
        )
    return table


def _with_other_logits(chosen: Chosen, table: ClassTable) -> Chosen:
    """If the user has named one column of a table of logits, bring in the rest of it."""
    named = {column: name for name, column in table.columns.items() if column in chosen.scores}
    if len(named) != 1 or table.spare or not table.are_logits or table.adds_up:
        return chosen
    ((column, name),) = named.items()
    others = listed(other.name for other in table.columns.values() if other is not column)
    if table.is_named_logits or len(table.columns) > 2:
        own = table.rankable(chosen.table.separator).columns[name]
        chosen = replace(chosen, scores=[own if score is column else score for score in chosen.scores])
        warning = (
            f"A logit cannot be ranked alone, so {quoted(column.name)} is read by softmax with {others}."
        )
    else:
        warning = (
            f"{quoted(column.name)} is ranked alone. If it and {others} are one model's logits, put 'logit' "
            "in both names, and they are read by softmax."
        )
    return replace(chosen, table=replace(chosen.table, warnings=(*chosen.table.warnings, warning)))


def _with_only_score(chosen: Chosen, positive: str | None) -> Chosen:
    try:
        return replace(chosen, scores=[choose_score(chosen.free)])
    except ScoreFileError as unclear:
        classes = checked_classes(chosen.label)  # A fault in the labels is the likelier cause.
        if positive is not None or len(classes.names) == 2:
            raise
        raise ScoreFileError(
            f"No score columns are named after the classes of {quoted(chosen.label.name)}: "
            f"{listed(classes.names)}. Name one after each, as in {quoted(f'p_{classes.names[0]}')}, or "
            f"pass {option_name('positive')} and {option_name('score')} for one class against the rest."
        ) from unclear
