"""What "the rest" means changes with the mix, but two classes at a time do not."""

import numpy as np

from metric_lectures.stage import Chapter, Driver, Region, Style, Text, words

from data import CAT, CAT_COPIES, DOG, FOX, PHOTOS, with_more_cats
from widgets.class_sizes import ClassSizes
from widgets.garden_views import halves_of, rocs_in, triangle_in
from widgets.one_vs_one import PairedGrids

MANY = with_more_cats(CAT_COPIES)
PAIRS = ((FOX, CAT), (FOX, DOG), (CAT, DOG))


def showing_only(pair: tuple[int, int]) -> np.ndarray:
    """The triangle's `presence` that shows these two classes alone."""
    return np.isin(range(3), pair).astype(float)


class OneVsOne(Chapter):
    def construct(self) -> None:
        self.the_rest_changes()
        self.one_pair_both_ways()
        self.all_three_pairs()

    def the_rest_changes(self) -> None:
        self.left, self.right = halves_of(self.region)
        sizes = ClassSizes(self.left.rows(3, 2)[0], PHOTOS)
        roc = rocs_in(self.right).hide("aucs", f"curve.{CAT}", f"curve.{DOG}")
        copies = Driver(1).feed(with_more_cats, sizes, roc)
        self.add(sizes, roc)
        with self.beat("rest", before=PHOTOS.aucs[FOX], after=MANY.aucs[FOX]) as beat:
            beat.play(
                self.headline("rest_changes"),
                sizes.move(self.left.part(height=0.6)),
                roc.reveal(f"aucs.{FOX}", f"area.{FOX}"),
            )
            beat.play(copies.glide(CAT_COPIES), at="cats", until="after")
            beat.play(self.point_at(sizes[f"animals.{FOX}"]), at="same")
            beat.play(self.point_at(Region.around(sizes[f"animals.{CAT}"])), at="rest")

    def one_pair_both_ways(self) -> None:
        self.triangle = triangle = triangle_in(self.left, "regions", "borders", "cut")
        self.first = first = PairedGrids(self.right, PHOTOS, pair=PAIRS[0]).hide("0", "1", "mean")
        triangle.positive, triangle.coloured = "fox", 0.0
        line, sweep = Driver(0.6, triangle), PHOTOS.against("fox", "cat")
        with self.beat("pair", right=sweep.ordered_pairs, pairs=sweep.pairs) as beat:
            beat.play(self.leave(), self.headline())
            beat.play(triangle.enter())
            self.add(first)
            beat.play(triangle.to(presence=showing_only(PAIRS[0])), at="drop")
            beat.play(first.reveal("0.tiles", "0.rows", "0.columns", "0.edge", run_time=1), at="tiles")
            beat.play(triangle.reveal("cut"), first.reveal("0.by", "0.lit"), line.glide(0, 3), at="rank")
            beat.play(first.reveal("0.share"), triangle.conceal("cut"), by="right")
        with self.beat("back", auc=PHOTOS.pair_auc("fox", "cat")) as beat:
            triangle.positive = "cat"
            line.jump(1)
            beat.play(triangle.reveal("cut"), first.reveal("1"), line.glide(0.1, 3), at="cat")
            beat.play(first.reveal("mean"), triangle.conceal("cut"), by="mean")
        self.keyframe("back")

    def all_three_pairs(self) -> None:
        triangle, rows = self.triangle, self.right.rows(1, 1, 1, gap=0.4)
        others = [
            PairedGrids(row, PHOTOS, pair=pair, compact=1)
            for pair, row in zip(PAIRS[1:], rows[1:], strict=True)
        ]
        crowd, below = self.left.rows(3, 2)
        sizes = ClassSizes(crowd, PHOTOS)
        overall = Text(lambda n: words("overall", auc=with_more_cats(n).one_vs_one_auc), below, Style.NUMBER)
        copies = Driver(1, overall).feed(with_more_cats, sizes, self.first, *others)
        with self.beat("pairs", auc=PHOTOS.one_vs_one_auc) as beat:
            second, third = others
            beat.play(
                self.first.to(0.9, region=rows[0], compact=1.0),
                triangle.to(0.6, presence=showing_only(second.pair)),
            )
            beat.play(second.enter())
            beat.play(self.point_at(Region.around(second["0"], second["1"]).grown(-8)), at="differ")
            beat.play(
                triangle.to(0.6, presence=showing_only(third.pair)),
                third.enter(),
                self.point_at(),
                at="third",
            )
            beat.play(triangle.leave(0.3), at="mean")
            beat.play(sizes.enter(0.5), overall.enter(0.5))
        with self.beat("steady") as beat:
            beat.play(copies.glide(CAT_COPIES), at="cats", until="finer")
            beat.play(self.point_at(self.first["0.edge"], self.first["1.edge"]))
            beat.play(self.point_at(overall["text"]), at="steady")
        self.keyframe("steady")
        self.close()
