"""Korean particles, whose form depends on the last sound of the word before them."""

import re
from collections.abc import Mapping

from metric_lectures.model.text.spoken import spoken

# Two forms in brackets, such as [은/는]. The second may be empty, as in [이/]라는.
PARTICLE = re.compile(r"\[([가-힣]*)/([가-힣]*)\]")

_RIEUL = 8  # The index of ㄹ among the final consonants.
_FINALS = 28
# The form after a consonant, and the form after a vowel.
_PAIRS = [("은", "는"), ("이", "가"), ("을", "를"), ("과", "와"), ("아", "야")]
_CONTRACTIONS = [("이에", "예"), ("이어", "여"), ("이었", "였")]


def particle(before: str, first: str, second: str, pronunciations: Mapping[str, str] | None = None) -> str:
    """The form that suits `before` as it is read aloud. The two may be given in either order."""
    if _is_pair(second, first):
        first, second = second, first
    elif not _is_pair(first, second):
        raise ValueError(f"has [{first}/{second}], which is not a pair of particles such as [은/는]")
    # A particle agrees with the word before an aside in brackets: 재현율(TPR)은.
    word = re.sub(r"(?<=[^σ\s])\s?\([^()]*\)$", "", before.rstrip())
    final = _final_consonant(spoken(word, "ko", pronunciations))
    return second if not final or (final == _RIEUL and first.startswith("으로")) else first


def _is_pair(closed: str, open_: str) -> bool:
    if closed in ("이" + open_, "으" + open_):
        return True
    return any(
        closed.startswith(a) and open_ == b + closed.removeprefix(a) for a, b in _PAIRS + _CONTRACTIONS
    )


def _final_consonant(speech: str) -> int:
    letters = re.sub(r"[\W_]+$", "", speech).lower()
    if "가" <= letters[-1:] <= "힣":
        return (ord(letters[-1]) - ord("가")) % _FINALS
    # A Latin word, such as a class name, as Korean borrows it: normal 노멀, spam 스팸, cat 캣, test 테스트.
    if re.search(r"(l|[^aeiou]le)$", letters):
        return _RIEUL
    return 1 if re.search(r"([mn]e?|ng|ck|(?<![aeiou])[aeiou][bckpt]|ook)$", letters) else 0
