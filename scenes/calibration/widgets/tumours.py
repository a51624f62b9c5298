"""A real model: naive Bayes on the bundled tumours, and Platt scaling fitted on other tumours."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from scipy.special import expit
from sklearn.datasets import load_breast_cancer
from sklearn.linear_model import LogisticRegression
from sklearn.naive_bayes import GaussianNB

from metric_lectures.stage import Glyph, Layer, Pen, Region, Role, Style, Weight, by, state, words
from metrics_core import Reliability, Sweep

from widgets.glasses import Glasses

BINS = 5


@dataclass(frozen=True)
class Diagnoses:
    """The test tumours, and the log odds of malignancy that a model gave them."""

    malignant: np.ndarray
    log_odds: np.ndarray

    @cached_property
    def sweep(self) -> Sweep:
        return Sweep(self.malignant, expit(self.log_odds))

    @cached_property
    def groups(self) -> Reliability:
        """The bins that are not empty."""
        return Reliability.by_bins(self.sweep, BINS)

    @cached_property
    def band(self) -> tuple[np.ndarray, np.ndarray]:
        return self.groups.consistency_band()

    @property
    def bins(self) -> np.ndarray:
        return np.minimum(BINS * expit(self.log_odds), BINS - 1).astype(int)

    def expected(self, among: np.ndarray) -> float:
        """How many of these tumours are malignant, by the model's own numbers."""
        return float(expit(self.log_odds[among]).sum())


def diagnose(seed: int = 0) -> tuple[Diagnoses, Diagnoses]:
    """Train on a random third and fit the repair on another. Returns the last third, raw and mended."""
    features, benign = load_breast_cancer(return_X_y=True)
    malignant = benign == 0
    train, fit, test = np.array_split(np.random.RandomState(seed).permutation(len(benign)), 3)
    model = GaussianNB().fit(features[train], malignant[train])
    # Many of its probabilities round to exactly 1, so the repair works from the log odds.
    odds = np.diff(model.predict_joint_log_proba(features))
    platt = LogisticRegression(C=1e9, solver="newton-cholesky", tol=1e-10).fit(odds[fit], malignant[fit])
    return Diagnoses(malignant[test], odds[test, 0]), Diagnoses(
        malignant[test], platt.decision_function(odds[test])
    )


RAW, MENDED = diagnose()
SAFEST = RAW.bins == 0  # The tumours of the lowest bin before the repair.


class Tumours(Glasses):
    """Each tumour over its own forecast, with the malignant ones lowest in each bin. They move as `mended`.

    Parts: `cases`, and under `raw` and `mended` the `water`, `tops`, `points` and `luck`.
    """

    mended: float = state(0.0)

    def __init__(self, region: Region) -> None:
        super().__init__(RAW.sweep, region, list(np.linspace(0, 1, BINS + 1)))
        self.x, self.y = (
            replace(self.x, name=words("malignant_axis")),
            replace(self.y, name=words("malignant_share")),
        )
        self.hide("cases", "raw", "mended", "diagonal")

    def glass(self, group: int) -> Region:
        return self.area.columns(*[1] * BINS, gap=0)[group]

    def places(self, cases: Diagnoses) -> np.ndarray:
        heights, bins = np.zeros(len(cases.malignant)), cases.bins
        for group in np.unique(bins):
            own = np.flatnonzero(bins == group)
            own = own[np.argsort(~cases.malignant[own], kind="stable")]
            heights[own] = (np.arange(len(own)) + 0.5) / len(own)
        return self.at(expit(cases.log_odds), heights)

    def draw(self, pen: Pen) -> None:
        self.draw_axes(pen)
        pen.line("diagonal", *self.at([0, 1], [0, 1]), ink=Role.TEXT, dashed=True, weight=Weight.THIN + 1)
        for group in range(BINS):
            pen.box(f"bins.{group}", self.glass(group), Role.MUTED, fill=0, weight=Weight.THIN)
        seats = self.places(RAW) * (1 - self.mended) + self.places(MENDED) * self.mended
        pen.glyphs("cases.malignant", Glyph.DOT, seats[RAW.malignant], 17)
        pen.glyphs("cases.benign", Glyph.DOT, seats[~RAW.malignant], 17, Role.MUTED, solid=False)
        for name, cases in (("raw", RAW), ("mended", MENDED)):
            own, groups, ink = pen.within(name), cases.groups, Role.SIXTH
            for n, group in enumerate(np.unique(cases.bins)):
                glass = self.glass(group)
                water = glass.part(height=groups.observed[n], up=0)
                own.box(f"water.{n}.fill", water, ink, fill=0.3)
                own.line(
                    f"water.{n}.level", water.point(0, 1), water.point(1, 1), ink=ink, weight=Weight.LINE
                )
                count = words("fraction", rainy=groups.positives[n], days=groups.cases[n])
                own.text(f"tops.{n}", count, glass.point(0.5, 1) + by(down=-34), Style.TICK, ink)
            own.glyphs(
                "points", Glyph.DOT, self.at(groups.mean, groups.observed), 30, ink, layer=Layer.HANDLE
            )
            # The brackets stand a little inward, clear of the tumours that are piled on the edges.
            beside = groups.mean + 0.035 * np.sign(0.5 - groups.mean)
            self.draw_luck(own.within("luck"), beside, cases.band)
