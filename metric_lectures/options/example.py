"""Reads the file of `--example`, and refuses cases that cannot carry the lecture."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from metric_lectures.model.example import EXAMPLE_WORDS, FEWEST_CASES, MOST_CASES, Example
from metric_lectures.model.lecture import Lecture
from metric_lectures.model.own_data import OwnData
from metric_lectures.model.text.numerals import exact
from metric_lectures.model.text.placeholders import Verbatim
from metric_lectures.model.text.rounding import to_digits
from metric_lectures.options.defaults import parsed
from metric_lectures.options.reading import Listener, given_among, read_rows
from metric_lectures.options.table import FileOptions, names_in
from metric_lectures.support.errors import LectureError
from metric_lectures.support.option_names import option_name

if TYPE_CHECKING:  # At run time the core waits until a file is read, so that `--help` needs no numpy.
    from metrics_core import ScoreData, Sweep

_NOUN_OPTIONS = {"condition": "positive_name", "opposite": "negative_name", "feature": "score_name"}
OF_AN_EXAMPLE = (*names_in(FileOptions), "unit", *_NOUN_OPTIONS.values())

_LONGEST_NOUN = 30
_MOST_DIGITS = 5  # A threshold between two scores then needs six at most, which is what `{x:g}` gives.
_LEAST_SPAN, _LARGEST_SCORE = 1e-3, 5e8  # Beyond these, the ruler's numbers are too long to show or to say.
_CLOSE, _MOST_CLOSE = 0.02, 6  # So many cases of a class can be piled up within this share of the ruler.


def retold(lecture: Lecture, values: Mapping[str, Any], *, tell: Listener, warn: Listener) -> Lecture:
    """The lecture with the story and the example that the options name, if any."""
    if story := values.get("story"):
        lecture = lecture.retold(story)
    return _with_example(lecture, values, tell, warn)


def _with_example(lecture: Lecture, values: Mapping[str, Any], tell: Listener, warn: Listener) -> Lecture:
    """The lecture told about the example that the options name, or else the one that its story names."""
    named: dict[str, Any] = {}
    if story := lecture.retelling:
        for name, value in story.example_options().items():
            named[name] = parsed(name, value, story.path.parent, where=f"{story.path}, {name}")
    path = values.get("example") or named.get("example")
    if not path:
        return lecture
    if not lecture.takes_example:
        raise LectureError(
            f"'{lecture.name}' takes no {option_name('example')}, because it has no {EXAMPLE_WORDS}. "
            "Name metrics instead."
        )
    is_named_by_story = "example" in named and named["example"].resolve() == path.resolve()
    options = given_among(named if is_named_by_story else {}, FileOptions) | given_among(values, FileOptions)
    rows = _rounded(_one_model(path, options, tell, warn), tell)
    if problem := flaw_of(rows.sweep):
        raise LectureError(f"{path} cannot carry the lecture. {problem}")
    order = rows.scores.argsort(kind="stable")
    found, chosen = _nouns(rows, values)
    settings: dict[str, Any] = {"nouns": chosen}
    if unit := values.get("unit"):
        settings["unit"] = Verbatim(unit)
    scores, truths = tuple(rows.scores[order].tolist()), tuple(rows.labels[order].tolist())
    return replace(lecture, example=Example(path, scores, truths, found, settings, is_named_by_story))


def flaw_of(sweep: Sweep) -> str | None:
    """Why these cases cannot carry the lecture, and what to change. None if they can."""
    positives, negatives = sweep.scores[sweep.labels], sweep.scores[~sweep.labels]
    if not FEWEST_CASES <= sweep.total <= MOST_CASES:
        other = f" For a larger file, pass {option_name('data')} instead." * (sweep.total > MOST_CASES)
        return f"It has {sweep.total:,} cases. Give {FEWEST_CASES} to {MOST_CASES}.{other}"
    if min(sweep.positives, sweep.negatives) < 2:
        return f"It has only one {'positive' if sweep.positives < 2 else 'negative'}. Give two of each class."
    if sweep.auc <= 0.5 or positives.mean() <= negatives.mean():
        return (
            "The positives must tend to score higher than the negatives, and these do not. Negate the "
            f"scores, or name the other class with {option_name('positive')}."
        )
    if positives.min() >= negatives.max():
        return (
            "No negative scores higher than a positive, so there is no trade-off to teach. Give a negative a "
            f"score above {exact(positives.min())}."
        )
    if not any(min(point.tp, point.fn, point.fp, point.tn) for point in sweep.points()):
        return (
            "No threshold has both classes on both sides, so the matrix would have an empty cell. Move a "
            "positive below a negative, with another positive above them and another negative below."
        )
    span = sweep.scores.max() - sweep.scores.min()
    if span < _LEAST_SPAN or abs(sweep.scores).max() > _LARGEST_SCORE:
        return "Its scores are too small or too large to read out. Give them in another unit."
    for own in (positives, negatives):
        if (abs(own[:, None] - own) <= _CLOSE * span).sum(axis=1).max() > _MOST_CLOSE:
            return (
                f"More than {_MOST_CLOSE} cases of one class would stand on one spot of the ruler. Spread "
                "them out, or bring the farthest score closer."
            )
    return None


def _one_model(path: Path, options: Mapping[str, Any], tell: Listener, warn: Listener) -> ScoreData:
    from metrics_core import ClassData

    if options.get("lower_is_positive"):
        raise LectureError("In the lecture, a higher score means positive. Negate the example's scores.")
    if "by" in options:
        raise LectureError(f"An example is too small to judge by group. Leave out {option_name('by')}.")
    data = read_rows(path, options, tell=tell, warn=warn)
    if isinstance(data, ClassData):
        raise LectureError(f"{path} has several classes. Choose one with {option_name('positive')}.")
    if len(data.models) > 1:
        raise LectureError(f"{path} has several scores. Choose one with {option_name('score')}.")
    return data.models[0]


def _rounded(rows: ScoreData, tell: Listener) -> ScoreData:
    """Scores that are too long to read out get the fewest digits, from three up, that keep them apart."""
    import numpy as np

    if len(rows.scores) > MOST_CASES:
        return rows
    by_digits = {
        n: np.array([float(to_digits(score, n)) for score in rows.scores]) for n in range(3, _MOST_DIGITS + 1)
    }
    if (by_digits[_MOST_DIGITS] == rows.scores).all():
        return rows
    for digits, scores in by_digits.items():
        if len(set(scores)) == len(set(rows.scores)):
            tell(f"The scores are rounded to {digits} digits, which keeps their order.")
            return replace(rows, scores=scores)
    raise LectureError(
        f"Two scores of the example share their first {_MOST_DIGITS} digits. Make them equal, or part them."
    )


def _nouns(rows: ScoreData, values: Mapping[str, Any]) -> tuple[dict[str, str], dict[str, str]]:
    """The nouns that the file suggests, and those that options give."""
    own = OwnData(given=rows)
    column = own.score_name(lambda _: "").replace("_", " ")
    names = {
        "condition": own.class_name(True, lambda _: ""),
        "opposite": own.class_name(False, lambda _: ""),
        # A column such as "p" gives no word to say, and "Rating" is said in the middle of a sentence.
        "feature": "" if len(column) < 3 else column.lower() if column.istitle() else column,
    }
    chosen = {noun: values[option] for noun, option in _NOUN_OPTIONS.items() if values.get(option)}
    for noun, name in (names | chosen).items():
        if len(name) > _LONGEST_NOUN:
            raise LectureError(
                f"'{name}' is too long for the picture. Give {option_name(_NOUN_OPTIONS[noun])} a name of at "
                f"most {_LONGEST_NOUN} characters."
            )
    return _verbatim(names), _verbatim(chosen)


def _verbatim(nouns: Mapping[str, str]) -> dict[str, str]:
    return {noun: Verbatim(name) for noun, name in nouns.items() if name}
