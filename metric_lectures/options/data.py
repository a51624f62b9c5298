"""The options of every command that reads a score file."""

from __future__ import annotations

import math
from dataclasses import dataclass, fields
from decimal import Decimal
from typing import TYPE_CHECKING, Any

import click

from metric_lectures.support.errors import LectureError

if TYPE_CHECKING:  # At run time the core waits until a file is read, so that `--help` needs no numpy.
    from metrics_core import Goals

ABOUT_THE_FILE = (
    "label",
    "score",
    "positive",
    "lower_is_positive",
    "sheet",
    "where",
    "count",
    "id",
    "fold",
    "encoding",
)
_HIGHEST_PRICE = 1e15


@dataclass(frozen=True, kw_only=True)
class DataOptions:
    label: str | None = None
    score: tuple[str, ...] = ()
    positive: str | None = None
    lower_is_positive: bool = False
    sheet: str | None = None
    where: tuple[str, ...] = ()
    count: str | None = None
    id: str | None = None
    fold: str | None = None
    encoding: str | None = None
    threshold: float | None = None
    cost_fn: float | None = None
    cost_fp: float | None = None
    max_fpr: float | None = None

    def __post_init__(self) -> None:
        if self.cost_fn == 0 and self.cost_fp == 0:
            raise LectureError("--cost-fn and --cost-fp are both 0. Give at least one mistake a price.")

    @property
    def given(self) -> list[str]:
        """The names of those that differ from their defaults."""
        return [field.name for field in fields(self) if getattr(self, field.name) != field.default]

    @property
    def goals(self) -> Goals:
        """If only one mistake has a price, the other costs 1."""
        from metrics_core import Goals, Prices

        prices = None
        if self.cost_fn is not None or self.cost_fp is not None:
            miss, false_alarm = (1.0 if price is None else price for price in (self.cost_fn, self.cost_fp))
            prices = Prices(miss=miss, false_alarm=false_alarm)
        return Goals(threshold=self.threshold, prices=prices, max_fpr=self.max_fpr)


class _Number(click.ParamType):
    """A finite number within bounds, also as a percentage. Click's own float range lets NaN through."""

    name = "number"

    def __init__(self, expected: str, low: float = -math.inf, high: float = math.inf) -> None:
        self._expected, self._low, self._high = expected, low, high

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> float:
        text = str(value).strip()
        try:
            number = float(Decimal(text[:-1]) / 100) if text.endswith("%") else float(text)
        except (ValueError, ArithmeticError):
            number = math.nan
        if not (math.isfinite(number) and self._low <= number <= self._high):
            self.fail(f"'{value}' is not {self._expected}.", param, ctx)
        return number


_PRICE = _Number(f"a price from 0 to {_HIGHEST_PRICE:g}, such as 5 or 0.5", 0, _HIGHEST_PRICE)
# Click's settings for each field of `DataOptions`.
SETTINGS: dict[str, dict[str, Any]] = {
    "label": {"metavar": "COLUMN", "help": "The column of true classes, by name or position."},
    "score": {
        "metavar": "COLUMN",
        "multiple": True,
        "help": "The column of scores, by name or position. Repeat it to compare models.",
    },
    "positive": {"metavar": "VALUE", "help": "The class that you look for, against all others."},
    "lower_is_positive": {"is_flag": True, "help": "Flag scores at or below the threshold."},
    "sheet": {"metavar": "NAME", "help": "The sheet of a workbook."},
    "where": {
        "metavar": "COLUMN=VALUE",
        "multiple": True,
        "help": "Keep only these rows, or with != leave them out. Repeatable.",
    },
    "count": {"metavar": "COLUMN", "help": "The column that says how many cases each row stands for."},
    "id": {"metavar": "COLUMN", "help": "The column that says which case a row is about. Each counts once."},
    "fold": {"metavar": "COLUMN", "help": "The column that says which cross-validation fold scored a row."},
    "encoding": {"metavar": "NAME", "help": "The encoding of a text file, such as cp1252 or shift_jis."},
    "threshold": {
        "type": _Number("a finite number, such as 0.5 or 50%"),
        "help": "In the file's own units.  [default: 0.5 for scores within 0 to 1, else best by Youden's J]",
    },
    "cost_fn": {"type": _PRICE, "help": "The price of a miss.  [1 if only --cost-fp is given]"},
    "cost_fp": {"type": _PRICE, "help": "The price of a false alarm.  [1 if only --cost-fn is given]"},
    "max_fpr": {
        "type": _Number("a rate from 0 to 1, such as 0.05 or 5%", 0, 1),
        "help": "Find the best recall within this false positive rate.",
    },
}
