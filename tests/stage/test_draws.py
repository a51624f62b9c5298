"""The widgets that show many draws, read back from what they have drawn."""

import numpy as np
import pytest
from pytest import approx
from scipy.spatial.distance import pdist

from metric_lectures.stage import (
    CurveCloud,
    DotPile,
    Driver,
    Estimate,
    Intervals,
    PairedCloud,
    Region,
    Span,
)
from metric_lectures.stage.layout import pixels
from metric_lectures.stage.widgets import clouds
from metric_lectures.support.errors import LectureError
from metrics_core.luck import drawn_test_sets

REGION = Region(100, 150, 820, 790)
RANDOM = np.random.RandomState(0)
VALUES = {
    "one": [0.5],
    "all equal": [1.0] * 200,
    "discrete": RANDOM.binomial(25, 0.8, 300) / 25,
    "beyond the span": RANDOM.normal(0, 3, 2000),
}


@pytest.fixture(autouse=True)
def _axes_named_by_their_keys(monkeypatch):
    monkeypatch.setattr(clouds, "words", str)


def frames(animation):
    animation.begin()
    for alpha in np.linspace(0, 1, 25):
        animation.interpolate(alpha)
        yield


def in_pixels(part):
    return np.reshape([pixels(point) for point in part.get_all_points()], (-1, 2))


def dots(part):
    one = len(DotPile([0], REGION, Span(""))["dots.inside"].points)
    points = in_pixels(part).reshape(-1, one, 2)
    return (points.min(axis=1) + points.max(axis=1)) / 2


def values_at(line, xs):
    (zero, _), (one, _) = pixels(line.at(0)), pixels(line.at(1))
    return (xs - zero) / (one - zero)


@pytest.mark.parametrize("values", VALUES.values(), ids=VALUES)
def test_each_value_is_a_dot_of_its_own_in_its_bin(values):
    pile = DotPile(values, REGION, Span("AUC"))
    places = dots(pile["dots"])
    assert values_at(pile, places[:, 0]) == approx(
        np.rint(np.divide(values, pile.step)) * pile.step, abs=pile.step / 2
    )
    assert pdist(places).min(initial=99) >= 0.99 * pile.seats()[1]
    assert pile.field.joined(Region.around(pile["dots"])).distance(pile.field) < 1e-6


def test_a_pile_holds_the_draws_made_so_far_and_lights_those_in_its_band():
    values = VALUES["discrete"]
    pile = DotPile(values, REGION, Span("AUC"), step=0.04, band=(0.8, 0.92))
    count = Driver(0, pile)
    for _ in frames(count.glide(len(values))):
        drawn = values[: int(np.ceil(count.value - 1e-9))]
        assert len(dots(pile["dots"])) == len(drawn)
        assert len(dots(pile["dots.inside"])) == np.sum((drawn >= 0.8) & (drawn <= 0.92))
    assert dots(pile["dots"]) == approx(
        dots(DotPile(values, REGION, Span("AUC"), step=0.04, band=(0.8, 0.92))["dots"])
    )


def test_a_pile_takes_other_data_and_refuses_what_has_no_place():
    pile = DotPile([], REGION, Span("AUC")).load([0.2, 1.5])
    assert values_at(pile, dots(pile["dots"])[:, 0]) == approx([0.2, 1.5])
    with pytest.raises(LectureError, match="'AUC' was given a value that is not a finite number"):
        pile.load([np.nan])


def test_intervals_end_at_their_values_throughout_a_move():
    rows = {"a model with a very long name indeed": Estimate(0.6, (0.3, 0.75)), "lonely": Estimate(0.9)}
    board = Intervals(rows, REGION, Span("AUC", 0.5, 1))
    for _ in frames(board.move(Region(300, 200, 1500, 400))):
        bar = Region.around(board["rows.0.bar"])
        assert values_at(board, np.array([bar.left, bar.right])) == approx([0.3, 0.75])
        assert values_at(board, Region.around(board["rows.1.mark"]).x) == approx(0.9)
        assert (
            max(Region.around(board[f"rows.0.{key}"]).right for key in ("name", "range"))
            < board.field.left
            < bar.left
        )
    assert (board["rows.0.value"].text, board["rows.0.range"].text) == ("0.60", "(0.30, 0.75)")
    assert "rows.1.bar" not in board.keys("rows.1")


def test_a_ladder_marks_just_the_intervals_that_miss():
    middles = RANDOM.normal(0, 1, 60)
    ladder = Intervals([Estimate(m, (m - 1, m + 1)) for m in middles], REGION, Span(""), reference=0)
    for _ in frames(Driver(0, ladder).glide(60)):
        drawn = middles[: int(np.ceil(ladder.value - 1e-9))]
        for key, own in (("hits", drawn[abs(drawn) <= 1]), ("misses", drawn[abs(drawn) > 1])):
            x, y = in_pixels(ladder[key]).T
            assert values_at(ladder, x[::4]) == approx(own - 1) and values_at(ladder, x[3::4]) == approx(
                own + 1
            )
            assert (y < ladder.field.bottom).all()


def area_under(plot, part):
    x, y = in_pixels(part).T
    return np.trapezoid(plot.area.bottom - y, x) / plot.area.width**2


@pytest.mark.parametrize(("positives", "negatives"), [(1, 1), (5, 5), (10, 990), (20_000, 20_000)])
def test_the_newest_curve_and_each_ghost_have_their_sweeps_area(positives, negatives):
    sweeps = drawn_test_sets(1, positives, negatives, 6)
    cloud = CurveCloud(sweeps, REGION)
    for _ in frames(Driver(0.5, cloud).glide(6)):
        count = int(np.ceil(cloud.value - 1e-9))
        assert area_under(cloud, cloud["newest"]) == approx(sweeps[count - 1].auc, abs=0.002)
        assert sum(cloud[key].has_points() for key in cloud.keys("ghosts")) == count
    nudge = sum(1 / 6 / max(size, 5) for size in (positives, negatives))
    ghosts = [area_under(cloud, cloud[key]) for key in cloud.keys("ghosts")]
    assert ghosts == approx([sweep.auc for sweep in sweeps], abs=nudge + 0.002)


def test_a_dots_distance_from_the_tie_is_its_lead_throughout_the_turn():
    results = RANDOM.uniform(0.3, 1, (2, 50))
    cloud = PairedCloud(results, REGION, ("A", "B"), Span("", 0.5, 1))
    assert dots(cloud["dots"]) == approx(np.array([pixels(place) for place in cloud.at(*results)]))
    for _ in frames(cloud.to(turned=1)):
        (start, end), places = in_pixels(cloud["tie"])[[0, -1]], dots(cloud["dots"])
        scales = (places - start) @ [start[1] - end[1], end[0] - start[0]] / (results[0] - results[1])
        assert scales.min() > 0 and scales == approx(scales[0])
        assert (
            cloud.area.grown(1)
            .joined(Region(*places.min(axis=0), *np.ptp(places, axis=0)))
            .distance(cloud.area.grown(1))
            < 1e-6
        )
    assert start[0] == approx(end[0])


@pytest.mark.parametrize("width", [300, 500, 700, 1000, 1600])
def test_zero_keeps_its_number_when_others_must_go(width):
    pile = DotPile([0.05], Region(100, 100, width, 400), Span("lead", -0.025, 0.128))
    assert "0" in [pile[f"{key}.text"].text for key in pile.keys("axis.numbers")]


@pytest.mark.parametrize("name", VALUES)
def test_an_exact_pile_stands_each_dot_at_its_value_and_none_on_another(name):
    pile = DotPile(VALUES[name], REGION, Span("AUC"), step=0.04, exact=True)
    seats, pitch = pile.seats()
    places = np.array([pixels(seat) for seat in seats])
    assert seats[:, 0] == approx(pile.at(VALUES[name])[:, 0])
    assert pdist(places).min(initial=np.inf) > 0.99 * pitch
    assert pile.field.top < places[:, 1].min() <= places[:, 1].max() < pile.field.bottom
