"""What the data and its parts are called."""

from metric_lectures.stage import Cut, own_data, words


def class_name(positive: bool) -> str:
    return own_data().class_name(positive, words)


def score_name() -> str:
    return own_data().score_name(words)


def with_unit(number: str) -> str:
    return " ".join(filter(None, [number, own_data().unit]))


def rule(cut: Cut) -> str:
    """A clause: "when we flag 0.3 and above"."""
    if not cut.flagged:
        return words("rule__nobody")
    name = "rule__lower" if own_data().rows.lower_is_positive else "rule__higher"
    return words(name, threshold=with_unit(cut.number))
