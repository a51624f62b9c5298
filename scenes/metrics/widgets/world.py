"""The lanes that the whole lecture is about, and the places where chapters hand them on to each other."""

from collections.abc import Iterable
from itertools import product
from typing import Any, NamedTuple

import numpy as np
from manim import Animation, Succession

from metric_lectures.stage import (
    Driver,
    Lanes,
    Layer,
    Matrix,
    Pen,
    PrPlot,
    Region,
    RocPlot,
    Role,
    Style,
    by,
    in_cut,
    words,
)
from metrics_core import Cell, Sweep

from data import WorkedExample

_PLOT_SHARE = 0.41


def meanings() -> dict[Cell, str]:
    return {cell: words(f"means_{cell}") for cell in Cell}


def lanes_of(cases: WorkedExample, region: Region) -> Lanes:
    return Lanes(cases.sweep, region, meanings=meanings())


def in_turn(threshold: Driver, stops: Iterable[float], run_time: float = 2) -> Animation:
    """A glide that gives each stop the same time, however close the cases stand."""
    return Succession(*map(threshold.glide, [*stops] or [threshold.value]), run_time=run_time)


def to_the_end(threshold: Driver, cases: WorkedExample, lanes: Lanes) -> Animation:
    """Lower the threshold past each remaining case in turn, until it flags them all."""
    stops = cases.passing(cases.sweep.at(threshold.value).step, cases.last)[:-1]
    return in_turn(threshold, [*stops, lanes.everybody])


def seats_in(matrix: Matrix, lanes: Lanes) -> dict[str, str]:
    """The `keys` for a morph from the lanes, by which no figure or word crosses another."""
    keys = {f"{cell}.meaning": f"former.{cell}" for cell in Cell if not cell.flagged}
    for cell in Cell:
        for row, seat in zip(lanes.rows_in(cell), matrix.rows_in(cell), strict=True):
            keys[f"cases.{row}"] = f"cases.{seat}"
    return keys


def draw_band(pen: Pen, lanes: Lanes, low: float, high: float, name: str) -> None:
    """A named stretch of the ruler, across both lanes."""
    field, left = lanes.field, lanes.x_of(low)
    band = Region(left, field.top, lanes.x_of(high) - left, field.height)
    pen.box("band", band, Role.TEXT, fill=0.12, layer=Layer.AREA)
    middle = band.point(0.5, 1) + by(down=-0.8 * Style.NAME.size)
    half = by(pen.text("name", name, middle, Style.NAME).width / 2 + Style.TICK.size / 2)
    for side in (-1, 1):
        if name and band.width > 2.4 * Style.NAME.width(name):
            pen.arrow(
                f"arrows.{side + 1}", middle + side * half, middle + by(side * band.width / 2), Role.TEXT
            )


def matrix_alone(region: Region) -> Region:
    return region.fitted(1.5)


def over_a_fraction(region: Region) -> list[Region]:
    """The lanes, and a row beneath them."""
    return region.rows(13, 6.6, gap=0.5)


class OverAPlot(NamedTuple):
    lanes: Region
    plot: Region
    aside: Region


def over_a_plot(region: Region) -> OverAPlot:
    main, aside = region.columns(10, 3)
    lanes, plot = main.rows(1 - _PLOT_SHARE, _PLOT_SHARE, gap=0.2)
    # A plot of several metrics keeps a row for their names, which stand beside it instead.
    return OverAPlot(lanes.inset(left=1.2 * Style.LABEL.line), plot.inset(top=-0.8 * Style.NAME.line), aside)


class BesideAPlane(NamedTuple):
    lanes: Region
    under: Region
    plane: Region


def beside_a_plane(region: Region) -> BesideAPlane:
    left, plane = region.columns(10, 9, gap=0.6)
    lanes, under = left.rows(13, 7, gap=0.3)
    return BesideAPlane(lanes, under, plane.inset(top=Style.TICK.size).fitted(1.03, across=1))


class BesideTheCurves(NamedTuple):
    main: Region
    roc: Region
    pr: Region


def beside_the_curves(region: Region) -> BesideTheCurves:
    main, planes = region.columns(14, 5)
    return BesideTheCurves(main, *planes.inset(top=-Style.TITLE.size).rows(1, 1, gap=0.5))


def curves_in_the_cut(sweep: Sweep, region: Region, **options: Any) -> dict[str, RocPlot | PrPlot]:
    """The planes that this cut has explained, at their places beside the lanes, by the name of their area."""
    _, upper, lower = beside_the_curves(region)
    plots: dict[str, RocPlot | PrPlot] = {}
    if in_cut("roc"):
        plots["auc"] = RocPlot(sweep, upper, **options)
    if in_cut("pr"):
        plots["ap"] = PrPlot(sweep, lower, **options)
    return plots


def free_place(plot: RocPlot | PrPlot, width: float, height: float, *wanted: float) -> tuple[float, float]:
    """The middle of a box, in the plot's own values, that the curve avoids: `wanted`, or else a corner."""
    sweep, across = plot.data, np.linspace(0, 1, 101)
    curve = sweep.pr if isinstance(plot, PrPlot) else sweep.roc
    heights = curve.y[np.searchsorted(curve.x, across).clip(min=1)]

    def is_crossed(place: tuple[float, ...]) -> bool:
        own = heights[abs(across - place[0]) <= width / 2 + 0.02]
        return bool(own.min() - 0.02 < place[1] + height / 2 and place[1] - height / 2 < own.max() + 0.02)

    xs, ys = ((0.98 - size / 2, 0.02 + size / 2) for size in (width, height))
    x, y = min([wanted, *product(xs, ys[::-1])], key=is_crossed)
    return x, y


def over_the_bars(region: Region) -> list[Region]:
    """The lanes, and a row beneath them, beside the curves."""
    return beside_the_curves(region).main.rows(5, 3, gap=0.2)
