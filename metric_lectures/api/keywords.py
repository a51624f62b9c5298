"""The command line's options as keywords. `None` is the same as leaving one out."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, TypedDict

import click
import numpy as np

from metric_lectures.options.defaults import converted
from metric_lectures.options.table import OPTIONS
from metric_lectures.support.errors import LectureError, unknown

PathLike = str | os.PathLike[str]


class ReportOptions(TypedDict, total=False):
    label: str | int | None
    score: str | int | Sequence[str | int] | None
    positive: str | int | bool | None
    lower_is_positive: bool | None
    sheet: str | None
    where: str | Sequence[str] | None
    count: str | int | None
    id: str | int | None
    fold: str | int | None
    encoding: str | None
    threshold: float | None
    cost_fn: float | None
    cost_fp: float | None
    max_fpr: float | None


class _LectureOptions(ReportOptions, total=False):
    title: str | None
    unit: str | None
    positive_name: str | None
    negative_name: str | None
    score_name: str | None
    vocabulary: Literal["ml", "clinical"] | None
    context: str | None
    credit: str | None
    story: PathLike | None
    lang: str | None
    theme: Literal["dark", "light"] | None
    out: PathLike | None


class ExploreOptions(_LectureOptions, total=False):
    show_cases: bool | None


class SlidesOptions(_LectureOptions, total=False):
    chapter: str | Sequence[str] | None
    skip: str | Sequence[str] | None
    quality: str | None
    voice: PathLike | None
    author: str | None
    logo: PathLike | None
    jobs: int | None
    cache_dir: PathLike | None
    force: bool | None


class RenderOptions(SlidesOptions, total=False):
    voice_command: str | None
    recordings: PathLike | None
    fill_missing: bool | None
    captions: bool | None


def checked(keywords: Mapping[str, Any], offered: Mapping[str, object]) -> dict[str, Any]:
    """The keywords that were given, as the command line would have parsed them."""
    given = {}
    for name, value in keywords.items():
        if name not in offered:
            raise unknown("keyword", name, offered)
        if value is not None:
            try:
                given[name] = converted(name, _plain(name, value), Path(), where=name)
            except click.BadParameter as error:
                raise LectureError(f"{name}: {error.message}") from error
    return given


def _plain(name: str, value: Any) -> Any:
    """In the types that TOML has."""
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if isinstance(value, np.generic):
        value = value.item()
    if OPTIONS[name].get("multiple") and np.iterable(value) and not isinstance(value, str):
        return [_plain(name, item) for item in value]
    return str(value) if name == "positive" else value
