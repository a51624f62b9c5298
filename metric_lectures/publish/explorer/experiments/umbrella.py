"""`calibration`: forecasts are stretched, and believing them costs more although the AUC stays the same."""

import numpy as np

from metric_lectures.model.palette import SERIES, Role
from metric_lectures.model.text import numerals
from metric_lectures.publish.explorer.content import Experiment, Slider, Snapshot
from metric_lectures.publish.explorer.panels import (
    Annotation,
    BarPanel,
    BarRow,
    LineStyle,
    Marker,
    PlotItem,
    PlotPanel,
    axis,
    line,
)
from metric_lectures.publish.explorer.words import ExplorerWords
from metrics_core import Calibration, Counts, Reliability, Sweep, break_even_probability, hundred_days

FORECASTERS = {"careful": 1, "bold": 3, "lazy": 0, "timid": 0.4}  # By how much each stretches the log odds.
SOAKING, UMBRELLA = 4, 1
STRETCHES = sorted({*FORECASTERS.values(), 0.2, 0.7, 1.5, 2})
SOAKINGS = (1, 2, 3, SOAKING, 6, 9)
_DAYS_IN_A_COLUMN, _COLUMN_WIDTH = 20, 0.035


def umbrella_experiment(words: ExplorerWords) -> Experiment:
    names = {stretch: words(name) for name, stretch in FORECASTERS.items()}
    stretches = [f"{names.get(n, '')} {words('times', n=numerals.exact(n))}".strip() for n in STRETCHES]
    return Experiment(
        name=words("experiment"),
        question=words("question"),
        sliders=[
            Slider(name=words("stretch"), texts=stretches, start=STRETCHES.index(FORECASTERS["bold"])),
            Slider(
                name=words("soaking"),
                texts=[words("umbrellas", n=price) for price in SOAKINGS],
                start=SOAKINGS.index(SOAKING),
            ),
        ],
        snapshots=[_snapshot(stretch, price, words) for stretch in STRETCHES for price in SOAKINGS],
        footnote=words("footnote"),
    )


def _snapshot(stretch: float, soaking: int, words: ExplorerWords) -> Snapshot:
    days = hundred_days(stretch)
    threshold = break_even_probability(miss=soaking, false_alarm=UMBRELLA)
    policies = {
        "believing": days.at(threshold),
        "believing_careful": hundred_days().at(threshold),
        "always": days.at_step(-1),
    }
    costs = [counts.cost(miss=soaking, false_alarm=UMBRELLA) for counts in policies.values()]
    bills = [_bill(words(name), counts, soaking, 2 * costs[-1], words) for name, counts in policies.items()]
    remark = words(
        "finding" if costs[0] > costs[1] else "finding_no_worse",
        threshold=threshold,
        cost=numerals.exact(costs[0]),
        least=numerals.exact(costs[1]),
        auc=numerals.rate(days.auc),
    )
    return Snapshot(
        [_stacks(days, threshold, _colour(stretch), words), BarPanel(title=words("bills"), bars=bills)],
        remark,
    )


def _colour(stretch: float) -> Role:
    """The colour of the forecaster whom this stretch resembles."""
    name = "bold" if stretch > 1 else "careful" if stretch == 1 else "timid" if stretch else "lazy"
    return SERIES[list(FORECASTERS).index(name)]


def _bill(name: str, counts: Counts, soaking: int, longest: float, words: ExplorerWords) -> BarRow:
    parts = [(counts.fn * soaking / longest, Role.FN), (counts.fp * UMBRELLA / longest, Role.FP)]
    return BarRow(
        name,
        numerals.exact(counts.cost(miss=soaking, false_alarm=UMBRELLA)),
        parts,
        aside=words("bill", soaked=counts.fn, price=soaking, needless=counts.fp),
    )


def _stacks(days: Sweep, threshold: float, colour: Role, words: ExplorerWords) -> PlotPanel:
    """A stack of days over each forecast. The rainy ones are lowest, so their height is their share."""
    stacks, across, up = Reliability.by_score(days), np.empty(days.total), np.empty(days.total)
    for forecast in np.unique(days.scores):
        members = np.flatnonzero(days.scores == forecast)
        members = members[np.argsort(~days.labels[members], kind="stable")]
        abreast = len(members) // _DAYS_IN_A_COLUMN
        row, column = np.divmod(np.arange(len(members)), abreast)
        across[members] = forecast + (column - (abreast - 1) / 2) * _COLUMN_WIDTH
        up[members] = (row + 0.5) / _DAYS_IN_A_COLUMN
    items: list[PlotItem] = [
        line([0, 1], [0, 1], Role.MUTED, LineStyle.DASHED),
        line(stacks.mean, stacks.observed, colour, LineStyle.BOLD),
        line(threshold, [0, 1.1], Role.TEXT, LineStyle.THIN),
        Annotation(threshold, 1.055, Role.TEXT, words("flagged") + " →", "right"),
        *(
            Marker(round(x, 3), y, Role(cell), size=0.036, solid=cell.positive)
            for x, y, cell in zip(across.tolist(), up.tolist(), days.cells(threshold), strict=True)
        ),
    ]
    brier = words("brier", brier=numerals.rate(Calibration.of(days).brier, 3))
    return PlotPanel(
        title=words("stacks"),
        note=f"{words('auc', auc=numerals.rate(days.auc))} · {brier}",
        x=axis(words("axis"), -0.04, 1.04, [0, 0.2, 0.4, 0.6, 0.8, 1]),
        y=axis(words("observed_axis"), 0, 1.1, [0, 0.5, 1]),
        items=items,
    )
