"""The Brier score's parts: squares on the diagram, which are carried to a bar."""

from collections.abc import Sequence

import numpy as np

from metric_lectures.stage import BrierBars, Layer, Pen, Region, Weight, Widget, state

from data import Forecaster


class ForecasterBar(BrierBars):
    """A Brier score as a single bar. Its `sign` names the forecaster who has that score."""

    who: Forecaster = state()
    compact: bool = state(True)

    def between(self, low: float, high: float) -> Region:
        """The part of the bar between two scores."""
        track = self.region.rows(1, 1, gap=0.1)[1]
        scale = track.width / self.data.uncertainty
        return track.inset(left=low * scale, right=track.width - high * scale)

    def draw(self, pen: Pen) -> None:
        self.who.draw_name(pen.within("sign"), self.region.rows(1, 1, gap=0.1)[0].point(0, 0.5))
        super().draw(pen)


class PartSquares(Widget[Sequence[Region]]):
    """Squares that rise from their sides as they are `grown`, and share out `goal` by area when `carried`."""

    part: str = state()
    goal: Region = state()
    grown: float = state(0.0)
    carried: float = state(0.0)

    def draw(self, pen: Pen) -> None:
        shares = self.goal.columns(*np.square([square.width for square in self.data]), gap=0)
        for place, (square, share) in enumerate(zip(self.data, shares, strict=True)):
            box = square.part(self.grown, self.grown, 0, 0).toward(share, self.carried)
            pen.box(
                str(place), box, BrierBars.INKS[self.part], fill=0.3, weight=Weight.LINE, layer=Layer.FIGURE
            )
