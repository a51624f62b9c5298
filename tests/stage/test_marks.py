import pytest
from manim import Dot, FadeIn

from metric_lectures.model.catalogue import Catalogue
from metric_lectures.narration.narrator import SilentNarrator, Utterance
from metric_lectures.rendering.renderer import FrameRenderer
from metric_lectures.stage import Chapter
from metric_lectures.stage.context import ChapterContext
from metric_lectures.support.errors import LectureError

TEXT = ["Now precision {@drops}drops down to {@value}{p}.{@end}", "So {@recall}recall wins."]


class Metronome:
    """A word a second, and a second between sentences. "0.50" is the three words "0 point five"."""

    def speak(self, chapter, beat, sentences):
        counts = [len(text.split()) + 2 * ("0.50" in text) for text in sentences]
        return [Utterance(t, n, 1, "x.wav", tuple(range(n))) for t, n in zip(sentences, counts, strict=True)]


@pytest.fixture
def play(tmp_path):
    """The seconds at which each play starts and ends. Each is given as its run time and its places."""

    def run(*plays, text=TEXT, narrator=None, lang="en"):
        table = {"chapters": {"one": {"title": "One", "say": {"b": text}}}}
        context = ChapterContext("one", Catalogue(tmp_path / f"{lang}.toml", table), narrator or Metronome())
        run.scene = scene = Chapter(renderer=FrameRenderer(), context=context)
        spans = []
        with scene.beat("b", p=0.5) as beat:
            for run_time, places in plays:
                beat.play(animation := FadeIn(Dot(), run_time=run_time), **places)
                end = scene.frame / scene.fps
                spans.append(pytest.approx((end - animation.run_time, end), abs=0.6 / scene.fps))
        return spans

    return run


@pytest.mark.parametrize(
    ("run_time", "places", "span"),
    [
        (1, {"at": "drops"}, (2, 3)),
        (9, {"at": "drops"}, (2, 5)),
        (9, {"at": "end"}, (8, 10)),
        (9, {}, (0, 2)),
        (1, {"at": "drops", "until": "end"}, (2, 8)),
        (1, {"at": "value", "until": 1}, (5, 9)),
        (2, {"by": "value"}, (3, 5)),
        (9, {"by": "value"}, (0, 5)),
        (9, {"at": "drops", "by": "value"}, (2, 5)),
        (20, {"at": 0}, (0, 9)),
    ],
)
def test_a_play_keeps_to_its_words(play, run_time, places, span):
    assert play((run_time, places)) == [span]


def test_the_last_mark_leaves_until_the_end_of_the_beat(play):
    play((60, {"at": "recall"}))
    assert play.scene.frame == 13 * play.scene.fps + round(0.7 * play.scene.fps)


def test_the_record_has_words_and_marks_that_move_with_the_chapter(play):
    play((1, {"at": "drops"}), (1, {"by": "recall"}))
    fps, (beat,) = play.scene.fps, play.scene.record.starting_at(1000).beats
    assert beat.text == "Now precision drops down to 0.50. So recall wins."
    words = [(word.text, (word.start_frame - 1000) / fps) for word in beat.sentences[1].words]
    assert words == [("So", 9), ("recall", 10), ("wins.", 11)]
    marks = {mark.name: (mark.frame - 1000) / fps for mark in beat.marks}
    assert (marks, beat.played) == ({"drops": 2, "value": 5, "end": 8, "recall": 10}, ("drops", "recall"))


def test_marks_by_punctuation_and_inside_a_word(play):
    play(text="Say “{@quoted}true{@inside}ness{@comma}, then{@space} stop{@stop}.”")
    marks = {mark.name: mark.frame / play.scene.fps for mark in play.scene.record.beats[0].marks}
    assert marks == pytest.approx({"quoted": 1, "inside": 1.5, "comma": 2, "space": 3, "stop": 4}, abs=0.04)


def test_without_a_voice_marks_follow_the_spoken_form(play):
    play(text="{@a}1,234,567명 {@b}가나다라마바사아자차 {@c}끝", narrator=SilentNarrator("ko"), lang="ko")
    a, b, c = (mark.frame for mark in play.scene.record.beats[0].marks)
    assert a == 0 and b - a > c - b > 0


class EarlierTake(Metronome):
    def __init__(self, *sentences):
        self.sentences = sentences

    def speak(self, chapter, beat, sentences):
        return super().speak(chapter, beat, self.sentences)


def test_marks_find_their_words_in_a_take_of_earlier_words(play):
    take = EarlierTake("Look here.", "The precision drops to 0.50.", "Then the recall is better.")
    assert play((1, {"at": "drops"}), (1, {"at": "value"}), (1, {"at": "recall"}), narrator=take) == [
        (5, 6),
        (7, 8),
        (13, 14),
    ]
    assert play.scene.record.beats[0].text == " ".join(take.sentences)


def test_places_keep_their_share_of_a_take_with_no_word_in_common(play):
    take = EarlierTake(" ".join(["other"] * 20))
    assert play((1, {"at": "drops"}), (1, {"at": 1}), narrator=take) == [(4, 5), (14, 15)]


def test_mistakes_are_named(play):
    with pytest.raises(LectureError, match=r"en.toml: chapters.one.say.b has no mark \{@drop\}.*: drops, v"):
        play((1, {"at": "drop"}))
    with pytest.raises(LectureError, match="only one"):
        play((1, {"until": "drops", "by": "value"}))
