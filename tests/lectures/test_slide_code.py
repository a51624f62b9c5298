"""The scikit-learn on each deck's code slide runs, and agrees with the core."""

import numpy as np
import pytest
from sklearn.model_selection import KFold

from metric_lectures.model.lecture import Lecture, bundled_names
from metric_lectures.publish.slides.extra_slides import code_of
from metrics_core import (
    Average,
    Calibration,
    Cell,
    Metric,
    Reliability,
    Sweep,
    bootstrap_aucs,
    fit_platt,
    garden_photos,
    percentile_interval,
    rescaled,
    ten_people,
)


def forecasts(seed, cases=400):
    """Labels, and probabilities that are too bold."""
    random = np.random.default_rng(seed)
    truth = random.uniform(0.05, 0.95, cases)
    return (random.random(cases) < truth).astype(int), rescaled(truth, 2)


def metrics(run):
    sweep = ten_people()
    found, point = run(y=sweep.labels.astype(int), score=sweep.scores, threshold=57), sweep.at(57)
    expected = {name: getattr(point, name) for name in (*Cell, *Metric)} | {"auc": sweep.auc, "ap": sweep.ap}
    assert {name: found[name] for name in expected} == pytest.approx(expected)


def imbalance(run):
    y, score = forecasts(0)
    sweep, rows = Sweep(y, score), np.repeat(np.arange(len(y)), np.where(y, 1, 10))
    rarer = Sweep(y[rows], score[rows])
    found = run(y=y, score=score, threshold=0.7, rare=rarer.prevalence)
    expected = {"auc": sweep.auc, "ap": sweep.ap, "baseline": sweep.prevalence, "fpr": sweep.at(0.7).fpr}
    expected |= {"precision": sweep.at(0.7).precision, "precision_if_rare": rarer.at(0.7).precision}
    assert {name: found[name] for name in expected} == pytest.approx(expected)


def multiclass(run):
    photos = garden_photos()
    found, counts = run(y=photos.actual, proba=photos.scores), photos.counts()
    assert found["matrix"].tolist() == counts.table.tolist()
    assert found["each"].tolist() == pytest.approx(counts.rates(Metric.F1))
    expected = {how: counts.average(Metric.F1, how) for how in Average}
    expected |= {"one_vs_rest": photos.auc(Average.MACRO), "one_vs_one": photos.one_vs_one_auc}
    assert {name: found[name] for name in expected} == pytest.approx(expected)


def calibration(run):
    (y, p), (y_fit, p_fit) = forecasts(1), forecasts(2)
    found, sweep, other = run(y=y, p=p, y_fit=y_fit, p_fit=p_fit), Sweep(y, p), Sweep(y_fit, p_fit)
    scores, bins, platt = Calibration.of(sweep), Reliability.by_bins(sweep), fit_platt(other)
    assert (found["brier"], found["log_loss"]) == pytest.approx((scores.brier, scores.log_loss))
    assert [*found["observed"], *found["said"]] == pytest.approx([*bins.observed, *bins.mean])
    assert found["by_platt"] == pytest.approx(rescaled(p, platt.slope, platt.intercept), abs=1e-3)
    assert found["by_isotonic"] == pytest.approx(Reliability.isotonic(other).predict(p))


def comparing(run):
    y, a = forecasts(3, 200)
    b = a + np.random.default_rng(4).normal(0, 0.2, len(a))
    found, models = run(y=y, a=a, b=b), (Sweep(y, a), Sweep(y, b))
    assert found["difference"] == pytest.approx(models[0].auc - models[1].auc)
    # The two draw different resamples, so they agree only as far as chance lets them.
    low, high = percentile_interval(np.subtract(*bootstrap_aucs(*models)))
    assert (found["low"], found["high"]) == pytest.approx((low, high), abs=(high - low) / 8)


def validation(run):
    """Twins and noise would each give a leak a high score, and the slide's code falls for neither."""
    patient, fair, leaky = np.repeat(np.arange(40), 3), [], []
    for random in map(np.random.default_rng, range(3)):
        X, y = random.normal(size=(40, 300))[patient] + random.normal(0, 0.1, (120, 300)), patient % 2
        found = run(X=X, y=y, patient=patient)
        fair += [*found["scores"]]
        leaky += [*found["cross_val_score"](found["steps"], X, y, cv=KFold(5, shuffle=True, random_state=0))]
    assert np.mean(fair) == pytest.approx(0.5, abs=0.1) and np.mean(leaky) > 0.7


COMPARISONS = {
    each.__name__: each for each in (metrics, imbalance, multiclass, calibration, comparing, validation)
}


def code(name, *skipped):
    lecture = Lecture.find(name)
    return code_of(lecture, lecture.cut(skipped))


@pytest.mark.parametrize("name", list(filter(code, bundled_names())))
def test_the_code_on_the_slide_agrees_with_the_core(name):
    def run(**names):
        exec(code(name), names)
        return names

    COMPARISONS[name](run)


def test_every_lecture_of_the_course_has_code():
    assert all(map(code, COMPARISONS))
