"""Theme files: what is read, what is filled in, what gets a warning and what is refused."""

import shutil
from itertools import combinations
from pathlib import Path

import pytest
from coloraide import Color

from metric_lectures.model.font import OUR_FONT
from metric_lectures.model.palette import SERIES, Role
from metric_lectures.model.theme import DARK, LIGHT, find_theme
from metric_lectures.support.errors import LectureError

INKS = [role for role in Role if role not in (Role.BACKGROUND, Role.PANEL, Role.LINE)]


@pytest.fixture
def theme(tmp_path):
    def read(top="", **colors):
        lines = "\n".join(f'{name} = "{code}"' for name, code in colors.items())
        (tmp_path / "college.toml").write_text(f"version = 1\n{top}\n[colors]\n{lines}", encoding="utf-8")
        return find_theme("college.toml", tmp_path)

    return read


@pytest.mark.parametrize(("top", "ours"), [("", DARK), ('base = "Light"', LIGHT)])
def test_a_file_that_sets_nothing_is_our_theme(theme, top, ours):
    read = theme(top)
    assert (read.colors, read.digest, read.warnings) == (ours.colors, ours.digest, ())


@pytest.mark.parametrize("ours", [DARK, LIGHT], ids=["dark", "light"])
@pytest.mark.parametrize(("vision", "least"), [("deutan", 0.07), ("protan", 0.07), ("tritan", 0.05)])
def test_our_four_cells_differ_with_colour_blindness(ours, vision, least):
    seen = {role: Color(ours.colors[role]).filter(vision) for role in (Role.TP, Role.FN, Role.FP, Role.TN)}
    assert [(a, b) for a, b in combinations(seen, 2) if seen[a].delta_e(seen[b], method="ok") < least] == []


@pytest.mark.parametrize(
    ("background", "accent", "base"),
    [
        ("#002147", "#F2A900", "dark"),
        ("#154734", "#FFB81C", "dark"),
        ("#000000", "#CFB87C", "dark"),
        ("#FBF7EE", "#8C1515", "light"),
        ("#B9D9EB", "#003865", "light"),
    ],
)
def test_a_background_and_an_accent_are_enough(theme, background, accent, base):
    read = theme(background=background, accent=accent)
    colors = {role: Color(code) for role, code in read.colors.items()}
    assert (read.colors[Role.BACKGROUND], read.colors[Role.CURVE]) == (background, accent)
    assert (read.base, read.warnings) == (base, ())
    for ground in (Role.BACKGROUND, Role.PANEL):
        assert [ink for ink in INKS if colors[ink].contrast(colors[ground]) < 4.5] == []
    assert 1.05 < colors[Role.PANEL].contrast(background) < colors[Role.LINE].contrast(background) < 3


def test_no_other_model_takes_a_colour_like_the_accent(theme):
    colors = theme(accent=DARK.colors[Role.SECOND]).colors
    assert len({colors[role] for role in SERIES}) == len(SERIES)


@pytest.mark.parametrize("typed", ["#000080", "000080", " Navy ", "rgb(0, 0, 128)"])
def test_a_colour_may_be_typed_as_a_brand_guide_gives_it(theme, typed):
    assert theme(Background=typed).colors[Role.BACKGROUND] == "#000080"


def test_poor_contrast_is_kept_but_gets_a_warning_whose_advice_mends_it(theme):
    read = theme(background="#002147", text="#33507A")
    (warning,) = read.warnings
    assert read.colors[Role.TEXT] == "#33507A" and "college.toml: text is hard to read" in warning
    assert theme(background="#002147", text=warning.split('"')[1]).warnings == ()


@pytest.mark.parametrize(
    ("top", "colors", "warning"),
    [
        ("", {"tp": "#66CC88", "tn": "#6ACC90"}, "tp and tn look alike. "),
        ("", {"tp": "#5FB760", "fp": "#F08070"}, "tp and fp look alike to people with red-green"),
        ("", {"background": "#808080"}, "cannot be both legible and distinct"),
        ("", {"line": "#11151D"}, "axes and rulers will vanish"),
        ('base = "dark"', {"background": "white"}, "so light is used"),
    ],
)
def test_what_will_be_hard_to_see_gets_one_warning(theme, top, colors, warning):
    (given,) = theme(top, **colors).warnings
    assert warning in given


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('[colors]\ntp = "red"', "must begin with the line: version = 1"),
        ("version = 2", "Upgrade"),
        ('version = 1\nbase = "blue"', "There is no base 'blue'. Choose from: dark, light"),
        ("version = 1\n[colours]", "There is no setting 'colours'. Choose from: base, font, colors"),
        ('version = 1\n[colors]\nheading = "red"', "There is no colour 'heading'. Choose from: accent, back"),
        ('version = 1\n[colors]\nfont = "Lato"', "above [colors]"),
        ('version = 1\n[colors]\ntp = "#12345"', "tp is '#12345', which is not a colour"),
        ('version = 1\n[colors]\ntp = "red;}</style>"', "not a colour"),
        ("version = 1\n[colors]\ntp = 123456", "not a colour"),
        ("version = 1\n[colors]\ntp = #123456", "in quotes"),
        ('version = 1\n[colors]\ntp = "#12345680"', "transparent"),
        ('version = 1\n[colors]\naccent = "red"\ncurve = "blue"', "a second time"),
        ("version = 1\nfont = 12", "font must be text in quotes"),
        ('version = 1\nfont = "No Such Grotesk"', "'No Such Grotesk' is not installed"),
        ('version = 1\nfont = "gone.ttf"', "There is no font file"),
        ('version = 1\nfont = "empty.otf"', "not a font that we can read"),
    ],
)
def test_a_bad_file_is_refused_by_name(tmp_path, text, message):
    (tmp_path / "empty.otf").touch()
    (tmp_path / "bad.toml").write_text(text)
    with pytest.raises(LectureError) as error:
        find_theme(tmp_path / "bad.toml")
    assert message in str(error.value) and "bad.toml" in str(error.value)


def test_a_font_file_brings_the_bold_face_that_lies_beside_it(theme, serif, tmp_path):
    regular = shutil.copy(serif.files[0], tmp_path / "b.ttf")
    alone = theme('font = "b.ttf"')
    bold = shutil.copy(serif.files[1], tmp_path / "a.ttf")
    (tmp_path / "damaged.ttf").write_text("not a font")
    both = theme('font = "b.ttf"')
    assert (alone.font.family, alone.font.files) == ("DejaVu Serif", (Path(regular),))
    assert both.files == (tmp_path / "college.toml", Path(regular), Path(bold))
    assert both.digest == theme('font = "dejavu serif"').digest != alone.digest


def test_the_digest_follows_the_colours(theme):
    assert theme(tp="lime").digest == theme(tp="#0F0").digest != theme(tp="#0E0").digest


def test_our_own_family_needs_no_installing(theme):
    assert theme('font = "Noto Sans CJK KR"').font is OUR_FONT
