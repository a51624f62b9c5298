"""The picture that every chapter shares. Each opens and closes on it, plain and filling the stage."""

from manim import Animation

from metric_lectures.stage import (
    Chapter,
    Layer,
    Look,
    Pen,
    Region,
    Ruler,
    ScoreAxis,
    Spacing,
    Stacks,
    Style,
    by,
    own_data,
    words,
)
from metrics_core import Cell, OperatingPoint, Sweep

from widgets.labels import class_name, noted, sign

CLASSES = (True, False)

_LANES = ("positive", "negative")
_MOST_TO_DEAL = 120  # Cases whose halves are still drawn one by one.
_FINEST = Style.TICK.size / 2  # Between dots. Any closer, and a histogram is easier to read on a phone.
_SHORTEST_NAME = 16  # Characters.


class Cases(ScoreAxis):
    """The data, or a part of it, in named lanes. `counts.tp` and the like are hidden at first."""

    def __init__(
        self, region: Region, part: Sweep | None = None, *, spread: float = 1.0, finest: float = _FINEST
    ) -> None:
        whole = Ruler(own_data().rows.sweep) if part else None
        sweep = part or own_data().rows.sweep
        names = (
            f"{words('lane_positive', n=sweep.positives)} {class_name(True)}",
            f"{words('lane_negative', n=sweep.negatives)} {class_name(False)}",
        )
        # Many dots would stray from their scores on a part's short axis. Given no room, they are bars.
        smallest = region.part(height=0) if part and own_data().rows.sweep.total > _MOST_TO_DEAL else None
        self.stacks = Stacks(smallest, names=names, spread=spread, whole=whole, finest=finest)
        self.ruler = self.stacks.ruler(sweep)
        super().__init__(sweep, region, picture=self.stacks, title=" ", pill=lambda _: self.sign)
        self.hide("counts")

    def stop(self, step: int) -> OperatingPoint:
        """A step of the sweep, at the roundest threshold that gives it or else at an end of the axis."""
        if step == len(self.ruler.values):
            return self.data.at(self.everybody)
        return self.data.at(self.data.round_threshold(step) if step else self.nobody)

    def bring_threshold(self) -> list[Animation]:
        return [self.reveal("handle"), self.to(coloured=1.0, run_time=0.6)]

    def drop_threshold(self) -> list[Animation]:
        return [self.conceal("handle", "counts"), self.to(coloured=0.0, run_time=0.5)]

    def name_lanes(self) -> Animation:
        """Short names, `lanes`, for a low axis. They stand to its left, in a margin of `lane_gutter`."""

        def names(pen: Pen) -> None:
            for positive, key in zip(CLASSES, _LANES, strict=True):
                start = self.stacks.lanes[positive].point(0, 0.4) + by(-lane_gutter())
                pen.text(key, words(key), start, Style.LABEL, align="left")

        return self.sketch("lanes", names, run_time=0.3)

    def between(self, low: float, high: float, *, wider: bool) -> Region:
        """The part of the field between two places on the axis.

        Tied scores stand in wide stacks. With `wider` those at the ends are included, and otherwise left out.
        """
        field, levels = self.field, self.ruler.levels
        reach = (0.45 if wider else -0.42) / levels if levels else 0.004
        return field.inset(left=(low - reach) * field.width, right=(1 - high - reach) * field.width)

    def plain(self) -> "Cases":
        """Show no threshold until `bring_threshold`, whatever a driver says."""
        self.coloured = 0.0
        return self.hide("handle")

    def draw(self, pen: Pen) -> None:
        self.title = self._title()
        super().draw(pen)
        if self.value is not None:
            for positive in CLASSES:
                self._draw_counts(pen.within("counts"), positive, self.value)

    @property
    def sign(self) -> str:
        """The threshold's label. At rest it has every digit, as the voice says it."""
        assert self.value is not None
        if self.ruler.levels and self.echoes.moving:  # It hops from level to level, and one may be a case's.
            return sign(self.stop(self.data.at(self.value).step))
        passing = self.track.written(self.value, self.data, padded=True) if self.echoes.moving else None
        return sign(self.data.at(self.value), passing)

    def _draw_counts(self, pen: Pen, positive: bool, threshold: float) -> None:
        """Draw a class's two counts on either side of the threshold, where its name would otherwise be."""
        row, style, margin = self.stacks.name_rows[positive], Style.NAME, Style.NAME.size / 3
        counts, is_left = self.data.at(threshold), self.data.lower_is_positive
        cells = Cell.of(positive, is_left), Cell.of(positive, not is_left)
        texts = [words(f"count_{cell}", n=counts[cell]) for cell in cells]
        left, right = (style.width(text) + 3 * margin for text in texts)
        x = self.field.left + self.stacks.handle_place(self, threshold) * self.field.width
        x = min(max(x, row.left + left), row.right - right)
        if not self.stacks.spread:  # A block is all on one side, so its count goes next to its name.
            x = self.stacks.beside_names[positive].left + (left if counts[cells[0]] else -margin)
        for cell, text, start, width in zip(cells, texts, (x - left, x + margin), (left, right), strict=True):
            plate = Region(start, row.top, width - margin, row.height)
            pen.box(f"{cell}.plate", plate, radius=margin, layer=Layer.FIGURE)
            pen.text(f"{cell}.text", text, plate.center, style, cell)

    def _title(self) -> str:
        """The axis's title. If it is too long, the score's name is shortened and the notes are kept."""
        data, spacing, room = own_data(), self.ruler.spacing, min(self.region.width, self.destination.width)
        name, notes = data.score_name(words), [data.unit] if data.unit else []
        if spacing in (Spacing.LOG, Spacing.RANK):
            notes.append(words(f"note__{spacing}"))
        if self.stacks.look(self) is Look.BARS:
            fuller = [*notes, words("note__bars")]
            if Style.TICK.width(noted(name[:_SHORTEST_NAME], fuller)) <= room:
                notes = fuller
        while Style.TICK.width(noted(name, notes)) > room and len(name) >= _SHORTEST_NAME:
            name = name[:-6].rstrip() + "…"
        return noted(name, notes)


def lane_gutter() -> float:
    return max(Style.LABEL.width(words(key)) for key in _LANES) + Style.LABEL.size / 2


def beside_a_plane(region: Region) -> list[Region]:
    """Split a region into a column on the left and room for a square plot on the right."""
    return region.columns(1, 1, gap=1.4)


def hand_on(chapter: Chapter, cases: Cases) -> None:
    """Close on the picture with which any other chapter opens."""
    chapter.play(chapter.leave(keep=[cases]), *cases.drop_threshold())
    chapter.play(cases.move(chapter.region, run_time=0.9), cases.reveal("names"))
    chapter.close(keep=[cases])
