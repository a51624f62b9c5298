"""The end of the sigmoid's chapter: prices give a probability at which flagging breaks even."""

from dataclasses import dataclass

import numpy as np

from metric_lectures.stage import Chapter, Driver, Region, in_cut
from metrics_core import break_even_probability

from data import CHEAP, WorkedExample
from widgets.sigmoid import Sigmoid
from widgets.sigmoid_notes import PANEL_WIDTH, draw_break_even, draw_counted, draw_test_set

DEFAULT = 0.5  # The probability at which software flags a case, unless it is told otherwise.


@dataclass(frozen=True)
class BreakEven:
    """The score at which flagging starts to pay, by the curve, and whether counting the costs agrees."""

    threshold: float  # If it is not on the ruler, the nearer end stands in for it.
    is_on_the_ruler: bool
    agrees: bool | None  # With the stretch that counting finds cheapest. None if the two are not compared.
    spoken: dict[str, object]


@dataclass
class Pricing:
    scene: Chapter
    cases: WorkedExample
    curve: Sigmoid
    panel: Region
    threshold: Driver

    def play(self) -> None:
        dear = self.cases.dear
        low = self.break_even("low", dear, CHEAP)
        self.only_a_default(low)
        differed = low.agrees is False
        if low.agrees is not None and in_cut("sigmoid/choices"):
            high = self.break_even("high", CHEAP, dear)
            if high.is_on_the_ruler:
                self.swap_the_prices(high)
            differed |= high.agrees is False
        if in_cut("sigmoid/test_set"):
            self.ask_for_a_test_set(differed)

    def break_even(self, key: str, miss: int, false_alarm: int) -> BreakEven:
        """Sketch what a pair of prices calls for, by the curve and by counting."""
        curve, stretch = self.curve, self.cases.stretch(self.cases.cheapest(miss, false_alarm))
        curve.sketch(key, lambda pen: draw_break_even(pen, self.panel, miss, false_alarm))
        score = self.cases.model.value_at(break_even_probability(miss=miss, false_alarm=false_alarm))
        spoken: dict[str, object] = {"kg": curve.spoken(score), "odds": miss + false_alarm, "counted": False}
        if not curve.low < score < curve.high:
            return BreakEven(float(np.clip(score, curve.everybody, curve.nobody)), False, None, spoken)
        if not stretch or not in_cut("cost"):
            return BreakEven(score, True, None, spoken)
        low, high = stretch
        agrees = bool(low < score <= high)
        curve.sketch(f"counted.{key}", lambda pen: draw_counted(pen, curve, low, high, score))
        spoken |= {"counted": True, "low": low, "high": high, "agrees": agrees}
        return BreakEven(score, True, agrees, spoken)

    def only_a_default(self, even: BreakEven) -> None:
        curve, glide, dear = self.curve, self.threshold.glide, self.cases.dear
        half = self.cases.model.value_at(DEFAULT)
        start = half if curve.low < half < curve.high else self.threshold.value
        claims = {"plain": start == half and not self.cases.are_fractions, "reached": even.is_on_the_ruler}
        values = even.spoken | claims
        with self.scene.beat("default", p=DEFAULT, miss=dear, false_alarm=CHEAP, **values) as beat:
            beat.play(glide(start), self.scene.headline("default_heading", p=DEFAULT), until="only")
            beat.play(curve.conceal("threads", "path.likelier", "path.beyond"))
            beat.play(curve.to(after=PANEL_WIDTH), by="group")
            beat.play(curve.reveal("low.title", "low.group"), curve.mute("cases", "curve"))
            beat.play(curve.conceal("low.group"), curve.reveal("low.clear"), at="pass")
            beat.play(curve.reveal("low.bills.clear"))
            beat.play(curve.reveal("low.flag"), at="flag")
            beat.play(curve.reveal("low.bills.flag"))
            beat.play(curve.reveal("cases", "curve"), by="lower")
            beat.play(glide(even.threshold), until="balance")
            if even.agrees is not None:
                beat.play(curve.reveal("counted.low"), at="counted")
        self.scene.keyframe("prices", miss=dear, odds=dear + CHEAP)
        self.scene.linger()

    def swap_the_prices(self, even: BreakEven) -> None:
        curve = self.curve
        with self.scene.beat("choices", dear=self.cases.dear, **even.spoken) as beat:
            beat.play(curve.conceal("low", "counted.low", run_time=0.4))
            beat.play(curve.reveal("high.title", "high.clear", "high.flag", "high.bills"))
            beat.play(self.threshold.glide(even.threshold), until="there")
            if even.agrees is not None:
                beat.play(curve.reveal("counted.high"), at="counted")

    def ask_for_a_test_set(self, differed: bool) -> None:
        curve = self.curve
        strangers = curve.sketch("test", lambda pen: draw_test_set(pen, self.panel))
        with self.scene.beat("test_set", differed=differed) as beat:
            beat.play(curve.conceal("low", "high"))
            beat.play(self.scene.headline("test_heading"), by="test")
            beat.play(strangers)
        self.scene.wait(1)
        self.scene.play(curve.conceal("test", "counted"))
