"""The AUC within each fold of a cross-validation, to set beside the AUC of all rows pooled."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from metrics_core.class_data import ClassData
from metrics_core.class_scores import ClassScores
from metrics_core.score_data import ScoreData
from metrics_core.sweep import Sweep


@dataclass(frozen=True)
class Fold:
    """One fold's name, its number of rows, and its AUC, which is `None` if it lacks a class.

    Only a fold of several classes has an `accuracy`, because with two that depends on a threshold.
    """

    name: str
    size: int
    auc: float | None
    accuracy: float | None = None


def folds_of(data: ScoreData | ClassData) -> tuple[Fold, ...]:
    """Each fold in the order of their names, or none if the folds are unknown.

    With several classes, the AUC is the one-vs-one AUC.
    """
    if data.folds is None:
        return ()
    return tuple(_fold(data, name, rows) for name, rows in _rows_by_name(data.folds))


def _rows_by_name(folds: NDArray[np.object_]) -> Iterator[tuple[str, NDArray[np.intp]]]:
    names = sorted(set(folds), key=lambda name: (re.sub(r"\d+", lambda n: n[0].zfill(20), name), name))
    places = {name: place for place, name in enumerate(names)}
    codes = np.fromiter(map(places.__getitem__, folds), dtype=np.intp, count=len(folds))
    return zip(names, np.split(np.argsort(codes), np.cumsum(np.bincount(codes))[:-1]), strict=True)


def _fold(data: ScoreData | ClassData, name: str, rows: NDArray[np.intp]) -> Fold:
    if isinstance(data, ClassData):
        whole = data.scores
        answers = None if whole.answers is None else whole.answers[rows]
        part = ClassScores(whole.actual[rows], whole.scores[rows], range(len(whole.classes)), answers=answers)
        return Fold(name, len(rows), part.one_vs_one_auc, part.counts().accuracy)
    sweep = Sweep(data.labels[rows], data.scores[rows], lower_is_positive=data.lower_is_positive)
    return Fold(name, len(rows), sweep.auc if sweep.pairs else None)
