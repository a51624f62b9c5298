from itertools import combinations, pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from metric_lectures.checks.layout_rules import breaches
from metric_lectures.model.quality import Quality
from metric_lectures.rendering.dry_run import snapshot
from metric_lectures.rendering.loading import configure
from metric_lectures.rendering.marks import MarkReader, contains
from metric_lectures.stage import Dashboard, Driver, Region, RocPlot, Style, Text, TitleCard
from metric_lectures.stage.layout import GAP, LEGIBLE_SIZE, frame, pixels
from metrics_core import separated_classes, ten_people

REGION = Region(100, 200, 1000, 600)
SENTENCES = [
    "A threshold turns every score into a decision, and each decision may be wrong in two ways",
    "임계값은 모든 점수를 하나의 결정으로 바꾸고, 그 결정은 두 가지 방식으로 틀릴 수 있습니다",
]


@settings(derandomize=True, max_examples=40)
@given(st.lists(st.floats(0.1, 10), min_size=1, max_size=6), st.floats(0, 2))
def test_rows_and_columns_fill_their_region_in_proportion(weights, gap):
    rows, columns = REGION.rows(*weights, gap=gap), REGION.columns(*weights, gap=gap)
    for parts, lengths in ((rows, [r.height for r in rows]), (columns, [c.width for c in columns])):
        assert Region.around(*parts).distance(REGION) < 1e-6
        assert np.divide(lengths, sum(lengths)) == pytest.approx(np.divide(weights, sum(weights)))
    gaps = [b.top - a.bottom for a, b in pairwise(rows)] + [b.left - a.right for a, b in pairwise(columns)]
    assert gaps == pytest.approx([gap * GAP] * len(gaps), abs=1e-6)


def test_parts_slide_from_edge_to_edge():
    assert REGION.part(0.5, 0.5, across=0, up=0) == Region(100, 500, 500, 300)
    assert REGION.part(0.5, 0.5, across=1, up=1) == Region(600, 200, 500, 300)
    assert REGION.square() == Region(300, 200, 600, 600)
    assert REGION.fitted(4, up=1).distance(Region(100, 200, 1000, 250)) < 1e-9
    assert pixels(REGION.point(0, 0)) == pytest.approx((100, 800))


def test_halves_follow_the_region_s_shape():
    tall = Region(0, 0, 600, 1000)
    assert (REGION.halves(), tall.halves()) == (REGION.columns(1, 1), tall.rows(1, 1))


@pytest.mark.parametrize("count", [1, 7, 100])
def test_a_grid_keeps_its_places_apart_and_inside(count):
    places, pitch = REGION.grid(count)
    cells = [Region.centered(*pixels(place), pitch, pitch) for place in places]
    assert len(cells) == count and all(contains(REGION.grown(1e-6), cell) for cell in cells)
    assert all(a.distance(b) > pitch - 1e-6 for a, b in combinations(cells, 2))


@pytest.mark.parametrize("sentence", SENTENCES)
@pytest.mark.parametrize("region", [REGION, Region(0, 0, 500, 600), Region(0, 0, 900, 100)])
def test_text_wraps_between_words_and_stays_in_its_region(sentence, region):
    text = Text(sentence, region)
    lines = [text[key] for key in text.keys("text")]
    assert len(lines) > 1 and " ".join(line.text for line in lines) == sentence
    assert contains(region.grown(4), Region.around(*lines))
    assert min(line.size for line in lines) > LEGIBLE_SIZE - 1e-6


def test_wrapping_leaves_no_lone_last_word_and_keeps_a_typed_break():
    style, text = Style.BODY, "one two three four five six seven"
    first, second = style.wrapped(text, style.width(text) - 1)
    assert style.width(second) > style.width(first) / 2
    assert style.wrapped("a\nb", 1000) == ["a", "b"]


class TestPortrait:
    @pytest.fixture(autouse=True)
    def _tall(self, _on_stage):
        configure(Quality("tall", 270, 480, 10))

    @pytest.mark.parametrize(
        "picture",
        [
            lambda region: Dashboard(ten_people(), region, 55).widgets,
            lambda region: Dashboard(separated_classes(1), region, 0.5).widgets,
            lambda region: Driver(55, RocPlot(ten_people(), region, cases=1)).followers,
            lambda region: [TitleCard()],
        ],
        ids=["dashboard", "large dashboard", "plot", "title card"],
    )
    def test_a_picture_keeps_the_rules_and_is_drawn_where_it_is_laid_out(self, scene, picture):
        scene.add(*picture(scene.region))
        marks = MarkReader().read(scene)
        assert [str(breach) for breach in breaches(marks, marks, (), LEGIBLE_SIZE)] == []
        laid_out = Region.around(*(mark.box for mark in marks))
        assert contains(scene.region.grown(4), laid_out) and laid_out.width > 0.8 * scene.region.width

        image, whole = np.asarray(snapshot(scene)), frame().whole
        rows, columns = np.nonzero((image != image[0, 0]).any(axis=2))
        drawn = Region(columns.min(), rows.min(), np.ptp(columns), np.ptp(rows))
        expected = np.array(
            [laid_out.left - whole.left, laid_out.top - whole.top, laid_out.width, laid_out.height]
        )
        assert drawn.distance(Region(*expected / 4)) < 3


def test_points_takes_arrays_of_shares_and_broadcasts_them():
    across, up = np.array([0, 0.25, 1.5]), np.array([[1], [0.1]])
    one_by_one = [[REGION.point(x, y) for x in across] for y in up[:, 0]]
    assert REGION.points(across, up) == pytest.approx(np.array(one_by_one))
    assert REGION.points(0.3, 0.6) == pytest.approx(REGION.point(0.3, 0.6))
