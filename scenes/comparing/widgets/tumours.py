"""The real example's pictures: its leaderboard, and two measurements head to head."""

import numpy as np

from metric_lectures.stage import (
    SERIES,
    DotPile,
    Estimate,
    Intervals,
    PairedCloud,
    Pen,
    Region,
    Role,
    Span,
    Style,
    Text,
    Widget,
    numerals,
    words,
)
from metrics_core import auc_interval, compare_aucs

from data import defined, resampled_tumours, tumours

AUCS = (0.9, 0.98)
WIDE_LEADS = Span("", -0.05, 0.05, ticks=(-0.04, -0.02, 0, 0.02, 0.04))
NARROW_LEADS = Span("", -0.004, 0.02, ticks=(0, 0.01, 0.02))


def series_of(name: str) -> int:
    return list(tumours()).index(name)


def ink_of(name: str) -> Role:
    return SERIES[series_of(name)]


def estimates(*names: str, suffix: str = "") -> dict[str, Estimate]:
    """Each model's AUC and its interval, by its label. A `suffix` picks other labels from the catalogue."""
    return {
        words(name + suffix): Estimate(tumours()[name].auc, auc_interval(tumours()[name]), series_of(name))
        for name in names
    }


def leaderboard(region: Region, *names: str, suffix: str = "", grown: float = 0) -> Intervals:
    def margin(low: float, high: float) -> str:
        return words("fine_margin", margin=(high - low) / 2)

    return Intervals(
        estimates(*names, suffix=suffix),
        region,
        Span(words("auc"), *AUCS, np.linspace(*AUCS, 5).tolist(), numerals.rate),
        decimals=3,
        write=margin,
        grown=grown,
    )


def paired_cloud(region: Region, first: str, second: str) -> PairedCloud:
    names = words("auc_of", name=words(first)), words("auc_of", name=words(second))
    return PairedCloud(
        resampled_tumours(first, second),
        region,
        names,
        Span("", *AUCS, np.linspace(*AUCS, 3).tolist(), numerals.rate),
    )


class PairedComparison:
    """Two measurements on the same resamples: a cloud on the left, and the first's lead on the right."""

    def __init__(self, first: str, second: str, region: Region, leads: Span = WIDE_LEADS) -> None:
        left, right = region.halves()
        name, number, pile = right.rows(1, 1.6, 8, gap=0.2)
        self.result = result = compare_aucs(tumours()[first], tumours()[second])
        self.cloud = cloud = paired_cloud(left, first, second)

        def ahead(pen: Pen) -> None:
            for model, corner in ((first, 1), (second, 0)):
                place = cloud.area.part(0.95, 0.95).part(0.35, 0.17, across=corner, up=1 - corner)
                pen.paragraph(
                    model,
                    words("ahead", name=words(model)),
                    place,
                    Style.NAME,
                    ink_of(model),
                    align="right" if corner else "left",
                )

        cloud.sketch("ahead", ahead)
        self.leads = cloud.data[0] - cloud.data[1]
        self.pile = DotPile(self.leads, pile, leads, band=result.interval, reference=0, ink=ink_of(first))
        self.name = Text(
            [(words(first), ink_of(first)), "−", (words(second), ink_of(second))], name, Style.BODY
        )
        self.number = Text(words("lead", **self.figures), number, Style.NUMBER)

    @property
    def figures(self) -> dict[str, float]:
        return {"lead": self.result.difference, "margin": defined(self.result.margin)}

    @property
    def widgets(self) -> tuple[Widget, ...]:
        return self.cloud, self.pile, self.name, self.number
