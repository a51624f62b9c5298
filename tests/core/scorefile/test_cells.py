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
