"""Whatever refers to a chapter of a bundled lecture goes when the chapter does."""

import re

import pytest

from metric_lectures.make.quiz import pose_quiz
from metric_lectures.model.edition import Edition
from metric_lectures.model.lecture import COURSE, Lecture
from metric_lectures.publish.slides.extra_slides import code_of

# What only that chapter teaches, in either language.
TOPICS = [
    ("metrics", "cost", r"[Cc]osts?\b|least_cost|비용"),
    ("metrics", "sigmoid", r"(?i)sigmoid|probability|시그모이드"),
    ("metrics", "pr", r"\bAP\b|precision-recall curve|average_precision|PR 곡선"),
    ("imbalance", "prevalence", r"adds negatives|bigger_crowd|음성만 늘려"),
    ("multiclass", "one-vs-one", r"(?i)one.vs.one|ovo|일대일"),
    ("multiclass", "digits", r"Handwritten"),
    ("calibration", "mending", r"(?i)isotonic|등위 회귀"),
    ("calibration", "drift", r"(?i)platt|플랫|more_negatives"),
    ("comparing", "bootstrap/delong", r"DeLong"),
    ("comparing", "winner", r"best of twenty|k tries|curse|저주"),
    ("validation", "twins", r"by_patient|by group|StratifiedGroupKFold|그룹"),
    ("validation", "peeking", r"pure noise|SelectKBest\(|nested|잡음|중첩"),
]


def around_the_video(edition):
    """The description, goals, formulas, slide code and notebook."""
    table, [quiz] = edition.catalogue().table, pose_quiz(edition)
    formulas = [formula[0] for formula in table["slides"]["formulas"].values()]
    exercises = [(each.text, each.stub) for each in quiz.exercises]
    return str([table["lecture"], formulas, code_of(edition.lecture, edition.cut), exercises, quiz.checks])


@pytest.mark.parametrize("lang", ["en", "ko"])
@pytest.mark.parametrize(("name", "skipped", "topic"), TOPICS)
def test_a_topic_goes_with_its_chapter(name, skipped, topic, lang):
    whole, cut = (Edition(Lecture.find(name), lang, skipped=ids) for ids in ((), (skipped,)))
    assert re.search(topic, around_the_video(whole))
    assert not re.findall(topic, around_the_video(cut))


def test_a_question_or_an_option_goes_with_a_chapter_that_it_only_mentions():
    [whole], [cut] = (pose_quiz(Edition(Lecture.find("metrics"), skipped=ids)) for ids in ((), ("balance",)))
    before, after = (
        {each.id: {o.name for o in each.options} for each in quiz.questions} for quiz in (whole, cut)
    )
    assert "lower" in before.keys() - after.keys()
    assert before["better_curve"] - after["better_curve"] == {"f1"}


@pytest.mark.usefixtures("in_process")
def test_the_chapter_on_what_moves_a_curve_runs_without_either_curves_chapter(cli):
    done = cli("check", "--chapter", "separation", "--skip", "roc", "--skip", "pr", "--lang", "en")
    assert done.exit_code == 0, done.output
    assert "'roc' is skipped, but 'separation' builds on it." in done.stderr


@pytest.mark.slow
@pytest.mark.usefixtures("in_process")
@pytest.mark.parametrize("name", COURSE)
def test_the_chapters_run_without_whatever_they_ask_about(cli, name):
    faults = []
    for chapter in Lecture.find(name).chapters:
        for absent in (*chapter.mentions, *(f"{chapter.id}/{aside[0]}" for aside in chapter.asides)):
            done = cli("check", name, "--chapter", chapter.id, "--skip", absent, "--lang", "en")
            faults += [f"Without {absent}: {done.output}"] if done.exit_code else []
    assert not faults, "\n".join(faults)
