"""What `course` writes, keeps and refuses."""

import re
import tomllib
from importlib.resources import files
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from lxml import html

from metric_lectures.jobs.settings import Settings
from metric_lectures.make.course import default_folder
from metric_lectures.model.lecture import Lecture
from metric_lectures.options.course import resolve_course
from metric_lectures.options.table import offered
from metric_lectures.publish.course.words import CourseWords

ENGLISH = tomllib.loads((files("metric_lectures.publish.course") / "words/en.toml").read_text("utf-8"))[
    "course"
]


def pages(school):
    found = (file for file in school.site.rglob("*.html") if file.name != "explorer.html")
    return {file: html.fromstring(file.read_text(encoding="utf-8")) for file in found}


def editions(*lectures, **given):
    names = offered(*["data", "lang", "quality", "out"])
    return resolve_course(lectures, names, given, Settings(), lambda _: None)[0]


def test_every_link_is_relative_and_leads_somewhere(school):
    found, linked = pages(school), set()
    for file, page in found.items():
        for link in page.xpath("//@href | //@src | //@poster | //@data-copies"):
            address = urlsplit(link)
            if address.scheme == "data":
                continue
            assert not address.scheme and not link.startswith("/")
            linked.add(target := (file.parent / unquote(address.path or file.name)).resolve())
            if address.fragment and target in found:
                found[target].get_element_by_id(unquote(address.fragment))
    assert linked == {school.site / name for name in school.files()}


def test_a_lecture_lacks_only_the_parts_that_it_has_nothing_for(school):
    def names(folder):
        return {name.removeprefix(f"{folder}/") for name in school.files() if name.startswith(f"{folder}/")}

    video = {"index.html", "downloads.html", "poster.webp", "lecture.mp4", "lecture.srt", "lecture.vtt"}
    video.add("copies.js")
    assert names("bare") == video
    assert names(school.lesson.name) - video == {
        *("explore.html", "explorer.html", "pictures/01-first-01-sign.webp"),
        *("slides.pdf", "handout.pdf", "quiz.html", "worksheet.pdf", "exercises.ipynb"),
    }


def test_a_teachers_words_stay_text(school):
    found = pages(school)
    for page in found.values():
        assert page.xpath("//script[not(@src)] | //@onerror | //i | //em | //u") == []
    index, watch = found[school.site / "index.html"], found[school.lesson / "index.html"]
    assert index.findtext(".//title") == index.findtext(".//h1") == school.title
    assert index.findtext(".//bdi") == school.author
    assert watch.xpath("//h1/text()") == ["Is a <b> bold?"]
    assert watch.xpath("//meta[@name='description']/@content") == ['"><img src=x onerror=alert(1)>']


def test_a_key_frame_follows_its_words_and_loads_when_near(school):
    [figure] = pages(school)[school.lesson / "index.html"].xpath("//figure")
    assert "It is plain." in figure.getprevious().text_content()
    picture = figure.find(".//img").attrib
    assert (picture["alt"], picture["loading"]) == ('Two words, "A sign", in the middle.', "lazy")


def test_all_the_drawing_shares_one_queue(school):
    steps = re.findall(r"^Finished (.+) \(\d of (\d)", school.first_run.stderr, re.MULTILINE)
    assert {total for _, total in steps} == {"6"}
    assert {"01-first of bare", "01-first of talk_강의"} < {name for name, _ in steps}


def test_a_repeat_writes_nothing(own_school):
    before = own_school.files()
    assert "0 rendered, 3 cached" in own_school.make().stderr
    assert own_school.files() == before


@pytest.mark.slow
def test_an_edited_quiz_reaches_the_page_without_a_render(own_school):
    source = own_school.talk / "quiz/en.toml"
    source.write_text(source.read_text().replace("Three of four.", "Three in four."))
    assert "Rendered" not in own_school.make().stderr
    assert "Three in four." in (own_school.lesson / "quiz.html").read_text(encoding="utf-8")


@pytest.mark.slow
def test_a_dropped_lecture_leaves_but_the_teachers_files_stay(own_school):
    (own_school.site / "course.css").write_text("/* mine */")
    (own_school.site / "bare" / "notes.txt").write_text("mine")
    assert "course.css was edited" in own_school.make(own_school.bare).stderr
    assert not own_school.lesson.exists()
    assert (own_school.site / "course.css").read_text() == "/* mine */"
    assert "bare/notes.txt" in own_school.files()


def test_a_mistake_in_the_last_lecture_is_found_before_anything_is_drawn(cli, own_school):
    (own_school.talk / "quiz/en.toml").write_text("version = 1\n[questions.one]\n")
    done = cli("course", own_school.bare, own_school.talk, "--voice", "none", "--cache-dir", "cache")
    assert done.exit_code == 1
    assert "questions.one" in done.stderr
    assert not Path("cache").exists() and not Path("media").exists()


def test_the_default_is_the_five_lectures_under_their_own_titles():
    course = editions(title="Statistics 201")
    assert [each.lecture.name for each in course] == [
        "metrics",
        "imbalance",
        "multiclass",
        "calibration",
        "comparing",
        "validation",
    ]
    assert {each.title for each in course} == {None}
    assert default_folder(course) == Path("media/course/en-1080p")
    assert default_folder(editions("imbalance", "imbalance", lang="ko")) == Path(
        "media/course-imbalance/ko-1080p"
    )


def test_data_go_to_the_lecture_that_takes_them(cli):
    (scores := Path("scores.csv")).write_text("label,score\n1,0.9\n0,0.2\n1,0.4\n0,0.5\n")
    [alone] = editions(data=scores, title="Ours")
    assert (alone.lecture.name, alone.title) == ("your-data", "Ours")
    plain, own = editions("metrics", "your-data", data=scores, unit="mg")
    assert (plain.data, len(own.data.rows.scores), own.data.unit) == (None, 4, "mg")
    assert "--data is for a lecture about a score file" in cli("course", "metrics", "--data", scores).stderr


@pytest.mark.parametrize(("lang", "is_warned"), [("ko", False), ("de", True)])
def test_words_that_stay_in_english_are_named(tiny, lang, is_warned):
    (tiny / f"{lang}.toml").write_text((tiny / "en.toml").read_text() + '[course]\nquiz = "Test"\n')
    words, warnings = CourseWords(Lecture.load(tiny).catalogue(lang)), []
    said = {
        name: words(name, **dict.fromkeys(re.findall(r"{(\w+)", text), 1)) for name, text in ENGLISH.items()
    }
    words.warn_of_english(warnings.append)
    assert said["quiz"] == "Test"
    assert (said["downloads"] == "Downloads") == is_warned
    assert ["downloads" in warning and " quiz," not in warning for warning in warnings] == [True] * is_warned
