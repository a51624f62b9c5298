import sys
from importlib import import_module

import pytest

from metric_lectures.rendering.sibling_imports import importing_from


def test_a_library_keeps_its_bytecode_and_a_lecture_gets_none(tmp_path, monkeypatch):
    """uv installs no bytecode, and speech and scikit-learn are first imported while a chapter runs."""
    lecture, site = tmp_path / "lecture", tmp_path / "lecture/.venv"
    for file in (lecture / "props.py", lecture / "sets/garden.py", site / "a_library.py"):
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text("SIZE = 1")
    monkeypatch.syspath_prepend(site)
    monkeypatch.setattr(sys, "dont_write_bytecode", False)
    monkeypatch.setattr(sys, "pycache_prefix", None)
    with importing_from(lecture):
        assert [import_module(name).SIZE for name in ("props", "sets.garden", "a_library")] == [1, 1, 1]
    assert sys.modules.pop("a_library") and not {"props", "sets.garden"} & sys.modules.keys()
    assert [file.name.partition(".")[0] for file in tmp_path.rglob("*.pyc")] == ["a_library"]


@pytest.mark.parametrize("has_init", [True, False])
def test_two_lectures_in_one_process_each_get_their_own_data_and_widgets(tmp_path, has_init):
    for name in ("first", "second"):
        widgets = tmp_path / name / "widgets"
        widgets.mkdir(parents=True)
        (widgets.parent / "data.py").write_text(f"OWNER = {name!r}")
        (widgets.parent / "chapter.py").write_text("from widgets import dial")
        (widgets / "dial.py").write_text("from data import OWNER")
        if has_init:
            (widgets / "__init__.py").touch()
        with importing_from(widgets.parent):
            assert name == import_module("chapter").dial.OWNER
        assert not {"data", "widgets", "widgets.dial"} & sys.modules.keys()
