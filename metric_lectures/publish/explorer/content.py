"""What the page's script is given. Places along the score axis run from 0 at the left to 1 at the right."""

from dataclasses import dataclass, field

from metric_lectures.publish.explorer.panels import BarPanel, PlotPanel

Place = float
Tick = tuple[Place, str]


@dataclass(frozen=True)
class Hill:
    """One class's scores, as an SVG path that fills a box of 1000 by 100.

    Multiplying its height by `to_scale` shows the true sizes of the classes.
    """

    path: str
    to_scale: float


@dataclass(frozen=True, kw_only=True)
class LanePicture:
    """What stands in the two classes' lanes: a figure for each case, or a hill for each class.

    A figure is its place, whether it is positive, and its score as text.
    """

    figures: list[tuple[Place, bool, str]] = field(default_factory=list)
    hills: list[Hill] = field(default_factory=list)
    abreast: int = 1  # How many figures of one score stand side by side.


@dataclass(frozen=True, kw_only=True)
class Plane:
    """A curve and the text of its area. Each vertex is (step, x, y), from flagging nobody on."""

    vertices: list[tuple[int, float, float]]
    area: str


@dataclass(frozen=True, kw_only=True)
class Population:
    """Everything that is true at one position of the separation and prevalence sliders.

    A point is its step, the count of each `Cell` and the text of each `Metric`, or None for 0/0.
    """

    picture: LanePicture
    points: list[list[int | str | None]]
    point_at: list[int]  # For each stop, the index of its point.
    cells: list[list[int]]  # For each point, the cell of each case that has a figure.
    roc: Plane
    pr: Plane
    baseline: float  # Of the PR curve.
    people_per_dot: int
    mix: str  # The sizes of the classes, in words.
    dot_key: str  # Empty if the matrix holds figures and not dots.
    jumps: list[int | None]  # For each button, its stop.
    asides: list[str]  # For each stop, what follows the threshold on the handle.
    reliability: Plane | None = None  # It takes the place of the PR curve.


@dataclass(frozen=True, kw_only=True)
class Slider:
    name: str
    texts: list[str]
    start: int


@dataclass(frozen=True, kw_only=True)
class View:
    """One model, or one class against the rest. Views of one `group` have their curves drawn together.

    `populations` has one entry for each combination of the sliders, the last slider changing fastest.
    `stops` are the thresholds that the handle snaps to, in rising order. An arrow key passes `stride`.
    A tick without text is one of the ruler's fine marks.
    """

    stops: list[Tick]
    start: int
    stride: int
    populations: list[Population]
    buttons: list[str]
    axis: str
    classes: tuple[str, str]
    ticks: list[Tick] = field(default_factory=list)
    lower_is_positive: bool = False
    name: str = ""
    group: str = ""
    remark: str = ""


@dataclass(frozen=True)
class Snapshot:
    """What an experiment shows at one position of its controls. The `remark` says it in words."""

    panels: list[PlotPanel | BarPanel]
    remark: str


@dataclass(frozen=True, kw_only=True)
class Experiment:
    """A tab that asks a `question`, and lets a student answer it with `sliders` and a `redraw` button.

    `snapshots` has one entry for each combination of the sliders and then the button, the last changing
    fastest. Every snapshot has the same panels, with the same axes.
    """

    name: str
    question: str
    sliders: list[Slider]
    snapshots: list[Snapshot]
    redraw: Slider | None = None
    footnote: str = ""


@dataclass(frozen=True, kw_only=True)
class Content:
    """The page opens with the `experiment`, if it has one. The `views` are on the threshold's board.

    Several views get a switch, which opens at `start`. It lists the `absent`, which cannot be chosen.
    """

    experiment: Experiment | None = None
    views: list[View] = field(default_factory=list)
    start: int = 0
    absent: list[str] = field(default_factory=list)
    sliders: list[Slider] = field(default_factory=list)
    to_scale: bool = False
    glyph: str | None = None  # A built-in one, in place of the story's.
    notice: str = ""

    @property
    def has_hills(self) -> bool:
        return any(view.populations[0].picture.hills for view in self.views)
