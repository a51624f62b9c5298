"""Whether scores between 0 and 1 can be taken at their word."""

import numpy as np

from metric_lectures.stage import BrierBars, Chapter, numerals, own_data, words
from metrics_core import Miscalibration

from widgets.calibration import Diagram, Group, legend_of
from widgets.cases import Cases, beside_a_plane
from widgets.verdict import give_verdict

UNPROVEN = (Miscalibration.CANNOT_TELL, Miscalibration.TOO_FEW, Miscalibration.NOT_INDEPENDENT)


class TakenAtTheirWord(Chapter):
    def construct(self) -> None:
        self.model, self.cases = own_data().model, Cases(self.region)
        self.column, plane = beside_a_plane(self.region)
        self.plot = Diagram(self.cases, plane)
        self.add(self.cases)
        self.one_group()
        self.every_group()
        self.which_way()
        self.brier_score()
        give_verdict(self)

    def one_group(self) -> None:
        plot, groups, (above, under) = self.plot, self.plot.groups, self.column.rows(3, 1, gap=0.4)
        # A full group of middling forecasts makes the plainest example.
        plainness = np.sqrt(groups.cases) * groups.mean * (1 - groups.mean)
        self.first = int(np.argmax(np.where(plot.is_joined, plainness, -1)))
        self.group = group = Group(self.cases, groups, self.first, under).hide("seen")
        with self.beat("promise", **group.shares) as beat:
            beat.play(self.headline(), self.cases.move(above))
            beat.play(plot.enter())
            beat.play(group.enter(), self.cases.mute("names", "scale"), at="group")
            beat.play(group.reveal("seen"), at="seen")
            beat.play(plot.arrive(f"points.{self.first}", group["seen.share"]))

    def every_group(self) -> None:
        plot, group = self.plot, self.group
        has_luck = self.model.rows.independent
        with self.clip("calibration"), self.beat("curve" if has_luck else "curve__dependent") as beat:
            for place in range(len(plot.groups)):
                beat.play(group.to(0.25, group=float(place)), plot.reveal(f"points.{place}", run_time=0.25))
            beat.play(
                plot.trace("curve"),
                group.leave(),
                self.headline("curve"),
                self.cases.reveal("names", "scale"),
            )
            self.add(legend := legend_of(plot, group.region))
            beat.play(plot.reveal("histogram"), legend.reveal("histogram"), at="bars")
            beat.play(plot.trace("diagonal"), legend.reveal("diagonal"), at="diagonal")
            if has_luck:
                beat.play(plot.reveal("luck"), legend.reveal("luck"), self.headline("luck"), at="luck")

    def which_way(self) -> None:
        kind, sweep, groups = self.model.miscalibration, self.cases.data, self.plot.groups
        said, seen = map(numerals.percent, (float(np.mean(sweep.scores)), sweep.prevalence))
        points = numerals.roughly(100 * groups.calibration_error, digits=2)[0]
        low, high = self.plot.luck
        strays = int(np.sum((groups.observed < low) | (groups.observed > high)))
        if strays and kind is Miscalibration.CANNOT_TELL:  # The verdict must not deny what the picture shows.
            with self.beat("strays__some", n=strays, bands=len(groups)) as beat:
                beat.play(self.headline("strays__some", n=strays, bands=len(groups)))
        with self.beat(f"lean__{kind}", said=said, seen=seen, gap=points) as beat:
            beat.play(self.headline(f"lean__{kind}"), at="verdict")
            if kind not in UNPROVEN:
                beat.play(self.plot.trace("errors"))
        self.keyframe(
            "lean" if self.model.rows.independent else "lean__dependent", verdict=words(f"lean__{kind}")
        )

    def brier_score(self) -> None:
        scores = self.model.calibration
        assert scores
        fall = BrierBars(scores, self.column).hide("discrimination", "miscalibration", "brier")
        parts = fall.texts
        with self.beat("brier", **parts) as beat:
            beat.play(self.headline("brier_is"))
            beat.play(self.leave(keep=[self.plot]), self.plot.conceal("luck"), by="uncertainty")
            beat.play(fall.enter())
            for part in ("discrimination", "miscalibration", "brier"):
                beat.play(fall.reveal(part), at=part)
        self.keyframe("brier", brier=parts["brier"], uncertainty=parts["uncertainty"])
        is_lower = parts["brier"] != parts["uncertainty"] and scores.brier < scores.uncertainty
        with self.beat(f"worth__{'more' if is_lower else 'no_more'}") as beat:
            beat.play(fall.mute("discrimination", "miscalibration"), at=0.8)
