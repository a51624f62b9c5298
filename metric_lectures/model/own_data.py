"""The labels and scores that a lecture is about, with the educator's words for them."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # At run time the core waits until the rows are needed, so that `--help` needs no numpy.
    from metrics_core import Assessment, Goals, ScoreData

DATA_LECTURE = "your-data"

_LONGEST_NAME = 80
# Labels that mean nothing without their column's name.
_BARE_LABEL = re.compile(r"[-+−]?[\d.]+|true|false|yes|no|[a-z+-]|예|아니[오요]", re.IGNORECASE)
_UNNAMED_COLUMN = re.compile(r"column \d+")


@dataclass(frozen=True, kw_only=True, eq=False)
class OwnData:
    """Without `given` rows this is the bundled example. Names are None unless the educator chose them."""

    given: ScoreData | None = None
    goals: Goals | None = None
    unit: str | None = None
    positive_name: str | None = None
    negative_name: str | None = None

    @property
    def is_example(self) -> bool:
        return self.given is None

    @cached_property
    def rows(self) -> ScoreData:
        """The example imports scikit-learn, so it is made only when asked for."""
        from metrics_core import breast_cancer_scores

        return self.given or breast_cancer_scores()

    @cached_property
    def assessment(self) -> Assessment:
        from metrics_core import assess

        return assess(self.rows.sweep, self.goals)

    def class_name(self, positive: bool, words: Callable[[str], str]) -> str:
        """`words` looks up `example__positive` and `example__negative` in a catalogue."""
        if chosen := self.positive_name if positive else self.negative_name:
            return _one_line(chosen)
        if self.is_example:
            return words("example__positive" if positive else "example__negative")
        label, column = self.rows.positive if positive else self.rows.negative, self.rows.label_column
        is_bare = _BARE_LABEL.fullmatch(label) and not _UNNAMED_COLUMN.fullmatch(column)
        return _one_line(f"{column} = {label}" if is_bare else label)

    def score_name(self, words: Callable[[str], str]) -> str:
        """`words` looks up `example__score` and `score__unnamed` in a catalogue."""
        if self.is_example:
            return words("example__score")
        column = self.rows.score_column
        return words("score__unnamed") if _UNNAMED_COLUMN.fullmatch(column) else _one_line(column)

    @cached_property
    def digest(self) -> str:
        """Of everything here that can reach an output. The file's name and its other columns cannot."""
        words: list[object] = [self.goals, self.unit, self.positive_name, self.negative_name]
        content = hashlib.sha256()
        if rows := self.given:
            words += [rows.score_column, rows.label_column, rows.positive, rows.negative]
            words += [rows.lower_is_positive, rows.skipped]
            content.update(rows.labels.tobytes())
            content.update(rows.scores.tobytes())
        content.update(repr(words).encode())
        return content.hexdigest()


def _one_line(name: str) -> str:
    name = " ".join(name.split())
    return name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…"
