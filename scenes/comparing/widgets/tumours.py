"""The real example's pictures: its leaderboard, and two measurements head to head."""

from functools import cache

import numpy as np

from metric_lectures.stage import (
    SERIES,
    DotPile,
    Estimate,
    Glyph,
    Intervals,
    Layer,
    PairedCloud,
    Pen,
    Region,
    Role,
    Span,
    Style,
    Weight,
    by,
    numerals,
    state,
    words,
)
from metrics_core import auc_interval, compare_aucs

from data import auc_with_copies, defined, resampled_tumours, tumours

AUCS = (0.9, 0.98)  # The ends of every AUC axis here.
PICKED = Role.FOURTH  # The hardest tumour, and what it does.


def series_of(name: str) -> int:
    return list(tumours()).index(name)


def ink_of(name: str) -> Role:
    return SERIES[series_of(name)]


def interval_of(name: str) -> tuple[float, float]:
    return defined(auc_interval(tumours()[name]))


def _margin(low: float, high: float) -> str:
    return words("fine_margin", margin=(high - low) / 2)


def _auc_span(name: str) -> Span:
    return Span(name, *AUCS, np.linspace(*AUCS, 5).tolist(), numerals.rate)


def leaderboard(region: Region, *names: str, grown: float = 0) -> Intervals:
    return Intervals(
        {words(name): Estimate(tumours()[name].auc, interval_of(name), series_of(name)) for name in names},
        region,
        _auc_span(words("auc")),
        decimals=3,
        write=_margin,
        grown=grown,
    )


class Duel(PairedCloud):
    """Two measurements on the same resamples. Hidden at first are `ahead`, `shadows` and `probe`.

    The probe starts at their AUCs, and moves as the test set gains `copies` of the hardest tumour.
    """

    copies: float = state(0.0)

    def __init__(self, first: str, second: str, region: Region) -> None:
        self.models = first, second
        names = words("auc_of", name=words(first)), words("auc_of", name=words(second))
        super().__init__(resampled_tumours(first, second), region, names, _auc_span(""))
        self.hide("ahead", "shadows", "probe", "newest")

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        edge, corners = AUCS[0] + 0.0008, self.area.part(0.92, 0.92)
        for model, side in zip(self.models, (1, 0), strict=True):
            name, ink, ends = words("ahead", name=words(model)), ink_of(model), interval_of(model)
            place = corners.point(side, 0.96 - 0.92 * side)
            pen.text(f"ahead.{model}", name, place, Style.NAME, ink, align="right" if side else "left")
            shadow = self.at(ends, edge) if side else self.at(edge, ends)
            pen.line(f"shadows.{model}", *shadow, ink=ink, weight=1.5 * Weight.CURVE)
        start, end = (self.at(*(auc_with_copies(name, n) for name in self.models)) for n in (0, self.copies))
        pen.line("probe.trail", start, end, ink=PICKED, weight=Weight.CURVE, layer=Layer.TEXT)
        pen.glyphs("probe.head", Glyph.DOT, end, 30, PICKED, layer=Layer.TEXT)
        level = auc_with_copies(self.models[1], self.copies)
        pen.line(
            "probe.gap", self.at(level, level), end, ink=Role.TEXT, weight=Weight.CURVE, layer=Layer.TEXT
        )
        pen.text(
            "probe.count",
            words("copies", n=round(self.copies)),
            end + by(36, 10),
            Style.NAME,
            PICKED,
            align="left",
        )


def streak_in(region: Region) -> Duel:
    return Duel("perimeter", "radius", region).unhide("ahead")


@cache
def lead_of(first: str, second: str) -> dict[str, float]:
    result = compare_aucs(tumours()[first], tumours()[second])
    return {"lead": result.difference, "margin": defined(result.margin)}


def lead_pile(region: Region) -> DotPile:
    """Perimeter's lead in each resample. Its `result` and `zero` are hidden at first."""
    first, second = resampled_tumours("perimeter", "radius")
    name = words("lead_of", first=words("perimeter"), second=words("radius"))
    span, figures = Span(name, -0.002, 0.018), lead_of("perimeter", "radius")
    pile = DotPile(first - second, region, span, step=0.00026, exact=True, reference=0, ink=Role.TEXT)
    lead, margin = figures.values()

    def result(pen: Pen) -> None:
        pen.box(
            "zone", pile.between(lead - margin, lead + margin).part(height=0.84, up=0), Role.CURVE, fill=0.2
        )
        pen.text("number", words("lead", **figures), pile.at(lead, 0.93), Style.NUMBER, Role.CURVE)

    def zero(pen: Pen) -> None:
        pen.arrow("gap", pile.at(lead - margin, 0.5), pile.at(0, 0.5) + by(8), Role.TEXT)
        pen.text("name", words("clear"), pile.at((lead - margin) / 2, 0.58), Style.NAME)

    pile.sketch("result", result)
    pile.sketch("zero", zero)
    return pile


def lead_over(rival: str, region: Region) -> DotPile:
    """Perimeter's lead over a rival in each resample, on an axis wide enough for either rival."""
    first, second = resampled_tumours("perimeter", rival)
    span = Span(words("difference_axis"), -0.03, 0.05)
    figures = lead_of("perimeter", rival)
    ink = ink_of(rival)
    pile = DotPile(first - second, region, span, step=0.00045, exact=True, reference=0, ink=ink)
    lead, margin = figures.values()

    def result(pen: Pen) -> None:
        pen.box("zone", pile.between(lead - margin, lead + margin).part(height=0.62, up=0), ink, fill=0.16)
        pen.text(
            "name", words("over", name=words(rival)), pile.at(-0.03, 0.84), Style.NAME, ink, align="left"
        )
        pen.text("number", words("lead", **figures), pile.at(0.05, 0.8), Style.TITLE, ink, align="right")

    pile.sketch("result", result)
    return pile.unhide("result.name")
