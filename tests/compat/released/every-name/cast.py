"""What the chapters share."""

from manim import Mobject

from metrics_core import Sweep

# At a threshold of 45, TP = 2, FN = 1, FP = 1 and TN = 2.
SIX = Sweep(labels=[0, 1, 0, 1, 0, 1], scores=[20, 30, 40, 50, 60, 70])


def assert_parts(widget, *parts):
    """Lectures bring a widget in part by part, so each part must be one that the widget draws."""
    family = set(widget.get_family())
    for part in parts:
        assert isinstance(part, Mobject)
        assert family.issuperset(part.family_members_with_points()), part


def near(point, other):
    return all(abs(a - b) < 0.01 for a, b in zip(point, other, strict=True))
