"""The thumbnail: one model's fine ROC curve, beside a PR curve sunk under its false alarms."""

from metric_lectures.stage import Chapter, Layer, Pen, Role, Style, Weight, Widget, outlines, words, written
from metrics_core import Cell

from data import MODEL
from widgets.plots import curve_corners

_HUGE = Style(1.7 * Style.HERO.size, bold=True)


class TwoCurves(Widget[None]):
    """The ROC curve with its AUC, and the PR curve with the false alarms filled in above it."""

    def draw(self, pen: Pen) -> None:
        (good, roc), (bad, pr) = (half.rows(1, 3, gap=0.5) for half in self.region.columns(1, 1, gap=1.8))
        for name, title, box, ink in (("good", good, roc, Role.CURVE), ("bad", bad, pr, Cell.FP)):
            curve = box.points(*curve_corners(MODEL, is_pr=box is pr))
            beneath = outlines.polygon([box.point(0, 0), *curve, box.point(1, 0)])
            pen.text(f"{name}.title", words(name), title.center, Style.HERO, ink, room=title.width)
            pen.box(f"{name}.panel", box, layer=Layer.PANEL)
            pen.shape(f"{name}.area", beneath, Role.CURVE, fill=0.3, layer=Layer.AREA)
            pen.line(f"{name}.curve", *curve, ink=Role.CURVE, weight=2.7 * Weight.CURVE, layer=Layer.FIGURE)
        # The room above a PR curve is the share of alarms that are false.
        pen.shape("false_alarms", outlines.polygon([pr.point(0, 1), *curve, pr.point(1, 1)]), Cell.FP, fill=1)
        pen.text("auc.name", words("auc"), roc.point(0.6, 0.6), Style.NUMBER)
        pen.text("auc.value", written(MODEL.auc), roc.point(0.6, 0.28), _HUGE)
        for name, up in (("false", 0.82), ("alarms", 0.55)):
            pen.text(
                name,
                words(name),
                pr.point(0.95, up),
                Style.HERO,
                Role.BACKGROUND,
                align="right",
                room=0.66 * pr.width,
            )


class Thumbnail(Chapter):
    def construct(self) -> None:
        self.add(TwoCurves(self.region.inset(top=-Style.TITLE.line, bottom=Style.LABEL.line)))
