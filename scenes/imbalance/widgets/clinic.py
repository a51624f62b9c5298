"""Everyone whom a model is measured on, as a disc with the patients in the middle."""

import numpy as np

from metric_lectures.stage import Glyph, Pen, Role, Style, Widget, by, state, words
from metrics_core import Sweep

_GOLDEN_ANGLE = np.pi * (3 - np.sqrt(5))


class Clinic(Widget[Sweep]):
    """People in a sunflower spiral, so that newcomers join at the rim and nobody changes places.

    Parts: `patients`, `healthy` and `name`. With an `ink`, it is named by its prevalence and not its counts.
    """

    ink: Role | None = state(None)

    def draw(self, pen: Pen) -> None:
        ill, healthy, line = self.data.positives, self.data.negatives, Style.BODY.line
        if self.ink:
            names = [words("clinic", ill=self.data.prevalence)]
        else:
            names = [words("patients", n=ill), words("healthy", n=healthy)]
        disc, order = self.region.inset(bottom=len(names) * line).square(), np.arange(ill + healthy)
        step = disc.width / 2 / (np.sqrt(len(order)) + 1)
        radii, angles = step * np.sqrt(order + 0.5)[:, None], _GOLDEN_ANGLE * order[:, None]
        seats = disc.center + radii * (np.cos(angles) * by(1) + np.sin(angles) * by(down=1))
        pen.glyphs("patients", Glyph.DOT, seats[:ill], 1.4 * step, self.ink or Role.TEXT)
        pen.glyphs("healthy", Glyph.DOT, seats[ill:], 1.4 * step, Role.MUTED, solid=False)
        for row, name in enumerate(names):
            place = disc.point(0.5, 0) + by(down=(row + 0.5) * line)
            pen.text(f"name.{row}", name, place, Style.BODY, self.ink or Role.TEXT)
