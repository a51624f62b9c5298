"""One animal's four cells against the rest."""

from metric_lectures.stage import SERIES, Matrix, Pen, Region, Style, by

from data import ANIMALS, PHOTOS


class AnimalMatrix(Matrix):
    """The part `animal` is its face, which is drawn in place of the row and column headings."""

    def __init__(self, animal: int, region: Region) -> None:
        self.animal = animal
        super().__init__(PHOTOS.counts().against_rest(PHOTOS.classes[animal]), region)
        self.hide("rows", "columns")

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        size = Style.NUMBER.line
        above = self.grid.point(0.5, 1) + by(down=-0.7 * size)
        pen.glyphs("animal", ANIMALS[self.animal], above, size, SERIES[self.animal])
