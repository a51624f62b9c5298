"""How Korean says terms and numbers. Everything comes out in Hangul, so particles can be chosen from it."""

import re

from metric_lectures.model.text.notation import Measure

TERMS = {
    **{"F1": "에프 원", "F₁": "에프 원", "F2": "에프 투", "F₂": "에프 투", "Fβ": "에프 베타"},
    **{"β": "베타", "θ": "세타", "σ": "시그마", "α": "알파", "π": "파이", "σ(z)": "시그마 제트"},
    **{"²": "제곱", "∞": "무한대", "½": "이분의 일", "%": "퍼센트", "%p": "퍼센트포인트"},
    **{"≈": "약", "=": "이퀄", "×": "곱하기", "÷": "나누기", "+": "더하기", "±": "플러스 마이너스"},
    **{"scikit-learn": "사이킷런", "Scikit-learn": "사이킷런", "Python": "파이썬", "Youden": "유든"},
    **{"DeLong": "들롱", "vs": "대", "vs.": "대"},
}

_LETTERS = dict(
    zip(
        "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
        "에이 비 씨 디 이 에프 지 에이치 아이 제이 케이 엘 엠 엔 오 피 큐 알 에스 티 유 브이 더블유 엑스 와이 제트".split(),  # noqa: E501, SIM905
        strict=True,
    )
)
_DIGITS = "영일이삼사오육칠팔구"
_NATIVE_ONES = ["", "한", "두", "세", "네", "다섯", "여섯", "일곱", "여덟", "아홉"]
_NATIVE_TENS = ["", "열", "스물", "서른", "마흔", "쉰", "예순", "일흔", "여든", "아흔"]
_MYRIADS = ["", "만", "억", "조", "경"]

# Counters that take native numbers, less the Sino-Korean words that merely begin like them.
_NATIVE_COUNTER = re.compile(
    "명|사람|개(?![월국년소])|건|쌍|칸|가지|번째|번(?![지호])|배(?!수)|마리|살|시간|시(?!그마)|줄|군데|곳|걸음|"
    "통|달(?!러)|잔|권|그루|차례|묶음|조각|바퀴|자리|문제"
)
_NUMBER = r"\d+(?:\.\d+)?"
_POWERS = {"": "", "²": "제곱", "³": "세제곱"}


def measure(units: Measure) -> str:
    return " 퍼 ".join(_POWERS[unit[1]] + unit[0].korean if unit else "" for unit in units)


def with_numbers_read(text: str) -> str:
    text = re.sub(r"(?<=\d),(?=\d{3}(?!\d))", "", text)
    text = re.sub(rf"({_NUMBER})[eE] ?(?:더하기 )?([-−]?)0*(\d+)", _power_of_ten, text)
    text = re.sub(r"(?<=\S) − ", " 빼기 ", text)
    text = re.sub(r"−|(?<![\w)])-(?=\d)", " 마이너스 ", text)
    text = re.sub(rf"({_NUMBER}) ?/ ?({_NUMBER})", r"\2분의 \1", text)
    text = re.sub(rf"({_NUMBER}) ?[~–] ?({_NUMBER})({_NATIVE_COUNTER.pattern})?", _range, text)
    text = re.sub(r"(?<=\d) ?: ?(?=\d)", " 대 ", text)
    text = re.sub(r"(\d+)(?:\.(\d+))?( ?)", lambda match: _number(match, text), text)
    text = re.sub(r"(?<![A-Za-z])(?:[A-Z]+|[a-z])(?![A-Za-z])", _spelt, text)
    return re.sub(r"\s*[—·]\s*", ", ", text)


def sino_korean(number: int) -> str:
    if number == 0 or number >= 10_000 ** len(_MYRIADS):
        return _digit_by_digit(str(number))
    groups = []
    for myriad in _MYRIADS:
        number, group = divmod(number, 10_000)
        if group:
            is_bare = (group, myriad, number) == (1, "만", 0)  # 만, but 일억.
            groups.append(("" if is_bare else _below_myriad(group)) + myriad)
    return " ".join(reversed(groups))


def native_korean(number: int) -> str:
    """The form before a counter. Native words end at 99, and larger counts are Sino-Korean: 구백오십 명."""
    if not 0 < number < 100:
        return sino_korean(number)
    return "스무" if number == 20 else _NATIVE_TENS[number // 10] + _NATIVE_ONES[number % 10]


def _below_myriad(group: int) -> str:
    places = zip(map(int, f"{group:04}"), ["천", "백", "십", ""], strict=True)
    return "".join(("" if digit == 1 and unit else _DIGITS[digit]) + unit for digit, unit in places if digit)


def _digit_by_digit(digits: str) -> str:
    return "".join(_DIGITS[int(digit)] for digit in digits)


def _number(match: re.Match[str], text: str) -> str:
    whole, decimals, space = int(match[1]), match[2], match[3]
    following = text[match.end() :]
    counter = _NATIVE_COUNTER.match(following)
    if decimals:
        heard = decimals.rstrip("0")  # 0.70 is said 영 점 칠, and a particle follows what is said.
        words = f"{sino_korean(whole)} 점 {_digit_by_digit(heard)}" if heard else sino_korean(whole)
    elif counter and whole == 1 and counter[0] == "번째":
        words = "첫"
    elif counter and not (space and counter[0] in ("시", "통", "줄", "달", "배", "건", "살", "문제")):
        words = native_korean(whole)
    elif whole == 1 and following.startswith(("만 ", "천 ", "백 ")) and not space:
        words = ""
    else:
        words = sino_korean(whole)
    return words + (" " if counter else space)


def _range(match: re.Match[str]) -> str:
    counter = match[3] or ""
    return f"{match[1]}{counter}에서 {match[2]}{counter}"


def _power_of_ten(match: re.Match[str]) -> str:
    factor = "" if float(match[1]) == 1 else f"{match[1]} 곱하기 "
    return f"{factor}10의 {'마이너스 ' if match[2] else ''}{match[3]} 제곱"


def _spelt(match: re.Match[str]) -> str:
    return "".join(_LETTERS[letter] for letter in match[0].upper())
