"""Whether scores between 0 and 1 can be taken at their word."""

import numpy as np

from metric_lectures.stage import Chapter, numerals, own_data, words
from metrics_core import NEARLY_SURE, Miscalibration, Surprise, surprises_in

from data import fine_rate
from widgets.calibration import FEWEST_JOINED, CloseUp, Diagram, ForecastBand, legend_of
from widgets.cases import ClassLanes
from widgets.layout import beside_a_plane
from widgets.squares import EXAMPLE, Squares
from widgets.verdict import give_verdict

UNPROVEN = (Miscalibration.CANNOT_TELL, Miscalibration.TOO_FEW, Miscalibration.NOT_INDEPENDENT)
ROUND_ODDS = (10, 100, 1_000, 10_000)


class TakenAtTheirWord(Chapter):
    def construct(self) -> None:
        self.model, self.cases = own_data().model, ClassLanes(self.region)
        self.column, plane = beside_a_plane(self.region)
        self.plot = Diagram(self.cases, plane)
        self.fault: dict[str, str] = {}  # What was said and seen in a band that failed its test.
        self.add(self.cases)
        self.one_group()
        self.every_group()
        # With no direction to name, the verdict rests on single bands, and must not deny what they show.
        if self.model.miscalibration in (Miscalibration.CANNOT_TELL, Miscalibration.UNEVEN):
            self.look_closer()
        self.which_way()
        self.brier_score()
        give_verdict(self, self.fault)

    def one_group(self) -> None:
        plot, groups, (above, under) = self.plot, self.plot.groups, self.column.rows(2, 1, gap=0.4)
        # A full group of middling forecasts makes the plainest example.
        plainness = np.sqrt(groups.cases) * groups.mean * (1 - groups.mean)
        self.first = int(np.argmax(np.where(plot.is_joined, plainness, -1)))
        self.group = group = ForecastBand(self.cases, groups, self.first, under).hide("seen")
        with self.beat("promise", **group.shares) as beat:
            beat.play(self.headline(), self.cases.move(above))
            beat.play(plot.enter())
            beat.play(group.enter(), self.cases.conceal("names", "scale"), at="group")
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
            beat.play(plot.trace("diagonal"), legend.reveal("diagonal"), at="diagonal")
            if has_luck:
                beat.play(plot.reveal("luck"), legend.reveal("luck"), self.headline("luck"), at="luck")

    def look_closer(self) -> None:
        plot, groups, told = self.plot, self.plot.groups, None
        if strays := plot.strays:
            with self.beat("strays__some", n=len(strays), bands=len(groups)) as beat:
                heading = self.headline("strays__some", n=len(strays), bands=len(groups))
                beat.play(heading, plot.reveal("strays"), plot.mute("curve", "points"))
        surprises = {(band.low, band.high): band for band in surprises_in(self.cases.data)}
        # What is promised of a very few cases would give their scores away.
        if large := [group for group in strays if groups.cases[group] >= FEWEST_JOINED]:
            group = max(large, key=lambda n: ((groups.low[n], groups.high[n]) in surprises, groups.cases[n]))
            low, high, mean = (float(values[group]) for values in (groups.low, groups.high, groups.mean))
            told = Surprise(low, high, mean, int(groups.cases[group]), int(groups.positives[group]))
            self.close_up("band", surprises.get((low, high), told), numerals.percent(mean))
        for band in surprises.values():
            is_high = band.low >= NEARLY_SURE
            is_new = told is None or (told.low, told.high) != (band.low, band.high)
            if (is_high or band.high <= 1 - NEARLY_SURE) and is_new and band.cases >= FEWEST_JOINED:
                edge = numerals.percent(NEARLY_SURE if is_high else round(1 - NEARLY_SURE, 9))
                self.close_up("high" if is_high else "low", band, edge)
                break
        self.play(plot.reveal("curve", "points", run_time=0.3))

    def close_up(self, kind: str, band: Surprise, said: str) -> None:
        view = CloseUp(self.cases, band, self.group.region, positive=kind != "high").hide("promised", "found")
        with self.beat(f"close__{kind}", cases=band.cases, said=said, about=view.about, n=view.found) as beat:
            beat.play(self.headline(f"close__{kind}", said=said), self.leave(keep=[self.cases, self.plot]))
            beat.play(view.enter(), self.cases.conceal("names", "scale"))
            beat.play(view.reveal("promised"), at="promised")
            beat.play(view.reveal("found"), at="found")
        self.fault = {}
        if band.p_value is not None:
            self.fault = {
                "said": numerals.percent(band.mean),
                "seen": numerals.percent(band.positives / band.cases),
            }
            odds = numerals.exact(max(n for n in ROUND_ODDS if n * band.p_value < 1))
            way = "high" if band.positives < band.cases * band.mean else "low"
            with self.beat(f"odds__{way}", odds=odds) as beat:
                beat.play(self.headline("odds__luck", odds=odds))
                beat.play(self.headline(f"odds__{way}"), at="way")
        self.linger()

    def which_way(self) -> None:
        kind, sweep, groups = self.model.miscalibration, self.cases.data, self.plot.groups
        said, seen = map(numerals.percent, (float(np.mean(sweep.scores)), sweep.prevalence))
        points = numerals.roughly(100 * groups.calibration_error, digits=2)[0]
        key, shares = ("band", self.fault) if self.fault else (kind, {"said": said, "seen": seen})
        with self.beat(f"lean__{key}", gap=points, **shares) as beat:
            beat.play(self.headline(f"lean__{kind}"), at="verdict")
            if kind is Miscalibration.UNEVEN and self.plot.strays:
                # The longest gaps are often those of small bands, and within luck.
                gaps = [f"errors.{group}" for group in self.plot.strays]
                beat.play(self.plot.trace(*gaps), self.plot.mute("curve", "points"))
            elif kind not in UNPROVEN:
                beat.play(self.plot.trace("errors"))
        self.keyframe(
            "lean" if self.model.rows.independent else "lean__dependent", verdict=words(f"lean__{kind}")
        )

    def brier_score(self) -> None:
        scores = self.model.calibration
        assert scores
        squares = Squares(self.region, self.cases.data, scores)
        squares.hide("example.negative", "example.positive", "all", "brier", "fixed")
        with self.beat("square", forecast=numerals.exact(EXAMPLE)) as beat:
            beat.play(self.headline("brier_is"), self.leave(), squares.enter())
            for outcome, name in enumerate(("negative", "positive")):
                beat.play(squares.reveal(f"example.{name}", run_time=0.4), at=name)
                beat.play(squares.to(1.4, grown=(np.arange(2) <= outcome).astype(float)))
        parts = {"brier": fine_rate(scores.brier), "uncertainty": fine_rate(scores.uncertainty)}
        with self.beat("brier", **parts) as beat:
            beat.play(squares.conceal("example"), squares.trace("all", run_time=1.6))
            beat.play(squares.arrive("brier.square", squares["all"]), at="average")
            beat.play(squares.reveal("brier.value", "brier.name", run_time=0.4))
            beat.play(squares.reveal("fixed"), at="uncertainty")
        self.keyframe("brier", **parts)
        is_lower = parts["brier"] != parts["uncertainty"] and scores.brier < scores.uncertainty
        if is_lower:
            self.linger()
        else:
            with self.beat("worth__no_more") as beat:
                beat.play(squares.mute("all"))
