"""What a forecast costs: on the twenty days of one stack, on a single day, and over all hundred."""

import numpy as np

from metric_lectures.stage import (
    Glyph,
    Layer,
    Pen,
    Plot,
    Region,
    Role,
    Span,
    Style,
    Weight,
    Widget,
    by,
    numerals,
    state,
    words,
)
from metrics_core import Calibration, Sweep

from data import BOLD, CAREFUL, GROUPS, LAZY, LIKELY, RAINED, Forecaster, percent

TRUTH, DAYS = GROUPS.observed[LIKELY], int(GROUPS.cases[LIKELY])
INKS = {"brier": Role.TEXT, "log_loss": Role.SIXTH}
LEAST_GIVEN = BOLD.says(0)  # The least chance that anyone gave to what happened.
_CHANCES = np.linspace(0.0005, 0.9995, 500)


def twenty_days(said: float, truth: float = TRUTH) -> Sweep:
    """One forecast for twenty days, of which the share `truth` is rainy."""
    return Sweep(np.arange(DAYS) < round(DAYS * truth), np.full(DAYS, said))


def penalty(name: str, given: np.ndarray) -> np.ndarray:
    """What one day costs, from the chance that was given to what happened."""
    return (1 - given) ** 2 if name == "brier" else -np.log(given)


def daily_losses(who: Forecaster) -> np.ndarray:
    return np.sort(penalty("log_loss", np.where(RAINED, who.days.scores, 1 - who.days.scores)))


def draw_head(pen: Pen, plot: Plot, x: float, y: float, text: str, ink: Role) -> None:
    pen.glyphs("dot", Glyph.DOT, plot.at(x, y), 30, ink, layer=Layer.HANDLE)
    pen.pill("value", text, plot.at(x, y) + by(down=-56), ink, within=plot.area)


class Valley(Plot[Sweep]):
    """The mean penalty of each possible forecast for twenty days, with a head at the forecast that they have.

    Parts: `truth`, and `brier` and `log_loss`, each with a `line`, `name` and `head`. `distance` is the
    unsquared error. The Brier line covers the forecasts that have been `tried`, and reaches to the head.
    """

    tried: tuple[float, float] = state((0.0, 1.0))

    def __init__(self, days: Sweep, region: Region) -> None:
        x = Span(words("answer_axis"), ticks=list(GROUPS.mean), write=percent)
        super().__init__(region, x, Span(words("penalty_axis"), ticks=(0, 0.25, 0.5, 0.75, 1)), data=days)

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        said, truth, scores = self.data.scores[0], self.data.prevalence, Calibration.of(self.data)
        for name, ink in INKS.items():
            own = pen.within(name)
            means = truth * penalty(name, _CHANCES) + (1 - truth) * penalty(name, 1 - _CHANCES)
            low, high = min(self.tried[0], said) - 0.003, max(self.tried[1], said) + 0.003
            is_drawn = (means <= 1) & (low <= _CHANCES) & (high >= _CHANCES)
            if is_drawn.sum() > 1:
                own.line("line", *self.at(_CHANCES, means)[is_drawn], ink=ink, weight=Weight.CURVE)
            place = self.at(0.45, 0.06) if name == "brier" else self.at(0.22, 0.78)
            own.text("name", words(name), place, Style.NAME, ink)
            if (height := getattr(scores, name)) <= 1:
                draw_head(own.within("head"), self, said, height, numerals.fixed(height), ink)
        pen.line("distance.line", *self.at([0, 1], [truth, 1 - truth]), ink=Role.MUTED, weight=Weight.CURVE)
        pen.glyphs("distance.least", Glyph.DOT, self.at(1, 1 - truth), 30, Role.MUTED)
        pen.text("distance.name", words("unsquared"), self.at(0.36, 0.74), Style.NAME, Role.MUTED)
        pen.line("truth.line", *self.at(truth, [0, 1]), dashed=True, weight=Weight.THIN + 1)
        pen.pill(
            "truth.name",
            words("truth", truth=truth),
            self.at(truth, 1) + by(down=-36),
            Role.MUTED,
            within=self.area,
        )


class OneDayLoss(Plot[None]):
    """Both penalties for a single day. A driver's value is the log of the chance given to what happened."""

    def __init__(self, region: Region) -> None:
        x = Span(words("given_axis"), ticks=(0, 0.25, 0.5, 0.75, 1), write=percent)
        super().__init__(region, x, Span(words("day_axis"), 0, 8, (0, 1, 2, 4, 6, 8)))

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        chances, given = np.geomspace(np.exp(-self.y.high), 1, 200), np.exp(self.value or 0)
        for name, ink in INKS.items():
            pen.line(f"{name}.line", *self.at(chances, penalty(name, chances)), ink=ink, weight=Weight.CURVE)
        pen.text("brier.name", words("square_name"), self.at(0.02, 0.3), Style.TICK, Role.TEXT, align="left")
        pen.text("log_loss.name", words("log_loss"), self.at(0.66, 4.8), Style.TITLE, INKS["log_loss"])
        text = words(
            "costs",
            given=f"{100 * given:.{2 if given < 0.1 else 3}g}%",
            loss=f"{abs(np.log(given)):.{2 if given > 0.1 else 1}f}",
        )
        draw_head(pen.within("log_loss.head"), self, given, -np.log(given), text, INKS["log_loss"])


class LossRows(Widget[None]):
    """Each forecaster's hundred log losses laid end to end, under its key, and the bold one's `worst`."""

    def draw(self, pen: Pen) -> None:
        head, *rows = self.region.rows(1, 3, 3, 3, gap=0.6)
        pen.text(
            "title",
            words("all_days", days=len(RAINED)),
            head.point(0, 0.5),
            Style.BODY,
            align="left",
            room=head.width,
        )
        scale = self.region.width / daily_losses(BOLD).sum()
        for who, row in zip((CAREFUL, BOLD, LAZY), rows, strict=True):
            own, (title, bar), losses = pen.within(who.key), row.rows(1, 1, gap=0.1), daily_losses(who)
            who.draw_name(own, title.point(0, 0.5), Style.TITLE)
            own.text(
                "mean",
                numerals.fixed(losses.mean()),
                title.point(1, 0.5),
                Style.NUMBER,
                who.ink,
                align="right",
            )
            ends, is_worst = scale * np.cumsum(losses), losses > -np.log(2 * LEAST_GIVEN)
            own.box("bar", bar.inset(right=bar.width - ends[-1]), who.ink)
            if is_worst.any():
                self._draw_worst(pen.within("worst"), bar, losses[is_worst], scale)

    @staticmethod
    def _draw_worst(pen: Pen, bar: Region, losses: np.ndarray, scale: float) -> None:
        """Mark off the end of the longest bar, with what these equal losses add to its mean."""
        end = bar.inset(left=bar.width - scale * losses.sum())
        added = numerals.fixed(losses.sum() / len(RAINED))
        pen.line("cut", end.point(0, 0), end.point(0, 1), ink=Role.BACKGROUND, weight=Weight.LINE)
        text = f"{len(losses)} × {numerals.fixed(losses[0], 1)} ÷ {len(RAINED)}"
        pen.text("sum", text, end.point(0.5, 0.72), Style.TICK, Role.BACKGROUND)
        pen.text("added", f"= {added}", end.point(0.5, 0.28), Style.TICK, Role.BACKGROUND)
