from itertools import combinations

import numpy as np
import pytest

from metric_lectures.stage import PrPlot, Region, RocPlot
from metric_lectures.stage.layout import pixels
from metric_lectures.stage.widgets import curves
from metrics_core import rare_positives, separated_classes
from metrics_core.datasets import crossing_models
from metrics_core.luck import drawn_test_sets

LARGE, SMALL = Region(100, 150, 820, 790), Region(100, 150, 800, 480)
NAMES = ["logistic", "boosting", "random forest", "k-NN", "SVM", "naive Bayes"]
MODELS = {
    "crossing": crossing_models(),
    "three apart": [separated_classes(distance) for distance in (0.6, 1.5, 2.8)],
    "four alike": drawn_test_sets(1.5, 150, 150, 4),
    "three the same": [separated_classes(1)] * 3,
    "five of few cases": drawn_test_sets(1, 6, 6, 5),
    "six spread": [rare_positives(500, distance) for distance in np.linspace(0.3, 3, 6)],
}


@pytest.fixture(autouse=True)
def _axes_named_by_their_keys(monkeypatch):
    monkeypatch.setattr(curves, "words", str)


def distance(box, line):
    """By brute force, from the mobjects as drawn."""
    ends = np.array([pixels(point) for point in line.get_all_points()]).reshape(-1, 4, 2)
    x, y = np.linspace(ends[:, 0], ends[:, 3], 150).reshape(-1, 2).T
    return np.hypot(np.clip(x, box.left, box.right) - x, np.clip(y, box.top, box.bottom) - y).min()


@pytest.mark.parametrize("region", [LARGE, SMALL], ids=["large", "small"])
@pytest.mark.parametrize("kind", [RocPlot, PrPlot])
@pytest.mark.parametrize("models", MODELS)
def test_a_name_is_clear_of_all_lines_and_by_its_curve_or_its_marker(models, kind, region):
    plot = kind(dict(zip(NAMES, MODELS[models], strict=False)), region)
    boxes = [Region.around(plot[key]) for key in plot.keys("names")]
    lines = [plot[f"curve.{series}.line"] for series in range(len(MODELS[models]))]
    assert len(boxes) == len(lines)
    for series, box in enumerate(boxes):
        distances = [distance(box, line) for line in lines]
        assert min(*distances, distance(box, plot["guess"])) > 6
        assert region.joined(box).distance(region) < 1
        if plot.naming.is_legend:
            assert len(plot[f"names.{series}.marker"].points) and len(plot[f"curve.{series}.points"].points)
        else:
            assert np.argmin(distances) == series and distances[series] < 55
    for one, other in combinations(boxes, 2):
        both = one.joined(other)
        assert both.width > one.width + other.width or both.height > one.height + other.height


def test_only_curves_that_run_together_need_a_legend():
    def is_legend(models):
        return RocPlot(dict(zip("ABCD", MODELS[models], strict=False)), LARGE).naming.is_legend

    assert not is_legend("crossing") and not is_legend("three apart")
    assert is_legend("three the same")


def test_names_are_placed_once_for_a_whole_move():
    plot = RocPlot(dict(zip(NAMES, MODELS["four alike"], strict=False)), LARGE)
    curves._naming.cache_clear()
    move = plot.move(SMALL)
    move.begin()
    for alpha in np.linspace(0, 1, 10):
        move.interpolate(alpha)
        plot.follow(alpha)
    assert curves._naming.cache_info().misses == 1
