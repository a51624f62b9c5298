import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression

from metrics_core import fit_logistic


@pytest.mark.parametrize("seed", range(24))
def test_the_fit_is_scikit_learns_in_any_unit_and_for_separable_classes_too(seed):
    random = np.random.default_rng(seed)
    labels = np.arange(random.choice([2, 7, 300])) % 3 == 0
    standard = random.normal(size=len(labels)) + random.choice([-1, 0, 2, 50]) * labels
    values = (standard + random.choice([0, 30])) * random.choice([0.01, 1, 100])
    theirs = LogisticRegression(solver="newton-cholesky", tol=1e-12).fit(values[:, None], labels)
    ours = fit_logistic(labels, values)
    expected = theirs.predict_proba(values[:, None])[:, 1]
    assert [ours.probability(value) for value in values] == pytest.approx(expected, abs=1e-6)


def test_equal_values_give_a_flat_model_at_the_prevalence():
    model = fit_logistic([1, 0, 0, 0], [5, 5, 5, 5])
    assert (model.slope, model.probability(5)) == pytest.approx((0, 0.25))
