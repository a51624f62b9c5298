"""The counts at one threshold, and the table that sets several side by side."""

from manim import VGroup

from metric_lectures.stage import Box, Cut, Label, Live, Role, at, line, numerals, words, written
from metrics_core import Cell, Metric, OperatingPoint

DECIMALS = 3  # Rival thresholds often agree to two.

_TABLE = Box(110, 612, 1704, 330)
_NAME_LEFT, _THRESHOLD_LEFT = 130, 450
_COUNTS = {Cell.TP: 920, Cell.FN: 1090, Cell.FP: 1290}
_RATES = {Metric.PRECISION: 1470, Metric.RECALL: 1635, Metric.F1: 1796}


class Tally(Live):
    """Found, missed and false alarms: each count over its name if `large`, or else all on one line."""

    def __init__(self, y: float, *, large: bool) -> None:
        self.counts: dict[Cell, Label] = {}
        super().__init__()
        for cell, x in zip(_COUNTS, (420, 960, 1500) if large else (900, 1170, 1440), strict=True):
            meaning = words(f"meaning_{cell}")
            if large:
                name = Label(meaning, at(x, y + 100), size=44, ink=cell)
                self.counts[cell] = Label("0", at(x, y), size=104, ink=cell, bold=True)
            else:
                name = Label(meaning, at(x, y), size=30, ink=cell, align="left")
                beside = at(x + name.advance + 12, y)
                self.counts[cell] = Label("0", beside, size=32, ink=cell, bold=True, align="left")
            self.add(VGroup(name, self.counts[cell]))

    def show(self, point: OperatingPoint) -> None:
        for cell, label in self.counts.items():
            label.set_text(written(point[cell]))


class Row(VGroup):
    def __init__(self, name: str, cut: Cut, box: Box) -> None:
        self.cut, self.box, y = cut, box, box.y
        room, size = _THRESHOLD_LEFT - _NAME_LEFT - 16, 32 if len(cut.number) < 14 else 28
        super().__init__(
            Label(name, at(_NAME_LEFT, y), size=32, bold=True, align="left", max_width=room),
            Label(f"{cut.sign} {cut.number}", at(_THRESHOLD_LEFT, y), size=size, bold=True, align="left"),
        )
        for cell, x in _COUNTS.items():
            self.add(Label(written(cut[cell]), at(x, y), size=32, ink=cell, bold=True, align="right"))
        for metric, x in _RATES.items():
            self.add(Label(numerals.rate(cut.rate(metric), DECIMALS), at(x, y), size=32, align="right"))


class Table(VGroup):
    def __init__(self, cuts: list[tuple[str, Cut]]) -> None:
        pitch = min(110, _TABLE.height / len(cuts))
        self.rows = [
            Row(name, cut, Box(_TABLE.left, _TABLE.top + pitch * index + 2, _TABLE.width, pitch - 4))
            for index, (name, cut) in enumerate(cuts)
        ]
        y = _TABLE.top - 34
        names = {f"meaning_{cell}": x for cell, x in _COUNTS.items()}
        names |= {metric.value: x for metric, x in _RATES.items()}
        header = VGroup(
            line(at(_TABLE.left, _TABLE.top - 6), at(_TABLE.right, _TABLE.top - 6), ink=Role.LINE),
            Label(words("threshold"), at(_THRESHOLD_LEFT, y), size=28, ink=Role.MUTED, align="left"),
            *(
                Label(words(name), at(x, y), size=28, ink=Role.MUTED, align="right")
                for name, x in names.items()
            ),
        )
        super().__init__(header, *self.rows)
