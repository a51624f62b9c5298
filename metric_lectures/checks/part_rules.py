"""The rule against a misspelt key in a widget's animation, which would otherwise do nothing."""

from collections.abc import Iterator

from metric_lectures.checks.faults import Fault, Rule
from metric_lectures.stage.timing.chapter import Chapter
from metric_lectures.stage.widget import Widget


class NamedParts:
    """Reports misspelt keys at the end of a chapter, because a part may be named before it is drawn."""

    def __init__(self) -> None:
        self._first_named: dict[tuple[Widget, str], tuple[str, float]] = {}

    def see(self, scene: Chapter, place: str, seconds: float) -> None:
        for widget in (member for member in scene.get_mobject_family_members() if isinstance(member, Widget)):
            for key in widget.misspelt_keys():
                self._first_named.setdefault((widget, key), (place, seconds))

    def faults(self) -> Iterator[Fault]:
        for (widget, key), (place, seconds) in self._first_named.items():
            if meant := widget.misspelt_keys().get(key):
                detail = f"this {type(widget).__name__} never draws '{key}'; is '{meant}' meant?"
                yield Fault(Rule.UNKNOWN_PART, place, detail, seconds)
