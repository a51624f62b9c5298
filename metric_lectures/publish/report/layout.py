"""How the report writes its numbers and tables."""

import io
import math
from collections.abc import Sequence

from rich.console import Console
from rich.table import Table
from rich.text import Text

from metric_lectures.model.text import numerals
from metric_lectures.model.text.placeholders import UNDEFINED
from metrics_core import Cell, Metric, OperatingPoint

_NO_WRAPPING = 100_000  # Columns. The report is the same in any terminal, and in a file.


def rate(value: float | None) -> str:
    return numerals.rate(value, decimals=3)


def span(interval: tuple[float, float] | None) -> str:
    return " to ".join(numerals.rates(*interval, decimals=3)) if interval else UNDEFINED


def interval_record(interval: tuple[float, float] | None) -> list[float] | None:
    return list(interval) if interval else None


def point_record(point: OperatingPoint) -> dict[str, float | None]:
    return {
        "threshold": point.threshold if math.isfinite(point.threshold) else None,
        **{cell.value: point[cell] for cell in Cell},
        **{metric.value: point.rate(metric) for metric in Metric},
    }


def table(rows: Sequence[Sequence[str]]) -> str:
    """The rows as plain text in aligned columns."""
    grid = Table.grid(padding=(0, 3))
    for row in rows:
        grid.add_row(*map(Text, row))  # A plain string would be read as markup.
    text = io.StringIO()
    Console(file=text, width=_NO_WRAPPING, color_system=None, force_jupyter=False).print(grid)
    return "\n".join(line.rstrip() for line in text.getvalue().splitlines())
