"""Each name that the manual showed is still there, and takes the calls that it took.

`released/names/` has a file for each module, with a name and its signature on each line.
"""

import ast
import importlib
import inspect
from inspect import Parameter
from pathlib import Path

import pytest

NAMES = Path(__file__).with_name("released") / "names"
POSITIONAL = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)
NAMEABLE = (Parameter.POSITIONAL_OR_KEYWORD, Parameter.KEYWORD_ONLY)
VARIADIC = (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)
UNSTATED = ...


def documented(signature):
    """The parameters of a signature such as "(a, b=1)". A default that is no literal becomes `UNSTATED`."""
    tree = ast.parse(f"lambda {signature[1:-1]}: 0", mode="eval")
    for defaults in (tree.body.args.defaults, tree.body.args.kw_defaults):
        for place, default in enumerate(defaults):
            if default and any(isinstance(node, ast.Name) for node in ast.walk(default)):
                defaults[place] = ast.Constant(UNSTATED)
    return parameters(eval(ast.unparse(tree)))


def parameters(function):
    return [p for p in inspect.signature(function).parameters.values() if p.name != "self"]


def refusals(old, new):
    """Why some call that suited the old parameters would now fail, or mean something else."""
    places = [p for p in new if p.kind in POSITIONAL]
    by_name = {p.name: p for p in new if p.kind in NAMEABLE}
    matched = []
    for place, was in enumerate(old):
        at_place = places[place] if place < len(places) else None
        if was.kind in VARIADIC:
            now = next((p for p in new if p.kind == was.kind), None)
            if was.kind == Parameter.VAR_POSITIONAL and at_place:
                yield f"{at_place.name} takes the first of *{was.name}"
        else:
            now = at_place if was.kind == Parameter.POSITIONAL_ONLY else by_name.get(was.name)
        if now is None or (was.kind in POSITIONAL and now is not at_place):
            yield f"{was.name} is gone or has moved"
        elif was.default is not Parameter.empty and (
            now.default is Parameter.empty or was.default not in (UNSTATED, now.default)
        ):
            yield f"{was.name} has lost its default"
        matched.append(now)
    for now in new:
        if now not in matched and now.kind not in VARIADIC and now.default is Parameter.empty:
            yield f"{now.name} is now required"


def faults(module, line):
    path, bracket, rest = line.partition("(")
    name, _, member = path.partition(".")
    if name not in module.__all__:
        return ["it has left __all__"]
    found = getattr(module, name)
    if member and not hasattr(found, member):
        is_declared = any(member in inspect.get_annotations(base) for base in getattr(found, "__mro__", ()))
        return [] if is_declared and not bracket else ["it is gone"]
    found = getattr(found, member) if member else found
    return list(refusals(documented(bracket + rest), parameters(found))) if bracket else []


@pytest.mark.parametrize("file", sorted(NAMES.iterdir()), ids=lambda file: file.stem)
def test_each_name_takes_what_it_took(file):
    module, lines = importlib.import_module(file.stem), file.read_text(encoding="utf-8").splitlines()
    found = [f"{line}: {fault}" for line in lines for fault in faults(module, line)]
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    ("new", "breaks"),
    [
        (lambda a, b=1, d=0, *, c=2, e=0: 0, False),
        (lambda a=0, b=1, c=7: 0, False),
        (lambda x, b=1, *, c=2: 0, True),
        (lambda a, d=0, b=1, *, c=2: 0, True),
        (lambda a, *, b=1, c=2: 0, True),
        (lambda a, /, b=1, *, c=2: 0, True),
        (lambda a, b=5, *, c=2: 0, True),
        (lambda a, b, *, c=2: 0, True),
        (lambda a, b=1, *, c: 0, True),
        (lambda a, b=1: 0, True),
        (lambda a, b=1, *, c=2, d: 0, True),
    ],
)
def test_a_break_is_told_from_an_addition(new, breaks):
    assert any(refusals(documented("(a, b=1, *, c=Style.BODY)"), parameters(new))) == breaks
