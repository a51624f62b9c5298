"""A lecture that cannot get its voice never replaces narrated output."""

import shutil

import pytest

QUESTION = """version = 1
[questions.name]
ask = "What is it called?"
see = "second/answer"
right = { text = "The sigmoid", why = "It is an S." }
wrong.roc = { text = "ROC", why = "That is another curve." }
"""


@pytest.fixture
def offline(cli, desk, tmp_path, monkeypatch):
    """A command into the folder of a narrated render, on a machine that cannot fetch the default voice."""
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path / "no voices"))
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    (desk.lecture / "quiz").mkdir()
    (desk.lecture / "quiz/en.toml").write_text(QUESTION)
    options = ["--quality", "draft", "--jobs", 1, "--cache-dir", desk.cache, "--out", desk.out]
    return lambda command, *more: cli(command, desk.lecture, *options, *more)


def test_every_command_that_speaks_refuses(offline, desk):
    before = desk.outputs()
    for command in (["render"], ["render", "--chapter", "first"], ["quiz"]):
        refused = offline(*command)
        assert refused.exit_code == 1 and "would replace" in refused.stderr
    assert desk.outputs() == before


def test_a_narrated_site_stays(offline, desk):
    shutil.rmtree(desk.out / "chapters")
    (desk.out / "tiny").mkdir()
    (desk.out / "lecture.mp4").rename(desk.out / "tiny/lecture.mp4")
    before, refused = desk.outputs(), offline("course")
    assert refused.exit_code == 1 and "--voice none" in refused.stderr and desk.outputs() == before


def test_a_quiz_keeps_its_narrated_times_until_silence_is_asked_for(offline, desk, in_process):
    shutil.rmtree(desk.out)
    assert offline("quiz", "--voice-command", "espeak-ng -w").exit_code == 0
    assert "would replace" in offline("quiz").stderr
    assert offline("quiz", "--voice", "none").exit_code == offline("quiz").exit_code == 0


def test_silent_output_is_replaced_as_usual(offline, in_process):
    assert offline("render", "--voice", "none").exit_code == offline("render").exit_code == 0
