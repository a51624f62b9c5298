"""A probability is the weight axis, bent: the same handle on another scale."""

import numpy as np
from manim import Create, FadeIn, FadeOut, GrowFromPoint, ReplacementTransform, Transform, VGroup

from metric_lectures.stage import (
    Axis,
    Beat,
    Box,
    Chapter,
    Figure,
    Formula,
    Label,
    Layer,
    Lineup,
    Live,
    PeopleAxis,
    Pill,
    Role,
    Scale,
    ScoreDots,
    Shape,
    SigmoidPlot,
    Threshold,
    Tween,
    TwoScaleHandle,
    at,
    block,
    by,
    color,
    dashed,
    dot,
    hop,
    line,
    outlines,
    pixels,
    rise,
    rounded_up,
    staggered,
    swap,
    words,
)
from metrics_core import Cell, Logistic, OperatingPoint, fit_logistic, ten_people

PLOT = Box(290, 200, 1480, 530)
KILOGRAMS = Scale(PLOT, 40, 83)
LENS = Box(1260, 400, 500, 300)
DEFAULT, SCREENING, BLOCKING = 0.5, 0.2, 0.9


class ProbabilityZone(Live):
    """The flagged stretch of the probability axis."""

    def __init__(self, plot: SigmoidPlot) -> None:
        self.plot = plot
        self.shade = Shape(outlines.NOTHING, fill=0.14, layer=Layer.PANEL)
        super().__init__(self.shade)

    def show(self, point: OperatingPoint) -> None:
        _, y = pixels(self.plot.on_probability_axis(point.threshold))
        self.shade.set_points(outlines.rectangle(Box(PLOT.left, PLOT.top, 64, y - PLOT.top)))


class Sigmoid(Chapter):
    def construct(self) -> None:
        self.sweep = ten_people()
        self.model = fit_logistic(self.sweep.labels, self.sweep.scores)
        self.any_score()
        self.squeeze_it()
        self.fit_the_people()
        with self.clip("sigmoid"):
            self.from_kilograms_to_one_half()
            self.zoom_in()
        self.two_scales()
        self.the_order_never_changes()
        self.only_a_default()
        self.close()

    def any_score(self) -> None:
        self.z = z = Scale(PLOT, -7, 7)
        self.z_axis = Axis(z, words("z"), range(-6, 7, 2))
        self.z_axis.title.shift(by(down=50))
        self.scores = np.arange(-6.0, 6.5)
        self.samples = [dot(z.point(score), 11) for score in self.scores]
        self.network = network(at(PLOT.x, 350))
        people = PeopleAxis(self.sweep, Box(150, PLOT.bottom - 124, 1620, 124))
        inputs = self.network[0][1:]
        with self.beat("score") as beat:
            beat.play(self.headline(), FadeIn(people.axis, people.lineup), run_time=0.6)
            beat.play(rise(*self.network, run_time=1.2), at=0.5)
            fed = (
                FadeOut(figure, target_position=inputs[row % 3], scale=0.3)
                for row, figure in enumerate(people.lineup)
            )
            beat.play(staggered(fed), FadeOut(people.axis), until=1.4)
            beat.play(Create(self.z_axis.line), rise(self.z_axis.numbers, self.z_axis.title))
            outputs = (GrowFromPoint(sample, self.network[-1][-1].get_center()) for sample in self.samples)
            beat.play(staggered(outputs, spread=3), until=2)

    def squeeze_it(self) -> None:
        self.pure = pure = SigmoidPlot(Logistic(1, 0), self.z)
        formula = Formula("sigma(z) = 1/(1 + e^(-z))", at(1450, 560), size=64)
        pairs = list(zip(self.samples, self.scores, strict=True))
        with self.beat("squeeze") as beat:
            beat.play(FadeOut(self.network), FadeIn(pure.frame), Create(pure.curve), until=0.35)
            beat.play(
                staggered(mark.animate.move_to(pure.on_curve(score)) for mark, score in pairs), until=0.65
            )
            squeezed = (mark.copy().animate.move_to(pure.on_probability_axis(score)) for mark, score in pairs)
            beat.play(staggered(squeezed), until=1.1)
            beat.play(rise(formula), at=1.2)
        self.keyframe("squeeze")

    def fit_the_people(self) -> None:
        self.plot = plot = SigmoidPlot(self.model, KILOGRAMS)
        ground = Scale(Box(PLOT.left, PLOT.bottom, PLOT.width, 92), KILOGRAMS.low, KILOGRAMS.high)
        self.axis, self.lineup = (
            Axis(ground, words("axis"), self.sweep.scores),
            Lineup(self.sweep, ground, 29),
        )
        self.dots = ScoreDots(self.sweep, plot.on_curve)
        stems = [line(KILOGRAMS.point(kg), plot.on_curve(kg), ink=Role.LINE) for kg in self.sweep.scores]
        light, middle, heavy = shown = self.sweep.scores[[0, len(stems) // 2, -1]]
        p_light, p_middle, p_heavy = map(self.model.probability, shown)
        self.readings = [
            Label(
                words("probability_is", p=self.model.probability(kg)),
                plot.on_curve(kg) + offset,
                size=36,
                bold=True,
            )
            for kg, offset in zip(shown, (by(34, -66), by(-60, -54), by(-24, -46)), strict=True)
        ]
        with self.beat(
            "fit",
            light=light,
            middle=middle,
            heavy=heavy,
            p_light=p_light,
            p_middle=p_middle,
            p_heavy=p_heavy,
        ) as beat:
            beat.play(self.leave(keep=[self.pure]), run_time=0.4)
            beat.play(ReplacementTransform(self.pure, plot), rise(self.axis, self.lineup), until=1)
            heads = (
                GrowFromPoint(mark, figure.get_top())
                for mark, figure in zip(self.dots, self.lineup, strict=True)
            )
            beat.play(staggered(heads, spread=2), staggered(map(Create, stems), spread=2), until=2)
            for place, kg, reading in zip((2, 3, 4), shown, self.readings, strict=True):
                beat.play(hop(self.lineup.scored(kg)), rise(reading), at=place)
        self.keyframe("fit")

    def from_kilograms_to_one_half(self) -> None:
        self.crossing = kg = self.model.value_at(DEFAULT)
        self.handle = handle = TwoScaleHandle(
            self.plot, lambda kg: words("kilograms", value=rounded_up(kg)), drop=186
        )
        self.threshold = Threshold(self.sweep, kg, handle)
        corner = self.plot.on_curve(kg)
        self.zero = Label(words("z_is_zero"), corner + by(-80, -56), size=40, bold=True)
        cells = self.sweep.cells(kg)
        with self.beat("half", p=DEFAULT, kg=kg) as beat:
            beat.play(FadeOut(*self.readings))
            beat.play(FadeIn(handle.probability_pill, scale=1.5), at=0.35)
            unknown = Pill(words("unknown"), KILOGRAMS.point(45, -186), size=32)
            beat.play(rise(unknown), at=0.65, run_time=0.4)
            beat.play(unknown.animate.move_to(handle.score_pill), until=1)
            beat.play(swap(unknown, handle.score_pill, 0.4))
            self.trace(beat, handle.riser, until=2)
            self.trace(beat, handle.runner, until=2.65)
            beat.play(hop(handle.probability_pill), run_time=0.6)
            beat.play(rise(self.zero), at=3.2)
            painted = self.dots.copy()
            painted.show(self.threshold.point)
            colours = (figure.animate.paint(cell) for figure, cell in zip(self.lineup, cells, strict=True))
            beat.play(FadeIn(handle.zone), Transform(self.dots, painted), *colours, at=4)
        self.threshold.drive(self.dots, self.lineup)
        self.keyframe("half", p=DEFAULT, kg=kg)

    def trace(self, beat: Beat, path: Shape, until: float) -> None:
        """Draw a dashed line behind a travelling spark."""
        start, end = path.points[0], path.points[-1]
        spark = dot(start, 11).set_z_index(Layer.HANDLE)
        self.add(spark)
        travel = Tween(lambda share: spark.move_to(start + (end - start) * share), spark)
        beat.play(Create(path, rate_func=travel.rate_func), travel, until=until)
        self.remove(spark)

    def zoom_in(self) -> None:
        kg = self.sweep.scores[self.sweep.scores < self.crossing].max()
        corner = self.plot.on_curve(self.crossing)
        power = 22

        def magnified(score: float) -> np.ndarray:
            return LENS.center + by(50, -10) + power * (self.plot.on_curve(score) - corner)

        x, y = pixels(magnified(self.crossing))
        lens = VGroup(
            block(LENS, Role.PANEL, radius=16, width=3).set_stroke(color(Role.MUTED)),
            line(*map(magnified, (self.crossing - 0.37, self.crossing + 0.24)), ink=Role.CURVE, width=7),
            dashed(at(x, y), at(LENS.left + 12, y), Role.TEXT, 3),
            dashed(at(x, y), at(x, LENS.bottom - 12), Role.TEXT, 3),
            dot(magnified(kg), 17, Cell.FN),
            Label(
                words("kilograms", value=self.crossing), at(x + 16, LENS.bottom - 34), size=32, align="left"
            ),
            Label(words("probability_is", p=DEFAULT), at(LENS.left + 20, y - 26), size=32, align="left"),
            Label(
                words("just_short", kg=kg, p=self.model.probability(kg)),
                at(LENS.left + 20, LENS.top + 42),
                size=40,
                ink=Cell.FN,
                bold=True,
                align="left",
            ),
        ).set_z_index(Layer.SPOTLIT)
        cx, cy = pixels(corner)
        window = Box.centered(cx - 2, cy, 52, 44)
        rays = VGroup(
            block(window, Role.MUTED, fill=0, radius=6, width=2),
            line(window.point(1, 1), LENS.point(0, 0.97)),
            line(window.point(1, 0), LENS.point(0, 0.03)),
        )
        with self.beat("zoom", kg=kg) as beat:
            beat.play(Create(rays), GrowFromPoint(lens, corner), until=1.1)
            beat.play(hop(self.lineup.scored(kg)), at=1.6)
        self.keyframe("zoom", kg=kg)
        self.lens = VGroup(lens, rays, self.zero)

    def two_scales(self) -> None:
        kg = 55
        with self.beat("handle", kg=kg, p=self.model.probability(kg)) as beat:
            beat.play(FadeOut(self.lens), self.headline("handle"))
            beat.play(self.threshold.glide(69), until=1)
            beat.play(self.threshold.glide(kg), until=1.7)

    def the_order_never_changes(self) -> None:
        column = ScoreDots(self.sweep, lambda kg: self.plot.on_probability_axis(kg) + by(32), radius=9.5)
        zone = ProbabilityZone(self.plot)
        self.threshold.drive(column, zone)
        with self.beat("order") as beat:
            crossings = map(ReplacementTransform, self.dots.copy(), column)
            beat.play(staggered(crossings, spread=1.5), at=0.1, until=0.95)
            beat.play(FadeIn(zone), at=1, run_time=0.5)
            beat.play(self.threshold.glide(63.5), until=2)
        self.keyframe("order")

    def only_a_default(self) -> None:
        low_kg, high_kg = self.model.value_at(SCREENING), self.model.value_at(BLOCKING)
        glide = self.threshold.glide
        scales = VGroup()
        for cell, name, x in ((Cell.FN, "miss_costs", 520), (Cell.FP, "alarm_costs", 790)):
            scales.add(
                Figure(cell.positive, at(x, 366), 40, cell), Label(words(name), at(x, 398), size=28, ink=cell)
            )
        sign, dearer, cheaper = (Label(text, at(655, 322), size=72, bold=True) for text in "=><")
        with self.beat("default", p=DEFAULT) as beat:
            beat.play(self.headline("default_heading"), glide(self.crossing), until=1)
            beat.play(rise(self.flag("default", DEFAULT, by(44, 44))))
            beat.play(rise(scales, sign), at=1.2)
        with self.beat("choices", low=SCREENING, low_kg=low_kg, high=BLOCKING, high_kg=high_kg) as beat:
            beat.play(glide(low_kg), swap(sign, dearer), until=0.6)
            beat.play(rise(self.flag("screening", SCREENING, by(44, 50))))
            beat.play(glide(high_kg), swap(dearer, cheaper), at=1, until=1.7)
            beat.play(rise(self.flag("blocking", BLOCKING, by(18, 110))))
        self.wait(1)
        self.keyframe("choices", p=DEFAULT)

    def flag(self, name: str, probability: float, offset: np.ndarray) -> VGroup:
        """A named cut, pinned to its place on the curve."""
        kg = self.model.value_at(probability)
        pin = self.plot.on_curve(kg)
        label = Label(
            words(name, p=probability, kg=kg), pin + offset + by(16), size=30, bold=True, align="left"
        )
        plate = block(Box.around(label).grown(12), Role.PANEL, radius=10, width=2).set_stroke(
            color(Role.MUTED)
        )
        tick = line(pin + by(down=-26), pin + by(down=26), pin + offset + by(16), ink=Role.TEXT, width=3)
        tag = VGroup(tick, plate, label)
        return tag.set_z_index(Layer.SPOTLIT)


def network(center: np.ndarray) -> VGroup:
    """A small neural network, whose last member is the layer of its one output."""
    layers = [
        [center + by(190 * (depth - 1.5), 74 * (node - (size - 1) / 2)) for node in range(size)]
        for depth, size in enumerate((3, 5, 5, 1))
    ]
    parts = VGroup()
    for before, layer in zip([[], *layers], layers, strict=False):
        wires = [(a, b) for a in before for b in layer]
        edges = Shape(outlines.segments([a for a, _ in wires], [b for _, b in wires]), Role.LINE, width=2)
        parts.add(VGroup(edges, *(dot(node, 20, Role.MUTED, solid=False) for node in layer)))
    return parts
