"""Labels and scores from memory, or from fitted estimators."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import numpy as np

from metric_lectures.api.messages import one_exception
from metric_lectures.options.data import ABOUT_THE_FILE, DataOptions
from metric_lectures.options.table import flag
from metric_lectures.support.errors import LectureError

if TYPE_CHECKING:
    from metrics_core import ClassData, ModelData


class Predictions:
    """True labels with their scores, held to the rules of a score file. Raises `LectureError`.

    `scores` has one score for each row, or a column for each class as `predict_proba` gives them, or is a
    dict of up to six models' scores by name. `classes` names the columns; by default they are the labels in
    sorted order. A data frame's columns are read by their names. Rows are matched by position.
    """

    def __init__(
        self,
        labels: Any,
        scores: Any,
        *,
        classes: Any = None,
        positive: object = None,
        lower_is_positive: bool = False,
    ) -> None:
        from metrics_core.scorefile.arrays import Arrays  # It brings pandas.

        self._positive, self._lower_is_positive = (
            None if positive is None else str(positive),
            lower_is_positive,
        )
        with one_exception():
            self._arrays = Arrays(labels, scores, classes)
            self._data = self._arrays.read(self._positive, lower_is_positive)

    @classmethod
    def from_estimator(cls, estimator: Any, X: Any, y: Any, *, positive: object = None) -> Predictions:
        """From a fitted scikit-learn classifier or pipeline, or a dict of them by name. Use held-out rows."""
        from metrics_core.scorefile.arrays import PerClass

        named = estimator if isinstance(estimator, Mapping) else {_score_name(estimator): estimator}
        scores = {name: PerClass(_scores_of(name, one, X), one.classes_) for name, one in named.items()}
        return cls(y, scores, positive=positive)

    def __repr__(self) -> str:
        return f"<Predictions. {' '.join(self._data.notes)}>"

    def _read(self, options: DataOptions) -> ModelData | ClassData:
        for name in options.given:
            if name in ABOUT_THE_FILE and name not in ("positive", "lower_is_positive"):
                raise LectureError(f"{flag(name)} describes a score file, and these data are Predictions.")
        if options.positive is None and not options.lower_is_positive:
            return self._data
        positive = self._positive if options.positive is None else options.positive
        return self._arrays.read(positive, options.lower_is_positive or self._lower_is_positive)


def _score_name(estimator: Any) -> str:
    return "probability" if hasattr(estimator, "predict_proba") else "score"


def _scores_of(name: object, estimator: Any, X: Any) -> Any:
    """A column for each of the estimator's classes."""
    who = f"The {type(estimator).__name__} that gives '{name}'"
    method = getattr(estimator, "predict_proba", None) or getattr(estimator, "decision_function", None)
    if method is None or not hasattr(estimator, "classes_"):
        raise LectureError(f"{who} is not a fitted classifier with predict_proba or decision_function.")
    is_decision = not hasattr(estimator, "predict_proba")
    if is_decision and len(estimator.classes_) > 2 and _decides_by_pairs(estimator):
        raise LectureError(f'{who} scores pairs of classes. Fit it with decision_function_shape="ovr".')
    try:
        scores = np.asarray(method(X))
    except (ValueError, TypeError) as error:
        raise LectureError(f"{who} cannot score these rows: {error}") from error
    # Between two classes, the one decision speaks for the second.
    return np.column_stack([-scores, scores]) if is_decision and scores.ndim == 1 else scores


def _decides_by_pairs(estimator: Any) -> bool:
    """Three classes make three pairs, so the shape of the scores would not show it."""
    chosen = getattr(estimator, "best_estimator_", estimator)
    settings = chosen.get_params() if hasattr(chosen, "get_params") else {}
    return any(
        name.endswith("decision_function_shape") and value == "ovo" for name, value in settings.items()
    )
