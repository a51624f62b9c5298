"""Scores read as probabilities: one group of them, all groups against luck, and the Brier score's parts."""

import numpy as np
from manim.typing import Point3D

from metric_lectures.stage import (
    Glyph,
    Layer,
    Pen,
    Region,
    ReliabilityPlot,
    Role,
    Style,
    Weight,
    Widget,
    by,
    numerals,
    outlines,
    state,
    words,
)
from metrics_core import Calibration, Reliability, roundest_between

from widgets.cases import Cases

_DECIMALS = 3
_FEWEST_JOINED = 5  # Cases in a group. With fewer, one stray case would set the shape of the curve.
_TALLEST_BAR = 0.25  # As in the histogram of binned forecasts.


def brier_parts(scores: Calibration) -> dict[str, str]:
    """As they are shown and said."""
    start, end = numerals.rates(scores.uncertainty, scores.brier, decimals=_DECIMALS)
    gain, loss = (numerals.rate(part, _DECIMALS) for part in (scores.discrimination, scores.miscalibration))
    return {"uncertainty": start, "discrimination": gain, "miscalibration": loss, "brier": end}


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
            tops = _TALLEST_BAR * groups.cases / groups.cases.max()
            bars = outlines.segments(self.at(groups.mean, 0), self.at(groups.mean, tops))
            pen.faded(0.45).shape("histogram", bars, Role.MUTED, weight=self.pitch, layer=Layer.AREA)
        for group, (said, low, high) in enumerate(zip(groups.mean, *self.luck, strict=False)):
            ends = self.at(said, [low, high])
            _draw_luck(pen.within(f"luck.{group}"), *ends)
            error = self.at(said, [groups.observed[group], said])
            ink = Role.FOURTH if self.is_joined[group] else Role.LINE
            pen.line(f"errors.{group}", *error, ink=ink, weight=Weight.LINE, layer=Layer.FIGURE)


def _draw_luck(pen: Pen, start: Point3D, end: Point3D) -> None:
    pen.faded(0.3).line("", start, end, ink=Role.THIRD, weight=2 * Weight.CURVE)


class Legend(Widget):
    """What the `histogram`, `diagonal` and `luck` of the diagram in `data` are, and any grey points."""

    def draw(self, pen: Pen) -> None:
        for key, row in zip(("histogram", "diagonal", "luck"), self.region.rows(1, 1, 1, gap=0), strict=True):
            own, (sample, name) = pen.within(key), row.columns(1, 9, gap=0.5)
            own.text("name", words(f"legend_{key}"), name.point(0, 0.5), align="left", room=name.width)
            ends = sample.point(0, 0.5), sample.point(1, 0.5)
            if key == "histogram":
                own.box("sample", sample.part(0.6, 0.7), Role.MUTED, fill=0.45)
                if not self.data.is_joined.all():
                    few = own.text("few.name", words("point__few"), row.point(1, 0.5), align="right")
                    dot, width = few.point(0, 0.5) - by(Style.TICK.size), 0.8 * self.data.pitch
                    own.glyphs("few.sample", Glyph.DOT, dot, width, Role.MUTED)
            elif key == "diagonal":
                own.line("sample", *ends, dashed=True, weight=Weight.LINE)
            else:
                _draw_luck(own.within("sample"), *ends)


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


class Waterfall(Widget):
    """From the uncertainty, down by the discrimination and up by the miscalibration, to the Brier score."""

    def draw(self, pen: Pen) -> None:
        scores, texts = self.data, brier_parts(self.data)
        best, full = scores.uncertainty - scores.discrimination, max(scores.uncertainty, scores.brier)
        steps = (
            ("", 0, scores.uncertainty, Role.MUTED),
            ("− ", best, scores.uncertainty, Role.FIFTH),
            ("+ ", best, scores.brier, Role.FOURTH),
            ("", 0, scores.brier, Role.CURVE),
        )
        rows = self.region.rows(*[1] * len(steps), gap=0.8)
        for (key, text), (sign, low, high, ink), row in zip(texts.items(), steps, rows, strict=True):
            own, (line, track) = pen.within(key), row.rows(1.3, 1, gap=0.1)
            taken = own.text("value", sign + text, line.point(1, 0.5), Style.TITLE, ink, align="right")
            room = taken.left - line.left - Style.TICK.size
            own.text("name", words(key), line.point(0, 0.5), Style.NAME, ink, align="left", room=room)
            own.box("track", track, layer=Layer.PANEL)
            bar = track.inset(left=low / full * track.width, right=(1 - high / full) * track.width)
            own.box("bar", bar, ink)
