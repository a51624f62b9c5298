"""Models compared at one operating point: under a limit on false alarms, or over a floor on cases found."""

import math

import numpy as np

from metric_lectures.stage import (
    SERIES,
    Layer,
    Pen,
    Plot,
    Region,
    RocPlot,
    Role,
    Span,
    Style,
    Weight,
    by,
    outlines,
    state,
    words,
)
from metrics_core import OperatingPoint, Sweep, crossing_models

from data import cancers_found, found_by
from widgets.population import Population
from widgets.tumours import ink_of, lead_of


def point_for(sweep: Sweep, demand: float, is_floor: bool) -> OperatingPoint:
    """A model's best point with at most `demand` false alarms or, if `is_floor`, at least so many found."""
    if is_floor:
        return sweep.best_reaching(math.ceil(demand) / sweep.positives)
    first_cleared = np.sort(sweep.scores[~sweep.labels])[-1 - math.floor(demand)]
    return sweep.at(float(np.nextafter(first_cleared, np.inf)))


def stairs(plot: Plot, heights: np.ndarray, width: float = 1) -> np.ndarray:
    """The corners of a level step for each height, from zero rightwards."""
    return plot.at(np.arange(len(heights) + 1).repeat(2)[1:-1] * width, heights.repeat(2))


def band_between(upper: np.ndarray, lower: np.ndarray) -> np.ndarray:
    return outlines.polygon(np.concatenate([upper, lower[::-1]]))


class ConstrainedRoc(RocPlot):
    """Each model's head is at its own best point for the `demand`, which is drawn as a `fence`."""

    demand: float = state()
    is_floor: bool = state(False)

    def count_cases(self) -> None:
        """Number the axes in cases, as the voice counts them, and add the hidden `gains` of each model."""
        first, second = self.sweeps.values()
        ticks = (0, 0.25, 0.5, 0.75, 1)
        self.x = Span(words("allowances"), 0, 1, ticks, lambda rate: f"{rate * first.negatives:.0f}")
        self.y = Span(words("found_axis"), 0, 1, ticks, lambda rate: f"{rate * first.positives:.0f}")
        rates = np.array([found_by(sweep) / sweep.positives for sweep in (first, second)])

        def gains(pen: Pen) -> None:
            lower = stairs(self, rates.min(axis=0), 1 / first.negatives)
            for series, own in enumerate(rates):
                upper = stairs(self, own, 1 / first.negatives)
                pen.shape(str(series), band_between(upper, lower), SERIES[series], fill=0.6, layer=Layer.AREA)

        self.sketch("gains", gains)

    def threshold_of(self, series: int) -> float:
        sweep = list(self.sweeps.values())[series]
        return point_for(sweep, self.demand, self.is_floor).threshold

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        point = point_for(next(iter(self.sweeps.values())), self.demand, self.is_floor)
        if self.is_floor:
            ends, rule = self.at([0, 1], point.tp / point.positives), words("must_find", n=point.tp)
        else:
            allowed = math.floor(self.demand)
            ends, rule = self.at(allowed / point.negatives, [0, 1]), words("allowed", n=allowed)
        pen.line("fence", *ends, ink=Role.TEXT, weight=Weight.LINE, layer=Layer.LINE)
        pen.paragraph("rule", rule, self.area.part(0.44, 0.2, 0.97, 0.03), Style.NAME, align="right")


class ModelHills(Population):
    """One model's hills, cut at its best point for the `demand`, with what it finds or flags there."""

    model: Sweep = state()
    label: str = state()
    demand: float | None = state(None)
    is_floor: bool = state(False)

    @property
    def field(self) -> Region:
        return super().field.inset(top=Style.TITLE.line)

    @property
    def point(self) -> OperatingPoint | None:
        return None if self.demand is None else point_for(self.model, self.demand, self.is_floor)

    @property
    def cut(self) -> float | None:
        return None if self.point is None else min(self.point.threshold, self.high)

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        name = words("model_auc", name=self.label, auc=self.model.auc)
        corner = self.region.point(0, 1) + by(down=Style.TITLE.size / 2)
        pen.text("title", name, corner, Style.TITLE, self.ink, align="left")
        if point := self.point:
            for key, positive, count, ink in (
                ("found", True, point.tp, Role.TP),
                ("alarms", False, point.fp, Role.FP),
            ):
                place = self.at(positive, self.high, 0.8)
                pen.text(key, words(key, n=count), place, Style.NAME, ink, align="right")


def model_hills(region: Region) -> list[ModelHills]:
    """Models A and B side by side. To begin with they are unnamed, and their two classes score alike."""
    return [
        ModelHills(half, (), model=sweep, label=words(name), ink=ink, high=8.0, centre=0.0).hide("title")
        for name, sweep, half, ink in zip(
            ("model_a", "model_b"), crossing_models(), region.halves(), SERIES, strict=False
        )
    ]


class Sliver(Plot[np.ndarray]):
    """Perimeter's and radius's ROC curves in counts, and the `gap` between them.

    The gap falls to the floor as `dropped` goes to 1, and evens out with `levelled`. `zoomed` magnifies it.
    """

    dropped: float = state(0.0)
    levelled: float = state(0.0)
    zoomed: float = state(0.0)

    def __init__(self, region: Region) -> None:
        super().__init__(region, data=cancers_found())
        self.hide("curves", "names", "gap", "mean")

    def redraw(self) -> None:
        found = cancers_found()
        gaps, whole = found[0] - found[1], np.array([0, 1.04 * found.max()])
        low, high = whole + self.zoomed * (np.array([gaps.min() - 1, gaps.max() + 1]) - whole)
        self.x = Span(words("allowances"), 0, found.shape[-1])
        self.y = Span(words("extra" if self.dropped > 0.5 else "cancers"), low, high)
        super().redraw()

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        first, second = self.data
        mean = float(np.mean(first - second))
        gaps = (first - second) * (1 - self.levelled) + mean * self.levelled
        floor = second * (1 - self.dropped)
        for name, found, sign, place in (
            ("perimeter", first, 1, (6, 208)),
            ("radius", second, -1, (45, 155)),
        ):
            ink = ink_of(name)
            part = band_between(stairs(self, floor + sign * np.maximum(sign * gaps, 0)), stairs(self, floor))
            pen.shape(f"gap.{name}", part, ink, fill=0.9 if self.dropped else 0.7)
            if not self.zoomed:
                pen.line(f"curves.{name}", self.at(0, 0), *stairs(self, found), ink=ink, weight=Weight.LINE)
                pen.text(f"names.{name}", words(name), self.at(*place), Style.NAME, ink, align="left")
        text = words(
            "strip", lead=lead_of("perimeter", "radius")["lead"], cancers=int(first.max()), mean=mean
        )
        top = self.at(self.x.high / 2, mean)
        pen.text("mean.text", text, top + by(down=-190), Style.TITLE, Role.CURVE)
        pen.arrow("mean.arrow", top + by(down=-130), top + by(down=-12), Role.TEXT)
