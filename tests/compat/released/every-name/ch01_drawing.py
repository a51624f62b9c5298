"""The chapter's clock, text, shapes and motion."""

import numpy as np
from cast import assert_parts, near
from manim import Create, FadeIn, ManimColor, Square, VGroup

from metric_lectures.stage import (
    Beat,
    Box,
    Chapter,
    Crowd,
    Figure,
    Formula,
    Label,
    Layer,
    Phrase,
    Pill,
    Role,
    Shape,
    TitleCard,
    Tween,
    arrow,
    at,
    block,
    bracket,
    by,
    color,
    dashed,
    dot,
    fly,
    grid,
    hop,
    line,
    numerals,
    outlines,
    panel,
    pixels,
    ring,
    rise,
    scattered,
    spotlight,
    staggered,
    swap,
    words,
    written,
)
from metrics_core import Cell


class Drawing(Chapter):
    def construct(self):
        self.open_with_card()
        self.write_text()
        self.draw_shapes()
        self.move_people()
        self.close()
        assert [clip.id for clip in self.record.clips] == ["walk"]

    def open_with_card(self):
        card = TitleCard(words("line"))
        assert_parts(card, card.emblem, card.lines)
        with self.beat("card") as beat:
            assert isinstance(beat, Beat) and len(beat.sentences) == 2
            assert beat.start_frame < beat.speech_end_frame <= beat.end_frame
            assert round(beat.duration * self.fps) == beat.end_frame - beat.start_frame
            beat.play(card.enter(), until=1)
            beat.wait_for(1.5)
            assert beat.sentences[1].start_frame < self.frame < beat.speech_end_frame
        start = self.frame
        self.play(self.leave(), run_time=1)
        self.wait(1)
        self.hold(2)
        self.play_frames([self.headline()], 3)
        assert self.frame == start + 2 * self.fps + 5 and self.heading

    def write_text(self):
        count = Label("0", at(200, 300), size=48, ink=Role.MUTED, bold=True, align="left", max_width=600)
        assert count.set_text(written(10_000)).place(at(240, 300)) is count
        assert (count.text, count.bold, count.align, round(count.size)) == ("10,000", True, "left", 48)
        assert near(count.anchor, at(240, 300)) and count.advance > 48 and not count.has_missing_glyph
        formula = Formula("sigma(z) = 1/(1 + e^(-z))", at(1300, 320), size=56)
        pieces = numerals.percent(0.5), (numerals.rate(0.0001), Cell.FP), (numerals.exact(1250), Role.CURVE)
        phrase = Phrase(*pieces, anchor=at(600, 560), size=40, bold=True, align="center", gap=1)
        assert [label.text for label in phrase.labels] == ["50%", "0.0001", "1,250"] and phrase.advance > 200
        assert numerals.rates(0.501, 0.502) == ["0.501", "0.502"] and numerals.roughly(12_345) == ["12,300"]
        pill = Pill("0", at(1300, 560), size=32)
        pill.show(written(2 / 3, ".0%"), at(1300, 560), Box(96, 0, 1728, 950))
        assert_parts(pill, pill.capsule, pill.label)
        with self.ask("text", n=1) as beat:
            beat.play(rise(count, formula, run_time=0.4), FadeIn(phrase, pill))
            beat.play(swap(count, Label(words("people", n=2), at(400, 760)), run_time=0.5), at=1)

    def draw_shapes(self):
        box = Box(200, 240, 400, 200)
        assert (box.left, box.top, box.width, box.height) == (200, 240, 400, 200)
        assert (box.right, box.bottom, box.x, box.y) == (600, 440, 400, 340)
        assert Box.centered(400, 340, 380, 180).grown(10) == box
        assert near(pixels(box.center + by(10, 20)), (410, 360)) and near(box.point(0, 1), at(200, 240))
        other = Box(800, 240, 200, 200)
        plate = block(other, Cell.TP, fill=0.5, radius=8, width=2)
        assert near(Box.around(plate).center, other.center) and box.joined(other).width == 800
        corners = [at(1200, 440), at(1300, 240), at(1400, 440)]
        paths = [
            outlines.NOTHING,
            outlines.polygon(corners),
            outlines.polyline([at(1500, 440), at(1600, 240), at(1700, 440)]),
            outlines.segments([at(1200, 500)], [at(1700, 500)]),
            outlines.dashes(at(1200, 540), at(1700, 540), dash=20, gap=10),
            outlines.circles([at(1300, 640)], 40),
            outlines.rectangle(Box(1500, 600, 200, 80), 20, 0),
        ]
        shape = Shape(np.concatenate(paths), Role.LINE, fill=0, width=3, layer=Layer.FIGURE).paint(Role.TN)
        assert isinstance(color(Role.TN), ManimColor) and shape.get_color() == color(Cell.TN)
        shapes = [
            panel(box, radius=8),
            plate,
            shape,
            line(at(200, 520), at(600, 520), at(600, 560), ink=Role.TEXT, width=3, layer=Layer.LINE),
            dashed(at(200, 600), at(600, 600), Role.FN, 3),
            arrow(at(200, 680), at(600, 680), Role.FP, 4),
            bracket(at(200, 760), at(600, 760), Role.TP, depth=16),
            dot(at(800, 600), 12, Role.CURVE, solid=False),
            Square(0.5).move_to(at(900, 740)),
        ]
        with self.beat("shapes") as beat:
            beat.play(self.leave(), self.headline("shapes", n=len(shapes)), until=0.3)
            beat.play(staggered(map(Create, shapes), run_time=1, spread=0.5), until=0.7)
            beat.play(FadeIn(spotlight(box, other), ring(box, Role.TEXT)), until=1)

    def move_people(self):
        person = Figure(True, at(300, 500), width=48, ink=Cell.TP, height=120)
        twin = Figure(person.positive, at(300, 800))
        places = grid(Box(1000, 240, 600, 400), rows=10, count=150)
        crowd = Crowd(places[:100], 10, Cell.TN, positive=False)
        crowd.arrange_at(places[scattered(150, seed=1)[:100]], 12)
        assert len(crowd.centers) == 100 and not crowd.positive and list(scattered(5)) == [2, 0, 1, 3, 4]
        with self.beat("people") as beat:
            beat.play(self.leave(), until=0.2)
            beat.play(FadeIn(VGroup(person, crowd)), until=0.4)
            beat.play(fly([person], [twin], run_time=1), until=0.6)
            beat.play(hop(twin, run_time=0.5), until=0.8)
            with self.clip("walk"):
                beat.play(Tween(lambda x: person.stand_at(at(x, 500)), person, start=300, end=700), until=1)
        assert near(person.foot, at(700, 500))
        self.keyframe("people", n=len(crowd.centers))
