"""The phone call that brings a positive result."""

import numpy as np

from metric_lectures.stage import Layer, Pen, Role, Style, Weight, Widget, state, words


class Phone(Widget[None]):
    """A phone with a positive result on its screen. It shakes as `rung` goes from 0 to 1."""

    rung: float = state(0.0)

    def draw(self, pen: Pen) -> None:
        shake = 2 * Weight.CURVE * np.sin(24 * np.pi * self.rung) * np.sin(np.pi * self.rung)
        body = self.region.part(height=0.9).fitted(0.56).inset(left=shake, right=-shake)
        pen.box("body", body, radius=Style.BODY.size, layer=Layer.PANEL)
        pen.box("edge", body, Role.MUTED, fill=0, weight=Weight.CURVE, radius=Style.BODY.size)
        pen.line("speaker", body.point(0.38, 0.95), body.point(0.62, 0.95), weight=Weight.CURVE)
        pen.text(
            "caller", words("caller"), body.point(0.5, 0.8), Style.BODY, Role.MUTED, room=0.9 * body.width
        )
        pen.paragraph("result", words("result"), body.part(0.86, 0.4), Style.TITLE)
