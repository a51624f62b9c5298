"""Scores read as probabilities: one group of them, and all the groups against luck."""

import numpy as np

from metric_lectures.stage import (
    Glyph,
    Layer,
    Legend,
    LegendEntry,
    Pen,
    Region,
    ReliabilityPlot,
    Role,
    Style,
    Swatch,
    Weight,
    Widget,
    numerals,
    outlines,
    state,
    words,
)
from metrics_core import Reliability, roundest_between

from widgets.cases import Cases

_FEWEST_JOINED = 5  # Cases in a group. With fewer, one stray case would set the shape of the curve.


class Diagram(ReliabilityPlot):
    """The reliability diagram, with each group's range of `luck`, and `errors` that lead to the diagonal."""

    def __init__(self, cases: Cases, region: Region) -> None:
        self.luck = np.empty((2, 0))
        fewest = min(_FEWEST_JOINED, cases.data.total // 20)  # In small data, all groups are small.
        super().__init__(cases.data, region, words("forecast"), words("observed"), fewest=fewest)
        self.luck = np.array(self.groups.consistency_band())
        self.hide("luck", "errors", "curve", "points", "histogram", "diagonal")

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        groups = self.groups
        if np.array_equal(groups.low, groups.high):
            tops = groups.cases / groups.cases.sum()
            bars = outlines.segments(self.at(groups.mean, 0), self.at(groups.mean, tops))
            pen.faded(0.45).shape("histogram", bars, Role.MUTED, weight=self.pitch, layer=Layer.AREA)
        for group, (said, low, high) in enumerate(zip(groups.mean, *self.luck, strict=False)):
            ends = self.at(said, [low, high])
            pen.faded(0.3).line(f"luck.{group}", *ends, ink=Role.CURVE, weight=2 * Weight.CURVE)
            error = self.at(said, [groups.observed[group], said])
            ink = Role.TEXT if self.is_joined[group] else Role.LINE
            pen.line(f"errors.{group}", *error, ink=ink, weight=Weight.LINE, layer=Layer.FIGURE)


def legend_of(plot: Diagram, region: Region) -> Legend:
    """What the diagram's `histogram`, `diagonal` and `luck` are, and its grey points if it has any."""
    entries = {
        "histogram": LegendEntry(words("legend_histogram"), Swatch.AREA, Role.MUTED, solid=False),
        "diagonal": LegendEntry(words("legend_diagonal"), Swatch.DASHED, Role.MUTED),
        "luck": LegendEntry(words("legend_luck"), Swatch.AREA, Role.CURVE, solid=False),
    }
    legend = Legend(entries, region, style=Style.LABEL)
    if not plot.is_joined.all():
        few = LegendEntry(words("point__few"), Glyph.DOT, Role.MUTED)
        corner = region.part(0.3, 1 / len(entries), across=1, up=1)
        legend.sketch("histogram.few", lambda pen: Legend.draw_entry(pen, few, corner, Style.LABEL))
        legend.unhide("histogram.few")
    return legend.hide(*entries)


class Group(Widget[Reliability]):
    """A `band` over one `group` of the cases, and beneath them what was `said` of it and what was `seen`."""

    group: float = state()

    def __init__(self, cases: Cases, groups: Reliability, group: int, region: Region) -> None:
        self.cases = cases
        super().__init__(region, groups, group=float(group))

    @property
    def shares(self) -> dict[str, str]:
        groups, group = self.data, round(self.group)
        mean = groups.mean[group]
        said = numerals.percent(mean)
        if groups.cases[group] < _FEWEST_JOINED:  # The mean of so few would give a case's score away.
            said = words("said__roughly", share=numerals.percent(roundest_between(mean - 0.05, mean + 0.05)))
        return {"said": said, "seen": numerals.percent(groups.observed[group])}

    def draw(self, pen: Pen) -> None:
        group, ruler = round(self.group), self.cases.ruler
        ends = (ruler.place(scores[group]) for scores in (self.data.low, self.data.high))
        band = self.cases.between(*ends, wider=True)
        pen.box("band", band, Role.CURVE, fill=0.2, weight=Weight.THIN, layer=Layer.PANEL)
        names = words("said"), words("seen", n=self.data.cases[group], positives=self.data.positives[group])
        for (key, share), name, row in zip(
            self.shares.items(), names, self.region.rows(1, 1, gap=0), strict=True
        ):
            taken = pen.text(f"{key}.share", share, row.point(1, 0.5), Style.TITLE, Role.CURVE, align="right")
            room = taken.left - row.left - Style.TICK.size
            pen.text(f"{key}.name", name, row.point(0, 0.5), Style.LABEL, align="left", room=room)
