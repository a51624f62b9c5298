"""The regions that several chapters share, so that one can start on the picture that another ends on."""

from typing import NamedTuple

from metric_lectures.stage import Region, Style


def people_and_side(region: Region) -> list[Region]:
    return region.columns(1.4, 1)


class ThreeColumns(NamedTuple):
    """Three columns: the people, then the ROC and PR plots, each with a number under it."""

    people: Region
    roc: Region
    pr: Region
    under_roc: Region
    under_pr: Region


def three_columns(region: Region) -> ThreeColumns:
    people, *others = region.columns(1.1, 1, 1, gap=0.5)
    (roc, under_roc), (pr, under_pr) = (column.rows(5.4, 1, gap=0.3) for column in others)
    indent = 2 * Style.LABEL.line
    return ThreeColumns(people, roc, pr, under_roc.inset(left=indent), under_pr.inset(left=indent))
