"""A reader who knows every case's scores tries to learn single cases' classes from the page alone."""

import re

import numpy as np
import pandas as pd
import pytest
from scipy.optimize import linprog
from scipy.special import expit, softmax

import metric_lectures as ml

ROWS = 300


def models(seed, *noises):
    """Labels, and models that add noise to one signal, so that those with little noise nearly agree."""
    random = np.random.default_rng(seed)
    labels = (random.random(ROWS) < 0.3).astype(int)
    signal = random.normal(2.0 * labels - 1)
    return labels, {f"model_{k}": expit(signal + random.normal(0, by, ROWS)) for k, by in enumerate(noises)}


def classes(seed):
    random = np.random.default_rng(seed)
    labels = random.integers(0, 3, ROWS)
    shares = softmax(1.5 * random.normal(2.2 * np.eye(3)[labels]), axis=1)
    return labels, dict(zip("012", shares.T, strict=True))


DATA = {
    "one model": models(0, 0),
    **{f"twins {seed}": models(seed, 0, 0.02) for seed in (3, 5, 8)},
    **{f"three models {seed}": models(seed, 0.9, 0.9, 0.9) for seed in range(3)},
    **{f"three classes {seed}": classes(seed) for seed in (3, 5, 8)},
}


@pytest.fixture
def page(explore, tmp_path):
    def run(labels, scores, *options):
        pd.DataFrame({"label": labels, **scores}).to_csv(tmp_path / "ward.csv", index=False)
        return explore("--data", tmp_path / "ward.csv", *(f"--score={name}" for name in scores), *options)

    return run


def read_ranges(content, scores):
    """For each range between two stops: who is in it, the class that it counts, and how many have it."""
    for view, (name, own) in zip(content["views"], scores.items(), strict=True):
        [shown] = view["populations"]
        ends = {"flag nothing": np.inf, "flag everything": -np.inf}
        cuts = [ends.get(text) or float(text[2:]) for _, text in view["stops"]]
        found = [shown["points"][index][1] for index in shown["point_at"]]
        for low, high, count in zip(cuts, cuts[1:], -np.diff(found), strict=False):
            if (members := (own >= low) & (own < high)).any():
                yield members, int(name) if name.isdigit() else 1, count


def proved(ranges, labels):
    """The cases whose class follows from the counts, by a linear program over every way to meet them."""
    kinds = np.eye(labels.max() + 1)
    sums = [np.kron(members, kinds[kind]) for members, kind, _ in ranges]
    equations = np.vstack([sums, np.kron(np.eye(ROWS), np.ones(len(kinds)))])
    totals, truth = [*(count for *_, count in ranges), *np.ones(ROWS)], kinds[labels].ravel() == 1
    certain = np.ones(ROWS, dtype=bool)
    while True:
        costs = np.repeat(certain, len(kinds)) * truth * 1.0
        doubted = certain & (linprog(costs, A_eq=equations, b_eq=totals).x[truth] < 1 - 1e-7)
        if not doubted.any():
            return certain
        certain &= ~doubted


def in_plain_sight(ranges, labels):
    """The cases whose class is told by ranges that have all of a class or none of it."""
    possible = np.ones((ROWS, labels.max() + 1), dtype=bool)
    for members, kind, count in ranges:
        if count in (0, members.sum()):
            possible[members] &= (np.arange(possible.shape[1]) == kind) == bool(count)
    return possible.sum(axis=1) == 1


@pytest.mark.parametrize("name", DATA)
def test_no_sum_or_difference_of_counts_is_about_fewer_than_ten_cases(page, name):
    labels, scores = DATA[name]
    ranges = list(read_ranges(page(labels, scores).content, scores))
    assert len(ranges) >= 15 and all((labels[who] == kind).sum() == count for who, kind, count in ranges)
    sets = np.array([members for members, *_ in ranges], dtype=float)
    assert np.diag(np.linalg.pinv(sets, 1e-10) @ sets).max() < 0.1 + 1e-6
    assert not (proved(ranges, labels) & ~in_plain_sight(ranges, labels)).any()


def test_the_same_attack_reads_nearly_everyone_from_a_page_that_shows_cases(page):
    labels, scores = DATA["one model"]
    assert proved(list(read_ranges(page(labels, scores, "--show-cases").content, scores)), labels).sum() > 290


def test_nothing_else_in_the_page_depends_on_a_single_case(page):
    """Moving scores within their ranges, the outermost too, changes only the two areas."""
    labels, scores = DATA["one model"]
    before, moved = page(labels, scores).html, scores["model_0"].copy()
    for members, *_ in read_ranges(page(labels, scores).content, scores):
        moved[members] = np.roll(moved[members], 1)
    moved[[moved.argmin(), moved.argmax()]] += [-1e-3, 1e-3]
    after = page(labels, {"model_0": moved}).html
    assert len({re.sub(r"(AUC|AP) = [\d.]+", "", html) for html in (before, after)}) == 1


def test_a_threshold_that_would_single_out_a_case_is_skipped_and_named(page):
    labels, scores = DATA["one model"]
    result = page(labels, scores, "--threshold", np.sort(scores["model_0"])[-3].round(4))
    assert "skips your threshold" in result.stderr and not any("θ" in text for text in result.view["buttons"])
    view = page(labels, scores, "--threshold", 0.4321).view
    assert view["stops"][view["start"]][1] == "≥ 0.4321"


def test_a_rare_class_is_left_out_and_the_models_answers_are_not_counted(page):
    labels, scores = DATA["three classes 3"]
    result = page(np.where((labels == 2) & (np.arange(ROWS) > 9), 0, labels), scores)
    assert result.content["absent"] == ["label = 2 (too few cases)"] and "--show-cases" in result.stderr
    assert [view["remark"] for view in result.content["views"]] == ["", ""]


@pytest.mark.parametrize("command", ["explore", "course"])
@pytest.mark.parametrize(
    ("labels", "scores"),
    [
        (np.arange(60) % 2, np.arange(60)),
        (np.arange(200) % 25 == 0, np.arange(200)),
        (np.arange(200) % 2, np.arange(200) > 195),
    ],
    ids=["few rows", "few positives", "few flagged"],
)
def test_small_data_are_refused_before_any_work(cli, score_file, tmp_path, command, labels, scores):
    refused = cli(command, "--data", score_file(labels, scores), "--label", "label", "--out", "out")
    assert refused.exit_code == 1 and "--show-cases" in refused.stderr and not (tmp_path / "out").exists()


def test_python_names_its_own_keyword(tmp_path):
    data = ml.Predictions([1, 0, 1, 0], [4, 3, 2, 1])
    with pytest.raises(ml.LectureError, match="show_cases"):
        ml.explore(data=data, out=tmp_path)
    assert ml.explore(data=data, out=tmp_path, show_cases=True).page.is_file()
