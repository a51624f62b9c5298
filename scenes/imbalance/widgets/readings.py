"""Numbers as the subject: a fraction worked out in words, and a rate that follows a driver."""

from collections.abc import Callable
from typing import Any, NamedTuple

from metric_lectures.stage import Pen, Region, Role, Style, Weight, Widget, by, words, written
from metrics_core import Cell, Counts, Metric, Sweep


class Sum(NamedTuple):
    name: str
    above: str
    below: str
    value: str
    ink: Cell | Role = Role.TEXT


def fpr_of(counts: Counts) -> Sum:
    above, below = words("count_fp", n=counts.fp), words("healthy", n=counts.negatives)
    return Sum(words("fpr_axis"), above, below, written(counts.fpr), Cell.FP)


def precision_of(counts: Counts) -> Sum:
    above, below = words("count_tp", n=counts.tp), words("alarms", n=counts.flagged)
    return Sum(words("precision"), above, below, written(counts.precision), Cell.TP)


def judged_fpr(counts: Counts) -> Sum:
    """Both rates come out small, so side by side their names say which way is good."""
    return fpr_of(counts)._replace(name=words("fpr_verdict"))


def judged_precision(counts: Counts) -> Sum:
    return precision_of(counts)._replace(name=words("precision_verdict"))


class Quotient(Widget):
    """`work` turns the data into a sum. Parts: `name`, `above`, `rule`, `below` and `value`.

    They stand in a column, and close up into a row as the region gets wide and low.
    """

    def __init__(self, work: Callable[[Any], Sum], data: object, region: Region) -> None:
        self.work = work
        super().__init__(region, data)

    def draw(self, pen: Pen) -> None:
        worked, region = self.work(self.data), self.region
        is_a_row = self.destination.width > 3 * self.destination.height
        if is_a_row:
            fraction, result = region.columns(1, 1, gap=0)
            name, value = result.point(0.5, 0.88), result.point(0.5, 0.36)
            words_style, value_style = Style.NAME, Style.NUMBER
        else:
            fraction = region.part(height=0.3, up=0.64)
            name, value = region.point(0.5, 0.86), region.point(0.5, 0.27)
            words_style, value_style = Style.TITLE, Style.HERO
        pen.text("name", worked.name, name, Style.BODY.at_most(words_style.size), room=fraction.width)
        step = by(down=0.62 * words_style.line)
        above = pen.text(
            "above", worked.above, fraction.center - step, words_style, worked.ink, room=fraction.width
        )
        below = pen.text("below", worked.below, fraction.center + step, words_style, room=fraction.width)
        half = by(max(above.width, below.width) / 2)
        pen.line("rule", fraction.center - half, fraction.center + half, ink=Role.TEXT, weight=Weight.LINE)
        pen.text("value", f"= {worked.value}", value, value_style, room=0.96 * region.width)


class Reading(Widget):
    """A rate's name and its value, under a plane."""

    def __init__(self, metric: Metric, data: Sweep | Counts, region: Region) -> None:
        self.metric = metric
        super().__init__(region, data)

    def draw(self, pen: Pen) -> None:
        rate = self.counts.rate(self.metric) if self.counts else None
        digits = ".3f" if self.metric is Metric.FPR else ".2f"
        region = self.region
        pen.text(
            "name", words(self.metric), region.point(0, 0.5), Style.BODY, align="left", room=region.width / 2
        )
        pen.text("value", written(rate, digits), region.point(1, 0.5), Style.NUMBER, align="right")
