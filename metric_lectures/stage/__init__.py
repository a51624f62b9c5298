"""What chapters are made with. These names are the public surface; the modules behind them are not."""

from metric_lectures.model.own_data import OwnData
from metric_lectures.model.palette import SERIES, Role
from metric_lectures.model.ruler import Cut, Ruler, Spacing
from metric_lectures.model.text import numerals
from metric_lectures.model.text.placeholders import written
from metric_lectures.stage.context import own_data, story, words
from metric_lectures.stage.declarations import state
from metric_lectures.stage.drawing import outlines
from metric_lectures.stage.drawing.glyphs import MARKERS, Glyph
from metric_lectures.stage.drawing.pen import Pen, Piece
from metric_lectures.stage.drawing.styles import Style
from metric_lectures.stage.drawing.theme import Ink, Layer, Weight, color, mix
from metric_lectures.stage.layout import Region, by, scattered
from metric_lectures.stage.measure import Measure
from metric_lectures.stage.motion import Tween, staggered
from metric_lectures.stage.released import (
    Axis,
    Box,
    ConfusionMatrix,
    Crowd,
    Definition,
    Derivation,
    Distributions,
    Figure,
    FigureFraction,
    Formula,
    Fraction,
    Handle,
    Label,
    Lineup,
    Live,
    LiveFraction,
    MetricBars,
    MiniMatrix,
    PeopleAxis,
    Phrase,
    Pill,
    Plane,
    PopulationField,
    PrPlane,
    Readout,
    RocPlane,
    RulerAxis,
    Scale,
    ScoreDots,
    ScorePicture,
    Shape,
    SigmoidPlot,
    Slider,
    Threshold,
    TwoScaleHandle,
    arrow,
    at,
    block,
    bracket,
    dashed,
    dot,
    fly,
    grid,
    hop,
    line,
    panel,
    pixels,
    ring,
    rise,
    rounded_up,
    spotlight,
    swap,
)
from metric_lectures.stage.timing.beat import Beat
from metric_lectures.stage.timing.chapter import Chapter
from metric_lectures.stage.timing.driver import Driver
from metric_lectures.stage.widget import Widget
from metric_lectures.stage.widgets.bars import Bars, Tally
from metric_lectures.stage.widgets.case_layout import Look
from metric_lectures.stage.widgets.class_matrix import ClassMatrix
from metric_lectures.stage.widgets.class_triangle import ClassTriangle
from metric_lectures.stage.widgets.clouds import CurveCloud, PairedCloud
from metric_lectures.stage.widgets.curves import PrPlot, RocPlot
from metric_lectures.stage.widgets.dashboard import Dashboard
from metric_lectures.stage.widgets.dot_pile import DotPile
from metric_lectures.stage.widgets.haystack import Haystack
from metric_lectures.stage.widgets.hills import Hills
from metric_lectures.stage.widgets.intervals import Estimate, Intervals
from metric_lectures.stage.widgets.knob import Knob
from metric_lectures.stage.widgets.matrix import Matrix
from metric_lectures.stage.widgets.plot import Plot, Span
from metric_lectures.stage.widgets.ratio import Equation, Ratio
from metric_lectures.stage.widgets.reliability import ReliabilityPlot
from metric_lectures.stage.widgets.row import Row
from metric_lectures.stage.widgets.score_axis import ScoreAxis
from metric_lectures.stage.widgets.stacks import Stacks
from metric_lectures.stage.widgets.tanks import Tanks
from metric_lectures.stage.widgets.text import Maths, Text
from metric_lectures.stage.widgets.title_card import TitleCard

__all__ = [
    "MARKERS",
    "SERIES",
    "Axis",
    "Bars",
    "Beat",
    "Box",
    "Chapter",
    "ClassMatrix",
    "ClassTriangle",
    "ConfusionMatrix",
    "Crowd",
    "CurveCloud",
    "Cut",
    "Dashboard",
    "Definition",
    "Derivation",
    "Distributions",
    "DotPile",
    "Driver",
    "Equation",
    "Estimate",
    "Figure",
    "FigureFraction",
    "Formula",
    "Fraction",
    "Glyph",
    "Handle",
    "Haystack",
    "Hills",
    "Ink",
    "Intervals",
    "Knob",
    "Label",
    "Layer",
    "Lineup",
    "Live",
    "LiveFraction",
    "Look",
    "Maths",
    "Matrix",
    "Measure",
    "MetricBars",
    "MiniMatrix",
    "OwnData",
    "PairedCloud",
    "Pen",
    "PeopleAxis",
    "Phrase",
    "Piece",
    "Pill",
    "Plane",
    "Plot",
    "PopulationField",
    "PrPlane",
    "PrPlot",
    "Ratio",
    "Readout",
    "Region",
    "ReliabilityPlot",
    "RocPlane",
    "RocPlot",
    "Role",
    "Row",
    "Ruler",
    "RulerAxis",
    "Scale",
    "ScoreAxis",
    "ScoreDots",
    "ScorePicture",
    "Shape",
    "SigmoidPlot",
    "Slider",
    "Spacing",
    "Span",
    "Stacks",
    "Style",
    "Tally",
    "Tanks",
    "Text",
    "Threshold",
    "TitleCard",
    "Tween",
    "TwoScaleHandle",
    "Weight",
    "Widget",
    "arrow",
    "at",
    "block",
    "bracket",
    "by",
    "color",
    "dashed",
    "dot",
    "fly",
    "grid",
    "hop",
    "line",
    "mix",
    "numerals",
    "outlines",
    "own_data",
    "panel",
    "pixels",
    "ring",
    "rise",
    "rounded_up",
    "scattered",
    "spotlight",
    "staggered",
    "state",
    "story",
    "swap",
    "words",
    "written",
]
