"""The numbers of the questions in en.toml. `quiz --variants 30` draws them afresh for each student."""

from metric_lectures.questions import Draw, Problem, cells
from metrics_core import Counts


def real_alarms(draw: Draw) -> Problem:
    counts = Counts(tp=draw.whole(10, 40), fn=draw.whole(2, 20), fp=draw.whole(2, 20), tn=draw.whole(30, 60))
    return Problem(
        right=counts.precision,
        # If two answers come out too close to tell apart, the numbers are drawn again.
        wrong={"recall": counts.recall, "accuracy": counts.accuracy},
        values=cells(counts),  # For the {placeholders}.
        typed=True,  # Students type the number. Without this, they choose among the three.
    )


def found(draw: Draw) -> Problem:
    counts = draw.counts()
    return Problem(counts.recall, wrong={"precision": counts.precision}, values=cells(counts))
