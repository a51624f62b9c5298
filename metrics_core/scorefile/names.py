"""What a column's name suggests that it holds."""

import re

from metrics_core.scorefile.cells import plain

_LABEL = re.compile(
    r"\b(labels?|targets?|class|truth|true|actual|obs|observed|outcome|gold|diagnosis|klasse|classe)\b"
    r"|^y( test| val)?$|실제|정답|라벨|레이블"
)
_PREDICTION = re.compile(r"\b(preds?|predict|predicted|predictions?|yhat|hat)\b|예측")
_SCORE = re.compile(r"\b(scores?|probs?|probas?|probability|probabilities|logits?|confidence)\b|점수|확률")
_IDENTIFIER = re.compile(r"^(index|idx|row|no|nr|n°|inst|fold|unnamed \d+|level \d+)$|\bid$|번호|순번|연번")


def words(name: str) -> str:
    """The name in lower case with single spaces: "yTrue", "y_true" and "Y.True" are all "y true"."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", plain(name))
    return " ".join(re.findall(r"[^\W\d_]+|\d+", spaced.casefold()))


def suggests_prediction(name: str) -> bool:
    return bool(_PREDICTION.search(words(name)))


def suggests_score(name: str) -> bool:
    return bool(_SCORE.search(words(name))) or suggests_prediction(name)


def suggests_identifier(name: str) -> bool:
    return bool(_IDENTIFIER.search(words(name)))


def suggests_label(name: str) -> bool:
    return bool(_LABEL.search(words(name))) and not suggests_score(name) and not suggests_identifier(name)


def ends_with_class(name: str, class_name: str) -> bool:
    """Whether the name is like "1", "p1" or ".pred_cancer" for that class."""
    ending = words(class_name)
    same_sign = class_name.startswith("-") == bool(re.search(r"-\d+\W*$", name))
    return bool(ending) and same_sign and f" {words(name)}".endswith(f" {ending}")
