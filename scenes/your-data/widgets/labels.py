"""What the data, its parts and its thresholds are called."""

from metric_lectures.stage import numerals, own_data, words
from metrics_core import OperatingPoint


def class_name(positive: bool) -> str:
    return own_data().class_name(positive, words)


def noted(name: str, notes: list[str]) -> str:
    return f"{name} ({', '.join(notes)})" if notes else name


def with_unit(number: str) -> str:
    return " ".join(filter(None, [number, own_data().unit]))


def sign(point: OperatingPoint, number: str | None = None) -> str:
    """A threshold as a label, such as "≥ 0.3", or in words if it flags nobody or everybody."""
    if extreme := _extreme(point):
        return words(f"sign__{extreme}")
    relation = "≤" if own_data().rows.lower_is_positive else "≥"
    return f"{relation} {with_unit(number or numerals.exact(point.threshold))}"


def rule(point: OperatingPoint) -> str:
    """A threshold as a clause, such as "when we flag 0.3 and above"."""
    kind = _extreme(point) or direction()
    return words(f"rule__{kind}", threshold=with_unit(numerals.exact(point.threshold)))


def direction() -> str:
    return "lower" if own_data().rows.lower_is_positive else "higher"


def _extreme(point: OperatingPoint) -> str | None:
    return "nobody" if not point.flagged else "everybody" if point.flagged == point.total else None
