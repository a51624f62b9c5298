"""What there is to say about a sweep: the points worth naming, the areas, and verdicts on them."""

from dataclasses import dataclass
from enum import StrEnum

from metrics_core.counts import Counts, Metric
from metrics_core.sweep import OperatingPoint, Sweep
from metrics_core.uncertainty import auc_interval, robust_auc_interval

ENOUGH_PER_CLASS = 10
SIGNIFICANCE = 0.05
RARE_SHARE = 0.2
STRONG_AUC = 0.8
PROBABILITY_THRESHOLD = 0.5


class Balance(StrEnum):
    """Whether a class is rare, which means under a fifth of the rows."""

    BALANCED = "balanced"
    RARE_POSITIVES = "rare_positives"
    RARE_NEGATIVES = "rare_negatives"


class Strength(StrEnum):
    """How well scores rank. `CHANCE` means that the AUC's interval includes 0.5, or that there is none."""

    PERFECT = "perfect"
    STRONG = "strong"
    WEAK = "weak"
    CHANCE = "chance"
    WORSE_THAN_CHANCE = "worse_than_chance"


class ThresholdSource(StrEnum):
    """Where the threshold of an assessment's `at` came from."""

    GIVEN = "given"
    PROBABILITY = "probability"
    YOUDEN = "youden"


@dataclass(frozen=True, kw_only=True)
class Prices:
    """What one mistake of each kind costs."""

    miss: float
    false_alarm: float


@dataclass(frozen=True, kw_only=True)
class Goals:
    """What the application asks for. Each part is optional."""

    threshold: float | None = None
    prices: Prices | None = None
    max_fpr: float | None = None


@dataclass(frozen=True, kw_only=True)
class Assessment:
    """What `assess` finds. Each best point has the roundest threshold that gives its counts.

    A best point may flag nobody. Its `step` is then 0 and its threshold infinite.
    `auc_interval` is `robust_auc_interval`, and `delong_interval` is the plain one that pROC gives.
    Both are `None` unless the rows are `independent`.
    """

    goals: Goals
    at: OperatingPoint
    at_source: ThresholdSource
    best_f1: OperatingPoint
    best_youden: OperatingPoint
    cheapest: OperatingPoint | None
    within_budget: OperatingPoint | None
    auc: float
    auc_interval: tuple[float, float] | None
    ap: float
    ap_baseline: float
    delong_interval: tuple[float, float] | None = None
    independent: bool = True

    @property
    def too_few(self) -> bool:
        """Whether a class is too small to judge by. Look at this and `independent` before `strength`."""
        return min(self.at.positives, self.at.negatives) < ENOUGH_PER_CLASS

    @property
    def balance(self) -> Balance:
        if self.at.positives / self.at.total < RARE_SHARE:
            return Balance.RARE_POSITIVES
        if self.at.negatives / self.at.total < RARE_SHARE:
            return Balance.RARE_NEGATIVES
        return Balance.BALANCED

    @property
    def strength(self) -> Strength:
        if self.auc == 1:
            return Strength.PERFECT
        low, high = self.auc_interval or (0, 1)
        if high < 0.5:
            return Strength.WORSE_THAN_CHANCE
        if low <= 0.5:
            return Strength.CHANCE
        return Strength.STRONG if self.auc >= STRONG_AUC else Strength.WEAK

    def cost(self, point: Counts) -> float | None:
        """The price of the point's mistakes, if the goals have prices."""
        prices = self.goals.prices
        return point.cost(miss=prices.miss, false_alarm=prices.false_alarm) if prices else None


def assess(sweep: Sweep, goals: Goals | None = None, *, independent: bool = True) -> Assessment:
    """The best thresholds, the areas and the AUC's 95% interval.

    Without a threshold in the goals, `at` is 0.5 for scores within 0 to 1, and else the best by Youden's J.
    """
    goals = goals or Goals()

    def rounded(point: OperatingPoint) -> OperatingPoint:
        return sweep.at(sweep.round_threshold(point.step))

    youden = rounded(sweep.best_youden())
    if goals.threshold is not None:
        at, source = sweep.at(goals.threshold), ThresholdSource.GIVEN
    elif sweep.scores.min() >= 0 and sweep.scores.max() <= 1:
        at, source = sweep.at(PROBABILITY_THRESHOLD), ThresholdSource.PROBABILITY
    else:
        at, source = youden, ThresholdSource.YOUDEN
    prices = goals.prices
    cheapest = prices and sweep.cheapest(miss=prices.miss, false_alarm=prices.false_alarm)
    return Assessment(
        goals=goals,
        at=at,
        at_source=source,
        best_f1=rounded(sweep.best(Metric.F1)),
        best_youden=youden,
        cheapest=rounded(cheapest) if cheapest else None,
        within_budget=None if goals.max_fpr is None else rounded(sweep.best_within(goals.max_fpr)),
        auc=sweep.auc,
        auc_interval=robust_auc_interval(sweep) if independent else None,
        delong_interval=auc_interval(sweep) if independent else None,
        independent=independent,
        ap=sweep.ap,
        ap_baseline=sweep.prevalence,
    )
