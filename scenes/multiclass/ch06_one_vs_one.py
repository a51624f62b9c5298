"""What "the rest" means changes with the mix, but two classes at a time do not."""

import numpy as np
from manim import Animation

from metric_lectures.stage import Chapter, Driver, Style, Text, morph, words

from data import CAT, CAT_COPIES, DOG, FOX, PHOTOS, rows_where, with_more_cats
from widgets.beam import beam_of_aucs
from widgets.class_sizes import FoxesAndTheRest
from widgets.garden_views import carry, case_keys, halves_of, matrix_in, rocs_in, triangle_in
from widgets.one_vs_one import PairedGrids

MANY = with_more_cats(CAT_COPIES)
PAIRS = ((FOX, CAT), (FOX, DOG), (CAT, DOG))
FOXES_AND_CATS = rows_where(PHOTOS.actual != DOG)


class OneVsOne(Chapter):
    def construct(self) -> None:
        self.the_rest_changes()
        self.one_pair_both_ways()
        self.all_three_pairs()

    def the_rest_changes(self) -> None:
        self.left, self.right = halves_of(self.region)
        beam, self.crowd = beam_of_aucs(self.region), FoxesAndTheRest(self.left, PHOTOS)
        self.roc = roc = rocs_in(self.right).hide("aucs", f"curve.{CAT}", f"curve.{DOG}")
        self.copies = Driver(1).feed(with_more_cats, self.crowd, roc.unhide(f"aucs.{FOX}", f"area.{FOX}"))
        self.add(beam)
        with self.beat("rest", before=PHOTOS.aucs[FOX], after=MANY.aucs[FOX]) as beat:
            beat.play(self.headline("rest_changes"), morph(beam, self.crowd))
            beat.play(roc.enter())
            beat.play(self.copies.glide(CAT_COPIES), at="cats", until="after")
            beat.play(self.crowd.to(singled=1.0), at="rest")

    def one_pair_both_ways(self) -> None:
        self.triangle = triangle = triangle_in(self.region, "regions", "borders", "cut")
        self.first = first = PairedGrids(self.right, PHOTOS, pair=PAIRS[0]).hide("0", "1", "mean")
        triangle.positive = "fox"
        line, sweep = Driver(0.6, triangle), PHOTOS.against("fox", "cat")

        def line_up(grid: int) -> list[Animation]:
            return [
                carry(FOXES_AND_CATS, triangle, first, f"{grid}.cases"),
                first.reveal(f"{grid}.tiles", f"{grid}.by"),
            ]

        self.add(first)
        with self.beat("pair", right=sweep.ordered_pairs, pairs=sweep.pairs) as beat:
            beat.play(morph(self.crowd, triangle), self.roc.leave(0.4), self.headline())
            beat.play(
                triangle.to(presence=np.isin(range(3), PAIRS[0]).astype(float)),
                triangle.move(self.left),
                at="drop",
            )
            beat.play(*line_up(0), at="tiles")
            beat.play(triangle.reveal("cut"), first.reveal("0.lit", run_time=2), line.glide(0, 3), at="rank")
            beat.play(first.reveal("0.share"), triangle.conceal("cut"), by="right")
        with self.beat("back", auc=PHOTOS.pair_auc("fox", "cat")) as beat:
            triangle.positive = "cat"
            line.jump(1)
            beat.play(*line_up(1), triangle.reveal("cut"))
            beat.play(first.reveal("1.lit", "1.share", run_time=2), line.glide(0.1, 2.5))
            beat.play(first.reveal("mean"), triangle.conceal("cut"), by="mean")
        self.keyframe("back")
        self.linger()

    def all_three_pairs(self) -> None:
        above, below = self.region.rows(9, 1, gap=0.1)
        places = above.columns(1, 1, 1)
        second, third = (
            PairedGrids(place, PHOTOS, pair=pair) for pair, place in zip(PAIRS[1:], places[1:], strict=True)
        )
        overall = Text(lambda n: words("overall", auc=with_more_cats(n).one_vs_one_auc), below, Style.TITLE)
        copies = Driver(1, overall).feed(with_more_cats, self.first, second, third)
        means = {"second": PHOTOS.pair_auc("fox", "dog"), "third": PHOTOS.pair_auc("cat", "dog")}
        with self.beat("pairs", auc=PHOTOS.one_vs_one_auc, **means) as beat:
            beat.play(self.triangle.leave(0.4), self.first.move(places[0], 1))
            beat.play(second.enter())
            beat.play(third.enter(), at="third")
            beat.play(overall.enter(), at="mean")
        with self.beat("steady") as beat:
            beat.play(self.headline("copies", copies=CAT_COPIES), copies.glide(CAT_COPIES, 3))
        self.keyframe("steady")
        self.linger()
        self.play(copies.glide(1, 0.6), self.headline())
        matrix = matrix_in(self.region.fitted(1.5))
        keys = {f"0.{key}": key for key in case_keys(FOXES_AND_CATS)}
        self.play(morph(self.first, matrix, keys=keys), second.leave(), third.leave(), overall.leave())
        self.close(keep=[matrix])
