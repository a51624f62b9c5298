"""Rows that must not be pooled or counted once, and the options that choose and count them."""

import numpy as np
import pandas as pd
import pytest

from metrics_core.scorefile.limits import MAX_ROWS

TALLY = "label,score,{} / 1,3,7 / 0,3,1 / 1,2,2 / 0,2,4 / 1,1,0 / 0,1,9"


def two_models(cases, column):
    worse = cases.assign(score=cases.score.to_numpy()[::-1])
    return pd.concat([cases.assign(**{column: "tree"}), worse.assign(**{column: "net"})], ignore_index=True)


@pytest.mark.parametrize("column", ["model", "Model name", "algorithm", "method", "run_id", "모델"])
def test_two_models_rows_are_not_pooled(read, refusal, cases, holds, column):
    frame = two_models(cases, column)
    assert f"The column '{column}' marks 2 sets of scores" in refusal(frame)
    data = read(frame, where=f"{column}=tree")
    assert holds(data, cases)
    assert not data.warnings


def test_models_are_seen_in_any_order_of_rows(read, refusal, cases):
    cases["patient_id"] = range(200)
    assert "--where model=" in refusal(two_models(cases, "model").sample(frac=1, random_state=0))
    assert "--where method=" in refusal(two_models(cases, "method").sort_values("score"))
    assert "--where model=" in refusal(two_models(cases, "model")[1:])
    cars = cases.assign(model=["coupe"] * 50 + ["van"] * 150)
    assert "--where model=" in read(cars).warnings[0]


def test_the_same_cases_under_any_heading_are_refused(refusal, cases):
    assert "'x' marks 2 sets of scores for the same cases" in refusal(two_models(cases, "x"))


@pytest.mark.parametrize("parts", ["train test", "Training Validation", "train_1 holdout", "학습 테스트"])
def test_training_rows_are_not_pooled_with_held_out_rows(read, refusal, cases, holds, parts):
    training, held_out = parts.split()
    frame = cases.assign(part=[training] * 150 + [held_out] * 50)
    assert f"--where part={held_out}" in refusal(frame)
    assert holds(read(frame, where=f"part={held_out}"), cases[150:])
    assert holds(read(frame, where=[f"part={training}", f"part={held_out}"]), cases)


def test_a_flag_for_training_rows_is_refused(refusal, cases):
    assert "'is_train' marks training rows" in refusal(cases.assign(is_train=cases.index < 150))


@pytest.mark.parametrize("labels", [None, [1] * 20 + [0] * 30, [1, 0] * 25, [1, 0, 0, 0, 0] * 10])
@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("fold", [0, 1, 2, 3]),
        ("split", [0, 1, 2, 3]),
        ("model", ["Fold1", "Fold2", "Fold3", "Fold4"]),
        ("sex", ["F", "F", "M", "M"]),
        ("method", ["card", "cash", "cheque", "transfer"]),
        ("travel", ["train", "bus", "car", "bus"]),
        ("model", ["tree"] * 4),
    ],
)
def test_folds_and_unrelated_groups_are_pooled_without_a_word(read, cases, holds, labels, name, values):
    cases = cases.assign(label=labels * 4) if labels else cases
    data = read(cases.assign(**{name: np.repeat(values, 50)}))
    assert holds(data, cases)
    assert not data.warnings


@pytest.mark.parametrize(
    ("where", "kept"),
    [
        (["site=a"], [0.9, 0.8, 0.7]),
        (["SITE = A"], [0.9, 0.8, 0.7]),
        (["3==a"], [0.9, 0.8, 0.7]),
        (["site=C=1"], [0.6, 0.5]),
        (["site="], [0.4, 0.3]),
        (["site!=a"], [0.6, 0.5, 0.4, 0.3]),
        (["site=a", "site=c=1"], [0.9, 0.8, 0.7, 0.6, 0.5]),
        (["site=a", "dose=0.10"], [0.9, 0.8]),
        (["site=a", "score!=.9"], [0.8, 0.7]),
    ],
)
def test_where_keeps_rows(read, where, kept):
    rows = "1,.9,a,.1 / 0,.8,a,.1 / 1,.7,A,2 / 0,.6,C=1,.1 / 1,.5,C=1,2 / 0,.4,,2 / 1,.3,NA,2"
    data = read(f"label,score,site,dose / {rows}", score="score", where=where)
    assert (data.scores.tolist(), data.skipped) == (kept, 0)
    assert f"Kept {len(kept)} rows of 7" in data.notes[0]


@pytest.mark.parametrize(
    ("where", "said"),
    [
        ("site", "COLUMN=VALUE"),
        ("=a", "COLUMN=VALUE"),
        ("place=a", "no column 'place'"),
        ("site=z", "one of its values: 'a', 'b'"),
        ("site!=z", "one of its values: 'a', 'b'"),
        (["site=a", "site!=a"], "no row where"),
        ("label=1", "both classes"),
    ],
)
def test_a_mistaken_where_names_the_cause(refusal, where, said):
    assert said in refusal("label,score,site / 1,.9,a / 0,.8,a / 1,.7,b", where=where)


def test_where_comes_before_every_other_choice(read):
    text = "kind,seed,s / cat,7,.9 / dog,7,.4 / hen,7,oops / cat,8,.6 / cat,7,.3"
    data = read(text, where=["kind=cat", "kind=dog", "seed=7"], positive="cat")
    assert (data.labels.tolist(), data.scores.tolist()) == ([1, 0, 1], [0.9, 0.4, 0.3])


@pytest.mark.parametrize("name", ["count", "Freq", "n", "빈도"])
def test_a_table_of_counts_is_not_read_as_six_cases(read, refusal, name):
    assert f"'{name}' says how many cases" in refusal(TALLY.format(name))
    data = read(TALLY.format(name), count=name)
    assert data.scores[data.labels].tolist() == [3] * 7 + [2] * 2
    assert data.scores[~data.labels].tolist() == [3] + [2] * 4 + [1] * 9
    assert not data.warnings


def test_one_sign_of_counts_is_a_warning(read, cases, random):
    numbers = random.integers(1, 9, 200)
    assert "If 'patients' says how many" in read(TALLY.format("patients")).warnings[0]
    assert "If 'count' says how many" in read(cases.assign(count=numbers)).warnings[0]
    assert "were not applied" in read(cases.assign(sample_weight=numbers / 3)).warnings[0]
    assert not read(cases.assign(word_count=numbers, weight=numbers, n=1)).warnings


def test_counted_rows_are_skipped_as_cases(read):
    data = read('y,s,k / 1,.9,"1,200" / 0,.2,3 / 1,NA,5 / other,.5,0', count="k")
    assert (data.sweep.positives, data.sweep.negatives, data.skipped) == (1200, 3, 5)


@pytest.mark.parametrize(
    ("cell", "said"),
    [
        *((cell, "Row 3") for cell in ("-1", "2.5", "", "many", "inf", "50%")),
        *((cell, f"{MAX_ROWS:,} cases, the limit") for cell in (MAX_ROWS, "1e300", 2**63)),
    ],
)
def test_a_count_is_a_whole_number_within_the_limit(refusal, cell, said):
    assert said in refusal(f"y,s,k / 1,.9,2 / 0,.2,{cell} / 0,.1,1", count="k")


@pytest.mark.parametrize(
    "text", ["y,s,k / 1,.9,5.000 / y,s,k / 0,.2,1.000", "y;s;k / 1;0,9;5,000 / 0;0,2;1,000"]
)
def test_a_counts_decimal_zeros_are_no_thousands(read, text):
    assert read(text, count="k").sweep.total == 6


def test_a_count_needs_a_column_of_its_own(refusal):
    assert "--score and --count both name" in refusal(TALLY.format("n"), score="n", count="3")
    assert "No column is left for the scores" in refusal("y,n / 1,2 / 0,3", count="n")


@pytest.mark.parametrize("code", [999, -999, 9999, 99, -99.9, -1])
def test_a_missing_value_code_is_no_probability(read, refusal, cases, holds, code):
    cases.loc[[4, 9], "score"] = code
    assert f'--where "score!={code}"' in refusal(cases)
    assert holds(read(cases, where=f"score!={code}"), cases.drop([4, 9]))


@pytest.mark.parametrize(("scale", "code"), [(100, 999), (100, -999), (4, 9)])
def test_a_code_that_could_be_a_score_is_a_warning(read, cases, scale, code):
    cases["score"] *= scale
    cases.loc[4, "score"] = code
    assert f"has {code} in 1 row" in read(cases).warnings[0]


@pytest.mark.parametrize("scores", ["99 80 41 7", "999 850 300 420", "-1 0 1 0", "9 7 4 1", "5000 3 2 1"])
def test_scores_that_only_resemble_a_code(read, scores):
    assert not read(pd.DataFrame({"label": [1, 0, 1, 0], "score": scores.split()})).warnings
