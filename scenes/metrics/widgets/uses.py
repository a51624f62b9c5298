"""Pictures of where a metric is used: a spam filter, what follows its alarms, and a screening."""

import math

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

_PADDING = Style.TICK.size / 2


def draw_tray(pen: Pen, tray: Region, name: str) -> None:
    pen.box("box", tray, radius=16, layer=Layer.PANEL)
    above = tray.point(0, 1) + by(down=-0.8 * Style.LABEL.size)
    pen.text("name", name, above, Style.NAME, align="left", room=tray.width)


def places_in(region: Region, count: int, glyph: Glyph) -> tuple[Point3D_Array, float]:
    """Places for so many glyphs in rows, and the width that each may have."""
    tall = glyph.aspect**0.9
    squat = region.part(height=1 / tall)
    columns = max(
        range(1, count + 1), key=lambda n: min(squat.width / n, squat.height / math.ceil(count / n))
    )
    places, pitch = squat.grid(count, columns)
    return region.center + (places - region.center) * [1, tall, 1], 0.76 * pitch


def travelled(homes: Point3D_Array, seats: Point3D_Array, share: float) -> Point3D_Array:
    """The places `share` of the way from the homes to the seats, when one case sets out after another."""
    shares = np.clip(1.5 * share - np.linspace(0, 0.5, len(homes)), 0, 1)[:, None]
    return homes + (seats - homes) * shares


def by_cell(places: Point3D_Array, counts: Counts) -> dict[Cell, Point3D_Array]:
    """The places, dealt out at random among the four cells."""
    sizes = np.cumsum([counts[cell] for cell in Cell])[:-1]
    return dict(zip(Cell, np.split(places[scattered(counts.total, seed=2)], sizes), strict=True))


class Mailbox(Widget[Counts]):
    """As `sorted` goes to 1 the flagged mails cross to the bin, and `regretted` then lifts a real one out."""

    glyph: Glyph = state(factory=lambda: Glyph.named(words("example_glyph")))
    sorted: float = state(0.0)
    regretted: float = state(0.0)

    def draw(self, pen: Pen) -> None:
        counts, (inbox, binned) = self.data, self.region.inset(top=Style.BODY.line).columns(1, 1)
        draw_tray(pen.within("inbox"), inbox, words("example_passed"))
        draw_tray(pen.within("bin"), binned, words("example_flagged"))
        homes, width = places_in(inbox.grown(-_PADDING), counts.total, self.glyph)
        seats = places_in(binned.grown(-_PADDING), counts.total, self.glyph)[0][: counts.flagged]
        places = by_cell(homes, counts)
        for cell, own in ((Cell.TP, seats[: counts.tp]), (Cell.FP, seats[counts.tp :])):
            places[cell] = travelled(places[cell], own, self.sorted)
        lost, places[Cell.FP] = places[Cell.FP][-1], places[Cell.FP][:-1]
        others, goal = pen.faded(1 - 0.6 * self.regretted), binned.point(0.7, 0.26)
        for cell in Cell:
            others.glyphs(
                cell, self.glyph, places[cell], width, mix(Role.TEXT, cell, self.sorted), solid=cell.positive
            )
        center, size = lost + (goal - lost) * self.regretted, width * (1 + 0.8 * self.regretted)
        pen.glyphs("lost.mail", self.glyph, center, size, mix(Role.TEXT, Cell.FP, self.sorted), solid=False)
        under = center + by(down=size * self.glyph.aspect / 2 + 0.8 * Style.NAME.size)
        pen.faded(3 * self.regretted - 2).text("lost.name", words("example_loss"), under, Style.NAME, Cell.FP)


class Actions(Widget[None]):
    """What a false alarm does to a real mail under three actions, each of which runs from 0 to 1."""

    glyph: Glyph = state(factory=lambda: Glyph.named(words("example_glyph")))
    warned: float = state(0.0)
    binned: float = state(0.0)
    blocked: float = state(0.0)

    def draw(self, pen: Pen) -> None:
        steps = (
            (self._draw_warning, self.warned),
            (self._draw_bin, self.binned),
            (self._draw_wall, self.blocked),
        )
        for place, ((draw, share), column) in enumerate(
            zip(steps, self.region.columns(1, 1, 1), strict=True)
        ):
            own, (scene, harm) = pen.within(str(place)), column.inset(top=Style.BODY.line).rows(5, 1, gap=0)
            draw_tray(own.within("tray"), scene, words(f"action_{place}"))
            draw(own, scene.grown(-2 * _PADDING), share)
            text = words(f"harm_{place}")
            own.faded(4 * share - 3).text("harm", text, harm.center, Style.TITLE, Cell.FP, room=harm.width)

    def _draw_mail(self, pen: Pen, key: str, center: Point3D_Array, width: float) -> None:
        pen.glyphs(key, self.glyph, center, width, Cell.FP, solid=False)

    def _draw_warning(self, pen: Pen, region: Region, share: float) -> None:
        self._draw_mail(pen, "mail", region.center, 0.4 * region.width)
        badge = region.center + by(
            0.2 * region.width, -0.2 * region.width * self.glyph.aspect - 60 * (1 - share)
        )
        pen.faded(3 * share).pill("badge", "!", badge)

    def _draw_bin(self, pen: Pen, region: Region, share: float) -> None:
        corners = ((0.22, 0.56), (0.28, 0), (0.72, 0), (0.78, 0.56))
        pen.line("bin", *(region.point(*corner) for corner in corners), ink=Role.TEXT, weight=Weight.CURVE)
        lid = region.point(0.18, 0.6), region.point(0.18 + 0.64 * share**4, 0.6 + 0.4 * (1 - share**4))
        pen.line("lid", *lid, ink=Role.TEXT, weight=Weight.CURVE)
        self._draw_mail(
            pen, "mail", region.point(0.5, 0.82 - 0.66 * min(1.3 * share, 1)), 0.32 * region.width
        )

    def _draw_wall(self, pen: Pen, region: Region, share: float) -> None:
        queue, wall = region.columns(12, 1, gap=0.3)
        pen.box("wall", wall, Role.TEXT, radius=6)
        seats, width = places_in(queue, 20, self.glyph)
        seats = seats[np.argsort(-seats[:, 0], kind="stable")]
        for place, seat in enumerate(seats):
            arrived = np.clip(share * (len(seats) + 3) - place, 0, 4) / 4 if place else 1
            self._draw_mail(pen.faded(arrived), f"mails.{place}", seat + by(-30 * (1 - arrived)), width)


class Screening(Widget[Counts]):
    """`marked` shows a town's ill, `sorted` calls the flagged back, and `missed` lifts out the rest."""

    marked: float = state(0.0)
    sorted: float = state(0.0)
    missed: float = state(0.0)

    def draw(self, pen: Pen) -> None:
        counts, glyph = self.data, Glyph.PERSON
        town, aside = self.region.inset(top=Style.BODY.line).columns(3, 2)
        called, home = aside.rows(1, 1, gap=1.6)
        draw_tray(pen.within("town"), town, words("town", n=counts.total))
        draw_tray(pen.within("called"), called, words("called_back"))
        draw_tray(pen.within("home").faded(3 * self.missed), home, words("sent_home"))
        homes, small = places_in(town.grown(-_PADDING), counts.total, glyph)
        places = by_cell(homes, counts)
        pen.faded(0.4).glyphs(
            Cell.TN, glyph, places[Cell.TN], small, mix(Role.MUTED, Cell.TN, self.sorted), solid=False
        )
        flagged, alarm = called.grown(-_PADDING).rows(5, 2, gap=0)
        left, miss = home.grown(-_PADDING).columns(2, 3)
        seats, large = places_in(flagged, counts.flagged, glyph)
        journeys = {
            Cell.TP: (seats[: counts.tp], large, self.sorted),
            Cell.FP: (seats[counts.tp :], large, self.sorted),
            Cell.FN: (*places_in(left, counts.fn, glyph), self.missed),
        }
        for cell, (goals, width, share) in journeys.items():
            plain = mix(Role.MUTED, Role.TEXT, self.marked * cell.positive)
            own = pen.faded(0.4 + 0.6 * (self.marked if cell.positive else share))
            centers, size = travelled(places[cell], goals, share), small + (width - small) * share
            ink = mix(plain, cell, self.sorted)
            own.glyphs(cell, glyph, centers, size, ink, solid=cell.positive, layer=Layer.TEXT)
        pen.text(
            "costs.alarm", words("alarm_costs"), alarm.point(0.98, 0.3), Style.NAME, Cell.FP, align="right"
        )
        pen.text("costs.miss", words("miss_costs"), miss.center, Style.TITLE, Cell.FN, room=miss.width)
