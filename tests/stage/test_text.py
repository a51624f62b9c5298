import numpy as np
import pytest

from metric_lectures.stage import Region, by
from metric_lectures.stage.drawing.text import Formula, Label
from metric_lectures.stage.layout import at
from metric_lectures.support.errors import LectureError


@pytest.mark.parametrize("text", ["#1 $x_y$ <b>", '"] #panic() ["', "a\\b *c* @d // e"])
def test_markup_is_drawn_as_its_own_characters(text):
    assert Label(text).advance == pytest.approx(
        sum(Label(f"|{c}|").advance - Label("||").advance for c in text), rel=0.05
    )


def test_a_changing_number_keeps_its_anchor_and_width():
    label = Label("0.11", at(500, 300), size=60, align="right")
    width = label.advance
    label.shift(by(40, 10)).rewrite("0.88", label.anchor, label.size)
    assert np.allclose(label.anchor, at(540, 310))
    assert label.advance == pytest.approx(width)
    assert Region.around(label).right == pytest.approx(540, abs=4)


def test_size_follows_scaling():
    assert Label("Recall", size=40).scale(0.5).size == pytest.approx(20)


def test_an_empty_label_remembers_its_place():
    label = Label("", size=40).place(at(700, 200))
    label.rewrite("H", label.anchor, label.size)
    assert (Region.around(label).x, Region.around(label).y) == pytest.approx((700, 200), abs=1)


def test_long_text_shrinks_and_is_cut_only_at_the_minimum_size():
    shrunk, cut = Label("Specificity", size=80, max_width=200), Label("word " * 400, size=80, max_width=200)
    assert shrunk.text == "Specificity" and 28 < shrunk.size < 80
    assert cut.text.endswith("…") and cut.size == pytest.approx(28)
    assert max(shrunk.advance, cut.advance) <= 200.5


def test_missing_glyphs_are_noticed():
    assert Label("😀").has_missing_glyph
    assert not Label("정밀도 θ ≈ 0.5").has_missing_glyph


def test_a_formula_stacks_its_fraction_and_a_broken_one_is_named():
    assert Region.around(Formula("1/2", size=50)).height > 2 * Region.around(Formula("1", size=50)).height
    with pytest.raises(LectureError, match="nonsense"):
        Formula("nonsense^")
