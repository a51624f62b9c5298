"""Programs read `report --json`. It may gain keys, but these keep their names and meanings."""

import json
from pathlib import Path

from pytest import approx

ROWS = "outcome,risk\nill,0.9\nwell,0.7\nill,0.6\nwell,0.3\nwell,0.1\nill,\n"


def point(threshold, tp, fp, **more):
    fn, tn = 2 - tp, 3 - fp
    return {
        **{"threshold": threshold, "tp": tp, "fp": fp, "fn": fn, "tn": tn},
        "accuracy": (tp + tn) / 5,
        "precision": tp / (tp + fp) if tp + fp else None,
        "recall": tp / 2,
        "specificity": tn / 3,
        "fpr": fp / 3,
        "f1": 2 * tp / (2 * tp + fp + fn),
        **more,
    }


def report(run, *options):
    Path("ward.csv").write_text(ROWS)
    return json.loads(run("report", "ward.csv", "--json", *options).stdout)


def assert_holds(record, released):
    for key, value in released.items():
        if isinstance(value, dict):
            assert_holds(record[key], value)
        else:
            assert record[key] == approx(value), key


def test_the_released_keys(run):
    released = {
        **{"version": 1, "n": 5, "positives": 2, "skipped": 1, "label": "outcome", "score": "risk"},
        **{"positive": "ill", "negative": "well", "lower_is_positive": False},
        **{"auc": 5 / 6, "auc_ci_delong": [0.37136539, 1], "ap": 5 / 6, "ap_baseline": 0.4},
        "at": point(0.5, tp=2, fp=1),
        "best": {
            "f1": point(0.5, tp=2, fp=1),
            "youden": point(0.5, tp=2, fp=1),
            "cost": point(0.8, tp=1, fp=0, cost=1),
            "max_fpr": point(0.8, tp=1, fp=0),
        },
    }
    assert_holds(report(run, "--positive", "ill", "--cost-fp", "5", "--max-fpr", "10%"), released)


def test_what_is_undefined_is_null(run):
    record = report(run, "--positive", "ill", "--lower-is-positive", "--max-fpr", "0")
    assert_holds(record, {"lower_is_positive": True, "best": {"cost": None, "max_fpr": point(None, 0, 0)}})
