"""Reading labels and scores from CSV, TSV and Excel files, as people really save them."""

from metrics_core.scorefile.reading import read_scores

__all__ = ["read_scores"]
