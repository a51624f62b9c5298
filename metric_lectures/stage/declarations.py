"""A widget's state: the attributes that `draw` reads and `to` animates."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from copy import copy
from difflib import get_close_matches
from functools import cache
from inspect import isroutine
from typing import Any, TypeVar, overload

from manim import Mobject, VGroup

from metric_lectures.support.errors import LectureError

T = TypeVar("T")


class Declaration:
    """Gives each widget its own default the first time that the attribute is read."""

    def __init__(self, make_default: Callable[[], Any] | None) -> None:
        self.make_default = make_default

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, widget: object, owner: type) -> Any:
        if widget is None:
            return self
        if self.make_default is None:
            name = owner.__name__
            raise LectureError(f"{name} needs '{self._name}'. Write {name}(…, {self._name}=…).")
        return vars(widget).setdefault(self._name, self.make_default())


@overload
def state(default: T) -> T: ...
@overload
def state(*, factory: Callable[[], T]) -> T: ...
@overload
def state() -> Any: ...
def state(default: Any = ..., *, factory: Callable[[], Any] | None = None) -> Any:
    """Declare an attribute of a widget, as in `tilt: float = state(0.0)`.

    The widget then takes it as a keyword, and `to(tilt=1)` animates it. Without a default, the keyword is
    required. Use `factory` for a default that must be made when the widget is, such as one from `words`.
    """
    return Declaration(factory if default is ... else lambda: copy(default))


def declared(kind: type) -> list[str]:
    """The names that a class and its bases declare with `state`."""
    found = (item for base in reversed(kind.__mro__) for item in vars(base).items())
    return list(dict.fromkeys(name for name, value in found if isinstance(value, Declaration)))


@cache
def manim_attributes() -> frozenset[str]:
    """The names that a Manim group depends on, such as `color` and `width`. Its `name` is only a label."""
    return frozenset(dir(VGroup())) - {"name"}


def changeable(owner: object) -> list[str]:
    """The attributes that an object can be given, apart from its methods and whatever Manim keeps there."""
    names = []
    for name in dir(owner):
        member = getattr(type(owner), name, None)
        is_fixed = member.fset is None if isinstance(member, property) else isroutine(member)
        if name in getattr(owner, "__dict__", ()) or not is_fixed:
            names.append(name)
    return [name for name in names if name not in manim_attributes()] if isinstance(owner, Mobject) else names


def unknown_name(problem: str, name: str, known: Iterable[str]) -> LectureError:
    """The error for a wrong attribute, with the likeliest right one or else all of them."""
    public = [
        own for own in known if not own.startswith("_") and own not in ("echoes", "name", "optional_parts")
    ]
    if like := get_close_matches(name, public, 1):
        return LectureError(f"{problem} Did you mean '{like[0]}'?")
    return LectureError(f"{problem} It has: {', '.join(public) or 'none'}.")
