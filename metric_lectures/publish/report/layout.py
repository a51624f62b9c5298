"""How the report writes its numbers and tables."""

from rich.cells import cell_len

from metric_lectures.model.text import numerals
from metric_lectures.model.text.placeholders import UNDEFINED


def rate(value: float | None) -> str:
    return numerals.rate(value, decimals=3)


def span(interval: tuple[float, float] | None) -> str:
    return " to ".join(numerals.rates(*interval, decimals=3)) if interval else UNDEFINED


def aligned(rows: list[list[str]]) -> str:
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    padded = (
        (cell + " " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True))
        for row in rows
    )
    return "\n".join("   ".join(row).rstrip() for row in padded)
