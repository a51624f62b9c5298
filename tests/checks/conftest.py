import textwrap

import pytest

from metric_lectures.jobs.settings import Settings
from metric_lectures.make.check import make_check
from metric_lectures.model.edition import Edition
from metric_lectures.model.lecture import Lecture

CHAPTER = """\
from manim import Circle, FadeIn, FadeOut, Group, ReplacementTransform, Succession, Transform, VGroup, Wait
from metric_lectures.stage import Chapter, Driver, Layer, Plot, Region, Role, Span, Style, Text, Tween
from metric_lectures.stage import Weight, Widget, by, outlines, words
from metric_lectures.stage.drawing.shapes import Shape
from metric_lectures.stage.drawing.text import Formula, Label
from metric_lectures.stage.layout import FRAME, at
from metrics_core import ten_people


class Planted(Chapter):
    def construct(self):
"""
PROPS = """

def dot(center, radius, ink=Role.TEXT):
    return Shape(outlines.circles([center], radius - 1.5), ink, fill=1, width=3, layer=Layer.FIGURE)


def block(region, ink):
    return Shape(outlines.rectangle(region), ink, fill=1, layer=Layer.AREA)


def veil():
    return Shape(outlines.rectangle(FRAME.grown(2)), Role.BACKGROUND, fill=0.64, layer=Layer.VEIL)


def hop(*mobjects):
    return Group(*mobjects).animate(run_time=0.6, rate_func=lambda t: 4 * t * (1 - t)).shift(by(down=-20))


class Pill(Widget):
    def draw(self, pen):
        pen.pill("pill", self.data, self.region.center)
"""
MANIFEST = 'version = 1\n[[chapters]]\nid = "one"\nfile = "one.py"\n'
CATALOGUE = 'version = 1\nlecture.title = "Planted"\n[chapters.one]\ntitle = "One"\n'


@pytest.fixture
def plant(tmp_path):
    """Writes a one-chapter lecture from the body of `construct` and each language's entries."""

    def write(body, manifest="", **entries):
        folder = tmp_path / "planted"
        folder.mkdir(exist_ok=True)
        source = CHAPTER + textwrap.indent(textwrap.dedent(body).strip(), " " * 8) + PROPS
        (folder / "one.py").write_text(source, encoding="utf-8")
        (folder / "lecture.toml").write_text(MANIFEST + manifest, encoding="utf-8")
        for lang, text in entries.items():
            (folder / f"{lang}.toml").write_text(CATALOGUE + text, encoding="utf-8")
        return folder

    return write


@pytest.fixture
def faults_of(in_process):
    def run(folder, **choices):
        lecture = Lecture.load(folder)
        reports = make_check(Edition(lecture, **choices), Settings())
        return [fault for report in reports for fault in report.faults]

    return run
