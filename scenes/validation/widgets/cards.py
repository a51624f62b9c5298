"""Cases as cards, which are dealt, turned face down for a test, and marked right or wrong."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from manim import Animation, linear
from manim.typing import Point3D_Array
from numpy.typing import ArrayLike

from metric_lectures.stage import (
    Glyph,
    Ink,
    Layer,
    Pen,
    Region,
    Role,
    Tween,
    Weight,
    Widget,
    by,
    mix,
    outlines,
    state,
)

# What each colour means throughout the lecture. Training cases are plain.
MODEL, TEST, RIGHT, WRONG, VALIDATION = Role.CURVE, Role.SECOND, Role.THIRD, Role.FOURTH, Role.FIFTH
TALL = 1.4  # A card's height, in widths.


def _path(*corners: ArrayLike) -> Point3D_Array:
    """Lines through corners that are given as right and down."""
    return outlines.polyline([by(*corner) for corner in np.asarray(corners)])


# Each shape is centred on the origin and about one pixel wide, so that `stamped` can size it.
_BOX = Region(0, 0, 1, TALL)
_PLATE = outlines.rectangle(_BOX, 0.14) - _BOX.center
_HOOK = [(0.3 * np.cos(turn), -0.28 - 0.28 * np.sin(turn)) for turn in np.linspace(np.pi, -0.9, 9)]
_QUESTION = np.concatenate([_path(*_HOOK, (0, 0.08), (0, 0.26)), _path((0, 0.47), (0, 0.6))])
_TICK = _path((-0.5, 0), (-0.15, 0.38), (0.5, -0.4))
_CROSS = np.concatenate([_path((-0.4, -0.4), (0.4, 0.4)), _path((-0.4, 0.4), (0.4, -0.4))])


def stamped(shape: np.ndarray, places: ArrayLike, width: ArrayLike, squeeze: ArrayLike = 1) -> Point3D_Array:
    """One path with the shape at every place, because a hundred separate cards would be slow to draw."""
    scales = np.stack(np.broadcast_arrays(np.multiply(width, squeeze), width, 0), axis=-1).reshape(-1, 1, 3)
    return (np.reshape(places, (-1, 1, 3)) + shape * scales).reshape(-1, 3)


def draw_marks(pen: Pen, places: ArrayLike, is_right: ArrayLike, width: ArrayLike) -> None:
    """A tick or a cross at each place."""
    spots = np.reshape(places, (-1, 3))
    right, widths = (np.broadcast_to(each, len(spots)) for each in (is_right, width))
    for key, shape, ink, rows in (("ticks", _TICK, RIGHT, right), ("crosses", _CROSS, WRONG, ~right)):
        if (shown := rows & (widths > 1)).any():
            path = stamped(shape, spots[shown], widths[shown])
            pen.shape(key, path, ink, weight=widths[shown].max() / 5.5, layer=Layer.TEXT)


def _alike(*traits: np.ndarray) -> Iterator[tuple[str, np.ndarray, np.ndarray]]:
    """The groups of cards that one stroke can draw: a key, their rows, and their traits in eighths."""
    kinds, own = np.unique(np.rint(8 * np.column_stack(traits)).astype(int), axis=0, return_inverse=True)
    for number, kind in enumerate(kinds):
        yield "_".join(map(str, kind)), np.flatnonzero(own.ravel() == number), kind / 8


def draw_cards(
    pen: Pen,
    places: Point3D_Array,
    labels: ArrayLike,
    width: ArrayLike,
    *,
    carded: ArrayLike = 1,
    down: ArrayLike = 0,
    tested: ArrayLike = 0,
    tuning: ArrayLike = 0,
    marked: ArrayLike = 0,
    is_right: ArrayLike = True,
    presence: ArrayLike = 1,
    glyph: Glyph = Glyph.DOT,
    pictures: np.ndarray | None = None,
) -> None:
    """Each argument is one value or one for each card, and most run from 0 to 1.

    Without `carded`, a case is a bare glyph. `down` turns it over, which hides its label but not its picture.
    `tested` and `tuning` colour it as a test or a validation case. `marked` shows whether it `is_right`.
    """
    given = (labels, width, carded, down, tested, tuning, marked, is_right, presence)
    solid, wide, plate, turn, test, tune, mark, right, seen = (
        np.broadcast_to(np.asarray(each, float), len(places)) for each in given
    )
    squeeze, is_down = abs(np.cos(np.pi * turn)), turn > 0.5
    mark = mark * ~is_down
    if pictures is None:
        size, to_label, to_mark = 0.5 * wide, np.outer(mark, by(down=-0.27)), by(down=0.35)
    else:
        size, to_label, to_mark = 0.3 * wide, by(down=0.42), by(down=-0.24)
    mark_width = 0.45 if pictures is None else 0.62  # A mark covers the picture, to be large enough to read.
    at_label, at_mark = (places + offset * wide[:, None] for offset in (to_label, to_mark))
    faces = {own: glyph.stamped(by(down=glyph.aspect / 2), 1, own) for own in (True, False)}

    for key, rows, traits in _alike(seen, plate, is_down, test, tune, mark, 1 - right, solid):
        opacity, backing, hidden, testing, validating, judged, is_wrong, positive = traits
        wrong = judged * is_wrong
        own, edge = pen.within(key).faded(opacity), float(np.clip(wide[rows].mean() / 18, 2, 6))
        ink: Ink = mix(
            mix(mix(mix(Role.LINE, Role.MUTED, 0.35), TEST, testing), VALIDATION, validating), WRONG, wrong
        )
        shape = stamped(_PLATE, places[rows], wide[rows], squeeze[rows])
        if backing:
            paper = ink if hidden else mix(Role.PANEL, WRONG, 0.25 * wrong)
            own.faded(backing).shape("plate", shape, paper, fill=1, layer=Layer.FIGURE - 0.4)
            own.faded(backing).shape("edge", shape, ink, weight=0.7 * edge, layer=Layer.FIGURE - 0.3)
        if pictures is not None:
            above = places[rows] + np.outer(wide[rows], by(down=-0.24))
            shape = stamped(pictures[rows], above, wide[rows], squeeze[rows])
            own.shape(
                "picture",
                shape,
                Role.BACKGROUND if hidden else Role.MUTED,
                fill=1 - 0.75 * judged,
                layer=Layer.FIGURE,
            )
        shape = stamped(
            _QUESTION if hidden else faces[positive > 0], at_label[rows], size[rows], squeeze[rows]
        )
        if hidden:
            own.shape("label", shape, Role.BACKGROUND, weight=size[rows].mean() / 6, layer=Layer.FIGURE)
        else:
            own.shape("label", shape, fill=positive, weight=max(edge, Weight.THIN + 0.5), layer=Layer.FIGURE)
        draw_marks(own, at_mark[rows], right[rows] > 0, mark_width * wide[rows] * mark[rows] * squeeze[rows])


class Deck(Widget[np.ndarray]):
    """Cards at `places`, whose labels are the data. The other attributes are those of `draw_cards`."""

    places: np.ndarray = state()
    card_width: Any = state(66.0)
    carded: Any = state(1.0)
    down: Any = state(0.0)
    tested: Any = state(0.0)
    tuning: Any = state(0.0)
    marked: Any = state(0.0)
    is_right: Any = state(True)
    presence: Any = state(1.0)
    pictures: np.ndarray | None = state(None)

    def draw(self, pen: Pen) -> None:
        names = ("carded", "down", "tested", "tuning", "marked", "is_right", "presence", "pictures")
        looks = {name: getattr(self, name) for name in names}
        draw_cards(pen.within("cards"), self.places, self.data, self.card_width, **looks)

    def hold_out(self, is_test: np.ndarray, run_time: float = 0.7) -> Animation:
        """Turn these cards face down, and all the others up for training."""
        return self.to(run_time, down=1.0 * is_test, tested=1.0 * is_test, marked=0.0)

    def turn_up(self, run_time: float = 0.7) -> Animation:
        """Turn the test cards up, and mark the model's answers."""
        return self.to(run_time, down=0.0, marked=self.tested)

    def deal(self, order: np.ndarray, run_time: float = 3, **goals: Any) -> Animation:
        """Like `to`, but the cards set off one after another, by their ranks in `order`."""
        starts, before = 0.75 * order / order.max(), {name: getattr(self, name) for name in goals}

        def step(progress: float) -> None:
            share = (1 - np.cos(np.pi * np.clip(4 * (progress - starts), 0, 1))) / 2
            for name, goal in goals.items():
                own = share[:, None] if name == "places" else share
                setattr(self, name, before[name] * (1 - own) + goal * own)
            self.redraw()

        return Tween(step, self, rate_func=linear, run_time=run_time)


def dimmed_but(is_lit: np.ndarray) -> np.ndarray:
    """The `presence` that picks these cards out."""
    return np.where(is_lit, 1, 0.25)


def seats(region: Region, columns: int, rows: int) -> Point3D_Array:
    """The middles of a grid's cells, in reading order."""
    row, column = np.divmod(np.arange(columns * rows), columns)
    return region.points((column + 0.5) / columns, 1 - (row + 0.5) / rows)
