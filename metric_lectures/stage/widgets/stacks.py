"""Any number of cases on a score axis, stacked in a lane for each class."""

from __future__ import annotations

from dataclasses import dataclass

from metric_lectures.model.palette import Role
from metric_lectures.model.ruler import Ruler
from metric_lectures.stage.drawing.glyphs import Glyph
from metric_lectures.stage.drawing.pen import Pen
from metric_lectures.stage.drawing.styles import Style
from metric_lectures.stage.drawing.theme import Layer, Weight
from metric_lectures.stage.drawing.track import Track
from metric_lectures.stage.layout import Region, at, by
from metric_lectures.stage.widgets.case_layout import (
    CLASSES,
    LANE_GAP,
    Look,
    MarkLayout,
    Stacking,
    frames_of,
    stamped,
)
from metric_lectures.stage.widgets.picture import AxisPicture, Host, draw_ticks
from metrics_core import Cell, Sweep

_FINEST = 10  # Pixels between dots. Any closer, and a phone cannot tell hollow from solid.
_LAG = 0.35
_SAME_PLACE = 0.5
_NAME_ROW, _LONGEST_NAME = 1.15 * Style.NAME.line, 820
_NAME_MARGIN = Style.NAME.size / 3
_LOWEST_NAMED_FIELD = 5 * _NAME_ROW
_THINNEST_RING = 2.2


@dataclass(frozen=True, eq=False)
class _Plan:
    """Where the cases stand in a field of one size."""

    field: Region
    headroom: float
    stacking: Stacking
    by_score: MarkLayout
    by_class: MarkLayout

    def layout(self, spread: float) -> MarkLayout:
        return self.by_score if spread == 1 else self.by_class.toward(self.by_score, spread, _LAG)


class Stacks(AxisPicture):
    """Any number of cases, stacked over their scores, with positives in the upper lane and negatives below.

    They are drawn as glyphs, dots or bars, whichever is legible, and turn to bars if they would stand closer
    than `finest` pixels. To keep one look while the axis moves, give the `smallest` region that it will have.
    `names` label the two lanes, if the axis is high enough. At a `spread` of 0 each class is one block, and
    at 1 the cases stand by score. To show a subset on the axis of all the data, give the `Ruler` of that as
    `whole`. Each class's bars fill its lane, or with `same_scale` both classes share one scale, unless that
    would flatten the smaller.

    Parts: `cases.tp`, `cases.fn`, `cases.fp`, `cases.tn`, `names.positive` and `names.negative`.

    >>> stacks = Stacks(names=("ill", "well"))
    >>> Driver(1, ScoreAxis(separated_classes(1.2), region, picture=stacks, pill=str))
    """

    def __init__(
        self,
        smallest: Region | None = None,
        *,
        names: tuple[str, str] | None = None,
        spread: float = 1.0,
        whole: Ruler | None = None,
        finest: float = _FINEST,
        same_scale: bool = False,
    ) -> None:
        self.spread, self._finest, self._same_scale = spread, finest, same_scale
        self.lanes: dict[bool, Region] = {}  # Where each class stands.
        self.name_rows: dict[bool, Region] = {}  # The row above each lane.
        self.beside_names: dict[bool, Region] = {}  # What the name leaves free of that row.
        self._smallest, self._names, self._whole = smallest, names, whole
        self._ruler: Ruler | None = None
        self._plans: list[_Plan] = []  # For where the axis last stood, and where it is going.

    def ruler(self, sweep: Sweep) -> Ruler:
        if self._ruler is None or self._ruler.sweep is not sweep:
            self._ruler, self._plans = Ruler(sweep, self._whole), []
            self._track = Track(*self._ruler.knots, levels=bool(self._ruler.levels))
            self._ticks = self._ruler.ticks()
        return self._ruler

    def track(self, sweep: Sweep) -> Track:
        self.ruler(sweep)
        return self._track

    def look(self, axis: Host) -> Look:
        """Whether the cases are glyphs, dots or bars, once any move has ended."""
        return self._planned(axis)[-1].stacking.look

    def lane_counts(self, axis: Host) -> dict[bool, float]:
        """For each class, the cases in a bar that fills its lane."""
        return self._planned(axis)[-1].stacking.lane_counts(self._same_scale)

    def bar_top(self, axis: Host, positive: bool, cases: float) -> float:
        """The pixel row that a bar of so many cases reaches."""
        lane = self.lanes[positive]
        return lane.bottom - 2 - cases / self.lane_counts(axis)[positive] * (lane.height - LANE_GAP)

    def handle_place(self, axis: Host, threshold: float) -> float:
        """With a few levels, such as ratings, the line stands between two stacks and never cuts one."""
        ruler = self.ruler(axis.data)
        if ruler.levels:
            return float(axis.echoes.eased("handle", ruler.cut(axis.data.at(threshold).step).place))
        return self._track.place(threshold)

    def arrange(self, axis: Host) -> None:
        plans, field = self._planned(axis), axis.field
        first, last = plans[0], plans[-1]
        share = 1 if first is last else min(field.distance(first.field) / last.field.distance(first.field), 1)
        # Laying the cases out is slow, so it is done only for the two ends of a move, and then stretched.
        before, after = (plan.layout(self.spread).carried(plan.field, field) for plan in (first, last))
        lanes = {c: before.lanes[c].toward(after.lanes[c], share) for c in CLASSES}
        self._layouts, self._share = (before, after), share
        self._name_room = first.headroom * (1 - share) + last.headroom * share
        self.lanes = {c: lane.inset(top=self._name_room) for c, lane in lanes.items()}
        self._floor = lanes[True]
        for positive, name in zip(CLASSES, self._names or (), strict=False):
            lane = lanes[positive]
            row = Region(lane.left, lane.top, lane.width, _NAME_ROW).inset(top=_NAME_MARGIN / 2)
            text, style = Style.NAME.fitting(name, _room_for_name(row))
            taken = style.width(text) + 3 * _NAME_MARGIN
            self.name_rows[positive], self.beside_names[positive] = row, row.inset(left=taken)

    def draw(self, pen: Pen, axis: Host) -> None:
        first, last, (before, after), share = self._plans[0], self._plans[-1], self._layouts, self._share
        if first.stacking.look is last.stacking.look:
            self._draw_cases(pen.within("cases"), last.stacking, before.toward(after, share), axis)
        else:
            self._draw_cases(pen.within("cases.former").faded(1 - share), first.stacking, before, axis)
            self._draw_cases(pen.within("cases").faded(share), last.stacking, after, axis)
        ruled = pen.faded(self.spread)
        ruled.line(
            "floor", self._floor.point(0, 0), self._floor.point(1, 0), ink=Role.LINE, weight=Weight.LINE
        )
        draw_ticks(ruled, axis.field, self._ticks)
        named = pen.within("names").faded(2 * self._name_room / _NAME_ROW - 1)
        for positive, name in zip(CLASSES, self._names or (), strict=False):
            self._draw_name(
                named.within("positive" if positive else "negative"), name, self.name_rows[positive]
            )

    def _planned(self, axis: Host) -> list[_Plan]:
        ruler, goal = self.ruler(axis.data), axis.field_in(axis.destination)
        if not self._plans or self._plans[-1].field.distance(goal) > _SAME_PLACE:
            least = axis.field_in(self._smallest) if self._smallest else goal
            heights = (field.height - 2 * self._headroom(field) for field in (least, goal))
            room, headroom = Region(0, 0, min(least.width, goal.width), min(heights)), self._headroom(goal)
            stacking = Stacking(ruler, room, axis.glyph.aspect, self._finest)
            layouts = stacking.by_score(goal, headroom, self._same_scale), stacking.by_class(goal, headroom)
            self._plans = [*self._plans[-1:], _Plan(goal, headroom, stacking, *layouts)]
        if axis.field.distance(goal) <= _SAME_PLACE:
            self._plans = self._plans[-1:]
        return self._plans

    def _headroom(self, field: Region) -> float:
        return _NAME_ROW if self._names and field.height >= _LOWEST_NAMED_FIELD else 0

    def _draw_name(self, pen: Pen, name: str, row: Region) -> None:
        """The name stands on a plate, so that the threshold's line passes behind it."""
        start = at(row.left + _NAME_MARGIN, row.y)
        taken = pen.text("text", name, start, Style.NAME, align="left", room=_room_for_name(row))
        plate = Region(row.left, row.top, taken.width + 2 * _NAME_MARGIN, row.height)
        pen.box("plate", plate, radius=_NAME_MARGIN, layer=Layer.FIGURE)

    def _draw_cases(self, pen: Pen, stacking: Stacking, layout: MarkLayout, axis: Host) -> None:
        point = axis.data.at_step(0) if axis.value is None else axis.data.at(axis.value)
        for cell in Cell:
            marks, (ink, opacity) = stacking.marks_in(layout, cell, point), axis.paint_of(cell)
            own = pen.faded(opacity)
            if stacking.look is Look.BARS:
                fill = 1 if cell.positive else 0.16
                own.shape(cell, stamped(marks), ink, fill=fill, weight=Weight.THIN, layer=Layer.FIGURE)
            else:
                glyph = axis.glyph if stacking.look is Look.FIGURES else Glyph.DOT
                size = float(layout.marks[cell.positive][:, 2].mean())
                edge = 0 if cell.positive else min(max(size / 11, _THINNEST_RING), 6)
                corners, sizes = frames_of(marks)
                feet = corners + sizes * [0.5, 0, 0] + by(down=-edge / 2)
                outline = glyph.stamped(feet, size - edge, cell.positive)
                own.shape(cell, outline, ink, fill=float(cell.positive), weight=edge, layer=Layer.FIGURE)


def _room_for_name(row: Region) -> float:
    return min(row.width - 2 * _NAME_MARGIN, _LONGEST_NAME)
