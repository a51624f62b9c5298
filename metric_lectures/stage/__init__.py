"""What chapters are made with. These names are the public surface; the modules behind them are not."""

from metric_lectures.model.matrix_order import MATRIX_ORDERS
from metric_lectures.model.own_data import OwnData
from metric_lectures.model.palette import SERIES, Role
from metric_lectures.model.ruler import Cut, Ruler, Spacing, round_numbers
from metric_lectures.model.text import numerals
from metric_lectures.model.text.placeholders import written
from metric_lectures.stage.context import in_cut, matrix_order, own_data, story, use_language, words
from metric_lectures.stage.declarations import state
from metric_lectures.stage.drawing import outlines
from metric_lectures.stage.drawing.glyphs import MARKERS, Glyph
from metric_lectures.stage.drawing.pen import Pen, Piece
from metric_lectures.stage.drawing.styles import Style
from metric_lectures.stage.drawing.theme import Ink, Layer, Weight, color, mix
from metric_lectures.stage.layout import Region, by, scattered
from metric_lectures.stage.measure import Measure
from metric_lectures.stage.morph import morph
from metric_lectures.stage.motion import Tween, staggered
from metric_lectures.stage.timing.beat import Beat
from metric_lectures.stage.timing.chapter import Chapter
from metric_lectures.stage.timing.driver import Driver
from metric_lectures.stage.widget import Widget, once_per_draw
from metric_lectures.stage.widgets.bar_list import Bar, BarList
from metric_lectures.stage.widgets.bars import Bars, Tally
from metric_lectures.stage.widgets.brier_bars import BrierBars
from metric_lectures.stage.widgets.case_layout import Look
from metric_lectures.stage.widgets.class_matrix import ClassMatrix
from metric_lectures.stage.widgets.class_rocs import ClassRocPlot
from metric_lectures.stage.widgets.class_triangle import ClassTriangle
from metric_lectures.stage.widgets.clouds import CurveCloud, PairedCloud
from metric_lectures.stage.widgets.curves import PrPlot, RocPlot
from metric_lectures.stage.widgets.dashboard import Dashboard
from metric_lectures.stage.widgets.dot_pile import DotPile
from metric_lectures.stage.widgets.haystack import Haystack
from metric_lectures.stage.widgets.hills import Hills
from metric_lectures.stage.widgets.intervals import Estimate, Intervals
from metric_lectures.stage.widgets.knob import Knob
from metric_lectures.stage.widgets.lanes import Lanes
from metric_lectures.stage.widgets.legend import Legend, LegendEntry, Swatch
from metric_lectures.stage.widgets.matrix import Matrix
from metric_lectures.stage.widgets.pair_grid import PairGrid
from metric_lectures.stage.widgets.plot import Plot, Span
from metric_lectures.stage.widgets.quotient import Division, Quotient
from metric_lectures.stage.widgets.ratio import Equation, Ratio
from metric_lectures.stage.widgets.readout import Readout
from metric_lectures.stage.widgets.reliability import ReliabilityPlot
from metric_lectures.stage.widgets.row import Row
from metric_lectures.stage.widgets.score_axis import ScoreAxis
from metric_lectures.stage.widgets.stacks import Stacks
from metric_lectures.stage.widgets.tanks import Tanks
from metric_lectures.stage.widgets.text import Maths, Text
from metric_lectures.stage.widgets.threshold_plot import ThresholdPlot
from metric_lectures.stage.widgets.title_card import TitleCard

__all__ = [
    "MARKERS",
    "MATRIX_ORDERS",
    "SERIES",
    "Bar",
    "BarList",
    "Bars",
    "Beat",
    "BrierBars",
    "Chapter",
    "ClassMatrix",
    "ClassRocPlot",
    "ClassTriangle",
    "CurveCloud",
    "Cut",
    "Dashboard",
    "Division",
    "DotPile",
    "Driver",
    "Equation",
    "Estimate",
    "Glyph",
    "Haystack",
    "Hills",
    "Ink",
    "Intervals",
    "Knob",
    "Lanes",
    "Layer",
    "Legend",
    "LegendEntry",
    "Look",
    "Maths",
    "Matrix",
    "Measure",
    "OwnData",
    "PairGrid",
    "PairedCloud",
    "Pen",
    "Piece",
    "Plot",
    "PrPlot",
    "Quotient",
    "Ratio",
    "Readout",
    "Region",
    "ReliabilityPlot",
    "RocPlot",
    "Role",
    "Row",
    "Ruler",
    "ScoreAxis",
    "Spacing",
    "Span",
    "Stacks",
    "Style",
    "Swatch",
    "Tally",
    "Tanks",
    "Text",
    "ThresholdPlot",
    "TitleCard",
    "Tween",
    "Weight",
    "Widget",
    "by",
    "color",
    "in_cut",
    "matrix_order",
    "mix",
    "morph",
    "numerals",
    "once_per_draw",
    "outlines",
    "own_data",
    "round_numbers",
    "scattered",
    "staggered",
    "state",
    "story",
    "use_language",
    "words",
    "written",
]
