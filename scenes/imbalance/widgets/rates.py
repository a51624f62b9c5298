"""The rates that this lecture works out in words, and the readouts under its plots."""

from functools import partial

from metric_lectures.stage import Division, Readout, Region, words, written
from metrics_core import Cell, Counts, Metric, Sweep


def count_label(cell: Cell, count: int) -> str:
    return words(f"count_{cell}", n=count)


def fpr_of(counts: Counts, name: str = "fpr_axis") -> Division:
    above, below = count_label(Cell.FP, counts.fp), words("healthy", n=counts.negatives)
    return Division(words(name), [(above, Cell.FP)], [below], counts.fpr)


def share_of_alarms(counts: Counts, cell: Cell = Cell.TP) -> Division:
    """Precision, or for false positives the share of the alarms that are false."""
    name = words("precision" if cell is Cell.TP else "false_share")
    above, below = count_label(cell, counts[cell]), words("alarms", n=counts.flagged)
    return Division(name, [(above, cell)], [below], counts[cell] / counts.flagged)


def readout(metric: Metric, data: Sweep | Counts, region: Region) -> Readout:
    """FPR has a third decimal, because it is so small."""
    spec = ".3f" if metric is Metric.FPR else ".2f"
    return Readout(words(metric), metric, region, data, write=partial(written, spec=spec), inline=True)
