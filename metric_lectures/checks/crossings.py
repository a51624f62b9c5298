"""The style rule that no line runs through a label."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import numpy as np
from manim import VMobject

from metric_lectures.checks.layout_rules import touching
from metric_lectures.rendering.marks import TRACE_STEPS, Mark, bounds_of, shared
from metric_lectures.stage.drawing.theme import Weight
from metric_lectures.stage.layout import PX

_DIMMED = 0.4  # Under this opacity a label has stepped back, and a line no longer gets in its way.
_GRAZE = 3  # Pixels by which a line may cut into a label's box.


def crossings(judged: Sequence[Mark], stack: Sequence[Mark]) -> Iterator[tuple[Mark, Mark]]:
    """Pairs of a label and a line through it. A line thinner than `Weight.THIN` is a faint grid."""
    labels = [mark for mark in judged if mark.label is not None and mark.opacity >= _DIMMED]
    lines = [mark for mark in judged if mark.label is None and _is_line(mark)]
    for row, column in np.argwhere(touching(labels, lines)):
        label, line = labels[row], lines[column]
        if (where := bounds_of(_run_through(label, line))) is None:
            continue
        where = shared(where, label.box)
        is_in_view = min(where.width, where.height) >= -line.paint.width
        if is_in_view and all(mark.opacity_in(where, stack) >= _DIMMED for mark in (label, line)):
            yield label, line


def _is_line(mark: Mark) -> bool:
    is_bold = mark.paint.outline >= _DIMMED and round(mark.paint.width, 1) >= Weight.THIN
    return is_bold and isinstance(mark.mobject, VMobject)


def _run_through(label: Mark, line: Mark) -> np.ndarray:
    """Rows of x and y where the line enters and leaves the label's box, which turns with the label."""
    cos, sin = np.cos(label.angle), np.sin(label.angle)
    upright = np.array([[cos, sin], [-sin, cos]])
    text, reach = upright @ label.trace, (line.paint.width / 2 - _GRAZE) * PX
    low, high = text.min(axis=1)[:, None] - reach, text.max(axis=1)[:, None] + reach
    curves = (upright @ line.trace).reshape(2, -1, TRACE_STEPS)
    starts, steps = curves[..., :-1].reshape(2, -1), np.diff(curves).reshape(2, -1)
    # How far along each straight step it meets each side.
    meets = (np.stack([low, high]) - starts) / np.where(np.abs(steps) < 1e-12, 1e-12, steps)
    enters, exits = meets.min(axis=0).max(axis=0).clip(min=0), meets.max(axis=0).min(axis=0).clip(max=1)
    ends = [(starts + steps * share)[:, enters < exits] for share in (enters, exits)]
    return np.asarray(upright.T @ np.hstack(ends))
