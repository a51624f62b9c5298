import numpy as np
import pytest

from metric_lectures.rendering.marks import contains
from metric_lectures.stage import Glyph, Haystack, Region
from metrics_core import Cell, Counts

COUNTS = Counts(tp=3, fn=2, fp=7, tn=188)


def drawn(haystack, key):
    one = len(haystack.glyph.stamped([np.zeros(3)], 1, solid=True))
    return sum(len(part.points) for part in haystack[key].get_family()) / one


@pytest.mark.parametrize("glyph", [Glyph.DOT, Glyph.PERSON])
def test_every_case_is_drawn_once_and_the_picked_line_up(scene, glyph):
    field, bench = scene.region.halves()
    haystack = Haystack(COUNTS, field, 20, glyph=glyph, progress=1)
    assert [drawn(haystack, key) for key in ("tp", "fn", "fp.told", "tn")] == [3, 2, 7, 188]
    assert contains(field.grown(1), Region.around(haystack["tn"]))

    scene.add(haystack)
    scene.play(haystack.line_up(bench, 12))
    found, missed, alarms = (Region.around(haystack[cell]) for cell in (Cell.TP, Cell.FN, Cell.FP))
    assert contains(bench, Region.around(found, missed, alarms))
    assert found.right < missed.left and missed.right < alarms.left


def test_a_rare_case_is_drawn_no_larger_than_any_other(scene):
    haystack = Haystack(Counts(tp=1, fn=1, fp=1, tn=1), scene.region.part(0.2, 0.2), 2, progress=1)
    widths = [Region.around(haystack[key]).width for key in ("tp", "fn", "fp.told", "tn")]
    assert widths == pytest.approx([widths[0]] * 4, rel=0.1)
