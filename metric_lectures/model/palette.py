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
    CURVE = "curve"


THEMES: dict[str, dict[Role, str]] = {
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
    },
    "light": {
        Role.BACKGROUND: "#FFFFFF",
        Role.PANEL: "#EFF2F7",
        Role.LINE: "#BCC5D4",
        Role.TEXT: "#141923",
        Role.MUTED: "#515D73",
        Role.TP: "#00703F",
        Role.FN: "#856000",
        Role.FP: "#BE2318",
        Role.TN: "#125CBF",
        Role.CURVE: "#6B35C7",
    },
}
