"""What there is time to tell, given all that the teacher's data add to the lecture."""

from enum import Enum, auto

from metric_lectures.stage import own_data


class Aside(Enum):
    """A moment that nothing later builds on, and that a long lecture leaves out."""

    FLAGGING_EVERYBODY = auto()
    OVERLAP = auto()
    MEDIANS = auto()
    WHICH_NEVER_FALLS = auto()
    TWO_HALVES = auto()
    IGNORING_THE_SCORES = auto()


# Rough seconds in the default English voice. The first aside is the first to go.
_ASIDES = dict(zip(Aside, (8, 12, 17, 25, 26, 42), strict=True))
_SPARE = 54  # What a lecture on one score leaves of nine minutes.
_CALIBRATION, _COMPARISON, _CLINICAL, _GOAL, _CONTEXT = 105, 95, 45, 22, 12
_FOLDS, _GROUPS = 60, 150


def has_time_for(aside: Aside) -> bool:
    """Whether the lecture stays near nine minutes with this aside, given all else that it has to tell."""
    data = own_data()
    goals = data.assessment.goals
    added = (
        _CALIBRATION * ("probabilities" in data.kinds)
        + _COMPARISON * bool(data.rivals)
        + _FOLDS * ("folds" in data.kinds)
        + _GROUPS * ("groups" in data.kinds)
        + _CLINICAL * (data.vocabulary == "clinical")
        + _GOAL * ((goals.prices is not None) + (goals.max_fpr is not None))
        + _CONTEXT * bool(data.context)
    )
    saved = sum(seconds for earlier, seconds in _ASIDES.items() if earlier.value < aside.value)
    return added - saved <= _SPARE
