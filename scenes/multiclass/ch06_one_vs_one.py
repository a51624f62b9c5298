"""What "the rest" means changes with the mix, but two classes at a time do not."""

from metric_lectures.stage import Chapter, Driver, Readout, Style, in_cut, morph, words
from metrics_core import Average

from data import CAT, CAT_COPIES, DOG, FOX, MANY_CATS, PHOTOS, rows_where, with_more_cats
from widgets.beam import settled_beam
from widgets.garden_views import carry, matrix_in, triangle_in
from widgets.one_vs_one import Duels, PairBlocks


class OneVsOne(Chapter):
    def construct(self) -> None:
        self.the_rest_changes()
        self.one_pair_both_ways()
        self.all_three_pairs()

    def the_rest_changes(self) -> None:
        beam = settled_beam(self.region)
        self.grid = grid = PairBlocks(self.region, PHOTOS, own=FOX, rivals=(CAT, DOG)).hide("shares")
        copies = Driver(1).feed(with_more_cats, grid)
        self.add(beam)
        with self.beat("rest", before=PHOTOS.aucs[FOX], after=MANY_CATS.aucs[FOX]) as beat:
            beat.play(self.headline("rest_changes"), morph(beam, grid, run_time=2))
            beat.play(grid.mute(f"blocks.{CAT}"), at="dogs")
            beat.play(grid.reveal(f"blocks.{CAT}"), by="cats")
            beat.play(copies.glide(CAT_COPIES), until="after")
        duel = MANY_CATS.against("fox", "cat")
        with self.beat("pair", won=duel.ordered_pairs, pairs=duel.pairs) as beat:
            beat.play(self.headline(), grid.conceal("auc"), grid.to(1.2, parted=1.0), at="cut")
            beat.play(grid.reveal("shares"))
            beat.play(copies.glide(1, 3), at="mix")
        copies.release(grid)

    def one_pair_both_ways(self) -> None:
        left, right = self.region.halves()
        self.forth = PairBlocks(left, PHOTOS, own=FOX, rivals=(DOG,))
        self.back = back = PairBlocks(right, PHOTOS, own=DOG, rivals=(FOX,))
        duel = PHOTOS.against("dog", "fox")
        with self.beat("back", won=duel.ordered_pairs, pairs=duel.pairs) as beat:
            beat.play(morph(self.grid, self.forth))
            self.add(back.hide("by", "cases", "scores", "blocks", "sizes", "shares"))
            beat.play(carry(rows_where(PHOTOS.actual != CAT), self.forth, back), back.reveal("by"), at="dog")
            beat.play(back.reveal("scores", "sizes", "blocks"))
            beat.play(back.reveal("shares"), by="share")
        self.keyframe("back")
        self.linger()

    def all_three_pairs(self) -> None:
        left, right = self.region.columns(3, 2)
        triangle = triangle_in(left.inset(bottom=2 * Style.TITLE.line), "regions", "borders")
        duels = Duels(triangle, left).hide("edges.1", "edges.2")
        above, below = right.part(height=0.8).rows(1, 1)
        # The two means differ only in the third decimal.
        by_pairs = Readout(words("by_pairs"), lambda photos: f"{photos.one_vs_one_auc:.3f}", above, PHOTOS)
        by_rest = Readout(words("by_rest"), lambda photos: f"{photos.auc(Average.MACRO):.3f}", below, PHOTOS)
        with self.beat("pairs") as beat:
            beat.play(morph(self.forth, triangle), self.back.leave(0.4))
            beat.play(duels.enter(0.6))
            for edge in ("edges.1", "edges.2"):
                beat.play(duels.reveal(edge, run_time=0.8))
            beat.play(by_pairs.enter(), at="mean")
        copies = Driver(1).feed(with_more_cats, duels, by_pairs, by_rest)
        with self.beat("steady") as beat:
            beat.play(by_rest.enter(0.5), self.headline("copies", copies=CAT_COPIES), at="copy")
            beat.play(copies.glide(CAT_COPIES), until="holds")
        self.keyframe("steady")
        self.linger()
        if in_cut("digits"):
            matrix = matrix_in(self.region.fitted(1.5))
            self.play(
                morph(triangle, matrix),
                self.headline(),
                *(text.leave(0.3) for text in (duels, by_pairs, by_rest)),
            )
            self.close(keep=[matrix])
        else:
            self.close()
