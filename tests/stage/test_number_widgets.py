"""The widgets that set numbers out: bars, readouts, fractions and legends."""

import pytest
from pytest import approx

from metric_lectures.stage import (
    Bar,
    BarList,
    BrierBars,
    Division,
    Glyph,
    Legend,
    LegendEntry,
    Quotient,
    Readout,
    Region,
    Swatch,
)
from metrics_core import Calibration, Counts, Metric, Sweep, hundred_days, ten_people

REGION = Region(100, 150, 900, 700)
NO_ALARMS = Counts(tp=0, fn=2, fp=0, tn=10)


def ends(bars, key):
    """Where a bar starts and stops, as shares of its track."""
    bar, track = (Region.around(bars[f"{key}.{part}"]) for part in ("bar", "track"))
    return approx([(edge - track.left) / track.width for edge in (bar.left, bar.right)], abs=1e-6)


@pytest.mark.parametrize("stacked", [False, True])
def test_a_bar_is_as_long_as_its_number_says_while_it_grows(stacked):
    rows = {"a": Bar("long name", 8), "b": Bar("b", None), "c": Bar("c", 30, text="lots")}
    bars = BarList(rows, REGION, full=10, grown=0.5, stacked=stacked)
    assert [bars[f"{key}.value"].text for key in rows] == ["4.00", "—", "lots"]
    assert [ends(bars, key) for key in rows] == [[0, 0.4], [0, 0], [0, 1]]


@pytest.mark.parametrize("sweep", [hundred_days(3), Sweep([1, 0, 1, 0, 0], [0.1, 0.9, 0.95, 0.8, 0.05])])
def test_the_brier_bars_meet_end_to_end_even_for_a_forecaster_worse_than_the_prevalence(sweep):
    scores = Calibration.of(sweep)
    bars, full = BrierBars(scores, REGION), max(scores.uncertainty, scores.brier)
    start, best, end = (
        x / full for x in (scores.uncertainty, scores.brier - scores.miscalibration, scores.brier)
    )
    assert [ends(bars, key) for key in bars.INKS] == [[0, start], [best, start], [best, end], [0, end]]
    compact = BrierBars(scores, REGION, compact=True)
    assert Region.around(compact["bar.lost"]).right == approx(REGION.left + end * REGION.width)
    if scores.discrimination:
        assert Region.around(compact["bar.saved.arrow"]).left == approx(
            REGION.left + best * REGION.width, abs=4
        )
    assert compact["sum.3"].text == f"= {scores.brier:.3f}"


def test_a_readout_takes_a_number_a_metric_or_a_function():
    sweep = ten_people()
    readouts = [
        Readout("fixed", 0.25, REGION),
        Readout("metric", Metric.RECALL, REGION, sweep).follow(55),
        Readout("undefined", Metric.PRECISION, REGION, NO_ALARMS, inline=True),
        Readout("of the data", lambda own: own.total, REGION, sweep).follow(55),
        Readout("of the driver", lambda value: 2 * value, REGION, write="{:g} kg".format).follow(55),
    ]
    assert [readout["value"].text for readout in readouts] == ["0.25", "0.80", "—", "10", "110 kg"]


@pytest.mark.parametrize("inline", [False, True])
def test_a_quotient_counts_a_doubled_cell_twice_and_gives_no_value_to_nothing_over_nothing(inline):
    f1 = Division.of(Metric.F1, Counts(tp=3, fn=1, fp=5, tn=9))
    both = Quotient({"f1": f1, "empty": Division.of(Metric.PRECISION, NO_ALARMS)}, REGION, inline=inline)
    assert [both[key].text for key in both.keys("f1.fraction.below")] == ["6", "+", "5", "+", "1"]
    assert (both["f1.value"].text, both["empty.value"].text) == ("= 0.50", "undefined")


@pytest.mark.parametrize("across", [False, True])
def test_a_legend_keeps_each_sample_name_and_note_apart(across):
    samples = [Glyph.PERSON, Swatch.DASHED, "+"]
    entries = {
        str(n): LegendEntry("a long name " * 3, sample, note="0.5") for n, sample in enumerate(samples)
    }
    legend = Legend(entries, Region(100, 150, 1700 if across else 600, 300), across=across)
    for key in entries:
        sample, name, note = (Region.around(legend[f"{key}.{part}"]) for part in ("sample", "name", "note"))
        assert sample.right < name.left < name.right < note.left
