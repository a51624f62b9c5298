"""The thumbnail: the data's own ROC curves or confusion matrix, and a question about one number."""

from metric_lectures.stage import (
    SERIES,
    Chapter,
    Layer,
    Pen,
    Region,
    RocPlot,
    Role,
    Style,
    Weight,
    Widget,
    mix,
    numerals,
    own_data,
    words,
)
from metrics_core import ClassCounts

from data import class_counts, in_colour_order, series_of


class Heat(Widget[ClassCounts]):
    """A confusion matrix with nothing to read: each cell is shaded by its share of its row."""

    def draw(self, pen: Pen) -> None:
        equal = [1] * len(self.data.classes)
        for i, row in enumerate(self.region.square().rows(*equal, gap=1 / len(equal))):
            for j, cell in enumerate(row.columns(*equal, gap=1 / len(equal))):
                share = self.data.table[i, j] / max(self.data.sizes[i], 1)
                ink = mix(Role.PANEL, Role.CURVE if i == j else Role.FOURTH, share**0.6)
                pen.box(f"{i}.{j}", cell, ink, radius=cell.height / 10)


def bold_curves(region: Region) -> Widget:
    models = [own_data().models[place] for place in in_colour_order()]
    sweeps = {str(place): model.rows.sweep for place, model in enumerate(models)}
    roc = RocPlot(sweeps, region, whole=True).hide("x", "y", "grid", "names").unhide("guess")

    def curves(pen: Pen) -> None:
        for place in range(len(models)):
            line, weight = roc[f"curve.{place}.line"].points, (3 if len(models) < 3 else 2) * Weight.CURVE
            pen.shape(str(place), line, SERIES[place], weight=weight, layer=Layer.TEXT)

    roc.sketch("bold", curves)
    return roc.unhide("bold", *(["area"] if len(models) == 1 else []))


class Thumbnail(Chapter):
    def construct(self) -> None:
        above_the_signature = self.region.inset(top=-Style.LABEL.line, bottom=Style.TITLE.line)
        data, (left, right) = own_data(), above_the_signature.columns(1, 1)
        picture = Heat(right, class_counts()) if data.classes else bold_curves(right.grown(Style.LABEL.line))
        ink = SERIES[series_of(data.leader) if data.rivals else 0]
        if data.classes:
            texts = words("accuracy"), numerals.percent(class_counts().accuracy or 0), words("enough")
        elif data.rivals:
            texts = words("top_auc"), numerals.rate(max(data.contest.aucs)), words("luck")
        else:
            texts = words("auc"), numerals.rate(data.rows.sweep.auc), words("question")

        def poster(pen: Pen) -> None:
            for place, (text, row) in enumerate(zip(texts, left.rows(1, 2.2, 1, gap=0), strict=True)):
                style = Style(row.height, bold=True, ink=ink if place < 2 else Role.TEXT)
                pen.text(str(place), text, row.point(0, 0.5), style, align="left", room=row.width)

        picture.sketch("poster", poster)
        self.add(picture.unhide("poster"))
