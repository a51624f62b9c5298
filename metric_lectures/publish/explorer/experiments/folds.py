"""`validation`: k nearest neighbours, and the accuracy that each deal of folds estimates for them."""

from collections.abc import Sequence

import numpy as np
from contourpy import contour_generator
from numpy.typing import NDArray

from metric_lectures.model.palette import Role
from metric_lectures.model.text import numerals
from metric_lectures.publish.explorer.content import Experiment, Slider, Snapshot
from metric_lectures.publish.explorer.panels import (
    MARKERS,
    Axis,
    BarPanel,
    BarRow,
    LineStyle,
    Marker,
    PlotItem,
    PlotPanel,
    Polyline,
    axis,
    legend,
    line,
    stroke,
)
from metric_lectures.publish.explorer.words import ExplorerWords
from metrics_core import (
    Dataset,
    dealt_folds,
    held_out_is_right,
    moons,
    new_moons,
    vote_is_right,
    vote_margins,
)
from metrics_core.sweep import Floats

KS = (1, 3, 5, 7, 9, 11, 15, 21, 29, 39, 51, 65, 79)  # Four folds hold only 80 cases to vote.
FOLDS = 5
SEEDS = (None, *range(11))  # The first is the lecture's own deal.
_ACROSS, _UP = (-1.7, 2.6), (-1.5, 2.0)
_GRID = 90, 72
_TRAINING, _ESTIMATE, _NEW, _MISTAKE = Role.TEXT, Role.THIRD, Role.SECOND, Role.FOURTH


def folds_experiment(words: ExplorerWords) -> Experiment:
    cases, new_cases = moons(), new_moons()
    on_seen, on_new = (vote_is_right(cases, test, KS).mean(axis=1) for test in (cases, new_cases))
    deals = [dealt_folds(cases.labels, FOLDS, seed) for seed in SEEDS]
    is_right = np.array([held_out_is_right(cases, folds, KS) for folds in deals])  # By deal, k and case.
    estimates = is_right.mean(axis=2)

    def snapshot(place: int, region: list[PlotItem], deal: int) -> Snapshot:
        curves = {"training": on_seen, "estimate": estimates[deal], "new": on_new}
        scores = {name: numerals.rate(curve[place]) for name, curve in curves.items()}
        panels: list[PlotPanel | BarPanel] = [
            _plane(cases, region, is_right[deal, place], words),
            _accuracies(place, curves, estimates[:deal], words),
            _folds(deals[deal], is_right[deal, place], words),
        ]
        return Snapshot(panels, words("finding", k=KS[place], n=len(new_cases), **scores))

    return Experiment(
        name=words("title"),
        question=words("question"),
        sliders=[Slider(name=words("neighbours"), texts=[f"k = {k}" for k in KS], start=0)],
        redraw=Slider(
            name=words("redraw"),
            texts=[words("draw", n=n + 1, of=len(deals)) for n in range(len(deals))],
            start=0,
        ),
        snapshots=[
            snapshot(place, region, deal)
            for place, region in enumerate(_regions(cases))
            for deal in range(len(deals))
        ],
        footnote=words("footnote"),
    )


def _regions(cases: Dataset) -> list[list[PlotItem]]:
    """For each k, the part of the plane in which the vote is positive, and its border."""
    x, y = np.meshgrid(np.linspace(*_ACROSS, _GRID[0]), np.linspace(*_UP, _GRID[1]))
    regions: list[list[PlotItem]] = []
    for margins in vote_margins(cases, np.column_stack([x.ravel(), y.ravel()]), KS):
        contours = contour_generator(
            x, y, margins.reshape(x.shape), line_type="Separate", fill_type="OuterOffset"
        )
        rings = [
            ring
            for points, starts in zip(*contours.filled(0, np.inf), strict=True)
            for ring in np.split(points, starts[1:-1])
        ]
        regions.append(
            [
                Polyline(tuple(stroke(*np.asarray(points).T) for points in outlines), Role.CURVE, look)
                for outlines, look in ((rings, LineStyle.FILLED), (contours.lines(0), LineStyle.THIN))
            ]
        )
    return regions


def _plane(
    cases: Dataset, region: Sequence[PlotItem], is_right: NDArray[np.bool_], words: ExplorerWords
) -> PlotPanel:
    figures = [
        Marker(
            x,
            y,
            _TRAINING if right else _MISTAKE,
            "dot" if right else "diamond",
            0.025 if right else 0.045,
            label,
        )
        for (x, y), label, right in zip(
            cases.features.round(3).tolist(), cases.labels.tolist(), is_right, strict=True
        )
    ]
    return PlotPanel(
        title=words("plane"),
        note=words("mistakes", n=int(np.sum(~is_right))),
        x=axis(words("feature", n=1), *_ACROSS, [-1, 0, 1, 2]),
        y=axis(words("feature", n=2), *_UP, [-1, 0, 1, 2]),
        items=[*region, *figures],
    )


def _accuracies(place: int, curves: dict[str, Floats], earlier: Floats, words: ExplorerWords) -> PlotPanel:
    """`earlier` has the estimates of the deals before this one."""
    across, colours = np.log10(KS), (_TRAINING, _ESTIMATE, _NEW)
    items: list[PlotItem] = [line(across, estimates, _ESTIMATE, LineStyle.GHOST) for estimates in earlier]
    items.append(line(across[place], [0.74, 1.02], Role.MUTED, LineStyle.DASHED))
    for curve, colour, marker in zip(curves.values(), colours, MARKERS, strict=True):
        items += [
            line(across, curve, colour, LineStyle.BOLD),
            Marker(across[place], curve[place], colour, marker),
        ]
    names = [f"{words(name)} {numerals.rate(curve[place])}" for name, curve in curves.items()]
    ticks = [(float(np.log10(k)), str(k)) for k in (1, 3, 7, 15, 39, 79)]
    return PlotPanel(
        title=words("accuracy"),
        x=Axis(words("k_axis"), -0.08, across[-1] + 0.08, ticks, [at for at, _ in ticks]),
        y=axis(words("accuracy"), 0.6, 1.02, [0.6, 0.7, 0.8, 0.9, 1]),
        items=[*items, *legend(list(zip(names, colours, strict=True)), x=0.03, top=0.72, gap=0.042)],
    )


def _folds(folds: NDArray[np.intp], is_right: NDArray[np.bool_], words: ExplorerWords) -> BarPanel:
    def bar(name: str, answers: NDArray[np.bool_]) -> BarRow:
        accuracy = float(answers.mean())
        aside = f"{answers.sum()}/{len(answers)}"
        return BarRow(name, numerals.rate(accuracy), [(accuracy, _ESTIMATE)], aside=aside)

    each = [bar(words("fold", n=fold + 1), is_right[folds == fold]) for fold in range(FOLDS)]
    return BarPanel(title=words("folds"), bars=[*each, bar(words("mean"), is_right)])
