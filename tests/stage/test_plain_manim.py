"""Widgets in Manim's own scenes, with no lecture around them."""

import runpy
from pathlib import Path

import numpy as np
import pytest
from manim import LEFT, RIGHT, UP, FadeIn, Group, Scene, Square, ValueTracker, VGroup, config, linear
from manim.utils.hashing import get_hash_from_play_call

from metric_lectures import stage
from metric_lectures.checks.faults import Rule
from metric_lectures.checks.layout_rules import breaches
from metric_lectures.model.catalogue import Catalogue
from metric_lectures.model.default_words import default_words
from metric_lectures.narration.narrator import SilentNarrator
from metric_lectures.rendering.marks import MarkReader
from metric_lectures.stage import Driver, Matrix, Region, RocPlot, ScoreAxis, Text, context, words
from metric_lectures.support.errors import LectureError
from metrics_core import (
    Cell,
    Counts,
    Metric,
    garden_photos,
    hundred_days,
    separated_classes,
    ten_people,
)

EXAMPLE = Path(__file__).parents[2] / "examples/threshold_sweep.py"
TEN = ten_people()
ARGUMENTS = {
    **dict.fromkeys(
        ["Bars", "Dashboard", "Lanes", "Matrix", "PrPlot", "RocPlot", "ScoreAxis", "Tanks"], (TEN,)
    ),
    **dict.fromkeys(["ClassMatrix", "ClassTriangle"], (garden_photos(),)),
    "CurveCloud": ([TEN, separated_classes(1, size=20)],),
    "DotPile": ([0.2, 0.4, 0.4],),
    "Equation": (Metric.F1,),
    "Haystack": (Counts(tp=3, fn=1, fp=9, tn=187),),
    "Intervals": ({"A": stage.Estimate(0.8, (0.7, 0.9))},),
    "Knob": ("gap", 0, 4),
    "Maths": ("1/2",),
    "PairedCloud": ([[0.6, 0.7], [0.5, 0.8]],),
    "Plot": (),
    "Ratio": (Metric.RECALL, TEN.at(55)),
    "ReliabilityPlot": (hundred_days(2),),
    "Tally": (TEN.at(55),),
    "Text": ("hi",),
    "TitleCard": ("hi",),
}


@pytest.fixture(autouse=True)
def _no_lecture(_on_stage, monkeypatch):
    monkeypatch.setattr(context, "_current", None)
    monkeypatch.setattr(context, "_language", "en")
    config.pixel_width, config.pixel_height, config.frame_rate = 320, 180, 5


def drawn(mobject):
    """The corners of all that is drawn, found without asking the mobject for its bounds."""
    widgets = [member for member in mobject.get_family() if isinstance(member, stage.Widget)]
    points = np.concatenate([own[""].get_all_points() for own in widgets] or [mobject.get_all_points()])
    return points.min(axis=0), points.max(axis=0)


def play(*animations, on, watch=lambda: None):
    scene = Scene()
    scene.add(*on)
    scene.add_updater(lambda dt: watch())
    scene.play(*animations)
    return scene


@pytest.mark.parametrize("name", ARGUMENTS)
def test_a_widget_needs_only_its_data_and_keeps_to_where_manim_puts_it(name):
    widget = getattr(stage, name)(*ARGUMENTS[name])
    low, high = drawn(widget)
    widget.scale(0.5).to_edge(RIGHT, buff=1)
    for member in widget.get_family():
        if isinstance(member, stage.Widget):
            member.redraw()
    new_low, new_high = drawn(widget)
    assert new_high - new_low == pytest.approx((high - low) / 2, abs=1e-4)
    assert new_high[0] == pytest.approx(config.frame_width / 2 - 1, abs=0.02)
    assert widget.width == pytest.approx(new_high[0] - new_low[0], abs=0.02)


@pytest.mark.parametrize("wrap", [lambda text: text, VGroup, Group])
def test_a_neighbour_stands_beside_the_letters_and_not_beside_the_region(wrap):
    text = Text("hi", Region(96, 146, 1728, 800))
    square = Square().next_to(wrap(text), LEFT, buff=0.25)
    assert square.get_right()[0] == pytest.approx(drawn(text)[0][0] - 0.25, abs=0.01)
    assert wrap(text).width < 0.5


def test_a_scaled_widget_still_knows_its_places():
    roc, people, matrix = (
        kind(TEN).scale(0.6).shift(UP + LEFT).follow(55) for kind in (RocPlot, ScoreAxis, Matrix)
    )
    assert roc.at(TEN.at(55).fpr, TEN.at(55).recall) == pytest.approx(
        roc["head.0.mark"].get_center(), abs=1e-3
    )
    assert people.point(TEN.scores[2])[0] == pytest.approx(people["cases.2"].get_center()[0], abs=1e-3)
    assert matrix.cell(Cell.FP).distance(Region.around(matrix["fp.plate.fill"])) < 0.01


def test_a_scaled_widget_fills_the_region_that_it_moves_to():
    matrix, goal = Matrix(TEN).scale(0.5), Region(100, 100, 500, 400)
    play(matrix.move(goal), on=[matrix])
    assert Region.around(matrix[""]).distance(goal) < 10 and matrix["tp.name"].size <= 20.01


def test_a_widget_that_manim_shifted_can_be_put_back():
    text = Text("hi")
    home, center = text.region, text.get_center()
    assert text.shift(UP).place(home).get_center() == pytest.approx(center)


def test_a_widget_stays_true_while_manim_moves_it_and_a_tracker_drives_it():
    matrix, tracker, seen = Matrix(TEN), ValueTracker(90), []
    Driver(tracker, matrix)
    goal = matrix.copy().scale(0.5).shift(3 * LEFT)["tp.plate.fill"].get_center()
    play(
        matrix.animate(rate_func=linear).scale(0.5).shift(3 * LEFT),
        tracker.animate.set_value(30),
        on=[matrix],
        watch=lambda: seen.append((int(matrix["tp.count"].text), TEN.at(tracker.get_value()).tp)),
    )
    assert all(shown == true for shown, true in seen) and len(set(seen)) > 2
    assert matrix["tp.plate.fill"].get_center() == pytest.approx(goal)
    assert matrix["tp.count"].text == str(TEN.positives)


def test_a_driver_and_its_tracker_move_each_other_until_a_widget_is_released():
    tracker, matrix, axis = ValueTracker(1.0), Matrix(TEN), ScoreAxis(separated_classes(1))
    driver = Driver(tracker, matrix).feed(separated_classes, axis)
    scene = play(driver.glide(2, run_time=0.4), on=[matrix, axis])
    assert tracker.get_value() == 2
    driver.release(matrix)
    scene.play(tracker.animate.set_value(3), run_time=0.4)
    assert (driver.value, matrix.value, axis.data.auc) == (3, 2, separated_classes(3).auc)


def test_opacity_outlasts_a_redraw_and_leaves_outlines_hollow():
    matrix = Matrix(TEN)
    scene = play(FadeIn(matrix), on=[])
    scene.play(matrix.animate.set_opacity(0.4))
    matrix.follow(55)
    opacities = [matrix[key].get_fill_opacity() for key in ("tp.count", "tp.plate.edge")]
    assert opacities == pytest.approx([0.4, 0])


def test_the_default_words_come_in_both_languages():
    english, korean = (layer.table["labels"] for layer in default_words("labels").values())
    assert english.keys() == korean.keys()
    assert Matrix(TEN)["columns.0"].text == english["flagged"]
    stage.use_language("ko")
    assert Matrix(TEN)["columns.0"].text == korean["flagged"]
    with pytest.raises(LectureError, match="en, ko"):
        stage.use_language("kr")
    with pytest.raises(LectureError, match="No lecture is running"):
        words("greeting")


def test_a_catalogue_overrides_the_default_words_and_english_fills_a_gap_with_a_warning():
    def begin(lang):
        catalogue = Catalogue(Path(f"{lang}.toml"), {"labels": {"flagged": "ours"}}).with_defaults("labels")
        context.begin(context.ChapterContext("one", catalogue, SilentNarrator("en")))

    begin("ko")
    assert Matrix(TEN).columns == ("ours", "음성 판정")
    begin("de")
    with pytest.warns(UserWarning, match="is missing, so the English"):
        assert Matrix(TEN).columns == ("ours", "not flagged")


def test_the_example_sweeps_a_threshold_over_the_matrix_and_the_curve():
    assert len(EXAMPLE.read_text(encoding="utf-8").splitlines()) < 25
    scene, counts = runpy.run_path(str(EXAMPLE))["ThresholdSweep"](), set()

    def watch(dt):
        matrix, roc = (next(m for m in scene.mobjects if isinstance(m, kind)) for kind in (Matrix, RocPlot))
        tp, fp = (int(matrix[f"{cell}.count"].text) for cell in ("tp", "fp"))
        head = roc.at(fp / TEN.negatives, tp / TEN.positives)
        assert roc["head.0.mark"].get_center() == pytest.approx(head, abs=1e-3)
        counts.add((tp, fp))

    scene.add_updater(watch)
    scene.render()
    assert {(0, 0), (TEN.positives, TEN.negatives)} < counts
    marks = MarkReader().read(scene)
    assert [
        breach for breach in breaches(marks, marks, (), 20) if breach.rule in (Rule.FRAME, Rule.OVERLAP)
    ] == []


@pytest.mark.parametrize(
    "animate",
    [
        lambda roc, choice: Driver(80, roc).glide((40, 50)[choice]),
        lambda roc, choice: roc.to(cases=(0.5, 1)[choice]),
        lambda roc, choice: roc.reveal(("area", "guess")[choice]),
        lambda roc, choice: roc.animate.shift((UP, LEFT)[choice]),
        lambda roc, choice: roc.animate.set_opacity((0.2, 0.4)[choice]),
    ],
    ids=["glide", "to", "reveal", "shift", "opacity"],
)
def test_manim_s_cache_tells_two_animations_apart(animate):
    def key(choice):
        scene, roc = Scene(), RocPlot(TEN)
        played = scene.compile_animations(animate(roc, choice))
        return get_hash_from_play_call(
            scene, scene.camera, played, [roc], backend="cairo", encoder_fingerprint="x", renderer_state=()
        )

    assert key(0) == key(0) != key(1)
