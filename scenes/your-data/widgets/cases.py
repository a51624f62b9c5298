"""The picture that every chapter shares. Each opens and closes on it, plain and filling the stage."""

import numpy as np
from manim import Animation

from metric_lectures.stage import (
    Chapter,
    Lanes,
    Look,
    Pen,
    Region,
    Role,
    Ruler,
    Spacing,
    Stacks,
    Style,
    Weight,
    by,
    morph,
    own_data,
    round_numbers,
    words,
)
from metrics_core import Cell, OperatingPoint, Sweep

from widgets.labels import class_name, noted, sign
from widgets.layout import strip_of

CLASSES = (True, False)

_MOST_TO_DEAL = 120  # Cases whose halves are still drawn one by one.
_FINEST = Style.TICK.size / 2  # Between dots. Any closer, and a histogram is easier to read on a phone.
_FINEST_IN_A_BLOCK = Style.TICK.size / 3.4  # Dots that are small on the axis are still large in a block.
_SHORTEST_NAME = 16  # Characters.


class ClassLanes(Lanes):
    """The data, or a part of it, in two lanes. They are always stacked, so that no case's score is written.

    The lanes carry their classes' `names` until a threshold cuts them. Bars stand against a `scale`.
    """

    optional_parts = (*Lanes.optional_parts, "scale", "cases.former")  # type: ignore[assignment]
    notes_scales = True  # It is false while another widget draws the bars, on scales of its own.

    def __init__(
        self, region: Region, part: Sweep | None = None, *, spread: float = 1.0, finest: float = _FINEST
    ) -> None:
        whole = Ruler(own_data().rows.sweep) if part else None
        sweep = part or own_data().rows.sweep
        names = (
            f"{words('lane_positive', n=sweep.positives)} {class_name(True)}",
            f"{words('lane_negative', n=sweep.negatives)} {class_name(False)}",
        )
        # Many dots would stray from their scores on a part's short axis. A region of no height forces bars.
        smallest = region.part(height=0) if part and own_data().rows.sweep.total > _MOST_TO_DEAL else None
        stacks = Stacks(smallest, names=names, spread=spread, whole=whole, finest=finest, same_scale=True)
        self.ruler, meanings = stacks.ruler(sweep), {cell: words(f"meaning_{cell}") for cell in Cell}
        super().__init__(
            sweep,
            region,
            picture=stacks,
            meanings=meanings,
            title=" ",
            pill=lambda _: self.sign,
            lights=np.zeros(len(Cell)),
        )
        self.hide("handle")

    @classmethod
    def in_blocks(cls, region: Region) -> "ClassLanes":
        """Each class as one block, before the scores are looked at."""
        return cls(region, spread=0.0, finest=_FINEST_IN_A_BLOCK).hide("title", "names")

    @property
    def is_lopsided(self) -> bool:
        """Whether the classes are bars on two scales, because one would flatten the smaller class."""
        return self.stacks.look(self) is Look.BARS and len(set(self.stacks.lane_counts(self).values())) > 1

    @property
    def sign(self) -> str:
        """The threshold's label. At rest it has every digit, as the voice says it."""
        assert self.value is not None
        if self.ruler.levels and self.echoes.moving:  # It hops from level to level, and one may be a case's.
            return sign(self.stop(self.data.at(self.value).step))
        passing = self.track.written(self.value, self.data, padded=True) if self.echoes.moving else None
        return sign(self.data.at(self.value), passing)

    def stop(self, step: int) -> OperatingPoint:
        """A step of the sweep, at the roundest threshold that gives it or else at an end of the axis."""
        if step == len(self.ruler.values):
            return self.data.at(self.everybody)
        return self.data.at(self.data.round_threshold(step) if step else self.nobody)

    def bring_threshold(self) -> list[Animation]:
        return [self.reveal("handle"), self.conceal("names", run_time=0.15), self.flood(*Cell, run_time=0.6)]

    def drop_threshold(self) -> list[Animation]:
        plain = self.to(0.25, lights=np.zeros(len(Cell)), emphasis=np.ones(len(Cell)))
        return [self.conceal("handle"), plain, self.reveal("names", run_time=0.8)]

    def between(self, low: float, high: float, *, wider: bool) -> Region:
        """The part of the field between two places on the axis.

        Tied scores stand in wide stacks. With `wider` those at the ends are included, and otherwise left out.
        """
        field, levels = self.field, self.ruler.levels
        reach = (0.45 if wider else -0.42) / levels if levels else 0.004
        return strip_of(field, low - reach, high + reach)

    def draw(self, pen: Pen) -> None:
        self.title = self._title()
        super().draw(pen)
        if self.stacks.look(self) is Look.BARS:
            # Inside a lit cell, the scale's number would be taken for that cell's count.
            scale = pen.within("scale").faded(self.stacks.spread).faded(1 - 4 * self.lights.max())
            for positive in CLASSES:
                self._draw_scale(scale.within(str(positive)), positive)

    def _draw_scale(self, pen: Pen, positive: bool) -> None:
        """A faint line at a round number of cases, named where the fewest cases stand."""
        lane, most = self.stacks.lanes[positive], self.stacks.lane_counts(self)[positive]
        count = max(1, int(max(round_numbers(0, 0.7 * most))))
        left = lane.point(0, 0) + by(down=self.stacks.bar_top(self, positive, count) - lane.bottom)
        pen.line("line", left, left + by(lane.width), ink=Role.LINE, weight=Weight.THIN, dashed=True)
        passed = self.data.tp if positive else self.data.fp
        edges = [self.data.at(self.track.score_at(place)).step for place in np.linspace(0, 1, 5)]
        across = (np.argmin(np.abs(np.diff(passed[edges]))) + 0.5) / 4
        anchor = left + by(across * lane.width, -0.8 * Style.TICK.size)
        text, clearance = words("scale__cases", n=count), lane.width
        if self.value is not None:  # The name makes way for the threshold's line.
            clearance *= abs(self.handle_place(self.value) - across)
        pen.faded((clearance - Style.TICK.width(text) / 2 - 8) / 12).text("count", text, anchor, Style.TICK)

    def _title(self) -> str:
        """The axis's title. If it is too long, the score's name is shortened and the notes are kept."""
        data, spacing = own_data(), self.ruler.spacing
        room = min(self.field.width, self.field_in(self.destination).width)
        name, notes = data.score_name(words), [data.unit] if data.unit else []
        gaps = np.diff(self.ruler.values)
        is_uneven = spacing is Spacing.LEVELS and not np.allclose(gaps, gaps[:1], rtol=0.01, atol=0)
        if is_uneven or spacing in (Spacing.LOG, Spacing.RANK):
            notes.append(words("note__log" if spacing is Spacing.LOG else "note__rank"))
        if self.is_lopsided and self.notes_scales:
            fuller = [*notes, words("note__bars")]
            if Style.TICK.width(noted(name[:_SHORTEST_NAME], fuller)) <= room:
                notes = fuller
        while Style.TICK.width(noted(name, notes)) > room and len(name) >= _SHORTEST_NAME:
            name = name[:-6].rstrip() + "…"
        return noted(name, notes)


def close_on_the_lanes(chapter: Chapter, cases: ClassLanes) -> None:
    """Close on the picture with which any other chapter opens."""
    whole = ClassLanes(chapter.region)
    if cases.data.total == whole.data.total:
        chapter.play(chapter.leave(keep=[cases]), morph(cases, whole, run_time=1.0))
    else:  # A part's bars would bend through shapes that are not in the data.
        chapter.play(chapter.leave())
        chapter.play(whole.enter())
    chapter.close(keep=[whole])
