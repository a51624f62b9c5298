"""What a column's name, or a cell's value, says that it is. Only English and Korean words are known.

A name that `suggests` something contains a word for it, and may mislead. One that `states` it is plain.
"""

import re
from collections.abc import Callable
from functools import lru_cache

from metrics_core.scorefile.cells import plain


@lru_cache(maxsize=4096)
def words(name: str) -> str:
    """The name in lower case with single spaces: "yTrue", "y_true" and "Y.True" are all "y true"."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", plain(name))
    return " ".join(re.findall(r"[^\W\d_]+|\d+", spaced.casefold()))


def _test(*, whole: str = "(?!)", word: str = "(?!)", part: str = "(?!)") -> Callable[[str], bool]:
    """A test of a name's `words`: they are all of `whole`, or they contain a `word`, or any `part` of one."""
    pattern = re.compile(rf"^(?:{whole})$|\b(?:{word})\b|{part}")
    return lambda name: bool(pattern.search(words(name)))


_PREDICTION = "preds?|predict|predicted|predictions?|yhat|hat|scored"
_PROBABILITY = "probs?|probas?|probability|probabilities"
_TRUTH = "truth|true|actual|obs|observed|gold"
_MODEL = "model|classifier|clf|estimator|learner|algorithm|algo|modname|모델|모형"
_REPEAT = "repeat|repetition|rep|반복"
_NUMBER = "( ?(id|no|nr|num|number|index|idx|code|name|번호))"

# Labels. Some tools call their prediction "label" or "class", but none calls it "truth".
states_truth = _test(whole="y( test| val)?", word=_TRUTH, part="실제|정답")
states_label = _test(whole="labels?|targets?|outcome|라벨|레이블")
_mentions_label = _test(word="labels?|targets?|class|outcome|diagnosis|klasse|classe", part="라벨|레이블")

# Scores. "Score" alone is a model's, but after another word, as in "credit score", it may be a feature.
suggests_prediction = _test(word=_PREDICTION, part="예측")
suggests_score = _test(word=f"scores?|logits?|confidence|{_PROBABILITY}|{_PREDICTION}", part="점수|확률|예측")
states_score = _test(
    whole=r"((y|model|test|val|raw|decision|output) )*(scores?|점수)( \d+)?",
    word=f"logits?|{_PROBABILITY}|{_PREDICTION}",
    part="확률|예측",
)
states_probability = _test(word=f"{_PROBABILITY}|percent|percentage|pct", part="확률")
states_logit = _test(word="logits?")
states_confidence = _test(word="confidence")
states_rate = _test(
    whole="[tf][pn]r|(true|false) (positive|negative) rate|precisions?|recalls?"
    "|(1 )?s(ensitivit|pecificit)(y|ies)|민감도|(1 )?특이도|정밀도|재현율"
)

# Which case a row is about, and how many it stands for.
suggests_identifier = _test(
    whole=r"index|idx|row|no|nr|inst|fold|unnamed \d+|level \d+|(.* )?id", part="번호|순번|연번"
)
states_case_id = _test(
    whole=f"id|row|(patient|subject|participant|person|환자|대상자){_NUMBER}?"
    f"|(case|sample|row|record|instance|obs|observation|example|image|user|customer){_NUMBER}"
)
states_count = _test(
    whole="counts?|cnt|n|freq|frequency|(n|num|number of) (cases|rows|obs|patients|samples)|(case|row) count"
    "|건수|빈도|도수|인원|개수"
)
states_weight = _test(whole="(sample|sampling|case|survey|instance) (weights?|wts?)|weights|가중치")

# Which model, split, fold or repeat a row comes from.
states_model = _test(whole=f"({_MODEL})s?( (name|id|type|version))?|모델명")
suggests_model = _test(
    word=f"({_MODEL}|method|system|variant|version|run|seed|epoch|checkpoint|experiment|config|wflow)s?"
)
suggests_training = _test(word="train|training|trn|in sample", part="학습|훈련")
suggests_held_out = _test(
    word="test|testing|val|valid|validate|validation|dev|eval|hold ?out|held ?out|oof|out of sample",
    part="테스트|검증|평가|시험",
)
flags_split = _test(whole="(is|in) (train|training|test|val|valid|validation|holdout)( set)?|train|holdout")
states_fold = _test(whole=f"((cv|k|test|val|outer) )*(k?folds?|resamples?|폴드){_NUMBER}?")
may_number_folds = _test(whole=f"(cv|(cv )?split){_NUMBER}?")
is_one_fold = _test(word=r"(k?fold|resample|bootstrap|cv|폴드) \d+")
states_repeat = _test(whole=f"(cv )?({_REPEAT}){_NUMBER}?")


def suggests_label(name: str) -> bool:
    is_mentioned = states_truth(name) or _mentions_label(name)
    return is_mentioned and not suggests_score(name) and not suggests_identifier(name)


def repeat_number(heading: str, value: str) -> str | None:
    """The repeat that a cell names: any cell under "repeat", or one such as "Fold1.Rep2" or "Resample02"."""
    found = re.search(rf"\b(?:{_REPEAT}|bootstrap|resample) (\d+)", words(value))
    return value if states_repeat(heading) else found[1] if found else None


def ends_with_class(name: str, class_name: str) -> bool:
    """Whether the name is like "1", "p1" or ".pred_cancer" for that class."""
    ending = words(class_name)
    same_sign = class_name.startswith("-") == bool(re.search(r"-\d+\W*$", name))
    return bool(ending) and same_sign and f" {words(name)}".endswith(f" {ending}")
