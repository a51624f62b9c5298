"""Temperature scaling turns the stretch back, and isotonic regression pools a short record."""

from metric_lectures.stage import Chapter, Driver, morph
from metrics_core import Calibration, fit_platt

from data import BOLD, CAREFUL
from widgets.diagram import Diagram
from widgets.glasses import beside_diagram
from widgets.odds import OddsRuler
from widgets.recalibration import (
    EACH,
    HIGHER,
    HOTTEST,
    LOWER,
    RAINY,
    REPAIRED,
    CountedGlasses,
    Pools,
    TemperatureLoss,
    tempered,
)

TEMPERATURE = 1 / fit_platt(BOLD.days).slope
# Ticks fade out and in, since one that travelled would pass over other values.
NEW_TICKS = {"x.ticks": "former.x", "y.ticks": "former.y"}


class Mending(Chapter):
    def construct(self) -> None:
        self.left, self.right = beside_diagram(self.region)
        self.plot = Diagram(BOLD.days, self.right).unhide("gaps")
        self.add(self.plot)
        self.turn_the_stretch_back()
        self.pool_neighbours()
        self.hold_days_out()

    def turn_the_stretch_back(self) -> None:
        plot, (top, rest) = self.plot, self.left.rows(3, 5, gap=0.5)
        self.ruler = OddsRuler(top, BOLD.days, before=BOLD.days)
        self.loss = loss = TemperatureLoss(rest)
        temperature = Driver(1, loss).feed(tempered, plot, self.ruler)
        with self.beat("translate") as beat:
            beat.play(self.headline("divide"), self.ruler.enter(), loss.enter())
            beat.play(temperature.glide(TEMPERATURE), at="divide", until="least")
            beat.play(temperature.glide(HOTTEST), at="creeps", until="far")
        loss.tried = HOTTEST
        with self.clip("platt"):
            with self.beat("platt", temperature=TEMPERATURE) as beat:
                beat.play(temperature.glide(TEMPERATURE, 1.5))
                beat.play(self.headline("tempered", temperature=TEMPERATURE), at="name")
            self.keyframe("platt")
        self.linger()

    def pool_neighbours(self) -> None:
        self.pools = pools = Pools(self.region).hide("curve")
        with self.beat("order") as beat:
            beat.play(
                self.headline("order"), self.ruler.leave(), self.loss.leave(), self.plot.move(self.region)
            )
            beat.play(morph(self.plot, pools, keys=NEW_TICKS), at="record")
            beat.play(pools.focus(HIGHER, LOWER), at="down")
        with self.clip("isotonic"):
            with self.beat("pool", rainy=RAINY[HIGHER] + RAINY[LOWER], days=2 * EACH) as beat:
                beat.play(pools.to(poured=1, run_time=1.8))
                beat.play(pools.focus(), at="slide")
                beat.play(pools.to(slid=1, run_time=2))
                beat.play(self.headline("isotonic"), at="name")
            self.keyframe("isotonic")
        self.linger()

    def hold_days_out(self) -> None:
        tested = CountedGlasses(REPAIRED, self.region).hide("curve")
        parts = ("glasses", "water", "levels", "points", "tops", "stacks", "gaps")
        # Pooling left one glass fewer, so the later ones are renumbered.
        keys = {f"{part}.{n}": f"{part}.{n - 1}" for part in parts for n in range(LOWER + 1, len(RAINY))}
        scores = {"before": BOLD.scores.brier, "after": Calibration.of(REPAIRED).brier}
        with self.beat("held_out", after=scores["after"], best=CAREFUL.scores.brier) as beat:
            beat.play(self.headline("own_days"))
            beat.play(
                morph(self.pools, tested, keys=keys | NEW_TICKS),
                self.headline("other_days", **scores),
                at="pour",
            )
            beat.play(tested.reveal("gaps"))
            beat.play(self.headline("held_out"), at="plenty")
        self.keyframe("held_out")
        self.linger()
        plot = Diagram(CAREFUL.days, self.right)
        self.play(morph(tested, plot, keys=NEW_TICKS))
        self.close(keep=[plot])
