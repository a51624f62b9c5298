"""A real model: naive Bayes on the bundled tumours, and Platt scaling fitted on other tumours."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.special import expit
from sklearn.datasets import load_breast_cancer
from sklearn.linear_model import LogisticRegression
from sklearn.naive_bayes import GaussianNB

from metric_lectures.stage import (
    Glyph,
    Layer,
    Pen,
    Region,
    Role,
    Style,
    Weight,
    Widget,
    by,
    outlines,
    state,
    words,
)
from metrics_core import Reliability, Sweep

from data import percent

BINS = 5
_PILE, _GRID = 12, 17  # How many tumours stand abreast in a bin, and once they are magnified.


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


def forecasts(mended: float) -> np.ndarray:
    """Each tumour's chance of being malignant, that share of the way through the repair."""
    return expit(RAW.log_odds) + (expit(MENDED.log_odds) - expit(RAW.log_odds)) * mended


class Tumours(Widget[None]):
    """Each tumour is a little glass, filled to its forecast and piled in its bin. A driver mends them.

    The lowest bin's tumours are `magnified` to fill the panel, where `malignant` marks their diagnoses.
    """

    magnified: float = state(0.0)

    def __init__(self, region: Region) -> None:
        super().__init__(region)
        self.hide("cases", "counts", "malignant")

    def draw(self, pen: Pen) -> None:
        panel, rest = self.region.inset(50, 10, 50, 100), pen.faded(1 - 3 * self.magnified)
        pen.box("panel.fill", panel, layer=Layer.PANEL)
        rest.text("x.name", words("malignant_axis"), panel.point(0.5, 0) + by(down=76))
        for n, edge in enumerate(np.linspace(0, 1, BINS + 1)):
            rest.text(f"x.ticks.{n}", percent(edge), panel.point(edge, 0) + by(down=32), Style.TICK)
            rest.line(f"x.edges.{n}", panel.point(edge, 0), panel.point(edge, 1), ink=Role.LINE)
        chances, order = forecasts(self.value or 0), np.argsort(RAW.log_odds)
        for group in np.unique(RAW.bins):
            cases = order[RAW.bins[order] == group]
            rows, columns = np.divmod(np.arange(len(cases)), _PILE)
            size = np.array([0.9 / BINS / _PILE, 0.085])
            corners = np.column_stack([columns, rows]) * size + [(group + 0.05) / BINS, 0.01]
            top = panel.point(corners[:, 0].mean() + 0.4 * size[0], (rows[-1] + 1) * size[1]) + by(down=-40)
            rest.text(f"counts.{group}", str(len(cases)), top, Style.NAME)
            if group == 0:
                rows, columns = np.divmod(np.arange(len(cases)), _GRID)
                large = np.array([0.98 / _GRID, 0.98 / (rows[-1] + 1)])
                corners += (np.column_stack([columns, rows]) * large + 0.015 - corners) * self.magnified
                size += (large - size) * self.magnified
            origin, span = panel.point(0, 0), panel.point(1, 1) - panel.point(0, 0)
            feet = origin + np.pad(corners, ((0, 0), (0, 1))) * span
            across, up = np.diag(0.8 * np.append(size, 0) * span)[:2]
            own = (pen if group == 0 else rest).within(f"cases.{group}")
            for name, levels in (("glasses", np.ones(len(cases))), ("water", chances[cases])):
                boxes = [
                    outlines.polygon([foot, foot + across, foot + across + level * up, foot + level * up])
                    for foot, level in zip(feet, levels, strict=True)
                ]
                if name == "water":
                    own.shape(name, np.concatenate(boxes), Role.SIXTH, fill=0.9)
                else:
                    own.shape(name, np.concatenate(boxes), Role.MUTED, weight=Weight.THIN)
            if group == 0:
                marks = feet[RAW.malignant[cases]] + across / 2 + 0.72 * up
                pen.glyphs("malignant.marks", Glyph.DOT, marks, 28, layer=Layer.HANDLE)
        key = panel.point(0, 0) + by(20, 56)
        pen.glyphs("malignant.key", Glyph.DOT, key, 28)
        pen.text("malignant.name", words("malignant"), key + by(30), Style.NAME, align="left")
