"""The values that a bundled lecture's files define, for tests of what its narration claims."""

import runpy
import sys
from types import SimpleNamespace
from unittest.mock import patch

from metric_lectures.model.lecture import Lecture


def inputs_of(lecture, name):
    """Other lectures have files of the same names, so the ones that this imports are forgotten again."""
    folder = Lecture.find(lecture).folder
    with patch.object(sys, "path", [str(folder), *sys.path]):
        module = SimpleNamespace(**runpy.run_path(folder / f"{name}.py"))
    for file in folder.glob("*.py"):
        sys.modules.pop(file.stem, None)
    return module
