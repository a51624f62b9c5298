"""A vote among the k nearest cases, scored on the cases that it has seen, on new ones, and fold by fold.

scikit-learn is slow to import, so each function imports what it needs.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from metrics_core.sweep import Floats

_MOON_NOISE = 0.35


@dataclass(frozen=True, eq=False)
class Dataset:
    """A row of `features` for each case, and whether it is positive. Indexing picks some of the cases."""

    features: Floats
    labels: NDArray[np.bool_]

    def __len__(self) -> int:
        return len(self.labels)

    def __getitem__(self, rows: NDArray[np.bool_] | NDArray[np.intp]) -> "Dataset":
        return Dataset(self.features[rows], self.labels[rows])


def moons(count: int = 100, seed: int = 0) -> Dataset:
    """Two noisy, interlocking arcs in a plane, in random order."""
    from sklearn.datasets import make_moons

    features, labels = make_moons(count, noise=_MOON_NOISE, random_state=seed)
    return Dataset(features, labels == 1)


def new_moons() -> Dataset:
    """So many other cases from the same arcs that a score on them is close to the true one."""
    return moons(5_000, seed=100)


def vote_margins(training: Dataset, points: ArrayLike, ks: ArrayLike) -> Floats:
    """A row for each odd k and a column for each point, above zero where the k nearest vote positive.

    The class whose (k + 1) / 2 nearest cases are closer has the majority. The margin is the difference of
    those two distances. Unlike a count of votes it is continuous, so a coarse grid gives a smooth border.
    """
    from scipy.spatial import KDTree

    wanted = np.atleast_1d(ks)
    if (wanted % 2 != 1).any() or wanted.min() < 1:
        raise ValueError(f"k must be odd and positive, so that no vote is tied; got {wanted.tolist()}.")
    majorities, classes = (wanted + 1) // 2, (training[~training.labels], training[training.labels])
    if majorities.max() > (fewest := min(map(len, classes))):
        raise ValueError(
            f"k = {wanted.max()} needs {majorities.max()} cases of each class; one has {fewest}."
        )
    to_negatives, to_positives = (KDTree(own.features).query(points, majorities)[0] for own in classes)
    return (to_negatives - to_positives).T


def vote_is_right(training: Dataset, test: Dataset, ks: ArrayLike) -> NDArray[np.bool_]:
    """A row for each odd k and a column for each test case. A row's mean is that k's accuracy."""
    return (vote_margins(training, test.features, ks) > 0) == test.labels


def dealt_folds(labels: ArrayLike, count: int = 5, seed: int | None = None) -> NDArray[np.intp]:
    """Each case's fold, from 0, with the classes shared evenly. A `seed` shuffles the cases first."""
    from sklearn.model_selection import StratifiedKFold

    given = np.asarray(labels)
    folds, splitter = (
        np.empty(len(given), np.intp),
        StratifiedKFold(count, shuffle=seed is not None, random_state=seed),
    )
    for fold, (_, test) in enumerate(splitter.split(given, given)):
        folds[test] = fold
    return folds


def held_out_is_right(cases: Dataset, folds: NDArray[np.intp], ks: ArrayLike) -> NDArray[np.bool_]:
    """Like `vote_is_right`, but each case is judged by a vote among the cases of the other folds."""
    is_right = np.empty((np.size(ks), len(cases)), bool)
    for fold in np.unique(folds):
        is_right[:, folds == fold] = vote_is_right(cases[folds != fold], cases[folds == fold], ks)
    return is_right
