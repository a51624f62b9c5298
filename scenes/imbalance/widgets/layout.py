"""The regions that several chapters share, so that one can start on the picture that another ends on."""

from typing import NamedTuple

from metric_lectures.stage import Region


def people_and_side(region: Region) -> list[Region]:
    return region.columns(1.4, 1)


def plot_and_reading(column: Region) -> tuple[Region, Region]:
    plot, under = column.rows(5.4, 1, gap=0.3)
    return plot, under.part(min(1, 500 / under.width), across=0.8)


class ThreeColumns(NamedTuple):
    """Three columns: the people, then the ROC and PR plots, each with a number under it."""

    people: Region
    roc: Region
    pr: Region
    under_roc: Region
    under_pr: Region


def three_columns(region: Region) -> ThreeColumns:
    people, *others = region.columns(1.1, 1, 1, gap=0.5)
    (roc, under_roc), (pr, under_pr) = map(plot_and_reading, others)
    return ThreeColumns(people, roc, pr, under_roc, under_pr)
