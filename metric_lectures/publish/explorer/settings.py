"""The `[explorer]` table of `lecture.toml`: which data the page shows, and where its buttons jump."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from metric_lectures.model.lecture import MANIFEST, Lecture
from metric_lectures.support.errors import LectureError, unknown
from metric_lectures.support.validation import read_table

TEN_PEOPLE, RARE_POSITIVES = "ten-people", "rare-positives"
GARDEN_PHOTOS, HUNDRED_DAYS, RIVAL_MODELS = "garden-photos", "hundred-days", "rival-models"
TWO_MOONS = "two-moons"
_NO_PAGE = "none"
_DATA_SETS = (TEN_PEOPLE, RARE_POSITIVES, GARDEN_PHOTOS, HUNDRED_DAYS, RIVAL_MODELS, TWO_MOONS, _NO_PAGE)
_Buttons = Annotated[tuple[float, ...], Meta(max_length=12)]


class _Table(Struct):
    data: str | None = None
    thresholds: _Buttons = ()
    probabilities: _Buttons = ()


@dataclass(frozen=True)
class ExplorerSettings:
    """The page opens at the first of `thresholds`. `data` is None if the lecture names no data set."""

    manifest: Path
    data: str | None = None
    thresholds: tuple[float, ...] = ()
    probabilities: tuple[float, ...] = ()

    @classmethod
    def of(cls, lecture: Lecture) -> "ExplorerSettings":
        manifest, table = lecture.folder / MANIFEST, _table(lecture)
        data, probabilities = table.data, tuple(dict.fromkeys(table.probabilities))
        if data == _NO_PAGE:
            raise LectureError(
                f"The lecture '{lecture.name}' has no page to explore. "
                "For a threshold to move, try `explore metrics` or `explore imbalance`."
            )
        if data is not None and data not in _DATA_SETS:
            raise _fault(manifest, unknown("data set", data, _DATA_SETS))
        if probabilities and data not in (None, TEN_PEOPLE):
            raise _fault(manifest, f"only '{TEN_PEOPLE}' has probabilities. Remove that line.")
        if table.thresholds and data == RIVAL_MODELS:
            raise _fault(manifest, f"the models of '{RIVAL_MODELS}' share no axis. Remove the thresholds.")
        if table.thresholds and data == TWO_MOONS:
            raise _fault(manifest, f"'{TWO_MOONS}' has no threshold to move. Remove the thresholds.")
        if not all(0 < probability < 1 for probability in probabilities):
            raise _fault(manifest, "probabilities must lie strictly between 0 and 1.")
        return cls(manifest, data, tuple(dict.fromkeys(table.thresholds)), probabilities)

    def check_thresholds_within(self, low: float, high: float) -> None:
        for threshold in self.thresholds:
            if not low <= threshold <= high:
                problem = f"the threshold {threshold} is off the axis. Choose from {low:g} to {high:g}."
                raise _fault(self.manifest, problem)


def has_explorer(lecture: Lecture) -> bool:
    """Whether the lecture has data of its own to explore, rather than none or a stand-in."""
    data = _table(lecture).data
    return data != _NO_PAGE and (data is not None or lecture.takes_data)


def _table(lecture: Lecture) -> _Table:
    return read_table(_Table, lecture.table.get("explorer", {}), f"{lecture.folder / MANIFEST}, [explorer]")


def _fault(manifest: Path, problem: object) -> LectureError:
    return LectureError(f"{manifest}, [explorer]: {problem}")
