"""A whole palette from the few colours that a theme file gives, and what in it will be hard to see."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import combinations, product

from coloraide import Color

from metric_lectures.model.palette import CELL_TINT, SERIES, Role

Palette = Mapping[Role, str]

LEAST_CONTRAST = 4.5  # WCAG's ratio for text.
_LEAST_LINE_CONTRAST = 1.2
_CELLS = (Role.TP, Role.FN, Role.FP, Role.TN)
_FOREGROUNDS = (Role.TEXT, Role.MUTED, *_CELLS, *SERIES)
# For each kind of vision: who has it, and the least distance in Oklab at which two colours are told apart.
_VISIONS = {
    None: ("", 0.1),
    "deutan": (" to people with red-green colour blindness", 0.05),
    "protan": (" to people with red-green colour blindness", 0.05),
    "tritan": (" to people with blue-yellow colour blindness", 0.05),
}
_SHARE_OF_OUR_DISTANCE = 0.6
_LEAST_FROM_ACCENT, _LEAST_BETWEEN_SERIES = 0.08, 0.14
_LEAST_CHROMA = 0.06  # A cell that is any greyer looks like plain text.
# In Oklab's lightness, which runs from 0 to 1.
_STEP, _SHIFTS = 0.01, (-0.12, -0.08, -0.04, 0.04, 0.08, 0.12)
_DARKEST_SEEN = 0.17  # A screen shows all that is darker as nearly black.


def hex_code(value: object) -> str:
    """Any opaque CSS colour as #RRGGBB. Raises `ValueError` with the rest of a sentence about its key."""
    try:
        text = re.sub(r"^(?=[0-9A-Fa-f]{6}$)", "#", value.strip()) if isinstance(value, str) else ""
        color = Color(text)
    except ValueError:
        raise ValueError(f'is {value!r}, which is not a colour. Write one such as "#002147".') from None
    if color.alpha() < 1:
        raise ValueError('is transparent. Give a solid colour, such as "#002147".')
    return _hex(color)


def base_for(background: str) -> str:
    """`dark` if white is easier to read on this background than black is, and otherwise `light`."""
    return "dark" if _contrast(background, "white") > _contrast(background, "black") else "light"


def completed(given: Palette, base: Palette) -> dict[Role, str]:
    """The given colours as they are, and the others from the base, changed to suit the background."""
    colors = {**base, **given}
    if Role.BACKGROUND in given:
        colors |= _neutrals(given[Role.BACKGROUND], base) | dict(given)
    # A series that looks like the accent takes the colour that the accent replaced.
    gaps = {role: _distance(base[role], colors[Role.CURVE]) for role in SERIES}
    twin = min((role for role in SERIES if role not in given), key=gaps.__getitem__, default=Role.CURVE)
    if gaps[twin] < min(_LEAST_BETWEEN_SERIES, gaps[Role.CURVE]):
        colors[twin] = base[Role.CURVE]
    for role in _FOREGROUNDS:
        if role not in given:
            colors[role] = _legible(role, colors)
    return {**colors, **_distinct_cells(colors, given, base)}


def faults(colors: Palette, given: Palette, base: Palette) -> Iterator[str]:
    """A sentence for each colour that is hard to read, and for each two cells that look alike."""
    for role in _FOREGROUNDS:
        ratio = _least_contrast(role, colors)
        if ratio < LEAST_CONTRAST and (role in given or role is Role.TEXT):
            better = _legible(role, colors)
            is_enough = _least_contrast(role, {**colors, role: better}) >= LEAST_CONTRAST
            remedy = f'Try "{better}".' if is_enough else "Make the background and panel darker or lighter."
            yield (
                f"{'accent' if role is Role.CURVE else role} is hard to read on the background or a panel, "
                f"with a contrast of {int(10 * ratio) / 10} where {LEAST_CONTRAST} is needed. {remedy}"
            )
    if _contrast(colors[Role.LINE], colors[Role.BACKGROUND]) < _LEAST_LINE_CONTRAST:
        yield "line is so like the background that axes and rulers will vanish. Leave it out, or change it."
    alike = list(_alike_cells(colors, given, base))
    for one, other, who in alike:
        if one in given or other in given:
            yield f"{one} and {other} look alike{who}. Make one of them darker or lighter."
    if any(one not in given and other not in given for one, other, _ in alike):
        yield (
            "the four cells' colours cannot be both legible and distinct on this background. "
            "Make it darker or lighter, or use it as the accent."
        )


def _alike_cells(colors: Palette, given: Palette, base: Palette) -> Iterator[tuple[Role, Role, str]]:
    """Each two cells that look alike, and to whom. Two of ours count only if they were pushed together."""
    for one, other in combinations(_CELLS, 2):
        for vision, (who, least) in _VISIONS.items():
            ours = _SHARE_OF_OUR_DISTANCE * _distance(base[one], base[other], vision)
            limit = least if one in given or other in given else min(least, ours)
            if _distance(colors[one], colors[other], vision) < limit:
                yield one, other, who
                break


def _distinct_cells(colors: Palette, given: Palette, base: Palette) -> Palette:
    """The least change of lightness that keeps the cells apart: from each other, and then from the accent."""

    def shades(role: Role) -> dict[str, float]:
        own = Color(colors[role]).convert("oklch")
        shifts = () if role in given else _SHIFTS
        tried = {_hex(own.clone().set("l", own["l"] + shift)): abs(shift) for shift in shifts}
        legible = (code for code in tried if _least_contrast(role, {**colors, role: code}) >= LEAST_CONTRAST)
        colorful = (code for code in legible if Color(code).get("oklch.c") >= _LEAST_CHROMA)
        return {code: tried[code] for code in colorful} | {colors[role]: 0}

    def cost(cells: Palette) -> tuple[int, int, float]:
        like_accent = (_distance(code, colors[Role.CURVE]) < _LEAST_FROM_ACCENT for code in cells.values())
        shift = sum(choices[role][code] ** 2 for role, code in cells.items())
        return len(list(_alike_cells(cells, given, base))), sum(like_accent), shift

    choices = {role: shades(role) for role in _CELLS}
    return min((dict(zip(_CELLS, codes, strict=True)) for codes in product(*choices.values())), key=cost)


def _neutrals(background: str, base: Palette) -> dict[Role, str]:
    """Shades of the background's own hue, as far from it in lightness as the base's are from theirs."""
    own, ours = (Color(color).convert("oklch") for color in (background, base[Role.BACKGROUND]))

    def shade(role: Role, direction: int = 1) -> str:
        step = Color(base[role]).get("oklch.l") - ours["l"]
        return _hex(own.clone().set("l", max(own["l"], _DARKEST_SEEN) + direction * step))

    def tinted(role: Role) -> str:
        color = Color(base[role]).convert("oklch")
        return _hex(color.set("h", own["h"]).set("c", min(color["c"], own["c"])))

    # A background that leaves little room for contrast has its panels on the side away from the text.
    direction = 1 if _contrast(shade(Role.PANEL), base[Role.TEXT]) >= 2 * LEAST_CONTRAST else -1
    shades = {Role.PANEL: shade(Role.PANEL, direction), Role.LINE: shade(Role.LINE)}
    return shades | {role: tinted(role) for role in (Role.TEXT, Role.MUTED)}


def _least_contrast(role: Role, colors: Palette) -> float:
    """Against all that text in a role is set on: the background, the panels, and a cell's own plate."""
    color, background = colors[role], colors[Role.BACKGROUND]
    plates = [_hex(Color(background).mix(color, CELL_TINT, space="srgb"))] if role in _CELLS else []
    return min(_contrast(color, ground) for ground in (background, colors[Role.PANEL], *plates))


def _legible(role: Role, colors: Palette) -> str:
    """A role's colour if it is easy to read, or else the nearest shade of it that is."""
    code, step = colors[role], _STEP if base_for(colors[Role.BACKGROUND]) == "dark" else -_STEP
    shade = Color(code).convert("oklch")
    while _least_contrast(role, {**colors, role: code}) < LEAST_CONTRAST and 0 <= shade["l"] <= 1:
        code = _hex(shade.set("l", shade["l"] + step))
    return code


def _contrast(one: str, other: str) -> float:
    return Color(one).contrast(other)


@lru_cache(maxsize=4096)
def _distance(one: str, other: str, vision: str | None = None) -> float:
    seen = [Color(color).filter(vision) if vision else Color(color) for color in (one, other)]
    return seen[0].delta_e(seen[1], method="ok")


def _hex(color: Color) -> str:
    return color.convert("srgb").fit().to_string(hex=True, upper=True)
