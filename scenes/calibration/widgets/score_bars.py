"""A score for each forecaster, as a list of bars."""

from collections.abc import Mapping
from functools import partial

from metric_lectures.stage import MARKERS, Bar, BarList, Region, Style, numerals, words

from data import LAZY, Forecaster


def score_bars(scores: Mapping[Forecaster, float]) -> dict[str, Bar]:
    return {
        who.key: Bar(words(who.key), score, who.ink, MARKERS[who.series]) for who, score in scores.items()
    }


def scoreboard(title: str, scores: Mapping[Forecaster, float], region: Region) -> BarList:
    """A bar under each forecaster's key, on a track as long as the lazy forecaster's Brier score."""
    return BarList(
        score_bars(scores),
        region,
        title=title,
        subtitle=words("lower"),
        full=LAZY.scores.brier,
        write=partial(numerals.fixed, decimals=3),
        style=Style.NUMBER,
        stacked=True,
    )
