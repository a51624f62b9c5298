"""Each released name is still there, and takes the calls that it took.

Run as a script against a release, this prints `released/names.json`.
"""

import ast
import dataclasses
import enum
import importlib
import inspect
import json
from inspect import Parameter
from pathlib import Path

import pytest

RELEASED = Path(__file__).with_name("released")
PACKAGES = ("metrics_core", "metric_lectures.stage")
POSITIONAL = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")
VARIADIC = ("VAR_POSITIONAL", "VAR_KEYWORD")
# Methods that the stage or Manim calls, and a lecture does not.
HOOKS = ("tick", "update_to_time", "get_moving_mobjects", "create_starting_mobject", "interpolate_mobject")


def parameters(function):
    """[name, kind] for each, followed by its default if it has one."""
    return [
        [p.name, p.kind.name, *([] if p.default is Parameter.empty else [shown(p.default)])]
        for p in inspect.signature(function).parameters.values()
        if p.name != "self"
    ]


def shown(default):
    if isinstance(default, tuple):
        return f"({', '.join(map(shown, default))})"
    if dataclasses.is_dataclass(default):
        return shown(dataclasses.astuple(default))  # By value, since its class may gain a new name.
    return default.name if isinstance(default, enum.Enum) else repr(default)


def refusals(old, new):
    """Why some call that suited the old parameters would now fail, or mean something else."""
    places = [row for row in new if row[1] in POSITIONAL]
    by_name = {row[0]: row for row in new if row[1] in ("POSITIONAL_OR_KEYWORD", "KEYWORD_ONLY")}
    matched = []
    for place, (name, kind, *default) in enumerate(old):
        at_place = places[place] if place < len(places) else None
        if kind in VARIADIC:
            now = next((row for row in new if row[1] == kind), None)
            if kind == "VAR_POSITIONAL" and at_place:
                yield f"{at_place[0]} takes the first of *{name}"
        else:
            now = at_place if kind == "POSITIONAL_ONLY" else by_name.get(name)
        if now is None or (kind in POSITIONAL and now is not at_place):
            yield f"{name} is gone or has moved"
        elif default and now[2:] != default:
            yield f"{name} no longer defaults to {default[0]}"
        matched.append(now)
    for row in new:
        if row not in matched and row[1] not in VARIADIC and len(row) == 2:
            yield f"{row[0]} is now required"


def find(path):
    package, _, names = path.partition(":")
    found = importlib.import_module(package)
    for name in names.split("."):
        fields = getattr(found, "__dataclass_fields__", {})
        found = fields[name] if name in fields else getattr(found, name)
    return found


def members(thing):
    if inspect.ismodule(thing):
        own = (n for n, v in vars(thing).items() if n.isupper() or inspect.getmodule(v) is thing)
        return [name for name in getattr(thing, "__all__", own) if not name.startswith("_")]
    if not inspect.isclass(thing):
        return []
    ours = [base for base in thing.__mro__ if base.__module__.startswith("metric")]
    names = {name for base in ours for name in (*vars(base), *getattr(base, "__dataclass_fields__", ()))}
    names |= set(getattr(thing, "__members__", ()))
    return sorted(n for n in names if n == "__getitem__" or not n.startswith(("_", "animation_overrides")))


def describe(path):
    """Parameters for what can be called, the value of a string enumeration's member, and otherwise None."""
    thing = find(path)
    is_built = inspect.isclass(thing) and not issubclass(thing, enum.Enum | Exception)
    if is_built or inspect.isfunction(thing) or inspect.ismethod(thing):
        yield path, parameters(thing)
    else:
        yield path, thing.value if isinstance(thing, enum.StrEnum) else None
    for name in members(thing):
        yield from describe(f"{path}.{name}")


def released_names():
    return json.loads((RELEASED / "names.json").read_bytes())


@pytest.mark.parametrize("package", PACKAGES)
def test_each_name_takes_what_it_took(package):
    faults = []
    for path, old in released_names().items():
        if path.startswith(f"{package}:"):
            name = path.partition(":")[2]
            if "." not in name and name not in importlib.import_module(package).__all__:
                faults.append(f"{path} has left __all__")
            try:
                now = find(path)
            except AttributeError:
                faults.append(f"{path} is gone")
                continue
            if isinstance(old, list):
                faults += [f"{path}: {why}" for why in refusals(old, parameters(now))]
            elif old is not None and now != old:
                faults.append(f"{path} no longer equals {old!r}")
    assert faults == []


@pytest.mark.parametrize(
    ("new", "breaks"),
    [
        (lambda a, b=1, d=0, *, c=2, e=0: 0, False),
        (lambda a=0, b=1, c=2: 0, False),
        (lambda x, b=1, *, c=2: 0, True),
        (lambda a, d=0, b=1, *, c=2: 0, True),
        (lambda a, *, b=1, c=2: 0, True),
        (lambda a, /, b=1, *, c=2: 0, True),
        (lambda a, b=5, *, c=2: 0, True),
        (lambda a, b, *, c=2: 0, True),
        (lambda a, b=1: 0, True),
        (lambda a, b=1, *, c=2, d: 0, True),
    ],
)
def test_a_break_is_told_from_an_addition(new, breaks):
    assert any(refusals(parameters(lambda a, b=1, *, c=2: 0), parameters(new))) == breaks


def test_the_released_lecture_leaves_out_no_name_of_the_stage():
    files = (RELEASED / "every-name").glob("*.py")
    nodes = [node for file in files for node in ast.walk(ast.parse(file.read_bytes()))]
    used = {node.id for node in nodes if isinstance(node, ast.Name)}
    used |= {f".{node.attr}" for node in nodes if isinstance(node, ast.Attribute)}
    table = released_names()
    for path in (path for path in table if path.startswith("metric_lectures")):
        name, _, member = path.partition(":")[2].partition(".")
        is_the_cores = name == "Cut" and f"metrics_core:OperatingPoint.{member}" in table
        if not (is_the_cores or member.isupper() or member in HOOKS):
            assert (f".{member}" if member else name) in used, path


if __name__ == "__main__":
    paths = (f"{package}:{name}" for package in PACKAGES for name in importlib.import_module(package).__all__)
    rows = (f" {json.dumps(name)}: {json.dumps(what)}" for path in paths for name, what in describe(path))
    print("{\n" + ",\n".join(rows) + "\n}")
