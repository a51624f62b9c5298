import numpy as np
import pytest
from pytest import approx

from metric_lectures.stage import PairGrid, Region, RocPlot
from metrics_core import Sweep, separated_classes, ten_people

REGION = Region(100, 150, 800, 790)
TIED = Sweep([1, 0, 1, 0, 0], [5, 5, 2, 3, 1])


def marks(grid):
    rows = grid.keys("marks")
    return ["".join(grid[key].text for key in grid.keys(row)) for row in rows]


def shown(grid, part):
    return sum(grid[key].fill_rgbas[0, 3] > 0 for row in grid.keys(part) for key in grid.keys(row))


@pytest.mark.parametrize("sign", [1, -1])
def test_each_tile_says_whether_its_pair_is_in_order_and_a_tie_counts_half(sign):
    grid = PairGrid(Sweep(TIED.labels, sign * TIED.scores, lower_is_positive=sign < 0), REGION)
    assert marks(grid) == ["½✓✓", "××✓"]
    assert [grid[f"columns.{n}.score"].text.lstrip("−") for n in range(3)] == ["5", "3", "1"]
    assert [grid[key].text for key in grid.keys("shares.rows")] == ["0.83", "0.33"]


def test_counting_lights_one_tile_at_a_time():
    sweep = ten_people()
    assert [shown(PairGrid(sweep, REGION, counted=n), "lit") for n in (0, 3, None)] == [
        0,
        3,
        sweep.ordered_pairs,
    ]


def test_on_a_plot_the_lit_tiles_are_those_under_the_curve():
    sweep = ten_people()
    roc = RocPlot(sweep, REGION)
    grid = PairGrid(sweep, plot=roc)
    lit = {key for row in grid.keys("lit") for key in grid.keys(row)}
    curve = roc.at(sweep.roc.x, sweep.roc.y)
    for row, column in np.ndindex(sweep.positives, sweep.negatives):
        x, y, _ = grid.tile(row, column).center
        assert (f"lit.{row}.{column}" in lit) == (y < np.interp(x, curve[:, 0], curve[:, 1]))


def test_many_pairs_are_one_area_as_large_as_the_auc():
    sweep = separated_classes(1, 500)
    grid = PairGrid(sweep, REGION)
    x, y, _ = grid["lit"].points.T
    area = abs(np.sum(x * np.roll(y, 1) - y * np.roll(x, 1))) / 2
    assert area / (grid["tiles"].width * grid["tiles"].height) == approx(sweep.auc, abs=0.002)
