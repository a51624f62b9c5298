import numpy as np
import pytest
from pytest import approx

from metric_lectures.stage import Driver, Glyph, Region, ReliabilityPlot
from metrics_core import Sweep, hundred_days

REGION = Region(100, 150, 840, 790)


def plot_of(sweep):
    return ReliabilityPlot(sweep, REGION, "forecast", "observed").unhide("stacks", "levels")


def read(plot, key):
    """The values at the middle of a part."""
    part, area = Region.around(plot[key]), plot.area
    return (part.x - area.left) / area.width, (area.bottom - part.y) / area.height


def drawn(rows, seed=0):
    random = np.random.default_rng(seed)
    forecasts = random.beta(2, 3, rows)
    return Sweep(random.random(rows) < forecasts**2, forecasts)


def test_every_frame_of_a_stretch_shows_what_was_said_and_what_happened():
    plot = plot_of(hundred_days())
    driver = Driver(1).feed(hundred_days, plot)
    glide, dot = driver.glide(3), len(Glyph.DOT.stamped(np.zeros(3), 1, solid=True))
    glide.begin()
    for alpha in np.linspace(0, 1, 12):
        glide.interpolate(alpha)
        for group, share in enumerate((0.1, 0.3, 0.5, 0.7, 0.9)):
            said = 1 / (1 + (1 / share - 1) ** driver.value)
            assert read(plot, f"points.{group}") == approx((said, share))
            assert read(plot, f"levels.{group}") == approx((said, share))
            assert read(plot, f"stacks.{group}.positives") == approx((said, share / 2))
            assert len(plot[f"stacks.{group}.positives"].points) == dot * round(20 * share)
    assert driver.value == 3


@pytest.mark.parametrize(
    "sweep", [hundred_days(0), drawn(7), drawn(60), Sweep(np.arange(47) < 13, [0.4] * 47)], ids=repr
)
def test_cases_stand_apart_with_only_the_positives_under_the_waterline(sweep):
    plot = plot_of(sweep)
    seats, groups = plot.seats(), plot.groups
    for seat, label, score in zip(seats, sweep.labels, sweep.scores, strict=True):
        (share,) = groups.observed[(groups.low <= score) & (score <= groups.high)]
        assert (seat[1] < plot.at(0, share)[1]) == label
    assert len(np.unique(seats.round(6), axis=0)) == sweep.total


def test_a_million_rows_are_a_curve_over_a_histogram_and_need_no_more_ink_than_thousands():
    sweep = drawn(1_000_000)
    plot, bins = plot_of(sweep), np.ceil(sweep.scores * 10).astype(int) - 1
    heights = np.array([Region.around(plot[f"histogram.{place}"]).height for place in range(10)])
    assert heights / heights.max() == approx(np.bincount(bins) / np.bincount(bins).max())
    for place in range(10):
        said, share = sweep.scores[bins == place].mean(), sweep.labels[bins == place].mean()
        assert read(plot, f"points.{place}") == approx((said, share))
        assert read(plot, f"stacks.{place}.positives") == approx((said, share / 2))
    assert len(plot.get_all_points()) < 1.1 * len(plot_of(drawn(5000)).get_all_points())


def test_an_empty_bin_has_no_point_and_no_bar():
    plot = plot_of(Sweep(np.arange(24) % 2, [*np.linspace(0, 0.1, 12), *np.linspace(0.95, 1, 12)]))
    assert (plot.keys("points"), plot.keys("histogram")) == (
        ["points.0", "points.1"],
        ["histogram.0", "histogram.9"],
    )


def test_scores_that_are_not_probabilities_are_refused():
    with pytest.raises(ValueError, match="within 0 to 1"):
        plot_of(Sweep([0, 1], [42, 80]))
