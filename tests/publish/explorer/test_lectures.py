"""What a lecture's folder says about its page, and the bundled populations."""

import shutil

import numpy as np
import pytest

from metric_lectures.checks.catalogue_rules import Texts, unused_keys
from metric_lectures.checks.faults import ChapterFindings
from metric_lectures.model.edition import Edition
from metric_lectures.model.lecture import BUNDLED, Lecture
from metric_lectures.model.palette import THEMES, Role
from metric_lectures.model.text import numerals
from metric_lectures.publish.explorer.bundled_data import DISTANCES, NEGATIVES, SHIFTS
from metrics_core import Cell, Metric, rare_positives, ten_people


def with_table(folder, lines):
    with (folder / "lecture.toml").open("a") as manifest:
        manifest.write(f"\n[explorer]\n{lines}\n")
    return folder


def assert_true_at_every_stop(content, sweeps, decimals):
    texts = (text.removeprefix("θ = ").removesuffix(" kg").replace("−", "-") for _, text in content["stops"])
    thresholds = list(map(float, texts))
    for population, sweep in zip(content["populations"], sweeps, strict=True):
        for index, threshold in zip(population["point_at"], thresholds, strict=True):
            point = sweep.at(threshold)
            rates = [None if r is None else numerals.rate(r, decimals) for r in map(point.rate, Metric)]
            assert population["points"][index] == [point.step, *(point[cell] for cell in Cell), *rates]
        assert (sweep.at(thresholds[0]).flagged, sweep.at(thresholds[-1]).flagged) == (sweep.total, 0)


def test_every_position_of_the_sliders_holds_the_cores_numbers(people, imbalance):
    assert_true_at_every_stop(people.content, map(ten_people, SHIFTS), 2)
    assert_true_at_every_stop(
        imbalance.content, (rare_positives(n, d) for d in DISTANCES for n in NEGATIVES), 3
    )
    assert people.stderr == imbalance.stderr == ""


def test_distance_moves_only_the_rare_positives():
    usual, further = rare_positives(200), rare_positives(200, distance=2.5)
    assert np.allclose(further.scores - usual.scores, usual.labels)


def test_a_copied_lecture_is_translated_without_code(explore, tmp_path):
    folder = shutil.copytree(BUNDLED / "imbalance", tmp_path / "mine")
    english = (folder / "en.toml").read_text(encoding="utf-8")
    german = english.replace('"Prevalence"', '"Prävalenz"').replace('reset = "Reset"', "")
    (folder / "de.toml").write_text(german, encoding="utf-8")
    result = explore(folder, "--lang", "de", "--theme", "light")
    assert result.content["sliders"][1]["name"] == "Prävalenz" and '<html lang="de">' in result.html
    assert ">Reset<" in result.html and result.stderr.endswith("de.toml: reset.\n")
    assert f"--tp:{THEMES['light'][Role.TP]}" in result.html


def test_a_lecture_without_tables_gets_the_ten_people_in_its_language(explore, tiny):
    (tiny / "en.toml").rename(tiny / "ko.toml")
    result = explore(tiny)
    assert "shows the ten people" in result.stderr and "English" not in result.stderr
    assert "임계값" in result.html and result.content["buttons"] == []


def test_a_lecture_that_has_no_page_says_so(explore, tiny):
    result = explore(with_table(tiny, 'data = "none"'))
    assert result.exit_code == 1 and "'tiny' has no page" in result.stderr


def test_a_threshold_between_the_steps_is_kept_exactly(explore, tiny):
    content = explore(with_table(tiny, 'data = "ten-people"\nthresholds = [57.96, 40]')).content
    assert content["buttons"] == ["40 kg", "57.96 kg"] and content["stops"][content["start"]][1] == "57.96 kg"


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ('data = "iris"', "ten-people, rare-positives"),
        ("threshold = [55]", "no setting 'threshold'"),
        ('thresholds = ["55"]', "without quotes"),
        ("thresholds = 55", "must be a list"),
        ("thresholds = [500]", "from 38 to 98"),
        ("thresholds = [nan]", "off the axis"),
        ("probabilities = [1]", "strictly between"),
        ('data = "rare-positives"\nprobabilities = [0.5]', "only 'ten-people'"),
    ],
)
def test_a_mistake_in_the_table_is_named(explore, tiny, lines, cause):
    result = explore(with_table(tiny, lines))
    assert result.exit_code == 1 and "lecture.toml, [explorer]" in result.stderr and cause in result.stderr


def test_check_does_not_call_the_pages_words_unused():
    lecture = Lecture.find("metrics")
    texts, ran = Texts(Edition(lecture)), {chapter.id: ChapterFindings() for chapter in lecture.chapters}
    faults = str(list(unused_keys(texts, lecture, ran, [])))
    assert ("explorer", "hint") in texts.entries and "labels.cut" in faults and "explorer." not in faults
