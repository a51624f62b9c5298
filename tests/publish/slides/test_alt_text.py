from manim import tempconfig

from metric_lectures.excerpts.stills import StillTaker
from metric_lectures.model.edition import Edition
from metric_lectures.model.lecture import Lecture
from metric_lectures.model.quality import Quality
from metric_lectures.render.rehearsal import rehearse
from metric_lectures.stage.production import Production

CHAPTER = """
from metric_lectures.stage import Chapter, Layer, Text, Widget

class One(Chapter):
    def construct(self):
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


def test_alt_text_reads_only_what_can_be_seen(tmp_path):
    (tmp_path / "one.py").write_text(CHAPTER)
    (tmp_path / "lecture.toml").write_text('version = 1\nchapters = [{id = "one", file = "one.py"}]')
    (tmp_path / "en.toml").write_text('version = 1\n[chapters.one]\ntitle = "One"\nkeyframes.k = "Title"')
    lecture, taker = Lecture.load(tmp_path), StillTaker(tmp_path)
    production = Production.of(Edition(lecture), lecture.chapters[0], observer=taker)
    with tempconfig({}):
        rehearse(tmp_path / "one.py", production, Quality("tiny", 320, 180, 10))
    assert [picture.labels for picture in taker.pictures] == [("far", "near", "pinned"), ("near", "pinned")]
