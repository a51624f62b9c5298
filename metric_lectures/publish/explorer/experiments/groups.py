"""A user's groups, side by side at one threshold."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from metric_lectures.model.own_data import Model, OwnData
from metric_lectures.model.palette import SERIES, Role
from metric_lectures.model.ruler import Ruler
from metric_lectures.model.text import numerals
from metric_lectures.model.text.placeholders import UNDEFINED, written
from metric_lectures.publish.explorer.content import Experiment, Slider, Snapshot
from metric_lectures.publish.explorer.disclosure import SafeSteps, remedy, shown_threshold
from metric_lectures.publish.explorer.panels import BarPanel, BarRow, PlotPanel
from metric_lectures.publish.explorer.words import ExplorerWords
from metrics_core import Gaps, Group, GroupMetric

_EVEN_STOPS = 40
_AT_THE_THRESHOLD = GroupMetric.RECALL, GroupMetric.FPR, GroupMetric.PRECISION
_OF_THE_WHOLE = GroupMetric.PREVALENCE, GroupMetric.AUC


@dataclass(frozen=True)
class _Row:
    """A group, and the steps of the model's sweep at which it may be shown. `None` allows all of them."""

    group: Group
    steps: Sequence[int] | None

    @property
    def whole(self) -> Group | None:
        """The group, if its size, prevalence and AUC may be shown."""
        return self.group if self.steps is None or self.steps else None

    def allows(self, step: int) -> bool:
        return self.steps is None or step in self.steps

    def at(self, threshold: float, step: int) -> Group | None:
        return replace(self.group, at=self.group.sweep.at(threshold)) if self.allows(step) else None


def groups_experiment(
    own: OwnData, safe: SafeSteps | None, words: ExplorerWords, warn: Callable[[str], None]
) -> Experiment | None:
    """The groups under the model in focus, or `None` if fewer than two can be shown.

    Without `safe`, the data are not private.
    """
    model = own.model
    assert model.rows.groups
    rows = [
        _Row(group, None if safe is None else safe.get(shown, []))
        for group, shown in zip(model.groups, model.disclosure.shown, strict=True)
    ]
    if sum(bool(row.whole) for row in rows) < 2:
        advice = f" {remedy()}" if len(rows) > 1 else ""
        warn(f"The explorer leaves out the groups, because fewer than two have enough cases.{advice}")
        return None
    thresholds = _thresholds(model, rows, None if safe is None else safe.get(model, []))
    if not thresholds:
        warn(
            f"The explorer has no rates for the groups, because they would give single cases away. {remedy()}"
        )
    sweep, fixed = model.rows.sweep, _fixed_panels(rows, words)
    snapshots = [
        _snapshot(rows, [row.at(cut, sweep.at(cut).step) for row in rows], fixed, words) for cut in thresholds
    ]
    sign = "≤" if sweep.lower_is_positive else "≥"
    slider = Slider(
        name=words("groups_threshold"),
        texts=[f"{sign} {numerals.exact(threshold)}" for threshold in thresholds] or [UNDEFINED],
        start=_opening(model, thresholds),
    )
    question = [words("groups_question", column=model.rows.groups.column)]
    return Experiment(
        name=words("groups"),
        question=" ".join(question + ([words("groups_model", name=model.name)] if own.rivals else [])),
        sliders=[slider],
        snapshots=snapshots or [_snapshot(rows, [None] * len(rows), fixed, words)],
        footnote=" ".join([*group_notes(model, words), *_method_notes(own, safe is not None, words)]),
    )


def group_notes(model: Model, words: ExplorerWords) -> list[str]:
    """Which groups are too small, and what hides them."""
    small, cover = model.disclosure.too_small, model.disclosure.cover
    notes = [words("group_too_small", names=", ".join(small))] if small else []
    return notes + ([words("group_cover", name=cover, n=len(small))] if cover else [])


def _method_notes(own: OwnData, is_private: bool, words: ExplorerWords) -> list[str]:
    notes = [words("groups_intervals")] if own.rows.independent else []
    return notes + ([words("groups_private")] if is_private else []) + ([own.credit] if own.credit else [])


def _thresholds(model: Model, rows: Sequence[_Row], allowed: Sequence[int] | None) -> list[float]:
    """Those at which two groups or more may be shown, rising. `allowed` has the model's own steps."""
    sweep, found = model.rows.sweep, model.assessment
    if allowed is None:
        allowed = [found.at.step, *(sweep.at(score).step for score in Ruler(sweep).round_scores(_EVEN_STOPS))]
    inner = {step for step in allowed if 0 < step < len(sweep.thresholds) - 1}
    shared = (step for step in inner if sum(row.allows(step) for row in rows) > 1)
    return sorted(shown_threshold(sweep, step, found) for step in shared)


def _opening(model: Model, thresholds: Sequence[float]) -> int:
    """The model's own threshold if that is shown, or else the best of those shown by Youden's J."""
    points = [model.rows.sweep.at(threshold) for threshold in thresholds]
    merits = [(at.step == model.assessment.at.step, (at.recall or 0) - (at.fpr or 0)) for at in points]
    return merits.index(max(merits)) if merits else 0


def _snapshot(
    rows: Sequence[_Row], groups: Sequence[Group | None], fixed: Sequence[BarPanel], words: ExplorerWords
) -> Snapshot:
    """`groups` has each row's counts at this threshold, or `None` where they are withheld."""
    panels: list[PlotPanel | BarPanel] = [
        _panel(measure, rows, groups, words) for measure in _AT_THE_THRESHOLD
    ]
    return Snapshot([*panels, *fixed], _remark([group for group in groups if group], words))


def _fixed_panels(rows: Sequence[_Row], words: ExplorerWords) -> list[BarPanel]:
    wholes = [row.whole for row in rows]
    most = max(group.sweep.total for group in wholes if group)
    sizes = [
        BarRow(row.group.name, written(group.sweep.total), [(round(group.sweep.total / most, 3), Role.MUTED)])
        if group
        else _withheld(row, words)
        for row, group in zip(rows, wholes, strict=True)
    ]
    measured = [_panel(measure, rows, wholes, words) for measure in _OF_THE_WHOLE]
    return [*measured, BarPanel(title=words("group_sizes"), bars=sizes)]


def _panel(
    measure: GroupMetric, rows: Sequence[_Row], groups: Sequence[Group | None], words: ExplorerWords
) -> BarPanel:
    bars = [
        _bar(group, measure, words) if group else _withheld(row, words)
        for row, group in zip(rows, groups, strict=True)
    ]
    return BarPanel(title=_name(measure, words), bars=bars)


def _bar(group: Group, measure: GroupMetric, words: ExplorerWords) -> BarRow:
    """Lengths are rounded like the text, because all the digits of an AUC would say more about the cases."""
    value = group.value(measure)
    bar = BarRow(group.name, numerals.rate(value), [(round(value or 0, 2), SERIES[0])])
    if value is None or not (interval := group.interval(measure)):
        return bar
    low, high = interval
    aside = words("group_interval", low=numerals.rate(low), high=numerals.rate(high))
    return replace(bar, interval=(round(low, 2), round(high, 2)), aside=aside)


def _withheld(row: _Row, words: ExplorerWords) -> BarRow:
    return BarRow(row.group.name, "", aside=words("group_withheld"))


def _name(measure: GroupMetric, words: ExplorerWords) -> str:
    return words(f"group_{measure}" if measure in _OF_THE_WHOLE else measure)


def _remark(groups: Sequence[Group], words: ExplorerWords) -> str:
    gaps = Gaps.of(groups)
    if not (gap := gaps.largest):
        return words("gap_none")
    if not gap.interval:
        return words("not_independent")

    def sentence(key: str, first: int, second: int, values: Sequence[float], **more: str) -> str:
        higher, lower = numerals.rates(*values)
        return words(
            key, first=groups[first].name, second=groups[second].name, higher=higher, lower=lower, **more
        )

    sentences = [words("gap_unclear")]
    if gap.is_clear:
        values = [groups[place].value(gap.measure) or 0 for place in (gap.higher, gap.lower)]
        sentences = [sentence("gap_clear", gap.higher, gap.lower, values, measure=_name(gap.measure, words))]
    if effect := gaps.prevalence_effect:
        sentences.append(sentence("gap_prevalence", effect.gap.higher, effect.gap.lower, effect.precisions))
    return " ".join(sentences)
