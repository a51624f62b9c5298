import pytest
from manim import FadeIn

from metric_lectures.model.lecture import Lecture
from metric_lectures.narration.narrator import Utterance
from metric_lectures.rendering.renderer import FrameRenderer
from metric_lectures.stage import Chapter
from metric_lectures.stage.context import ChapterContext
from metric_lectures.stage.drawing.text import Label


class Steady:
    def __init__(self, seconds):
        self.seconds = seconds

    def speak(self, chapter, beat, sentences):
        return [Utterance(text, self.seconds, 0) for text in sentences]


def chapter_spoken_at(tiny, chapter, seconds):
    context = ChapterContext(chapter, Lecture.load(tiny).catalogue("en"), Steady(seconds))
    return Chapter(renderer=FrameRenderer(), context=context)


@pytest.mark.parametrize("seconds", [1, 2, 6])
def test_animations_keep_to_their_sentences_at_any_pace(tiny, seconds):
    scene = chapter_spoken_at(tiny, "first", seconds)
    sentence = seconds * scene.fps
    with scene.beat("hello", auc=0.8) as beat:
        beat.play(FadeIn(Label("a"), run_time=3))
        assert scene.frame == min(3 * scene.fps, sentence)
        beat.play(FadeIn(Label("b")), at=1, until=2)
        assert scene.frame == 2 * sentence
    assert scene.renderer.frame == scene.frame == scene.record.beats[0].frames


def test_a_question_gets_its_key_frame_and_three_seconds_to_think(tiny):
    scene = chapter_spoken_at(tiny, "second", 2)
    with scene.ask("question"):
        pass
    assert scene.frame == 5 * scene.fps
    assert [keyframe.frame for keyframe in scene.record.keyframes] == [2 * scene.fps - 1]
