"""Several models make one story: the comparison, the model in focus, and one verdict."""

import json
import re
import shutil
from pathlib import Path

import click
import numpy as np
import pytest
from click.testing import CliRunner
from sklearn.metrics import roc_auc_score

from metric_lectures.cli import main
from metric_lectures.cli.options import lecture_options
from metric_lectures.model.lecture import Lecture
from metric_lectures.stage import Lanes, Plot, Role, Widget, color
from metric_lectures.stage.context import Observer

LABELS = np.arange(80) < 30
NOISE = np.random.RandomState(1).randn(3, len(LABELS))
MODELS = {"fair": NOISE[0] + LABELS, "best": 1 / (1 + np.exp(-NOISE[1] - 2.3 * LABELS)), "coin": NOISE[2]}


@pytest.fixture
def models(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    table = np.column_stack([LABELS, *MODELS.values()])
    np.savetxt("models.csv", table, "%g", ",", header=",".join(["label", *MODELS]), comments="")
    return ["--data", "models.csv", *(word for name in MODELS for word in ("--score", name))]


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def edition_of(*arguments):
    command = click.command()(lecture_options("data")(lambda edition, settings: edition))
    return command.main(list(map(str, arguments)), standalone_mode=False)


class Pictures(Observer):
    """Keeps what `read` makes of the widgets on stage at each key frame."""

    def __init__(self, read):
        self.read, self.seen = read, {}

    def keyframe_reached(self, scene, keyframe):
        self.seen[keyframe.id] = self.read([own for own in scene.mobjects if isinstance(own, Widget)])


def test_the_comparison_comes_first_and_the_focus_chooses_the_other_chapters(models):
    leader, chosen = edition_of(*models), edition_of(*models, "--focus", "coin")
    ids = ["comparison", "overview", "sweep", "curves", "operating-point"]
    assert [chapter.id for chapter in chosen.chapters] == ids
    assert [chapter.id for chapter in leader.chapters] == [*ids, "calibration"]
    assert leader.data.assessment.auc == pytest.approx(roc_auc_score(LABELS, MODELS["best"]))
    assert chosen.data.model.name == "coin" and chosen.data.digest != leader.data.digest
    assert edition_of(*models, "--focus", "best").data.digest == leader.data.digest


def test_the_report_stays_about_the_last_model(models):
    record = json.loads(run("report", *models[1:], "--json").stdout)
    assert record["auc"] == pytest.approx(roc_auc_score(LABELS, MODELS["coin"]))


def test_a_lecture_that_does_not_open_by_comparing_is_about_the_last_model(models):
    folder = shutil.copytree(Lecture.find("your-data").folder, "mine")
    Path("mine/lecture.toml").write_text(
        'version = 1\ntakes_data = true\n[[chapters]]\nid = "sweep"\nfile = "ch02_sweep.py"\n'
    )
    assert edition_of(folder, *models).data.model.name == "coin"
    assert edition_of(folder, *models).data.digest == edition_of(*models).data.digest
    assert "Put 'best' last" in run("script", folder, *models, "--focus", "best").stderr


def test_an_unknown_focus_is_refused_with_the_names(models):
    assert "the models are 'fair', 'best', 'coin'" in run("script", *models, "--focus", "bets").stderr
    assert "there are none" in run("script", "your-data", "--focus", "best").stderr


def test_only_the_last_chapter_gives_the_verdict(models, played):
    data = edition_of(*models).data
    assert not any("farewell" in beat.id for beat in played("operating-point", data).record.beats)
    said = [beat.text for beat in played("calibration", data).record.beats if "farewell" in beat.id]
    assert "best ranks best" in said[0] and f"AUC of {roc_auc_score(LABELS, MODELS['best']):.2f}" in said[1]
    assert "your decision" in said[-1]


def test_the_model_in_focus_keeps_its_colour_and_each_curve_has_a_slide_of_its_own(models, played):
    data = edition_of(*models, "--focus", "coin").data

    def read(widgets):
        plots = [own for own in widgets if isinstance(own, Plot)]
        inks = [
            (next(iter(own.sweeps.values())).auc, own["curve.0.line"].get_stroke_color()) for own in plots
        ]
        return inks, [type(own).__name__ for own in widgets]

    for chapter in ("comparison", "curves"):
        played(chapter, data, observer=(pictures := Pictures(read)))
        inks = [ink for own, _ in pictures.seen.values() for ink in own]
        assert inks and all(ink == (data.assessment.auc, color(Role.CURVE)) for ink in inks)
    assert (pictures.seen["roc_alone"][1], pictures.seen["pr_alone"][1]) == (["RocPlot"], ["PrPlot"])


def test_the_lanes_of_a_few_cases_print_no_score(staged):
    def read(widgets):
        parts = (part for own in widgets if isinstance(own, Lanes) for part in own.get_family())
        return " ".join(part.text for part in parts if hasattr(part, "text"))

    scores = np.array([417, 533, 629, 741, 863, 977, 1093, 1211]) / 10
    staged("sweep", [0, 0, 1, 0, 1, 0, 1, 1], scores, observer=(pictures := Pictures(read)))
    printed = {float(number) for number in re.findall(r"[\d.]+", " ".join(pictures.seen.values()))}
    assert printed and not printed & {*scores}
