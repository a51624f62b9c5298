import inspect
import re

import pytest

from metric_lectures import stage
from metric_lectures.checks.crossings import crossings
from metric_lectures.checks.layout_rules import breaches
from metric_lectures.rendering.marks import MarkReader
from metric_lectures.stage.layout import LEGIBLE_SIZE
from scripts import stage_reference as reference

EXAMPLES = {name: lines for name, thing in reference.NAMES.items() if (lines := reference.example_of(thing))}


@pytest.mark.parametrize("example", EXAMPLES.values(), ids=EXAMPLES)
def test_an_example_draws_a_picture_that_keeps_the_rules(example):
    marks = MarkReader().read(reference.staged(example))
    assert marks and [str(breach) for breach in breaches(marks, marks, (), LEGIBLE_SIZE)] == []
    assert [label.text for label, _ in crossings(marks, marks)] == []


def test_every_widget_has_an_example():
    classes = {name: thing for name, thing in reference.NAMES.items() if inspect.isclass(thing)}
    assert {name for name, kind in classes.items() if issubclass(kind, stage.Widget)} - {*EXAMPLES} == {
        "Widget"
    }


def test_the_page_is_up_to_date():
    assert reference.PAGE.read_text(encoding="utf-8") == reference.page(), "Run `make reference`."
    pictures = list(reference.PICTURES.glob("*.png"))
    assert {picture.stem for picture in pictures} == {*EXAMPLES}
    assert sum(picture.stat().st_size for picture in pictures) < 600_000


def test_the_page_has_every_name():
    headings = re.findall(r"^### (\w+)", reference.page(), re.MULTILINE)
    assert sorted(headings) == sorted(stage.__all__)
