"""The report's part on the folds of a cross-validation."""

from collections.abc import Mapping, Sequence
from typing import Any

from metric_lectures.publish.report.layout import rate, table
from metrics_core import Fold

_MOST_LISTED = 20


def folds_record(folds: Sequence[Fold]) -> dict[str, Any]:
    """The key `folds`, or nothing if they are unknown."""
    return (
        {"folds": [{"fold": fold.name, "n": fold.size, "auc": fold.auc} for fold in folds]} if folds else {}
    )


def folds_text(columns: Mapping[str, tuple[Sequence[Fold], float | None]]) -> str:
    """A table with one column for each heading, of its folds' AUCs above its pooled AUC.

    Of many folds, only the lowest and the highest AUC are shown. Without folds, the text is empty.
    """
    each, pooled = zip(*columns.values(), strict=True)
    if not each[0]:
        return ""
    if len(each[0]) <= _MOST_LISTED:
        rows = [
            [fold.name, f"{fold.size:,}", *(rate(own[place].auc) for own in each)]
            for place, fold in enumerate(each[0])
        ]
    else:
        aucs = [[fold.auc for fold in own if fold.auc is not None] for own in each]
        rows = [
            [f"{end} of {len(each[0]):,}", "", *(rate(pick(own, default=None)) for own in aucs)]
            for end, pick in (("Lowest", min), ("Highest", max))
        ]
    total = sum(fold.size for fold in each[0])
    return table([["Fold", "Rows", *columns], *rows, ["Pooled", f"{total:,}", *map(rate, pooled)]])
