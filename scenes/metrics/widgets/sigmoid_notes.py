"""What is drawn on and beside the sigmoid, one idea at a time."""

from typing import Literal

import numpy as np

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
    round_numbers,
    words,
    written,
)
from metrics_core import Cell

from widgets.pricing import Tariff
from widgets.sigmoid import Sigmoid


def draw_reading(pen: Pen, sigmoid: Sigmoid, row: int, is_above: bool) -> None:
    """A case's probability, above or below its dot."""
    score = sigmoid.data.scores[row]
    probability = sigmoid.model.probability(score)
    place = sigmoid.at(score, probability) + (by(-40, -56) if is_above else by(0, 62))
    pen.pill(
        "",
        numerals.rate(probability),
        place,
        sigmoid.case_color(row),
        style=Style.TITLE.at_most(52),
    )


def draw_verdicts(pen: Pen, sigmoid: Sigmoid, below: float, above: float) -> None:
    """What a hard step says of two scores on either side of it."""
    for key, score, answer, side in (("no", below, 0, -1), ("yes", above, 1, 1)):
        place, text = sigmoid.at(score, answer), words(f"certainly_{key}", score=score)
        pen.glyphs(f"{key}.dot", Glyph.DOT, place, 30, layer=Layer.HANDLE)
        align: Literal["left", "right"] = "left" if answer else "right"
        pen.text(f"{key}.text", text, place + by(30 * side, 56 * side), Style.TITLE, align=align)


def draw_formula(pen: Pen, panel: Region, slope: float, centre: float) -> None:
    source = "sigma(z) = 1/(1 + e^(-z))"
    pen.formula("sigma", source, panel.point(0.5, 0.82), Style.NUMBER, Role.CURVE, room=panel.width)
    pieces = ["z ≈", numerals.exact(slope), f"× ({words('z_of')} −", f"{numerals.exact(centre)})"]
    style = Style.BODY.at_most(Style.BODY.size * panel.width / pen.width(pieces, Style.BODY))
    line = pen.phrase("z", pieces, panel.point(0.5, 0.54), style)
    for name, place in (("tilt", 1), ("slide", 3)):
        middle = pen.width(pieces[: place + 1], style) - style.width(pieces[place]) / 2
        under = line.point(0, 0) + by(middle, 14)
        pen.arrow(f"{name}.arrow", under + by(down=56), under, Role.CURVE, Weight.LINE)
        pen.text(f"{name}.name", words(name), under + by(down=90), Style.NAME, Role.CURVE)
    pen.formula("half", "sigma(0) = 1/(1 + 1) = 0.5", panel.point(0.5, 0.14), Style.TITLE, room=panel.width)


def draw_surprise_curve(pen: Pen, sigmoid: Sigmoid, panel: Region, most: float) -> None:
    """Surprise against the length of a thread, up to `most`, with a dot for each case."""
    sweep, area = sigmoid.data, panel.inset(Style.LABEL.line, 0, 12, 2 * Style.LABEL.line)
    surprises, along = sigmoid.model.surprises(sweep.labels, sweep.scores), np.linspace(0, most, 60)
    pen.box("panel.fill", area, layer=Layer.PANEL)
    pen.text("panel.y", words("surprise"), area.point(0, 0.5) + by(-34), turned=True)
    pen.text("panel.x", words("thread"), area.point(0.5, 0) + by(down=80), room=panel.width)
    for end in (0, 1):
        pen.text(f"panel.{end}", str(end), area.point(end, 0) + by(down=32), Style.TICK)
    corners = (area.point(1 - np.exp(-surprise), surprise / most) for surprise in along)
    pen.line("line", *corners, ink=Role.MUTED, weight=Weight.LINE)
    for row, surprise in enumerate(surprises):
        place = area.point(1 - np.exp(-surprise), min(surprise / most, 1))
        own = pen.faded(sigmoid.presence(row))
        own.glyphs(f"dots.{row}", Glyph.DOT, place, 26, solid=sweep.labels[row], layer=Layer.TEXT)


def draw_surprises(pen: Pen, sigmoid: Sigmoid, column: Region, tallest: float) -> None:
    """A block for each case's share of the log loss, in a pile that is full at a loss of `tallest`."""
    sweep, (pile, name) = sigmoid.data, column.inset(top=Style.NUMBER.line).rows(9, 1, gap=0)
    shares = sigmoid.model.surprises(sweep.labels, sweep.scores) / sweep.total
    top = pile.bottom
    for row in np.argsort(sweep.scores):
        height, is_positive = shares[row] / tallest * pile.height, sweep.labels[row]
        top -= height
        block = Region(pile.x - 40, top + 1, 80, max(height - 3, 0.1))
        pen.box(f"blocks.{row}", block, Role.TEXT, fill=0.9 if is_positive else 0.08, weight=Weight.THIN)
    pen.text("total", written(shares.sum()), block.point(0.5, 1) + by(down=-Style.BODY.size), Style.TITLE)
    for key in ("average", "log_loss"):
        pen.text(key, words(key), name.center, Style.NAME, room=column.width)


def draw_expected_costs(pen: Pen, sigmoid: Sigmoid, tariff: Tariff, most: float) -> None:
    """What clearing and flagging cost on average, across the room before the curve, at every probability."""
    plot, miss, false_alarm = sigmoid.plot, tariff.prices["miss"], tariff.prices["false_alarm"]
    panel = Region(plot.left - sigmoid.before, plot.top, max(sigmoid.before - 70, 1), plot.height)
    pen.box("panel.fill", panel, layer=Layer.PANEL)
    for cost in round_numbers(0, most):
        pen.text(
            f"panel.{cost:g}", numerals.exact(cost), panel.point(cost / most, 0) + by(down=34), Style.TICK
        )
    pen.text("panel.name", words("expected"), panel.point(0.5, 0) + by(down=84))
    lines = {
        "clear": (Cell.FN, 0, miss, words("pass_costs", miss=miss), 1),
        "flag": (Cell.FP, false_alarm, 0, words("flag_costs", false_alarm=false_alarm), 0),
    }
    for key, (ink, at_zero, at_one, name, side) in lines.items():
        ends = panel.point(at_zero / most, 0), panel.point(at_one / most, 1)
        pen.line(f"{key}.line", *ends, ink=ink, weight=Weight.CURVE)
        pen.text(
            f"{key}.name", name, panel.point(0, 1) + by(down=-36 - 52 * side), Style.NAME, ink, align="left"
        )
        if sigmoid.value is not None:
            probability = sigmoid.model.probability(sigmoid.value)
            place = ends[0] + (ends[1] - ends[0]) * probability
            pen.glyphs(f"{key}.dot", Glyph.DOT, place, 26, ink, layer=Layer.HANDLE)
