"""Models compared at one operating point: under a limit on false alarms, or over a floor on cases found."""

import math

from metric_lectures.stage import (
    MARKERS,
    SERIES,
    Layer,
    Pen,
    Region,
    RocPlot,
    Role,
    Style,
    Weight,
    Widget,
    state,
    words,
)
from metrics_core import OperatingPoint, Sweep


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


class Outcomes(Widget[dict[str, Sweep]]):
    """For each model, the positives that it finds under the `demand`, or the negatives that it flags.

    Each `models.<n>.result` is hidden at first.
    """

    demand: float = state()
    is_floor: bool = state()

    def __init__(
        self, models: dict[str, Sweep], region: Region, demand: float, is_floor: bool = False
    ) -> None:
        super().__init__(region, models, demand=demand, is_floor=is_floor)
        self.hide(*(f"models.{series}.result" for series in range(len(models))))

    def draw(self, pen: Pen) -> None:
        rule, *rows = self.region.rows(1, 3, 3, gap=0.5)
        text = (
            words("must_find", n=math.ceil(self.demand))
            if self.is_floor
            else words("allowed", n=math.floor(self.demand))
        )
        pen.text("rule", text, rule.point(0, 0.5), Style.BODY, align="left", room=rule.width)
        for series, ((name, sweep), row) in enumerate(zip(self.data.items(), rows, strict=True)):
            point, own, ink = (
                point_for(sweep, self.demand, self.is_floor),
                pen.within(f"models.{series}"),
                SERIES[series],
            )
            count, total = (point.fp, point.negatives) if self.is_floor else (point.tp, point.positives)
            title, field = row.rows(1, 1.4, gap=0.1)
            text = words("flags" if self.is_floor else "finds", name=name, n=count, total=total)
            own.text(
                "result.count", text, title.point(0, 0.5), Style.TITLE, ink, align="left", room=title.width
            )
            places, pitch = field.grid(total, columns=math.ceil(total / 5))
            for key, part, colour in (("all", places, Role.LINE), ("result.taken", places[:count], ink)):
                own.glyphs(key, MARKERS[series], part, 0.76 * pitch, colour, solid=not self.is_floor)
            if self.is_floor:  # So small a ring needs a tint to be told from its neighbours.
                own.faded(0.5).glyphs("result.tint", MARKERS[series], places[:count], 0.76 * pitch, ink)
