import pytest

from metric_lectures.model.text.placeholders import fill
from metric_lectures.support.errors import LectureError


@pytest.mark.parametrize(
    ("template", "value", "text"),
    [
        ("{x}[은/는]", 0.67, "0.67은"),
        ("{x}[은/는]", 0.75, "0.75는"),
        ("{x}[은/는]", 0.2, "0.20는"),
        ("{x}[를/을]", 10_000, "10,000을"),
        ("{x}[으로/로]", 3, "3으로"),
        ("{x}[으로/로]", 7, "7로"),
        ("{x}[으로/로]", 2, "2로"),
        ("{x:.1f} kg[이/가]", 58.2, "58.2 kg이"),
        ("{x:.0%}[이/가]", 0.8, "80%가"),
        ("{x}[과/와]", "TPR", "TPR과"),
        ("{x}[과/와]", "AUC", "AUC와"),
        ("{x}[이라고/라고]", "F1", "F1이라고"),
        ("{x}[이라고/라고]", "F2", "F2라고"),
        ("{x}[이에요/예요]", "사기", "사기예요"),
        ("{x}[이/]라는", "암", "암이라는"),
        ("“{x}”[으로/로]", "정상 메일", "“정상 메일”로"),
        ("{x}(AUC)[은/는]", "면적", "면적(AUC)은"),
        ("{x}[을/를]", "spam", "spam을"),
        ("{x}[을/를]", "poor", "poor를"),
        ("{x}[으로/로]", "normal", "normal로"),
        ("{x} {x:person|people}", 1, "1 person"),
        ("{x} {x:person|people}", 0, "0 people"),
        ("{x} case{x:|s}", 1_000, "1,000 cases"),
        ("{x} [0/1] {{x}}", "{y}[은/는]", "{y}[은/는] [0/1] {x}"),
        ("{x}", -0.001, "0.00"),
        ("{x}", None, "—"),
    ],
)
def test_filling(template, value, text):
    assert fill(template, {"x": value}) == text


@pytest.mark.parametrize(
    ("marked", "plain"),
    [
        ("Precision {@a}drops to {@b}{x}.{@c}", "Precision drops to {x}."),
        ("{@a} It {@b} {@c} drops. {@d}", "It drops."),
        ("It{@a} drops{@b}, {{@c}}", "It drops, {{@c}}"),
        ("{@a}{x}{@b}[은/는] 값", "{x}[은/는] 값"),
    ],
)
def test_marks_leave_no_trace_in_the_text(catalogue, marked, plain):
    korean = catalogue(f'chapters.c.say.b = "{marked}"', "ko")
    assert korean.wording("c", "b", {"x": 0.67}).sentences == (fill(plain, {"x": 0.67}),)


def test_a_mark_in_a_value_is_text_and_one_in_a_label_is_a_mistake(catalogue):
    english = catalogue('chapters.c.say.b = "{x}"\nlabels.a = "{@here}A"')
    wording = english.wording("c", "b", {"x": "{@a}"})
    assert (wording.sentences, wording.marks) == (("{@a}",), {})
    with pytest.raises(LectureError, match=r"labels.a has the mark \{@here\}"):
        english.label("c", "a", {})


def test_particles_follow_own_pronunciations_in_every_kind_of_text(catalogue):
    korean = catalogue(
        'pronounce.ROC = "록"\nlabels.a = "{x}[은/는]"\n'
        '[chapters.c]\nsay.a = "{x}[이/가]"\nkeyframes.a = "{x}[을/를]"',
        "ko",
    )
    values = {"x": "ROC"}
    assert korean.label("c", "a", values) == "ROC은"
    assert korean.wording("c", "a", values).sentences == ("ROC이",)
    assert korean.keyframe_title("c", "a", values) == "ROC을"


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ('"{n"', "unmatched brace"),
        ('"{m}"', "uses {m}"),
        ('"{n:q}"', "format"),
        ('"{n:a|b|c}"', "two forms"),
        ('"{n}[은/를]"', "not a pair"),
        ('["Fine.", ""]', "must be a sentence"),
        ('["{@a}One.", "{@a}Two."]', "{@a} twice"),
        ('"{@a b}One."', "faulty mark"),
        ('"{@}One."', "faulty mark"),
        ('"{@a:.1f}One."', "faulty mark"),
        ('["One.", "{@a}"]', "nothing but the mark"),
        ("3", "must be a sentence"),
    ],
)
def test_a_mistake_is_named_by_file_and_key(catalogue, entry, cause):
    with pytest.raises(LectureError, match=r"en\.toml: chapters\.c\.say\.b ") as error:
        catalogue(f"chapters.c.say.b = {entry}").wording("c", "b", {"n": 1})
    assert cause in str(error.value)


@pytest.mark.parametrize(
    ("text", "attribute", "key"),
    [
        ("voice.speed = 0", "voice", "speed must be at least 0.5"),
        ("voice.reading_pace = 41", "voice", "reading_pace must be at most 40"),
        ("voice.name = 1", "voice", "name must be text in quotes"),
        ("voice.sped = 1", "voice", "no setting 'sped'"),
        ('voice = "x"', "voice", "voice must be"),
        ('pronounce.F0.5 = "x"', "pronunciations", "pronounce.F0 "),
    ],
)
def test_a_mistake_in_the_settings_is_named(catalogue, text, attribute, key):
    with pytest.raises(LectureError, match=rf"en\.toml.*{key}"):
        getattr(catalogue(text), attribute)


def test_a_syntax_error_is_named_by_file_and_line(catalogue):
    with pytest.raises(LectureError, match=r"en\.toml.*line 3"):
        catalogue('a = "fine"\nb = "open\n')
