"""What the core accepts as labels and scores."""

import numpy as np
from numpy.typing import ArrayLike, NDArray


def checked_samples(labels: ArrayLike, scores: ArrayLike) -> tuple[NDArray[np.bool_], NDArray[np.float64]]:
    """Read-only copies of the input, or a `ValueError` that says what is wrong with it."""
    given = np.asarray(labels)
    try:
        values = np.array(scores, dtype=np.float64)
    except (TypeError, ValueError) as error:
        raise ValueError(f"Scores must be numbers: {error}.") from error
    if given.ndim != 1 or values.ndim != 1:
        raise ValueError("Labels and scores must each be a flat sequence, one entry per row.")
    if len(given) != len(values):
        raise ValueError(f"There are {len(given)} labels but {len(values)} scores.")
    if not len(given):
        raise ValueError("Labels and scores are empty.")
    try:
        positive, negative = given == 1, given == 0
    except TypeError as error:  # pandas' NA is neither equal nor unequal to anything.
        raise ValueError("Labels must be 1/0 or True/False, but some are missing.") from error
    for row in np.flatnonzero(~positive & ~negative)[:1]:
        raise ValueError(f"Labels must be 1/0 or True/False, but labels[{row}] is {given.tolist()[row]!r}.")
    for row in np.flatnonzero(~np.isfinite(values))[:1]:
        raise ValueError(f"Scores must be finite, but scores[{row}] is {values[row]}.")
    positive.flags.writeable = values.flags.writeable = False
    return positive, values
