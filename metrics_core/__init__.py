"""The numbers behind classifier evaluation.

>>> from metrics_core import Sweep
>>> sweep = Sweep(labels=[1, 0, 1, 0], scores=[0.9, 0.7, 0.6, 0.2])
>>> sweep.at(0.5).recall, sweep.auc
(1.0, 0.75)
"""

from typing import TYPE_CHECKING

from metrics_core import examples
from metrics_core.assessment import (
    ENOUGH_PER_CLASS,
    Assessment,
    Balance,
    Goals,
    Prices,
    Strength,
    ThresholdSource,
    assess,
)
from metrics_core.breast_cancer import breast_cancer_measurements, breast_cancer_scores
from metrics_core.calibration import Calibration, break_even_probability
from metrics_core.class_assessment import AverageGap, ClassAssessment, Confusion
from metrics_core.class_counts import Average, ClassCounts, voted
from metrics_core.class_data import ClassData
from metrics_core.class_datasets import DIGITS_LEARNT_FROM, Digits, garden_photos, handwritten_digits
from metrics_core.class_scores import ClassScores
from metrics_core.counts import Cell, Counts, Metric
from metrics_core.datasets import (
    TEN_PEOPLE,
    Person,
    crossing_models,
    hundred_days,
    login_scores,
    normal_quantiles,
    rare_positives,
    separated_classes,
    ten_people,
)
from metrics_core.folds import Fold, FoldAucs, Spread, fold_aucs, folds_of, spread_of
from metrics_core.gaps import Gap, Gaps, PrevalenceEffect
from metrics_core.groups import Disclosure, Group, GroupMetric, ShownGroup, disclosure_of, groups_of
from metrics_core.logistic import Logistic, fit_logistic, fit_rescaled_logistic, log_odds, sigmoid
from metrics_core.luck import (
    chance_of_reaching,
    drawn_forecasts,
    drawn_rivals,
    drawn_test_sets,
    every_order,
    median_best_auc,
    shuffled,
    true_auc,
    typical_margin,
)
from metrics_core.miscalibration import NEARLY_SURE, Miscalibration, Surprise, miscalibration_of, surprises_in
from metrics_core.neighbours import (
    Dataset,
    dealt_folds,
    held_out_is_right,
    moons,
    new_moons,
    vote_is_right,
    vote_margins,
)
from metrics_core.pairwise import Contest, Match, Verdict, roc_crossings
from metrics_core.partition import Folds, Partition
from metrics_core.recalibration import at_prevalence, fit_platt, rescaled
from metrics_core.reliability import Reliability, holds_probabilities
from metrics_core.resampling import bootstrap_aucs, bootstrap_rocs, percentile_interval, resampled_rows
from metrics_core.retest import Retest, retested
from metrics_core.rounding import roundest_between
from metrics_core.score_data import ModelData, ScoreData, ScoreFileError
from metrics_core.sweep import Curve, OperatingPoint, Sweep
from metrics_core.thinning import thinned
from metrics_core.uncertainty import (
    Comparison,
    auc_interval,
    auc_margin,
    compare_aucs,
    placements,
    proportion_interval,
    robust_auc_interval,
)

if TYPE_CHECKING:
    from metrics_core.scorefile import read_predictions, read_scores

Lean = Miscalibration  # Copies of your-data that teachers have made import this name.

__all__ = [
    "DIGITS_LEARNT_FROM",
    "ENOUGH_PER_CLASS",
    "NEARLY_SURE",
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
    "Dataset",
    "Digits",
    "Disclosure",
    "Fold",
    "FoldAucs",
    "Folds",
    "Gap",
    "Gaps",
    "Goals",
    "Group",
    "GroupMetric",
    "Lean",
    "Logistic",
    "Match",
    "Metric",
    "Miscalibration",
    "ModelData",
    "OperatingPoint",
    "Partition",
    "Person",
    "PrevalenceEffect",
    "Prices",
    "Reliability",
    "Retest",
    "ScoreData",
    "ScoreFileError",
    "ShownGroup",
    "Spread",
    "Strength",
    "Surprise",
    "Sweep",
    "ThresholdSource",
    "Verdict",
    "assess",
    "at_prevalence",
    "auc_interval",
    "auc_margin",
    "bootstrap_aucs",
    "bootstrap_rocs",
    "break_even_probability",
    "breast_cancer_measurements",
    "breast_cancer_scores",
    "chance_of_reaching",
    "compare_aucs",
    "crossing_models",
    "dealt_folds",
    "disclosure_of",
    "drawn_forecasts",
    "drawn_rivals",
    "drawn_test_sets",
    "every_order",
    "examples",
    "fit_logistic",
    "fit_platt",
    "fit_rescaled_logistic",
    "fold_aucs",
    "folds_of",
    "garden_photos",
    "groups_of",
    "handwritten_digits",
    "held_out_is_right",
    "holds_probabilities",
    "hundred_days",
    "log_odds",
    "login_scores",
    "median_best_auc",
    "miscalibration_of",
    "moons",
    "new_moons",
    "normal_quantiles",
    "percentile_interval",
    "placements",
    "proportion_interval",
    "rare_positives",
    "read_predictions",
    "read_scores",
    "resampled_rows",
    "rescaled",
    "retested",
    "robust_auc_interval",
    "roc_crossings",
    "roundest_between",
    "separated_classes",
    "shuffled",
    "sigmoid",
    "spread_of",
    "surprises_in",
    "ten_people",
    "thinned",
    "true_auc",
    "typical_margin",
    "vote_is_right",
    "vote_margins",
    "voted",
]


def __getattr__(name: str) -> object:
    if name in ("read_predictions", "read_scores"):  # They bring pandas, which nothing else here needs.
        from metrics_core import scorefile

        return getattr(scorefile, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
