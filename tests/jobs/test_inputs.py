"""A cached chapter holds for exactly as long as the files that it read are unchanged."""

import shutil
import sys

import pytest
from PIL import Image

from metric_lectures.jobs.scheduler import Task, open_scheduler
from metric_lectures.jobs.settings import Settings
from metric_lectures.model.edition import Edition
from metric_lectures.model.lecture import Lecture
from metric_lectures.model.quality import QUALITIES
from metric_lectures.rendering.tasks import take_record

pytestmark = pytest.mark.usefixtures("in_process")

BOTH = ("first", "second")
SHARED_IMPORT = "import sys; sys.path.append(str(HERE.parent / 'shared')); import house_style"


@pytest.fixture
def run(tiny, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(lecture=tiny, purpose="times", force=False, selected=()):
        edition = Edition(Lecture.load(lecture), quality=QUALITIES["draft"], selected=selected)
        with open_scheduler(Settings(cache_dir=tmp_path / "cache", force=force)) as scheduler:
            return scheduler.result_of(Task(take_record, edition, lambda: purpose))

    return run


def add_code(chapter, code):
    with chapter.open("a") as file:
        file.write(f"\nfrom pathlib import Path\nHERE = Path(__file__).parent\n{code}\n")


def write(file, text):
    file.parent.mkdir(exist_ok=True)
    file.write_text(text)


@pytest.mark.parametrize(
    ("code", "file", "exists"),
    [
        ("open(str(HERE.parent) + '/shared/' + 'weights').close()", "shared/weights", True),
        ("import numpy; numpy.loadtxt(HERE / '..' / 'weights')", "weights", True),
        ("open('weights').close()", "weights", True),
        ("import helper", "tiny/helper.py", True),
        ("try: import helper\nexcept ImportError: pass", "tiny/helper.py", False),
        (SHARED_IMPORT, "shared/house_style.py", True),
        ("list(HERE.glob('*.csv'))", "tiny/more.csv", False),
        ("(HERE.parent / 'optional').exists()", "optional", False),
        (
            "import os; os.path.getsize(os.path.join(os.path.dirname(__file__), 'run.h5'))",
            "tiny/run.h5",
            True,
        ),
        ("(HERE / 'ko.toml').read_text()", "tiny/ko.toml", True),
    ],
)
def test_a_change_to_a_file_in_use_redraws_only_its_reader(run, tiny, tmp_path, code, file, exists):
    if exists:
        write(tmp_path / file, "61")
    add_code(tiny / "first.py", code)
    run()
    assert run().rebuilt == ()
    write(tmp_path / file, "66.5")
    assert run().rebuilt == ("first",)


def test_an_image_counts(run, tiny, tmp_path):
    add_code(tiny / "first.py", "import manim; manim.ImageMobject(str(HERE.parent) + '/cat')")
    for colour in ("red", "blue"):
        Image.new("RGB", (2, 2), colour).save(tmp_path / "cat.png")
        assert "first" in run().rebuilt


def test_files_that_no_chapter_reads_do_not_count(run, tiny):
    add_code(tiny / "first.py", "with (HERE / 'run.log').open('a') as log: log.write('ran')")
    run()
    for name in ("notes.md", "unused.py", "ko.toml", "quiz/questions.py", "run.log"):
        write(tiny / name, "# new")
    assert run().rebuilt == ()
    write(tiny / "en.toml", (tiny / "en.toml").read_text().replace("sigmoid", "logistic curve"))
    assert run().rebuilt == ("second",)


def test_a_module_from_another_folder_counts_for_each_chapter_in_one_process(run, tiny, tmp_path):
    write(tmp_path / "shared/house_style.py", "SIZE = 1")
    for chapter in BOTH:
        add_code(tiny / f"{chapter}.py", SHARED_IMPORT)
    run()
    assert "house_style" not in sys.modules
    write(tmp_path / "shared/house_style.py", "SIZE = 22")
    assert run().rebuilt == BOTH
    write(tmp_path / "shared/house_style.py", "SIZE = 1")
    assert run().rebuilt == ()


def test_a_copy_shares_the_cache_unless_it_may_read_other_files(run, tiny, tmp_path):
    write(tiny / "weights", "61")
    write(tmp_path / "weights", "61")
    add_code(tiny / "first.py", "import metrics_core.scorefile; (HERE / 'weights').read_text()")
    add_code(tiny / "second.py", "(HERE.parent / 'weights').read_text()")
    run()
    copy = shutil.copytree(tiny, tmp_path / "week2/tiny")
    write(copy.parent / "weights", "66")
    assert run(copy).rebuilt == ("second",)
    write(copy / "weights", "66")
    assert run(copy).rebuilt == ("first",)


def test_a_result_whose_input_changed_while_it_ran_is_not_kept(run, tiny):
    write(tiny / "weights", "61")
    add_code(tiny / "first.py", "(HERE / 'weights').read_text(); (HERE / 'weights').write_text('66')")
    run()
    write(tiny / "weights", "61")
    assert run().rebuilt == ("first",)


def test_force_leaves_no_other_product_of_the_chapter_stale(run, tiny, monkeypatch):
    source = (tiny / "first.py").read_text()
    unseen = "        import os; self.wait(int(os.environ['PAUSE']))\n        auc ="
    (tiny / "first.py").write_text(source.replace("        auc =", unseen))
    monkeypatch.setenv("PAUSE", "1")
    before = run(purpose="handout")
    monkeypatch.setenv("PAUSE", "2")
    assert run(force=True, selected=("first",)).rebuilt == ("first",)
    after = run(purpose="handout")
    assert after.rebuilt == ("first",)
    assert [id_ for id_ in BOTH if after.keys[id_] != before.keys[id_]] == ["first"]
