"""The Python beside a quiz's words: functions that draw the numbers, and exercises for the notebook."""

import ast
import sys
from collections.abc import Callable, Mapping
from inspect import isfunction
from pathlib import Path
from types import ModuleType

from metric_lectures.questions.problem import Draw, Problem
from metric_lectures.questions.quiz import Exercise
from metric_lectures.support.errors import LectureError

EXERCISES = "exercises.py"
CASE_PREFIX = "case_"

Numbers = Callable[[Draw], Problem | None]


def load_numbers(folder: Path) -> dict[str, Numbers]:
    """The public functions of the folder's Python files, by name."""
    found: dict[str, Numbers] = {}
    for file in sorted(set(folder.glob("[!.]*.py")) - {folder / EXERCISES}):
        module = ModuleType(f"_metric_lectures_quiz_{file.stem}")
        module.__file__, sys.modules[module.__name__] = str(file), module
        exec(compile(file.read_bytes(), file, "exec", dont_inherit=True), vars(module))
        for name, value in vars(module).items():
            if isfunction(value) and value.__module__ == module.__name__ and not name.startswith("_"):
                if name in found:
                    raise LectureError(f"Two files in {folder} define '{name}'. Rename one function.")
                found[name] = value
    return found


def load_exercises(folder: Path, asks: Mapping[str, str | None]) -> tuple[tuple[Exercise, ...], str]:
    """The exercises, and the rest of their file, which checks them. Nothing in it is run here.

    For each there is a solution, `NAME`, and `case_NAME(rng)`, which gives arguments and the right result.
    Both are left out if the exercise's words are None.
    """
    if not any(asks.values()):
        return (), ""
    file = folder / EXERCISES
    source = file.read_text(encoding="utf-8-sig") if file.is_file() else ""
    lines, tree = source.split("\n"), ast.parse(source, file)
    functions = {node.name: node for node in tree.body if isinstance(node, ast.FunctionDef)}
    exercises, hidden = [], set[int]()
    for name, ask in asks.items():
        if not {name, CASE_PREFIX + name} <= functions.keys():
            raise LectureError(f"{file} must define the solution {name}() and {CASE_PREFIX}{name}(rng).")
        node = functions[name]
        hidden.update(span := _span(node))
        if ask is None:
            hidden.update(_span(functions[CASE_PREFIX + name]))
            continue
        stub = f"def {name}({', '.join(argument.arg for argument in node.args.args)}):\n    return ..."
        exercises.append(Exercise(name, " ".join(ask.split()), stub, "\n".join(lines[n] for n in span)))
    first = tree.body[0].end_lineno or 0 if ast.get_docstring(tree) else 0
    rest = "\n".join(line for n, line in enumerate(lines) if n >= first and n not in hidden)
    return tuple(exercises), "\n\n\n".join(filter(None, (part.strip("\n") for part in rest.split("\n\n\n"))))


def _span(node: ast.FunctionDef) -> range:
    """The indices of a function's lines, with those of its decorators."""
    first = node.decorator_list[0].lineno if node.decorator_list else node.lineno
    return range(first - 1, node.end_lineno or node.lineno)
