"""The card that opens and closes a lecture."""

from manim import Animation, Group, GrowFromCenter, VGroup

from metric_lectures.palette import Role
from metric_lectures.stage.layout import WITHIN_MARGINS, Box, at
from metric_lectures.stage.motion import rise, staggered
from metric_lectures.stage.production import current
from metric_lectures.stage.shapes import block
from metric_lectures.stage.text import Label
from metric_lectures.stage.widgets.matrix import cell_box
from metrics_core import Cell


class TitleCard(Group):
    """The four cells as an emblem, over the lecture's title and its subtitle or another line."""

    def __init__(self, line: str | None = None) -> None:
        catalogue = current().catalogue
        title, subtitle = catalogue.title, line or catalogue.text(("lecture", "subtitle"))
        x, width = WITHIN_MARGINS.x, WITHIN_MARGINS.width - 160
        self.emblem = VGroup()
        for cell in Cell:
            box = cell_box(Box.centered(x, 320, 220, 220), cell, gap=20)
            self.emblem.add(block(box, cell, fill=float(cell.positive), radius=18, width=7))
        self.lines = Group(
            Label(title, at(x, 570), size=112, bold=True, max_width=width),
            Label(subtitle, at(x, 700), size=44, ink=Role.MUTED, max_width=width),
        )
        super().__init__(self.emblem, self.lines)

    def enter(self) -> Animation:
        return staggered(
            [*(GrowFromCenter(cell) for cell in self.emblem), rise(*self.lines, run_time=1.2)], 2
        )
