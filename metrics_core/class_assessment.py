"""What there is to say about a model of several classes."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from metrics_core.assessment import ENOUGH_PER_CLASS
from metrics_core.class_counts import Average, ClassCounts
from metrics_core.counts import Metric

_VISIBLE_GAP = 0.02


class AverageGap(StrEnum):
    """Macro F1 gives small classes more say than weighted F1 does, so the gap shows how they fare."""

    AGREE = "agree"
    SMALL_CLASSES_WORSE = "small_classes_worse"
    SMALL_CLASSES_BETTER = "small_classes_better"


@dataclass(frozen=True)
class Confusion:
    """How many `rows` of the `actual` class were answered as `said`, and their `share` of that class."""

    actual: str
    said: str
    rows: int
    share: float


@dataclass(frozen=True)
class ClassAssessment:
    """What stands out in a confusion matrix of several classes."""

    counts: ClassCounts

    @property
    def too_few(self) -> list[str]:
        """The classes that are too small to judge by, including those with no rows."""
        return [name for name, size in self._sizes.items() if size < ENOUGH_PER_CLASS]

    @property
    def never_said(self) -> list[str]:
        """The classes that have rows, but are never the model's answer."""
        said = dict(zip(self.counts.classes, self.counts.table.sum(axis=0), strict=True))
        return [name for name, size in self._sizes.items() if size and not said[name]]

    @property
    def confusions(self) -> list[Confusion]:
        """Every cell off the diagonal that has rows, the fullest first."""
        cells = (
            Confusion(actual, said, rows, rows / size)
            for actual, size in self._sizes.items()
            for said in self.counts.classes
            if said != actual and (rows := self.counts[actual, said])
        )
        return sorted(cells, key=lambda cell: -cell.rows)

    @property
    def ranked(self) -> list[str]:
        """The classes that are large enough to judge, from the lowest F1 to the highest."""
        judged = (name for name in self.counts.classes if name not in self.too_few)
        return sorted(judged, key=lambda name: self.counts.against_rest(name).f1 or 0)

    @property
    def majority_accuracy(self) -> float:
        """The accuracy of always answering the largest class."""
        return max(self.counts.sizes) / self.counts.total

    @property
    def gap(self) -> AverageGap | None:
        """How macro F1 compares with weighted F1. They agree if they are within 0.02.

        It is `None` if a class has neither rows nor answers, and so no F1.
        """
        macro, weighted = (self.counts.average(Metric.F1, how) for how in (Average.MACRO, Average.WEIGHTED))
        if macro is None or weighted is None:
            return None
        if abs(macro - weighted) < _VISIBLE_GAP:
            return AverageGap.AGREE
        return AverageGap.SMALL_CLASSES_WORSE if macro < weighted else AverageGap.SMALL_CLASSES_BETTER

    @property
    def _sizes(self) -> dict[str, int]:
        return dict(zip(self.counts.classes, self.counts.sizes, strict=True))
