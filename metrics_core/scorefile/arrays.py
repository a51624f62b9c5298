"""Labels and scores from memory, read as the columns of a score file would be."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pandas as pd

from metrics_core.class_data import ClassData
from metrics_core.score_data import ModelData, ScoreFileError
from metrics_core.scorefile.binary import read_models
from metrics_core.scorefile.cases import Chosen
from metrics_core.scorefile.cells import MISSING_OR_CLASS, any_number, class_name
from metrics_core.scorefile.choosing import positive_probability
from metrics_core.scorefile.class_columns import class_columns
from metrics_core.scorefile.classes import Classes, checked_classes, classes_of, positive_class
from metrics_core.scorefile.formats.building import as_cells
from metrics_core.scorefile.limits import check_shape
from metrics_core.scorefile.multiclass import read_classes
from metrics_core.scorefile.reading import read_columns
from metrics_core.scorefile.table import Column, Table
from metrics_core.scorefile.wording import counted, listed, one_line, quoted


@dataclass(frozen=True)
class PerClass:
    """One model's scores, with a column for each of its own `classes`."""

    scores: Any
    classes: Any


class Arrays:
    """Each model is one column, or a column for each class by name. Rows are numbered from 1."""

    def __init__(self, labels: Any, scores: Any, classes: Any = None) -> None:
        self._truth = _frame(labels, "The labels")
        self._has_index = isinstance(labels, pd.Series | pd.DataFrame)
        if self._truth.shape[1] != 1:
            raise ScoreFileError(
                f"The labels have {self._truth.shape[1]} columns. Give one true class for each row, "
                "as argmax(axis=1) does for one-hot labels."
            )
        self._label = _column(_name(labels, "label"), self._truth.iloc[:, 0])
        self._is_frame = classes is None and _has_headings(scores)
        if self._is_frame:
            scores = {name: scores[name] for name in scores.columns}
        elif not isinstance(scores, Mapping):
            scores = {_name(scores, "score"): scores}
        if not scores:
            raise ScoreFileError("There are no scores. Give at least one model's.")
        self._models = [self._model(one_line(str(name)), own, classes) for name, own in scores.items()]

    def read(self, positive: str | None, lower_is_positive: bool) -> ModelData | ClassData:
        columns = [model for model in self._models if isinstance(model, Column)]
        tables = [model for model in self._models if isinstance(model, _ClassColumns)]
        if not tables:
            return read_columns(self._chosen_among(columns, positive), positive, lower_is_positive)
        if positive is None and len(tables[0].names) > 2:
            if len(self._models) > 1:
                raise ScoreFileError(
                    "Several models cannot be compared on several classes at once. Give one model, or "
                    "compare them on one class with --positive."
                )
            return read_classes(self._chosen(tables[0].named_by_class), tables[0].names, lower_is_positive)
        scored = frozenset(name.casefold() for table in tables for name in table.names)
        classes = checked_classes(self._label, scored)
        for table in tables:
            table.require(classes)
        name = classes.names[positive_class(classes, positive, self._label.name)]
        own = [model if isinstance(model, Column) else model.of(name) for model in self._models]
        return read_models(
            self._chosen(own), name, lower_is_positive=lower_is_positive, scored_classes=scored
        )

    def _chosen(self, scores: list[Column]) -> Chosen:
        table = Table([self._label, *scores], None, (), ())
        return Chosen(
            table=table,
            label=self._label,
            scores=scores,
            count=None,
            guessed_label=False,
            guessed_score=False,
        )

    def _chosen_among(self, columns: list[Column], positive: str | None) -> Chosen:
        """A frame's columns are models, unless they are named after the classes."""
        chosen = self._chosen(columns)
        if self._is_frame and (own := positive_probability(columns, self._label, positive, None)):
            return replace(chosen, scores=[own]) if len(columns) == 2 else chosen
        is_per_class = self._is_frame and positive is not None and class_columns(self._label, columns)[1]
        return replace(chosen, scores=[]) if is_per_class else chosen

    def _model(self, name: str, values: Any, classes: Any) -> "Column | _ClassColumns":
        if isinstance(values, PerClass):
            values, classes = values.scores, values.classes
        frame = _frame(values, f"The scores of {quoted(name)}")
        if len(frame) != len(self._truth):
            raise ScoreFileError(
                f"There are {counted(len(self._truth), 'label')}, but {quoted(name)} has "
                f"{counted(len(frame), 'row')} of scores. Give both for the same cases."
            )
        are_indexed = self._has_index and isinstance(values, pd.Series | pd.DataFrame)
        if are_indexed and _is_shuffled(self._truth.index, frame.index):
            raise ScoreFileError(
                f"The labels and {quoted(name)} have the same index in different orders. Put them in one "
                "order with .loc, or match them by position with .to_numpy()."
            )
        if frame.shape[1] == 1:
            return _column(name, frame.iloc[:, 0])
        if classes is None:
            names = self._sorted_classes(frame.shape[1])
            headings = [class_name(heading) for heading in getattr(values, "columns", ())]
            names = headings if sorted(headings) == sorted(names) else names
        else:
            names = [one_line(class_name(each)) for each in classes]
        if len(names) != frame.shape[1] or len({each.casefold() for each in names}) < len(names):
            raise ScoreFileError(
                f"{quoted(name)} has {frame.shape[1]:,} columns of scores for the classes {listed(names)}. "
                "Name each column's class once, in order, with classes=[…]. For several models, give a dict."
            )
        return _ClassColumns(names, [_column(name, cells) for _, cells in frame.items()])

    def _sorted_classes(self, columns: int) -> list[str]:
        """As scikit-learn orders them. A label such as "none" is a class if that makes up the number."""
        every = classes_of(self._label, MISSING_OR_CLASS)
        names = (every if every and len(every.names) == columns else checked_classes(self._label)).names
        return sorted(names, key=lambda name: any_number(name) or 0) if self._label.parsed else sorted(names)


@dataclass(frozen=True)
class _ClassColumns:
    """Every column has the model's name."""

    names: list[str]
    columns: list[Column]

    @property
    def named_by_class(self) -> list[Column]:
        return [replace(column, name=name) for name, column in zip(self.names, self.columns, strict=True)]

    def of(self, name: str) -> Column:
        return self.columns[[each.casefold() for each in self.names].index(name.casefold())]

    def require(self, classes: Classes) -> None:
        for name in classes.names:
            if name.casefold() not in map(str.casefold, self.names):
                raise ScoreFileError(
                    f"The class {quoted(name)} has no score column in {quoted(self.columns[0].name)}, whose "
                    f"classes are {listed(self.names)}. Write the labels as the model knows them."
                )


def _frame(values: Any, what: str) -> pd.DataFrame:
    try:
        array = values if isinstance(values, np.ndarray | pd.Series | pd.DataFrame) else np.asarray(values)
        frame = pd.DataFrame(array)
    except (ValueError, TypeError) as error:
        raise ScoreFileError(
            f"{what} must be a list, an array or a table with an entry for each row."
        ) from error
    if frame.empty:
        raise ScoreFileError(f"{what} are empty.")
    check_shape(rows=len(frame), columns=frame.shape[1])
    return frame


def _column(name: str, values: pd.Series) -> Column:
    return Column(name, 0, as_cells(values).set_axis(pd.RangeIndex(1, len(values) + 1)).copy())


def _name(values: Any, otherwise: str) -> str:
    name = getattr(values, "name", None)
    return (one_line(name) if isinstance(name, str) else "") or otherwise


def _has_headings(values: Any) -> bool:
    """Unlike a frame that pandas has numbered, as from `predict_proba`."""
    return hasattr(values, "columns") and all(isinstance(heading, str) for heading in values.columns)


def _is_shuffled(first: pd.Index, second: pd.Index) -> bool:
    return not first.equals(second) and bool(first.isin(second).all())
