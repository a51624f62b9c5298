"""Filling a catalogue's text: `{name}`, `{name:.1f}`, plurals `{n:person|people}`, particles `[은/는]`."""

from collections.abc import Mapping
from numbers import Integral, Real
from string import Formatter

from metric_lectures.model.text.particles import PARTICLE, particle

UNDEFINED = "—"


class Verbatim(str):
    """A user's text in the place of a template. Its braces and brackets mean nothing."""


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


def fill(template: str, values: Mapping[str, object], pronunciations: Mapping[str, str] | None = None) -> str:
    """Values go in as they are, so braces and brackets in one stay text. Raises `ValueError` on a mistake."""
    if isinstance(template, Verbatim):
        return str(template)
    text = ""
    for literal, name, spec in _pieces(template):
        position = 0
        for match in PARTICLE.finditer(literal):
            text += literal[position : match.start()]
            text += particle(text, match[1], match[2], pronunciations) if match[1] or match[2] else match[0]
            position = match.end()
        text += literal[position:]
        if name is not None:
            text += _value(name, spec, values)
    return text


def placeholder_names(template: str) -> set[str]:
    if isinstance(template, Verbatim):
        return set()
    return {name for _, name, _ in _pieces(template) if name is not None}


def _pieces(template: str) -> list[tuple[str, str | None, str]]:
    try:
        pieces = list(Formatter().parse(template))
    except ValueError as error:
        raise ValueError("has an unmatched brace; write {{ or }} for a literal one") from error
    return [(literal, name, spec or "") for literal, name, spec, _ in pieces]


def _value(name: str, spec: str, values: Mapping[str, object]) -> str:
    if name not in values:
        raise ValueError(f"uses {{{name}}}, but the scene gives: {', '.join(values) or 'no values'}")
    value = values[name]
    if "|" in spec:
        forms = spec.split("|")
        if len(forms) != 2 or not isinstance(value, Real):
            raise ValueError(f"has {{{name}:{spec}}}; a plural needs a number and two forms: {{n:is|are}}")
        return forms[0] if value == 1 else forms[1]
    try:
        return written(value, spec)
    except (TypeError, ValueError) as error:
        raise ValueError(f"has a format that does not suit its value: {{{name}:{spec}}}") from error
