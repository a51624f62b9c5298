"""The confusion matrix of the teacher's classes, and its fullest mistakes as a list beside it."""

from metric_lectures.stage import ClassMatrix, Layer, Pen, Region, Role, Style, Widget, numerals, words
from metrics_core import ClassCounts, Confusion

from data import class_counts, place_of
from widgets.class_table import short_names
from widgets.layout import matrix_and_list

_MOST_BESIDE_A_LIST = 8
_NAMES_SHARE = 0.3  # Of its width, which is the most that a matrix gives its names.


def has_room_for_list() -> bool:
    return len(class_counts().classes) <= _MOST_BESIDE_A_LIST


def class_matrix(region: Region) -> ClassMatrix:
    """The confusion matrix, with names that are short enough to leave room for the list or the counts."""
    size = len(class_counts().classes)
    style, width = Style.NAME.at_most(region.height / size / 2), region.width
    if has_room_for_list():
        width = matrix_and_list(region)[0].width
    room = min(_NAMES_SHARE * width, width - size * 1.06 * style.width("000") - style.line)
    return ClassMatrix(
        class_counts(), region, _titles(), names=short_names(style, room - style.width("20 n"))
    )


def two_by_two(name: str, region: Region, narrowest: Region) -> ClassMatrix:
    """One class against the rest, to replace a matrix of many classes, whose columns have no names."""
    own, short = class_counts().against_rest(name), short_names(Style.NAME, 0.28 * narrowest.width)
    counts = ClassCounts([[own.tp, own.fn], [own.fp, own.tn]], (True, False))
    return ClassMatrix(counts, region, _titles(), names=(short[place_of(name)], words("rest")), merged=1.0)


def _titles() -> tuple[str, str, str]:
    return words("truth"), words("answer"), words("rest")


class Mistakes(Widget[list[Confusion]]):
    """A card, `<n>`, for each confusion."""

    def __init__(self, confusions: list[Confusion], region: Region) -> None:
        self.names = short_names(Style.NAME, region.width - 3 * Style.NAME.size)
        super().__init__(region, confusions)
        self.hide(*map(str, range(len(confusions))))

    def draw(self, pen: Pen) -> None:
        for place, (cell, card) in enumerate(
            zip(self.data, self.region.rows(1, 1, 1, gap=0.5), strict=False)
        ):
            own, inner = pen.within(str(place)), card.grown(-Style.NAME.size / 2)
            own.box("plate", card, radius=Style.NAME.size / 2, layer=Layer.PANEL)
            actual, said = (self.names[place_of(name)] for name in (cell.actual, cell.said))
            line = f"{actual} → {said}"
            fits = Style.TITLE.width(line) <= inner.width
            pair, count = inner.rows(1.6, 1, gap=0)
            lines, style = (line, Style.TITLE) if fits else (f"{actual}\n→ {said}", Style.NAME)
            own.paragraph("pair", lines, pair, style, align="left")
            text = words("mistakes__card", n=cell.rows, share=numerals.percent(cell.share))
            own.text("count", text, count.point(0, 0.5), ink=Role.FOURTH, align="left", room=count.width)
