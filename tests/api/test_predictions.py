"""Labels and scores from memory."""

import numpy as np
import pandas as pd
import polars as pl
import pytest
from sklearn.datasets import load_iris
from sklearn.frozen import FrozenEstimator
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.metrics import confusion_matrix, roc_auc_score
from sklearn.model_selection import FixedThresholdClassifier, TunedThresholdClassifierCV
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC, LinearSVC

import metric_lectures as ml

Y, P = [1, 0, 1, 0, 0, 1], [0.9, 0.7, 0.6, 0.3, 0.1, 0.8]
BOTH = np.column_stack([1 - np.array(P), P])
WORDS = ["ill" if label else "well" for label in Y]
IRIS = load_iris()
X, SPECIES = IRIS.data[:, :2], IRIS.target_names[IRIS.target]


def record(*arguments, **keywords):
    return ml.report(ml.Predictions(*arguments, **keywords)).to_dict()


@pytest.mark.parametrize(
    ("labels", "scores", "keywords"),
    [
        (Y, P, {}),
        (np.array(Y, dtype=bool), np.array(P, dtype=np.float32)[:, None], {}),
        (pd.Series(Y, index=range(10, 16), dtype="Int64"), pd.Series(P, dtype="Float64"), {}),
        (pd.Categorical(WORDS), tuple(P), {"positive": "ill"}),
        (pl.Series(Y), pl.Series(P), {}),
        (pl.Series(WORDS, dtype=pl.Categorical), pl.DataFrame({"forest": P}), {"positive": "ILL"}),
        (Y, BOTH, {}),
        (Y, BOTH[:, ::-1], {"classes": [1, 0]}),
        (WORDS, BOTH[:, ::-1].tolist(), {"positive": "ill"}),
        (pd.DataFrame({"y": Y}), pd.DataFrame(BOTH), {}),
        (Y, pd.DataFrame(BOTH[:, ::-1], columns=[1, 0]), {}),
        (Y, pl.DataFrame({"p1": BOTH[:, 1], "p0": BOTH[:, 0]}), {}),
        (Y, np.log(BOTH), {}),
        (Y, np.log(BOTH) + np.arange(6)[:, None] * 9, {"classes": [0, 1]}),
        (Y, BOTH, {"classes": ["well", "ill"]}),
        (Y * 2, P * 2, {"id": list("abcdef") * 2}),
        (Y, {"rival": [6, 5, 4, 3, 2, 1], "forest": BOTH}, {}),
        ([*Y, None, 1], [*P, 0.5, None], {}),
        (pl.Series([*Y, None]), np.ma.masked_equal([*P, 5], 5), {}),
    ],
)
def test_every_form_gives_the_same_numbers(labels, scores, keywords):
    found = record(labels, scores, **keywords)
    assert (found["n"], found["skipped"], found["at"]["tp"], found["at"]["fp"]) == (6, len(labels) % 6, 3, 1)
    assert found["auc"] == pytest.approx(8 / 9)


def test_numbered_classes_are_in_the_order_of_their_numbers():
    labels = np.arange(12)
    assert record(labels, np.eye(12))["multiclass"]["accuracy"] == 1
    assert (
        record(labels.astype(str), np.eye(12)[:, np.argsort(labels.astype(str))])["multiclass"]["accuracy"]
        == 1
    )


def test_later_changes_to_the_arrays_do_not_reach_it():
    scores = np.array(P)
    data = ml.Predictions(Y, scores)
    scores[:] = 0
    assert ml.report(data, positive=1).to_dict()["auc"] == pytest.approx(8 / 9)


@pytest.mark.parametrize(
    ("labels", "scores", "keywords", "cause"),
    [
        (Y, P[1:], {}, "6 labels, but 'score' has 5 rows"),
        (WORDS, P, {}, "Pass `positive` with the class you look for: 'ill' or 'well'"),
        (Y, [*P[1:], "high"], {}, "Row 6 has 'high'"),
        (Y, [*P[1:], np.inf], {}, "infinite"),
        ([1] * 6, P, {}, "rows of both classes"),
        ([], [], {}, "empty"),
        (Y, {}, {}, "no scores"),
        (Y, 0.5, {}, "an entry for each row"),
        (Y, [[0.1], [0.2, 0.8]] * 3, {}, "an entry for each row"),
        (np.eye(6), P, {}, "one-hot"),
        (Y, np.ones((6, 3)), {}, "classes="),
        (WORDS, BOTH, {"classes": [0, 1]}, "'ill' has no score column"),
        (Y, {str(n): P for n in range(7)}, {}, "limit is 6"),
        (range(21), np.eye(21), {}, "limit is 20"),
        (range(3), {"a": np.eye(3), "b": np.eye(3)}, {}, "Several models cannot"),
        (pd.Series(Y)[::-1], pd.Series(P), {}, "different orders"),
        (Y, {"a": pd.Series(P), "b": pd.Series(P)[::-1]}, {}, "different orders"),
        (pd.Series(Y), P, {"id": pd.Series(range(6))[::-1]}, "different orders"),
        (Y, BOTH, {"classes": 2}, "takes a list"),
        (Y, P, {"fold": [1, 2]}, "6 labels, but 'fold' has 2 rows"),
        ([[1, 1], [0, 1], [0, 0]], np.ones((3, 2)), {}, "multilabel"),
        (Y, np.column_stack([P, P[::-1]]), {}, "two models, give a dict"),
        (Y, np.column_stack([P, P]) - 0.5, {}, "softmax"),
        (WORDS, pd.DataFrame(BOTH, columns=["p_well", "p_ill"]), {"classes": ["ill", "well"]}, "the order"),
    ],
)
def test_a_refusal_names_its_cause(labels, scores, keywords, cause):
    with pytest.raises(ml.LectureError, match=cause):
        ml.Predictions(labels, scores, **keywords)


@pytest.mark.parametrize("positive", ["versicolor", "virginica"])
def test_estimators_are_read_by_their_own_classes(positive):
    x, y = X[50:], SPECIES[50:]
    models = {"pipeline": make_pipeline(StandardScaler(), LogisticRegression()), "margin": LinearSVC()}
    data = ml.Predictions.from_estimator({n: m.fit(x, y) for n, m in models.items()}, x, y, positive=positive)
    found = ml.report(data).to_dict()["models"]
    aucs = [roc_auc_score(y == "virginica", model.decision_function(x)) for model in models.values()]
    assert [model["auc"] for model in found] == pytest.approx(aucs)
    assert [model["calibration"] is None for model in found] == [False, True]


def test_an_estimator_of_several_classes():
    model = LogisticRegression().fit(X, SPECIES)
    data, scores = ml.Predictions.from_estimator(model, X, SPECIES), model.predict_proba(X)
    assert ml.report(data).to_dict()["multiclass"]["accuracy"] == model.score(X, SPECIES)
    auc = roc_auc_score(SPECIES == "versicolor", scores[:, 1])
    for same in (data, ml.Predictions(SPECIES, pd.DataFrame(scores, columns=model.classes_).iloc[:, ::-1])):
        assert ml.report(same, positive="versicolor").to_dict()["auc"] == pytest.approx(auc)
    with pytest.warns(UserWarning, match="No row has the class 'setosa'"):
        ml.report(ml.Predictions.from_estimator(model, X[50:], SPECIES[50:]))


@pytest.mark.parametrize(
    ("model", "columns", "cause"),
    [
        (LogisticRegression(), 2, "not a fitted classifier"),
        (LinearRegression().fit(X, IRIS.target), 2, "not a fitted classifier"),
        (SVC(decision_function_shape="ovo").fit(X, SPECIES), 2, "pairs of classes"),
        (FrozenEstimator(make_pipeline(SVC(decision_function_shape="ovo")).fit(X, SPECIES)), 2, "pairs of"),
        (KNeighborsClassifier().fit(X, X > 3), 2, "multilabel"),
        (LogisticRegression().fit(X, SPECIES), 1, "cannot score these rows"),
    ],
)
def test_an_estimator_that_will_not_do(model, columns, cause):
    with pytest.raises(ml.LectureError, match=cause):
        ml.Predictions.from_estimator(model, X[:, :columns], SPECIES)


class Tensor:
    """Behaves as a PyTorch tensor that needs gradients does."""

    dtype = "torch.float32"

    def __init__(self, values, needs_gradient=True):
        self.values, self.needs_gradient = values, needs_gradient

    def detach(self):
        return Tensor(self.values, needs_gradient=False)

    def cpu(self):
        return self

    def __array__(self, dtype=None, copy=None):
        if self.needs_gradient:
            raise RuntimeError("Can't call numpy() on Tensor that requires grad.")
        return np.array(self.values)


@pytest.mark.parametrize("scores", [Tensor(P), list(map(Tensor, P))])
def test_a_tensor_that_needs_gradients(scores):
    assert record(Y, scores)["auc"] == pytest.approx(8 / 9)


def test_columns_in_another_order_are_noticed():
    model = LogisticRegression().fit(X, SPECIES)
    scores, order = model.predict_proba(X)[:, [2, 0, 1]], ["virginica", "setosa", "versicolor"]
    with pytest.raises(ml.LectureError, match="fit the order 'virginica', 'setosa', 'versicolor'"):
        ml.Predictions(SPECIES, scores)
    for labels in (SPECIES, [order.index(name) for name in SPECIES]):
        assert record(labels, scores, classes=order)["multiclass"]["accuracy"] == model.score(X, SPECIES)
    with pytest.raises(ml.LectureError, match="fit the order 'yes', 'no'"):
        ml.Predictions(np.where(SPECIES == "setosa", "yes", "no"), np.c_[scores[:, 1], 1 - scores[:, 1]])


def test_features_and_labels_in_different_orders_are_refused():
    x, y = pd.DataFrame(X), pd.Series(SPECIES)
    with pytest.raises(ml.LectureError, match="same index in different orders"):
        ml.Predictions.from_estimator(LogisticRegression().fit(x, y), x[::-1], y)


@pytest.mark.parametrize("positive", ["versicolor", "virginica"])
@pytest.mark.parametrize(
    "model",
    [
        FixedThresholdClassifier(LogisticRegression(), threshold=0.2),
        FixedThresholdClassifier(LogisticRegression(), threshold=0.99999),
        TunedThresholdClassifierCV(LogisticRegression(), scoring="f1_macro", cv=2, thresholds=6),
        SVC(class_weight={"versicolor": 3, "virginica": 1}),
        KNeighborsClassifier(2),  # Its probabilities are often exactly 0.5.
    ],
)
def test_the_matrix_is_that_of_predict(model, positive):
    x, y = X[50:], SPECIES[50:]
    data = ml.Predictions.from_estimator(model.fit(x, y), x, y, positive=positive)
    at = ml.report(data).to_dict()["at"]
    expected = confusion_matrix(y == positive, model.predict(x) == positive)
    assert [[at["tn"], at["fp"]], [at["fn"], at["tp"]]] == expected.tolist()
    assert ml.report(data, threshold=0.4).to_dict()["at"]["threshold"] == 0.4


def test_among_several_classes_the_answers_are_those_of_predict():
    class Biased(LogisticRegression):
        def predict(self, X):
            return self.classes_[(self.predict_proba(X) * [1, 9, 1]).argmax(axis=1)]

    model = Biased().fit(X, SPECIES)
    found = ml.report(ml.Predictions.from_estimator(model, X, SPECIES)).to_dict()["multiclass"]
    assert found["accuracy"] == model.score(X, SPECIES) < 0.7
