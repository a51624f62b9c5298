"""The picture that the chapters on several classes share: a row for each class, and columns of bars."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from manim import Animation

from metric_lectures.stage import (
    SERIES,
    Ink,
    Layer,
    Pen,
    Readout,
    Region,
    Role,
    Style,
    Weight,
    Widget,
    numerals,
    own_data,
    state,
    words,
    written,
)
from metrics_core import Metric

from data import class_counts, place_of
from widgets.shortening import shortened

_TALLEST_ROW = 2.2 * Style.TITLE.line
_NAME_ROOM = 14 * Style.TICK.size


def called(name: str) -> str:
    """A class's name as it is spoken. A label such as "2" or "M" gets a noun before it."""
    data = own_data()
    is_bare = any(data.label_name(other) != other and len(other) < 6 for other in class_counts().classes)
    return words("called__bare" if is_bare else "called__word", name=_names()[place_of(name)])


def short_names(style: Style = Style.NAME, room: float = _NAME_ROOM) -> list[str]:
    return shortened(_names(), style, room)


def _names() -> list[str]:
    return [" ".join(name.split()) for name in class_counts().classes]


def ink_of(place: int) -> Ink:
    """Many classes share one colour, since nobody could tell twenty apart."""
    return SERIES[place] if len(class_counts().classes) <= len(SERIES) else Role.CURVE


@dataclass(frozen=True)
class Column:
    """One column of a `ClassTable`. `shares` are the bars' lengths, from 0 to 1."""

    title: str
    shares: Sequence[float]
    texts: Sequence[str]

    @classmethod
    def of_rates(cls, title: str, rates: Sequence[float | None]) -> "Column":
        return cls(title, [rate or 0 for rate in rates], [numerals.rate(rate) for rate in rates])

    @classmethod
    def of_metric(cls, metric: Metric) -> "Column":
        return cls.of_rates(words(metric.value), class_counts().rates(metric))


class ClassTable(Widget[None]):
    """A row for each class, with a bar in each column.

    Parts: `names.<k>`, and for each column its `title` and `<k>` with a `bar` and a `number`.
    Classes that are too small to judge are grey, which the `legend` says.
    """

    lit: np.ndarray = state(factory=lambda: np.zeros(len(class_counts().classes)))

    def __init__(self, region: Region, columns: dict[str, Column]) -> None:
        self.columns, self.size = columns, len(class_counts().classes)
        self.few = set(map(place_of, own_data().class_assessment.too_few))
        self.pitch = min(_TALLEST_ROW, (region.height - Style.NAME.line) / self.size)
        self.style = Style.TITLE.at_most(min(0.55 * self.pitch, Style.BODY.size))
        self.names = short_names(self.style)
        self.legend = words("legend__few") if self.few else ""
        self.gutter = max(*map(self.style.width, self.names), Style.TICK.width(self.legend or " "))
        super().__init__(region)

    @property
    def body(self) -> Region:
        room = self.region.inset(top=Style.NAME.line)
        return room.part(height=self.size * self.pitch / room.height)

    def row(self, place: int) -> Region:
        return self.body.rows(*[1] * self.size, gap=0)[place]

    def field(self, key: str) -> Region:
        """Where a column's bars go."""
        numbers = max(map(self.style.width, self.columns[key].texts))
        return self._column(key).inset(right=numbers + Style.TICK.size / 2)

    def light(self, *places: int) -> Animation:
        """Highlight these rows alone, with a band, because a ring would cover the neighbours of a low row."""
        return self.to(0.5, lit=self.only(*places))

    def only(self, *places: int) -> np.ndarray:
        """A value of `lit` that lights these classes alone."""
        return np.isin(np.arange(self.size), places).astype(float)

    def ink(self, place: int) -> Ink:
        return Role.MUTED if place in self.few else ink_of(place)

    def draw(self, pen: Pen) -> None:
        body = self.body
        head = Region(body.left, body.top - Style.NAME.line, body.width, Style.NAME.line)
        if self.legend:
            pen.text("legend", self.legend, head.point(0, 0.55), Style.TICK, align="left")
        for place, (name, row) in enumerate(zip(self.names, body.rows(*[1] * self.size, gap=0), strict=True)):
            band = row.inset(left=-Weight.CURVE, right=-Weight.CURVE)
            pen.box(f"lit.{place}", band, Role.LINE, fill=0.7 * self.lit[place], layer=Layer.PANEL - 0.5)
            pen.text(f"names.{place}", name, row.point(0, 0.5), self.style, self.ink(place), align="left")
        for key, column in self.columns.items():
            own, whole = pen.within(key), self._column(key)
            start = head.inset(left=whole.left - head.left).point(0, 0.55)
            own.text("title", column.title, start, Style.LABEL, align="left", room=whole.width)
            tracks, cells = (part.rows(*[1] * self.size, gap=0) for part in (self.field(key), whole))
            for place, (track, cell, text) in enumerate(zip(tracks, cells, column.texts, strict=True)):
                self.draw_bar(
                    own.within(f"{place}.bar"), place, track.part(height=0.62), column.shares[place]
                )
                own.text(f"{place}.number", text, cell.point(1, 0.5), self.style, align="right")

    def draw_bar(self, pen: Pen, place: int, track: Region, share: float) -> None:
        pen.box("track", track, layer=Layer.PANEL)
        pen.box("fill", track.part(share, across=0), self.ink(place))

    def _column(self, key: str) -> Region:
        room = self.body.inset(left=self.gutter + Style.TICK.size)
        return room.columns(*[1] * len(self.columns))[list(self.columns).index(key)]


class Sizes(ClassTable):
    """A hollow bar as long as each class, which is filled as far as it is answered `right`."""

    right: np.ndarray = state()

    def __init__(self, region: Region, right: np.ndarray) -> None:
        self.sizes, self.right = np.array(class_counts().sizes), right.astype(float)
        column = Column(words("sizes"), self.sizes / self.sizes.max(), list(map(written, self.sizes)))
        super().__init__(region, {"sizes": column})

    def draw_bar(self, pen: Pen, place: int, track: Region, share: float) -> None:
        whole = track.part(share, across=0)
        pen.box("whole", whole, self.ink(place), fill=0.15, weight=Weight.THIN)
        pen.box("fill", whole.part(self.right[place] / max(self.sizes[place], 1), across=0), self.ink(place))


class Notes(Widget[None]):
    """Numbers under their names, one above the other, each a part under its key."""

    lit: np.ndarray = state()

    def __init__(self, region: Region, notes: dict[str, tuple[str, str, Ink]]) -> None:
        self.notes = notes
        super().__init__(region, lit=np.ones(len(notes)))
        self.hide(*notes)

    def focus(self, *keys: str) -> Animation:
        """Dim all but these notes. With none, bring them all back."""
        return self.to(0.5, lit=np.array([float(key in keys or not keys) for key in self.notes]))

    def draw(self, pen: Pen) -> None:
        rows = self.region.part(height=len(self.notes) / 3).rows(*[1] * len(self.notes), gap=0.6)
        for (key, (name, number, ink)), row, lit in zip(self.notes.items(), rows, self.lit, strict=True):
            Readout.draw_number(
                pen.within(key).faded(0.35 + 0.65 * lit), name, number, row, ink=ink, align="left"
            )
