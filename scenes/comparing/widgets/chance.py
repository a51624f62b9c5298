"""Why luck grows with more tries."""

import math

import numpy as np

from metric_lectures.stage import Pen, Plot, Region, Role, Span, Style, by, outlines, words
from metrics_core import chance_of_reaching
from metrics_core.examples import TRIES

from data import TEN
from widgets.draws import latest


class Shortfall(Plot[None]):
    """A column for each number of tries, split by the chance that all of them fall short."""

    def __init__(self, region: Region) -> None:
        tries = Span(words("tries"), 0.4, TRIES + 0.6, ticks=(1, 5, 10, 15, TRIES))
        super().__init__(region, tries, Span(words("chance"), 0, 1, (0, 0.25, 0.5, 0.75, 1), "{:.0%}".format))
        self.hide("lucky")

    def room_in(self, region: Region) -> Region:
        return super().room_in(region).inset(right=0.27 * region.width)

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        short, made = 1 - chance_of_reaching(TEN), latest(self.value, stride=1) + 1
        for tries in range(1, made + 1):
            across, left = tries + 0.42 * np.array([-1, -1, 1, 1]), short**tries
            for key, ups, ink in (
                ("short", [0, left, left, 0], Role.MUTED),
                ("reach", [left, 1, 1, left], Role.CURVE),
            ):
                pen.shape(f"columns.{tries}.{key}", outlines.polygon(self.at(across, ups)), ink, fill=0.85)
        beside = self.at(self.x.high, [0.92, 0.78, 0.36, 0.22, 0.07]) + by(30)
        pen.text("lucky.name", words("best", auc=TEN.auc), beside[0], Style.NAME, Role.CURVE, align="left")
        pen.text(
            "lucky.share",
            words("percent", share=1 - short**made),
            beside[1],
            Style.NUMBER,
            Role.CURVE,
            align="left",
        )
        pen.text("short.name", words("all"), beside[2], Style.NAME, align="left")
        # A rounded decimal, raised to the power, would not give the result that is printed under it.
        orders = math.comb(TEN.total, TEN.positives)
        base = pen.text(
            "short.base", f"({round(short * orders)}/{orders})", beside[3], Style.TITLE, align="left"
        )
        pen.text("short.power", str(made), base.point(1, 0.95) + by(6), Style.NAME, align="left")
        pen.text("short.share", words("equals", share=short**made), beside[4], Style.NUMBER, align="left")
