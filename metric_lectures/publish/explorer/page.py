"""Content, words, styles and scripts, joined into one file."""

import html
import json
from importlib.resources import files
from string import Template

from metric_lectures.model.glyph_paths import BUILT_IN, GlyphPaths
from metric_lectures.model.palette import THEMES
from metric_lectures.model.text.placeholders import UNDEFINED
from metric_lectures.publish.explorer.content import Content
from metric_lectures.publish.explorer.words import Words
from metrics_core import Cell, Metric

_STYLES = ("page.css", "strip.css", "board.css")
_SCRIPTS = ("drawing.js", "strip.js", "matrix.js", "metrics.js", "planes.js", "handle.js", "main.js")
_LABELS = (
    *("hint", "threshold", "flagged", "not_flagged", "positive", "negative"),
    *("roc", "pr", "fpr", "tpr_axis", "recall", "precision", "jump", "reset"),
)


def page(content: Content, words: Words, theme: str, title: str | None = None) -> str:
    colours = "".join(f"--{role}:{colour};" for role, colour in THEMES[theme].items())
    texts = {name: words(name) for name in _LABELS} | {
        "title": title or words("title"),
        "lang": words.lang,
        "axis": content.axis,
        "positive_class": content.classes[0],
        "negative_class": content.classes[1],
        "notice": content.notice,
        "to_scale": words("to_scale") if content.populations[0].picture.hills else "",
    }
    return Template(_asset("page.html")).substitute(
        {name: html.escape(text) for name, text in texts.items()},
        style=f":root{{color-scheme:{theme};{colours}}}\n" + "\n".join(map(_asset, _STYLES)),
        script="\n".join(map(_asset, _SCRIPTS)),
        content=_json(vars(content) | _definitions(words)),
    )


def _definitions(words: Words) -> dict[str, object]:
    return {
        "undefined": UNDEFINED,
        "glyph": _glyph(words.story.paths or BUILT_IN["person"]),
        "cells": [{"id": cell, "name": cell.name, "positive": cell.positive} for cell in Cell],
        "metrics": [
            {"id": metric, "name": words(metric), "above": metric.numerator, "below": metric.denominator}
            for metric in Metric
        ],
    }


def _glyph(paths: GlyphPaths) -> dict[str, object]:
    left, top, right, bottom = paths.bounds()
    edge = (right - left) / 10
    box = [left - edge / 2, top - edge / 2, right - left + edge, bottom - top + edge]
    return {"solid": paths.solid, "hollow": paths.hollow or paths.solid, "box": box, "edge": edge}


def _json(value: object) -> str:
    """Without a literal `<`, no name can close the script element or open a comment in it."""
    return json.dumps(value, default=vars, separators=(",", ":"), allow_nan=False).replace("<", "\\u003c")


def _asset(name: str) -> str:
    return (files(__package__) / "assets" / name).read_text(encoding="utf-8")
