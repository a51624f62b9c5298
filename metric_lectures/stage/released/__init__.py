"""Names of the first release, for lectures that were written with them. New ones need nothing here.

`metric_lectures.stage` exports these too, and the manual leaves them out. The drivers are adapters of
`Driver`, and the widgets take their geometry from `widgets/`. They keep mobjects and layouts of their own,
because lectures place things beside their boxes, and fade and transform their parts.
"""

from metric_lectures.stage.drawing.shapes import Shape
from metric_lectures.stage.drawing.text import Formula, Label
from metric_lectures.stage.layout import at, pixels
from metric_lectures.stage.released.axis import Axis, Handle, Lineup, PeopleAxis, rounded_up
from metric_lectures.stage.released.bars import MetricBars
from metric_lectures.stage.released.basics import Box, Phrase, Scale
from metric_lectures.stage.released.crowd import Crowd, grid
from metric_lectures.stage.released.distributions import Distributions
from metric_lectures.stage.released.figure import Figure
from metric_lectures.stage.released.fraction import (
    Definition,
    Derivation,
    FigureFraction,
    Fraction,
    LiveFraction,
)
from metric_lectures.stage.released.live import Live, Readout
from metric_lectures.stage.released.matrix import ConfusionMatrix, MiniMatrix
from metric_lectures.stage.released.motion import fly, hop, rise, swap
from metric_lectures.stage.released.planes import Plane, PrPlane, RocPlane
from metric_lectures.stage.released.population import PopulationField
from metric_lectures.stage.released.score_picture import RulerAxis, ScorePicture
from metric_lectures.stage.released.shapes import (
    Pill,
    arrow,
    block,
    bracket,
    dashed,
    dot,
    line,
    panel,
    ring,
    spotlight,
)
from metric_lectures.stage.released.sigmoid import ScoreDots, SigmoidPlot, TwoScaleHandle
from metric_lectures.stage.released.threshold import Slider, Threshold

__all__ = [
    "Axis",
    "Box",
    "ConfusionMatrix",
    "Crowd",
    "Definition",
    "Derivation",
    "Distributions",
    "Figure",
    "FigureFraction",
    "Formula",
    "Fraction",
    "Handle",
    "Label",
    "Lineup",
    "Live",
    "LiveFraction",
    "MetricBars",
    "MiniMatrix",
    "PeopleAxis",
    "Phrase",
    "Pill",
    "Plane",
    "PopulationField",
    "PrPlane",
    "Readout",
    "RocPlane",
    "RulerAxis",
    "Scale",
    "ScoreDots",
    "ScorePicture",
    "Shape",
    "SigmoidPlot",
    "Slider",
    "Threshold",
    "TwoScaleHandle",
    "arrow",
    "at",
    "block",
    "bracket",
    "dashed",
    "dot",
    "fly",
    "grid",
    "hop",
    "line",
    "panel",
    "pixels",
    "ring",
    "rise",
    "rounded_up",
    "spotlight",
    "swap",
]
