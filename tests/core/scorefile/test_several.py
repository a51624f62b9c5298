"""Several models, and several classes."""

from functools import partial

import numpy as np
import pandas as pd
import pytest

from metrics_core import Average, read_predictions

PETS = "cat,.7,.2,.1 / dog,.3,.6,.1 / fox,.5,.1,.4 / cat,.6,.1,.3"
MATRIX = [[2, 0, 0], [0, 1, 0], [1, 0, 0]]


@pytest.fixture
def read_all(read):
    return partial(read, reader=read_predictions)


@pytest.fixture
def refused(refusal):
    return partial(refusal, reader=read_predictions)


def test_a_row_that_one_model_lacks_is_skipped_for_all(read_all):
    data = read_all("y,a,b / 1,.9,.8 / 0,,.7 / 1,.6,NA / 0,.2,.1 / 0,.3,.4", score=["b", "a"])
    assert [(m.score_column, m.scores.tolist(), m.skipped) for m in data.models] == [
        ("b", [0.8, 0.1, 0.4], 2),
        ("a", [0.9, 0.2, 0.3], 2),
    ]
    assert (
        "(rows 3, 4). A row that lacks one score is skipped for all: 'b' lacks 1, 'a' lacks 1"
        in data.notes[1]
    )


def test_a_column_named_twice_is_one_model_and_keeps_its_last_place(read_all):
    data = read_all("y,a,b / 1,.9,.8 / 0,.1,.7", score=["a", "b", "A"])
    assert [model.score_column for model in data.models] == ["b", "a"]


def test_six_models_and_twenty_classes_are_the_limits(read_all, refused, random):
    frame = pd.DataFrame(random.random((42, 21))).add_prefix("p").assign(label=np.arange(42) % 21)
    assert "limit is 20" in refused(frame)
    assert len(read_all(frame.drop(columns="p20"), where="label!=20").scores.classes) == 20
    assert "limit is 6" in refused(frame, positive="3", score=list(frame)[:7])
    assert len(read_all(frame, positive="3", score=list(frame)[:6]).models) == 6


@pytest.mark.parametrize(
    "header",
    [
        "cat,dog,fox",
        "p_cat,p_dog,p_fox",
        ".pred_cat,.pred_dog,.pred_fox",
        "P(Cat),P(DOG),P(fox)",
        "catProb,dogProb,foxProb",
    ],
)
def test_a_column_is_named_after_its_class(read_all, header):
    data = read_all(f"truth,{header} / {PETS}")
    assert (data.scores.counts().table.tolist(), data.warnings) == (MATRIX, ())


@pytest.mark.parametrize(
    "names",
    [
        ("dog", "hot dog", "hot"),
        ("A+", "A-", "A"),
        ("-1", "0", "1"),
        ("none", "mild", "severe"),
        ("개", "고양이", "새"),
    ],
)
def test_classes_that_look_alike_keep_their_own_columns(read_all, names):
    rows = PETS.replace("dog", "{1}").replace("cat", "{0}").replace("fox", "{2}")
    data = read_all(f"truth,p_{{0}},p_{{1}},p_{{2}} / {rows}".format(*names))
    assert (data.scores.classes, data.scores.counts().table.tolist()) == (names, MATRIX)


def test_counts_and_gaps_apply_to_classes(read_all):
    data = read_all(
        "truth,cat,dog,fox,k / cat,.7,.2,.1,3 / dog,.3,.6,.1,1 / fox,.5,.1,.4,2 / fox,,1,0,4", count="k"
    )
    assert (data.scores.sizes, data.skipped) == ([3, 1, 2], 4)


def test_a_column_without_its_class_can_still_be_the_answer(read_all):
    data = read_all("truth,cat,dog,fox,owl,age / cat,.1,.2,.1,.6,4 / dog,.3,.6,.1,0,2 / fox,.2,.1,.6,.1,9")
    assert data.scores.counts()["cat", "owl"] == 1
    assert data.scores.auc(Average.MACRO) is None
    assert "No row has the class 'owl'" in data.warnings[0]


def test_a_spare_logit_is_not_left_out(read_all, refused):
    text = "truth,z_cat,z_dog,z_fox,z_owl / cat,3,2,1,6 / dog,3,6,1,0 / fox,2,1,6,1"
    assert "'z_owl' is named like a class's score" in refused(text)
    assert read_all(text, score=["2", "3", "4", "5"]).scores.counts()["cat", "owl"] == 1


def test_rows_that_do_not_add_up_are_named(read_all):
    data = read_all(f"truth,cat,dog,fox / {PETS} / dog,.1,.7,.7 / dog,.33,.33,.33")
    assert "do not add up to 1 in 1 row: row 6 has 1.5" in data.warnings[0]


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        (f"truth,cat,dog,fox / {PETS} / owl,.1,.2,.7", {}, "'owl' (row 6) has no score column"),
        ("y,p_yes,p_no / yes,.9,.1 / no,.2,.8 / yse,.7,.3", {}, "'yse' (row 4) has no score column"),
        (f"truth,cat,dog,fox / {PETS}", {"score": "cat"}, "--positive"),
        (f"truth,cat,dog,fox / {PETS}", {"lower_is_positive": True}, "--lower-is-positive"),
        (f"truth,cat,dog,fox / {PETS}", {"positive": "owl"}, "'cat', 'dog', 'fox'"),
        ("y,a0,a1,a2,b0,b1,b2 / 0,1,0,0,0,1,0 / 1,0,1,0,1,0,0 / 2,0,0,1,0,0,1", {}, "Several models cannot"),
        ("y,p0,p1,p2,p0,p1,p2 / 0,1,0,0,0,1,0 / 1,0,1,0,1,0,0 / 2,0,0,1,0,0,1", {}, "Several models cannot"),
        ("label,kind,a,b,c / a,b,.8,.1,.1 / b,b,.1,.8,.1 / c,a,.1,.1,.8", {}, "perhaps 'kind'"),
        ("truth,a,b,c,split / a,.8,.1,.1,train / b,.1,.8,.1,test / c,.1,.1,.8,test", {}, "'split'"),
        (f"truth,a,b,c / {PETS}", {}, "No score columns are named after the classes of 'truth'"),
        ("truth,a,b / ,.1,.9 / ,.8,.2", {}, "'truth' is empty"),
        ("y,a,b / 1,.9, / 0,,.7", {"score": ["a", "b"]}, "No row has a score in all"),
    ],
)
def test_a_refusal_names_its_cause(refused, text, options, cause):
    assert cause in refused(text, **options)


def test_positive_sets_a_class_against_the_rest_by_its_own_column(read):
    data = read(f"truth,p_cat,p_dog,p_fox / {PETS}", positive="FOX")
    assert (data.labels.tolist(), data.scores.tolist()) == ([0, 0, 1, 0], [0.1, 0.1, 0.4, 0.3])
    assert (data.negative, data.is_against_rest, data.warnings) == ("not fox", True, ())


def test_a_third_class_without_columns_may_be_a_slip(read):
    data = read("y,s / yes,.9 / no,.2 / yse,.8 / no,.1 / yes,.7", positive="yes")
    assert "Row 4 has the rarest, 'yse'. All but 'yes' count as negative." in data.warnings[0]
    assert "'Total'" in read(f"truth,cat,dog,fox / {PETS} / Total,2.1,1,.9", positive="cat").warnings[0]


def softmax(logits):
    return np.exp(logits) / np.exp(logits).sum(axis=1, keepdims=True)


def logits(random, classes, heading):
    """Labels, and logits in which each row has an offset of its own that softmax cancels."""
    label = np.arange(90) % classes
    table = random.normal(1.5 * np.eye(classes)[label]) + random.normal(0, 5, (90, 1))
    return pd.DataFrame(table).add_prefix(heading).assign(label=label), softmax(table)


@pytest.mark.parametrize("score", [(), "logit_1", ["logit_0", "logit_1"]])
def test_one_of_two_logits_is_never_ranked_alone(read_all, random, score):
    frame, expected = logits(random, 2, "logit_")
    data = read_all(frame, score=score)
    assert [model.scores for model in data.models] == [pytest.approx(expected[:, 1])]
    assert "softmax" in " ".join(data.notes + data.warnings)


def test_two_columns_that_may_be_logits_or_models_are_named(read, random):
    frame, _ = logits(random, 2, "out")
    data = read(frame, score="out1")
    assert data.scores.tolist() == frame.out1.tolist()
    assert "'out0' are one model's logits" in data.warnings[0]


def test_the_logits_of_several_classes_go_through_softmax(read, read_all, random):
    frame, expected = logits(random, 3, "z")
    assert read_all(frame).scores.scores == pytest.approx(expected)
    assert read(frame, positive="2").scores == pytest.approx(expected[:, 2])
    assert read(frame, positive="2", score="z2").scores == pytest.approx(expected[:, 2])


def test_huge_logits_keep_their_order(read):
    data = read("label,logit_0,logit_1 / 1,-400,500 / 0,-300,400 / 1,0,800 / 0,900,0")
    assert data.sweep.auc == 1


def test_columns_named_after_two_classes_need_no_option(read, cases, holds):
    frame = pd.DataFrame({"obs": cases.label.map({1: "yes", 0: "no"}), "no": 1 - cases.score})
    assert holds(read(frame.assign(yes=cases.score, depth=cases.index % 7)), cases)


def test_a_one_hot_feature_is_not_the_score(read, cases, holds):
    smoker = cases.index % 2
    assert holds(
        read(
            cases.rename(columns={"score": "oof"}).assign(smoker_0=1 - smoker, smoker_1=smoker), score="oof"
        ),
        cases,
    )
    assert holds(read(cases.assign(smoker_0=1 - smoker, smoker_1=smoker)), cases)


def test_a_model_of_three_classes_may_be_tested_on_two(read_all):
    data = read_all("y,p0,p1,p2 / 0,.6,.3,.1 / 1,.2,.3,.5 / 1,.1,.8,.1")
    assert data.scores.counts().table.tolist() == [[1, 0, 0], [0, 1, 1], [0, 0, 0]]


@pytest.mark.parametrize("positive", [None, "2"])
@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("y,p0,p1,p2 / 1,.6,.3,.1 / 2,.2,.7,.1 / 3,.1,.1,.8", "labels count from 1"),
        ("y,p1,p2,p3 / 0,.6,.3,.1 / 1,.2,.7,.1 / 2,.1,.1,.8", "labels count from 0"),
        ("y,p0,p1 / 1,.6,.4 / 2,.3,.7", "labels count from 1"),
    ],
)
def test_labels_and_columns_that_count_from_different_starts(refused, text, said, positive):
    assert said in refused(text, positive=positive)


def test_a_models_number_is_not_a_class(read_all, refusal, cases, random):
    models = (
        pd.DataFrame(random.random((200, 6))).add_prefix("m").assign(label=cases.label, m0=1 - cases.score)
    )
    data = read_all(models, score=list(models)[:6])
    assert (len(data.models), data.warnings) == (6, ())
    assert not read_all(models[["label", "m0"]].assign(m0=cases.score)).warnings
    assert "named after the negative class" in refusal(
        pd.DataFrame({"y": cases.label, "p0": 1 - cases.score})
    )
