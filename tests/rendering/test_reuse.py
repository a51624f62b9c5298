"""A chapter drawn again after an edit is the same file as a fresh one, and only what changed is drawn."""

from dataclasses import dataclass, replace

import pytest

from metric_lectures.model.quality import Quality
from metric_lectures.narration.narrator import Utterance
from metric_lectures.rendering.drawing import draw_chapter
from metric_lectures.rendering.encoder import Encoder
from metric_lectures.rendering.tasks import Rendered

SMALL = Quality("small", 256, 144, 10)
BEATS = """
    dot, square = m.Dot(radius=1), m.Square()
    self.add(dot, square)
    with self.beat("question") as first:
        first.play({first})
    with self.beat("answer") as beat:
        beat.play({second})
    with self.beat("answer") as beat:
        beat.play(square.animate.shift(m.DOWN))
"""
STRETCHED, PLAIN = "dot.animate.shift(m.UP), until=1", "dot.animate.shift(m.LEFT)"


@dataclass
class Narrator:
    seconds: float = 2
    question: str = "What is it?"

    def speak(self, chapter, beat, sentences):
        return [Utterance(self.question, self.seconds, 0) if beat == "question" else Utterance("This.", 2, 0)]


@pytest.fixture
def redrawn(chapter, tmp_path, monkeypatch):
    """Draw, reword the first beat and draw again. Gives the beats in which some motion was drawn again."""
    drawn, write = [], Encoder.write

    def noting(encoder, pixels, changed, frames):
        drawn.extend([encoder._frame] if frames == 1 else [])
        write(encoder, pixels, changed, frames)

    monkeypatch.setattr(Encoder, "write", noting)

    def run(reworded, first=STRETCHED, second=PLAIN, captions=False):
        file, context = chapter(BEATS.format(first=first, second=second))

        def draw(name, narrator, earlier=None):
            drawn.clear()
            spoken = replace(context, chapter="second", narrator=narrator, captions=captions)
            scene, plan = draw_chapter(file, spoken, SMALL, tmp_path / name, earlier=earlier)
            return Rendered(scene.record, tmp_path / name, plan=plan)

        earlier, fresh = draw("earlier.mp4", Narrator()), draw("fresh.mp4", reworded)
        edited = draw("edited.mp4", reworded, earlier)
        assert edited.file.read_bytes() == fresh.file.read_bytes() != earlier.file.read_bytes()
        assert (edited.record, edited.plan) == (fresh.record, fresh.plan)
        return [n for n, beat in enumerate(edited.record.beats) if beat.start_frame + 5 in drawn]

    return run


def test_a_longer_still_draws_nothing(redrawn):
    assert redrawn(Narrator(3), first=PLAIN) == []


def test_a_stretched_animation_draws_only_its_beat(redrawn):
    assert redrawn(Narrator(3)) == [0]


def test_other_words_of_the_same_length_draw_their_captions(redrawn):
    assert redrawn(Narrator(question="Which is it?"), captions=True) == [0]


def test_a_later_picture_that_depends_on_the_edited_beat_is_drawn(redrawn):
    assert redrawn(Narrator(3), second="dot.animate.shift(m.LEFT * self.frame / 20)") == [0, 1, 2]


def test_so_is_one_that_differs_for_only_a_moment(redrawn):
    blink = "m.UpdateFromAlphaFunc(dot, lambda d, a, x=first.duration: d.set_x(x * (0.01 < a < 0.2)))"
    assert 1 in redrawn(Narrator(3), second=blink)


def test_an_updater_carries_the_edit_into_later_beats(redrawn):
    drifting = "dot.add_updater(lambda d, dt: d.shift(m.LEFT * dt / 3)) and square.animate.shift(m.UP)"
    assert redrawn(Narrator(3), first=drifting) == [0, 1, 2]


def test_a_chapter_with_an_animation_that_counts_its_steps_is_drawn_whole(redrawn):
    creeping = "m.UpdateFromAlphaFunc(dot, lambda d, a: d.shift(m.LEFT / 9)), until=1"
    assert redrawn(Narrator(3), first=creeping) == [0, 1, 2]


def test_so_is_one_in_which_that_shows_only_after_the_edit(redrawn):
    creeping = "m.UpdateFromAlphaFunc(dot, lambda d, a: d.shift(m.LEFT / 9 * (self.frame > 30)))"
    assert redrawn(Narrator(3), second=creeping) == [0, 1, 2]
