"""Positives and negatives in two lanes over one ruler, where a threshold cuts out the four cells."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import Any

import numpy as np
from manim import Animation

from metric_lectures.model.palette import Role
from metric_lectures.stage.context import words, written_scores
from metric_lectures.stage.declarations import state
from metric_lectures.stage.drawing.glyphs import Glyph
from metric_lectures.stage.drawing.pen import Pen
from metric_lectures.stage.drawing.styles import Style
from metric_lectures.stage.drawing.theme import Ink, Layer, mix
from metric_lectures.stage.drawing.track import Track
from metric_lectures.stage.layout import Region, at
from metric_lectures.stage.widget import once_per_draw
from metric_lectures.stage.widgets.lane_cells import RADIUS, LaneCell, count_style
from metric_lectures.stage.widgets.lane_figures import (
    LOWEST_NUMBERED_LANE,
    number_places,
    number_row,
    pitch_and_tiers,
)
from metric_lectures.stage.widgets.lane_ruler import about_halfway, draw_ruler, draw_threshold
from metric_lectures.stage.widgets.score_axis import ScoreAxis
from metric_lectures.stage.widgets.stacks import Stacks
from metrics_core import Cell, Sweep
from metrics_core.sweep import Floats

_GAP = 12
_LOWEST_ROOMY_LANE = 250
_DIMMED = 0.38
_COMMA = 5  # Pixels by which numbers rise if a comma hangs below them.
_PLACE = {cell: place for place, cell in enumerate(Cell)}  # In `lights` and `emphasis`.


class Lanes(ScoreAxis):
    """Cases at their true scores, the positives in the upper lane and the negatives in the lower.

    A driver's threshold cuts the lanes into the four cells, each with its name and count. Up to 24 cases
    stand as figures, on a ruler from `low` to `high`. More are stacked as dots or bars, and so is any number
    if `picture` gives the `Stacks`, which never write a case's score.
    `lights` has a number for each cell, in the order TP, FN, FP, TN, which floods it from the threshold
    outwards. `morph` turns the lanes into a `Matrix`.
    Parts: `lanes`, `rows`, `axis`, `ticks`, `cases.<row>`, `numbers.<row>`, `handle`, and for each of `tp`,
    `fn`, `fp` and `tn` its `plate`, `name`, `meaning` and `count`.

    >>> meanings = {Cell.TP: "found", Cell.FN: "missed", Cell.FP: "false alarms", Cell.TN: "cleared"}
    >>> Driver(55, Lanes(ten_people(), region, meanings=meanings))
    """

    lights: Floats = state(factory=lambda: np.ones(len(Cell)))
    emphasis: Floats = state(factory=lambda: np.ones(len(Cell)))
    stretches: Floats | float = state(1.0)
    most_figures = 24
    optional_parts = ("handle", "title", "ticks", "axis", "numbers", "cases", "tp", "fn", "fp", "tn")
    _default_shape = (1, 1)
    _is_draining = False

    def __init__(
        self,
        sweep: Sweep,
        region: Region | None = None,
        *,
        glyph: Glyph | None = None,
        meanings: Mapping[Cell, str] | None = None,
        names: tuple[str, str] | None = None,
        title: str | None = None,
        pill: Callable[[str], str] | None = None,
        low: float | None = None,
        high: float | None = None,
        picture: Stacks | None = None,
        **options: Any,
    ) -> None:
        self.meanings, self.names = meanings or {}, names or (words("positive"), words("negative"))
        self.has_figures = picture is None and sweep.total <= self.most_figures
        margin = _margin(sweep)
        self.low = float(sweep.scores.min()) - margin if low is None else low
        self.high = float(sweep.scores.max()) + margin if high is None else high
        self.lifted = np.zeros(sweep.total if self.has_figures else 0)
        if self.has_figures:
            self.pitch, self.tiers = pitch_and_tiers(
                self.places(sweep.scores), sweep.labels, (glyph or Glyph.of_story()).aspect
            )
        # Empty names leave a row above each lane for the counts.
        self.stacks = stacks = picture or Stacks(names=("", ""), same_scale=True)
        super().__init__(sweep, region, glyph=glyph, picture=stacks, title=title, pill=pill, **options)

    @property
    @once_per_draw
    def track(self) -> Track:
        if not self.has_figures:
            return super().track
        ends = np.array([self.low, self.high])
        return Track(ends, np.array([0.0, 1.0]), self.places(np.unique(self.data.scores)))

    @property
    def nobody(self) -> float:
        return self._beyond(strict=True) if self.has_figures else super().nobody

    @property
    def everybody(self) -> float:
        return self._beyond(strict=False) if self.has_figures else super().everybody

    @property
    def growth(self) -> float:
        """The share by which a lifted case grows."""
        if np.ndim(self.stretches):  # Their size then shows something.
            return 0
        return 0.1 if self.lane(True).height > _LOWEST_ROOMY_LANE else 0.06

    def field_in(self, region: Region) -> Region:
        return super().field_in(region).inset(left=1.1 * Style.LABEL.line, bottom=10)

    def handle_place(self, threshold: float) -> float:
        return self.track.place(threshold) if self.has_figures else super().handle_place(threshold)

    def places(self, scores: Floats) -> Floats:
        """Where scores lie, from 0 at the ruler's left end to 1 at its right."""
        return (scores - self.low) / (self.high - self.low)

    def x_of(self, score: float) -> float:
        """The pixel column of a score, or of the ruler's end if the score lies beyond it."""
        return self.field.left + self.track.place(score) * self.field.width

    @once_per_draw
    def lane(self, positive: bool) -> Region:
        if not self.has_figures:
            return self.stacks.name_rows[positive].joined(self.stacks.lanes[positive])
        field = self.field
        height = (field.height - _GAP) / 2
        return Region(field.left, field.top if positive else field.bottom - height, field.width, height)

    @once_per_draw
    def cell(self, cell: Cell) -> Region:
        """The part of a lane that the threshold cuts off for this cell."""
        lane, x = self.lane(cell.positive), self._threshold_x()
        start, end = (x + _GAP / 3, lane.right) if self._is_right(cell) else (lane.left, x - _GAP / 3)
        return Region(start, lane.top, max(end - start, 0), lane.height)

    @once_per_draw
    def figure(self, row: int) -> Region:
        """Where a case stands when it is at rest. Override this to stand the cases elsewhere."""
        lane = self.lane(bool(self.data.labels[row]))
        floor = lane.bottom - number_row(lane)
        tier = (floor - lane.top - count_style(lane).size * 1.04) / (self.tiers.max() + 1)
        width = min(self.pitch * lane.width, 0.9 * tier / self.glyph.aspect)
        height, x = width * self.glyph.aspect, lane.left + self.places(self.data.scores)[row] * lane.width
        return Region(x - width / 2, floor - height * (1 + 1.04 * self.tiers[row]), width, height)

    def floor(self, row: int, box: Region) -> float:
        """The foot of the pile in which a case stands, under which its number goes."""
        return box.bottom + 1.04 * self.tiers[row] * box.height

    def rows_in(self, *cells: Cell) -> list[int]:
        """The data's rows that are now in these cells, from the lowest score to the highest."""
        own = self._cells()
        return [int(row) for row in np.argsort(self.data.scores, kind="stable") if own[row] in cells]

    def focus(self, *cells: Cell, run_time: float = 0.6) -> Animation:
        """Dim all but these cells. With none, bring all four back."""
        return self.to(run_time, emphasis=np.array([float(cell in cells or not cells) for cell in Cell]))

    def flood(self, *cells: Cell, run_time: float = 1.2) -> Animation:
        """Light these cells, from the threshold outwards, counting each case as the light reaches it."""
        self._is_draining = False
        return self.to(run_time, lights=np.maximum(self.lights, [cell in cells for cell in Cell]))

    def drain(self, run_time: float = 1) -> Animation:
        """Put out all four cells. Their counts stay true as they fade."""
        self._is_draining = True
        return self.to(run_time, lights=np.zeros(len(Cell)))

    def lift(self, rows: Iterable[int] = (), run_time: float = 0.5) -> Animation:
        """Enlarge these cases and dim the others. With none, put them all back."""
        return self.to(run_time, lifted=np.isin(np.arange(len(self.lifted)), list(rows)).astype(float))

    def paint_of(self, cell: Cell) -> tuple[Ink, float]:
        lit = 0 if self.value is None else self.coloured * self.lights[_PLACE[cell]]
        return mix(Role.TEXT, cell, lit), self._opacity_of(cell)

    def _prepare(self) -> None:
        if not self.has_figures:
            super()._prepare()

    def draw(self, pen: Pen) -> None:
        self.draw_lanes(pen)
        labels = []
        if self.has_figures:
            self.draw_ruler(pen)
            labels = self.draw_figures(pen)
        else:
            self.picture.draw(pen, self)
        self._draw_title(pen)
        if self.value is not None:
            for cell in Cell:
                labels += self._draw_cell(pen.within(cell), cell)
            self._draw_threshold(pen.within("handle"), labels)
            self._draw_pill(pen.within("handle"), self.value)

    def draw_lanes(self, pen: Pen) -> None:
        """The two empty lanes, with their names."""
        for place, positive in enumerate((True, False)):
            lane = self.lane(positive)
            pen.box(f"lanes.{place}", lane, radius=RADIUS, layer=Layer.PANEL - 0.5)
            beside, style = (
                at(lane.left - 0.95 * Style.LABEL.size, lane.y),
                Style.LABEL.at_most(lane.height / 6),
            )
            pen.text(
                f"rows.{place}", self.names[place], beside, style, room=lane.height + 2 * _GAP, turned=True
            )

    def draw_ruler(self, pen: Pen, avoiding: Region | None = None) -> None:
        """The line under the field, with its ticks. Numbers make way for the region `avoiding`."""
        edge = self.region.right
        draw_ruler(
            pen, self.field, self.low, self.high, with_unit=self.pill, right_edge=edge, avoiding=avoiding
        )

    def draw_figures(self, pen: Pen) -> list[Region]:
        """Every case over its score. Returns the regions that the scores' numbers took."""
        growth, stretches = self.growth, np.broadcast_to(self.stretches, self.data.total)
        for row, (cell, stretch) in enumerate(zip(self._cells(), stretches, strict=True)):
            box, swell = self.figure(row), self.echoes.pulse(f"case.{row}", cell.flagged)
            width = box.width * (1 + growth * self.lifted[row] + 0.1 * swell)
            center = at(box.x, box.bottom - 50 * growth * swell - width * self.glyph.aspect * stretch / 2)
            own, ink = pen.faded(self.presence(row)), self.case_color(row)
            own.glyphs(f"cases.{row}", self.glyph, center, width, ink, solid=cell.positive, stretch=stretch)
        return self._draw_numbers(pen)

    @once_per_draw
    def presence(self, row: int) -> float:
        """A case's opacity, which falls while another cell is in focus or another case is lifted."""
        stepped_back = self.lifted.max(initial=0) - self.lifted[row]
        emphasis = self.emphasis[_PLACE[self._cells()[row]]]
        return float(_DIMMED + (1 - _DIMMED) * min(1 - stepped_back, emphasis))

    @once_per_draw
    def case_color(self, row: int) -> Ink:
        """A case's ink, which turns from that of text to its cell's as `flood` reaches it."""
        return mix(Role.TEXT, self._cells()[row], self.coloured * self._reached(row))

    def _cells(self) -> list[Cell]:
        strictest = -math.inf if self.data.lower_is_positive else math.inf
        return _cells_at(self.data, strictest if self.value is None else self.value)

    def _opacity_of(self, cell: Cell) -> float:
        return float(_DIMMED + (1 - _DIMMED) * self.emphasis[_PLACE[cell]])

    def _is_right(self, cell: Cell) -> bool:
        return cell.flagged != self.data.lower_is_positive

    @once_per_draw
    def _threshold_x(self) -> float:
        threshold = self.nobody if self.value is None else self.value
        return self.field.left + self.handle_place(threshold) * self.field.width

    def _beyond(self, strict: bool) -> float:
        """A round threshold past the outermost case, and on the ruler if that reaches past the case too."""
        least, most, margin = self.data.scores.min(), self.data.scores.max(), _margin(self.data)
        if strict != self.data.lower_is_positive:
            return about_halfway(most, self.high if self.high > most else most + margin)
        return about_halfway(least, self.low if self.low < least else least - margin)

    def _reached(self, row: int) -> float:
        """How far the light of its cell has come over a case, from 0 to 1."""
        if self.value is None:
            return 0
        cell = self._cells()[row]
        light = self.lights[_PLACE[cell]]
        if not 0 < light < 1:
            return float(light)
        distance = abs(self.figure(row).x - self._threshold_x())
        return float(np.clip((light * self.cell(cell).width - distance) / 30 + 0.5, 0, 1))

    def _draw_numbers(self, pen: Pen) -> list[Region]:
        texts, taken = written_scores(*self.data.scores), []
        comma = _COMMA * any("," in text for text in texts)
        for positive in (True, False):
            lane, rows = self.lane(positive), np.flatnonzero(self.data.labels == positive).tolist()
            boxes = {row: self.figure(row) for row in rows}
            style = Style.LABEL.at_most(min(lane.height / 8, lane.width / 36))
            for row, x in number_places(boxes, texts, style, lane).items():
                y = self.floor(row, boxes[row]) + 0.66 * style.size - comma
                own = pen.faded(self.presence(row)).faded((lane.height - LOWEST_NUMBERED_LANE + 10) / 10)
                taken.append(own.text(f"numbers.{row}", texts[row], at(x, y), style).inset(bottom=-2 * comma))
        return taken

    def _draw_cell(self, pen: Pen, cell: Cell) -> list[Region]:
        """Returns the region of the cell's label, if the threshold's line has to avoid that."""
        counts, light = self.counts, self.lights[_PLACE[cell]]
        assert counts is not None
        swell = self.echoes.pulse(cell, counts[cell]) if self.has_figures else 0
        own = LaneCell(cell, self.cell(cell), self._is_right(cell), counts[cell], swell, self.meanings)
        own.draw_plate(pen, light, self.emphasis[_PLACE[cell]])
        pen = pen.faded(self._opacity_of(cell))
        if not self.has_figures:
            most = self.data.positives if cell.positive else self.data.negatives
            row, field = self.stacks.name_rows[cell.positive], self.field_in(self.destination)
            label = own.label_at_the_end(pen.faded(2 * light), row, field, most)
            return [label] if light else []
        is_counting = light < 1 and not self._is_draining
        counted = sum(self._reached(row) > 0.5 for row in self.rows_in(cell)) if is_counting else own.count
        # A flood's label waits for the first case, since a 0 before that would be false.
        own.label_at_the_threshold(pen.faded(0 if is_counting and not counted else 8 * light), counted)
        return []

    def _draw_threshold(self, pen: Pen, labels: list[Region]) -> None:
        field, flagged = self.field, self.cell(Cell.TP).joined(self.cell(Cell.FP))
        pen.faded(1 - self.lights.max()).box("zone", flagged, Role.TEXT, fill=0.09, radius=RADIUS)
        overhang = 24 if self.has_figures else 8  # The numbers of stacks stand closer under the lanes.
        draw_threshold(pen, self._threshold_x(), field.top - 8, field.bottom + overhang, labels)


def _margin(sweep: Sweep) -> float:
    """How far the ruler reaches past the outermost cases, unless its ends are given."""
    return 0.1 * (float(np.ptp(sweep.scores)) or 1)


@lru_cache(maxsize=8)
def _cells_at(sweep: Sweep, threshold: float) -> list[Cell]:
    return sweep.cells(threshold)
