"""Which columns are taken for the truth and the score, and when the reader must ask instead."""

import numpy as np
import pandas as pd
import pytest


def predicted(cases, threshold=0.5):
    return (cases.score >= threshold).astype(int)


def confidence(cases):
    return np.maximum(cases.score, 1 - cases.score)


@pytest.mark.parametrize("name", ["class", "Label", "target", "outcome"])
@pytest.mark.parametrize("words", [{1: 1, 0: 0}, {1: "yes", 0: "no"}, {1: "left", 0: "stayed"}])
@pytest.mark.parametrize("threshold", [0.5, 0.3])
def test_predicted_classes_are_not_taken_for_the_truth(read, refusal, cases, holds, name, words, threshold):
    frame = pd.DataFrame(
        {"churn": cases.label.map(words), name: predicted(cases, threshold), "prob": cases.score}
    )
    assert "'churn' could be the truth. Pass --label" in refusal(frame)
    assert holds(read(frame, label="churn", positive=str(words[1])), cases)
    assert read(frame, label=name).sweep.auc == 1


def test_a_cut_is_seen_through_rounding_a_reversed_score_and_a_second_model(refusal, cases, random):
    frame = pd.DataFrame({"churn": cases.label, "class": predicted(cases)})
    assert "could be the truth" in refusal(frame.assign(score=cases.score.round(1)))
    assert "could be the truth" in refusal(frame.assign(score=1 - cases.score))
    assert "could be the truth" in refusal(frame.assign(prediction=predicted(cases)), score="prediction")
    second = (cases.score + random.random(200)) / 2
    assert "could be the truth" in refusal(frame.assign(prob=cases.score, second=second), score="second")


def test_a_truth_that_the_scores_hardly_follow_is_still_named(refusal, cases, random):
    frame = cases.assign(label=predicted(cases), churn=random.permutation(cases.label))
    assert "'churn' could be the truth" in refusal(frame)


def test_predictions_alone_are_no_evaluation(read, refusal, cases):
    frame = pd.DataFrame({"predicted": predicted(cases), "probability": cases.score})
    assert "need the true classes" in refusal(frame)
    assert "need the true classes" in read(frame, label="predicted").warnings[0]


def test_a_perfect_model_is_still_read(read, cases, random):
    perfect = cases.assign(label=predicted(cases))
    for frame in (
        perfect,
        perfect.assign(sex=random.choice(["F", "M"], 200)),
        perfect.assign(flagged=predicted(cases, 0.7), copy=perfect.label),
        perfect.rename(columns={"label": "y_true"}).assign(smoker=cases.label),
        perfect.assign(label=perfect.label.map({1: "ill", 0: "well"}), sex=cases.label.map({1: "F", 0: "M"})),
    ):
        data = read(frame, positive="ill" if "ill" in set(frame.iloc[:, 0]) else None)
        assert (data.sweep.auc, data.warnings) == (1, ())


def test_a_feature_named_like_a_label_is_refused(refusal, cases, random):
    frame = pd.DataFrame(
        {"class": random.permutation(cases.label), "survived": cases.label, "p": cases.score}
    )
    assert "'survived' could be the truth" in refusal(frame, score="p")


@pytest.mark.parametrize(
    "columns",
    [
        lambda c: {"Churned": c.label, "Scored Labels": predicted(c), "Scored Probabilities": c.score},
        lambda c: {"predict": predicted(c), "p0": 1 - c.score, "p1": c.score, "actual": c.label},
        lambda c: {"age": np.arange(200) % 50, "y": c.label, "0": 1 - c.score, "1": c.score},
        lambda c: {"truth": c.label, ".pred_class": predicted(c), ".pred_0": 1 - c.score, ".pred_1": c.score},
        lambda c: {"y_true": c.label, "y_pred": predicted(c), "y_prob": c.score},
    ],
)
def test_the_columns_that_tools_write(read, cases, holds, columns):
    data = read(pd.DataFrame(columns(cases)))
    assert holds(data, cases)
    assert not data.warnings


@pytest.mark.parametrize("name", ["credit_score", "Apgar score", "신용점수"])
def test_a_feature_does_not_win_by_being_called_a_score(read, refusal, cases, holds, random, name):
    frame = pd.DataFrame({"label": cases.label, name: random.integers(300, 850, 200), "oof": cases.score})
    assert f"--score with one of: 'oof', '{name}'" in refusal(frame)
    assert holds(read(frame, score="oof"), cases)
    assert not read(frame, score=name).warnings
    assert "--score with one of: 'oof'" in refusal(frame.assign(oof=10 * cases.score - 5))


def test_the_luckiest_of_many_features_is_no_rival(read, cases, random):
    frame = pd.DataFrame(random.random((60, 300))).add_prefix("f")
    assert not read(frame.assign(label=cases.label, risk_score=random.random(60))).warnings


def test_a_named_score_wins_over_features_that_are_no_rivals(read, cases, holds, random):
    features = {"ratio": random.random(200), "age": random.integers(20, 90, 200), "rest": 1 - cases.score}
    leak = (cases.label + random.random(200)) / 2
    for frame in (cases.rename(columns={"score": "risk_score"}), cases.assign(leak=leak)):
        data = read(frame.assign(**features))
        assert holds(data, cases)
        assert not data.warnings


@pytest.mark.parametrize("words", [{1: 1, 0: 0}, {1: "LABEL_1", 0: "LABEL_0"}, {1: "spam", 0: "ham"}])
@pytest.mark.parametrize(("name", "scale"), [("label", 1), ("predicted", 1), ("predicted", 100)])
def test_confidence_in_the_predicted_class_is_refused(refusal, cases, words, name, scale):
    frame = {"truth": cases.label, name: predicted(cases).map(words), "score": scale * confidence(cases)}
    assert "confidence in the predicted class" in refusal(pd.DataFrame(frame), label="truth")


def test_confidence_is_refused_when_the_prediction_has_the_labels_name(refusal, cases):
    frame = pd.DataFrame({"churn": cases.label, "Label": predicted(cases), "Score": confidence(cases)})
    assert "predicted class, which is either 'Label' or 'churn'" in refusal(frame)


def test_confidence_is_refused_where_no_name_gives_the_prediction_away(refusal, cases):
    frame = cases.assign(score=confidence(cases), answer=predicted(cases).map({1: "A", 0: "B"}))
    assert "confidence in the predicted class" in refusal(frame)


def test_a_column_called_confidence_that_is_never_below_one_half_is_refused(read, refusal, cases):
    frame = cases.rename(columns={"score": "confidence"})
    assert not read(frame).warnings
    assert "confidence in the predicted class" in refusal(frame.assign(confidence=confidence(cases)))


def test_high_scores_beside_a_telling_feature_are_no_confidence(read, cases, random):
    telling = np.where(cases.label ^ (random.random(200) < 0.1), "X", "Y")
    frame = cases.assign(score=0.5 + cases.score / 2, diagnosis=telling)
    assert not read(frame, label="label").warnings


@pytest.mark.parametrize(
    "header", ["fpr,tpr,threshold", "Recall,Precision,cutoff", "1 - Specificity,Sensitivity,x"]
)
def test_a_curves_points_are_no_cases(refusal, header):
    assert "points of a curve" in refusal(f"{header} / 0,0,inf / 0,0.5,0.8 / 0.5,1,0.4 / 1,1,0.1")


def test_cases_may_carry_their_rates(read):
    text = "sick,score,tpr,fpr / 0,.95,0,.3 / 1,.9,.5,.3 / 0,.7,.5,.7 / 1,.6,1,.7 / 0,.1,1,1"
    assert read(text).sweep.auc == 0.5
