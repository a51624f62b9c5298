"""Subtitles in one language on the video of another."""

import json
import re

import pytest

from metric_lectures.model.layers import reporting_fallbacks_to
from metric_lectures.model.lecture import Lecture
from metric_lectures.model.timeline import BeatRecord, ChapterRecord, MarkRecord, Sentence, Timeline
from metric_lectures.narration.subtitles.translating import translated


def chapter(*beats):
    return ChapterRecord("one", "One", 0, 900, beats, (), ())


def beat(texts, edges, **marks):
    sentences = tuple(Sentence(text, a, b - a) for text, a, b in zip(texts, edges, edges[1:], strict=False))
    marks = tuple(MarkRecord(*mark) for mark in marks.items())
    return BeatRecord("b", " ".join(texts), edges[0], edges[-1] - edges[0], sentences, marks)


def starts(ours, theirs):
    timeline = Timeline.of([chapter(*ours)], title="T", lang="en", fps=30)
    [record] = translated(timeline, {"one": chapter(*theirs)}, "es").chapters
    return {sentence.text: sentence.start_frame for each in record.beats for sentence in each.sentences}


def test_each_sentence_comes_with_its_counterpart_each_time_the_beat_is_spoken():
    ours = beat(["A", "B"], [0, 200, 300]), beat(["C"], [400, 500])
    theirs = beat(["a", "b"], [0, 40, 90]), beat(["c"], [100, 150])
    assert starts(ours, theirs) == {"a": 0, "b": 200, "c": 400}


def test_with_another_number_of_sentences_the_marks_fall_together():
    assert starts([beat(["A"], [0, 300], m=240)], [beat(["a", "b"], [0, 50, 100], m=50)]) == {
        "a": 0,
        "b": 240,
    }


def test_a_long_sentence_takes_its_reading_time_from_a_short_one():
    long = "x" * 68  # Four seconds, at 17 characters a second.
    assert starts([beat(["A", "B"], [0, 30, 300])], [beat([long, "b"], [0, 120, 160])]) == {long: 0, "b": 120}


def test_a_sentence_that_quotes_an_untranslated_noun_or_label_says_so(tiny):
    with (tiny / "en.toml").open("a") as english:
        english.write('[nouns]\ncase = "mail"\n[labels]\nlist = "{a} and {b}"\nunquoted = "x"')
    (tiny / "es.toml").write_text('version = 1\nchapters.first.say.hello = "Cada {case}: {scores}."')
    catalogue, heard = Lecture.load(tiny).catalogue("es"), []
    with reporting_fallbacks_to(heard.append):
        catalogue.label("first", "unquoted", {})
        catalogue.wording("first", "hello", {"scores": catalogue.label("first", "list", {"a": 1, "b": 2})})
    assert [re.search(r"es.toml: (\S+) is missing", each)[1] for each in heard] == [
        "labels.list",
        "nouns.case",
    ]


@pytest.mark.usefixtures("in_process")
def test_an_extending_folder_gets_a_track_and_redraws_only_what_it_changes(cli, tiny, tmp_path):
    def render(lecture, *options):
        done = cli("render", lecture, "--quality", "draft", "--voice", "none", "--out", "out", *options)
        assert done.exit_code == 0, done.output
        return re.findall(r"^Finished \d+-(\w+)", done.stderr, re.MULTILINE), done.stderr

    scene = tiny / "second.py"
    scene.write_text(scene.read_text() + "        assert self.chapter_context.catalogue.title\n")
    render(tiny, "--cache-dir", "cache")
    cli("new", "mine", "--extends", tiny)
    (tmp_path / "mine/es.toml").write_text('version = 1\nchapters.first.say.hello = "El AUC es {auc}."')
    drawn, told = render("mine", "--cache-dir", "cache", "--subtitles", "es")
    assert drawn == []
    assert "es.toml lacks 2 of 3 spoken beats, so" in told
    spanish, english = ((tmp_path / f"out/lecture{code}.srt").read_text() for code in (".es", ""))
    assert re.search(r"^1\n00:00:00,000 --> \S+\nEl AUC es 0.80.\n", spanish)
    assert (
        re.findall(r"(\S+) --> \S+\nIt is the", spanish)
        == re.findall(r"(\S+) --> \S+\nIt is the", english)
        != []
    )

    (tmp_path / "mine/en.toml").write_text('version = 1\nlecture.title = "Mine"')
    assert render("mine", "--cache-dir", "cache")[0] == ["second"]
    assert json.loads((tmp_path / "out/timeline.json").read_text())["title"] == "Mine"
    assert not list((tmp_path / "out").glob("lecture.es.*"))
