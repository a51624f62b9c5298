import numpy as np
import pytest

from metric_lectures.stage import MATRIX_ORDERS, Lanes, Matrix, Region, Role, Text, mix, morph
from metrics_core import Cell, Sweep, separated_classes, ten_people

FRAME = Region(96, 146, 1728, 800)


def box(widget, key):
    return Region.around(widget[key])


def test_tied_and_close_cases_stand_at_their_scores_without_touching():
    sweep = Sweep([1, 1, 1, 1, 0, 0, 0], [-3, 2, 2, 2.01, -5, -5, 2])
    lanes = Lanes(sweep, FRAME).follow(0)
    boxes = [box(lanes, f"cases.{row}") for row in range(sweep.total)]
    slope, start = np.polyfit(sweep.scores, [own.x for own in boxes], 1)
    assert [own.x for own in boxes] == pytest.approx(start + slope * sweep.scores)
    for one, other in ((1, 2), (2, 3), (1, 3), (4, 5)):
        assert abs(boxes[one].y - boxes[other].y) >= boxes[one].height
    for label, own in zip(sweep.labels, boxes, strict=True):
        assert lanes.lane(label).top < own.top < own.bottom < lanes.lane(label).bottom


@pytest.mark.parametrize("size", [5, 200, 20_000])
@pytest.mark.parametrize("lower_is_positive", [False, True])
def test_the_threshold_cuts_out_four_counted_cells_of_any_data(size, lower_is_positive):
    given = separated_classes(1, size)
    sweep = Sweep(given.labels, given.scores, lower_is_positive=lower_is_positive)
    lanes = Lanes(sweep, FRAME).follow(0.4)
    line = box(lanes, "handle.line").x
    for cell in Cell:
        assert lanes[f"{cell}.count"].text == f"{sweep.at(0.4)[cell]:,}"
        assert (box(lanes, f"{cell}.plate.fill").x > line) == (cell.flagged != lower_is_positive)
    assert box(lanes, "tp.plate.fill").bottom <= box(lanes, "fp.plate.fill").top


def test_a_flood_counts_each_case_as_it_reaches_it(scene):
    lanes, counts = Lanes(ten_people(), FRAME, lights=np.zeros(4)).follow(55), []
    scene.watch = lambda: counts.append(lanes["tp.count"].text)
    scene.add(lanes)
    scene.play(lanes.flood(Cell.TP, run_time=2))
    assert list(dict.fromkeys(counts)) == ["0", "1", "2", "3", "4"]


def test_an_empty_cells_zero_fades_with_the_other_counts_in_a_drain(scene):
    lanes, opacities = Lanes(Sweep([0, 1, 0, 1], [1, 4, 5, 9]), FRAME).follow(3), []
    assert lanes["fn.count"].text == "0"
    scene.watch = lambda: opacities.append(
        [lanes[f"{cell}.count"].get_fill_opacity() for cell in ("fn", "tp")]
    )
    scene.add(lanes)
    scene.play(lanes.drain())
    empty, full = zip(*opacities, strict=True)
    assert empty == full and max(full) == 1 and full[-1] < 0.1


def test_the_ends_of_the_ruler_flag_nobody_and_everybody():
    sweep = Sweep([0, 1, 0, 1], [12_000, 13_500, 14_100, 19_999])
    lanes = Lanes(sweep, FRAME)
    assert (sweep.at(lanes.nobody).flagged, sweep.at(lanes.everybody).flagged) == (0, 4)
    assert lanes.low < lanes.everybody and lanes.nobody < lanes.high


@pytest.mark.parametrize("lower_is_positive", [False, True])
@pytest.mark.parametrize(("low", "high"), [(0, 1), (0.2, 0.9)])
def test_a_ruler_that_ends_on_or_before_a_case_still_flags_nobody_and_everybody(low, high, lower_is_positive):
    sweep = Sweep([0, 1, 0, 1], [0, 0.4, 0.5, 1], lower_is_positive=lower_is_positive)
    lanes = Lanes(sweep, FRAME, low=low, high=high)
    assert (sweep.at(lanes.nobody).flagged, sweep.at(lanes.everybody).flagged) == (0, 4)


@pytest.mark.parametrize("order", MATRIX_ORDERS.values(), ids=MATRIX_ORDERS)
def test_a_matrix_has_its_cells_in_order_and_each_heading_beside_its_own(order):
    matrix = Matrix(ten_people(), FRAME, order=order).follow(55)
    cells = {cell: matrix.cell(cell) for cell in Cell}
    assert sorted(cells, key=lambda cell: (cells[cell].top, cells[cell].left)) == list(order)
    for key, own in (("columns.0", (Cell.TP, Cell.FP)), ("rows.0", (Cell.TP, Cell.FN))):
        heading = box(matrix, key)
        assert all(min(abs(heading.x - cells[c].x), abs(heading.y - cells[c].y)) < 10 for c in own)
    for cell in Cell:
        assert all(cells[cell].joined(Region.around(case)) == cells[cell] for case in matrix.in_cell(cell))


def test_a_morph_carries_each_part_to_its_partner_and_swaps_the_widgets(scene):
    lanes, matrix = Lanes(ten_people(), FRAME).follow(55), Matrix(ten_people(), FRAME.square()).follow(55)
    places = []
    scene.watch = lambda: places.extend(box(own, "cases.9").x for own in scene.mobjects if own is not lanes)
    scene.add(lanes)
    scene.play(morph(lanes, matrix))
    assert scene.mobjects == [matrix]
    assert places == sorted(places, reverse=True) and len(set(places)) > 10
    assert [places[0], places[-1]] == pytest.approx([box(own, "cases.9").x for own in (lanes, matrix)], abs=5)


def test_a_morph_can_keep_its_source_and_leaves_hidden_parts_hidden(scene):
    source, target = Text("one", FRAME), Text("two", FRAME.part(0.3, across=0)).hide("text")
    scene.add(source)
    scene.watch = lambda: seen.update(getattr(part, "text", None) for part in scene.mobjects[-1].submobjects)
    seen = set()
    scene.play(morph(source, target, keep=True))
    assert scene.mobjects == [source, target] and "two" not in seen


@pytest.mark.parametrize(("negatives", "ratio"), [(3000, 3), (30_000, 1)])
def test_bars_share_one_scale_unless_that_would_flatten_a_class(negatives, ratio):
    labels = np.arange(1000 + negatives) < 1000
    lanes = Lanes(Sweep(labels, np.arange(len(labels)) % 20), FRAME).follow(0)
    assert box(lanes, "cases.fp").height / box(lanes, "cases.tp").height == pytest.approx(ratio, rel=0.05)


def test_a_narrow_cell_of_many_cases_keeps_its_count_and_an_unlit_one_stays_plain():
    sweep = separated_classes(1, 2000)
    lanes = Lanes(sweep, FRAME, lights=np.array([1.0, 0, 1, 1])).follow(np.sort(sweep.scores)[3])
    assert lanes.cell(Cell.TN).width < 200 and FRAME.joined(box(lanes, "tn.count")) == FRAME
    assert lanes["tn.count"].text == str(lanes.counts.tn)
    assert lanes.paint_of(Cell.FN)[0] != lanes.paint_of(Cell.TP)[0] == mix(Role.TEXT, Cell.TP, 1)
