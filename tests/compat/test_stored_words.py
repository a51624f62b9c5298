"""Manifests, catalogues, stories, vocabularies and quizzes, as teachers stored them."""

import json
import tomllib
from pathlib import Path

import pytest


def test_a_manifest_and_its_catalogues_pass_the_check(run, in_process):
    assert run("check", "talk", "--jobs", "1").stdout.count("no faults in 2 chapters") == 2


def test_a_story_still_retells_the_bundled_lecture(run, in_process):
    """`story.toml` is the copy of `spam.toml` that the manual told teachers to start from."""
    first = tomllib.loads(Path("story.toml").read_text(encoding="utf-8"))["en"]["chapters"]["people"]
    script = run("script", "--story", "story.toml", "--chapter", "people").stdout
    assert first["title"] in script and "mails" in script


@pytest.mark.parametrize(("options", "word"), [((), "cases"), (("--vocabulary", "clinical"), "patients")])
def test_a_vocabulary_and_the_words_for_a_kind_of_data(options, word, run, in_process):
    Path("scores.csv").write_text("label,score\n" + "".join(f"{n % 3 // 2},{n / 50}\n" for n in range(1, 41)))
    run(
        "render",
        "ward",
        "--data",
        "scores.csv",
        "--voice",
        "none",
        "--quality",
        "draft",
        "--out",
        "out",
        *options,
    )
    timeline = json.loads(Path("out/timeline.json").read_bytes())
    assert timeline["title"] == "One forecaster"
    assert [chapter["title"] for chapter in timeline["chapters"]] == [f"The {word}", "The forecasts"]
    assert f"There are 40 {word}." in Path("out/lecture.srt").read_text(encoding="utf-8")


def test_a_quiz_keeps_every_question_and_its_feedback(run, in_process):
    files = run("quiz", "my-lecture", "--voice", "none", "--jobs", "1").stdout.splitlines()
    [gift] = (Path(file).read_text(encoding="utf-8") for file in files if "gift" in Path(file).name)
    for words in ("can never happen?", "What share of its alarms", "What is its recall?", "That is accuracy"):
        assert words in gift
