"""What a worker keeps away from a chapter."""

import pytest

from metric_lectures.jobs.scheduler import open_scheduler
from metric_lectures.jobs.settings import Settings
from metric_lectures.jobs.worker import Job
from metric_lectures.model.edition import Edition
from metric_lectures.model.lecture import Lecture
from metric_lectures.rendering.tasks import take_record

PORTRAIT = "[CLI]\npixel_width = 1080\npixel_height = 1920\nframe_height = 3\nmax_files_cached = 3\n"
SEEN = """
from manim import config
open({log!r}, "a").write(f"{{config.frame_width:.2f}} {{config.frame_height}} {{config.max_files_cached}}\\n")
config.max_files_cached = 7
"""


@pytest.mark.parametrize(
    ("in_working_folder", "at_home"),
    [(PORTRAIT, ""), ("not a configuration", PORTRAIT)],
    ids=["folder", "home"],
)
def test_no_manim_configuration_reaches_a_chapter(tiny, tmp_path, monkeypatch, in_working_folder, at_home):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    (tmp_path / ".config/manim").mkdir(parents=True)
    (tmp_path / ".config/manim/manim.cfg").write_text(at_home)
    (tmp_path / "manim.cfg").write_text(in_working_folder)
    edition, log = Edition(Lecture.load(tiny)), tmp_path / "seen.txt"
    for chapter in edition.chapters:
        chapter.file.write_text(chapter.file.read_text() + SEEN.format(log=str(log)))
    with open_scheduler(Settings(cache_dir=tmp_path / "cache", jobs=1)) as scheduler:
        scheduler.run([Job(take_record, edition, chapter) for chapter in edition.chapters])
    assert log.read_text().splitlines() == ["14.22 8.0 100"] * 2
