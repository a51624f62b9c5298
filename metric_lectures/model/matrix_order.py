"""The orders in which books and libraries print the four cells of a confusion matrix."""

# Each lists the cells in reading order, by the values of `metrics_core.Cell`.
MATRIX_ORDERS = {
    "textbook": ("tp", "fn", "fp", "tn"),
    "scikit-learn": ("tn", "fp", "fn", "tp"),
    "clinical": ("tp", "fp", "fn", "tn"),
}
