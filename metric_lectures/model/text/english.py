"""How English terms and numbers are said. Whole numbers are left to the voice, which reads them well."""

import re

from metric_lectures.model.text.notation import UNITS, Measure

# Hyphens keep the letters apart and stressed: "ROC" is read as "rock", and "A U C" with a weak "a".
_SPELT = ["ROC", "AUC", "AP", "PR", "TP", "FP", "FN", "TN", "TPR", "FPR", "TNR", "FNR", "PPV", "NPV", "CSV"]

TERMS = {
    **{term: "-".join(term) for term in _SPELT},
    **{f"{term}s": "-".join(term) + "'s" for term in _SPELT},
    **{"F1": "F one", "F₁": "F one", "F2": "F two", "F₂": "F two", "F0.5": "F point five", "Fβ": "F bayta"},
    **{"β": "bayta", "beta": "bayta", "Beta": "Bayta", "θ": "theta", "σ": "sigma", "α": "alpha", "π": "pi"},
    **{"σ(z)": "sigma of zee", "z": "zee", "²": "squared", "∞": "infinity", "½": "one half"},
    **{
        "%": "percent",
        "≈": "is about",
        "=": "equals",
        "≠": "is not",
        "×": "times",
        "÷": "divided by",
        "+": "plus",
    },
    **{"≥": "is at least", "≤": "is at most", ">": "is greater than", "<": "is less than"},
    **{"±": "plus or minus", "→": "to", "scikit-learn": "sigh-kit learn", "Scikit-learn": "Sigh-kit learn"},
    **{"e.g.": "for example", "i.e.": "that is", "vs.": "versus", "vs": "versus", "Youden": "Yooden"},
}

_DIGITS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
_POWERS = {"": "", "²": "square ", "³": "cubic "}
_SINGULARS = {unit.in_english(many=True): unit.english for unit in UNITS.values()}
# "1 kilogram", and "a 60 kilogram person".
_ONE_OF_A_UNIT = re.compile(rf"((?<![\d,])1|\b[Aa]n?\s+\d+(?: point [a-z]+)?)\s+({'|'.join(_SINGULARS)})\b")


def measure(units: Measure) -> str:
    names = (_POWERS[u[1]] + u[0].in_english(many=not index) if u else "" for index, u in enumerate(units))
    return " per ".join(names)


def with_numbers_read(text: str) -> str:
    text = re.sub(r"(?<![\w.])(\d+(?:\.\d+)?)[eE] ?(?:plus )?([-−]?)0*(\d+)\b", _power_of_ten, text)
    text = re.sub(r"−|(?<![\w)])-(?=\.?\d)", " minus ", text)
    text = re.sub(r"(?<=\d)–(?=\d)", " to ", text)
    text = re.sub(r"(?<=\d) ?/ ?(?=\d)| / ", " over ", text)
    text = re.sub(r"(?<![\w.])(\d*)\.(\d+)(?!\.?\d)", _decimal, text)
    text = _ONE_OF_A_UNIT.sub(lambda match: f"{match[1]} {_SINGULARS[match[2]]}", text)
    text = re.sub(r"(?<=[a-z,] )A\b(?!-)", "eigh", text)  # The letter, as in "class A".
    text = re.sub(r"(?<=\w)\s+\(([^()]*)\)", r", \1,", text)
    text = re.sub(r"\s*—\s*|\s–\s", ", ", text)
    return re.sub(r",(?=[,.;:?!])", "", text)


def _decimal(match: re.Match[str]) -> str:
    """0.80 is said as a lecturer says it, "0 point eight", and 1.00 as "1"."""
    whole, decimals = match[1] or "0", match[2].rstrip("0")
    return f"{whole} point {' '.join(_DIGITS[int(digit)] for digit in decimals)}" if decimals else whole


def _power_of_ten(match: re.Match[str]) -> str:
    factor = "" if float(match[1]) == 1 else f"{match[1]} times "
    return f"{factor}10 to the {'minus' if match[2] else 'power'} {match[3]}"
