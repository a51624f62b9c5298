"""A teacher's own metric, the Matthews correlation, written as a newcomer would write it."""

import math

import pytest

from metric_lectures.stage import Bars, Driver, Equation, Maths, Measure, Ratio, Region, Tally
from metric_lectures.stage.drawing.text import Formula
from metric_lectures.support.errors import LectureError
from metrics_core import Cell, Counts, Metric, ten_people

REGION = Region(200, 200, 1500, 600)
FORMULA = "(TP dot TN - FP dot FN) / sqrt((TP + FP)(TP + FN)(TN + FP)(TN + FN))"


def mcc(c):
    return (c.tp * c.tn - c.fp * c.fn) / math.sqrt(
        (c.tp + c.fp) * (c.tp + c.fn) * (c.tn + c.fp) * (c.tn + c.fn)
    )


@pytest.mark.parametrize(
    "source", [r"\frac{TP}{TP + FP}", "\frac{a}{b}", r"\sqrt{n}", r"\text{MCC}", "F_\beta"]
)
@pytest.mark.parametrize("show", [Formula, lambda source: Maths(source, REGION)])
def test_latex_is_answered_with_what_to_write(source, show):
    with pytest.raises(LectureError, match=r"is LaTeX.*Typst. Write \(a \+ b\)/c for"):
        show(source)


def test_a_name_needs_no_quotes():
    bare, quoted = (
        Maths(source, REGION)["formula"] for source in ("MCC = TP / recall", '"MCC" = "TP" / "recall"')
    )
    assert bare.points == pytest.approx(quoted.points)


def test_a_bare_function_is_a_bar_that_may_be_negative_or_undefined():
    bars = Bars(ten_people(), REGION, [Metric.RECALL, mcc])
    threshold = Driver(55, bars)
    assert (bars["mcc.name"].text, bars["mcc.value"].text) == ("mcc", "0.41")
    threshold.jump(99)
    assert bars["mcc.value"].text == "—"
    bars.load(Counts(tp=1, fn=3, fp=3, tn=1))
    track, filled = (Region.around(bars[f"mcc.bar.{part}"]) for part in ("track", "filled"))
    assert bars["mcc.value"].text == "−0.50"
    assert (filled.right, filled.width) == pytest.approx((track.x, track.width / 4))


def test_a_measure_has_its_definition_and_its_value():
    equation = Equation(Measure("MCC", mcc, FORMULA, low=-1), REGION, ten_people().at(55))
    parts = ("name.title", "formula", "value.result")
    assert [equation[part].text for part in parts] == ["MCC", FORMULA, "= 0.41"]


def test_a_ratio_of_cells_is_a_fraction_of_cases():
    npv = Measure.ratio("NPV", [Cell.TN], [Cell.TN, Cell.FN])
    ratio = Ratio(npv, ten_people().at(55), REGION)
    assert (len(ratio.keys("above")), len(ratio.keys("below")), ratio["value"].text) == (3, 4, "= 0.75")


@pytest.mark.parametrize("show", [lambda c: Ratio(mcc, c, REGION), lambda c: Tally(c, REGION, {"MCC": mcc})])
def test_what_is_no_ratio_of_cells_cannot_be_counted_out(show):
    with pytest.raises(LectureError, match=r"'mcc' is not some cells over some cells.*Measure.ratio"):
        show(ten_people().at(55))


def test_what_is_no_metric_is_refused_with_the_choices():
    with pytest.raises(LectureError, match=r"'MCC' is not a metric.*a function of the counts"):
        Bars(ten_people(), REGION, ["MCC"])
