"""What stands under the lanes in the ROC chapter: one pair of cases, and where a test set comes from."""

from metric_lectures.stage import Glyph, Pen, Role, Style, Weight, Widget, by, numerals, scattered, words

TRAINING_CASES = 24


class Pair(Widget[tuple[float, ...]]):
    """The scores of a positive and of a negative, and whether they are in the right order."""

    def draw(self, pen: Pen) -> None:
        (above, below), glyph = self.region.rows(2, 1, gap=0), Glyph.of_story()
        width, is_right = min(above.width / 8, above.height * 0.9 / glyph.aspect), self.data[0] > self.data[1]
        for score, name, side in zip(self.data, ("positive", "negative"), (-1, 1), strict=True):
            pen.glyphs(f"{name}.case", glyph, above.point(0.5 + 0.34 * side, 0.5), width, solid=side < 0)
            number = above.point(0.5 + 0.16 * side, 0.5)
            pen.text(f"{name}.score", numerals.exact(score), number, Style.NUMBER, room=0.22 * above.width)
        pen.text("verdict.sign", ">" if is_right else "<", above.center, Style.NUMBER)
        text = f"✓ {words('right_order')}" if is_right else f"× {words('wrong_order')}"
        pen.text("verdict.words", text, below.center, Style.TITLE, Role.CURVE if is_right else Role.TEXT)


class Training(Widget[None]):
    """Other cases teach the model, and only then does it score those in the lanes."""

    def draw(self, pen: Pen) -> None:
        glyph, (crowd, _, model) = (
            Glyph.of_story(),
            self.region.inset(top=Style.LABEL.line).columns(8, 1, 4, gap=0.3),
        )
        cases, name = crowd.rows(3, 1, gap=0)
        for row, band in enumerate(cases.rows(1, 1, gap=0.1)):
            for column, seat in enumerate(band.columns(*[1] * (TRAINING_CASES // 2), gap=0.15)):
                place = row * TRAINING_CASES // 2 + column
                width, solid = (
                    min(seat.width, seat.height / glyph.aspect),
                    scattered(TRAINING_CASES)[place] % 2,
                )
                pen.glyphs(f"training.{place}", glyph, seat.center, width, Role.MUTED, solid=bool(solid))
        pen.text("training.name", words("training"), name.center, Style.NAME, Role.MUTED)
        box = model.part(height=0.5, up=0.72)
        pen.arrow("training.arrow", cases.point(1, 0.5) + by(10), box.point(0, 0.5) + by(-10))
        pen.box("training.model", box, Role.LINE, fill=0.35, weight=Weight.THIN, radius=16)
        pen.text("training.title", words("model"), box.center, Style.BODY)
        pen.arrow(
            "test.arrow", box.point(0.15, 1) + by(down=-8), box.point(0.15, 1) + by(down=-74), Role.TEXT
        )
        pen.text("test.name", words("test"), box.point(0.28, 1) + by(down=-42), Style.NAME, align="left")
