"""Where a sentence breaks into cues of one or two lines: at phrases, and evenly."""

import re
import unicodedata
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import accumulate

from metric_lectures.model.text.language import Language, base_language, language

_NEVER = 1000.0  # Paid only where the line's width leaves no other way.
_MID_PHRASE = 8.0
_EXTRA_CUE = 7.0
_CUE_BREAK_WEIGHT = 1.6  # A bad break hurts more when the next words are not yet on the screen.
_UNEVEN_LINES = 11.0
_SHORT_CUE = 25.0
_PAUSE_WITHIN_LINE = 14.0

_PAUSE = re.compile(r"[,.:;?!] ")
_OPERATORS = set("=≈≠<>≤≥+−×÷±/→")
_UNIT = re.compile(
    r"(?:[kcm]?g|[kcm]m|kilo\w+|grams?|percent|people|persons?|times|points?|seconds?|years?|million|thousand)\b"
    r"|%|[명개건배번쌍칸점]|가지|사람|킬로|퍼센트"
)


@dataclass(frozen=True)
class _Grammar:
    """Patterns for whole words, which say where a line may break.

    It breaks well after `closes` or before `opens`, and badly after `binds_next` or before `binds_previous`.
    """

    opens: str = "(?!)"
    opens_weakly: str = "(?!)"
    closes: str = "(?!)"
    closes_weakly: str = "(?!)"
    binds_next: str = "(?!)"
    binds_previous: str = "(?!)"


_PREPOSITIONS = (
    "in|on|at|to|for|with|from|by|into|over|under|above|below|between|across|along|without|as|than"
)
_CONJUNCTIONS = "and|but|or|so|because|if|when|while|where|which|who|that|whether|unless|until|how|what|why"
_GRAMMARS = {
    "en": _Grammar(
        opens=_CONJUNCTIONS,
        opens_weakly=f"{_PREPOSITIONS}|is|are|was|were|has|have|can|will|would|does",
        binds_next=f"a|an|the|of|our|your|its|their|every|each|no|not|very|we|you|they|i|{_PREPOSITIONS}|and|but|or|if"
        "|true|false|actual|predicted|roc|pr|one|two|three|four|five|six|seven|eight|nine|ten",
        binds_previous="of",
    ),
    "ko": _Grammar(
        closes=r".+(?:고|면|며|지만|는데|니까|므로|어서|아서|해서|라서|면서|도록)|때|때문에",
        closes_weakly=r".+(?:은|는|이|가|을|를|에|에서|로|도|부터|까지|보다)",
        binds_next=r"이|그|저|한|두|세|네|다섯|여섯|일곱|여덟|아홉|열|첫|몇|안|못|더|덜|각|약|모든|어떤|가장|수|참|거짓|roc|pr"
        r"|.+[의한된른인할될던]|(?:높|낮|많|작|같|받)[은을]|.*[있없하되]는",
        binds_previous=r"수[가는도]?|것.*|겁니다\W*|때.*|중.{0,2}|뿐.*|만큼.*|[있없않].*|줄|번째.*|가운데",
    ),
}


@dataclass(frozen=True)
class _Piece:
    text: str  # With the space that follows it, if any.
    break_cost: float


@lru_cache(maxsize=2048)  # The SRT file, the VTT file and the captions each break the same sentences.
def broken(
    sentence: str, lang: str, widest_cue: float, *, as_phrases: bool = False
) -> tuple[tuple[str, ...], ...]:
    """The lines of each cue. A cue is wider than `widest_cue` only if a single word is.

    Phrases have narrow lines, each of which is taken in at a glance, and so keeps to one clause if it can.
    """
    rules = language(lang)
    if as_phrases:
        rules = replace(rules, line_width=rules.phrase_width)
    pieces = _pieces(sentence, rules, _GRAMMARS.get(base_language(lang), _Grammar()))
    # Where each piece would begin and end if the whole sentence were one line.
    lefts = [0.0, *accumulate(rules.width(piece.text) for piece in pieces[:-1])]
    rights = [left + rules.width(piece.text.rstrip()) for left, piece in zip(lefts, pieces, strict=False)]

    def text(start: int, end: int) -> str:
        return "".join(piece.text for piece in pieces[start:end]).rstrip()

    def width(start: int, end: int) -> float:
        return rights[end - 1] - lefts[start]

    def layout(start: int, end: int) -> tuple[float, tuple[str, ...]] | None:
        if width(start, end) <= rules.line_width:
            return 0, (text(start, end),)
        options = [
            (
                pieces[middle - 1].break_cost + _UNEVEN_LINES * ((top - bottom) / rules.line_width) ** 2 * 2,
                middle,
            )
            for middle in range(start + 1, end)
            if max(top := width(start, middle), bottom := width(middle, end)) <= rules.line_width
        ]
        if not options:
            return None
        cost, middle = min(options)
        return cost, (text(start, middle), text(middle, end))

    # For each number of pieces: the least cost of showing them, and the cues that do.
    best: list[tuple[float, list[tuple[str, ...]]]] = [(0, [])]
    for end in range(1, len(pieces) + 1):
        ending = _CUE_BREAK_WEIGHT * pieces[end - 1].break_cost + _EXTRA_CUE
        options: list[tuple[float, list[tuple[str, ...]]]] = []
        for start in reversed(range(end)):
            if not (found := layout(start, end)) or (options and width(start, end) > widest_cue):
                break
            shortness = _SHORT_CUE * max(0, 1 - width(start, end) / (0.7 * rules.line_width))
            pauses = as_phrases * _PAUSE_WITHIN_LINE * len(_PAUSE.findall("\n".join(found[1])))
            cost = best[start][0] + found[0] + ending + shortness + pauses
            options.append((cost, [*best[start][1], found[1]]))
        best.append(min(options))
    return tuple(best[-1][1])


def _pieces(sentence: str, rules: Language, grammar: _Grammar) -> list[_Piece]:
    words = re.findall(r"[^ \t\r\n]+", unicodedata.normalize("NFC", sentence))
    pieces = []
    for word, following in zip(words, [*words[1:], ""], strict=False):
        *parts, last = _parts(word, rules)
        pieces += [_Piece(part, 0 if part[-1] in "、。，？！" else 3 * _MID_PHRASE) for part in parts]
        pieces.append(_Piece(last + " ", _break_cost(word, following, grammar)))
    return pieces


def _parts(word: str, rules: Language) -> list[str]:
    """The word itself if it fits a line. Chinese and Japanese, which have no spaces, break here too."""
    if rules.width(word) <= rules.line_width:
        return [word]
    parts = []
    for part in re.findall(
        r"[A-Za-z0-9.,%]+[-/_、。，？！]*|.[\u0300-\u036f、。，？！」）]*", word, re.DOTALL
    ):
        step = len(part) if rules.width(part) <= rules.line_width else 4
        parts += [part[start : start + step] for start in range(0, len(part), step)]
    return parts


def _break_cost(word: str, following: str, grammar: _Grammar) -> float:
    def is_a(pattern: str, candidate: str) -> bool:
        return re.fullmatch(pattern, candidate.lower()) is not None

    if not following or re.search(r"[.?!:;…—][\"'”’)]*$", word):
        return 0
    if word.endswith(","):
        return 1
    is_number = word[-1].isdigit()
    if is_number and _UNIT.match(following):
        return _NEVER
    if word in _OPERATORS or following in _OPERATORS or following in "—–":
        return 5 * _MID_PHRASE
    if is_a(grammar.binds_next, word) or is_a(grammar.binds_previous, following):
        return 2.5 * _MID_PHRASE
    if is_a(grammar.closes, word) or is_a(grammar.opens, following):
        return 3
    if is_a(grammar.closes_weakly, word) or is_a(grammar.opens_weakly, following):
        return 5
    return 5 * _MID_PHRASE if is_number else _MID_PHRASE  # A number counts the word after it.
