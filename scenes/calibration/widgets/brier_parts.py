"""The Brier score's parts: what a gap costs, the gaps' squares, and the scores that they lead to."""

import numpy as np
from manim.typing import Point3D_Array

from metric_lectures.stage import (
    BrierBars,
    Glyph,
    Layer,
    Pen,
    Plot,
    Region,
    Role,
    Span,
    Style,
    Weight,
    Widget,
    by,
    numerals,
    state,
    words,
)

from data import BOLD, CAREFUL, LAZY, percent
from widgets.loss_curves import TRUTH

FLOOR = TRUTH * (1 - TRUTH)  # The Brier score of the honest forecast.
_UNIT = 320  # The side of a square of area 1, in pixels.


class ValleyFloor(Plot[None]):
    """The bottom of the Brier valley, with the `gap` to the driver's forecast and its `extra` penalty."""

    def __init__(self, region: Region) -> None:
        x = Span(words("answer_axis"), 0.4, 1, (0.5, 0.7, 0.9), percent)
        super().__init__(region, x, Span(words("penalty_axis"), 0.19, 0.3, (round(FLOOR, 2), 0.25, 0.29)))

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        said, chances, ink = self.value or TRUTH, np.linspace(0.4, 1, 60), BrierBars.INKS["discrimination"]
        gap = TRUTH - said
        floor, corner, head = self.at([TRUTH, said, said], [FLOOR, FLOOR, FLOOR + gap**2])
        pen.line(
            "line", *self.at(chances, FLOOR + (chances - TRUTH) ** 2), ink=Role.TEXT, weight=Weight.CURVE
        )
        pen.line("steps", floor, corner, head, ink=ink, weight=Weight.CURVE)
        pen.glyphs("head", Glyph.DOT, head, 30, LAZY.ink, layer=Layer.HANDLE)
        pen.text("gap", words("gap", gap=gap), (floor + corner) / 2 + by(down=44), Style.NAME, ink)
        pen.text("extra", f"{gap**2:.2f}", (corner + head) / 2 + by(-18), Style.NAME, ink, align="right")
        rise = f"{FLOOR + gap**2:.2f} − {FLOOR:.2f} = {gap**2:.2f} = {gap:.1f}²"
        pen.text("sum", rise, self.area.point(0.5, 0.88), Style.NAME, ink)


class GapSquares(Widget[np.ndarray]):
    """Gaps that are `carried` from their `ends` on the diagram into a row, `grown`, and then `averaged`."""

    part: str = state()
    ends: Point3D_Array = state()
    decimals: int = state(2)
    carried: float = state(0.0)
    grown: float = state(0.0)
    averaged: float = state(0.0)

    def draw(self, pen: Pen) -> None:
        ink, row, areas = BrierBars.INKS[self.part], self.region.inset(top=60, bottom=56), self.data**2
        pen.text("name", words(self.part), self.region.point(0.5, 1) + by(down=24), Style.NAME, ink)
        slots = row.columns(*[1] * (len(areas) + (len(areas) > 1)), gap=0)
        if len(areas) > 1:
            own = pen.within("average").faded(self.averaged)
            slot = slots[-1]
            side = _UNIT * areas.mean() ** 0.5
            box = Region(slot.x - side / 2, slot.bottom - side, side, side)
            own.box("square", box, ink, fill=0.9, weight=Weight.LINE)
            own.text("name", words("average"), box.point(0.5, 1) + by(down=-30), Style.TICK, Role.TEXT)
            mean = numerals.fixed(areas.mean(), self.decimals)
            own.text("area", mean, slot.point(0.5, 0) + by(down=36), ink=Role.TEXT)
        for n, slot in enumerate(slots[: len(areas)]):
            side = max(_UNIT * np.sqrt(areas[n]), 2)
            box = Region(slot.x - side / 2, slot.bottom - side * self.grown, side, side * self.grown)
            base = self.ends[n] + (np.array([box.point(0, 0), box.point(1, 0)]) - self.ends[n]) * self.carried
            pen.line(f"origins.{n}", *self.ends[n], ink=ink, weight=Weight.CURVE, layer=Layer.TEXT)
            pen.line(f"gaps.{n}", *base, ink=ink, weight=Weight.CURVE, layer=Layer.TEXT)
            pen.faded(5 * self.grown).box(f"squares.{n}", box, ink, fill=0.35, weight=Weight.LINE)
            area = numerals.fixed(areas[n], self.decimals)
            pen.faded(2 * self.grown - 1).text(f"areas.{n}", area, slot.point(0.5, 0) + by(down=36), ink=ink)


class ScoreSteps(Widget[None]):
    """Three Brier scores on one scale, each a `step` from the one above, under its forecaster's key."""

    def draw(self, pen: Pen) -> None:
        steps = ((LAZY, "uncertainty", ""), (CAREFUL, "discrimination", "− "), (BOLD, "miscalibration", "+ "))
        before, full = 0.0, LAZY.scores.brier
        for (who, part, sign), row in zip(steps, self.region.rows(1, 1, 1, gap=0.4), strict=True):
            own, (line, track), score = pen.within(who.key), row.rows(1, 1, gap=0.1), who.scores.brier
            who.draw_name(own.within("score"), line.point(0, 0.5))
            own.text(
                "score.value",
                numerals.fixed(score, 3),
                line.point(1, 0.5),
                Style.NAME,
                who.ink,
                align="right",
            )
            own.box("score.bar", track.part(score / full, across=0), who.ink, fill=0.45)
            step = f"{sign}{abs(score - before):.3f} {words(part)}"
            own.text("step.name", step, line.point(0.55, 0.5), ink=BrierBars.INKS[part])
            if sign:
                tail, tip = (track.point(end / full, 0.5) for end in (before, score))
                own.arrow("step.arrow", tail, tip, BrierBars.INKS[part], Weight.LINE + 2)
            before = score


class LazyAndBold(Widget[None]):
    """The lazy and the bold forecaster's `miscalibration`, over their `brier` scores."""

    def draw(self, pen: Pen) -> None:
        head, *rows = self.region.rows(1, 1, 1, gap=0.1)
        columns = {LAZY: 0.48, BOLD: 0.77}
        for who, across in columns.items():
            who.draw_name(pen.within(who.key), head.point(across, 0.5))
        for name, row in zip(("miscalibration", "brier"), rows, strict=True):
            own = pen.within(name)
            own.text("name", words(name), row.point(0, 0.5), Style.NAME, align="left")
            for who, across in columns.items():
                score = numerals.fixed(getattr(who.scores, name), 3)
                own.text(who.key, score, row.point(across, 0.5), Style.TITLE, who.ink, align="left")
