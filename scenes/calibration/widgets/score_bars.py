"""The lists of bars in this lecture: a score for each forecaster, and one forecast against what happened."""

from collections.abc import Mapping
from functools import partial

from metric_lectures.stage import MARKERS, Bar, BarList, Region, Role, Style, numerals, words
from metrics_core import Reliability, hundred_days

from data import LIKELY, Forecaster, ink_for, percent


def score_bars(scores: Mapping[Forecaster, float]) -> dict[str, Bar]:
    return {
        who.key: Bar(words(who.key), score, who.ink, MARKERS[who.series]) for who, score in scores.items()
    }


def scoreboard(title: str, scores: Mapping[Forecaster, float], region: Region) -> BarList:
    """A bar under each forecaster's key, of which the worst fills its track."""
    return BarList(
        score_bars(scores),
        region,
        title=title,
        subtitle=words("lower"),
        full=max(scores.values()),
        write=partial(numerals.fixed, decimals=3),
        style=Style.NUMBER,
        stacked=True,
    )


def says_and_rains(boldness: float, group: int = LIKELY) -> dict[str, Bar]:
    """What a forecaster of this boldness `says` on one group's days, and how often it `rains` on them."""
    days = hundred_days(boldness)
    groups = Reliability.by_score(days)
    return {
        "says": Bar(words("says"), groups.mean[group], ink_for(days)),
        "rains": Bar(words("rains"), groups.observed[group], Role.TEXT),
    }


def forecast_bars(who: Forecaster, region: Region, group: int = LIKELY) -> BarList:
    return BarList(says_and_rains(who.boldness, group), region, write=percent, style=Style.HERO, stacked=True)
