import pytest

from metric_lectures.model.edition import Edition
from metric_lectures.model.figure import PictureContents
from metric_lectures.model.lecture import Lecture, bundled_names
from metric_lectures.publish.slides.alt_text import describe
from metric_lectures.support.errors import LectureError

WORDS = """
left, right = self.region.halves()
top, middle, bottom = right.rows(1, 1, 1)
cover = Widget(bottom)
self.add(Text("near", left), Text("far", top), Text("hidden", middle).hide(""), cover)
self.add(Text("covered", bottom), Text("pinned", left.part(1, 0.1, up=0)).pin())
self.play(self.headline(), cover.sketch("lid", lambda pen: pen.box("", bottom, layer=Layer.HANDLE)))
self.keyframe("k")
self.play(self.look_at(left.part(0.5, 0.3)))
self.keyframe("k")
"""
MATRICES = """
left, right = self.region.halves()
self.add(Matrix(ten_people(), left).follow(55), {})
with self.beat("b", far=7):
    pass
self.keyframe("k", near=3)
"""
LABELS = """
[labels]
flagged = "flagged"
not_flagged = "not flagged"
positive = "positive"
negative = "negative"
tpr_axis = "TPR"
fpr_axis = "FPR"
"""


def test_the_fallback_reads_only_what_can_be_seen(photograph):
    _, entries = photograph(WORDS)
    assert [entry.contents.labels for entry in entries] == [("far", "near", "pinned"), ("near", "pinned")]


def test_the_fallback_names_the_widgets_and_their_counts(photograph):
    _, [entry] = photograph(MATRICES.format("RocPlot(ten_people(), right)"), 'say.b = "B."' + LABELS)
    assert sorted(entry.contents.kinds) == ["matrix", "roc"]
    assert describe(entry.contents, "Title", "en").endswith(
        ", with 4 true positives, 1 false negative, 2 false positives and 3 true negatives."
    )


@pytest.mark.parametrize(
    ("lang", "contents", "sentence"),
    [
        ("en", PictureContents(), "The picture shows a diagram."),
        (
            "en",
            PictureContents(("pr",), None, ("{x}",)),
            "The picture shows a precision-recall plot, with the label “{x}”.",
        ),
        ("ko", PictureContents(("matrix", "bars")), "혼동행렬과 지표별 막대를 보여 주는 그림입니다."),
        ("de", PictureContents(("matrix",), None, ("richtig", "falsch")), "Titel: richtig, falsch"),
    ],
)
def test_the_fallback_is_in_the_lectures_language(lang, contents, sentence):
    assert describe(contents, "Titel", lang) == sentence


def test_a_description_quotes_the_scene_an_earlier_beat_and_the_stage(photograph):
    words = 'say.b = "B."\nalt.k = "{near}, {b.far}, {tp} of {positives}, {precision} at {threshold:g}."'
    record, _ = photograph(MATRICES.format(""), words + LABELS)
    assert record.keyframes[0].alt == "3, 7, 4 of 5, 0.67 at 55."


def test_a_number_on_which_the_widgets_disagree_cannot_be_quoted(photograph):
    body = MATRICES.format("Matrix(ten_people(), right).follow(59)")
    record, _ = photograph(body, 'say.b = "B."\nalt.k = "{accuracy}"' + LABELS)
    assert record.keyframes[0].alt == "0.70"
    with pytest.raises(LectureError, match=r"chapters\.one\.alt\.k uses \{tp\}"):
        photograph(body, 'say.b = "B."\nalt.k = "{tp}"' + LABELS)


@pytest.mark.parametrize("lang", ["en", "ko"])
@pytest.mark.parametrize("name", bundled_names()[:5])
def test_the_course_describes_every_key_frame(name, lang):
    for chapter in Edition(Lecture.find(name), lang).catalogue().table["chapters"].values():
        assert chapter["alt"].keys() == chapter["keyframes"].keys()
