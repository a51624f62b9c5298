"""Colours by role. Kept apart from the stage, so that publishers can use them without Manim."""

from enum import StrEnum


class Role(StrEnum):
    """What a colour means. The four cell roles have the values of `metrics_core.Cell`."""

    BACKGROUND = "background"
    PANEL = "panel"
    LINE = "line"
    TEXT = "text"
    MUTED = "muted"
    TP = "tp"
    FN = "fn"
    FP = "fp"
    TN = "tn"
    CURVE = "curve"  # Also the first of several models or classes.
    SECOND = "second"
    THIRD = "third"
    FOURTH = "fourth"
    FIFTH = "fifth"
    SIXTH = "sixth"


SERIES = (Role.CURVE, Role.SECOND, Role.THIRD, Role.FOURTH, Role.FIFTH, Role.SIXTH)
CELL_TINT = 0.14  # The share of a cell's colour in the plate on which its name and count stand.

PALETTES: dict[str, dict[Role, str]] = {
    "dark": {
        Role.BACKGROUND: "#10141C",
        Role.PANEL: "#1A2130",
        Role.LINE: "#3A455C",
        Role.TEXT: "#F2F5FA",
        Role.MUTED: "#9AA6BD",
        Role.TP: "#3DDC97",
        Role.FN: "#FFD24A",
        Role.FP: "#FF6B5E",
        Role.TN: "#5AA9FF",
        Role.CURVE: "#C9A7FF",
        Role.SECOND: "#FFA24D",
        Role.THIRD: "#5EE6F0",
        Role.FOURTH: "#FF94D1",
        Role.FIFTH: "#CFE08A",
        Role.SIXTH: "#D9BFA5",
    },
    "light": {
        Role.BACKGROUND: "#FFFFFF",
        Role.PANEL: "#EFF2F7",
        Role.LINE: "#BCC5D4",
        Role.TEXT: "#141923",
        Role.MUTED: "#515D73",
        Role.TP: "#00734F",
        Role.FN: "#825E00",
        Role.FP: "#900A20",  # With red-green colour blindness, only its darkness tells it from FN.
        Role.TN: "#125CBF",
        Role.CURVE: "#6B35C7",
        Role.SECOND: "#9C4500",
        Role.THIRD: "#00666F",
        Role.FOURTH: "#AB1A70",
        Role.FIFTH: "#4F6100",
        Role.SIXTH: "#6E523A",
    },
}


def series_ink(series: int) -> Role:
    """The colour of the series at this index. After the last colour, they start again."""
    return SERIES[series % len(SERIES)]
