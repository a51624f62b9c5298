import pytest

# Written out here, and not imported, so that swapping a pair in the reader fails.
POSITIVE_FIRST = [
    *("1 0", "1 -1", "+1 −1", "1.0 0.0", "+ -", "True False", "T F", "yes no", "Y N", "positive negative"),
    *("POS NEG", "p n", "case control", "Present Absent", "양성 음성", "예 아니오", "예 아니요", "네 아니요"),
    *("참 거짓", "ja nein", "WAHR FALSCH", "positiv negativ", "oui non", "VRAI FAUX", "Sí No"),
    *("VERDADERO FALSO", "tensor(1) tensor(0)", "np.True_ np.False_", "[1] [0]"),
]


@pytest.mark.parametrize("pair", POSITIVE_FIRST)
@pytest.mark.parametrize("order", [1, -1])
def test_each_convention_has_its_positive_class(read, pair, order):
    yes, no = pair.split()
    rows = [f"{yes},0.9", f"{no},0.7", f"{yes},0.6", f"{no},0.3", f"{no},0.1"][::order]
    assert read(" / ".join(["label,score", *rows])).labels.tolist()[::order] == [1, 0, 1, 0, 0]


@pytest.mark.parametrize("pair", ["1 2", "양성 악성", "good bad", "yes 0"])
def test_other_pairs_are_not_guessed(read, refusal, pair):
    first, second = pair.split()
    text = f"label,score / {first},0.9 / {second},0.7 / {first},0.6 / {second},0.3"
    assert "--positive" in refusal(text)
    assert read(text, positive=second).labels.tolist() == [0, 1, 0, 1]


def test_a_chosen_class_overrides_the_convention(read):
    data = read("label,score / case,0.9 / Control,0.7 / CASE,0.6", positive="control")
    assert (data.labels.tolist(), data.negative) == ([0, 1, 0], "case")


def test_none_is_a_class_only_where_a_second_is_needed(read):
    assert read("label,score / flu,.9 / none,.7 / flu,.6", positive="flu").skipped == 0
    assert read("label,score / 1,.9 / none,.7 / 0,.6").skipped == 1
