import pytest

BODY = """
    with self.beat("b", n=3) as beat:
        beat.play(FadeIn(Circle()), at="few")
        beat.play(FadeIn(Circle()), by="found")
"""
EN = 'say.b = "Only {@few}{n} of them are {@found}found."\n'


def test_a_language_puts_marks_on_its_own_words_and_sentences(plant, faults_of):
    assert faults_of(plant(BODY, en=EN, ko='say.b = ["겨우 {@few}{n}명.", "그만큼 {@found}찾았죠."]')) == []


@pytest.mark.parametrize(
    ("ko", "rules", "detail"),
    [
        ("{@few}{n}명을 찾았죠.", ["crash", "missing-cue"], "lacks {@found}, which en.toml has"),
        ("{@found}찾은 건 {@few}{n}명.", ["cue-order"], "{@found} is said before {@few}"),
        ("{@few}{n}명을 {@all}모두 {@found}찾았죠.", ["unused-cue"], "{@all}"),
        ("{@few}{n}명을 {@few}찾았죠.", ["crash", "malformed"], "{@few} twice"),
    ],
)
def test_a_faulty_cue(plant, faults_of, ko, rules, detail):
    faults = faults_of(plant(BODY, en=EN, ko=f'say.b = "{ko}"'))
    assert [fault.rule for fault in faults] == rules
    assert detail in faults[-1].detail
