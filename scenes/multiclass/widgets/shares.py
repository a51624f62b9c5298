"""Rates worked out from their counts, one under another."""

from collections.abc import Mapping

from metric_lectures.stage import Pen, Region, Role, Style, Widget, by, words, written
from metrics_core import Cell, Counts, Metric


class Shares(Widget):
    """Each line is a name, a fraction and its value: `<key>.name`, `<key>.fraction` and `<key>.value`."""

    def __init__(
        self, lines: Mapping[str, tuple[list, list, float | None]], region: Region, style: Style = Style.TITLE
    ) -> None:
        self.lines, self.style = lines, style
        super().__init__(region)

    @classmethod
    def of(
        cls, counts: Counts, metrics: list[Metric], region: Region, style: Style = Style.TITLE
    ) -> "Shares":
        """With every count in the colour of its cell."""

        def terms(cells: tuple[Cell, ...]) -> list:
            return [piece for cell in cells for piece in ("+", (written(counts[cell]), cell))][1:]

        return cls(
            {m.value: (terms(m.numerator), terms(m.denominator), counts.rate(m)) for m in metrics},
            region,
            style,
        )

    def draw(self, pen: Pen) -> None:
        style, rows = self.style, self.region.rows(*[1] * len(self.lines), gap=0)
        indent = max(style.width(f"{words(key)} =") for key in self.lines)
        for row, (key, (above, below, value)) in zip(rows, self.lines.items(), strict=True):
            own, gap = pen.within(key), 0.35 * style.size
            own.text("name", f"{words(key)} =", row.point(0, 0.5) + by(indent), style, align="right")
            width = own.fraction("fraction", above, below, row.point(0, 0.5) + by(indent + gap), style).width
            text, ink = (
                (words("undefined"), Role.MUTED) if value is None else (f"= {written(value)}", Role.TEXT)
            )
            start, room = indent + width + 2 * gap, row.width - indent - width - 2 * gap
            own.text("value", text, row.point(0, 0.5) + by(start), style, ink, align="left", room=room)
