"""The `quiz` command, and the times that it gives."""

import json
import re
import shutil
from pathlib import Path

import pytest

from metric_lectures import cli as commands
from metric_lectures.jobs.scheduler import open_scheduler
from metric_lectures.jobs.settings import Settings
from metric_lectures.make.chapters import time_chapters
from metric_lectures.model.edition import Edition
from metric_lectures.model.lecture import Lecture
from metric_lectures.model.quality import QUALITIES
from metric_lectures.model.timeline import Timeline, clock
from metric_lectures.model.voice_choice import VoiceChoice

FILES = ["quiz-gift.txt", "quiz-qti.zip", "worksheet.pdf", "answers.pdf", "exercises.ipynb"]
VOICE = "espeak-ng -w"
QUESTION = """version = 1
[questions.name]
ask = "What is it called?"
see = "second/answer"
right = { text = "The sigmoid", why = "It is an S." }
wrong.roc = { text = "ROC", why = "That is another curve.", see = "first/hello" }
"""


@pytest.fixture
def quiz(cli, desk):
    """The command, on a lecture that was rendered before it had a quiz."""
    (desk.lecture / "quiz").mkdir()
    (desk.lecture / "quiz/en.toml").write_text(QUESTION)
    options = ["--quality", "draft", "--voice-command", VOICE, "--cache-dir", desk.cache, "--out", desk.out]
    return lambda *more: cli("quiz", desk.lecture, *options, *more)


def times(desk):
    return set(re.findall(r"from (\d+:\d\d)", (desk.out / "quiz-gift.txt").read_text().replace("\\", "")))


def test_the_times_are_those_of_the_rendered_video_whose_records_are_reused(quiz, desk):
    done = quiz()
    assert [Path(line).name for line in done.stdout.splitlines()] == FILES
    assert "Rendered" not in done.stderr
    timeline = Timeline.read(desk.out / "timeline.json")
    starts = {beat.id: beat.start_frame / timeline.fps for each in timeline.chapters for beat in each.beats}
    assert times(desk) == {clock(starts["hello"]), clock(starts["answer"])}

    assert "Rendered" not in quiz("--skip", "first").stderr
    assert times(desk) == {clock(starts["answer"] - timeline.chapters[0].frames / timeline.fps)}
    assert "no question on these chapters" in quiz("--skip", "second").stderr


def test_without_a_video_the_chapters_are_run_to_the_same_frames_and_not_drawn(desk):
    shutil.rmtree(desk.cache / "chapters")
    speech = sorted((desk.cache / "speech").iterdir())
    edition = Edition(
        Lecture.load(desk.lecture), quality=QUALITIES["draft"], voice=VoiceChoice(command=VOICE)
    )
    with open_scheduler(Settings(cache_dir=desk.cache, jobs=1)) as scheduler:
        _, timeline = time_chapters(edition, scheduler)
    assert timeline == Timeline.read(desk.out / "timeline.json")
    assert not list(desk.cache.rglob("*.mp4"))
    assert sorted((desk.cache / "speech").iterdir()) == speech


def test_each_variant_has_a_notebook_and_those_of_an_earlier_run_go(quiz, desk):
    quiz("--variants", 3)
    quiz("--variants", 2)
    notebooks = sorted((desk.out / "notebooks").iterdir())
    assert [path.name for path in notebooks] == ["exercises-001.ipynb", "exercises-002.ipynb"]
    assert "Version 2" in "".join(json.loads(notebooks[1].read_text())["cells"][0]["source"])


def test_what_cannot_be_made_is_refused_before_any_work(cli, tiny):
    assert "'tiny' has no quiz. Write its questions in" in cli("quiz", tiny).stderr
    assert "1<=x<=100" in cli("quiz", "--variants", 101).stderr
    shutil.copytree(Path(commands.__file__).with_name("starter") / "quiz", tiny / "quiz")
    shutil.copy(tiny / "en.toml", tiny / "ko.toml")
    assert "no quiz in 'ko'. Pass --lang en" in cli("quiz", tiny, "--lang", "ko").stderr
    (tiny / "quiz/en.toml").write_text(QUESTION.replace("version = 1", "version = 2"))
    assert "Upgrade metric-lectures" in cli("quiz", tiny).stderr
    assert not Path("media").exists()
