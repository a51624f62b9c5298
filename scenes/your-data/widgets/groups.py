"""What the groups are called, on screen and by the voice."""

from metric_lectures.stage import Style, numerals, own_data, words
from metrics_core import Gap, Group, GroupMetric

from widgets.shortening import shortened
from widgets.split_lanes import Subset

NAMES = 8.4 * Style.TICK.size  # The width of the column of names.


def shown_name(group: Group) -> str:
    return group.name if len(group.members) > 1 else _labelled(group.name)


def spoken_name(name: str) -> str:
    """A group as the voice names it."""
    return words("called__word", name=_labelled(name))


def spoken_group(group: Group) -> str:
    return words("called__pooled") if len(group.members) > 1 else spoken_name(group.name)


def _labelled(name: str) -> str:
    groups = own_data().rows.groups
    assert groups
    return own_data().label_name(name, groups.column)


def group_subsets() -> list[Subset]:
    groups = own_data().model.groups
    names = shortened(list(map(shown_name, groups)), Style(Style.TICK.size, bold=True), NAMES - 20)
    return [
        Subset(name, own.sweep, words("size__cases", n=own.at.total))
        for name, own in zip(names, groups, strict=True)
    ]


def gap_values(gap: Gap) -> dict[str, str]:
    """The placeholders of a sentence about a gap. `worse` is a name for the screen."""
    higher, lower = (own_data().model.groups[place] for place in (gap.higher, gap.lower))
    high, low = numerals.rates(higher.value(gap.measure) or 0, lower.value(gap.measure) or 0)
    names = {
        "higher": spoken_group(higher),
        "lower": spoken_group(lower),
        "worse": group_subsets()[gap.worse].name,
    }
    return {"measure": words(f"measure__{gap.measure}"), "high": high, "low": low} | names


def extremes(measure: GroupMetric) -> dict[int, float]:
    """The lowest value and the highest, by their groups' indexes. If all are equal, there is one."""
    values = {
        n: value for n, own in enumerate(own_data().model.groups) if (value := own.value(measure)) is not None
    }
    if len(values) < 2:
        return {}
    return {n: values[n] for n in (min(values, key=values.__getitem__), max(values, key=values.__getitem__))}


def range_of(measure: GroupMetric) -> str:
    """A sentence on the lowest value and the highest."""
    ends = extremes(measure)
    if len(ends) < 2:
        return (
            words("range__same", low=numerals.rate(max(ends.values()))) if ends else words("range__undefined")
        )
    low, high = numerals.rates(*ends.values())
    lower, higher = (spoken_group(own_data().model.groups[n]) for n in ends)
    kind = "pair" if len(own_data().model.groups) == 2 else "apart"
    return words(f"range__{kind}", low=low, high=high, lower=lower, higher=higher)


def measure_values(measure: GroupMetric) -> dict[str, str]:
    """A key frame's words for one measure."""
    values = (f"{shown_name(own)}: {numerals.rate(own.value(measure))}" for own in own_data().model.groups)
    return {"measure": words(f"measure__{measure}"), "values": ", ".join(values)}
