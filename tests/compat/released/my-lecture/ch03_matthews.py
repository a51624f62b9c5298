from math import sqrt

from metric_lectures.stage import Bars, Chapter, Driver, Equation, Measure, Role, Widget, words
from metrics_core import Cell, Metric, ten_people


def matthews(c):
    return (c.tp * c.tn - c.fp * c.fn) / sqrt(c.flagged * (c.total - c.flagged) * c.positives * c.negatives)


FORMULA = "(TP dot TN - FP dot FN) / sqrt((TP + FP)(TP + FN)(TN + FP)(TN + FN))"
MCC = Measure("MCC", matthews, FORMULA, low=-1)


class Mistakes(Widget):
    """A block for each miss and each false alarm."""

    def draw(self, pen):
        if self.counts is None:
            return
        name, blocks = self.region.rows(1, 2, gap=0)
        pen.text("name", words("mistakes"), name.center, ink=Role.MUTED)
        slots = blocks.columns(*[1] * self.counts.total, gap=0.2)
        for place, cell in enumerate([Cell.FN] * self.counts.fn + [Cell.FP] * self.counts.fp):
            pen.box(f"blocks.{place}", slots[place].square(), cell, radius=8)


class Matthews(Chapter):
    def construct(self):
        sweep, (above, below) = ten_people(), self.region.rows(1, 1)
        left, right = below.halves()
        mistakes, bars = Mistakes(left, sweep), Bars(sweep, right, [Metric.RECALL, MCC])
        threshold = Driver(55, mistakes, bars)
        with self.beat("matthews", mcc=MCC(sweep.at(45))) as beat:
            beat.play(self.headline(), Equation(MCC, above).enter(), mistakes.enter(), bars.enter())
            beat.play(threshold.glide(45), at="lower", until="value")
            beat.play(self.point_at(bars["MCC"]))
        self.close()
