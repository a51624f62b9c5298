"""Whatever the scores' scale, the threshold written at every stop gives the numbers stored for it."""

import math

import numpy as np
import pytest

from metric_lectures.model.edition import Edition
from metric_lectures.model.lecture import Lecture
from metric_lectures.model.own_data import OwnData
from metric_lectures.model.ruler import Ruler
from metric_lectures.publish.explorer.build import explorer_page
from metrics_core import Cell, ScoreData, Sweep, normal_quantiles

LABELS = np.repeat([True, False], [300, 700])
BELLS = np.concatenate([1 + normal_quantiles(300), normal_quantiles(700)])
SCALES = {
    "ordinary": (BELLS, "score"),
    "whole numbers": (np.round(50 + 10 * BELLS), "score"),
    "tiny": (BELLS * 1e-300, "score"),
    "huge": (BELLS * 2e299, "score"),
    "far from zero": (1e12 + BELLS, "score"),
    "a few floats apart": (1 + np.round(8 * BELLS) * 2.3e-16, "score"),
    "p-values": (10 ** (20 * BELLS - 90), "score, on a log scale"),
    "one outlier": (np.append(1e9, BELLS[1:]), "score, spaced by rank"),
    "uneven ratings": (np.round(BELLS) ** 3, "score, spaced by rank"),
    "all the same": (np.full(1000, 7.0), "score"),
}


def number(text):
    return float(text.replace("−", "-").replace(",", ""))


def counts_at(view, stop):
    population = view["populations"][0]
    return population["points"][population["point_at"][stop]][1:5]


@pytest.mark.filterwarnings("error::RuntimeWarning")
@pytest.mark.parametrize("lower", [False, True])
@pytest.mark.parametrize("scale", SCALES)
def test_every_stop_is_true(explore, score_file, scale, lower):
    scores, axis = SCALES[scale]
    options = ["--show-cases", "--label", "label", "--score", "score", *["--lower-is-positive"] * lower]
    view = explore("--data", score_file(LABELS, scores), *options).view
    sweep, steps = Sweep(LABELS, scores, lower_is_positive=lower), set()
    for stop, (_, text) in enumerate(view["stops"]):
        beyond = -math.inf if lower else math.inf
        point = sweep.at(beyond if text == "flag nothing" else number(text[2:]))
        assert counts_at(view, stop) == [point[cell] for cell in Cell]
        steps.add(point.step)
    assert {0, len(sweep.thresholds) - 1} <= steps and len(steps) >= min(len(sweep.thresholds), 250)
    places = [place for place, _ in view["stops"]]
    assert places == sorted(places) and places[0] >= 0 and places[-1] <= 1
    assert view["axis"] == axis and view["ticks"]
    assert "log" not in axis or all(text.startswith("1e") for _, text in view["ticks"])


@pytest.mark.filterwarnings("error::RuntimeWarning")
@pytest.mark.parametrize("lower", [False, True])
@pytest.mark.parametrize("scale", SCALES)
def test_every_stop_of_private_data_is_true_and_ten_cases_from_the_next(explore, score_file, scale, lower):
    scores, axis = SCALES[scale]
    view = explore(
        "--data", score_file(LABELS, scores), "--score", "score", *["--lower-is-positive"] * lower
    ).view
    sweep, flagged = Sweep(LABELS, scores, lower_is_positive=lower), []
    ends = {"flag nothing": sweep.at_step(0), "flag everything": sweep.at_step(-1)}
    for stop, (_, text) in enumerate(view["stops"]):
        point = ends[text] if text in ends else sweep.at(number(text[2:]))
        assert counts_at(view, stop) == [point[cell] for cell in Cell]
        flagged.append(point.flagged)
    assert min(np.diff(flagged) * (1 if lower else -1)) >= 10 and {0, 1000} <= set(flagged)
    assert len(flagged) >= min(len(sweep.thresholds) / 5, 25)
    places = [place for place, _ in view["stops"]]
    assert places == sorted(set(places)) and places[0] >= 0 and places[-1] <= 1
    assert view["axis"] == ("score" if scale == "uneven ratings" else axis)
    assert all(0 <= place <= 1 for place, _ in view["ticks"])
    assert view["populations"][0]["roc"]["area"] == f"AUC = {sweep.auc:.2f}"


def test_buttons_lead_to_the_goals(explore, score_file):
    goals = ("--show-cases", "--threshold", "0.123456", "--cost-fn", "5", "--max-fpr", "0.1%")
    view, sweep = explore("--data", score_file(LABELS, BELLS), *goals).view, Sweep(LABELS, BELLS)
    expected = {
        "θ = 0.123456": sweep.at(0.123456),
        "Best F1": sweep.best("f1"),
        "Best Youden’s J": sweep.best_youden(),
        "Lowest cost": sweep.cheapest(miss=5, false_alarm=1),
        "FPR within 0.1%": sweep.best_within(0.001),
    }
    assert view["buttons"] == list(expected) and view["stops"][view["start"]][1] == "≥ 0.123456"
    for stop, point in zip(view["populations"][0]["jumps"], expected.values(), strict=True):
        assert counts_at(view, stop) == [point[cell] for cell in Cell]


@pytest.mark.parametrize("scale", ["ordinary", "p-values", "one outlier", "uneven ratings"])
def test_the_best_threshold_stands_and_reads_as_in_the_video(explore, score_file, scale):
    scores, _ = SCALES[scale]
    view = explore("--data", score_file(LABELS, scores), "--show-cases", "--score", "score").view
    sweep = Sweep(LABELS, scores)
    cut = Ruler(sweep).cut(sweep.best("f1").step)
    stop = view["populations"][0]["jumps"][view["buttons"].index("Best F1")]
    assert view["stops"][stop] == [pytest.approx(cut.place, abs=0.004), f"≥ {cut.number}"]


@pytest.mark.parametrize(
    ("header", "lang", "names"),
    [
        ("outcome,risk\n", "en", ["risk", "positive: outcome = 1", "negative: outcome = 0"]),
        ("", "ko", ["점수", "양성: 1", "음성: 0"]),
    ],
)
def test_bare_labels_and_unnamed_columns_are_named_as_in_the_video(explore, tmp_path, header, lang, names):
    (tmp_path / "scores.csv").write_text(header + "1,0.9\n1,0.4\n0,0.5\n0,0.1\n")
    view = explore("--data", tmp_path / "scores.csv", "--lang", lang, "--show-cases").view
    assert [view["axis"], *view["classes"]] == names


def test_the_page_warns_of_the_scores_and_keeps_the_file_name_out(explore, score_file):
    file = score_file([1, 1, 0, 0], [9, 4, 5, 1])
    result = explore("--data", file, "--show-cases")
    assert "reveals the scores" in result.html
    assert file.stem not in result.html and file.parent.name not in result.html
    assert len(result.view["populations"][0]["picture"]["figures"]) == 4


def test_the_example_is_credited_and_not_warned_of(explore):
    result = explore("your-data", "--lang", "ko")
    assert "Wolberg" in result.html and "양성: 악성" in result.view["classes"] and result.stderr == ""


@pytest.mark.parametrize("show_cases", [False, True])
def test_a_million_rows_make_a_small_page(show_cases):
    random = np.random.default_rng(0)
    labels = random.random(1_000_000) < 0.1
    names = {"label_column": "y", "score_column": "s", "positive": "1", "negative": "0"}
    rows = ScoreData(labels=labels, scores=random.normal(labels), **names)
    lecture, data = Lecture.find("your-data"), OwnData(given=rows)
    page = explorer_page(Edition(lecture, data=data, show_cases=show_cases), pytest.fail)
    assert len(page.encode()) < 2_000_000 and f"{labels.sum():,} positives" in page
