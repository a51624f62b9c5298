import operator

import numpy as np
import pytest

from metric_lectures.stage import Look, Region, Ruler, ScoreAxis, Spacing, Stacks, numerals
from metrics_core import Cell, Sweep

STRIP = Region(150, 132, 1620, 358)
SIGNS = {"≥": operator.ge, "≤": operator.le, ">": operator.gt, "<": operator.lt}


def axis_of(sweep):
    return ScoreAxis(sweep, STRIP, picture=Stacks())


def read(number):
    return float(number.replace(",", "").replace("−", "-"))


def test_every_printed_threshold_gives_its_printed_counts(awkward_sweep):
    sweep, ruler = awkward_sweep, Ruler(awkward_sweep)
    stops = [ruler.cut(step) for step in range(len(sweep.thresholds))]
    passing = [ruler.cut_at(place) for place in np.linspace(0, 1, 301)]
    for cut in (*stops, *passing, ruler.cut_for(0.5)):
        flagged = SIGNS[cut.sign](sweep.scores, read(cut.number))
        assert (cut.tp, cut.fp) == ((flagged & sweep.labels).sum(), (flagged & ~sweep.labels).sum()), cut
    assert {passing[0].flagged, passing[-1].flagged} == {0, sweep.total}


def test_ticks_stand_at_their_numbers(awkward_sweep):
    ruler = Ruler(awkward_sweep)
    ticks = ruler.ticks()
    assert len(ticks) >= min(3, len(ruler.values))
    for place, number in ticks.items():
        assert ruler.place(read(number)) == pytest.approx(place, abs=0.004)


def test_marks_stay_inside_the_strip(awkward_sweep):
    axis = axis_of(awkward_sweep)
    assert Region.around(axis["cases"], axis.field).distance(axis.field) < 2


@pytest.mark.parametrize(
    ("shape", "spacing"),
    [
        (lambda scores: scores * 1e-9, Spacing.LINEAR),
        (lambda scores: np.exp(3 * scores), Spacing.LOG),
        (lambda scores: np.sinh(5 * scores), Spacing.RANK),
        (lambda scores: np.clip(scores.round(), -2, 2), Spacing.LEVELS),
    ],
)
def test_the_axis_suits_the_scores(two_hills, shape, spacing):
    labels, scores = two_hills(200, 300, 1)
    assert Ruler(Sweep(labels, shape(scores))).spacing is spacing


@pytest.mark.parametrize(("rows", "look"), [(30, Look.FIGURES), (400, Look.DOTS), (200_000, Look.BARS)])
def test_the_picture_suits_the_size_and_colours_the_true_shares(two_hills, rows, look):
    ruler = Ruler(Sweep(*two_hills(rows // 2, rows // 2, 1)))
    axis, cut = axis_of(ruler.sweep).follow(0.3), ruler.sweep.at(0.3)
    parts = {cell: axis[f"cases.{cell}"] for cell in Cell}
    assert axis.picture.look(axis) is look
    if look is Look.BARS:
        assert len(axis["cases"].get_all_points()) < 3000
        bars = {cell: np.ptp(part.points.reshape(-1, 16, 3), axis=1) for cell, part in parts.items()}
        sizes = {cell: np.sum(sides[:, 0] * sides[:, 1]) for cell, sides in bars.items()}
    else:
        sizes = {cell: len(part.points) for cell, part in parts.items()}
    assert sizes[Cell.TP] / (sizes[Cell.TP] + sizes[Cell.FN]) == pytest.approx(cut.recall, abs=0.02)
    assert sizes[Cell.FP] / (sizes[Cell.FP] + sizes[Cell.TN]) == pytest.approx(cut.fpr, abs=0.02)
    assert parts[Cell.TP].get_center()[0] > parts[Cell.FN].get_center()[0]


def test_whole_number_scores_draw_no_comb():
    scores = np.tile(np.arange(100), 60)
    bars = axis_of(Sweep(np.arange(6000) < 3000, scores))["cases.fn"].points.reshape(-1, 16, 3)
    assert len(bars) > 10 and np.ptp(np.ptp(bars[:, :, 1], axis=1)) < 1e-9


def test_rounding_never_changes_a_claim():
    assert [numerals.rate(rate) for rate in (0, 0.0001, 0.667, 0.99996, 1, None)] == [
        *("0.00", "0.0001", "0.67", "0.99996", "1.00", "—")
    ]
    assert numerals.rates(0.5, 0.5004, 0.8) == ["0.5000", "0.5004", "0.80"]
    assert [numerals.percent(share) for share in (0.5, 0.3726, 0.9999)] == ["50%", "37.3%", "99.99%"]
    assert numerals.roughly(1_000_003.2, 1_000_000.1) == ["1,000,003", "1,000,000"]
    assert [numerals.exact(value) for value in (-2.5e-9, 1.25e6, -0.0)] == ["−2.5e−9", "1,250,000", "0"]
