"""A thousand people, who become the denominator of one fraction and then of another."""

import numpy as np
from manim.typing import Point3D_Array

from metric_lectures.stage import (
    Glyph,
    Layer,
    Pen,
    Region,
    Role,
    Style,
    Weight,
    Widget,
    by,
    mix,
    scattered,
    state,
    words,
)
from metrics_core import Cell, Counts

from data import TEST

COLUMNS = TEST.fp  # So that the false alarms make exactly one row.
ROWS = TEST.total // COLUMNS
PER_PATIENT = TEST.flagged // TEST.tp

_ROW, _COLUMN = np.divmod(scattered(TEST.total, seed=4), COLUMNS)
_PATIENTS, _ALARMS, _CLEARED = np.split(np.arange(TEST.total), [TEST.tp, TEST.flagged])
_PATIENTS, _ALARMS = _PATIENTS[np.argsort(_ROW[_PATIENTS])], _ALARMS[np.argsort(_COLUMN[_ALARMS])]
_CLEARED = _CLEARED[np.argsort(_COLUMN[_CLEARED])]  # They go home from the left.
_STRIPS = 10  # The crowd is drawn in strips, so that a wave redraws only the one that it is passing.
_CROWD_OPACITY = 0.75  # Patients are no larger than the rest, so the crowd is faint to let them show.


def flagged_places(region: Region) -> tuple[Point3D_Array, float]:
    """The places of the flagged people, with one patient starting each row, and a figure's width."""
    column, row = np.divmod(np.arange(TEST.flagged), TEST.tp)
    places = region.points((column + 0.5) / PER_PATIENT, 1 - (row + 0.5) / TEST.tp)
    width = min(0.86 * region.height / TEST.tp / Glyph.PERSON.aspect, 0.75 * region.width / PER_PATIENT)
    return places, width


def draw_walls(pen: Pen, room: Region) -> None:
    pen.box(
        "walls",
        room.inset(bottom=Weight.LINE),
        Role.MUTED,
        fill=0,
        weight=Weight.LINE,
        radius=Style.TICK.size / 2,
    )


def _figures(pen: Pen, key: str, places: Point3D_Array, width: float, ink: Cell | Role) -> None:
    """False alarms get a heavier outline, so that they can be picked out of the crowd on a phone."""
    if ink is not Cell.FP:
        pen.faded(_CROWD_OPACITY).glyphs(key, Glyph.PERSON, places, width, ink, solid=False)
        return
    inner = 0.91 * width
    outline = Glyph.PERSON.stamped(places + by(down=inner * Glyph.PERSON.aspect / 2), inner, solid=False)
    pen.shape(key, outline, ink, weight=max(Weight.LINE - 1, width - inner), layer=Layer.FIGURE)


class Town(Widget[Counts]):
    """A thousand people and their test results. Each number below but `sent_home` runs from 0 to 1.

    Parts: `patients`, `alarms`, `cleared`, the fraction's `rule`, the `copies` above it, and `walls`.
    """

    patients_tested: float = state(0.0)  # Results spread over the people from left to right.
    healthy_tested: float = state(0.0)
    lowered: float = state(0.0)  # The crowd moves down, to become the denominator of a fraction.
    lifted: float = state(0.0)  # Copies of the `copied` people fly above the line.
    copied: Cell = state(Cell.FP)  # The false alarms, or the patients.
    sent_home: int = state(0)  # How many of the unflagged have gone home.
    gathered: float = state(0.0)  # The flagged line up in a waiting room.
    singled: float = state(0.0)  # All but one of its rows grow dim.

    @classmethod
    def waiting_room(cls, region: Region) -> "Town":
        return cls(region, TEST, patients_tested=1, healthy_tested=1, sent_home=TEST.tn, gathered=1)

    def patient(self, number: int) -> Region:
        return Region.around(self[f"patients.{number}"])

    def draw(self, pen: Pen) -> None:
        crowd = self.region.part(height=1 - 0.08 * self.lowered, up=0)
        places = crowd.points((_COLUMN + 0.5) / COLUMNS, 1 - (_ROW + 0.5) / ROWS)
        small = min(0.76 * crowd.width / COLUMNS, 0.9 * crowd.height / ROWS / Glyph.PERSON.aspect)
        seats, large = flagged_places(crowd)
        flagged = np.concatenate([_PATIENTS, _ALARMS])
        places[flagged] += (seats - places[flagged]) * self.gathered
        width = small + (large - small) * self.gathered

        for number, person in enumerate(_PATIENTS):
            is_told = _COLUMN[person] < self.patients_tested * COLUMNS
            ink = Cell.of(True, number < self.data.tp) if is_told else Role.TEXT
            pen.glyphs(f"patients.{number}", Glyph.PERSON, places[person], width, ink)
        self._draw_healthy(pen.within("alarms"), _ALARMS, places, width)
        self._draw_healthy(pen.within("cleared"), _CLEARED[self.sent_home :], places, small)
        if self.gathered:
            draw_walls(pen.faded(self.gathered), crowd)
        if self.singled:
            for up in (0, 1):
                rows = crowd.part(height=(1 - 1 / TEST.tp) / 2, up=up)
                pen.box(
                    f"veil.{up}", rows, Role.BACKGROUND, fill=0.8 * self.singled, layer=Layer.FIGURE + 0.5
                )
        if self.lowered:
            ends = (crowd.point(across, 1) + by(down=-Weight.CURVE) for across in (0, 1))
            pen.faded(2 * self.lowered - 1).line("rule", *ends, ink=Role.TEXT, weight=Weight.LINE + 1)
            self._draw_copies(pen.within("copies"), crowd, places, width)

    def _draw_healthy(self, pen: Pen, people: np.ndarray, places: Point3D_Array, width: float) -> None:
        is_told = _COLUMN[people] < self.healthy_tested * COLUMNS
        is_flagged, strips = people - TEST.tp < self.data.fp, _COLUMN[people] * _STRIPS // COLUMNS
        inks: dict[Cell | Role, np.ndarray] = {
            Role.MUTED: ~is_told,
            Cell.TN: is_told & ~is_flagged,
            Cell.FP: is_told & is_flagged,
        }
        for strip in range(_STRIPS):
            for ink, chosen in inks.items():
                _figures(pen, f"{strip}.{ink}", places[people[chosen & (strips == strip)]], width, ink)

    def _draw_copies(self, pen: Pen, crowd: Region, places: Point3D_Array, width: float) -> None:
        over = by(down=-0.5 * width * Glyph.PERSON.aspect - 2.5 * Weight.CURVE)
        people = _ALARMS if self.copied is Cell.FP else _PATIENTS
        order = (np.arange(len(people)) + 0.5) / len(people)
        row = crowd.points(0.5 + (order - 0.5) * len(people) / COLUMNS, 1) + over
        shares = (1 - np.cos(np.pi * np.clip(1.5 * self.lifted - 0.5 * order, 0, 1))) / 2
        flying = (places[people] + (row - places[people]) * shares[:, None])[shares > 0]
        if self.copied is Cell.FP:
            _figures(pen, "false", flying, width, Cell.FP)
        else:
            pen.glyphs("true", Glyph.PERSON, flying, width, Cell.TP)


class CloseUp(Widget[None]):
    """The town's patients, magnified in a row, with a line back to each. They turn `missed` from 0 to 1."""

    town: Town = state()
    missed: float = state(0.0)

    def draw(self, pen: Pen) -> None:
        row, under = self.region.rows(3, 1, gap=0.2)
        ink, width = mix(Role.TEXT, Cell.FN, self.missed), 0.56 * row.width / TEST.tp
        for number, place in enumerate(row.grid(TEST.tp, TEST.tp)[0]):
            pen.glyphs(f"patients.{number}", Glyph.PERSON, place, width, ink)
            pen.faded(0.5).line(
                f"lines.{number}", self.town.patient(number).center, row.point(0, 0.5), ink=ink
            )
        name = words("count_fn" if self.missed > 0.5 else "patients", n=TEST.positives)
        pen.text("name", name, under.center, Style.TITLE, ink)
