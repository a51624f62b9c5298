"""Parsed JSON into dataclasses, checked against their annotations."""

from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

T = TypeVar("T")

_annotations = cache(get_type_hints)
_KINDS = {int: "a whole number", str: "text"}


def from_json(kind: type[T], value: object) -> T:
    """Raises `ValueError` with the path of the first fault. Unknown keys are ignored."""
    return _built(kind, value, "")


def _built(kind: Any, value: object, where: str) -> Any:
    if is_dataclass(kind) and isinstance(kind, type):
        if not isinstance(value, dict):
            raise ValueError(f"{where or 'the top level'} must be an object")
        arguments = {}
        for field in fields(kind):
            inner = f"{where}.{field.name}".lstrip(".")
            if field.name in value:
                arguments[field.name] = _built(_annotations(kind)[field.name], value[field.name], inner)
            elif field.default is MISSING:
                raise ValueError(f"{inner} is missing")
        return kind(**arguments)
    if get_origin(kind) is tuple:
        if not isinstance(value, list):
            raise ValueError(f"{where} must be a list")
        return tuple(_built(get_args(kind)[0], item, f"{where}[{i}]") for i, item in enumerate(value))
    if type(value) is not kind:
        raise ValueError(f"{where} must be {_KINDS.get(kind, kind.__name__)}")
    return value
