"""Newcomers copy the bundled scenes, so those use regions and marks, and only the stage's public names."""

import ast
from pathlib import Path

import pytest

from metric_lectures import cli
from metric_lectures.model.lecture import BUNDLED, bundled_names

FOLDERS = [*(BUNDLED / name for name in bundled_names()), *Path(cli.__file__).parent.glob("*starter")]
STAGE = "metric_lectures.stage"


def is_number(node):
    if isinstance(node, ast.BinOp):
        return is_number(node.left) or is_number(node.right)
    if isinstance(node, ast.IfExp):
        return is_number(node.body) or is_number(node.orelse)
    return isinstance(node, ast.Constant) and isinstance(node.value, int | float)


def old_ways(source):
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.ImportFrom(module=str(module)) if module.startswith(f"{STAGE}."):
                yield f"{node.lineno}: imports {module}"
            case ast.Call(func=ast.Name("at")):
                yield f"{node.lineno}: at(x, y)"
            case ast.Call(func=ast.Attribute(attr="wait_for"), args=[place]) if is_number(place):
                yield f"{node.lineno}: numeric cue"
            case ast.keyword(arg="at" | "until" | "by", value=place) if is_number(place):
                yield f"{node.lineno}: numeric cue"


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_no_scene_uses_a_private_module_a_typed_place_or_a_numeric_cue(folder):
    files = sorted(folder.rglob("*.py"))
    found = [f"{file.name}:{way}" for file in files for way in old_ways(file.read_text(encoding="utf-8"))]
    assert files and not found, "\n".join(found)


@pytest.mark.parametrize(
    ("source", "ways"),
    [
        (f"from {STAGE} import Chapter", []),
        (f"from {STAGE}.layout import at as place", [f"imports {STAGE}.layout"]),
        ("at(960, 540)", ["at(x, y)"]),
        ("beat.play(x, at=1, until=step + 0.5); beat.wait_for(2)", ["numeric cue"] * 3),
        ('beat.play(x, at="drops", by=cues[0]); plot.at(0, 1); sweep.at(55)', []),
    ],
)
def test_the_old_ways_are_recognised(source, ways):
    assert [way.removeprefix("1: ") for way in old_ways(source)] == ways
