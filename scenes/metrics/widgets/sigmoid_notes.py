"""What is drawn on and beside the sigmoid, one idea at a time."""

from typing import Literal

import numpy as np
from manim import Animation
from manim.typing import Point3D

from metric_lectures.stage import (
    Glyph,
    Layer,
    Pen,
    Region,
    Role,
    Style,
    Weight,
    by,
    numerals,
    scattered,
    words,
    written,
)
from metrics_core import Cell

from widgets.sigmoid import Sigmoid

PANEL_WIDTH = 640  # Beside the curve.


def read_off(sigmoid: Sigmoid, row: int, is_above: bool) -> Animation:
    return sigmoid.sketch(f"readings.{row}", lambda pen: _draw_reading(pen, sigmoid, row, is_above))


def _draw_reading(pen: Pen, sigmoid: Sigmoid, row: int, is_above: bool) -> None:
    """A case's probability, above or below its dot."""
    score = sigmoid.data.scores[row]
    probability = sigmoid.model.probability(score)
    place = sigmoid.at(score, probability) + (by(-40, -56) if is_above else by(-70, 66))
    pen.pill("", numerals.rate(probability), place, sigmoid.case_color(row), style=Style.TITLE.at_most(52))


def draw_close_case(pen: Pen, sigmoid: Sigmoid, row: int) -> None:
    """A case under its own dot, for a close-up that has lost sight of 0 and 1."""
    score, glyph, ink = sigmoid.data.scores[row], sigmoid.glyph, sigmoid.case_color(row)
    probability = sigmoid.model.probability(score)
    half = 36 * Glyph.PERSON.aspect  # Any glyph gets this room, which keeps its labels off the lines.
    center = sigmoid.at(score, probability) + by(down=28 + half)
    pen.glyphs("case", glyph, center, 72, ink, solid=sigmoid.data.labels[row])
    text = sigmoid.pill(numerals.exact(score))
    spare = sigmoid.x_of(sigmoid.centre) - sigmoid.x_of(score) - Style.NAME.width(text) / 2 - 8
    pen.text("score", text, center + by(min(spare, 0), half + 40), Style.NAME)
    pen.text("probability", numerals.rate(probability), center + by(-52), Style.TITLE, ink, align="right")


def draw_verdicts(pen: Pen, sigmoid: Sigmoid, below: float, above: float) -> None:
    """What a hard step says of two scores on either side of it."""
    for key, score, answer, side in (("no", below, 0, -1), ("yes", above, 1, 1)):
        place, text = sigmoid.at(score, answer), words(f"certainly_{key}", score=score)
        pen.glyphs(f"{key}.dot", Glyph.DOT, place, 30, layer=Layer.HANDLE)
        x, plot, width = sigmoid.x_of(score), sigmoid.plot, Style.TITLE.width(text) + 30
        if not plot.left <= x + side * width <= plot.right:  # The other side of the step is free too.
            dot, way = place, -side
            place = sigmoid.at(below if answer else above, answer) + by(60 * way)
            pen.arrow(
                f"{key}.arrow", place + by(20 * way, 56 * side), dot + by(22 * way, 12 * side), Role.TEXT
            )
        else:
            way = side
        align: Literal["left", "right"] = "left" if way > 0 else "right"
        pen.text(f"{key}.text", text, place + by(30 * way, 56 * side), Style.TITLE, align=align)


def draw_formula(pen: Pen, panel: Region, slope: float, centre: float) -> None:
    source = "sigma(z) = 1/(1 + e^(-z))"
    pen.formula("sigma", source, panel.point(0.5, 0.86), Style.NUMBER, Role.CURVE, room=panel.width)
    for score in (words("z_of"), "x"):  # A long name gives way to a letter.
        opening = f"× ({score} {'+' if centre < 0 else '−'}"
        pieces = ["z ≈", numerals.exact(slope), opening, f"{numerals.exact(abs(centre))})"]
        style = Style.BODY.at_most(Style.BODY.size * panel.width / pen.width(pieces, Style.BODY))
        if pen.width(pieces, style) <= panel.width + 1:
            break
    line = pen.phrase("z", pieces, panel.point(0.5, 0.62), style)
    for name, place in (("tilt", 1), ("slide", 3)):
        middle = pen.width(pieces[: place + 1], style) - style.width(pieces[place]) / 2
        under = line.point(0, 0) + by(middle, 14)
        pen.arrow(f"{name}.arrow", under + by(down=56), under, Role.CURVE, Weight.LINE)
        pen.text(f"{name}.name", words(name), under + by(down=90), Style.NAME, Role.CURVE)
    pen.formula("half", "sigma(0) = 1/(1 + 1) = 0.5", panel.point(0.5, 0.28), Style.TITLE, room=panel.width)
    pen.paragraph("source", words("source"), panel.part(height=0.15, up=0), Style.TICK, Role.MUTED)


def draw_surprise_curve(pen: Pen, sigmoid: Sigmoid, panel: Region, most: int) -> None:
    """Surprise against the probability given to the truth, with a dot for each case and their average."""
    sweep, area = sigmoid.data, panel.inset(2 * Style.LABEL.line, 12, 12, 2 * Style.LABEL.line)
    surprises = sigmoid.model.surprises(sweep.labels, sweep.scores)

    def place_of(surprise: float) -> Point3D:
        return area.point(np.exp(-surprise), surprise / most)

    pen.box("panel.fill", area, layer=Layer.PANEL)
    pen.text("panel.y", words("surprise"), area.point(0, 0.5) + by(-76), turned=True)
    pen.text("panel.x", words("truth"), area.point(1, 0) + by(down=80), align="right", room=panel.width)
    for mark in (0, 0.5, 1):
        pen.text(f"panel.across.{2 * mark:g}", f"{mark:g}", area.point(mark, 0) + by(down=32), Style.TICK)
    for mark in range(0, most + 1, 1 + most // 10):
        side = area.point(0, mark / most)
        pen.line(f"panel.marks.{mark}", side, side + by(14), ink=Role.MUTED)
        pen.text(f"panel.up.{mark}", str(mark), side + by(-28), Style.TICK)
    heights = np.linspace(0, 1, 60)
    pen.line("line", *area.points(np.exp(-most * heights), heights), ink=Role.MUTED, weight=Weight.LINE)
    for row, surprise in enumerate(surprises):
        own = pen.faded(sigmoid.presence(row))
        own.glyphs(
            f"dots.{row}", Glyph.DOT, place_of(surprise), 26, solid=sweep.labels[row], layer=Layer.TEXT
        )
    left = np.exp(-surprises[~sweep.labels].max())
    difference = f"1 − {written(1 - left)} = {written(left)}"
    spare = area.width * (1 - left) - 20 - Style.NAME.width(difference)
    pen.text(
        "left", difference, place_of(-np.log(left)) + by(20 + min(spare, 0), -36), Style.NAME, align="left"
    )
    worst = surprises[sweep.labels].max()
    pen.text("worst", f"{worst:.1f}", place_of(worst) + by(32), Style.TITLE, align="left")
    level = area.point(1, surprises.mean() / most)
    pen.line("average.line", level + by(-area.width), level, ink=Role.SECOND, weight=Weight.CURVE)
    for key, text, style, up in (
        ("value", written(surprises.mean()), Style.NUMBER.at_most(76), 56),
        ("name", words("log_loss"), Style.NAME, 124),
    ):
        pen.text(f"average.{key}", text, level + by(-8, -up), style, Role.SECOND, align="right")


def draw_step(pen: Pen, sigmoid: Sigmoid, threshold: float) -> None:
    """What is left of the lanes' threshold until the step is drawn over it."""
    pen.line("line", *sigmoid.at(threshold, [0, 1]), ink=Role.TEXT, weight=Weight.LINE + 2)
    pen.pill("pill", sigmoid.pill(numerals.exact(threshold)), sigmoid.at(threshold, 0.5) + by(120))


def draw_counted(pen: Pen, sigmoid: Sigmoid, low: float, high: float, threshold: float) -> None:
    """The stretch of scores that costs least on the cases. Its name avoids the path to `threshold`."""
    left, field = sigmoid.x_of(low), sigmoid.field
    band = Region(left, sigmoid.plot.top, sigmoid.x_of(high) - left, field.bottom + 10 - sigmoid.plot.top)
    pen.box("band", band, Role.SECOND, fill=0.25, layer=Layer.AREA)
    # The curve leaves the top left and the bottom right of its plot empty.
    across, up = (0.3, 0.95) if band.x < field.x else (1, 0.1)
    room = sigmoid.plot.part(0.27, 0.32, across, up)
    if across == 1 and sigmoid.x_of(threshold) > room.left:
        room = sigmoid.plot.part(0.27, 0.32, 0.03, 0.72)
    pen.paragraph("name", words("counted", low=low, high=high), room, Style.NAME, Role.SECOND)


def draw_break_even(pen: Pen, panel: Region, miss: int, false_alarm: int) -> None:
    """A group at the probability where clearing them all costs the same as flagging them all."""
    glyph, total, (title, *rows) = Glyph.of_story(), miss + false_alarm, panel.rows(1, 3, 3, gap=0.2)
    share = f"{false_alarm} / {total} = {written(false_alarm / total)}"
    pen.text("title", share, title.center, Style.TITLE)
    for flagged, row in enumerate(rows):
        (name, cases, bill), key = row.rows(1, 2, 1.2, gap=0), ("clear", "flag")[flagged]
        for place, seat in enumerate(cases.columns(*[1] * total, gap=0.2)):
            cell = Cell.of(place < false_alarm, bool(flagged))
            width = min(seat.width, seat.height / glyph.aspect)
            pen.glyphs(f"{key}.cases.{place}", glyph, seat.center, 0.9 * width, cell, solid=cell.positive)
            if not flagged:
                pen.glyphs(f"group.{place}", glyph, seat.center, 0.9 * width, solid=cell.positive)
        pen.text(f"{key}.name", words(key), name.center, Style.NAME)
        n, price = (miss, false_alarm) if flagged else (false_alarm, miss)
        cost, ink = words(f"{key}_costs", n=n, price=price, total=n * price), Cell.FP if flagged else Cell.FN
        pen.text(f"bills.{key}", cost, bill.center, Style.NAME, ink, room=bill.width)


def draw_test_set(pen: Pen, panel: Region) -> None:
    """Labelled cases that nothing has been fitted to."""
    glyph, (name, cases) = Glyph.of_story(), panel.part(height=0.8).rows(1, 5, gap=0.2)
    seats = [seat for row in cases.rows(1, 1, 1, gap=0.3) for seat in row.columns(1, 1, 1, 1, gap=0.3)]
    for place, (seat, draw) in enumerate(zip(seats, scattered(len(seats)), strict=True)):
        width = min(seat.width, seat.height / glyph.aspect)
        pen.glyphs(f"cases.{place}", glyph, seat.center, width, solid=bool(draw % 2))
    pen.text("name", words("test"), name.center, Style.TITLE, room=name.width)
