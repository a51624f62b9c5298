"""The threshold in use, beside the best for each goal."""

from manim import Create, FadeIn, FadeOut, Transform, VGroup
from strip import STRIP, ScoreStrip
from wording import rule

from metric_lectures.stage import (
    Box,
    Chapter,
    Cut,
    Label,
    Live,
    Role,
    Ruler,
    Slider,
    TitleCard,
    at,
    dashed,
    hop,
    line,
    numerals,
    own_data,
    ring,
    rise,
    words,
    written,
)
from metrics_core import Cell, Metric, OperatingPoint, ThresholdSource

TABLE = Box(110, 612, 1704, 330)
NAME_LEFT, THRESHOLD_LEFT = 130, 450
DECIMALS = 3  # Rival thresholds often agree to two.
COUNTS = {Cell.TP: 920, Cell.FN: 1090, Cell.FP: 1290}
RATES = {Metric.PRECISION: 1470, Metric.RECALL: 1635, Metric.F1: 1796}


class Row(Live):
    """One line of the table. It follows the threshold until that has arrived."""

    def __init__(self, name: str, box: Box, last: Cut) -> None:
        self.box, y = box, box.y
        room = THRESHOLD_LEFT - NAME_LEFT - 16
        self.title = Label(name, at(NAME_LEFT, y), size=32, bold=True, align="left", max_width=room)
        size = 32 if len(last.number) < 14 else 28
        self.threshold = Label("", at(THRESHOLD_LEFT, y), size=size, bold=True, align="left")
        self.counts = {
            cell: Label("", at(x, y), size=32, ink=cell, bold=True, align="right")
            for cell, x in COUNTS.items()
        }
        self.rates = {metric: Label("", at(x, y), size=32, align="right") for metric, x in RATES.items()}
        super().__init__(self.title, self.threshold, *self.counts.values(), *self.rates.values())

    def show(self, point: OperatingPoint) -> None:
        assert isinstance(point, Cut)
        self.threshold.set_text(f"{point.sign} {point.number}")
        for cell, label in self.counts.items():
            label.set_text(written(point[cell]))
        for metric, label in self.rates.items():
            label.set_text(numerals.rate(point.rate(metric), DECIMALS))


class ChooseAThreshold(Chapter):
    def construct(self) -> None:
        self.assessment = found = own_data().assessment
        self.ruler = Ruler(own_data().rows.sweep)
        self.starts_at_youden = found.at_source is ThresholdSource.YOUDEN
        # Youden's J stands in as a goal only if the educator has named none.
        adds_youden = not (self.starts_at_youden or found.cheapest or found.within_budget)
        extras = [adds_youden, found.cheapest, found.within_budget]
        self.pitch = min(96, TABLE.height / (2 + sum(map(bool, extras))))
        self.rows: list[Row] = []
        self.visited: list[Cut] = []
        self.start()
        self.best_by_f1()
        if adds_youden:
            self.visit("youden__best", words("goal__youden"), found.best_youden)
        self.best_by_cost()
        self.best_within_budget()
        self.which_is_right()
        self.farewell()

    def start(self) -> None:
        found, strip = self.assessment, ScoreStrip(self.ruler)
        self.slider = Slider(self.ruler, self.ruler.nobody, STRIP, own_data().unit)
        self.slider.drive(strip.picture)
        self.mark = ring(self.next_box())
        with self.beat("choose") as beat:
            beat.play(self.headline(), FadeIn(strip, self.slider.handle))
            beat.play(rise(*self.header(), run_time=1.2))
        cut = found.at if self.starts_at_youden else self.ruler.cut_for(found.at.threshold)
        self.visit(f"start__{found.at_source}", words(f"goal__{found.at_source}"), cut)

    def header(self) -> VGroup:
        y = TABLE.top - 34
        names = {f"meaning_{cell}": x for cell, x in COUNTS.items()}
        names |= {metric.value: x for metric, x in RATES.items()}
        return VGroup(
            line(at(TABLE.left, TABLE.top - 6), at(TABLE.right, TABLE.top - 6), ink=Role.LINE),
            Label(words("threshold"), at(THRESHOLD_LEFT, y), size=28, ink=Role.MUTED, align="left"),
            *(
                Label(words(name), at(x, y), size=28, ink=Role.MUTED, align="right")
                for name, x in names.items()
            ),
        )

    def best_by_f1(self) -> None:
        best = self.assessment.best_f1
        self.visit("f1", words("goal_f1"), best, f1=numerals.rate(best.f1, DECIMALS))

    def best_by_cost(self) -> None:
        found = self.assessment
        if found.cheapest and (prices := found.goals.prices):
            # Twelve digits hide the binary residue of prices such as 0.1.
            (total,) = numerals.roughly(found.cost(found.cheapest) or 0, digits=12)
            miss, false_alarm = numerals.exact(prices.miss), numerals.exact(prices.false_alarm)
            self.visit(
                "cost__best",
                words("goal__cost"),
                found.cheapest,
                miss=miss,
                false_alarm=false_alarm,
                total=total,
            )

    def best_within_budget(self) -> None:
        found = self.assessment
        if found.within_budget and found.goals.max_fpr is not None:
            budget = numerals.exact(found.goals.max_fpr)
            self.visit(
                "budget__best", words("goal__budget", budget=budget), found.within_budget, budget=budget
            )

    def next_box(self) -> Box:
        return Box(TABLE.left, TABLE.top + self.pitch * len(self.rows) + 2, TABLE.width, self.pitch - 4)

    def visit(self, beat_id: str, name: str, point: OperatingPoint, **values: str) -> None:
        """Glide to the point, and leave a row in the table and a mark on the axis."""
        cut = point if isinstance(point, Cut) else self.ruler.cut(point.step)
        row = Row(name, self.next_box(), cut)
        if any(cut.step == earlier.step for earlier in self.visited):
            outcome = words("outcome__same")
        else:
            outcome = words("outcome__new", tp=cut.tp, fn=cut.fn, fp=cut.fp)
        self.slider.drive(row)
        with self.beat(beat_id, rule=rule(cut), outcome=outcome, **values) as beat:
            frame = Transform(self.mark, ring(row.box)) if self.rows else Create(self.mark)
            beat.play(FadeIn(row), frame, run_time=0.6)
            beat.play(self.slider.glide(cut), at=0.5, until=1.7)
            self.slider.release(row)
            self.add(dashed(STRIP.point(cut.place, 0), STRIP.point(cut.place, 1), Role.TEXT, 2))
            beat.play(hop(*row.counts.values(), run_time=1.6), at=2.1)
        self.rows.append(row)
        self.visited.append(cut)

    def which_is_right(self) -> None:
        with self.ask("which") as beat:
            beat.play(FadeOut(self.mark), self.headline("which"))
        first = self.rows[0 if self.starts_at_youden else 1]
        tuned = ring(first.box.joined(self.rows[-1].box))
        with self.beat("depends") as beat:
            beat.play(hop(*(row.counts[Cell.FN] for row in self.rows)), at=0.4)
            beat.play(hop(*(row.counts[Cell.FP] for row in self.rows)), at=0.7)
        self.keyframe("table")
        with self.beat("tuned") as beat:
            beat.play(Create(tuned), self.headline("tuned"))
            beat.play(self.headline("test"), at=1)
        self.keyframe("tuned")

    def farewell(self) -> None:
        with self.beat("farewell") as beat:
            self.heading = None
            beat.play(self.leave())
            beat.play(TitleCard(words("moral")).enter(), until=1)
        self.wait(2)
        self.close()
