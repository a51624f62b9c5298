"""The examples of the manual, as a reader would have typed them.

`my-lecture` is the folder that `new` made, with every block of "Write a lecture" added to it.
"""

import textwrap
import tomllib
from pathlib import Path

import av
import numpy as np
import pytest
from PIL import Image
from sklearn.linear_model import LogisticRegression

import metric_lectures as ml
from metrics_core import Sweep

STAGE_EXAMPLES = Path(__file__).with_name("released") / "stage_examples.toml"
GALLERY = """
import numpy as np
from manim import Animation, Mobject
from metric_lectures.stage import *
from metrics_core import *

class Gallery(Chapter):
    def construct(self):
        region = self.region
{examples}

    def show(self, name, made):
        if isinstance(made, Animation):
            self.play(made)
            self.add(made.mobject)
        elif isinstance(made, Driver):
            self.add(*made.followers)
        else:
            self.play(made.enter())
        drawn = [part for part in self.get_mobject_family_members() if part.has_points()]
        assert drawn, f"The example of {{name}} draws nothing."
        self.clear()
"""
DATA_KEYWORDS = "label score positive lower_is_positive sheet where count threshold cost_fn cost_fp max_fpr"
PAGE_KEYWORDS = f"{DATA_KEYWORDS} title unit positive_name negative_name score_name vocabulary context credit"
PAGE_KEYWORDS += " story lang theme out"
SLIDES_KEYWORDS = f"{PAGE_KEYWORDS} chapter skip quality voice author logo jobs cache_dir"
VIDEO_KEYWORDS = f"{SLIDES_KEYWORDS} voice_command recordings fill_missing captions"


@pytest.mark.parametrize(("folder", "chapters"), [("my-lecture", "3 chapters"), ("my-shorts", "1 chapter")])
def test_a_new_lecture_passes_its_check(folder, chapters, run, in_process):
    assert f"no faults in {chapters}" in run("check", folder, "--jobs", "1").stdout


def test_the_added_chapter_renders(run):
    done = run("render", "my-lecture", "--chapter", "curve", "--quality", "draft", "--voice", "none")
    with av.open(done.stdout.strip()) as video:
        assert video.duration / av.time_base > 8


def test_the_thumbnail_is_drawn(run, in_process):
    with Image.open(run("render", "my-lecture", "--thumbnail").stdout.strip()) as thumbnail:
        assert np.asarray(thumbnail.convert("L")).std() > 20


def test_each_example_of_the_stage_draws_something(run, in_process):
    lines = []
    for name, example in tomllib.loads(STAGE_EXAMPLES.read_text(encoding="utf-8")).items():
        *first, last = example.splitlines()
        lines += [*first, f"self.show({name!r}, {last})"]
    source = GALLERY.format(examples=textwrap.indent("\n".join(lines), " " * 8))
    Path("my-lecture/ch01_threshold.py").write_text(source, encoding="utf-8")
    run("script", "my-lecture", "--jobs", "1")


def test_the_example_of_the_core():
    sweep = Sweep(labels=[1, 0, 1, 0], scores=[0.9, 0.7, 0.6, 0.2])
    assert (sweep.auc, sweep.at(0.5).recall) == (0.75, 1.0)


def test_each_way_to_give_predictions():
    y, good, poor = ["ill", "well", "ill", "well"], [0.9, 0.7, 0.6, 0.2], [0.9, 0.8, 0.1, 0.3]
    one = ml.report(ml.Predictions(y, good, positive="ill"), cost_fn=5)
    assert one.to_dict()["auc"] == 0.75 and "0.75" in one.text
    two = ml.report(ml.Predictions(y, {"good": good, "poor": poor}, positive="ill")).to_dict()
    assert [model["auc"] for model in two["models"]] == [0.75, 0.5] and len(two["comparisons"]) == 1
    pets = ["cat", "dog", "fox"]
    table = np.eye(3)[[0, 1, 2, 0, 1, 0]] * 0.7 + 0.1
    assert (
        ml.report(ml.Predictions(pets * 2, table, classes=pets)).to_dict()["multiclass"]["accuracy"] == 5 / 6
    )
    X = np.array(good)[:, None]
    fitted = ml.Predictions.from_estimator({"logistic": LogisticRegression().fit(X, y)}, X, y, positive="ill")
    assert ml.report(fitted).to_dict()["auc"] == 0.75


@pytest.mark.filterwarnings("ignore:The description has no chapter stamps")
def test_each_result_has_its_files(run):
    video = ml.render("talk", voice="none", skip=["quiz"], out="made")
    assert (video.video, video.folder) == (
        Path("made/lecture.mp4"),
        Path("made"),
    ) and video.video in video.videos
    slides = ml.slides("talk", handout=True, out="deck")
    assert [file.name for file in (slides.pptx, slides.pdf, slides.handout)] == [
        *("slides.pptx", "slides.pdf", "handout.pdf")
    ]
    assert {file.suffix for file in slides.figures} == {".svg", ".pdf"} and len(slides.keyframes) == 2
    assert ml.explore("imbalance", out="page").page == Path("page/explorer.html")


@pytest.mark.parametrize(
    ("name", "keywords"),
    [
        ("report", DATA_KEYWORDS),
        ("explore", PAGE_KEYWORDS),
        ("slides", SLIDES_KEYWORDS),
        ("render", VIDEO_KEYWORDS),
    ],
)
def test_a_function_takes_the_keywords_that_it_took(name, keywords):
    """An unknown keyword is refused before the missing file or lecture is noticed."""
    function, given = getattr(ml, name), dict.fromkeys(keywords.split())
    with pytest.raises(ml.LectureError, match="nowhere"):
        function("nowhere", **given)
    with pytest.raises(ml.LectureError, match="misspelt"):
        function("nowhere", **given, misspelt=None)
