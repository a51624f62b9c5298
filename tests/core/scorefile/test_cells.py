import pytest


@pytest.mark.parametrize(
    "spelling",
    [
        *("[{}]", "[[{}]]", "[ {} ]", "tensor({})", "tensor([{}])", "np.float32({})", "np.float64({})"),
        *("tensor({}, device='cuda:0')", "tensor([{}], grad_fn=<SigmoidBackward0>)", "Decimal('{}')"),
        *("array([{}], dtype=float32)", "tf.Tensor({}, shape=(), dtype=float32)", "Array({}, dtype=float32)"),
    ],
)
@pytest.mark.parametrize("header", ["label,score / ", ""])
def test_a_number_as_python_prints_it(read, spelling, header):
    values = ["0.75", "-1.5", "2.5e-05", "3.", "nan"]
    rows = (f'{row % 2},"{spelling.format(value)}"' for row, value in enumerate(values))
    data = read(header + " / ".join(rows))
    assert (data.scores.tolist(), data.skipped) == ([0.75, -1.5, 2.5e-05, 3], 1)


@pytest.mark.parametrize(
    ("cell", "said"),
    [
        ("(0.5)", "not a number"),
        ("log(0.5)", "not a number"),
        ("<0.01", "not a number"),
        ("#3", "not a number"),
        ("[0.2 0.8]", "several numbers"),
        ("[0,8]", "several numbers"),
        ("tensor([0.2, 0.8])", "several numbers"),
        ("tensor(inf)", "infinite"),
    ],
)
def test_other_wrappings_are_not_dropped(refusal, cell, said):
    message = refusal(f'label,score / 1,0.9 / 0,0.4 / 1,0.7 / 0,"{cell}"')
    assert said in message
    assert "Row 5" in message


@pytest.mark.parametrize(
    "error",
    ["#NULL!", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#N/A", "#WERT!", "#¡VALOR!", "Err:502"],
)
def test_a_spreadsheets_error_is_missing(read, error):
    data = read(f"label,score / 1,{error} / 1,0.9 / {error},0.8 / 0,0.4")
    assert (data.scores.tolist(), data.skipped) == ([0.9, 0.4], 2)
    assert "rows 2, 4" in data.notes[-1]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
@pytest.mark.parametrize("index", [False, True])
def test_joined_files_lose_their_repeated_headers(read, cases, holds, encoding, index):
    parts = (cases[:3], cases[3:120], cases[120:])
    data = read(b"".join(part.to_csv(index=index).encode(encoding) for part in parts))
    assert holds(data, cases)
    assert data.skipped == 0
    assert "(rows 5, 123)" in data.notes[0]


def test_a_row_that_is_only_partly_the_header_is_refused(refusal):
    assert "Row 5" in refusal("label,score / 1,.9 / 0,.4 / 1,.7 / label,.3 / 0,.2")


def test_blank_rows_keep_row_numbers_true(read):
    data = read("label,score,note / 1,.9,a /  / ,, /  , ,  / 0,,b / 0,.2,")
    assert (data.scores.tolist(), data.skipped) == ([0.9, 0.2], 1)
    assert "(row 6)" in data.notes[-1]


@pytest.mark.parametrize(
    ("ill", "encoding"),
    [
        *((word, "utf-8") for word in ("élevé", "décédé", "größer", "악성", "悪性")),
        *(("악성", encoding) for encoding in ("cp949", "utf-16", "utf-8-sig")),
        ("élevé", "cp1252"),
    ],
)
def test_text_is_decoded_as_it_was_saved(read, ill, encoding):
    data = read(f"label,score\n{ill},.9\nok,.2\n".encode(encoding), positive=ill)
    assert (data.positive, data.labels.tolist()) == (ill, [True, False])


def test_another_encoding_can_be_named(read, refusal):
    content = "label,score\n悪性,.9\n良性,.2\n".encode("shift_jis")
    assert read(content, positive="悪性", encoding="shift_jis").negative == "良性"
    assert "not in the encoding 'utf-8'" in refusal(content, encoding="utf-8")
    assert "no text encoding 'klingon'" in refusal(content, encoding="klingon")


def test_a_rounding_error_does_not_stop_scores_being_probabilities(read):
    assert read("y,p / 1,1.0000001 / 0,-1e-17 / 1,.6").scores.tolist() == [1, 0, 0.6]
    assert read("y,s / 1,3e-8 / 0,-2e-8 / 0,-1e-8").scores.tolist() == [3e-8, -2e-8, -1e-8]


def test_percentages_without_their_sign_are_named(read):
    assert "percentages" in read("y,prob / 1,90 / 0,12.5 / 1,40").warnings[0]
    assert not read("y,glucose / 1,90 / 0,12.5 / 1,40").warnings


def test_a_header_of_several_rows_is_named(refusal):
    text = "sick,p,a,b / no yes,continuous,continuous,continuous / class,meta,meta,meta"
    assert "header has several rows" in refusal(
        text + " / no,.1,1,2 / yes,.8,3,4" * 3, label="sick", score="p"
    )
