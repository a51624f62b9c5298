"""The rates that this lecture works out in words, and the live fractions under its plots."""

from metric_lectures.stage import Division, Quotient, Region, Style, words, written
from metrics_core import Cell, Counts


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


def fpr_in_numbers(counts: Counts) -> Division:
    """It has a third decimal, because it is so small."""
    above, below = written(counts.fp), written(counts.negatives)
    return Division(words("fpr"), [(above, Cell.FP)], [below], written(counts.fpr, ".3f"))


def precision_in_numbers(counts: Counts) -> Division:
    above, below = written(counts.tp), written(counts.flagged)
    return Division(words("precision"), [(above, Cell.TP)], [below], counts.precision)


def reading(division: Division, region: Region) -> Quotient:
    return Quotient(division, region, inline=True, style=Style.NAME)
