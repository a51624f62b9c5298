"""Equal areas under curves that cross: the better model depends on where it will work."""

from metric_lectures.stage import SERIES, Chapter, Hills, Pen, Role, ScoreAxis, Style, words
from metrics_core import Sweep, crossing_models

from widgets.operating_points import ConstrainedRoc, Outcomes, point_for

A, B = crossing_models()
FALSE_ALARMS, RECALL = 10, 0.95


class Crossing(Chapter):
    def construct(self) -> None:
        left, self.right = self.region.halves()
        self.models = {words("a"): A, words("b"): B}
        self.roc = ConstrainedRoc(self.models, left, whole=True).unhide("guess").hide("curve", "names")
        self.equal_areas()
        self.few_false_alarms()
        self.few_misses()

    def equal_areas(self) -> None:
        roc = self.roc
        self.hills = [
            ScoreAxis(sweep, row, picture=Hills(-4, 8)).hide("numbers")
            for sweep, row in zip((A, B), self.right.rows(1, 1, gap=0), strict=True)
        ]
        for (name, sweep), axis, ink in zip(self.models.items(), self.hills, SERIES, strict=False):

            def title(
                pen: Pen, name: str = name, sweep: Sweep = sweep, axis: ScoreAxis = axis, ink: Role = ink
            ) -> None:
                pen.text(
                    "",
                    words("model_auc", name=name, auc=sweep.auc),
                    axis.region.point(1, 0.85),
                    Style.TITLE,
                    ink,
                    align="right",
                )

            axis.sketch("name", title)
            axis.unhide("name")
        with self.beat("same", auc=A.auc) as beat:
            beat.play(self.headline(), roc.enter())
            beat.play(roc.trace("curve.0", "curve.1"), until="two")
            names = zip(self.models, ((0.19, 0.47), (0.15, 0.78)), SERIES, strict=False)
            beat.play(
                *(
                    roc.note(f"name_{ink}", name, *place, style=Style.TITLE, ink=ink)
                    for name, place, ink in names
                )
            )
            beat.play(
                roc.note("auc", words("auc_is", auc=A.auc), 0.76, 0.16, style=Style.TITLE, ink=Role.TEXT),
                by="auc",
            )
            beat.play(self.hills[0].enter(), at="a")
            beat.play(self.hills[1].enter(), at="b")
            beat.play(self.point_at(self.hills[1].field.part(0.42, 0.5, across=1, up=0)), at="sure")
            beat.play(self.point_at(self.hills[1].field.part(0.22, 0.3, across=0.12, up=0)), at="lost")
        with self.ask("which", allowed=FALSE_ALARMS, negatives=A.negatives) as beat:
            roc.demand = 0.0
            beat.play(roc.hide("head", "fence").reveal("fence"), roc.to(demand=FALSE_ALARMS), at="only")

    def few_false_alarms(self) -> None:
        roc = self.roc
        self.outcomes = outcomes = Outcomes(self.models, self.right, FALSE_ALARMS)
        a, b = (point_for(sweep, FALSE_ALARMS, is_floor=False).tp for sweep in (A, B))
        with self.beat("wall", a=a, b=b, total=A.positives) as beat:
            beat.play(*(axis.leave(0.4) for axis in self.hills))
            beat.play(outcomes.enter(0.4))
            beat.play(roc.reveal("head.0"), outcomes.reveal("models.0.result"), by="a")
            beat.play(roc.reveal("head.1"), outcomes.reveal("models.1.result"), by="b")
        self.keyframe("wall", allowed=FALSE_ALARMS)
        with self.clip("crossing"), self.beat("slide") as beat:
            level = min(
                range(FALSE_ALARMS, A.negatives // 2),
                key=lambda n: abs(point_for(A, n, False).tp - point_for(B, n, False).tp),
            )
            beat.play(roc.to(demand=level), outcomes.to(demand=level), until="cross")
            beat.play(*(own.to(2.5, demand=A.negatives // 2) for own in (roc, outcomes)), at="past")

    def few_misses(self) -> None:
        roc, needed = self.roc, round(RECALL * A.positives)
        outcomes = Outcomes(self.models, self.right, needed, is_floor=True)
        a, b = (point_for(sweep, needed, is_floor=True).fp for sweep in (A, B))
        with self.beat("floor", recall=RECALL, a=a, b=b) as beat:
            beat.play(self.outcomes.leave(), roc.conceal("fence", "head.0", "head.1"), at="screen")
            roc.demand, roc.is_floor = needed, True
            beat.play(roc.reveal("fence"), outcomes.enter(), by="recall")
            beat.play(roc.reveal("head.0"), outcomes.reveal("models.0.result"), by="a")
            beat.play(roc.reveal("head.1"), outcomes.reveal("models.1.result"), by="b")
        with self.beat("where") as beat:
            beat.play(self.point_at(roc["auc"]))
            beat.play(self.point_at(roc["head.0"], roc["head.1"]), self.headline("where"), at="where")
        self.keyframe("where", recall=RECALL)
        self.close()
