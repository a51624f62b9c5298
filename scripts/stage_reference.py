"""Writes docs/stage.md from the stage's own signatures and docstrings, and draws each docstring's example."""

from __future__ import annotations

import ast
import doctest
import inspect
import re
import textwrap
from collections.abc import Iterator
from dataclasses import is_dataclass
from enum import Enum
from functools import cached_property
from itertools import takewhile
from pathlib import Path
from typing import Any

import numpy as np
from manim import Animation, Mobject, tempconfig
from PIL import Image, ImageChops

import metrics_core
from metric_lectures import cli, stage
from metric_lectures.model.edition import Edition
from metric_lectures.model.lecture import Lecture
from metric_lectures.model.quality import Quality
from metric_lectures.rendering.dry_run import snapshot
from metric_lectures.rendering.loading import configure
from metric_lectures.rendering.renderer import FrameRenderer
from metric_lectures.stage.context import ChapterContext

PAGE = Path(__file__).parents[1] / "docs/stage.md"
PICTURES = PAGE.with_suffix("")
NAMES = {name: getattr(stage, name) for name in sorted(stage.__all__, key=str.lower)}

_QUALITY = Quality("reference", 800, 450, 10)
_BORDER = 16
_WITHOUT_DOCSTRINGS = {
    "SERIES": "The roles that models and classes take, in order.",
    "Ink": "A colour, as every argument called `ink` takes it. It is a `Role` such as `Role.MUTED`, a `Cell` "
    "such as `Cell.TP`, or a Manim colour. The first two follow the theme.",
    "Piece": "One stretch of a line of text, for `Text` and `Pen.phrase`. It is a string, `(text, ink)` or "
    '`(text, ink, style)`, as in `[("4", Cell.TP), "of 5"]`.',
    "MATRIX_ORDERS": "The cells in reading order, for `textbook`, `scikit-learn` and `clinical`.",
    "MARKERS": "A `Glyph` for each of `SERIES`.",
}
_INTRODUCTION = """# The stage

<!-- `make reference` writes this page from the docstrings. Edit those instead. -->

These are the names that a chapter imports from `metric_lectures.stage`. [Write a lecture](authoring.md)
shows them at work. In the examples, `region` is a chapter's `self.region`, the data comes from
[`metrics_core`](reference.md#metrics_core), and the words are those of a folder made by `new`.
Put a widget on stage with `self.add(widget)` or `beat.play(widget.enter())`. Each also works in
[a plain Manim scene](authoring.md#in-plain-manim), and takes its declared [state](#state) as keywords."""


def page() -> str:
    groups: dict[str, list[str]] = {"Widgets": [], "Building blocks": []}
    for name, thing in NAMES.items():
        groups["Widgets" if is_widget(thing) else "Building blocks"].append(name)
    blocks = [_INTRODUCTION]
    for title, names in groups.items():
        blocks.append(f"**{title}:** {', '.join(f'[{name}](#{name.lower()})' for name in names)}")
    for title, names in groups.items():
        blocks += [f"## {title}", *(block for name in names for block in _entry(name, NAMES[name]) if block)]
    return "\n\n".join(blocks) + "\n"


def is_widget(thing: Any) -> bool:
    return inspect.isclass(thing) and ".widgets." in thing.__module__ and bool(example_of(thing))


def example_of(thing: Any) -> list[str]:
    return [example.source for example in doctest.DocTestParser().get_examples(_doc(thing))]


def staged(example: list[str]) -> stage.Chapter:
    """A chapter that shows whatever the example's lines made, with their animations played."""
    configure(_QUALITY)
    starter = Lecture.load(Path(cli.__file__).parent / "starter")
    scene = stage.Chapter(
        renderer=FrameRenderer(), context=ChapterContext.of(Edition(starter), starter.chapters[0])
    )
    scope = {**vars(metrics_core), **NAMES, "np": np, "region": scene.region}
    for source in example:
        if isinstance(ast.parse(source).body[0], ast.Expr):
            source = f"_ = {source}"
        exec(source, scope)
        for made in scope.values():
            if isinstance(made, stage.Driver):
                scene.add(*made.followers)
            elif isinstance(made, stage.Dashboard):
                scene.add(*made.widgets)
            elif isinstance(made, Mobject):
                scene.add(made)
        if isinstance(last := scope.pop("_", None), Animation):
            scene.play(last)
    return scene


def picture(example: list[str]) -> Image.Image:
    """Cropped to what was drawn, and in few colours to keep the repository small."""
    with tempconfig({}):
        image = snapshot(staged(example))
    box = ImageChops.difference(image, Image.new("RGB", image.size, image.getpixel((0, 0)))).getbbox()
    if box is None:
        raise ValueError(f"This example draws nothing:\n{''.join(example)}")
    left, top, right, bottom = box
    return image.crop((left - _BORDER, top - _BORDER, right + _BORDER, bottom + _BORDER)).quantize(
        128, Image.Quantize.FASTOCTREE
    )


def _entry(name: str, thing: Any) -> Iterator[str]:
    yield f"### {name}"
    if name in _WITHOUT_DOCSTRINGS:
        yield _WITHOUT_DOCSTRINGS[name]
        return
    if signature := _signature(thing):
        yield f"```python\n{name}{signature}\n```"
    yield re.sub(r"(?m)^(>>>|\.\.\.) .*\n?", "", _doc(thing)).strip()
    yield from (_doc(base) for base in _private_bases(thing))
    if example := example_of(thing):
        yield f"```python\n{''.join(example)}```\n\n![The picture that this example draws](stage/{name}.png)"
    if inspect.isclass(thing) and issubclass(thing, Enum):
        yield f"One of {', '.join(f'`{member}`' for member in thing.__members__)}."
    elif inspect.isclass(thing) or inspect.ismodule(thing):
        yield from _member_lists(thing)


def _member_lists(owner: Any) -> Iterator[str]:
    members = {f"`{name}{_signature(member)}`": _doc(member) for name, member in _members(owner)}
    if rows := [f"| {call} | {' '.join(doc.split())} |" for call, doc in members.items() if doc]:
        yield "\n".join(["| Member | Meaning |", "|---|---|", *rows])
    if others := [call for call, doc in members.items() if not doc]:
        yield f"{'Other members' if rows else 'Members'}: {', '.join(others)}."
    if bases := [base.__name__ for base in getattr(owner, "__mro__", ())[1:] if base in NAMES.values()]:
        yield f"It can do all that a [{bases[0]}](#{bases[0].lower()}) can."


def _members(owner: Any) -> Iterator[tuple[str, Any]]:
    """Less the fields, and whatever overrides a base without a word of its own."""
    if inspect.ismodule(owner):
        yield from ((name, getattr(owner, name)) for name in owner.__all__ if callable(getattr(owner, name)))
        return
    for kind in (owner, *_private_bases(owner)):
        for name, member in vars(kind).items():
            member = getattr(member, "__func__", member)
            is_method = inspect.isfunction(member) or isinstance(member, property | cached_property)
            is_public = not name.startswith("_") and name not in inspect.get_annotations(kind)
            is_new = not any(name in vars(base) for base in kind.__mro__[1:])
            if is_method and is_public and (is_new or _doc(member)):
                yield name, member


def _private_bases(thing: Any) -> list[type]:
    """Its nearest bases, if they are widgets with no entry of their own, as the one behind both curves is."""
    nearest = takewhile(lambda base: base not in NAMES.values(), getattr(thing, "__mro__", ())[1:])
    return [base for base in nearest if issubclass(base, stage.Widget)]


def _doc(thing: Any) -> str:
    if inspect.isclass(thing):  # Not a base's, nor the one that `dataclass` makes up.
        return ast.get_docstring(_definition(thing)) or ""
    return "" if isinstance(thing, tuple) else inspect.cleandoc(thing.__doc__ or "")


def _signature(thing: Any) -> str:
    """As it is written in the source, less the annotations."""
    if is_dataclass(thing):
        fields = (node for node in _definition(thing).body if isinstance(node, ast.AnnAssign))
        written = [
            ast.unparse(field.target) + (f"={ast.unparse(field.value)}" if field.value else "")
            for field in fields
            if "ClassVar" not in ast.unparse(field.annotation)
        ]
        return "" if written[0].startswith("_") else f"({', '.join(written)})"
    if thing in (stage.Chapter, stage.Beat):  # The program makes these.
        return ""
    function = vars(thing).get("__init__") if inspect.isclass(thing) else thing
    if is_widget(thing):  # It may inherit its constructor from a class that the page does not list.
        function = thing.__init__
    if not inspect.isfunction(function := inspect.unwrap(function) if callable(function) else None):
        return ""
    arguments = _definition(function).args
    if is_widget(thing):  # The introduction says once that all of them take their state.
        arguments.kwarg = None
    for node in ast.walk(arguments):
        if isinstance(node, ast.arg):
            node.annotation = None
    return f"({re.sub(r'^(self|cls)(, /)?(, |$)', '', ast.unparse(arguments))})"


def _definition(thing: Any) -> Any:
    return ast.parse(textwrap.dedent(inspect.getsource(thing))).body[0]


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    for name, thing in NAMES.items():
        if example := example_of(thing):
            picture(example).save(PICTURES / f"{name}.png", optimize=True)
    PAGE.write_text(page(), encoding="utf-8")


if __name__ == "__main__":
    main()
