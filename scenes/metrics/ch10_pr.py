"""The same sweep on other axes, and its area as one rectangle for each positive."""

from manim import Animation, linear

from metric_lectures.stage import (
    Chapter,
    Driver,
    Glyph,
    Pen,
    PrPlot,
    RocPlot,
    Role,
    Style,
    Text,
    Weight,
    Widget,
    by,
    morph,
    state,
    words,
    written,
)
from metrics_core import Cell, OperatingPoint, Sweep

from data import example, listed
from widgets.steps import PrecisionFraction
from widgets.world import beside_a_plane, lanes_of


class Rectangles(Widget[Sweep]):
    """Each positive's part of the area under a PR curve. `grown` raises them, and `levelled` evens them."""

    grown: float = state(0.0)
    levelled: float = state(0.0)

    @property
    def heights(self) -> list[float]:
        """The precision at which each positive is found, in that order."""
        return [float(self.data.pr.y[step]) for step in sorted(self.data.row_steps[self.data.labels])]

    def draw(self, pen: Pen) -> None:
        glyph, columns = Glyph.of_story(), self.region.columns(*[1] * self.data.positives, gap=0)
        for place, (own, column) in enumerate(zip(self.heights, columns, strict=True)):
            height, width = own + (self.data.ap - own) * self.levelled, min(0.4 * column.width, 56)
            risen = min(max(self.grown * len(columns) - place, 0), 1)
            rectangle = column.part(height=height * risen, up=0).inset(left=Weight.THIN, right=Weight.THIN)
            pen.faded(20 * risen).box(f"areas.{place}", rectangle, Role.CURVE, fill=0.4)
            pen.glyphs(f"cases.{place}", glyph, column.point(0.5, 0.13), width, Cell.TP)
            under_top = rectangle.point(0.5, 1) + by(down=Style.NAME.size)
            pen.faded(5 * risen - 4).text(
                f"heights.{place}", written(height), under_top, Style.NAME, room=column.width
            )


class PrecisionRecall(Chapter):
    def construct(self) -> None:
        self.cases, self.places = example(), beside_a_plane(self.region)
        self.sweep = self.cases.sweep
        self.turn_the_axes()
        with self.clip("pr"):
            self.precision_holds()
            self.one_tooth()
            self.to_the_end()
        self.one_rectangle_per_positive()
        self.close(keep=[self.pr, self.lanes])

    def turn_the_axes(self) -> None:
        self.lanes = lanes = lanes_of(self.cases, self.places.lanes)
        lanes.lights = 0 * lanes.lights
        roc = RocPlot(self.sweep, self.places.plane)
        self.pr = pr = PrPlot(self.sweep, self.places.plane, cases=1).hide("y.name")
        self.threshold = Driver(lanes.nobody, lanes.hide("handle"), pr)
        self.add(roc, lanes)
        with self.beat("plane") as beat:
            beat.play(self.headline("second"))
            beat.play(roc.conceal("curve", "x.name"), by="plane")
            beat.play(morph(roc, pr, keys={"y.name": "x.name"}, run_time=2), at="across")
            beat.play(pr.reveal("y.name"), by="up")
            beat.play(pr.note("best", f"{words('best')} ↗", 1, 0.93, "left"), by="best")

    def precision_holds(self) -> None:
        cases, lanes, pr, streak = self.cases, self.lanes, self.pr, self.cases.cautious
        self.fraction = PrecisionFraction(self.places.under, self.sweep, lanes=lanes)
        self.threshold.drive(self.fraction)
        with self.beat("holds", n=streak.tp, precision=streak.precision, recall=streak.recall) as beat:
            beat.play(pr.conceal("best"), lanes.reveal("handle"), lanes.flood(*Cell), self.headline())
            beat.play(self.fraction.enter(), by="fraction")
            beat.play(self.threshold.glide(streak.threshold), at="sweep", until="grows")
        first, second = (cases.rows_at(streak.step + more)[0] for more in (1, 2))
        scores = dict(zip(("first", "second"), cases.scores([first, second]), strict=True))
        with self.ask("who", **scores, class_name=cases.class_name(second)) as beat:
            beat.play(lanes.lift([first, second]), self.headline("who"), by="pair")

    def read_off(self, point: OperatingPoint, cell: Cell) -> Animation:
        """The precision at a point, beneath it."""

        def draw(pen: Pen) -> None:
            place = self.pr.at_step(point.step) + (by(-22, 0) if cell == Cell.FP else by(22, 0))
            pen.text(
                "",
                written(point.precision),
                place,
                Style.TITLE.at_most(52),
                cell,
                align="right" if cell == Cell.FP else "left",
            )

        return self.pr.sketch(f"readings.{cell}", draw, 0.4)

    def one_tooth(self) -> None:
        cases, lanes, pr, glide = self.cases, self.lanes, self.pr, self.threshold.glide
        dropped, lifted = (cases.stop(cases.cautious.step + more) for more in (1, 2))
        values = {"kg": cases.scores(cases.rows_at(dropped.step))[0], "dropped": dropped.precision}
        with self.beat("breaks", top=dropped.tp, bottom=dropped.flagged, **values) as beat:
            beat.play(lanes.lift(cases.rows_at(dropped.step)), self.headline("teeth"))
            beat.play(glide(dropped.threshold), until="makes")
            beat.play(self.read_off(dropped, Cell.FP), by="dropped")
        with self.beat("lifts", top=lifted.tp, bottom=lifted.flagged, lifted=lifted.precision) as beat:
            beat.play(lanes.lift(cases.rows_at(lifted.step)))
            beat.play(glide(lifted.threshold), until="makes")
            beat.play(self.read_off(lifted, Cell.TP), by="lifted")
            beat.play(lanes.lift(), pr.sketch("tooth", lambda pen: self.draw_tooth(pen, dropped)), by="tooth")
        self.keyframe("breaks")
        self.linger()

    def draw_tooth(self, pen: Pen, dropped: OperatingPoint) -> None:
        tip = self.pr.at_step(dropped.step) + by(down=26)
        pen.arrow("arrow", tip + by(down=80), tip, Role.TEXT)
        pen.text("name", words("tooth"), tip + by(down=116), Style.NAME)

    def to_the_end(self) -> None:
        pr, prevalence = self.pr, self.sweep.prevalence
        with self.beat("rest", prevalence=prevalence) as beat:
            beat.play(pr.conceal("tooth", "readings", run_time=0.3))
            beat.play(self.threshold.glide(self.lanes.everybody), until="level")
            guessing = pr.note(
                "guessing", words("guessing"), 0.22, prevalence, "below", Style.LABEL, Role.MUTED
            )
            beat.play(pr.trace("guess"), guessing, at="guess")
            beat.play(self.headline(), at="name")
        self.keyframe("curve")
        self.linger()

    def one_rectangle_per_positive(self) -> None:
        pr, sweep = self.pr, self.sweep
        rectangles = Rectangles(pr.area, sweep)
        keys = rectangles.keys("cases")
        result = Text(words("ap_is", ap=sweep.ap), self.places.under, Style.HERO, Role.CURVE)
        heights = listed(f"{round(height, 2):g}" for height in rectangles.heights)
        self.add(rectangles.hide(*keys))
        with self.beat("area", ap=sweep.ap, heights=heights) as beat:
            exits = (
                pr.conceal("guess", "guessing", "head", "grid", "steps"),
                pr.to(cases=0, whole=True),
                self.fraction.leave(),
            )
            beat.play(self.headline("area_heading"), self.lanes.focus(Cell.TP), *exits)
            figures = map(self.lanes.figure, self.cases.rows(True)[::-1])
            beat.play(rectangles.arrive(keys, figures, 1.1))
            beat.play(rectangles.to(grown=1, rate_func=linear), until="found")
            beat.wait_for("mean")
            self.keyframe("rectangles")
            beat.play(rectangles.to(levelled=1), pr.mute("curve"), until="value")
            beat.play(result.enter(), self.headline("ap_heading"), by="name")
        self.keyframe("ap", ap=sweep.ap)
        self.linger()
        self.play(
            rectangles.leave(),
            result.leave(),
            pr.reveal("grid", "head", "curve"),
            self.lanes.focus(),
        )
