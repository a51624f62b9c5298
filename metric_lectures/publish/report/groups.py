"""The report's part on groups of cases. Of a group that is too small, it gives only the name and the size."""

from collections.abc import Iterator
from typing import Any

from metric_lectures.model.own_data import Model
from metric_lectures.model.text import numerals
from metric_lectures.publish.report.layout import interval_record, point_record, rate, span, table
from metrics_core import ENOUGH_PER_CLASS, Disclosure, Gap, Group, GroupMetric

_HEADINGS = {GroupMetric.FPR: "FPR", GroupMetric.AUC: "AUC"}
_RATES = [measure for measure in GroupMetric if measure not in (GroupMetric.PREVALENCE, GroupMetric.AUC)]
_HIDDEN = ("positives", "prevalence", "prevalence_ci", "auc", "auc_ci", "at", "at_ci")


def groups_record(model: Model) -> dict[str, Any]:
    """The keys about groups, or nothing without groups. `groups` lists each one as the data have it."""
    if not (column := model.rows.groups and model.rows.groups.column):
        return {}
    disclosure, alone = model.disclosure, {group.members: group for group in model.groups}
    return {
        "by": column,
        "groups": [
            {"group": name, "n": size, "too_small": name in disclosure.too_small}
            | (_figures(alone[name,]) if (name,) in alone else dict.fromkeys(_HIDDEN))
            for name, size in disclosure.sizes.items()
        ],
        "pooled_groups": next(
            (
                {"group": group.name, "members": list(group.members), "n": group.at.total} | _figures(group)
                for group in model.groups
                if len(group.members) > 1
            ),
            None,
        ),
        "gaps": [
            {
                "measure": gap.measure.value,
                "higher": model.groups[gap.higher].name,
                "lower": model.groups[gap.lower].name,
                "difference": gap.size,
                "ci_adjusted": interval_record(gap.interval),
                "verdict": _verdict(gap),
            }
            for gap in model.gaps.every
        ],
    }


def _verdict(gap: Gap) -> str:
    if gap.is_clear:
        return "different"
    return "cannot_tell" if gap.interval else "not_independent"


def _figures(group: Group) -> dict[str, Any]:
    return {
        "positives": group.at.positives,
        "prevalence": group.at.prevalence,
        "prevalence_ci": interval_record(group.interval(GroupMetric.PREVALENCE)),
        "auc": group.sweep.auc,
        "auc_ci": interval_record(group.interval(GroupMetric.AUC)),
        "at": point_record(group.at),
        "at_ci": {measure.value: interval_record(group.interval(measure)) for measure in _RATES},
    }


def groups_text(model: Model) -> str:
    """A row for each group with its 95% intervals beneath, and then the gaps. Without groups it is empty."""
    if not model.rows.groups:
        return ""
    rows = [[f"By {model.rows.groups.column}", "Rows", *(_HEADINGS.get(m, m.title()) for m in GroupMetric)]]
    for group in model.groups:
        rows.append(
            [group.name, f"{group.at.total:,}", *(rate(group.value(measure)) for measure in GroupMetric)]
        )
        if group.independent:
            rows.append(["  95% interval", "", *(span(group.interval(measure)) for measure in GroupMetric)])
    rows += [[name, f"{model.disclosure.sizes[name]:,}", "too small"] for name in model.disclosure.too_small]
    return "\n".join([table(rows), *_small_groups(model.disclosure), *_findings(model)])


def groups_caveat(model: Model) -> str:
    """What a verdict on all the rows must add, so that it hides no group."""
    if not (clear := model.gaps.clear):
        return ""
    worse = (f"{measure_name(gap.measure)} is worse in '{model.groups[gap.worse].name}'" for gap in clear)
    return f"That is over all rows, and the groups differ: {', '.join(worse)}."


def _small_groups(disclosure: Disclosure) -> Iterator[str]:
    if disclosure.too_small:
        yield f"A group with fewer than {ENOUGH_PER_CLASS} rows of a class is too small to judge or to show."
    if disclosure.cover:
        yield f"'{disclosure.cover}' is pooled with it, or subtracting from the totals would show it."


def _findings(model: Model) -> Iterator[str]:
    gaps, groups = model.gaps, model.groups
    if gaps.largest is None:
        yield "Fewer than two groups can be shown, so none are compared."
        return
    for gap in gaps.clear or [gaps.largest]:
        yield f"{'Largest gap' if gap is gaps.largest else 'Also'}: {_gap_text(gap, groups)}"
    if gaps.largest.interval is None:
        yield "The rows are not independent, so no gap is tested."
    else:
        corrected = f"Bonferroni's correction for {len(gaps.every)} comparisons"
        if gaps.clear:
            yield f"That is more than luck, after {corrected}."
        else:
            yield f"After {corrected}, we cannot tell it from luck, which is no proof that groups are alike."
    if effect := gaps.prevalence_effect:
        high, low = numerals.rates(*effect.precisions, decimals=3)
        yield (
            f"Prevalence differs too. With the same recall and FPR, precision would still be {high} in "
            f"'{groups[effect.gap.higher].name}' and {low} in '{groups[effect.gap.lower].name}'."
        )


def _gap_text(gap: Gap, groups: tuple[Group, ...]) -> str:
    higher, lower = groups[gap.higher], groups[gap.lower]
    interval = f" (corrected interval {span(gap.interval)})" if gap.interval else ""
    where = f"in '{higher.name}' than in '{lower.name}'"
    return f"{measure_name(gap.measure)} is {rate(gap.size)} higher {where}{interval}."


def measure_name(measure: GroupMetric) -> str:
    return _HEADINGS.get(measure, measure.value)
