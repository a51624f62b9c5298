"""The command line's options as keywords. `None` is the same as leaving one out."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from metric_lectures.options.defaults import parsed
from metric_lectures.options.kinds import Repeated
from metric_lectures.options.table import OPTIONS, names_in
from metric_lectures.support.errors import unknown


def checked(keywords: Mapping[str, Any], group: type) -> dict[str, Any]:
    """The keywords that were given, as the command line would have parsed them."""
    given, offered = {}, names_in(group)
    for name, value in keywords.items():
        if name not in offered:
            raise unknown("keyword", name, offered)
        if value is not None:
            given[name] = parsed(name, _plain(name, value), Path(), where=name)
    return given


def _plain(name: str, value: Any) -> Any:
    """The value in the types that TOML has, which are those that the options parse."""
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if isinstance(value, np.generic):
        value = value.item()
    if isinstance(OPTIONS[name].kind, Repeated) and np.iterable(value) and not isinstance(value, str):
        return [_plain(name, item) for item in value]
    return str(value) if name == "positive" else value
