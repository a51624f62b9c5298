"""The values that a bundled lecture's files define, for tests of what its narration claims."""

from importlib import import_module

from metric_lectures.model.lecture import Lecture
from metric_lectures.rendering.sibling_imports import importing_from


def inputs_of(lecture, name):
    """One of the lecture's modules, named as its chapters import it, such as "data" or "widgets.costs"."""
    with importing_from(Lecture.find(lecture).folder):
        return import_module(name)
