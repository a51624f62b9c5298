"""Days leave the calendar and stack over their forecast. The waterlines make the reliability diagram."""

import numpy as np

from metric_lectures.stage import Chapter, Pen, ReliabilityPlot, Role, Style, words
from metrics_core import drawn_forecasts

from data import CAREFUL, GROUPS, LIKELY
from widgets.diagram import Diagram, beside_diagram
from widgets.weather import Calendar

ONLY_LIKELY, ALL = np.eye(len(GROUPS))[LIKELY], np.ones(len(GROUPS))
OTHERS = [group for group in range(len(GROUPS)) if group != LIKELY]
MODEL = drawn_forecasts(1000, seed=4)


class Stacking(Chapter):
    def construct(self) -> None:
        self.left, self.right = beside_diagram(self.region)
        self.calendar, self.plot = Calendar(self.left), Diagram(CAREFUL.days, self.right)
        self.plot.hide("stacks", "curve", "points", "diagonal", "y")
        self.one_stack()
        self.all_stacks()
        self.many_forecasts()
        self.close(keep=[self.plot])

    def one_stack(self) -> None:
        calendar, plot = self.calendar, self.plot
        said, days, rainy = GROUPS.mean[LIKELY], GROUPS.cases[LIKELY], GROUPS.positives[LIKELY]
        with self.beat("gather", said=said, days=days) as beat:
            beat.play(calendar.enter(), self.headline("question", said=said))
            beat.play(calendar.to(numbered=1), at="careful")
            beat.play(calendar.to(picked=ONLY_LIKELY), plot.enter(), at="every")
            beat.wait_for("stack")
            plot.origins, plot.landed, plot.sunk = calendar.places(), 0 * ALL, 0 * ALL
            self.hand_over([LIKELY])
            beat.play(plot.to(landed=ONLY_LIKELY, run_time=2.2))

        def count(pen: Pen) -> None:
            text, beside = (
                words("rainy_of", rainy=rainy, days=days),
                plot.at(said - 0.06, GROUPS.observed[LIKELY]),
            )
            plot.write(pen, "", text, beside, "left", Style.TITLE, CAREFUL.ink)

        with self.beat("waterline", rainy=rainy, days=days, share=GROUPS.observed[LIKELY]) as beat:
            beat.play(plot.to(sunk=ONLY_LIKELY, run_time=1.8), at="sink")
            beat.play(plot.reveal(f"levels.{LIKELY}", "y"), at="line")
            beat.play(plot.sketch("count", count), by="count")
        self.keyframe("waterline", said=said, share=GROUPS.observed[LIKELY])

    def all_stacks(self) -> None:
        calendar, plot = self.calendar, self.plot
        with self.ask("where") as beat:
            self.hand_over(OTHERS)
            beat.play(plot.conceal("count"), calendar.to(picked=0 * ALL), plot.to(landed=ALL, run_time=3))
            beat.play(calendar.leave(), self.headline("where"))
            plot.origins = None
            beat.play(plot.move(self.region))
        with self.clip("stacks"):
            with self.beat("diagonal", low=GROUPS.mean[0], high=GROUPS.mean[-1]) as beat:
                beat.play(plot.to(sunk=ALL, run_time=1.4))
                beat.play(plot.reveal("levels.0"), at="low")
                beat.play(plot.reveal(*(f"levels.{group}" for group in OTHERS[1:])), by="high")
                beat.play(plot.trace("diagonal"), at="diagonal")
                beat.play(self.headline("calibrated"), at="name")
            self.keyframe("diagonal")
        with self.beat("diagram") as beat:
            beat.play(plot.conceal("levels"), plot.reveal("points"), at="points")
            beat.play(plot.trace("curve"), self.headline("diagram"), at="name")

    def many_forecasts(self) -> None:
        model = ReliabilityPlot(MODEL, self.left, words("model_axis"), words("share_axis"), series=3)
        model.hide("histogram", "points", "curve")
        model.note("size", words("cases", n=MODEL.total), 0.02, 0.9, "right", Style.LABEL, Role.MUTED)

        def few(pen: Pen) -> None:
            groups = model.groups
            last = model.at(groups.mean[-1], groups.observed[-1] - 0.06)
            model.write(pen, "", words("cases", n=groups.cases[-1]), last, "below", ink=model.ink)

        with self.beat("bins") as beat:
            beat.play(self.plot.move(self.right))
            beat.play(model.unhide("size").enter())
            beat.play(model.reveal(*model.keys("histogram"), run_time=1.6), at="bins")
            beat.play(model.reveal(*model.keys("points"), run_time=1.2), at="point")
            beat.play(model.trace("curve"))
            beat.play(self.point_at(model[model.keys("points")[-1]]), model.sketch("few", few), at="counts")
        self.keyframe("bins")

    def hand_over(self, groups: list[int]) -> None:
        """The diagram draws these days from now on, at first just where the calendar had them."""
        self.calendar.gone[groups] = 1
        self.calendar.redraw()
        self.plot.unhide(*(f"stacks.{group}" for group in groups))
