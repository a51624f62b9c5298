"""The `[check]` table of lecture.toml."""

from __future__ import annotations

from msgspec import Struct

from metric_lectures.model.lecture import MANIFEST, Lecture
from metric_lectures.support.validation import read_table


class CheckOptions(Struct):
    """`optional` matches keys that only some runs of the lecture use. `style` turns the style rules on."""

    optional: list[str] = []
    style: bool = False

    @classmethod
    def of(cls, lecture: Lecture) -> CheckOptions:
        return read_table(cls, lecture.table.get("check", {}), f"{lecture.folder / MANIFEST}, [check]")
