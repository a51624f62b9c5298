"""What every widget can do, shown on a small one of our own."""

import numpy as np
import pytest
from manim import RIGHT, Group

from metric_lectures.rendering.marks import MarkReader
from metric_lectures.stage import Dashboard, Driver, Glyph, Region, RocPlot, ScoreAxis, Widget
from metric_lectures.stage.layout import by
from metric_lectures.support.errors import LectureError
from metrics_core import separated_classes, ten_people

HOME, AWAY = Region(200, 200, 400, 300), Region(1000, 400, 800, 500)


class Gauge(Widget):
    def __init__(self, region):
        self.share, self.name = 0.5, "gauge"
        super().__init__(region)

    def draw(self, pen):
        pen.box("bar.track", self.region)
        pen.box("bar.filled", self.region.part(self.share, across=0))
        pen.line("rule", self.region.point(0, 0), self.region.point(1, 0))
        pen.text("name", self.name, self.region.center)
        if self.share > 0.9:
            pen.text("full", "full", self.region.point(1, 1))


@pytest.fixture
def gauge(scene):
    scene.add(gauge := Gauge(HOME))
    return gauge


def during(scene, read, *animations):
    seen = []
    scene.watch = lambda: seen.append(read())
    scene.play(*animations)
    scene.watch = lambda: None
    return [*seen, read()]


def is_at(mobject, region):
    return Region.around(mobject).distance(region) < 1e-3


def test_a_widget_enters_leaves_and_can_come_again(scene):
    gauge = Gauge(HOME)
    opacities = during(scene, gauge["name"].get_fill_opacity, gauge.enter())
    assert opacities == sorted(opacities) and (opacities[0], opacities[-1]) == (0, 1)
    assert gauge in scene.mobjects and is_at(gauge["bar"], HOME)
    scene.play(gauge.leave())
    assert not MarkReader().read(scene)
    scene.add(gauge)
    assert gauge["name"].get_fill_opacity() == 1


def test_a_moving_widget_is_redrawn_and_its_text_keeps_its_size(scene, gauge):
    def read():
        return (
            Region.around(gauge["bar.track"]).width,
            Region.around(gauge["bar.filled"]).width,
            gauge["name"].size,
        )

    tracks, filled, sizes = np.transpose(during(scene, read, gauge.move(AWAY)))
    assert len(set(tracks)) > 10 and filled == pytest.approx(tracks / 2) and sizes == pytest.approx(40)
    assert is_at(gauge["bar"], AWAY)


def test_numbers_glide_and_words_switch(scene, gauge):
    seen = during(scene, lambda: (gauge.share, gauge["name"].text), gauge.to(share=1.0, name="new"))
    shares, names = zip(*seen, strict=True)
    assert list(shares) == sorted(shares) and len(set(shares)) > 10 and set(names) == {"new"}
    assert gauge["full"].text == "full"
    scene.play(gauge.to(share=0.1))
    assert [mark.text for mark in MarkReader().read(scene) if mark.text] == ["new"]


def test_an_animation_starts_from_where_things_are_when_it_begins(scene, gauge):
    later = gauge.to(share=0.0)
    scene.play(gauge.to(share=0.8))
    assert during(scene, lambda: gauge.share, later)[0] == 0.8


def test_parts_are_hidden_revealed_and_muted_by_key_through_any_redraw(scene, gauge):
    def opacities():
        return [round(float(gauge[key].get_fill_opacity()), 2) for key in ("bar.track", "bar.filled", "name")]

    gauge.hide("bar")
    scene.play(gauge.move(AWAY))
    assert opacities() == [0, 0, 1]
    scene.play(gauge.reveal("bar.filled"), gauge.mute("name"))
    assert opacities() == [0, 1, 0.3]
    scene.play(gauge.conceal("bar"), gauge.reveal("name"))
    assert opacities() == [0, 0, 1]


def test_a_line_is_traced_from_its_start(scene, gauge):
    lengths = during(scene, lambda: gauge["rule"].width, gauge.hide("rule").trace("rule"))
    assert lengths == sorted(lengths) and lengths[0] == 0 and len(set(lengths)) > 10
    assert is_at(gauge["rule"], Region(HOME.left, HOME.bottom, HOME.width, 0))


def test_a_part_flies_in_from_its_source(scene, gauge):
    source = Region(1200, 700, 40, 30)
    places = during(scene, lambda: Region.around(gauge["bar"]), gauge.hide("bar").arrive("bar", source))
    assert places[0].distance(source) < 1e-3 and places[-1].distance(HOME) < 1e-3


def test_a_sketch_travels_with_its_widget(scene, gauge):
    scene.play(gauge.sketch("half", lambda pen: pen.box("", gauge.region.part(0.5))))
    scene.play(gauge.move(AWAY))
    assert is_at(gauge["half"], AWAY.part(0.5))


def test_a_wrong_name_is_explained(gauge):
    with pytest.raises(LectureError, match=r"nothing under 'bra'\. It has: bar, rule, name"):
        gauge["bra"]
    with pytest.raises(LectureError, match="no attribute 'shares'"):
        gauge.to(shares=1)


WIDGETS = {
    "row": lambda region: Dashboard(ten_people(), region, 55).axis,
    "matrix": lambda region: Dashboard(ten_people(), region, 55).matrix,
    "bars": lambda region: Dashboard(ten_people(), region, 55).bars,
    "stacks": lambda region: ScoreAxis(separated_classes(1), region),
    "plot": lambda region: RocPlot(ten_people(), region),
}
SHIFTS = {
    "shift": lambda scene, widget, step: widget.shift(step),
    "shift of a group": lambda scene, widget, step: Group(widget).shift(step),
    "animate": lambda scene, widget, step: scene.play(widget.animate.shift(step), run_time=0.2),
}


@pytest.mark.parametrize("make", WIDGETS.values(), ids=WIDGETS)
@pytest.mark.parametrize("shift", SHIFTS.values(), ids=SHIFTS)
def test_after_manim_s_shift_a_widget_redraws_at_its_new_place(scene, make, shift):
    moved, unmoved, step = make(scene.region), make(scene.region), RIGHT / 2 + by(down=30)
    scene.add(moved)
    threshold = Driver(moved.data.thresholds[3], moved, unmoved)
    shift(scene, moved, step)
    threshold.jump(moved.data.thresholds[7])
    assert moved[""].get_all_points() == pytest.approx(unmoved[""].get_all_points() + step, abs=1e-6)


def test_a_fade_runs_draw_at_its_ends_only(scene, gauge):
    drawn = []
    gauge.draw = lambda pen: (drawn.append(pen), Gauge.draw(gauge, pen))
    seen = during(scene, lambda: (len(drawn), gauge["name"].get_fill_opacity()), gauge.conceal("name"))
    draws, opacities = zip(*seen[:-1], strict=True)
    assert len(set(draws)) == 1 and len(set(opacities)) == len(opacities) > 3


def test_a_fade_shows_what_another_animation_changes_meanwhile(scene, gauge):
    def read():
        return gauge.share, Region.around(gauge["bar.filled"]).width / HOME.width

    for share, shown in during(scene, read, gauge.to(share=0.9), gauge.mute("bar", run_time=1)):
        assert shown == pytest.approx(share)


@pytest.mark.parametrize(("dots", "rises"), [(10, True), (10_000, False)])
def test_a_crowd_enters_without_rising(scene, dots, rises):
    class Crowd(Widget):
        def draw(self, pen):
            pen.glyphs("dots", Glyph.DOT, self.region.grid(dots)[0], 2)

    crowd = Crowd(HOME)
    tops = during(scene, lambda: Region.around(crowd["dots"]).top, crowd.enter())
    assert (max(tops) - min(tops) > 10) == rises
