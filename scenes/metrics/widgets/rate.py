"""A metric that follows the threshold, with the two counts that it is made of."""

from metric_lectures.stage import Pen, Role, Style, Widget, by, state, words, written
from metrics_core import Metric, Sweep

INKS = {Metric.PRECISION: Role.SECOND, Metric.RECALL: Role.THIRD}


class Rate(Widget[Sweep]):
    metric: Metric = state()

    def draw(self, pen: Pen) -> None:
        ink, start = INKS[self.metric], self.region.point(0, 0.45)
        pen.text("name", words(self.metric), start + by(down=-120), Style.TITLE, ink, align="left")
        if counts := self.counts:
            top, bottom = counts.fraction(self.metric)
            pen.fraction("numbers", [written(top)], [written(bottom)], start, Style.TITLE)
            value = f"= {written(top / bottom)}" if bottom else words("undefined")
            style, room = Style.NUMBER.at_most(84), self.region.width - 100
            pen.text("value", value, start + by(100), style, ink, align="left", room=room)
