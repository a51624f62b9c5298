"""What an area is weighed with: its scale, pairs of cases, and the curves of other samples."""

import numpy as np
from cases import CLASSES, Cases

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
    words,
)
from metrics_core import Sweep

_STEPS = 400  # Enough for a curve that looks whole.


class Gauge(Widget):
    """An area on its scale from 0 to 1. Parts: `number`, `scale`, `needle`, `baseline`, `interval`, `folds`.

    `lead` from 0 to 1 stretches a bar from the baseline to the area.
    """

    def __init__(self, region: Region, reading: str, area: float, baseline: tuple[float, str]) -> None:
        self.reading, self.area, self.baseline = reading, area, baseline
        self.interval, self.caption = np.array([area, area]), ""
        self.lead = 0.0
        self.folds: list[float] = []
        super().__init__(region)

    def draw(self, pen: Pen) -> None:
        top, middle, bottom = self.region.rows(2, 1, 1, gap=0)
        taken = pen.text("number", self.reading, top.point(0, 0.5), Style.NUMBER, Role.CURVE, align="left")
        room = top.inset(left=taken.width + Style.LABEL.size)
        pen.paragraph("interval.caption", self.caption, room, Style.LABEL, align="right")
        scale = middle.inset(left=Style.TICK.line, right=Style.TICK.line)
        pen.box("scale.bar", scale.part(height=0.2), Role.LINE, radius=scale.height)
        pen.text("scale.0", "0", middle.point(0, 0.5), Style.TICK, align="left")
        pen.text("scale.1", "1", middle.point(1, 0.5), Style.TICK, align="right")
        low, high = self.interval
        span = scale.inset(left=low * scale.width, right=(1 - high) * scale.width)
        pen.box("interval.span", span, Role.CURVE, fill=0.4, weight=Weight.THIN, layer=Layer.LINE)
        for place, auc in enumerate(self.folds):
            tick = scale.point(auc, 0.1), scale.point(auc, 0.9)
            pen.line(f"folds.{place}", *tick, ink=Role.THIRD, weight=Weight.LINE)
        ends = scale.point(self.area, 0.5), scale.height * 0.4
        pen.glyphs("needle", Glyph.DOT, *ends, Role.CURVE)
        level, name = self.baseline
        reach = scale.point(level, 0.5), scale.point(level + (self.area - level) * self.lead, 0.5)
        pen.faded(9 * self.lead).line("lead", *reach, ink=Role.CURVE, weight=scale.height * 0.2)
        pen.line(
            "baseline.tick", scale.point(level, 0), scale.point(level, 1), ink=Role.TEXT, weight=Weight.LINE
        )
        half = Style.LABEL.width(name) / 2
        x = min(max(scale.left + level * scale.width, bottom.left + half), bottom.right - half)
        pen.text("baseline.name", name, bottom.point(0, 0.5) + by(x - bottom.left), Style.LABEL)


class Pairs(Widget):
    """One positive and one negative after another, drawn at random. `drawn` counts them."""

    def __init__(self, cases: Cases, count: int) -> None:
        chance = np.random.RandomState(0)
        self.scores = np.column_stack([chance.choice(cases.ruler.scores_of(c), count) for c in CLASSES])
        # The clearest pair goes first, to show what the right order looks like.
        leads = np.diff(self.scores)[:, 0] * (1 if cases.data.lower_is_positive else -1)
        self.scores = np.roll(self.scores, -int(np.argmax(leads)), axis=0)
        self.cases, self.drawn = cases, 0.0
        super().__init__(cases.region)

    def draw(self, pen: Pen) -> None:
        cases, scores = self.cases, self.scores[min(int(self.drawn), len(self.scores) - 1)]
        ends = [
            cases.stacks.lanes[positive].point(cases.track.place(score), 0.4)
            for positive, score in zip(CLASSES, scores, strict=True)
        ]
        pen.line("link", *ends, ink=Role.CURVE, weight=Weight.CURVE, layer=Layer.FIGURE - 0.1)
        for positive, end in zip(CLASSES, ends, strict=True):
            own, size = pen.within(str(positive)), Style.NAME.size
            own.glyphs("back", Glyph.DOT, end, size * 1.3, Role.BACKGROUND, layer=Layer.HANDLE)
            own.glyphs("mark", Glyph.DOT, end, size, Role.CURVE, solid=positive, layer=Layer.HANDLE + 0.1)
        is_right = (scores[0] < scores[1]) == cases.data.lower_is_positive
        order = "tied" if scores[0] == scores[1] else "right" if is_right else "wrong"
        above = cases.field.point(0.5, 1) + by(down=-0.6 * Style.NAME.line)
        pen.text("order", words(f"order__{order}"), above, Style.NAME, Role.CURVE)


def thinned(sweep: Sweep) -> np.ndarray:
    """Steps that are evenly spread along the ROC curve."""
    return np.unique(np.searchsorted(sweep.roc.x + sweep.roc.y, np.linspace(0, 2, _STEPS)))


def other_samples(sweep: Sweep, count: int) -> list[np.ndarray]:
    """The ROC corners of samples that are drawn again, with replacement, from each class."""
    chance, steps = np.random.RandomState(0), thinned(sweep)

    def rates(flagged: np.ndarray) -> np.ndarray:
        size = flagged[-1]
        return np.append(0, np.cumsum(chance.multinomial(size, np.diff(flagged[steps]) / size))) / size

    return [np.array([rates(sweep.fp), rates(sweep.tp)]) for _ in range(count)]


def draw_samples(roc: RocPlot, samples: list[np.ndarray], pen: Pen) -> None:
    for place, (x, y) in enumerate(samples):
        pen.faded(0.5).line(str(place), *roc.at(x, y), ink=Role.TEXT, weight=Weight.THIN)
