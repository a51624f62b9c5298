"""The regions that several chapters and widgets share."""

from metric_lectures.stage import Region, Style


def beside_a_plane(region: Region) -> list[Region]:
    """Split a region into a column on the left and room for a square plot on the right."""
    return region.columns(1.1, 1, gap=1.2)


def beside_notes(region: Region) -> list[Region]:
    return region.columns(2.1, 1, gap=1.4)


def matrix_and_list(region: Region) -> list[Region]:
    return region.columns(2.1, 1, gap=1.2)


class GoalLayout:
    """Where things go while a curve is drawn under the lanes. `cards` and `reading` make up the `side`."""

    def __init__(self, region: Region) -> None:
        self.main, self.side = region.columns(3.1, 1, gap=0.9)
        self.lanes, self.plot = self.main.inset(left=Style.TICK.line).rows(1.7, 1, gap=0.2)
        self.cards, self.reading = self.side.rows(1.7, 1, gap=0.2)


def strip_of(region: Region, left: float, right: float) -> Region:
    """The part of a region between two shares of its width."""
    return region.inset(left=left * region.width, right=(1 - right) * region.width)


def kept_within(region: Region, x: float, width: float) -> float:
    """The pixel column nearest to `x` on which a text of that width can be centred without sticking out."""
    return min(max(x, region.left + width / 2), region.right - width / 2)
