"""The numbers that the widgets on stage show, which a key frame's description may quote by name."""

from collections.abc import Iterable, Iterator

from manim import Mobject

from metric_lectures.stage.widget import Widget
from metrics_core import Cell, Counts, Metric, Sweep

_OF_THE_CASES = ("total", "positives", "negatives", "prevalence")


def shown_values(mobjects: Iterable[Mobject]) -> dict[str, object]:
    """A name on which two widgets disagree is left out, so that a description cannot quote the wrong one."""
    found: dict[str, set[object]] = {}
    for widget in (mobject for mobject in mobjects if isinstance(mobject, Widget)):
        for name, value in _values_of(widget):
            found.setdefault(name, set()).add(value)
    return {name: values.pop() for name, values in found.items() if len(values) == 1}


def _values_of(widget: Widget) -> Iterator[tuple[str, object]]:
    if isinstance(widget.data, Sweep):
        yield from ((name, getattr(widget.data, name)) for name in (*_OF_THE_CASES, "auc", "ap"))
        if widget.value is not None:
            yield "threshold", widget.value
    if isinstance(counts := widget.counts, Counts):
        yield from (
            (str(name), getattr(counts, name)) for name in (*_OF_THE_CASES, "flagged", *Cell, *Metric)
        )
