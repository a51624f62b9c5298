"""A cell that a threshold cuts out of a lane: its plate, and the label with its count."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from metric_lectures.model.palette import Role
from metric_lectures.model.text.placeholders import written
from metric_lectures.stage.drawing.pen import Pen
from metric_lectures.stage.drawing.styles import Style
from metric_lectures.stage.drawing.theme import Layer, mix
from metric_lectures.stage.layout import Region, at
from metrics_core import Cell

RADIUS = 16


def count_style(lane: Region) -> Style:
    return Style.NUMBER.at_most(0.27 * lane.height)


@dataclass(frozen=True)
class LaneCell:
    """A cell at one moment. `swell` rises from 0 to 1 and falls back when a case enters or leaves it."""

    cell: Cell
    region: Region
    is_right: bool  # Of the threshold.
    count: int
    swell: float
    meanings: Mapping[Cell, str]

    def draw_plate(self, pen: Pen, light: float, emphasis: float) -> None:
        """The plate covers the share `light` of the cell, from the threshold outwards."""
        tint = mix(Role.BACKGROUND, self.cell, (0.16 if self.count else 0.05) + 0.16 * self.swell)
        plate = self.region.part(light, across=float(not self.is_right))
        edge, pen = plate.grown(-min(1.5, plate.width / 2)), pen.faded(plate.width)
        pen.box("plate.fill", plate, mix(Role.PANEL, tint, emphasis), radius=RADIUS, layer=Layer.PANEL)
        pen.faded(0.3 * emphasis).box("plate.edge", edge, self.cell, fill=0, weight=2, radius=RADIUS)

    def label_at_the_threshold(self, pen: Pen, counted: int) -> None:
        """Label a cell of few cases beside the threshold, where the eye is. What does not fit fades."""
        cell, region = self.cell, self.region
        number = count_style(region)
        name = Style.NAME.at_most(0.6 * number.size)
        start, side = (region.left, 1) if self.is_right else (region.right, -1)
        y, count = region.top + 0.62 * number.size, written(counted)
        width = number.width(count)
        # The count is the last to go, so it gives up its margin first.
        used = min(0.24 * number.size, max((region.width - width) / 2, 0)) + width
        swollen = Style(number.size * (1 + 0.25 * self.swell), number.bold)
        pen.faded(region.width - used).text(
            "count", count, at(start + side * (used - width / 2), y), swollen, cell
        )
        for key, text, style in (
            ("name", cell.name, name),
            ("meaning", self.meanings.get(cell, ""), Style(name.size)),
        ):
            width = style.width(text)
            used += 0.4 * name.size + width
            pen.faded((region.width - used) / 8).text(
                key, text, at(start + side * (used - width / 2), y), style, cell
            )

    def label_at_the_end(self, pen: Pen, row: Region, field: Region, most: int) -> Region:
        """Label a cell of many cases at the outer end of `row`, since a narrow cell can still hold hundreds.

        The text is sized for `field`, and for a count as high as `most`. Returns the region that it took.
        """
        cell, is_right = self.cell, self.is_right
        number = Style.TITLE.at_most(min(field.height / 8, field.width / 22, 56))
        name = Style.NAME.at_most(0.72 * number.size)
        gap, meaning = 0.4 * name.size, Style(name.size)
        # Every count gets the width of the largest, so that the words stand still while the digits change.
        digits = number.width(written(most))
        longest = max(map(meaning.width, self.meanings.values()), default=0)
        meaning_fits = digits + name.width("FN") + longest + 4 * gap < field.width / 2
        pieces = [("count", written(self.count), number), ("name", cell.name, name)]
        if meaning_fits:
            pieces.append(("meaning", self.meanings.get(cell, ""), meaning))
        widths = {key: digits if key == "count" else style.width(text) for key, text, style in pieces}
        width = sum(widths.values()) + gap * (len(pieces) - 1)
        # The meaning stands innermost, and fades before the threshold reaches it.
        clearance = float(np.clip((self.region.width - width - gap) / 12, 0, 1))
        shown = width - widths["meaning"] - gap if meaning_fits and not clearance else width
        x = row.right - gap - width if is_right else row.left + gap
        taken = Region(x + (width - shown) * is_right, row.top + 4, shown, row.height)
        for key, text, style in pieces[::-1] if is_right else pieces:
            own = pen.faded(clearance if key == "meaning" else 1)
            own.text(key, text, at(x + widths[key], row.y + 4), style, cell, align="right")
            x += widths[key] + gap
        return taken
