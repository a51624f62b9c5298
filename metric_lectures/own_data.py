"""The labels and scores that a lecture is about, with the educator's words for them."""

from __future__ import annotations

import hashlib
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from metric_lectures.lecture import FORMAT_VERSION, MANIFEST, Lecture
from metric_lectures.versioned_toml import read_versioned_toml

if TYPE_CHECKING:  # At run time the core waits until the rows are needed, so that `--help` needs no numpy.
    from metrics_core import Assessment, Goals, ScoreData

DATA_LECTURE = "your-data"


def takes_data(lecture: Lecture) -> bool:
    return read_versioned_toml(lecture.folder / MANIFEST, FORMAT_VERSION).get("takes_data") is True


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
