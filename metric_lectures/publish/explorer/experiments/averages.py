"""`multiclass`: the cats multiply, and the three averages of F1 drift apart."""

import math
from collections.abc import Iterator, Sequence

from metric_lectures.model.palette import SERIES, Role
from metric_lectures.model.text import numerals
from metric_lectures.publish.explorer.content import Experiment, Slider, Snapshot
from metric_lectures.publish.explorer.panels import (
    MARKERS,
    Annotation,
    Axis,
    BarPanel,
    BarRow,
    LineStyle,
    Marker,
    PlotItem,
    PlotPanel,
    axis,
    line,
    spread,
)
from metric_lectures.publish.explorer.words import ExplorerWords
from metrics_core import Average, ClassCounts, Metric, garden_photos
from metrics_core.examples import FOX_WEIGHT

COPIES = range(1, 11)
FOX_WEIGHTS = (1, 1.5, FOX_WEIGHT, 3, 5)
_FEWEST_ABREAST = 3


def averages_experiment(words: ExplorerWords) -> Experiment:
    counts = {
        weight: [garden_photos(copies).counts([1, 1, weight]) for copies in COPIES] for weight in FOX_WEIGHTS
    }
    return Experiment(
        name=words("experiment"),
        question=words("question"),
        sliders=[
            Slider(name=words("copies"), texts=[words("times", n=n) for n in COPIES], start=0),
            Slider(
                name=words("fox_weight"),
                texts=[words("times", n=numerals.exact(weight)) for weight in FOX_WEIGHTS],
                start=0,
            ),
        ],
        snapshots=[_snapshot(counts[weight][:copies], words) for copies in COPIES for weight in FOX_WEIGHTS],
        footnote=words("footnote"),
    )


def _snapshot(so_far: Sequence[ClassCounts], words: ExplorerWords) -> Snapshot:
    """`so_far` has the counts with one copy of each cat, with two, and so on up to the number shown."""
    counts = so_far[-1]
    remark = words(
        "finding",
        **{how.value: numerals.rate(counts.average(Metric.F1, how)) for how in Average},
        cats=counts.against_rest("cat").positives,
        called_dogs=counts["cat", "dog"],
        found=counts["fox", "fox"],
        foxes=counts.against_rest("fox").positives,
    )
    return Snapshot([_averages(so_far, words), _matrix(counts, words), _classes(counts, words)], remark)


def _averages(so_far: Sequence[ClassCounts], words: ExplorerWords) -> PlotPanel:
    copies = COPIES[: len(so_far)]
    trails = [[counts.average(Metric.F1, how) or 0 for counts in so_far] for how in Average]
    label_heights = spread((trail[-1] for trail in trails), gap=0.06)
    items: list[PlotItem] = []
    # The first three series are the animals' own colours.
    for how, trail, height, colour, marker in zip(
        Average, trails, label_heights, SERIES[3:], MARKERS, strict=True
    ):
        items += [
            line(copies, trail, colour, LineStyle.BOLD),
            Marker(copies[-1], trail[-1], colour, marker),
            Annotation(copies[-1] + 0.2, height, colour, f"{words(how)} {numerals.rate(trail[-1])}", "right"),
        ]
    return PlotPanel(
        title=words("averages"),
        # The axis runs on past the last copy, to leave room for the labels.
        x=axis(words("copies"), 0.5, 15.5, [1, 5, 10], lambda n: words("times", n=n)),
        y=axis(words("f1"), 0.3, 1, [0.4, 0.6, 0.8, 1]),
        items=items,
    )


def _matrix(counts: ClassCounts, words: ExplorerWords) -> PlotPanel:
    """Each cell is one unit square. The first class is at the left and at the top."""
    size = len(counts.classes)
    borders = list(range(1, size))
    names = [(place + 0.5, words(animal)) for place, animal in enumerate(counts.classes)]
    items: list[PlotItem] = [
        line(
            [k, k + 1, k + 1, k],
            [size - k, size - k, size - k - 1, size - k - 1],
            Role.MUTED,
            LineStyle.FILLED,
        )
        for k in range(size)
    ]
    # The cats come last, so that no other figure changes its number, and glides, when they multiply.
    for row, animal in reversed(list(enumerate(counts.classes))):
        for column, count in enumerate(counts.table[row].tolist()):
            top = size - row
            items.append(
                Annotation(column + 1, top - 0.13, Role.TEXT if count else Role.MUTED, str(count), "left")
            )
            items += [
                Marker(
                    round(column + x, 3), round(top - 1 + y, 3), SERIES[row], animal, round(width / size, 3)
                )
                for x, y, width in _seats(count, int(counts.table[row].max()))
            ]
    return PlotPanel(
        title=words("matrix"),
        note=words("matrix_note", right=counts.correct, n=counts.total),
        x=Axis(words("said"), 0, size, names, borders),
        y=Axis(words("actual"), 0, size, [(size - place, name) for place, name in names], borders),
        items=items,
    )


def _seats(count: int, most: int) -> Iterator[tuple[float, float, float]]:
    """The centre and width of each figure in a unit square. Even the `most` leave its top for the count."""
    abreast = max(_FEWEST_ABREAST, math.ceil(math.sqrt(most * 4 / 3)))
    pitch = 0.9 / abreast
    for seat in range(count):
        row, column = divmod(seat, abreast)
        yield 0.05 + (column + 0.5) * pitch, 0.05 + (row + 0.5) * pitch, 0.85 * pitch


def _classes(counts: ClassCounts, words: ExplorerWords) -> BarPanel:
    scores = zip(counts.classes, counts.rates(Metric.F1), counts.sizes, SERIES, strict=False)
    return BarPanel(
        title=words("each_class"),
        bars=[
            BarRow(words("class_size", name=words(animal), n=size), numerals.rate(f1), [(f1 or 0, colour)])
            for animal, f1, size, colour in scores
        ],
    )
