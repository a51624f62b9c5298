"""Filling `{name}` and `{name:format}` in a catalogue's text with computed values."""

from collections.abc import Mapping
from numbers import Integral, Real
from string import Formatter

UNDEFINED = "—"


def written(value: object, spec: str = "") -> str:
    """A value as the lectures write it: 10,000 and 0.67 unless `spec` says otherwise."""
    if value is None:
        return UNDEFINED
    if isinstance(value, Real):
        text = format(value, spec or ("," if isinstance(value, Integral) else ".2f"))
        if text.startswith("-"):
            is_zero = not any(digit in text for digit in "123456789")
            return text[1:] if is_zero else "−" + text[1:]
        return text
    return format(value, spec)


def fill(template: str, values: Mapping[str, object]) -> str:
    """Values go in as they are, so braces inside one stay text. Raises `ValueError` on a mistake."""
    try:
        pieces = list(Formatter().parse(template))
    except ValueError as error:
        raise ValueError("has an unmatched brace; write {{ or }} for a literal one") from error
    text = ""
    for literal, name, spec, _ in pieces:
        text += literal
        if name is None:
            continue
        if name not in values:
            raise ValueError(f"uses {{{name}}}, but the scene gives: {', '.join(values) or 'no values'}")
        try:
            text += written(values[name], spec or "")
        except (TypeError, ValueError) as error:
            raise ValueError(f"has a format that does not suit its value: {{{name}:{spec}}}") from error
    return text
