"""Several models side by side: their names, their areas, and the leader's margin over each."""

import math

import numpy as np

from metric_lectures.stage import (
    SERIES,
    Estimate,
    Glyph,
    Intervals,
    Pen,
    Region,
    Role,
    Span,
    Style,
    by,
    numerals,
    own_data,
    state,
    words,
)
from metrics_core import Match, Verdict

from data import auc_decimals, by_auc, leaders_matches, series_of
from widgets.shortening import shortened

_SMALLEST_P = 0.001
_NAME_ROOM = 9.5 * Style.TICK.size  # Enough for "LogisticRegression".
_VERDICT_ROOM = 9.5 * Style.NAME.size


def model_names(room: float = _NAME_ROOM) -> list[str]:
    return shortened([model.name for model in own_data().models], Style(Style.TICK.size, bold=True), room)


def areas(region: Region) -> Intervals:
    names, rows = model_names(), {}
    for place in by_auc():
        found = own_data().models[place].assessment
        rows[names[place]] = Estimate(found.auc, found.auc_interval, series_of(place))
    lowest = math.floor(10 * min(row.ends[0] for row in rows.values())) / 10
    has_intervals = any(row.interval for row in rows.values())
    span = Span(words("axis__intervals" if has_intervals else "axis__plain"), min(lowest, 0.9), 1)
    return Intervals(rows, region, span, decimals=auc_decimals(), grown=0)


class Margins(Intervals):
    """The leader's AUC less each other model's. With folds it is the mean of a dot for each, `folds.<n>`.

    As `judged` goes to 1, they make room for the `verdicts.<n>`, and for a `key` to their p-values.
    """

    judged: float = state(0.0)

    def __init__(self, region: Region) -> None:
        self.matches, names, rows = leaders_matches(), model_names(0.3 * region.width), {}
        for other, match in self.matches.items():
            sign, interval = 1 if match.b == other else -1, match.interval
            ends = interval and (min(sign * end for end in interval), max(sign * end for end in interval))
            margin = Estimate(sign * match.comparison.difference + 0.0, ends, series_of(other))
            rows[words("against", name=names[other])] = margin
        folds, leader = own_data().contest.folds, by_auc()[0]
        self.leads = (
            [np.subtract(folds.aucs[leader], folds.aucs[other]) for other in self.matches] if folds else []
        )
        values = np.concatenate([*self.leads, *(row.ends for row in rows.values())])
        low, high = min(0, values.min()), max(0.01, values.max())
        spare = (high - low) / 8
        span = Span(
            words("margin__folds" if folds else "margin_axis", leader=model_names()[leader]),
            low - spare,
            high + spare,
        )
        super().__init__(rows, region, span, reference=0, decimals=3, write=_fine_ends, grown=0)

    @property
    def field(self) -> Region:
        return super().field.inset(right=self.judged * _VERDICT_ROOM)

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        for place, (other, leads) in enumerate(zip(self.matches, self.leads, strict=False)):
            room = min(self.field.height / len(self.leads) / 2.4, 110)  # Under the row's interval.
            drops = np.linspace(0.5, 1, len(leads))[:, None] * by(down=room)  # So that equal leads both show.
            dots = self.at(leads, 1 - (place + 0.5) / len(self.leads)) + drops
            pen.faded(0.7).glyphs(
                f"folds.{place}", Glyph.DOT, dots, min(28, room / 3 + 4), SERIES[series_of(other)]
            )
        column = self.region.inset(left=self.region.width - _VERDICT_ROOM + Style.TICK.size)
        beside = column.inset(bottom=column.bottom - self.field.bottom)
        beneath = column.inset(top=self.field.bottom - column.top)
        rows = beside.rows(*[1] * len(self.matches), gap=0)
        if any(map(_has_p, self.matches.values())):
            pen.paragraph("key", words("p__key"), beneath, Style.TICK, align="left")
        for place, (match, row) in enumerate(zip(self.matches.values(), rows, strict=True)):
            own, lines = pen.within(f"verdicts.{place}"), row.part(height=2 * Style.NAME.line / row.height)
            ink = SERIES[series_of(match.ahead)] if match.verdict is Verdict.DIFFERENT else Role.TEXT
            text, style = words(f"pair__{match.verdict}"), Style.TITLE.at_most(Style.BODY.size)
            own.text("verdict", text, lines.point(0, 0.75), style, ink, align="left", room=row.width)
            if _has_p(match):
                assert match.adjusted_p is not None
                key = "p__corrected" if len(rows) > 1 else "p__plain"
                own.text(
                    "p", words(key, p=_p(match.adjusted_p)), lines.point(0, 0.2), Style.TICK, align="left"
                )


def _has_p(match: Match) -> bool:
    return match.verdict in (Verdict.DIFFERENT, Verdict.CANNOT_TELL) and match.adjusted_p is not None


def _fine_ends(low: float, high: float) -> str:
    return f"({numerals.rate(low, 3)}, {numerals.rate(high, 3)})"


def _p(value: float) -> str:
    """A p-value, with the decimals that it takes to show which side of 0.05 it is on."""
    return f"< {_SMALLEST_P}" if value < _SMALLEST_P else f"= {numerals.rates(value, 0.05, decimals=3)[0]}"
