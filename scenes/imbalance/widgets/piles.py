"""Everyone as a dot at their score, with the patients piled in one lane and the healthy in another."""

from functools import lru_cache
from typing import Any

import numpy as np
from manim import Animation
from manim.typing import Point3D, Point3D_Array

from metric_lectures.stage import (
    Glyph,
    Layer,
    Pen,
    Region,
    Role,
    Span,
    Style,
    Weight,
    Widget,
    by,
    mix,
    state,
    words,
    written,
)
from metrics_core import Cell, Sweep

from data import MODEL, PATIENTS, THRESHOLD

SCORES = -3.5, 3.5
_LARGEST_DOT = 50
_ABOVE, _BELOW, _HEADER = 1.7 * Style.NAME.size, Style.TICK.line + Style.LABEL.line, 1.1 * Style.NAME.line


def lottery_span() -> Span:
    return Span(words("lottery"), 0, 1, (0, 0.5, 1))


def score_span() -> Span:
    return Span(words("score"), *SCORES, range(-3, 4))


def _field(region: Region) -> Region:
    return region.inset(Style.TICK.size / 2, _ABOVE, Style.TICK.size / 2, _BELOW)


def _rows(places: np.ndarray, pitch: float) -> np.ndarray:
    """Each dot in turn takes the lowest row in which it touches no other."""
    rows = np.zeros(len(places), dtype=int)
    for dot, place in enumerate(places):
        taken = rows[:dot][np.abs(places[:dot] - place) < pitch]
        rows[dot] = np.bincount(taken, minlength=len(taken) + 1).argmin()
    return rows


def stacked_in_columns(scores: np.ndarray, step: float) -> tuple[np.ndarray, np.ndarray]:
    """The middle of each score's column, and its row there. No column straddles the threshold."""
    column = np.floor((scores - THRESHOLD) / step)
    order, rows = np.argsort(column, kind="stable"), np.empty(len(scores))
    rows[order] = np.arange(len(scores)) - np.searchsorted(column[order], column[order])
    return THRESHOLD + (column + 0.5) * step, rows


@lru_cache
def dot_layout(sweep: Sweep, low: float, high: float, region: Region, weight: float = 1) -> dict[str, Any]:
    """The state in which a sweep's dots are as large as fits. A patient's has `weight` times the area."""
    field, shares = _field(region), (sweep.scores - low) / (high - low)
    room, lanes = field.height - 2 * _HEADER, np.split(shares * field.width, [PATIENTS])
    pitches = _LARGEST_DOT * np.array([1, weight**-0.5])
    while True:
        rows = [_rows(lane, pitch) for lane, pitch in zip(lanes, pitches, strict=True)]
        heights = pitches * [own.max() + 1.3 for own in rows] + [Style.TICK.size / 2, 0]
        if heights.sum() <= room:
            break
        pitches = pitches * min((room / heights.sum()) ** 0.4, 0.98)
    # Seats are padded to the largest crowd, so that any layout can glide into any other.
    spare = (0, MODEL.total - sweep.total)
    return {
        "shares": np.pad(shares, spare),
        "rows": np.pad(np.concatenate(rows), spare).astype(float),
        "pitches": pitches,
        "upper": float((heights[0] + (room - heights.sum()) / 2) / room),
    }


class Piles(Widget[Sweep]):
    """Both lanes have dots of one size, unless `reseat` is given a weight, so areas are true to counts.

    Parts: `lanes`, `names`, `axis`, `dots.<cell>`, `counts`, and `handle`.
    """

    span: Span = state()
    shares: np.ndarray = state()  # How far along the axis each dot is.
    rows: np.ndarray = state()
    pitches: np.ndarray = state()  # The pixels between neighbours, for the patients and for the healthy.
    upper: float = state()  # The patients' share of the two lanes' height.
    coloured: float = state(1.0)
    stacked: float = state(0.0)  # At 1 the healthy stand in columns, which hold a crowd of any size.

    def __init__(self, sweep: Sweep, span: Span, region: Region, **options: Any) -> None:
        super().__init__(
            region, sweep, span=span, **dot_layout(sweep, span.low, span.high, region), **options
        )

    def reseat(
        self, region: Region, sweep: Sweep | None = None, *, weight: float = 1, run_time: float = 1.4
    ) -> Animation:
        """Move to a region, and seat its own dots there or those of a sweep that is about to be loaded."""
        seats = dot_layout(sweep or self.data, self.span.low, self.span.high, region, weight)
        return self.to(run_time, region=region, destination=region, **seats)

    def lane(self, positive: bool) -> Region:
        field = _field(self.region)
        upper = self.upper * (field.height - 2 * _HEADER)
        if positive:
            return Region(field.left, field.top + _HEADER, field.width, upper)
        return field.inset(top=upper + 2 * _HEADER)

    def at(self, score: float, lane: Region, up: float = 0) -> Point3D:
        return lane.point((score - self.span.low) / (self.span.high - self.span.low), up)

    def draw(self, pen: Pen) -> None:
        sweep, threshold = self.data, self.span.high if self.value is None else self.value
        counts, places = sweep.at(threshold), self._places()
        is_seen = (self.span.low <= sweep.scores) & (sweep.scores <= self.span.high)
        for positive, name, size in (
            (True, "patients", sweep.positives),
            (False, "healthy", sweep.negatives),
        ):
            lane, flagged_cell = self.lane(positive), Cell.of(positive, True)
            pen.box(f"lanes.{name}", lane, layer=Layer.PANEL)
            over = by(down=-_HEADER / 2)
            pen.text(f"names.{name}", words(name, n=size), lane.point(0, 1) + over, Style.NAME, align="left")
            count = words("n_flagged", n=counts[flagged_cell])
            pen.text(
                f"counts.{name}", count, lane.point(1, 1) + over, Style.NAME, flagged_cell, align="right"
            )
            for flagged in (False, True):
                cell, width = Cell.of(positive, flagged), 0.92 * self.pitches[int(not positive)]
                own = (sweep.labels == positive) & ((sweep.scores >= threshold) == flagged)
                ink = mix(Role.TEXT if positive else mix(Role.MUTED, Role.TEXT, 0.35), cell, self.coloured)
                pen.glyphs(f"dots.{cell}", Glyph.DOT, places[own & is_seen], width, ink, solid=positive)
            ends = self.at(threshold, lane), self.at(threshold, lane, 1)
            pen.line(f"handle.{name}", *ends, ink=Role.TEXT, weight=Weight.LINE, layer=Layer.HANDLE)
        top = self.at(threshold, _field(self.region), 1) + by(down=-_ABOVE / 2)
        pen.pill("handle.pill", written(threshold), top, within=self.region)
        self._draw_axis(pen.within("axis"))

    def magnify_highest(self, *, positive: bool) -> Animation:
        """Show a group's highest scorer as a large figure, tied to their dot. Play this to show it."""
        person = int(np.where(self.data.labels == positive, self.data.scores, -np.inf).argmax())
        cell = Cell.of(positive, True)

        def draw(pen: Pen) -> None:
            lane, dot = self.lane(False), self._places()[person]
            place = lane.point(0.76 if positive else 0.86, 0.6)
            width = 0.4 * lane.height / Glyph.PERSON.aspect
            end = place + by(down=(-0.55 if positive else 0.55) * width * Glyph.PERSON.aspect)
            pen.line("line", dot, end, ink=cell, weight=Weight.LINE)
            pen.glyphs("figure", Glyph.PERSON, place, width, cell, solid=positive)

        return self.sketch(f"highest.{cell}", draw)

    def _places(self) -> Point3D_Array:
        patients = self._seated(True, self.shares[:PATIENTS], self.rows[:PATIENTS])
        own = slice(PATIENTS, self.data.total)
        shares, rows = self._columns() if self.stacked else (self.shares[own], self.rows[own])
        if 0 < self.stacked < 1:
            shares = self.shares[own] + (shares - self.shares[own]) * self.stacked
            rows = self.rows[own] + (rows - self.rows[own]) * self.stacked
        return np.concatenate([patients, self._seated(False, shares, rows)])

    def _seated(self, positive: bool, shares: np.ndarray, rows: np.ndarray) -> Point3D_Array:
        lane, pitch = self.lane(positive), self.pitches[int(not positive)]
        return lane.points(shares, (rows + 0.6) * pitch / lane.height)

    def _columns(self) -> tuple[np.ndarray, np.ndarray]:
        length = self.span.high - self.span.low
        step = length * self.pitches[1] / self.lane(False).width
        scores, rows = stacked_in_columns(self.data.scores[PATIENTS:], step)
        return (scores - self.span.low) / length, rows

    def _draw_axis(self, pen: Pen) -> None:
        lane = self.lane(False)
        pen.line("line", lane.point(0, 0), lane.point(1, 0))
        for mark in self.span.marks(lane.width):
            foot = self.at(mark, lane)
            pen.line(f"marks.{mark}", foot, foot + by(down=Weight.CURVE))
            pen.text(
                f"ticks.{mark}", self.span.write(mark), foot + by(down=0.7 * Style.TICK.line), Style.TICK
            )
        pen.text("name", self.span.name, lane.point(0.5, 0) + by(down=Style.TICK.line + Style.LABEL.line / 2))
