"""The numbers behind classifier evaluation.

>>> from metrics_core import Sweep
>>> sweep = Sweep(labels=[1, 0, 1, 0], scores=[0.9, 0.7, 0.6, 0.2])
>>> sweep.at(0.5).recall, sweep.auc
(1.0, 0.75)
"""

from typing import TYPE_CHECKING

from metrics_core import examples
from metrics_core.assessment import Assessment, Balance, Goals, Prices, Strength, ThresholdSource, assess
from metrics_core.breast_cancer import breast_cancer_scores
from metrics_core.calibration import Calibration
from metrics_core.class_assessment import AverageGap, ClassAssessment, Confusion
from metrics_core.class_counts import Average, ClassCounts
from metrics_core.class_data import ClassData
from metrics_core.class_datasets import garden_photos, handwritten_digits
from metrics_core.class_scores import ClassScores
from metrics_core.counts import Cell, Counts, Metric
from metrics_core.datasets import (
    TEN_PEOPLE,
    Person,
    hundred_days,
    normal_quantiles,
    rare_positives,
    separated_classes,
    ten_people,
)
from metrics_core.logistic import Logistic, fit_logistic, sigmoid
from metrics_core.miscalibration import Lean, lean_of
from metrics_core.pairwise import Contest, Match, Verdict, roc_crossings
from metrics_core.recalibration import at_prevalence, fit_platt, rescaled
from metrics_core.reliability import Reliability, holds_probabilities
from metrics_core.resampling import bootstrap_aucs, percentile_interval
from metrics_core.rounding import roundest_between
from metrics_core.score_data import ModelData, ScoreData, ScoreFileError
from metrics_core.sweep import Curve, OperatingPoint, Sweep
from metrics_core.thinning import thinned
from metrics_core.uncertainty import Comparison, auc_interval, auc_margin, compare_aucs

if TYPE_CHECKING:
    from metrics_core.scorefile import read_predictions, read_scores

__all__ = [
    "TEN_PEOPLE",
    "Assessment",
    "Average",
    "AverageGap",
    "Balance",
    "Calibration",
    "Cell",
    "ClassAssessment",
    "ClassCounts",
    "ClassData",
    "ClassScores",
    "Comparison",
    "Confusion",
    "Contest",
    "Counts",
    "Curve",
    "Goals",
    "Lean",
    "Logistic",
    "Match",
    "Metric",
    "ModelData",
    "OperatingPoint",
    "Person",
    "Prices",
    "Reliability",
    "ScoreData",
    "ScoreFileError",
    "Strength",
    "Sweep",
    "ThresholdSource",
    "Verdict",
    "assess",
    "at_prevalence",
    "auc_interval",
    "auc_margin",
    "bootstrap_aucs",
    "breast_cancer_scores",
    "compare_aucs",
    "examples",
    "fit_logistic",
    "fit_platt",
    "garden_photos",
    "handwritten_digits",
    "holds_probabilities",
    "hundred_days",
    "lean_of",
    "normal_quantiles",
    "percentile_interval",
    "rare_positives",
    "read_predictions",
    "read_scores",
    "rescaled",
    "roc_crossings",
    "roundest_between",
    "separated_classes",
    "sigmoid",
    "ten_people",
    "thinned",
]


def __getattr__(name: str) -> object:
    if name in ("read_predictions", "read_scores"):  # They bring pandas, which nothing else here needs.
        from metrics_core import scorefile

        return getattr(scorefile, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
