"""A real model: naive Bayes on the bundled tumours, and Platt scaling fitted on other tumours."""

from dataclasses import dataclass

import numpy as np
from scipy.special import expit
from sklearn.datasets import load_breast_cancer
from sklearn.linear_model import LogisticRegression
from sklearn.naive_bayes import GaussianNB

from metric_lectures.stage import Glyph, Layer, Pen, Role, Style, Weight, Widget, by, words
from metrics_core import Cell

from data import percent

SURE = 0.99


@dataclass(frozen=True)
class Diagnoses:
    """The test tumours, and the log odds of malignancy that a model gave them."""

    malignant: np.ndarray
    log_odds: np.ndarray

    @property
    def doubts(self) -> np.ndarray:
        """The chance, by the model's own numbers, that each of its calls is wrong."""
        return expit(-np.abs(self.log_odds))

    @property
    def is_wrong(self) -> np.ndarray:
        return (self.log_odds >= 0) != self.malignant

    @property
    def sure(self) -> int:
        return int((self.doubts < 1 - SURE).sum())

    def toward(self, other: "Diagnoses", share: float) -> "Diagnoses":
        return Diagnoses(self.malignant, self.log_odds + (other.log_odds - self.log_odds) * share)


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


class Tumours(Widget[Diagnoses]):
    """Each tumour at its probability, in its class's lane. Parts: `cases`, `half`, and the `wrong` calls."""

    def draw(self, pen: Pen) -> None:
        cases, area = self.data, self.region.inset(44, 0, 44, 100)
        heights = np.random.RandomState(0).permutation(len(cases.malignant)) / len(cases.malignant)
        for malignant, row in zip((True, False), area.rows(1, 1, gap=0.2), strict=True):
            name, lane = "malignant" if malignant else "benign", row.inset(top=56)
            pen.box("panel.fill" if malignant else "panel.benign", lane, layer=Layer.PANEL)
            header, chances = (
                row.point(0, 1) + by(down=26),
                expit(cases.log_odds[cases.malignant == malignant]),
            )
            taken = pen.text(f"names.{name}", words(name), header, Style.NAME, align="left")
            low = words("below", n=(chances < 1 - SURE).sum(), level=percent(1 - SURE))
            high = words("above", n=(chances > SURE).sum(), level=percent(SURE))
            pen.text(f"sure.{name}.low", low, header + by(taken.width + 24), ink=Role.SIXTH, align="left")
            pen.text(f"sure.{name}.high", high, header + by(row.width), ink=Role.SIXTH, align="right")
            places = np.array(list(map(lane.inset(top=16, bottom=16).point, expit(cases.log_odds), heights)))
            own, cell = cases.malignant == malignant, Cell.of(malignant, not malignant)
            pen.glyphs(f"cases.{name}", Glyph.DOT, places[own], 20, solid=malignant)
            pen.glyphs(
                f"wrong.{name}",
                Glyph.DOT,
                places[own & cases.is_wrong],
                38,
                cell,
                solid=malignant,
                layer=Layer.TEXT,
            )
        pen.line("half", area.point(0.5, 0), area.point(0.5, 1), ink=Role.TEXT, weight=Weight.LINE)
        for place, tick in enumerate(np.linspace(0, 1, 5)):
            pen.text(f"x.ticks.{place}", percent(tick), area.point(tick, 0) + by(down=32), Style.TICK)
        pen.text("x.name", words("malignant_axis"), area.point(0.5, 0) + by(down=76))
