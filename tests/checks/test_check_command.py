import numpy as np
import pytest
from click.testing import CliRunner
from PIL import Image

from metric_lectures.cli import main

BODY = """
self.add(Label(words("name"), at(1700, 500), align="left"), block(Region(200, 200, 900, 600), Role.TP))
for name in "abcdefg":
    with self.beat(name) as beat: beat.play(hop(*self.mobjects))
"""
EN = 'show.name = "fits"\n' + "".join(f'say.{name} = "#bold[$x] \\" *is* text."\n' for name in "abcdefg")
KO = 'show.name = "여백을 넘는 글"\n' + "".join(f'say.{name} = "한글 문장입니다."\n' for name in "abcdefg")


def check(*arguments):
    return CliRunner().invoke(main, ["check", *map(str, arguments)], catch_exceptions=False)


def test_a_crash_in_a_worker_leaves_the_other_chapters_checked(tiny):
    first = tiny / "first.py"
    first.write_text(first.read_text().replace("ten_people().auc", "ten_people().oops"))
    result = check(tiny, "--jobs", 1)
    assert result.exit_code == 1
    assert "en: first [crash] AttributeError" in result.output
    assert "first.py, line 9" in result.output
    assert "tiny (en): 1 fault in 2 chapters, 2 beats." in result.output


@pytest.mark.usefixtures("in_process")
class TestOptions:
    def test_a_clean_lecture_passes_and_writes_nothing(self, tiny, monkeypatch):
        monkeypatch.chdir(tiny)
        before = set(tiny.rglob("*"))
        result = check(".", "--theme", "light")
        assert (result.exit_code, result.output) == (0, "tiny (en): no faults in 2 chapters, 3 beats.\n")
        assert set(tiny.rglob("*")) == before

    def test_every_language_unless_one_is_named(self, plant):
        folder = plant(BODY, '[defaults]\nlang = "en"', en=EN, ko=KO)
        result = check(folder)
        assert result.exit_code == 1
        assert "ko: one/a at 0:00 [margin] “여백을 넘는 글” (x 17" in result.output
        assert check(folder, "--lang", "en").exit_code == 0

    def test_a_translation_does_not_pass_beside_an_unreadable_original(self, plant):
        result = check(plant('with self.beat("a"): pass', en="say.a =", ko='say.a = "네."'), "--lang", "ko")
        assert result.exit_code == 1
        assert "en.toml is not valid TOML" in result.output

    def test_the_storyboard_has_six_beats_to_a_page_in_each_language(self, plant, tmp_path):
        check(plant(BODY, en=EN, ko=KO), "--storyboard", "--out", tmp_path / "out")
        for lang in ("en", "ko"):
            pages = sorted((tmp_path / "out" / lang / "storyboard").iterdir())
            assert [page.name for page in pages] == ["01-one-1.png", "01-one-2.png"]
            pixels = [np.asarray(Image.open(page).convert("RGB")) for page in pages]
            blocks = [(page == (0x3D, 0xDC, 0x97)).all(axis=2).sum() / (400 * 267) for page in pixels]
            assert blocks == pytest.approx([6, 1], rel=0.03)
            assert (pixels[0] == (0xBE, 0x23, 0x18)).all(axis=2).any() == (lang == "ko")  # Its fault, in red.

    def test_one_chapter_leaves_the_pages_of_the_others(self, tiny, tmp_path, monkeypatch):
        monkeypatch.chdir(tmp_path)
        check(tiny, "--storyboard")
        assert "1 page in" in check(tiny, "--storyboard", "--chapter", "second").output
        pages = (tmp_path / "media/tiny/en-1080p/storyboard").iterdir()
        assert sorted(page.name for page in pages) == ["01-first-1.png", "02-second-1.png"]

    def test_a_chapter_that_has_shrunk_loses_its_last_page(self, plant, tmp_path):
        folder, options = plant(BODY, en=EN), ("--storyboard", "--chapter", "one", "--out", tmp_path / "out")
        assert "2 pages in" in check(folder, *options).output
        (folder / "one.py").write_text((folder / "one.py").read_text().replace('"abcdefg"', '"abc"'))
        check(folder, *options)
        assert [page.name for page in (tmp_path / "out/storyboard").iterdir()] == ["01-one-1.png"]


def test_words_that_one_set_of_data_leaves_unused_are_no_fault(plant, in_process, tmp_path):
    body = 'with self.beat("a") as beat: beat.play(FadeIn(Circle()))'
    folder = plant(body, en='say.a = "Hello."\nsay.ties = "Some scores are tied."\n')
    manifest = folder / "lecture.toml"
    manifest.write_text("takes_data = true\n" + manifest.read_text())
    (tmp_path / "scores.csv").write_text("label,score\n1,0.9\n0,0.2\n1,0.6\n0,0.7\n")
    assert "say.ties" in check(folder).stdout
    assert check(folder, "--data", tmp_path / "scores.csv").exit_code == 0
