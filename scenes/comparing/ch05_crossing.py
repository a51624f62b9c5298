"""Equal areas under curves that cross: the better model depends on where it will work."""

from manim import Animation

from metric_lectures.stage import Chapter, Layer, Pen, Role, Style, in_cut, morph, outlines, words
from metrics_core import crossing_models

from widgets.operating_points import ConstrainedRoc, model_hills, point_for
from widgets.people import bare_ranking

A, B = crossing_models()
FALSE_ALARMS, RECALL = 10, 0.95


class Crossing(Chapter):
    def construct(self) -> None:
        self.left, self.right = self.region.halves()
        self.models = {words("model_a"): A, words("model_b"): B}
        self.hills = model_hills(self.region)
        self.equal_areas()
        self.few_false_alarms()
        self.few_misses()

    def equal_areas(self) -> None:
        a, b = self.hills
        of_a, of_b = A.scores[A.labels], B.scores[B.labels]

        def tails(pen: Pen) -> None:
            for name, ends in (("sure", (3, b.high)), ("lost", (-4, 0))):
                pen.shape(name, outlines.polygon(b.hill(True, *ends)), b.ink, fill=0.8)

        b.sketch("tails", tails)
        self.add(a)
        with self.beat("same", auc=A.auc, total=A.positives) as beat:
            beat.play(self.headline("invented"))
            beat.play(a.to(2, centre=float(of_a.mean())), at="a")
            beat.play(a.reveal("title"))
            b.centre = a.centre
            b.redraw()
            beat.play(morph(a, b, keep=True, run_time=1), at="b")
            beat.play(
                b.to(1.6, centre=float(of_b.mean()), spread=float(of_b.std())),
                b.reveal("title", run_time=1.6),
            )
            beat.play(b.reveal("tails.sure"), at="sure")
            beat.play(b.reveal("tails.lost"), at="lost")
            beat.play(self.headline(), at="both")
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
        self.roc = roc = ConstrainedRoc(self.models, self.left, whole=True, demand=FALSE_ALARMS)
        roc.hide("curve", "names").count_cases()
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
            roc.demand, roc.is_floor = needed, True
            for hills in self.hills:
                hills.demand, hills.is_floor = roc.demand, True
            beat.play(roc.reveal(*parts[roc]), by="recall")
            for hills, mark in zip(self.hills, "ab", strict=True):
                beat.play(hills.reveal(*parts[hills]), at=mark)

        def unusable(pen: Pen) -> None:
            pen.box(
                "", roc.area.part(height=RECALL, up=0), Role.BACKGROUND, fill=0.7, layer=Layer.FIGURE + 0.7
            )

        area = roc.note("auc", words("both", auc=A.auc), 0.66, 0.42, style=Style.NAME, ink=Role.TEXT)
        with self.beat("where") as beat:
            beat.play(roc.reveal("gains.1", "gains.0", run_time=2), area)
            beat.play(roc.sketch("unusable", unusable), at="never")
            beat.play(self.headline("where"), at="where")
        self.keyframe("where", recall=RECALL)
        self.linger()
        if in_cut("winner"):
            line = bare_ranking(self.region)
            self.play(morph([roc, *self.hills], line, run_time=0.8))
            self.close(keep=[line])
        else:
            self.close()

    def demanding(self, demand: int, run_time: float = 1) -> list[Animation]:
        return [own.to(run_time, demand=demand) for own in (self.roc, *self.hills)]
