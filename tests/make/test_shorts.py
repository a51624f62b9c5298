"""A portrait lecture, from its setting to its files."""

import shutil
from pathlib import Path

import av
import numpy as np
import pytest
from click.testing import CliRunner
from PIL import Image

from metric_lectures.cli import main
from metric_lectures.model.edition import Edition
from metric_lectures.model.lecture import Lecture
from metric_lectures.model.quality import QUALITIES
from metric_lectures.model.timeline import ChapterRecord, Timeline
from metric_lectures.publish.youtube.texts import ShortTexts
from metric_lectures.support.errors import LectureError

SUMMARIES = '\n[youtube.summaries]\nfirst = ["On the area.", "#auc"]\n'


@pytest.fixture(scope="module")
def upright(tmp_path_factory):
    folder = shutil.copytree(
        Path(__file__).parents[1] / "fixtures/tiny", tmp_path_factory.mktemp("up") / "tiny"
    )
    manifest, words = folder / "lecture.toml", folder / "en.toml"
    manifest.write_text(f"portrait = true\n{manifest.read_text()}")
    words.write_text(words.read_text().replace("[lecture]", '[lecture]\nsummary = "On all."') + SUMMARIES)
    return folder


@pytest.fixture(scope="module")
def run(upright):
    def into(out, command, *options):
        folders = "--out", out, "--cache-dir", upright.parent / "cache"
        voice = ("--voice-command", "espeak-ng -w") if command == "render" else ()
        arguments = command, upright, "--quality", "draft", "--jobs", "1", *voice, *folders, *options
        return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)

    return into


@pytest.fixture(scope="module")
def rendered(run, upright):
    done = run(out := upright.parent / "out", "render")
    assert done.stdout.split() == [str(out / "chapters" / name) for name in ("01-first.mp4", "02-second.mp4")]
    return out


def files_in(out):
    return {
        str(f.relative_to(out)) for f in out.rglob("*.*") if f.is_file() and ".metric-lectures" not in f.parts
    }


def kit_of(stem):
    texts = (f"youtube/{stem}/{name}.txt" for name in ("title", "description", "tags"))
    return {*texts, *(f"chapters/{stem}.{kind}" for kind in ("mp4", "srt", "vtt"))}


def test_every_quality_is_turned(upright):
    turned = (Edition(Lecture.load(upright), quality=quality).quality for quality in QUALITIES.values())
    sizes = [(quality.width, quality.height) for quality in turned]
    assert sizes == [(480, 854), (720, 1280), (1080, 1920), (1080, 1920), (2160, 3840)]


def test_the_setting_must_be_true_or_false(tiny):
    (tiny / "lecture.toml").write_text(f'portrait = "yes"\n{(tiny / "lecture.toml").read_text()}')
    with pytest.raises(LectureError, match="portrait"):
        Lecture.load(tiny)


def test_each_chapter_is_a_whole_short(rendered):
    assert files_in(rendered) == {"timeline.json", *kit_of("01-first"), *kit_of("02-second")}
    assert (rendered / "chapters/02-second.srt").read_text().startswith("1\n00:00:00,000 --> ")
    assert "AUC" not in (rendered / "chapters/02-second.vtt").read_text()
    assert (rendered / "youtube/02-second/title.txt").read_text() == "The second chapter\n"
    assert (rendered / "youtube/01-first/description.txt").read_text() == "On the area.\n#auc\n\nespeak-ng\n"
    assert (rendered / "youtube/02-second/description.txt").read_text() == "On all.\n\nespeak-ng\n"


def test_a_spoken_short_has_captions_above_the_apps_controls(rendered, check_delivery):
    video = rendered / "chapters/01-first.mp4"
    check_delivery(video, Timeline.read(rendered / "timeline.json").chapters[0].frames, 15)
    with av.open(str(video)) as container:
        picture = next(container.decode(video=0)).to_ndarray(format="gray")
    rows, columns = np.array(np.nonzero(picture > 128)) * 1080 / 480
    assert picture.shape == (854, 480)
    assert rows.min() > 1260 and rows.max() < 1440 and np.ptp(rows) > 40 and columns.max() < 960


def test_one_short_alone_gets_its_whole_kit(run, rendered, tmp_path):
    assert run(tmp_path, "render", "--chapter", "second").exit_code == 0
    assert files_in(tmp_path) == kit_of("02-second")


def test_a_thumbnail_is_refused_with_the_reason(run, tmp_path):
    done = run(tmp_path, "render", "--thumbnail")
    assert done.exit_code and "is a portrait lecture of Shorts, so it has no thumbnail" in done.output


def test_a_course_page_is_refused_with_the_reason(run, tmp_path):
    done = run(tmp_path, "course")
    assert done.exit_code and "so it has no course page" in done.output and not files_in(tmp_path)


def test_an_explorer_of_no_data_is_refused_with_the_reason(upright, tmp_path):
    done = CliRunner().invoke(main, ["explore", str(upright), "--out", str(tmp_path)])
    assert done.exit_code and "so it has no explorer" in done.output and not files_in(tmp_path)


@pytest.mark.slow
def test_loops_are_upright(run, tmp_path):
    assert run(tmp_path, "clips").exit_code == 0
    assert Image.open(tmp_path / "clips/01-slide.gif").size == (480, 854)


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_each_bundled_short_has_words_of_its_own_and_a_long_one_is_warned_of(lang):
    lecture, warnings, descriptions = Lecture.find("shorts"), [], set()
    catalogue = lecture.catalogue(lang)
    for chapter in lecture.chapters:
        title, frames = catalogue.chapter_title(chapter.id), 1800 if chapter.id == "fox" else 1799
        own = Timeline.of(
            [ChapterRecord(chapter.id, title, 0, frames, (), (), ())], title=title, lang=lang, fps=30
        )
        texts = ShortTexts(catalogue, own, None, warnings.append, chapter.stem)
        texts.warn_of_length()
        assert texts.title() == title
        descriptions.add(texts.description())
    assert len(descriptions - {catalogue.text(("lecture", "summary"))}) == 5
    assert warnings == [
        f"The Short 'fox' lasts 60.0 s, and should be under 60. Cut some words in {lang}.toml."
    ]
