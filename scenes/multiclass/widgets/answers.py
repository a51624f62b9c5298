"""The photos sorted by what the model said, and what its wrong answers cost."""

import numpy as np

from metric_lectures.stage import SERIES, Layer, Pen, Role, Style, Widget, by, state, words, written

from data import ANIMALS, COSTS, PHOTOS, names, rows_where


class Answers(Widget[None]):
    """A shelf for each answer. Parts: `title`, `shelves.<k>` and `cases.<row>`."""

    def draw(self, pen: Pen) -> None:
        said, line = PHOTOS.said(), Style.BODY.line
        pen.text(
            "title", words("answers"), self.region.point(0, 1) + by(down=line / 2), Style.BODY, align="left"
        )
        for k, band in enumerate(self.region.inset(top=line).rows(1, 1, 1, gap=0)):
            name, shelf = band.part(height=0.72).columns(1, 4.4, gap=0.3)
            own, rows = pen.within(f"shelves.{k}"), rows_where(said == k)
            own.text(
                "name", words("quoted", name=names()[k]), name.center, Style.TITLE, SERIES[k], room=name.width
            )
            own.box("plate", shelf, radius=16, layer=Layer.PANEL)
            places, pitch = shelf.grid(fullest := int(np.bincount(said).max()), fullest)
            for row, place in zip(rows, places, strict=False):
                animal = PHOTOS.actual[row]
                pen.glyphs(f"cases.{row}", ANIMALS[animal], place, 0.8 * pitch, SERIES[animal])
            if not rows:
                own.text("never", words("never"), shelf.center, Style.TITLE, SERIES[k])


class Bill(Widget[None]):
    """Each animal that is misnamed under `weights`, over its cost, and the `total`."""

    weights: np.ndarray = state(np.ones(3))

    def draw(self, pen: Pen) -> None:
        rows = rows_where(PHOTOS.said(self.weights.tolist()) != PHOTOS.actual)
        items, total = self.region.columns(3, 2, gap=0.3)
        places, pitch = items.part(height=0.62, up=1).grid(len(rows), len(rows))
        for row, place in zip(rows, places, strict=True):
            k = PHOTOS.actual[row]
            pen.glyphs(f"cases.{row}", ANIMALS[k], place, 0.85 * pitch, SERIES[k])
            pen.text(f"costs.{row}", written(COSTS[k]), place + by(down=0.82 * pitch), Style.TITLE)
        text = words("cost", cost=sum(COSTS[k] for k in PHOTOS.actual[rows]))
        pen.text("total", text, total.center, Style.NUMBER, Role.TEXT, room=total.width)
