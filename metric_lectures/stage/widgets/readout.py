"""One number with its name."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from metric_lectures.model.palette import Role
from metric_lectures.model.text.placeholders import written
from metric_lectures.stage.declarations import state
from metric_lectures.stage.drawing.pen import Pen
from metric_lectures.stage.drawing.styles import Style
from metric_lectures.stage.drawing.text import SHARE_LEFT_OF_ANCHOR, Align
from metric_lectures.stage.drawing.theme import Ink
from metric_lectures.stage.layout import Region, by
from metric_lectures.stage.measure import Measure
from metric_lectures.stage.widget import Widget
from metrics_core import Metric

Number = float | str | None


class Readout(Widget[Any]):
    """A large number under its name, or with `inline` at the other end of the same line.

    `number` may be a fixed number or text, a `Metric` or `Measure` of the counts, or a function. A function
    is given `data`, or the driver's value if there is no data. `write` turns the number into text.
    Parts: `name` and `value`.

    >>> left, right = region.part(0.6).halves()
    >>> area = Readout("AUC", lambda sweep: sweep.auc, left, ten_people(), ink=Role.CURVE)
    >>> Driver(55, Readout("recall", Metric.RECALL, right, ten_people()))
    """

    label: str = state()
    number: Number | Metric | Measure | Callable[[Any], Number] = state()
    write: Callable[[Any], str] = state(written)
    style: Style = state(Style.NUMBER)
    ink: Ink | None = state(None)
    align: Align = state("center")
    inline: bool = state(False)
    optional_parts = ()
    _default_shape = (0.3, 0.25)

    def __init__(
        self,
        label: str,
        number: Number | Metric | Measure | Callable[[Any], Number],
        region: Region | None = None,
        data: Any = None,
        **options: Any,
    ) -> None:
        super().__init__(region, data, label=label, number=number, **options)

    @property
    def reading(self) -> Number:
        """The number as it is now, which is None where it is undefined."""
        if isinstance(self.number, Metric | Measure):
            return Measure.of(self.number)(self.counts)
        if callable(self.number):
            source = self.value if self.data is None else self.data
            return None if source is None else self.number(source)
        return self.number

    def draw(self, pen: Pen) -> None:
        region, style, reading = self.region, self.style, self.reading
        text = written(None) if reading is None else self.write(reading)
        if self.inline:
            taken = pen.text("value", text, region.point(1, 0.5), style, self.ink, align="right")
            room = taken.left - region.left - Style.TICK.size / 2
            pen.text("name", self.label, region.point(0, 0.5), Style.BODY, self.ink, align="left", room=room)
            return
        self.draw_number(pen, self.label, text, region, style, self.ink, self.align)

    @staticmethod
    def draw_number(
        pen: Pen,
        label: str,
        text: str,
        region: Region,
        style: Style = Style.NUMBER,
        ink: Ink | None = None,
        align: Align = "center",
    ) -> None:
        """Draw a number under its name, as part of a widget of your own."""
        middle, room = region.point(SHARE_LEFT_OF_ANCHOR[align], 0.5), region.width
        above, below = middle + by(down=-0.62 * style.size), middle + by(down=0.7 * Style.LABEL.size)
        pen.text(
            "name", label, above, Style.LABEL, Role.MUTED if ink is None else ink, align=align, room=room
        )
        pen.text("value", text, below, style, ink, align=align, room=room)
