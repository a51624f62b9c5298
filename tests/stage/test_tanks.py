import numpy as np
import pytest

from metric_lectures.stage import Driver, Glyph, Region, Tanks
from metric_lectures.stage.widgets import tanks as module
from metrics_core import Cell, Counts, examples, rare_positives

REGION = Region(100, 150, 600, 790)


def dots(tanks, cell):
    one = Glyph.DOT.stamped(np.zeros(3), 1, solid=True)
    return len(tanks[f"dots.{cell}"].get_all_points()) / len(one)


def frames(animation):
    animation.begin()
    for alpha in np.linspace(0, 1, 25):
        animation.interpolate(alpha)
        yield


def holds(region, mobject):
    return not len(mobject.get_all_points()) or Region.around(region, mobject).distance(region) < 1e-6


@pytest.mark.parametrize("negatives", [1, 50, 4950])
@pytest.mark.parametrize("room", [None, 3])
def test_each_case_is_a_dot_in_its_own_tank_even_with_too_little_room(negatives, room):
    sweep = rare_positives(negatives)
    tanks = Tanks(sweep, REGION, room=room).follow(1.2)
    for cell in Cell:
        assert dots(tanks, cell) == sweep.at(1.2)[cell]
        assert holds(tanks.tank(cell.flagged), tanks[f"dots.{cell}"])


def test_dots_hop_across_and_every_frame_has_the_true_counts():
    sweep = rare_positives(200)
    tanks = Tanks(sweep, REGION)
    assert dots(tanks, Cell.FN) == sweep.positives
    driver, in_the_air = Driver(3, tanks), 0
    for goal in (0, 2):
        for _ in frames(driver.glide(goal)):
            for cell in Cell:
                count = sweep.at(driver.value)[cell]
                assert (dots(tanks, cell), tanks[f"counts.{cell}"].text) == (count, f"{cell.name} {count}")
            assert holds(REGION, tanks["dots"])
            in_the_air += not holds(tanks.tank(True), tanks["dots.fp"])
        assert holds(tanks.tank(True), tanks["dots.fp"]) and holds(tanks.tank(False), tanks["dots.tn"])
    assert in_the_air


def test_newcomers_rain_down_inside_their_tank():
    tanks = Tanks(examples.guessing(50, 50, 0.4), REGION, room=1000)
    crowd = Driver(50).feed(lambda n: examples.guessing(50, round(n), 0.4), tanks)
    tops = []
    for _ in frames(crowd.glide(400)):
        assert holds(tanks.tank(True), tanks["dots.fp"])
        tops.append(Region.around(tanks["dots.fp"]).top)
    assert min(tops) < tanks.tank(True).y < tops[-1]


def test_a_dot_stands_for_many_in_a_huge_population_and_no_cell_vanishes(monkeypatch):
    monkeypatch.setattr(module, "words", lambda name, n="": f"{name} {n}")
    tanks = Tanks(Counts(tp=3, fn=0, fp=10_000, tn=990_000), REGION)
    assert [dots(tanks, cell) for cell in Cell] == [1, 0, 10, 990]
    assert tanks["scale"].text == "dot 1000"
