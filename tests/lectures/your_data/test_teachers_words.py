import re
import shutil

import pytest
from click.testing import CliRunner

from metric_lectures.cli import main
from metric_lectures.model.lecture import Lecture
from metric_lectures.model.text.placeholders import mark_names

# Flagging from 9 down: ill, ill, well, ill, well, well, ill, well, well, well.
LABELS, SCORES = [1, 1, 0, 1, 0, 0, 1, 0, 0, 0], list(range(9, -1, -1))
LECTURE = Lecture.find("your-data")
ML_WORDS = {
    "en": r"\b(cases?|scores?|class(es)?|recall|precision)\b",
    "ko": "사례|점수|클래스|재현율|정밀도",
}
# Placeholders, and the names that a curve and its area keep in a clinic too.
KEPT = r"\{[^}|]*\}|precision-recall|[Aa]verage precision|정밀도-재현율|평균 정밀도|Brier score|브라이어 점수"


@pytest.fixture
def scores(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rows = (f"{label},{score % 7},{score}\n" for label, score in zip(LABELS, SCORES, strict=True))
    (tmp_path / "ward.csv").write_text("label,old,new\n" + "".join(rows))
    return ["--data", "ward.csv", "--score", "new"]


def run(*arguments):
    return CliRunner().invoke(main, [str(argument) for argument in arguments], catch_exceptions=False)


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_the_context_is_spoken_first_and_the_credit_is_shown(staged, lang):
    context = "Ten {n} people [은/는] came in."
    scene = staged("overview", LABELS, SCORES, lang=lang, context=context, credit="Ward {7}")
    assert scene.record.beats[0].text == scene.record.keyframes[0].alt == context
    assert ("chapters", "overview", "show", "credit__given") in scene.chapter_context.catalogue.used


def test_without_them_the_lecture_opens_as_usual(staged):
    record = staged("overview", LABELS, SCORES).record
    assert (record.beats[0].id, record.keyframes[0].id) == ("welcome", "classes")


@pytest.mark.parametrize(
    ("lang", "rates", "others"),
    [
        ("en", "sensitivity.*0.80.*PPV, 0.67", "specificity, 0.71.*NPV, which is 0.83.*only.*with 41.7%"),
        ("ko", "민감도.*0.80.*PPV이고, 0.67", "특이도.*0.71.*NPV이고, 0.83.*유병률.*41.7%일 때만"),
    ],
)
def test_a_clinic_hears_its_four_rates_and_the_prevalence(told, lang, rates, others):
    labels = [1, 1, 0, 1, 0, 1, 0, 0, 1, 0, 0, 0]  # It stops at TP 4, FP 2, FN 1 and TN 5.
    said = told("sweep", labels, range(12, 0, -1), lang=lang, vocabulary="clinical")
    assert re.search(rates, said["rates"])
    assert re.search(others, said["predictive__clinical"])


def test_npv_is_undefined_when_everyone_is_flagged(told):
    said = told("sweep", LABELS, [3] * 10, vocabulary="clinical")
    assert "NPV, which is undefined here." in said["predictive__clinical"]


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_every_clinical_line_keeps_its_cues_and_drops_the_other_vocabulary(lang):
    plain, clinical = (LECTURE.catalogue(lang, name).table["chapters"] for name in ("ml", "clinical"))
    for chapter, tables in clinical.items():
        for beat, lines in tables["say"].items():
            assert list(mark_names(lines)) == list(mark_names(plain[chapter]["say"][beat])), beat
        shown = [
            *tables["show"].values(),
            *tables["keyframes"].values(),
            *tables["alt"].values(),
            tables["title"],
        ]
        for line in [*(line for lines in tables["say"].values() for line in lines), *shown]:
            assert not re.search(ML_WORDS[lang], re.sub(KEPT, "", line)), line


def test_the_explorer_has_the_vocabulary(scores, tmp_path):
    assert run("explore", *scores, "--vocabulary", "clinical", "--show-cases", "--out", "page").exit_code == 0
    assert "Sensitivity" in (tmp_path / "page" / "explorer.html").read_text("utf-8")


def test_a_copy_without_the_vocabulary_says_what_it_lacks(scores, tmp_path):
    folder = shutil.copytree(LECTURE.folder, tmp_path / "mine", ignore=shutil.ignore_patterns("vocabularies"))
    result = run("script", folder, *scores, "--vocabulary", "clinical")
    assert result.exit_code != 0
    assert "--vocabulary clinical needs a table [en]" in result.stderr


def test_several_scores_are_announced_and_compared(scores):
    result = run("script", "--chapter", "overview", "--chapter", "comparison", "--score", "old", *scores)
    assert result.exit_code == 0 and "warning" not in result.stderr.lower()
    assert 0 < result.stdout.index("we name no winner") < result.stdout.index("we follow new")
    assert result.stdout.index("we follow new") < result.stdout.index("We have 10 cases")
