"""Reading labels and scores from files, as people really save them."""

from metrics_core.scorefile.reading import read_predictions, read_scores

__all__ = ["read_predictions", "read_scores"]
