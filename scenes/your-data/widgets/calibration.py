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
    by,
    numerals,
    state,
    words,
)
from metrics_core import Reliability, Surprise, roundest_between

from widgets.cases import ClassLanes
from widgets.layout import kept_within, strip_of

FEWEST_JOINED = 5  # Cases in a group. With fewer, one stray case would set the shape of the curve.


class Diagram(ReliabilityPlot):
    """The reliability diagram, with each group's range of `luck`, and `errors` that lead to the diagonal.

    `strays` whitens the points beyond their range. The lanes show the sizes, so the histogram is hidden.
    """

    def __init__(self, cases: ClassLanes, region: Region) -> None:
        self.luck = np.empty((2, 0))
        fewest = min(FEWEST_JOINED, cases.data.total // 20)  # In small data, all groups are small.
        super().__init__(cases.data, region, words("forecast"), words("observed"), fewest=fewest)
        self.luck = np.array(self.groups.consistency_band())
        self.hide("luck", "errors", "curve", "points", "histogram", "diagonal", "strays")

    @property
    def strays(self) -> list[int]:
        """The groups that land outside their range of luck."""
        observed = self.groups.observed
        return np.flatnonzero((observed < self.luck[0]) | (observed > self.luck[1])).tolist()

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        groups = self.groups
        for group, (said, low, high) in enumerate(zip(groups.mean, *self.luck, strict=False)):
            span = self.area.inset(top=(1 - high) * self.area.height, bottom=low * self.area.height)
            bar = Region.centered(span.left + said * span.width, span.y, self.pitch, max(span.height, 2))
            pen.box(f"luck.{group}", bar, Role.CURVE, fill=0.3)
            point = self.at(said, groups.observed[group])
            ring = pen.faded(not low <= groups.observed[group] <= high)
            ring.glyphs(f"strays.{group}", Glyph.DOT, point, 0.8 * self.pitch, layer=Layer.HANDLE)
            error = self.at(said, [groups.observed[group], said])
            ink = Role.TEXT if self.is_joined[group] else Role.LINE
            pen.line(f"errors.{group}", *error, ink=ink, weight=Weight.LINE, layer=Layer.FIGURE)


def legend_of(plot: Diagram, region: Region) -> Legend:
    """What the diagram's `diagonal` and `luck` are, and its grey points if it has any."""
    entries = {
        "diagonal": LegendEntry(words("legend_diagonal"), Swatch.DASHED, Role.MUTED),
        "luck": LegendEntry(words("legend_luck"), Swatch.AREA, Role.CURVE, solid=False),
    }
    legend = Legend(entries, region, style=Style.LABEL)
    if not plot.is_joined.all():
        few = LegendEntry(words("point__few"), Glyph.DOT, Role.MUTED)
        corner = region.part(0.3, 1 / len(entries), across=1, up=1)
        legend.sketch("diagonal.few", lambda pen: Legend.draw_entry(pen, few, corner, Style.LABEL))
        legend.unhide("diagonal.few")
    return legend.hide(*entries)


def _shade(pen: Pen, cases: ClassLanes, low: float, high: float) -> None:
    band = cases.between(cases.ruler.place(low), cases.ruler.place(high), wider=True)
    pen.box("band", band, Role.CURVE, fill=0.2, weight=Weight.THIN, layer=Layer.PANEL)


class CloseUp(Widget[Surprise]):
    """One band's count of positives, or of negatives, on a `ruler`, as `promised` and as `found`."""

    def __init__(self, cases: ClassLanes, band: Surprise, region: Region, *, positive: bool = True) -> None:
        self.cases, self.kind = cases, "positive" if positive else "negative"
        chance = band.mean if positive else 1 - band.mean
        self.found = band.positives if positive else band.cases - band.positives
        self.promised = band.cases * chance
        self.about = numerals.exact(round(self.promised, 0 if self.promised >= 3 else 1))
        said = np.array([chance])
        alone = Reliability(said, said, said, np.array([band.cases]), np.array([self.found]))
        self.luck = [round(float(end[0]) * band.cases) for end in alone.consistency_band()]
        super().__init__(region, band)

    def draw(self, pen: Pen) -> None:
        _shade(pen, self.cases, self.data.low, self.data.high)
        (low, high), (top, middle, bottom) = self.luck, self.region.rows(1, 1, 1.2, gap=0)
        counts = low, high, self.found
        spare = 1 + (max(counts) - min(counts)) // 8
        first, last = max(min(counts) - spare, 0), min(max(counts) + spare, self.data.cases)
        margin = Style.TICK.width(numerals.exact(last)) + Style.TICK.size
        ruler = middle.inset(left=margin, right=margin)
        start, end, promised, found = (
            (n - first) / (last - first) for n in (low, high, self.promised, self.found)
        )
        pen.line("ruler.line", ruler.point(0, 0.5), ruler.point(1, 0.5), weight=Weight.LINE)
        pen.text("ruler.first", numerals.exact(first), middle.point(0, 0.5), Style.TICK, align="left")
        pen.text("ruler.last", numerals.exact(last), middle.point(1, 0.5), Style.TICK, align="right")
        luck = strip_of(ruler, start, end).part(height=0.5)
        pen.box("promised.luck", luck, Role.CURVE, fill=0.3)
        tick = ruler.point(promised, 0.1), ruler.point(promised, 0.9)
        pen.line("promised.tick", *tick, ink=Role.CURVE, weight=Weight.CURVE)
        pen.glyphs("found.dot", Glyph.DOT, ruler.point(found, 0.5), Style.NAME.size, layer=Layer.HANDLE)
        labels = (
            ("promised", words("close_up__promised", about=self.about, low=low, high=high), top, promised),
            ("found", words(f"close_up__{self.kind}", n=self.found, cases=self.data.cases), bottom, found),
        )
        for (key, text, row, across), ink in zip(labels, (Role.CURVE, Role.TEXT), strict=True):
            x = kept_within(row, ruler.left + across * ruler.width, min(Style.NAME.width(text), row.width))
            pen.text(
                f"{key}.name", text, row.point(0, 0.5) + by(x - row.left), Style.NAME, ink, room=row.width
            )


class ForecastBand(Widget[Reliability]):
    """A `band` over one `group` of the cases, and beneath them what was `said` of it and what was `seen`."""

    group: float = state()

    def __init__(self, cases: ClassLanes, groups: Reliability, group: int, region: Region) -> None:
        self.cases = cases
        super().__init__(region, groups, group=float(group))

    @property
    def shares(self) -> dict[str, str]:
        groups, group = self.data, round(self.group)
        mean = groups.mean[group]
        said = numerals.percent(mean)
        if groups.cases[group] < FEWEST_JOINED:  # The mean of so few would give a case's score away.
            said = words("said__roughly", share=numerals.percent(roundest_between(mean - 0.05, mean + 0.05)))
        return {"said": said, "seen": numerals.percent(groups.observed[group])}

    def draw(self, pen: Pen) -> None:
        group = round(self.group)
        _shade(pen, self.cases, self.data.low[group], self.data.high[group])
        names = words("said"), words("seen", n=self.data.cases[group], positives=self.data.positives[group])
        for (key, share), name, row in zip(
            self.shares.items(), names, self.region.rows(1, 1, gap=0), strict=True
        ):
            taken = pen.text(f"{key}.share", share, row.point(1, 0.5), Style.TITLE, Role.CURVE, align="right")
            room = taken.left - row.left - Style.TICK.size
            pen.text(f"{key}.name", name, row.point(0, 0.5), Style.LABEL, align="left", room=room)
