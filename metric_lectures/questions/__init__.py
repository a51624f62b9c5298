"""What a quiz's numbers are made with. The words are in `quiz/en.toml`, under the function's name.

def trust(draw: Draw) -> Problem:
    counts = draw.counts()
    return Problem(counts.precision, wrong={"recall": counts.recall}, values=cells(counts))
"""

from metric_lectures.model.text import numerals
from metric_lectures.questions.problem import Draw, Problem, cells

__all__ = ["Draw", "Problem", "cells", "numerals"]
