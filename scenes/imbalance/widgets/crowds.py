"""Crowds whose areas are true to their counts: the flagged, a whole clinic, and four healthy crowds."""

import math

import numpy as np
from manim.typing import Point3D_Array

from metric_lectures.stage import Glyph, Pen, Region, Role, Style, Weight, Widget, by, state, words, written
from metrics_core import Cell, Sweep

from data import CROWDS, THRESHOLD, point_with
from widgets.rates import count_label

_GOLDEN_ANGLE = np.pi * (3 - np.sqrt(5))
_WIDEST_STEP = 32


def sunflower(disc: Region, count: int) -> tuple[Point3D_Array, float]:
    """Seats in a spiral, so that newcomers join at the rim and nobody changes places, and a dot's width."""
    order = np.arange(count)[:, None]
    step = min(disc.width / 2 / (math.sqrt(count) + 1), _WIDEST_STEP)
    directions = np.cos(_GOLDEN_ANGLE * order) * by(1) + np.sin(_GOLDEN_ANGLE * order) * by(down=1)
    return disc.center + step * np.sqrt(order + 0.5) * directions, 1.45 * step


class Room(Widget[Sweep]):
    """Those who are flagged at the lecture's threshold. Parts: `crowd`, `name`, `dots` and `counts`."""

    def draw(self, pen: Pen) -> None:
        point, line = self.data.at(THRESHOLD), Style.BODY.line
        crowd = words("crowd", ill=point.positives, healthy=point.negatives)
        top = self.region.point(0.5, 1) + by(down=line / 2)
        pen.text("crowd", crowd, top, Style.BODY, Role.MUTED, room=self.region.width)
        disc = self.region.inset(top=1.7 * line, bottom=2 * line).square()
        pen.text("name", words("the_flagged"), top + by(down=0.8 * line), Style.NAME)
        seats, width = sunflower(disc, point.flagged)
        for cell, own, lines in ((Cell.TP, seats[: point.tp], 1.4), (Cell.FP, seats[point.tp :], 0.45)):
            pen.glyphs(f"dots.{cell}", Glyph.DOT, own, width, cell, solid=cell.positive)
            under = self.region.point(0.5, 0) + by(down=-lines * line)
            pen.text(f"counts.{cell}", count_label(cell, point[cell]), under, Style.BODY, cell)


class Clinic(Widget[Sweep]):
    """Everyone whom a model is measured on, with the patients in the middle. Parts: `dots` and `name`."""

    ink: Role = state(Role.TEXT)

    def draw(self, pen: Pen) -> None:
        sweep, line = self.data, Style.BODY.line
        disc = self.region.inset(bottom=line).square()
        seats, width = sunflower(disc, sweep.total)
        pen.glyphs("dots.patients", Glyph.DOT, seats[: sweep.positives], width, self.ink)
        pen.glyphs("dots.healthy", Glyph.DOT, seats[sweep.positives :], width, Role.MUTED, solid=False)
        name, under = words("clinic", ill=sweep.prevalence), disc.point(0.5, 0) + by(down=0.55 * line)
        pen.text("name", name, under, Style.BODY, self.ink)


class Shares(Widget[None]):
    """Each healthy crowd as a square of true area, with its flagged share as a strip.

    Parts, under each crowd's size: `square`, `name`, `strip`, `rate` and `count`.
    """

    def draw(self, pen: Pen) -> None:
        line, rims = Style.BODY.line, np.sqrt(CROWDS)
        field = self.region.inset(top=line, bottom=2 * line)
        sides = rims * field.height / rims.max()
        slots = field.columns(*np.maximum(sides, 0.19 * field.width), gap=0.5)
        for healthy, side, slot in zip(CROWDS, sides, slots, strict=True):
            own, point = pen.within(str(healthy)), point_with(healthy)
            square = Region(slot.x - side / 2, slot.bottom - side, side, side)
            own.box("square", square, Cell.TN, fill=0.15, weight=Weight.THIN + 1)
            own.box(
                "strip",
                square.part(point.fp / healthy, across=1),
                Cell.FP,
                fill=0.75,
                weight=Weight.THIN,
                layer=0,
            )
            own.text(
                "name", words("healthy", n=healthy), square.point(0.5, 1) + by(down=-0.55 * line), Style.BODY
            )
            rate = f"{words('fpr')} {written(point.fpr, '.3f')}"
            own.text("rate", rate, square.point(0.5, 0) + by(down=0.6 * line), Style.BODY)
            count, under = count_label(Cell.FP, point.fp), square.point(0.5, 0) + by(down=1.5 * line)
            own.text("count", count, under, Style.NAME, Cell.FP)
