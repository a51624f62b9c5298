"""How `--example` is read, named and refused. What the lecture then says is in tests/lectures."""

import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression

from metric_lectures.jobs.settings import Settings
from metric_lectures.make.branding import check_branding
from metric_lectures.model.text.placeholders import fill, fill_marked
from metric_lectures.options.course import resolve_course
from metric_lectures.options.request import named_files, resolve
from metric_lectures.options.table import RenderOptions, offered
from metric_lectures.questions.problem import Draw
from metric_lectures.support.errors import LectureError
from metrics_core import fit_rescaled_logistic, ten_people

NAMES = offered("data", RenderOptions)


def saved(folder, cases, header="cracked,peak_load"):
    """From "3 5+ 7", where + marks a positive."""
    rows = [f"{'yes' if case.endswith('+') else 'no'},{case.rstrip('+')}" for case in cases.split()]
    (path := folder / "cases.csv").write_text("\n".join([header, *rows]), encoding="utf-8")
    return path


def edition_of(told=print, lecture=None, **options):
    return resolve(lecture, NAMES, options, Settings(warn=pytest.fail), told)[0]


def test_the_cases_are_sorted_and_the_words_come_from_the_file(tmp_path):
    catalogue = edition_of(example=saved(tmp_path, "9+ 1 7 4+ 2 8+")).catalogue()
    assert catalogue.story.scores == (1, 2, 4, 7, 8, 9)
    assert catalogue.story.truths == (False, False, True, False, True, True)
    assert catalogue.wording("people", "meet", {"n": 6}).sentences[0].endswith("number, its peak load.")
    assert catalogue.label("people", "is_positive", {}) == "positive: cracked = yes"
    assert catalogue.label("people", "cut", {"value": "5"}) == "5"


def test_options_name_things_over_a_story_and_stay_text(tmp_path):
    saved(tmp_path, "9+ 1 7 4+ 2 8+")
    (story := tmp_path / "bolts.toml").write_text(
        'version = 1\nexample = "cases.csv"\nhidden = [1, 2, 3, 4, 5, 6]\n'
        '[en]\nunit = "kN"\nnouns = { cases = "bolts", condition = "broken", opposite = "sound" }\n'
    )
    catalogue = edition_of(story=str(story), positive_name="{n} {?cost}").catalogue()
    assert catalogue.label("people", "is_positive", {}) == "positive: {n} {?cost}"
    assert catalogue.label("people", "is_negative", {}) == "negative: sound"
    assert (catalogue.nouns["cases"], catalogue.story.unit, len(catalogue.story.hidden)) == ("bolts", "kN", 6)


@pytest.mark.parametrize("cases", ["9+ 1 7 4+ 2 8+ 3 5 6+ 10+", "9+ 1 7 4+ 2 8+"])
def test_a_storys_hidden_values_are_not_given_to_other_cases(tmp_path, cases):
    edition = edition_of(example=saved(tmp_path, cases), story="spam")
    assert edition.catalogue().story.hidden == () and edition.catalogue().nouns["case"] == "mail"


def test_a_story_keeps_the_hidden_values_of_its_own_example_in_a_translation(tmp_path):
    saved(tmp_path, "9+ 1 7 4+ 2 8+")
    (story := tmp_path / "bolts.toml").write_text(
        'version = 1\nexample = "cases.csv"\nhidden = [1, 2, 3, 4, 5, 6]\n[en]\n[ko]\n'
    )
    assert len(edition_of(story=str(story), lang="ko").catalogue().story.hidden) == 6


def test_a_name_that_the_fonts_cannot_draw_is_warned_of(tmp_path):
    heard = []
    check_branding(edition_of(example=saved(tmp_path, "9+ 1 7 4+ 2 8+", "cracked,load🔩")), heard.append)
    assert heard == ["The lectures' fonts cannot draw '🔩' in the example's names or unit."]


def test_the_preview_follows_the_file_that_a_story_names(tmp_path):
    cases = saved(tmp_path, "9+ 1 7 4+ 2 8+")
    (story := tmp_path / "bolts.toml").write_text('version = 1\nexample = "cases.csv"\n[en]')
    assert cases.resolve() in named_files(edition_of(story=str(story)).lecture, NAMES, {"story": str(story)})


def test_each_example_has_its_own_folder(tmp_path):
    cases = ("9+ 1 7 4+ 2 8+", "9+ 1 7 5+ 2 8+")
    folders = {edition_of(example=saved(tmp_path, each)).default_folder for each in cases}
    assert len(folders | {edition_of().default_folder}) == 3


def test_long_scores_are_rounded_as_far_as_their_order_allows(tmp_path):
    told, cases = [], "0.91234567+ 0.11111111 0.70049999 0.70012345+ 0.22222222 0.88888888+"
    edition = edition_of(told.append, example=saved(tmp_path, cases))
    assert edition.lecture.example.scores == (0.1111, 0.2222, 0.7001, 0.7005, 0.8889, 0.9123)
    assert any("rounded to 4 digits" in line for line in told)


@pytest.mark.parametrize(
    ("cases", "remedy"),
    [
        ("1 2+ 3 4+ 5+", "Give 6 to 16"),
        (" ".join(f"{n}{'+' * (n % 2)}" for n in range(17)), "--data"),
        ("1 2 3 4 5 6", "both classes"),
        ("1 2 3 4 5+ 6", "two of each class"),
        ("1 2 3 4+ 5+ 6+", "Give a negative a score above 4"),
        ("1+ 2+ 3 4+ 5 6", "Negate the scores"),
        ("1 2 3 4+ 4+ 6", "empty cell"),
        ("1e-9 2e-9 3e-9+ 4e-9 5e-9+ 6e-9+", "another unit"),
        ("1 2 3 4+ 5 6 7 8 9+ 9000+", "one spot"),
        ("1 2 3.000001+ 3.000002 5+ 6+", "first 5 digits"),
    ],
)
def test_an_example_that_cannot_carry_the_lecture_is_refused(tmp_path, cases, remedy):
    with pytest.raises(LectureError, match=remedy):
        resolve(None, NAMES, {"example": saved(tmp_path, cases)}, Settings(warn=print), print)


def test_only_a_lecture_with_neutral_words_takes_an_example(tmp_path):
    given = {"example": saved(tmp_path, "9+ 1 7 4+ 2 8+"), "unit": "kN"}
    with pytest.raises(LectureError, match="takes no --example"):
        edition_of(lecture="imbalance", **given)
    editions, _ = resolve_course(["metrics", "imbalance"], NAMES, given, Settings(), print)
    assert [bool(edition.lecture.example) for edition in editions] == [True, False]


def test_the_quiz_is_given_the_example(tmp_path):
    catalogue = edition_of(example=saved(tmp_path, "9+ 1 7 4+ 2 8+")).catalogue()
    assert Draw("seed", None, catalogue).example.auc == pytest.approx(8 / 9)


def test_a_claim_chooses_its_wording_with_the_marks_and_plurals_inside():
    line = "It is {agrees:{@yes}{n} {n:step|steps} off|{@no}far away}."
    assert fill_marked(line, {"agrees": True, "n": 2}) == ("It is 2 steps off.", [("yes", "It is ")])
    assert fill_marked(line, {"agrees": False}) == ("It is far away.", [("no", "It is ")])


def test_a_score_is_written_whole_and_needs_no_unit():
    assert fill("At {x:g} {unit}, or {y:g} {unit}", {"x": 1_250_000.0, "y": -0.5, "unit": ""}) == (
        "At 1,250,000, or −0.5"
    )


@pytest.mark.parametrize(("factor", "shift"), [(1, 0), (0.01, 0), (1000, 0), (1, 5000), (0.1, -20)])
def test_the_fitted_curve_is_the_same_in_any_unit(factor, shift):
    people = ten_people()
    expected = LogisticRegression().fit(people.scores[:, None], people.labels)
    model = fit_rescaled_logistic(people.labels, scores := people.scores * factor + shift)
    given = [model.probability(score) for score in scores]
    assert np.allclose(given, expected.predict_proba(people.scores[:, None])[:, 1], atol=0.002)


def test_list_follows_the_story_and_the_example_among_the_defaults(cli, tmp_path):
    def listed(defaults):
        (tmp_path / "lecture.toml").write_text(f'version = 1\nextends = "metrics"\n[defaults]\n{defaults}')
        return cli("list", tmp_path).stdout

    saved(tmp_path, "9+ 1 7 4+ 2 8+")
    (tmp_path / "bolts.toml").write_text('version = 1\n[en]\nchapters.people.title = "A box of bolts"')
    assert "A box of bolts" in (bolts := listed('story = "bolts.toml"')) and "languages: en)" in bolts
    (tmp_path / "example.toml").write_text('version = 1\n[en]\nchapters.people.title = "Your own cases"')
    assert "Your own cases" in listed('example = "cases.csv"') and "Your own cases" not in listed("")
    assert "--story: spam" in bolts and "--story: spam" not in listed('story = "spam"')


def test_an_example_is_not_judged_by_group(tmp_path):
    (path := tmp_path / "cases.csv").write_text("label,score,site\n0,1,a\n0,2,b\n1,4,a\n0,7,b\n1,8,a\n1,9,b")
    with pytest.raises(LectureError, match="Leave out --by"):
        edition_of(example=path, by="site")
