"""What "the rest" means changes with the mix, but two classes at a time do not."""

from functools import partial

from metric_lectures.stage import Chapter, Driver, Pen, Readout, Style, Text, by, morph, words, written

from data import CAT, CAT_COPIES, DOG, FOX, PHOTOS, rows_where, with_more_cats
from widgets.beam import settled_beam
from widgets.garden_views import carry, halves_of, matrix_in, triangle_in
from widgets.one_vs_one import PairBlocks, draw_duel

MANY = with_more_cats(CAT_COPIES)
# Each pair, the place on its edge of the triangle, and the way from there to its two scores.
EDGES = (
    ((FOX, DOG), (0, 2, 3), by(200)),
    ((FOX, CAT), (2, 0, 3), by(-240)),
    ((CAT, DOG), (1, 1, 0), by(down=76)),
)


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
        with self.beat("rest", before=PHOTOS.aucs[FOX], after=MANY.aucs[FOX]) as beat:
            beat.play(self.headline("rest_changes"), morph(beam, grid, run_time=2))
            beat.play(grid.mute(f"blocks.{CAT}"), at="dogs")
            beat.play(grid.reveal(f"blocks.{CAT}"), by="cats")
            beat.play(copies.glide(CAT_COPIES), until="after")
        with self.beat("pair", cats=PHOTOS.against("fox", "cat").auc) as beat:
            beat.play(self.headline(), grid.conceal("auc"), grid.to(1.2, parted=1.0), at="cut")
            beat.play(grid.reveal("shares"))
            beat.play(copies.glide(1, 3), at="mix")
        copies.release(grid)

    def one_pair_both_ways(self) -> None:
        left, right = halves_of(self.region)
        self.forth = PairBlocks(left, PHOTOS, own=FOX, rivals=(DOG,))
        self.back = back = PairBlocks(right, PHOTOS, own=DOG, rivals=(FOX,))
        with self.beat("back", auc=PHOTOS.against("dog", "fox").auc) as beat:
            beat.play(morph(self.grid, self.forth))
            self.add(back.hide("by", "cases", "scores", "blocks", "sizes", "shares"))
            beat.play(carry(rows_where(PHOTOS.actual != CAT), self.forth, back), back.reveal("by"), at="dog")
            beat.play(back.reveal("scores", "sizes", "blocks"))
            beat.play(back.reveal("shares"), by="share")
        self.keyframe("back")
        self.linger()

    def draw_edge(self, n: int, pen: Pen) -> None:
        pair, place, aside = EDGES[n]
        for own, rival, side in ((*pair, -1), (*pair[::-1], 1)):
            center = self.triangle.at(place) + aside + by(down=side * Style.BODY.line / 2)
            draw_duel(pen.within(str(own)), own, rival, center)

    def all_three_pairs(self) -> None:
        left, right = self.region.columns(3, 2)
        self.triangle = triangle = triangle_in(left.inset(bottom=Style.TITLE.line), "regions", "borders")
        edges = [triangle.sketch(f"edges.{n}", partial(self.draw_edge, n)) for n in range(len(EDGES))]
        above, below = right.part(height=0.6).rows(2, 1)
        by_pairs = Readout(words("by_pairs"), lambda photos: written(photos.one_vs_one_auc), above, PHOTOS)
        steady = Text(words("steady"), below, Style.BODY)
        with self.beat("pairs", auc=PHOTOS.one_vs_one_auc) as beat:
            beat.play(morph(self.forth, triangle.unhide("edges.0")), self.back.leave(0.4))
            beat.play(*edges[1:])
            beat.play(by_pairs.enter(), at="mean")
        with self.beat("steady") as beat:
            beat.play(steady.enter())
        self.keyframe("steady")
        self.linger()
        matrix = matrix_in(self.region.fitted(1.5))
        self.play(morph(triangle, matrix), *(text.leave(0.3) for text in (by_pairs, steady)))
        self.close(keep=[matrix])
