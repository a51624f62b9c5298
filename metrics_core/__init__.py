"""The numbers behind classifier evaluation.

>>> from metrics_core import Sweep
>>> sweep = Sweep(labels=[1, 0, 1, 0], scores=[0.9, 0.7, 0.6, 0.2])
>>> sweep.at(0.5).recall, sweep.auc
(1.0, 0.75)
"""

from metrics_core import examples
from metrics_core.counts import Cell, Counts, Metric
from metrics_core.datasets import (
    TEN_PEOPLE,
    Person,
    normal_quantiles,
    rare_positives,
    separated_classes,
    ten_people,
)
from metrics_core.logistic import Logistic, fit_logistic, sigmoid
from metrics_core.sweep import Curve, OperatingPoint, Sweep

__all__ = [
    "TEN_PEOPLE",
    "Cell",
    "Counts",
    "Curve",
    "Logistic",
    "Metric",
    "OperatingPoint",
    "Person",
    "Sweep",
    "examples",
    "fit_logistic",
    "normal_quantiles",
    "rare_positives",
    "separated_classes",
    "sigmoid",
    "ten_people",
]
