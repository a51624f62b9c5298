"""The page's content as its scripts read it, with the words and glyphs that they draw."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import count

from metric_lectures.model.glyph_paths import BUILT_IN, GlyphPaths
from metric_lectures.model.palette import SERIES
from metric_lectures.model.text.placeholders import UNDEFINED
from metric_lectures.publish.explorer.content import Content, Experiment
from metric_lectures.publish.explorer.panels import Axis, BarPanel, Marker, PlotItem, PlotPanel
from metric_lectures.publish.explorer.words import ExplorerWords
from metrics_core import Cell, Metric

# The words for each plot's axes, across and up.
_PLANES = {
    "roc": ("fpr", "tpr_axis"),
    "pr": ("recall", "precision"),
    "reliability": ("forecast_axis", "observed_axis"),
}


def script_data(content: Content, words: ExplorerWords, order: Sequence[str]) -> dict[str, object]:
    """`order` has the matrix's cells in reading order."""
    data = _experiment(content.experiment) if content.experiment else {}
    return data | (_board(content, words, order) if content.views else {})


def _experiment(experiment: Experiment) -> dict[str, object]:
    """Snapshots share most of their items, so each is listed once and the plots refer to it by number."""
    numbers: dict[PlotItem, int] = defaultdict(count().__next__)

    def packed(panel: PlotPanel | BarPanel) -> object:
        if isinstance(panel, BarPanel):
            return panel
        return vars(panel) | {"items": [numbers[item] for item in panel.items]}

    snapshots = [
        {"panels": list(map(packed, snapshot.panels)), "remark": snapshot.remark}
        for snapshot in experiment.snapshots
    ]
    glyphs = sorted({item.glyph for item in numbers if isinstance(item, Marker)})
    return {
        "experiment": vars(experiment) | {"snapshots": snapshots, "items": list(numbers)},
        "glyphs": {name: _glyph(BUILT_IN[name]) for name in glyphs},
    }


def _board(content: Content, words: ExplorerWords, order: Sequence[str]) -> dict[str, object]:
    planes = "roc", "reliability" if content.views[0].populations[0].reliability else "pr"
    return {name: getattr(content, name) for name in ("views", "start", "absent", "sliders", "to_scale")} | {
        "board": words("board") if content.experiment else "",
        "undefined": UNDEFINED,
        "series": SERIES,
        "matrix": order,
        "planes": {name: _plane(name, words) for name in planes},
        "glyph": _glyph(
            BUILT_IN[content.glyph] if content.glyph else words.story.paths or BUILT_IN["person"]
        ),
        "cells": [
            {
                "id": cell,
                "name": cell.name,
                "meaning": words(cell),
                "positive": cell.positive,
                "flagged": cell.flagged,
            }
            for cell in Cell
        ],
        "metrics": [
            {"id": metric, "name": words(metric), "above": metric.numerator, "below": metric.denominator}
            for metric in Metric
        ],
    }


def _plane(name: str, words: ExplorerWords) -> PlotPanel:
    x, y = (Axis(words(key), 0, 1, [(0, "0"), (1, "1")], [0.25, 0.5, 0.75]) for key in _PLANES[name])
    return PlotPanel(title=words(name), x=x, y=y)


def _glyph(paths: GlyphPaths) -> dict[str, object]:
    left, top, right, bottom = paths.bounds()
    edge = (right - left) / 10
    box = [left - edge / 2, top - edge / 2, right - left + edge, bottom - top + edge]
    return {"solid": paths.solid, "hollow": paths.hollow or paths.solid, "box": box, "edge": edge}
