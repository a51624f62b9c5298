"""What a second test does to the alarms of a first."""

from dataclasses import dataclass

from metrics_core.counts import Counts


@dataclass(frozen=True)
class Retest:
    """The alarms that remain on average, so the counts need not be whole."""

    tp: float
    fp: float

    @property
    def precision(self) -> float | None:
        return self.tp / (self.tp + self.fp) if self.tp + self.fp else None


def retested(first: Counts) -> Retest:
    """Test the flagged again, with the same recall and FPR, and with mistakes independent of the first's."""
    return Retest(tp=first.tp * (first.recall or 0), fp=first.fp * (first.fpr or 0))
