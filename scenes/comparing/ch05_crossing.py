"""Equal areas under curves that cross: the better model depends on where it will work."""

from manim import Animation

from metric_lectures.stage import SERIES, Chapter, Pen, Role, Style, morph, outlines, words
from metrics_core import crossing_models

from data import CLOSE_UP
from widgets.operating_points import ConstrainedRoc, GapPlot, ModelHills, point_for
from widgets.people import bare_ranking

A, B = crossing_models()
FALSE_ALARMS, RECALL = 10, 0.95


class Crossing(Chapter):
    def construct(self) -> None:
        self.left, self.right = self.region.halves()
        self.models = {words("a"): A, words("b"): B}
        self.hills = [
            ModelHills(half, (), model=sweep, label=name, ink=ink, high=8.0, centre=0.0)
            for (name, sweep), half, ink in zip(
                self.models.items(), (self.left, self.right), SERIES, strict=False
            )
        ]
        self.equal_areas()
        self.few_false_alarms()
        self.few_misses()

    def equal_areas(self) -> None:
        plot, (a, b) = GapPlot(self.region).follow(CLOSE_UP), self.hills
        for hills in self.hills:
            hills.centre = float(A.scores[A.labels].mean())
            hills.redraw()
        of_b = B.scores[B.labels]

        def tails(pen: Pen) -> None:
            for name, ends in (("sure", (3, b.high)), ("lost", (-4, 0))):
                pen.shape(name, outlines.polygon(b.hill(True, *ends)), b.ink, fill=0.8)

        b.sketch("tails", tails)
        self.add(plot)
        with self.beat("same", auc=A.auc, total=A.positives) as beat:
            beat.play(self.headline(), plot.mute("bars.perimeter"))
            beat.play(morph(plot, a, run_time=1), at="a")
            beat.play(morph(a, b.hide("title"), keep=True, run_time=1), at="b")
            beat.play(
                b.to(1.6, centre=float(of_b.mean()), spread=float(of_b.std())),
                b.reveal("title", run_time=1.6),
            )
            beat.play(b.reveal("tails.sure"), at="sure")
            beat.play(b.reveal("tails.lost"), at="lost")
        with self.ask("which", allowed=FALSE_ALARMS, negatives=A.negatives) as beat:
            beat.play(b.conceal("tails.sure", "tails.lost"), self.headline("which", allowed=FALSE_ALARMS))
            for hills in self.hills:
                hills.demand = FALSE_ALARMS
                hills.hide("threshold", "flagged.positives", "flagged.negatives", "found", "alarms")
            beat.play(
                *(hills.reveal("threshold", "flagged.negatives", "alarms") for hills in self.hills), at="only"
            )

    def few_false_alarms(self) -> None:
        a, b = (point_for(sweep, FALSE_ALARMS, is_floor=False).tp for sweep in (A, B))
        with self.beat("wall", a=a, b=b, total=A.positives) as beat:
            for hills, mark in zip(self.hills, "ab", strict=True):
                beat.play(hills.reveal("flagged.positives", "found"), by=mark)
        self.keyframe("wall", allowed=FALSE_ALARMS)
        self.roc = roc = ConstrainedRoc(self.models, self.left, whole=True, demand=FALSE_ALARMS).hide(
            "curve", "names"
        )
        level = next(
            n
            for n in range(FALSE_ALARMS, A.negatives)
            if point_for(A, n, False).tp >= point_for(B, n, False).tp
        )
        with self.clip("crossing"), self.beat("slide", level=level) as beat:
            rows = self.right.rows(1, 1, gap=0.3)
            beat.play(self.hills[1].move(rows[1], 0.7), self.headline())
            beat.play(self.hills[0].move(rows[0], 0.9))
            beat.play(roc.enter(0.4), roc.trace("curve.0", "curve.1"))
            names = zip(self.hills, ((0.4, 0.9), (0.6, 0.77)), strict=True)
            beat.play(
                *(roc.note(f"name_{own.label}", own.label, *place, ink=own.ink) for own, place in names)
            )
            beat.play(*self.demanding(level), at="allow", until="cross")
            beat.play(*self.demanding(A.negatives // 2, 2.5), at="past")

    def few_misses(self) -> None:
        roc, needed = self.roc, round(RECALL * A.positives)
        a, b = (point_for(sweep, needed, is_floor=True).fp for sweep in (A, B))
        parts = {roc: ("fence", "head", "rule")} | dict.fromkeys(
            self.hills, ("threshold", "flagged", "found", "alarms")
        )
        with self.beat("floor", recall=RECALL, a=a, b=b, negatives=A.negatives) as beat:
            beat.play(*(own.conceal(*keys) for own, keys in parts.items()))
            roc.demand, roc.is_floor = A.positives // 2, True
            for hills in self.hills:
                hills.demand, hills.is_floor = roc.demand, True
            beat.play(*(own.reveal(*keys) for own, keys in parts.items()))
            beat.play(*self.demanding(needed), until="recall")
            beat.play(self.hills[1].mute(), at="a")
            beat.play(self.hills[1].reveal(""), at="b")
        area = roc.note("auc", words("both", auc=A.auc), 0.66, 0.42, style=Style.NAME, ink=Role.TEXT)
        with self.beat("where") as beat:
            beat.play(roc.reveal("area"), area)
            beat.play(roc.conceal("area"), self.headline("where"), at="where")
        self.keyframe("where", recall=RECALL)
        self.linger()
        line = bare_ranking(self.region)
        self.play(morph([roc, *self.hills], line, run_time=0.8))
        self.close(keep=[line])

    def demanding(self, demand: int, run_time: float = 1) -> list[Animation]:
        return [own.to(run_time, demand=demand) for own in (self.roc, *self.hills)]
