"""Temperature scaling turns the stretch back, and isotonic regression pools a short record."""

from metric_lectures.stage import Chapter, Driver, morph
from metrics_core import fit_platt

from data import BOLD, CAREFUL
from widgets.diagram import Diagram
from widgets.glasses import beside_diagram
from widgets.recalibration import (
    EACH,
    HIGHER,
    LOWER,
    POOLED,
    RAINY,
    DataSplit,
    Pools,
    StretchLoss,
    stretched,
)

PLATT = fit_platt(BOLD.days)
TOO_FAR = 0.12


class Mending(Chapter):
    def construct(self) -> None:
        self.left, self.right = beside_diagram(self.region)
        self.plot = Diagram(BOLD.days, self.right).unhide("gaps")
        self.add(self.plot)
        self.turn_the_stretch_back()
        self.pool_neighbours()
        self.hold_days_out()

    def turn_the_stretch_back(self) -> None:
        plot = self.plot
        self.loss = loss = StretchLoss(self.left).hide("line")
        stretch = Driver(1, loss).feed(stretched, plot)
        with self.beat("translate") as beat:
            beat.play(self.headline(), loss.enter())
        with self.clip("platt"):
            with self.beat("platt", slope=PLATT.slope) as beat:
                beat.play(loss.reveal("line"), stretch.glide(TOO_FAR), until="far")
                beat.play(stretch.glide(PLATT.slope), by="slope")
                beat.play(self.headline("platt"), at="name")
            self.keyframe("platt")

    def pool_neighbours(self) -> None:
        self.pools = pools = Pools(self.region).hide("diagonal", "curve", "points", "shares")
        counts = dict(zip("abcde", RAINY, strict=True))
        with self.beat("order", days=EACH, **counts) as beat:
            beat.play(self.headline("order"), self.loss.leave(), self.plot.move(self.region))
            beat.play(morph(self.plot, pools), at="record")
            beat.play(pools.reveal(*pools.keys("shares"), run_time=2), at="counts")
            beat.play(pools.focus(HIGHER, LOWER), at="down")
        values = {"rainy": RAINY[HIGHER] + RAINY[LOWER], "days": 2 * EACH, "share": POOLED[HIGHER]}
        with self.clip("isotonic"):
            with self.beat("pool", **values) as beat:
                beat.play(pools.to(opened=1))
                beat.play(pools.to(poured=1, run_time=2), at="pool")
                beat.play(pools.focus(), at="stairs")
                beat.play(self.headline("isotonic"), at="name")
            self.keyframe("isotonic")
        self.linger()

    def hold_days_out(self) -> None:
        split = DataSplit(self.region)
        with self.beat("held_out") as beat:
            beat.play(self.pools.leave(0.8), split.enter(0.8), self.headline("held_out"), at="plenty")
            beat.play(split.to(apart=1), split.mute("train", "test"), at="calibrate")
            beat.play(split.reveal("test", "train"), at="test")
        self.keyframe("held_out")
        self.linger()
        plot = Diagram(CAREFUL.days, self.right)
        self.play(morph(split, plot, keys={"test.box": "panel.fill"}))
        self.close(keep=[plot])
