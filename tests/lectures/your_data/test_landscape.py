import runpy

import pytest

from metric_lectures.model.lecture import BUNDLED
from metric_lectures.stage import Ruler
from metrics_core import Metric


def test_the_best_cut_stands_on_the_top_of_the_curve_that_is_drawn(awkward_sweep):
    module = runpy.run_path(str(BUNDLED / "your-data/landscape.py"))
    ruler = Ruler(awkward_sweep)
    goals = [
        module["Goal"](lambda point: point.youden, repr, ruler.cut(awkward_sweep.best_youden().step)),
        module["Goal"](lambda point: point.f1, repr, ruler.cut(awkward_sweep.best(Metric.F1).step)),
    ]
    landscape = module["Landscape"](ruler, goals)
    for goal in goals:
        landscape.become_goal(goal).interpolate(1)
        landscape.show(goal.best)
        assert landscape.head.get_center()[1] == pytest.approx(landscape.curve.get_top()[1])
        assert landscape.readout.text == repr(goal.value(goal.best))
