"""What is drawn on and beside the sigmoid, one idea at a time."""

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

from widgets.sigmoid import Sigmoid


def draw_reading(pen: Pen, sigmoid: Sigmoid, row: int, is_above: bool, decimals: int = 2) -> None:
    """A case's probability, above or below its dot."""
    score = sigmoid.data.scores[row]
    probability = sigmoid.model.probability(score)
    place = sigmoid.at(score, probability) + (by(-40, -56) if is_above else by(0, 62))
    pen.pill(
        "",
        numerals.rate(probability, decimals),
        place,
        sigmoid.case_color(row),
        style=Style.TITLE.at_most(52),
    )


def draw_use(pen: Pen, sigmoid: Sigmoid, name: str, probability: float) -> None:
    place = sigmoid.at(sigmoid.model.value_at(probability), probability)
    pen.glyphs("dot", Glyph.DOT, place, 26, layer=Layer.TEXT)
    pen.text("name", words(name), place + by(26, 44), Style.NAME, align="left")


def draw_formula(pen: Pen, panel: Region, slope: float, centre: float) -> None:
    source = "sigma(z) = 1/(1 + e^(-z))"
    pen.formula("sigma", source, panel.point(0.5, 0.72), Style.NUMBER, Role.CURVE, room=panel.width)
    pieces = ["z =", numerals.exact(slope), f"× ({words('z_of')} −", f"{numerals.exact(centre)})"]
    style = Style.BODY.at_most(Style.BODY.size * panel.width / pen.width(pieces, Style.BODY))
    line = pen.phrase("z", pieces, panel.point(0.5, 0.36), style)
    for name, place in (("tilt", 1), ("slide", 3)):
        middle = pen.width(pieces[: place + 1], style) - style.width(pieces[place]) / 2
        under = line.point(0, 0) + by(middle, 14)
        pen.arrow(f"{name}.arrow", under + by(down=56), under, Role.CURVE, Weight.LINE)
        pen.text(f"{name}.name", words(name), under + by(down=90), Style.NAME, Role.CURVE)


def draw_order(pen: Pen, sigmoid: Sigmoid) -> None:
    """Each case's dot, carried over to the axis of probability."""
    for row, score in enumerate(sigmoid.data.scores):
        place = sigmoid.on_scale(sigmoid.model.probability(score)) + by(14)
        pen.glyphs(str(row), Glyph.DOT, place, 20, sigmoid.case_color(row), layer=Layer.TEXT)


def draw_surprises(pen: Pen, sigmoid: Sigmoid, column: Region, tallest: float) -> None:
    """A block for each case's share of the log loss, in a pile that is full at a loss of `tallest`."""
    sweep, (pile, name) = sigmoid.data, column.inset(top=Style.NUMBER.line).rows(9, 1, gap=0)
    shares = sigmoid.model.surprises(sweep.labels, sweep.scores) / sweep.total
    top = pile.bottom
    for row in np.argsort(sweep.scores):
        height, is_positive = shares[row] / tallest * pile.height, sweep.labels[row]
        top -= height
        block = Region(pile.x - 50, top + 1, 100, max(height - 3, 0.1))
        pen.box(f"blocks.{row}", block, Role.TEXT, fill=0.9 if is_positive else 0.08, weight=Weight.THIN)
    pen.text("total", written(shares.sum()), block.point(0.5, 1) + by(down=-Style.BODY.size), Style.TITLE)
    for key in ("surprise", "log_loss"):
        pen.text(key, words(key), name.point(0.5, 0.3), Style.NAME, room=column.width)


def draw_expected_costs(pen: Pen, sigmoid: Sigmoid, miss: float, false_alarm: float) -> None:
    """What clearing and flagging cost on average, across the room before the curve, at every probability."""
    plot, most = sigmoid.plot, max(miss, false_alarm)
    panel = Region(plot.left - sigmoid.before, plot.top, max(sigmoid.before - 70, 1), plot.height)
    pen.box("panel.fill", panel, layer=Layer.PANEL)
    for cost in round_numbers(0, most):
        pen.text(
            f"panel.{cost:g}", numerals.exact(cost), panel.point(cost / most, 0) + by(down=34), Style.TICK
        )
    pen.text("panel.name", words("expected"), panel.point(0.5, 0) + by(down=84))
    for cell, name, price, up in (
        (Cell.FN, "miss_costs", miss, 0.3),
        (Cell.FP, "alarm_costs", false_alarm, 0.08),
    ):
        pen.text(
            f"prices.{cell}",
            words(name, price=price),
            panel.point(0.97, up),
            Style.LABEL,
            cell,
            align="right",
        )
    lines = {
        "clear": (Cell.FN, 0, miss, words("pass_costs", miss=miss), 1),
        "flag": (Cell.FP, false_alarm, 0, words("flag_costs"), 0),
    }
    for key, (ink, at_zero, at_one, name, side) in lines.items():
        ends = panel.point(at_zero / most, 0), panel.point(at_one / most, 1)
        pen.line(f"{key}.line", *ends, ink=ink, weight=Weight.CURVE)
        pen.text(
            f"{key}.name",
            name,
            panel.point(side, 1) + by(down=-36),
            Style.NAME,
            ink,
            align="right" if side else "left",
        )
        if sigmoid.value is not None:
            probability = sigmoid.model.probability(sigmoid.value)
            place = ends[0] + (ends[1] - ends[0]) * probability
            pen.glyphs(f"{key}.dot", Glyph.DOT, place, 26, ink, layer=Layer.HANDLE)
