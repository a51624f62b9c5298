"""The lecture's inputs, and the seeded experiments that its chapters show."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from sklearn.model_selection import StratifiedGroupKFold, StratifiedShuffleSplit
from sklearn.neighbors import NearestNeighbors

from metrics_core import (
    Dataset,
    Logistic,
    dealt_folds,
    fit_logistic,
    held_out_is_right,
    moons,
    new_moons,
    ten_people,
    vote_is_right,
)

TEN = ten_people()
PEOPLE = Dataset(TEN.scores[:, None], TEN.labels)
SHORT_ONE = 1  # The lightest positive, who has a stripe to themselves.

HUNDRED = moons()
KS = np.arange(1, 76, 2)  # Nearer to 100, the few cases left out of the vote decide it.
K = 15  # The number of neighbours that vote, wherever k is fixed.
FOLDS = 5
HELD_OUT = len(HUNDRED) // FOLDS
FOLD_OF: np.ndarray = dealt_folds(HUNDRED.labels, FOLDS)
DEALS = 200  # How often a random split is repeated.
TRIED = (5, 15, 45)  # The values of k that the validation folds choose from.
STRAY, NEWCOMER = 57, np.array([-0.25, 0.07])  # A negative among positives, and a place on its island.

NOISE_CASES, COINS, KEPT = 40, 2_000, 9  # An odd number of coins cannot tie.
PATIENTS, SCANS, MEASUREMENTS, RESCAN_NOISE = 20, 5, 8, 0.2
REPEATS = 50  # How many tables of coin tosses are drawn.
HOSPITAL = 2  # The seed of the scans that are shown, whose scores are typical of the repeats.
DAYS, TEST_DAYS, CHANGE, RUNS = 20, 5, 0.15, 1_000  # `CHANGE` is the daily chance that a spell ends.
SHOWN_RUN = 107  # The seed of the days that are shown, whose scores are within one day of the means.


@cache
def sigmoid_without(row: int | None = None) -> Logistic:
    seen = np.arange(TEN.total) != row
    return fit_logistic(TEN.labels[seen], TEN.scores[seen])


def nearest_seen(features: np.ndarray, is_test: np.ndarray) -> np.ndarray:
    """For each test case, the row of the nearest training case."""
    model = NearestNeighbors(n_neighbors=1).fit(features[~is_test])
    return np.flatnonzero(~is_test)[model.kneighbors(features[is_test], return_distance=False)[:, 0]]


@cache
def nearest_is_right(*, hiding: bool) -> np.ndarray:
    """Whether the nearest neighbour gets each person right, having seen them or with them hidden."""
    return (
        held_out_is_right(PEOPLE, np.arange(TEN.total), 1) if hiding else vote_is_right(PEOPLE, PEOPLE, 1)
    )[0]


@cache
def sigmoid_is_right(*, hiding: bool) -> np.ndarray:
    cuts = [sigmoid_without(row if hiding else None).value_at(0.5) for row in range(TEN.total)]
    return (TEN.scores >= cuts) == TEN.labels


@cache
def accuracies() -> tuple[np.ndarray, np.ndarray]:
    """For each of `KS`, the accuracy on the hundred themselves, and on the new cases."""
    seen, new = (vote_is_right(HUNDRED, test, KS).mean(axis=1) for test in (HUNDRED, new_moons()))
    return seen, new


def true_accuracy(k: int = K) -> float:
    """The accuracy on the new cases of a vote among all the hundred."""
    return float(accuracies()[1][k // 2])


@cache
def holdouts() -> np.ndarray:
    """A row for each random split, which is true for the cases that it holds out."""
    splitter = StratifiedShuffleSplit(DEALS, test_size=HELD_OUT, random_state=0)
    splits = splitter.split(HUNDRED.features, HUNDRED.labels)
    return np.array([np.isin(np.arange(len(HUNDRED)), test) for _, test in splits])


@cache
def holdout_is_right(split: int) -> np.ndarray:
    is_test = holdouts()[split]
    return vote_is_right(HUNDRED[~is_test], HUNDRED[is_test], K)[0]


def holdout_scores() -> np.ndarray:
    return np.array([holdout_is_right(split).mean() for split in range(DEALS)])


def cross_validated_scores() -> np.ndarray:
    deals = (dealt_folds(HUNDRED.labels, FOLDS, seed) for seed in range(DEALS))
    return np.array([held_out_is_right(HUNDRED, folds, K).mean() for folds in deals])


def fresh_scores() -> np.ndarray:
    """The cross-validated accuracy of other sets of a hundred cases."""
    sets = (moons(len(HUNDRED), seed + 1) for seed in range(DEALS))
    return np.array([held_out_is_right(own, dealt_folds(own.labels, FOLDS), K).mean() for own in sets])


@cache
def validation_scores(test: int) -> dict[int, np.ndarray]:
    """With the fold `test` set aside, each other fold's accuracy for every k in `TRIED`."""
    cases, folds = HUNDRED[np.not_equal(FOLD_OF, test)], FOLD_OF[test != FOLD_OF]
    is_right = held_out_is_right(cases, folds, TRIED)
    return {int(fold): is_right[:, folds == fold].mean(axis=1) for fold in np.unique(folds)}


def validation_means(test: int) -> np.ndarray:
    return np.mean(list(validation_scores(test).values()), axis=0).round(6)


def chosen_k(test: int) -> int:
    return TRIED[validation_means(test).argmax()]


def nested_is_right() -> np.ndarray:
    """Each case is judged with the k that the other folds chose."""
    chosen = [chosen_k(test) for test in range(FOLDS)]
    return held_out_is_right(HUNDRED, FOLD_OF, chosen)[FOLD_OF, np.arange(len(HUNDRED))]


@dataclass(frozen=True)
class Tosses:
    """Cases whose features are coin tosses, which are true for heads, and each case's fold."""

    heads: np.ndarray
    labels: np.ndarray
    folds: np.ndarray

    @classmethod
    def drawn(cls, seed: int = 0) -> "Tosses":
        labels = np.arange(NOISE_CASES) >= NOISE_CASES // 2
        heads = np.random.RandomState(seed).random((NOISE_CASES, COINS)) < 0.5
        return cls(heads, labels, dealt_folds(labels, FOLDS))

    def matches(self, seen: np.ndarray | slice = slice(None)) -> np.ndarray:
        """For each coin, how many of those cases have heads if positive, and tails if negative."""
        return (self.heads[seen] == self.labels[seen, None]).sum(axis=0)

    def best(self, seen: np.ndarray | slice = slice(None), among: int = COINS) -> np.ndarray:
        """The coins that match those cases best, of the first so many."""
        return np.argsort(-self.matches(seen)[:among], kind="stable")[:KEPT]

    def is_right(self, *, peeking: bool) -> np.ndarray:
        """Cross-validate a vote of the best coins. With `peeking`, all the cases choose those coins."""
        answers = np.empty(NOISE_CASES, bool)
        for fold in range(FOLDS):
            seen = self.folds != fold
            kept = self.best() if peeking else self.best(seen)
            answers[~seen] = self.heads[~seen][:, kept].mean(axis=1) > 0.5
        return answers == self.labels


def noise_scores(*, peeking: bool) -> np.ndarray:
    return np.array([Tosses.drawn(seed).is_right(peeking=peeking).mean() for seed in range(REPEATS)])


@dataclass(frozen=True)
class Scans:
    """Several nearly equal scans of each patient, whose label has nothing to do with them."""

    features: np.ndarray
    labels: np.ndarray
    patients: np.ndarray

    @classmethod
    def drawn(cls, seed: int = 0) -> "Scans":
        random, patients = np.random.RandomState(seed), np.repeat(np.arange(PATIENTS), SCANS)
        bodies, labels = random.standard_normal((PATIENTS, MEASUREMENTS)), random.permutation(PATIENTS) % 2
        noise = random.normal(0, RESCAN_NOISE, (len(patients), MEASUREMENTS))
        return cls(bodies[patients] + noise, labels[patients] == 1, patients)

    def folds(self, *, by_patient: bool) -> np.ndarray:
        if not by_patient:
            return dealt_folds(self.labels, FOLDS, seed=0)
        folds = np.empty(len(self.labels), int)
        splits = StratifiedGroupKFold(FOLDS).split(self.features, self.labels, self.patients)
        for fold, (_, test) in enumerate(splits):
            folds[test] = fold
        return folds

    def is_right(self, *, by_patient: bool) -> np.ndarray:
        return held_out_is_right(Dataset(self.features, self.labels), self.folds(by_patient=by_patient), 1)[0]


def wet_days(seed: int = SHOWN_RUN) -> np.ndarray:
    """Weather that comes in wet and dry spells."""
    return (np.random.RandomState(seed).random(DAYS) < CHANGE).cumsum() % 2 == seed % 2


def hidden_days(seed: int = SHOWN_RUN, *, future: bool) -> np.ndarray:
    """The last days, or as many at random."""
    order = np.arange(DAYS) if future else np.random.RandomState(RUNS + seed).permutation(DAYS)
    return order >= DAYS - TEST_DAYS


def nearest_days(is_test: np.ndarray) -> np.ndarray:
    """For each hidden day, the nearest that is not hidden, or the earlier of two."""
    seen = np.flatnonzero(~is_test)
    return seen[abs(np.flatnonzero(is_test)[:, None] - seen).argmin(axis=1)]


def weather_is_right(seed: int = SHOWN_RUN, *, future: bool) -> np.ndarray:
    is_wet, is_test = wet_days(seed), hidden_days(seed, future=future)
    return is_wet[nearest_days(is_test)] == is_wet[is_test]


@cache
def weather_accuracy(*, future: bool) -> float:
    return float(np.mean([weather_is_right(seed, future=future) for seed in range(RUNS)]))
