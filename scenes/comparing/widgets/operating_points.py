"""Models compared at one operating point: under a limit on false alarms, or over a floor on cases found."""

import math
from typing import Self

import numpy as np

from metric_lectures.stage import (
    Layer,
    Pen,
    Plot,
    Region,
    RocPlot,
    Role,
    Span,
    Style,
    Weight,
    outlines,
    state,
    words,
)
from metrics_core import OperatingPoint, Sweep

from data import extra_cancers
from widgets.population import TitledPopulation
from widgets.tumours import ink_of


def point_for(sweep: Sweep, demand: float, is_floor: bool) -> OperatingPoint:
    """A model's best point with at most `demand` false alarms or, if `is_floor`, at least so many found."""
    if is_floor:
        return sweep.best_reaching(math.ceil(demand) / sweep.positives)
    return sweep.best_within(math.floor(demand) / sweep.negatives)


class ConstrainedRoc(RocPlot):
    """Each model's head is at its own best point for the `demand`, which is drawn as a `fence`."""

    demand: float | None = state(None)
    is_floor: bool = state(False)

    def threshold_of(self, series: int) -> float | None:
        sweep = list(self.sweeps.values())[series]
        return None if self.demand is None else point_for(sweep, self.demand, self.is_floor).threshold

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        if self.demand is not None:
            point = point_for(next(iter(self.sweeps.values())), self.demand, self.is_floor)
            ends = (
                self.at([0, 1], point.tp / point.positives)
                if self.is_floor
                else self.at(math.floor(self.demand) / point.negatives, [0, 1])
            )
            pen.line("fence", *ends, ink=Role.TEXT, weight=Weight.LINE, layer=Layer.LINE)
            rule = (
                words("must_find", n=point.tp)
                if self.is_floor
                else words("allowed", n=math.floor(self.demand))
            )
            pen.paragraph("rule", rule, self.area.part(0.44, 0.2, 0.97, 0.03), Style.NAME, align="right")


class ModelHills(TitledPopulation):
    """One model's hills, cut at its best point for the `demand`, with what it finds or flags there."""

    model: Sweep = state()
    label: str = state()
    demand: float | None = state(None)
    is_floor: bool = state(False)

    @property
    def point(self) -> OperatingPoint | None:
        return None if self.demand is None else point_for(self.model, self.demand, self.is_floor)

    @property
    def cut(self) -> float | None:
        return None if self.point is None else min(self.point.threshold, self.high)

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        name = words("model_auc", name=self.label, auc=self.model.auc)
        pen.text("title", name, self.heading(0), Style.TITLE, self.ink, align="left")
        if point := self.point:
            for key, positive, count, ink in (
                ("found", True, point.tp, Role.TP),
                ("alarms", False, point.fp, Role.FP),
            ):
                place = self.at(positive, self.high, 0.8)
                pen.text(key, words(key, n=count), place, Style.NAME, ink, align="right")


class GapPlot(Plot[None]):
    """Perimeter's extra cancers at each allowance of false alarms, up to the one that a driver gives."""

    grown: float = state(1.0)

    def __init__(self, region: Region) -> None:
        allowances = Span(words("allowances"), 0, len(extra_cancers()))
        super().__init__(region, allowances, Span(words("extra"), -3, 12, ticks=(0, 4, 8, 12)))

    def follow(self, value: float | None, seconds: float = math.inf) -> Self:
        if value is not None:
            self.x = Span(self.x.name, -0.5, value + 0.5)
        return super().follow(value, seconds)

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        gaps = extra_cancers()[: math.floor(self.x.high + 0.5)]
        gaps = gaps[: math.ceil(self.grown * len(gaps))]
        pen.line("zero", *self.at([self.x.low, self.x.high], 0), ink=Role.TEXT)
        for name, sign, level in (("perimeter", 1, 11), ("radius", -1, -2.1)):
            bars = [
                outlines.polygon(
                    self.at(allowed + 0.45 * np.array([-1, -1, 1, 1]), gaps[allowed] * np.array([0, 1, 1, 0]))
                )
                for allowed in np.flatnonzero(sign * gaps > 0)
            ]
            pen.shape(f"bars.{name}", np.concatenate([np.empty((0, 3)), *bars]), ink_of(name), fill=1)
            place = self.at(0.985 * self.x.high, level)
            pen.text(
                f"names.{name}",
                words("finds_more", name=words(name)),
                place,
                Style.NAME,
                ink_of(name),
                align="right",
            )
