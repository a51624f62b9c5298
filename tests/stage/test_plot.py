import numpy as np
import pytest

from metric_lectures.stage import Plot, Region


def curve_of(x, y, **options):
    plot = Plot()
    tracing = plot.curve("line", x, y, **options)
    tracing.begin()
    tracing.finish()
    return plot, plot["line.line"].points


@pytest.mark.parametrize(
    ("x", "y", "pieces"),
    [
        ([-1, 2], [-1, 2], [[(0, 0), (1, 1)]]),
        ([0, 0.5, 1], [0, 2, 0], [[(0, 0), (0.25, 1)], [(0.75, 1), (1, 0)]]),
        ([0, 0, 1], [0, 1, 1], [[(0, 0), (0, 1)], [(0, 1), (1, 1)]]),
        ([0, 0.2, 0.5, 0.8, 1], [0, 0.2, np.inf, 0.8, 1], [[(0, 0), (0.2, 0.2)], [(0.8, 0.8), (1, 1)]]),
        ([0, 0.5, 1], [np.nan, 0.5, 1], [[(0.5, 0.5), (1, 1)]]),
    ],
    ids=["through", "out and back", "along the edges", "infinite", "undefined"],
)
def test_a_curve_is_cut_where_it_leaves_the_axes(x, y, pieces):
    plot, points = curve_of(x, y)
    assert points.reshape(-1, 4, 3)[:, [0, 3]] == pytest.approx(
        plot.at(*np.moveaxis(pieces, -1, 0)), abs=1e-4
    )


def test_a_name_stays_by_what_is_left_of_its_curve():
    plot, _ = curve_of([0, 1], [0, 50], name="steep")
    assert Region.around(plot["line.name"]).y == pytest.approx(plot.area.y, abs=10)
    assert not len(curve_of([0, 1], [2, 3], name="absent")[1])
