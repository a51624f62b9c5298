"""The thumbnail: one model's many ROC curves, beside the question that they raise."""

from metric_lectures.stage import Chapter, CurveCloud, Pen, Role, Style, Weight, words

from data import fresh_sets


class Thumbnail(Chapter):
    def construct(self) -> None:
        whole = self.region.inset(top=-2 * Style.TITLE.line, bottom=1.3 * Style.TITLE.line)
        left, right = whole.columns(1, 1, gap=0)
        sets = fresh_sets(20, 20)
        cloud = CurveCloud(sets, right.inset(left=-2 * Style.LABEL.line, bottom=-Style.LABEL.line))
        cloud.hide("x", "y", "newest")
        ranked = sorted(sets, key=lambda sweep: sweep.auc)

        def picture(pen: Pen) -> None:
            for name, sweep, ink in (("worst", ranked[0], Role.TEXT), ("best", ranked[-1], Role.SECOND)):
                pen.line(name, *cloud.at(sweep.roc.x, sweep.roc.y), ink=ink, weight=2 * Weight.CURVE)
            pen.paragraph(
                "same",
                words("same"),
                cloud.area.part(0.6, 0.4, across=0.92, up=0.06),
                Style.HERO,
                Role.CURVE,
                align="right",
            )
            style = Style(1.6 * Style.HERO.size, bold=True)
            for name, row, ink in zip(
                ("better", "or", "lucky"),
                left.rows(1, 1, 1),
                (Role.TEXT, Role.MUTED, Role.SECOND),
                strict=True,
            ):
                pen.text(name, words(name), row.point(0, 0.5), style, ink, align="left", room=row.width)

        cloud.sketch("picture", picture)
        self.add(cloud.unhide("picture"))
