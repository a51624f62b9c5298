"""The `[explorer]` table of `lecture.toml`: which data the page shows, and where its buttons jump."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from metric_lectures.model.lecture import MANIFEST, Lecture
from metric_lectures.support.errors import LectureError, refuse_strays, unknown

TEN_PEOPLE, RARE_POSITIVES = "ten-people", "rare-positives"
_DATA_SETS = (TEN_PEOPLE, RARE_POSITIVES)
_KEYS = ("data", "thresholds", "probabilities")
_MOST_BUTTONS = 12


@dataclass(frozen=True)
class Settings:
    """The page opens at the first of `thresholds`. `data` is None if the lecture names no data set."""

    manifest: Path
    data: str | None = None
    thresholds: tuple[float, ...] = ()
    probabilities: tuple[float, ...] = ()

    @classmethod
    def of(cls, lecture: Lecture) -> "Settings":
        manifest = lecture.folder / MANIFEST
        table = lecture.table.get("explorer", {})
        if not isinstance(table, dict):
            raise _fault(manifest, "must be a table, with its settings on the lines below it.")
        refuse_strays(table, _KEYS, f"{manifest}, [explorer]")
        data = table.get("data")
        if data is not None and data not in _DATA_SETS:
            raise _fault(manifest, unknown("data set", data, _DATA_SETS))
        probabilities = _numbers(manifest, table, "probabilities")
        if probabilities and data == RARE_POSITIVES:
            raise _fault(manifest, f"only '{TEN_PEOPLE}' has probabilities. Remove that line.")
        if not all(0 < probability < 1 for probability in probabilities):
            raise _fault(manifest, "probabilities must lie strictly between 0 and 1.")
        return cls(manifest, data, _numbers(manifest, table, "thresholds"), probabilities)

    def check_thresholds_within(self, low: float, high: float) -> None:
        for threshold in self.thresholds:
            if not low <= threshold <= high:
                problem = f"the threshold {threshold} is off the axis. Choose from {low:g} to {high:g}."
                raise _fault(self.manifest, problem)


def _numbers(manifest: Path, table: dict[str, Any], key: str) -> tuple[float, ...]:
    values = table.get(key, [])
    is_short_list = isinstance(values, list) and len(values) <= _MOST_BUTTONS
    if not is_short_list or any(type(value) not in (int, float) for value in values):
        raise _fault(manifest, f"{key} must be a list of at most {_MOST_BUTTONS} numbers, without quotes.")
    return tuple(dict.fromkeys(values))


def _fault(manifest: Path, problem: object) -> LectureError:
    return LectureError(f"{manifest}, [explorer]: {problem}")
