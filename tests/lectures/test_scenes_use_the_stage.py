"""Newcomers copy the bundled scenes, so those use regions and marks, and only public names."""

import ast
from importlib import import_module
from pathlib import Path

import pytest

from metric_lectures import cli
from metric_lectures.model.lecture import BUNDLED, bundled_names
from metric_lectures.stage import outlines

FOLDERS = [*(BUNDLED / name for name in bundled_names()), *Path(cli.__file__).parent.glob("*starter")]
STAGE = "metric_lectures.stage"
PUBLIC = {name: import_module(name).__all__ for name in ("metrics_core", STAGE, "metric_lectures.questions")}


def is_private(path):
    """A public module, such as `metrics_core.examples`, makes all its names public."""
    if path in PUBLIC or path.partition(".")[0] not in ("metrics_core", "metric_lectures"):
        return False
    owners = (f"{module}.{name}." for module, names in PUBLIC.items() for name in names)
    return "._" in path or not f"{path}.".startswith(tuple(owners))


def is_number(node):
    if isinstance(node, ast.BinOp):
        return is_number(node.left) or is_number(node.right)
    if isinstance(node, ast.IfExp):
        return is_number(node.body) or is_number(node.orelse)
    return isinstance(node, ast.Constant) and isinstance(node.value, int | float)


def old_ways(source):
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.ImportFrom(names=names) | ast.Import(names=names):
                owner = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                paths = (owner + alias.name for alias in names)
                yield from (f"{node.lineno}: imports {path}" for path in paths if is_private(path))
            case ast.Attribute(value=ast.Name("outlines"), attr=name) if name not in outlines.__all__:
                yield f"{node.lineno}: outlines.{name}"
            case ast.Call(func=ast.Name("at")):
                yield f"{node.lineno}: at(x, y)"
            case ast.Call(func=ast.Attribute(attr="wait_for"), args=[place]) if is_number(place):
                yield f"{node.lineno}: numeric cue"
            case ast.keyword(arg="at" | "until" | "by", value=place) if is_number(place):
                yield f"{node.lineno}: numeric cue"


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_no_scene_uses_a_private_name_a_typed_place_or_a_numeric_cue(folder):
    files = sorted(folder.rglob("*.py"))
    found = [f"{file.name}:{way}" for file in files for way in old_ways(file.read_text(encoding="utf-8"))]
    assert files and not found, "\n".join(found)


@pytest.mark.parametrize(
    ("source", "ways"),
    [
        (f"from {STAGE} import Chapter", []),
        (f"from {STAGE}.layout import at as place", [f"imports {STAGE}.layout.at"]),
        (f"from {STAGE} import layout", [f"imports {STAGE}.layout"]),
        ("from metrics_core.sweep import Sweep", ["imports metrics_core.sweep.Sweep"]),
        ("import numpy, metric_lectures.model.text", ["imports metric_lectures.model.text"]),
        ("from metrics_core.examples import FRAUD; from data import TEN", []),
        ("outlines.polygon(outlines.clipped(corners, area))", ["outlines.clipped"]),
        ("at(960, 540)", ["at(x, y)"]),
        ("beat.play(x, at=1, until=step + 0.5); beat.wait_for(2)", ["numeric cue"] * 3),
        ('beat.play(x, at="drops", by=cues[0]); plot.at(0, 1); sweep.at(55)', []),
    ],
)
def test_the_old_ways_are_recognised(source, ways):
    assert [way.removeprefix("1: ") for way in old_ways(source)] == ways
