"""What a column's name says that it holds. A name that `suggests` may mislead; one that `states` is plain.

Only English and Korean names are known.
"""

import re
from functools import lru_cache

from metrics_core.scorefile.cells import plain

_LABEL = re.compile(
    r"\b(labels?|targets?|class|truth|true|actual|obs|observed|outcome|gold|diagnosis|klasse|classe)\b"
    r"|^y( test| val)?$|실제|정답|라벨|레이블"
)
_PREDICTION = re.compile(r"\b(preds?|predict|predicted|predictions?|yhat|hat|scored)\b|예측")
_SCORE = re.compile(r"\b(scores?|probs?|probas?|probability|probabilities|logits?|confidence)\b|점수|확률")
_IDENTIFIER = re.compile(r"^(index|idx|row|no|nr|n°|inst|fold|unnamed \d+|level \d+)$|\bid$|번호|순번|연번")
_TRUTH = re.compile(r"\b(truth|true|actual|obs|observed|gold)\b|^y( test| val)?$|실제|정답")
_PLAIN_LABEL = re.compile(r"labels?|targets?|outcome|라벨|레이블")
# "Score" alone is a model's. After another word, as in "credit score", it may be a feature's.
_PLAIN_SCORE = re.compile(r"((y|model|test|val|raw|decision|output) )*(scores?|점수)( \d+)?")
_MODEL_OUTPUT = re.compile(r"\b(probs?|probas?|probability|probabilities|logits?)\b|확률")
_RATE = re.compile(
    r"[tf][pn]r|(true|false) (positive|negative) rate|precisions?|recalls?|(1 )?s(ensitivit|pecificit)(y|ies)"
    r"|민감도|(1 )?특이도|정밀도|재현율"
)
_MODELS = "model|classifier|clf|estimator|learner|algorithm|algo|modname|모델|모형"
_PLAIN_MODEL = re.compile(rf"({_MODELS})s?( (name|id|type|version))?|모델명")
_RUN = re.compile(
    rf"\b({_MODELS}|method|system|variant|version|run|seed|epoch|checkpoint|experiment|config|wflow)s?\b"
)
_NUMBER = "( ?(id|no|nr|num|number|index|idx|code|name|번호))?"
_FOLD = re.compile(r"\b(k?folds?|resamples?|bootstrap|cv) \d|폴드")
_PLAIN_FOLD = re.compile(rf"((cv|k|test|val|outer) )*(k?folds?|resamples?|폴드){_NUMBER}")
_NUMBERED_FOLD = re.compile(rf"(cv|(cv )?split){_NUMBER}")
_PLAIN_REPEAT = re.compile(rf"(cv )?(repeat|repetition|rep|반복){_NUMBER}")
_REPEAT = re.compile(
    rf"\b(?:repeat|repetition|rep|bootstrap|반복){_NUMBER} (?P<number>\d+)|resample resample (?P<draw>\d+)"
)
_CASE_ID = re.compile(
    r"id|row|(case|sample|row|record|instance|obs|observation|example|image|user|customer) ?"
    r"(id|no|number|index|idx)"
    rf"|(patient|subject|participant|person|환자|대상자){_NUMBER}"
)
_TRAINING = re.compile(r"\b(train|training|trn|in sample)\b|학습|훈련")
_HELD_OUT = re.compile(
    r"\b(test|testing|val|valid|validate|validation|dev|eval|hold ?out|held ?out|oof|out of sample)\b"
    r"|테스트|검증|평가|시험"
)
_SPLIT_FLAG = re.compile(r"(is|in) (train|training|test|val|valid|validation|holdout)( set)?|train|holdout")
_COUNT = re.compile(
    r"counts?|cnt|n|freq|frequency|(n|num|number of) (cases|rows|obs|patients|samples)|(case|row) count"
    r"|건수|빈도|도수|인원|개수"
)
_WEIGHT = re.compile(r"(sample|sampling|case|survey|instance) (weights?|wts?)|weights|가중치")


@lru_cache(maxsize=4096)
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


def states_case_id(name: str) -> bool:
    return bool(_CASE_ID.fullmatch(words(name)))


def states_fold(name: str, *, numbered: bool = False) -> bool:
    """A column called "split" or "cv" holds folds only if its values are `numbered`."""
    return bool(_PLAIN_FOLD.fullmatch(words(name)) or (numbered and _NUMBERED_FOLD.fullmatch(words(name))))


def states_repeat(name: str) -> bool:
    return bool(_PLAIN_REPEAT.fullmatch(words(name)))


def repeat_number(heading_and_value: str) -> str | None:
    """Which repeat a cell belongs to, as in "repeat 2", "id Repeat2" or "Resample Fold1.Rep2"."""
    found = _REPEAT.search(words(heading_and_value))
    return found and (found["number"] or found["draw"])


def states_logit(name: str) -> bool:
    return "logit" in words(name)


def states_probability(name: str) -> bool:
    return bool(re.search(r"\b(prob|percent|pct)|확률", words(name))) or "%" in name


def suggests_model(name: str) -> bool:
    return bool(_RUN.search(words(name)))


def suggests_fold(name: str) -> bool:
    return bool(_FOLD.search(words(name)))


def suggests_training(value: str) -> bool:
    return bool(_TRAINING.search(words(value)))


def suggests_held_out(value: str) -> bool:
    return bool(_HELD_OUT.search(words(value)))


def flags_split(name: str) -> bool:
    return bool(_SPLIT_FLAG.fullmatch(words(name)))


def states_truth(name: str) -> bool:
    """Unlike "label" or "class", which some tools call their prediction."""
    return bool(_TRUTH.search(words(name)))


def states_label(name: str) -> bool:
    return states_truth(name) or bool(_PLAIN_LABEL.fullmatch(words(name)))


def states_score(name: str) -> bool:
    text = words(name)
    return bool(_PLAIN_SCORE.fullmatch(text) or _MODEL_OUTPUT.search(text)) or suggests_prediction(name)


def states_rate(name: str) -> bool:
    return bool(_RATE.fullmatch(words(name)))


def states_model(name: str) -> bool:
    return bool(_PLAIN_MODEL.fullmatch(words(name)))


def states_count(name: str) -> bool:
    return bool(_COUNT.fullmatch(words(name)))


def states_weight(name: str) -> bool:
    return bool(_WEIGHT.fullmatch(words(name)))


def ends_with_class(name: str, class_name: str) -> bool:
    """Whether the name is like "1", "p1" or ".pred_cancer" for that class."""
    ending = words(class_name)
    same_sign = class_name.startswith("-") == bool(re.search(r"-\d+\W*$", name))
    return bool(ending) and same_sign and f" {words(name)}".endswith(f" {ending}")
