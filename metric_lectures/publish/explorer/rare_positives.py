"""The page's content for `imbalance`: two bell curves, whose distance and sizes the sliders change."""

from metric_lectures.publish.explorer import lanes
from metric_lectures.publish.explorer.content import Content, Population, Slider
from metric_lectures.publish.explorer.grid import Grid
from metric_lectures.publish.explorer.population import population
from metric_lectures.publish.explorer.settings import ExplorerSettings
from metric_lectures.publish.explorer.words import ExplorerWords
from metrics_core import rare_positives

DISTANCES = tuple(quarters / 4 for quarters in range(13))
NEGATIVES = (4950, 2450, 950, 450, 200, 100, 50)
_LECTURE_DISTANCE, _LECTURE_NEGATIVES = 1.5, 950
_BANDWIDTH = 0.25


def rare_positives_content(settings: ExplorerSettings, words: ExplorerWords) -> Content:
    grid = Grid(-4, 5.5, decimals=2, step=0.05, settings=settings)

    def mixed(distance: float, negatives: int) -> Population:
        sweep = rare_positives(negatives, distance)
        hills = lanes.smooth_hills(sweep, grid.places(sweep.scores), _BANDWIDTH / (grid.high - grid.low))
        return population(sweep, grid.thresholds, hills, words, decimals=3, vertices=200, jumps=grid.jumps)

    distances = [words("distance", distance=distance) for distance in DISTANCES]
    shares = [words("share", share=rare_positives(negatives).prevalence) for negatives in NEGATIVES]
    populations = [mixed(distance, negatives) for distance in DISTANCES for negatives in NEGATIVES]
    view = grid.view(populations, words, words("axis"), (words("positive"), words("negative")), stride=2)
    return Content(
        views=[view],
        sliders=[
            Slider(name=words("separation"), texts=distances, start=DISTANCES.index(_LECTURE_DISTANCE)),
            Slider(name=words("prevalence"), texts=shares, start=NEGATIVES.index(_LECTURE_NEGATIVES)),
        ],
        to_scale=True,
    )
