"""A thousand people, who become the denominator of one fraction and then of another."""

import numpy as np
from manim.typing import Point3D_Array

from metric_lectures.stage import Glyph, Layer, Pen, Region, Role, Weight, Widget, by, scattered, state
from metrics_core import Cell, Counts

from data import TEST

COLUMNS = TEST.fp  # So that the false alarms make exactly one row.
ROWS = TEST.total // COLUMNS
PER_PATIENT = TEST.flagged // TEST.tp

_ROW, _COLUMN = np.divmod(scattered(TEST.total, seed=4), COLUMNS)
_PATIENTS, _ALARMS, _CLEARED = np.split(np.arange(TEST.total), [TEST.tp, TEST.flagged])
_PATIENTS, _ALARMS = _PATIENTS[np.argsort(_ROW[_PATIENTS])], _ALARMS[np.argsort(_COLUMN[_ALARMS])]
_STRIPS = 10  # The crowd is drawn in strips, so that a wave redraws only the one that it is passing.


def places_in(region: Region, across: np.ndarray, down: np.ndarray) -> Point3D_Array:
    """Places at these shares of a region, from its top left corner."""
    return np.asarray(
        region.point(0, 1) + across[:, None] * by(region.width) + down[:, None] * by(down=region.height)
    )


def flagged_places(region: Region) -> tuple[Point3D_Array, float]:
    """The places of the flagged people, with one patient starting each row, and a figure's width."""
    room = region.fitted(1.45)
    column, row = np.divmod(np.arange(TEST.flagged), TEST.tp)
    places = places_in(room, (column + 0.5) / PER_PATIENT, (row + 0.5) / TEST.tp)
    return places, 0.86 * room.height / TEST.tp / Glyph.PERSON.aspect


def _figures(pen: Pen, key: str, places: Point3D_Array, width: float, ink: Cell | Role) -> None:
    """False alarms get a heavier outline, so that they can be picked out of the crowd on a phone."""
    if ink is not Cell.FP:
        pen.glyphs(key, Glyph.PERSON, places, width, ink, solid=ink is Cell.TP)
        return
    inner = 0.91 * width
    outline = Glyph.PERSON.stamped(places + by(down=inner * Glyph.PERSON.aspect / 2), inner, solid=False)
    pen.shape(key, outline, ink, weight=max(Weight.LINE, width - inner), layer=Layer.FIGURE)


class Town(Widget[Counts]):
    """A thousand people and their test results. Each number below runs from 0 to 1.

    Parts: `patients`, `alarms`, `cleared`, the fraction's `rule`, and the `copies` above it.
    """

    patients_tested: float = state(0.0)  # Results spread over the people from left to right.
    healthy_tested: float = state(0.0)
    lowered: float = state(0.0)  # The crowd moves down, to become the denominator of a fraction.
    lifted: float = state(0.0)  # Copies of the people in `numerator` fly above the line.
    dismissed: float = state(0.0)  # The unflagged fade away.
    gathered: float = state(0.0)  # The flagged line up in rows.
    numerator: Cell = state(Cell.FP)

    def patient(self, number: int) -> Region:
        return Region.around(self[f"patients.{number}.figure"])

    def draw(self, pen: Pen) -> None:
        region, head = self.region, self.lowered * (0.1 + 0.1 * self.gathered)
        top, crowd = region.part(height=head, up=1), region.part(height=1 - head, up=0)
        places = places_in(crowd, (_COLUMN + 0.5) / COLUMNS, (_ROW + 0.5) / ROWS)
        small = min(0.76 * crowd.width / COLUMNS, 0.88 * crowd.height / ROWS / Glyph.PERSON.aspect)
        seats, large = flagged_places(crowd)
        flagged = np.concatenate([_PATIENTS, _ALARMS])
        places[flagged] += (seats - places[flagged]) * self.gathered
        width = small + (large - small) * self.gathered

        self._draw_patients(pen.within("patients"), places[_PATIENTS], width)
        result = Cell.FP if self.data.fp else Cell.TN
        self._draw_healthy(pen.within("alarms"), _ALARMS, places, width, result)
        if self.dismissed < 1:
            going = pen.within("cleared").faded(1 - self.dismissed)
            self._draw_healthy(going, _CLEARED, places, small, Cell.TN)
        if self.lowered:
            rule = top.inset(top=0.85 * top.height)
            rule = rule.part(1 + (crowd.fitted(1.45).width / crowd.width - 1) * self.gathered)
            ends = rule.point(0, 0.7), rule.point(1, 0.7)
            pen.faded(2 * self.lowered - 1).line("rule", *ends, ink=Role.TEXT, weight=Weight.LINE + 1)
            self._draw_copies(pen, rule, places, width)

    def _draw_patients(self, pen: Pen, places: Point3D_Array, width: float) -> None:
        for number, (person, place) in enumerate(zip(_PATIENTS, places, strict=True)):
            is_told = _COLUMN[person] < self.patients_tested * COLUMNS
            ink = Cell.of(True, bool(self.data.tp)) if is_told else Role.TEXT
            glow = pen.faded(0.3 * (1 - self.gathered))
            glow.glyphs(f"{number}.glow", Glyph.DOT, place, 3.6 * width, ink, layer=Layer.AREA)
            pen.glyphs(f"{number}.figure", Glyph.PERSON, place, width, ink)

    def _draw_healthy(
        self, pen: Pen, people: np.ndarray, places: Point3D_Array, width: float, result: Cell
    ) -> None:
        is_told = _COLUMN[people] < self.healthy_tested * COLUMNS
        strips = _COLUMN[people] * _STRIPS // COLUMNS
        for strip in range(_STRIPS):
            for name, ink, chosen in (("waiting", Role.MUTED, ~is_told), ("told", result, is_told)):
                here = places[people[chosen & (strips == strip)]]
                _figures(pen, f"{strip}.{name}", here, width, ink)

    def _draw_copies(self, pen: Pen, rule: Region, places: Point3D_Array, width: float) -> None:
        people = _PATIENTS if self.numerator.positive else _ALARMS
        order = (np.arange(len(people)) + 0.5) / len(people)
        row = rule.part(len(people) / (PER_PATIENT if self.gathered else COLUMNS))
        goals = places_in(row, order, 0 * order) + by(down=-0.62 * width * Glyph.PERSON.aspect)
        shares = (1 - np.cos(np.pi * np.clip(1.5 * self.lifted - 0.5 * order, 0, 1))) / 2
        flying = (places[people] + (goals - places[people]) * shares[:, None])[shares > 0]
        _figures(pen, "copies", flying, width, self.numerator)
