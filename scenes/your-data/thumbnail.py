"""The thumbnail: the data's own ROC curve, and a question about its area."""

from metric_lectures.stage import Chapter, Pen, RocPlot, Role, Style, Weight, numerals, own_data, words


class Thumbnail(Chapter):
    def construct(self) -> None:
        above_the_signature = self.region.inset(top=-Style.LABEL.line, bottom=Style.TITLE.line)
        sweep, (left, right) = own_data().rows.sweep, above_the_signature.columns(1, 1)
        roc = RocPlot(sweep, right.grown(Style.LABEL.line), whole=True).hide("x", "y", "grid")
        lines = (
            (words("auc"), Role.CURVE),
            (numerals.rate(sweep.auc), Role.CURVE),
            (words("question"), Role.TEXT),
        )

        def poster(pen: Pen) -> None:
            pen.shape("curve", roc["curve.0.line"].points, Role.CURVE, weight=3 * Weight.CURVE)
            for place, ((text, ink), row) in enumerate(zip(lines, left.rows(1, 2.2, 1, gap=0), strict=True)):
                style = Style(row.height, bold=True)
                pen.text(str(place), text, row.point(0, 0.5), style, ink, align="left", room=row.width)

        roc.sketch("poster", poster)
        self.add(roc.unhide("area", "guess", "poster"))
