"""What helps to judge an AUC: its scale, pairs of cases, and the curves of other samples."""

import numpy as np

from metric_lectures.stage import (
    Glyph,
    Layer,
    Pen,
    Region,
    RocPlot,
    Role,
    Style,
    Weight,
    Widget,
    by,
    numerals,
    state,
    words,
)
from metrics_core import Curve

from widgets.cases import CLASSES, ClassLanes
from widgets.layout import kept_within, strip_of

SLOW_PAIRS = 4  # Examples, which are each called right or wrong and stay out of the tally.


class Gauge(Widget[float]):
    """An area, which is its `data`, on a scale from 0 to 1.

    `baseline` is what guessing gets, and its name. As `lead` goes from 0 to 1, a bar stretches from there
    to the area. Parts: `number`, `scale`, `needle`, `baseline` and `interval`.
    """

    reading: str = state()
    baseline: tuple[float, str] = state()
    interval: np.ndarray = state()
    caption: str = state("")
    lead: float = state(0.0)

    def __init__(self, region: Region, reading: str, area: float, baseline: tuple[float, str]) -> None:
        super().__init__(region, area, reading=reading, baseline=baseline, interval=np.array([area, area]))

    def draw(self, pen: Pen) -> None:
        top, middle, bottom = self.region.rows(2, 1, 1, gap=0)
        taken = pen.text("number", self.reading, top.point(0, 0.5), Style.NUMBER, Role.CURVE, align="left")
        room = top.inset(left=taken.width + Style.LABEL.size)
        pen.paragraph("interval.caption", self.caption, room, Style.LABEL, align="right")
        scale = middle.inset(left=Style.TICK.line, right=Style.TICK.line)
        pen.box("scale.bar", scale.part(height=0.2), Role.LINE, radius=scale.height)
        pen.text("scale.0", "0", middle.point(0, 0.5), Style.TICK, align="left")
        pen.text("scale.1", "1", middle.point(1, 0.5), Style.TICK, align="right")
        span = strip_of(scale, *self.interval)
        pen.box("interval.span", span, Role.CURVE, fill=0.4, weight=Weight.THIN, layer=Layer.LINE)
        ends = scale.point(self.data, 0.5), scale.height * 0.4
        pen.glyphs("needle", Glyph.DOT, *ends, Role.CURVE)
        level, name = self.baseline
        reach = scale.point(level, 0.5), scale.point(level + (self.data - level) * self.lead, 0.5)
        pen.faded(9 * self.lead).line("lead", *reach, ink=Role.CURVE, weight=scale.height * 0.2)
        pen.line(
            "baseline.tick", scale.point(level, 0), scale.point(level, 1), ink=Role.TEXT, weight=Weight.LINE
        )
        x = kept_within(bottom, scale.left + level * scale.width, Style.LABEL.width(name))
        pen.text("baseline.name", name, bottom.point(0, 0.5) + by(x - bottom.left), Style.LABEL)


class Pairs(Widget[None]):
    """A few example pairs, and then `count` pairs drawn at random. A `tally` scores those `drawn`.

    Once all are drawn, it scores every possible pair instead, which gives exactly the `auc`.
    """

    drawn: float = state(0.0)

    def __init__(self, cases: ClassLanes, count: int, auc: str) -> None:
        chance = np.random.RandomState(0)
        self.scores = np.column_stack([chance.choice(cases.ruler.scores_of(c), count) for c in CLASSES])
        leads = np.diff(self.scores)[:, 0] * (1 if cases.data.lower_is_positive else -1)
        # The examples end on the rarer order, which a few random pairs would seldom show.
        rarer = np.argmin(leads) if leads.mean() >= 0 else np.argmax(leads)
        clearest_first = np.argsort(-np.abs(leads[: SLOW_PAIRS - 1]))
        shown = np.concatenate([clearest_first, [rarer], np.arange(count)])
        self.scores, leads = self.scores[shown], leads[shown]
        self.credits = (np.sign(leads) + 1) / 2  # 1 for the right order, and a half for a tie.
        self.cases, self.auc = cases, auc
        super().__init__(cases.region)

    def draw(self, pen: Pen) -> None:
        count = min(int(self.drawn) + 1, len(self.scores))
        cases, scores = self.cases, self.scores[count - 1]
        ends = [
            cases.stacks.lanes[positive].point(cases.track.place(score), 0.4)
            for positive, score in zip(CLASSES, scores, strict=True)
        ]
        is_all = self.drawn >= len(self.scores)
        pair = pen.faded(not is_all)
        pair.line("link", *ends, ink=Role.CURVE, weight=Weight.CURVE, layer=Layer.FIGURE - 0.1)
        for positive, end in zip(CLASSES, ends, strict=True):
            own, size = pair.within(str(positive)), Style.NAME.size
            own.glyphs("back", Glyph.DOT, end, size * 1.3, Role.BACKGROUND, layer=Layer.HANDLE)
            own.glyphs("mark", Glyph.DOT, end, size, Role.CURVE, solid=positive, layer=Layer.HANDLE + 0.1)
        row = cases.field.point(0, 1) + by(down=-0.6 * Style.NAME.line)
        order = {0: "wrong", 0.5: "tied", 1: "right"}[self.credits[count - 1]]
        if count <= SLOW_PAIRS:
            pen.text(
                "order",
                words("order__example", order=words(f"order__{order}")),
                row,
                Style.NAME,
                align="left",
            )
            return
        right, count = self.credits[SLOW_PAIRS:count].sum(), count - SLOW_PAIRS
        share, width = numerals.rate(right / count), cases.field.width
        if is_all:
            share, count = self.auc, cases.data.pairs
            right = round(2 * cases.data.auc * count) / 2
        name = words("order__all" if is_all else "order__right")
        pen.text("order", name, row, Style.NAME, align="left", room=0.27 * width)
        tally = f"{numerals.exact(right)} / {numerals.exact(count)} = {share}"
        pen.text("tally", tally, row + by(width), Style.NAME, Role.CURVE, align="right", room=0.72 * width)


def draw_samples(roc: RocPlot, samples: list[Curve], pen: Pen) -> None:
    for place, curve in enumerate(samples):
        pen.faded(0.5).line(str(place), *roc.at(curve.x, curve.y), ink=Role.TEXT, weight=Weight.THIN)
