from dataclasses import replace

import numpy as np
import pytest

from metric_lectures.model.edition import Edition
from metric_lectures.model.lecture import Lecture
from metric_lectures.model.own_data import OwnData
from metric_lectures.model.quality import Quality
from metric_lectures.narration.narrator import SilentNarrator
from metric_lectures.rendering.dry_run import dry_run
from metric_lectures.stage.context import ChapterContext, Observer
from metrics_core import ScoreData, Sweep


def _two_hills(positives, negatives, distance):
    labels = np.arange(positives + negatives) < positives
    return labels, np.random.RandomState(0).randn(len(labels)) + distance * labels


@pytest.fixture(scope="session")
def two_hills():
    return _two_hills


_SHAPES = {
    "plain": lambda scores: scores,
    "tiny": lambda scores: (scores + 6) * 1e-9,
    "offset": lambda scores: scores + 1e6,
    "vast": lambda scores: scores * 1e30,
    "skewed": lambda scores: np.exp(3 * scores),
    "mostly zero": lambda scores: np.where(scores > 0, np.exp(5 * scores), 0),
    "ratings": lambda scores: np.clip(scores.round() + 3, 1, 5),
    "thirds": lambda scores: np.clip(scores.round(), -1, 2) / 3,
    "neighbouring floats": lambda scores: 1 + (scores * 10).round() * 2.0**-52,
    "underflowing": lambda scores: np.exp(-1000 * np.abs(scores)) + 5e-324 * (scores > 1),
    "hard": lambda scores: (scores > 0.5) * 1.0,
    "constant": lambda scores: 0 * scores + 0.25,
}


@pytest.fixture(params=[(shape, lower) for shape in _SHAPES for lower in (False, True)], ids=str)
def awkward_sweep(request):
    shape, lower_is_positive = request.param
    labels, scores = _two_hills(60, 90, 1)
    return Sweep(labels, _SHAPES[shape](scores), lower_is_positive=lower_is_positive)


@pytest.fixture(scope="session")
def played():
    """One chapter about an `OwnData`, run to its end."""

    def play(chapter, data, lang="en", observer=None):
        edition = Edition(Lecture.find("your-data"), lang=lang, data=data)
        entry = edition.lecture.chapter(chapter)
        context = replace(
            ChapterContext.of(edition, entry, SilentNarrator(lang)), observer=observer or Observer()
        )
        return dry_run(entry.file, context, Quality("test", 64, 36, 5))

    return play


@pytest.fixture(scope="session")
def staged(played):
    """The same about some rows. `others` are further models' scores, by name."""

    def stage(chapter, labels, scores, *, lang="en", rows=None, observer=None, others=None, **options):
        names = {"label_column": "truth", "score_column": "risk", "positive": "ill", "negative": "well"}
        given = ScoreData(
            labels=np.array(labels, dtype=bool), scores=np.array(scores, dtype=float), **names | (rows or {})
        )
        rivals = tuple(
            replace(given, score_column=name, scores=np.array(own, dtype=float))
            for name, own in (others or {}).items()
        )
        return played(chapter, OwnData(given=given, rivals=rivals, **options), lang, observer)

    return stage


@pytest.fixture(scope="session")
def told(staged):
    """What one chapter says about some rows, by beat."""
    return lambda *args, **options: {beat.id: beat.text for beat in staged(*args, **options).record.beats}
