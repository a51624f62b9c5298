import gzip
import io
import json
import pickle
import sys
import zipfile

import numpy as np
import pandas as pd
import pytest

from metrics_core.scorefile import limits


def saved(write):
    file = io.BytesIO()
    write(file)
    return file.getvalue()


def zipped(file):
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("scores.csv", "label,score\n1,0.9\n0,0.1\n")


def records(frame):
    return frame.to_dict("records")


WRITERS = {
    "csv": lambda frame: frame.to_csv(index=False).encode(),
    "parquet": lambda frame: frame.to_parquet(),
    "parquet float32": lambda frame: frame.astype({"score": "float32", "label": bool}).to_parquet(),
    "parquet nullable": lambda frame: frame.astype({"score": "Float32", "label": "Int8"}).to_parquet(),
    "parquet categories": lambda frame: frame.astype({"label": "category"}).to_parquet(),
    "parquet text": lambda frame: frame.astype(str).to_parquet(),
    "parquet index": lambda frame: frame.set_index("label").to_parquet(),
    "parquet lists": lambda frame: frame.assign(score=[[score] for score in frame.score]).to_parquet(),
    "xlsx": lambda frame: saved(lambda file: frame.to_excel(file, engine="openpyxl")),
    "lines": lambda frame: frame.to_json(orient="records", lines=True).encode(),
    "json lines": lambda frame: frame.to_json(orient="records", lines=True).encode(),
    "lines of lists": lambda frame: "\n".join(map(json.dumps, frame.to_numpy().tolist())).encode(),
    "lists": lambda frame: json.dumps({"model": "forest", **frame.to_dict("list")}).encode(),
    "wrapped": lambda frame: json.dumps({"rows": records(frame)}, indent=2).encode("utf-16"),
    "nested": lambda frame: json.dumps([{"id": 1, "case": row} for row in records(frame)]).encode(),
    **{
        orient: lambda frame, orient=orient: frame.to_json(orient=orient).encode()
        for orient in ("records", "columns", "index", "split", "table", "values")
    },
}


def suffix(kind):
    word = kind.split()[0]
    return {"csv": ".csv", "xlsx": ".XLSX", "parquet": ".parquet", "lines": ".jsonl"}.get(word, ".json")


@pytest.mark.parametrize("kind", WRITERS)
@pytest.mark.parametrize(("pack", "ending"), [(bytes, ""), (gzip.compress, ".gz")])
def test_every_format_gives_the_same_rows(read, cases, holds, kind, pack, ending):
    data = read(pack(WRITERS[kind](cases)), suffix=suffix(kind) + ending)
    assert holds(data, cases)
    assert not data.warnings


@pytest.mark.parametrize("kind", ["records", "lines", "columns", "parquet", "parquet nullable", "xlsx"])
def test_nulls_are_skipped(read, cases, holds, kind):
    cases.loc[3, "score"], cases.loc[5, "label"] = np.nan, np.nan
    data = read(WRITERS[kind](cases), suffix=suffix(kind))
    assert holds(data, cases.dropna())
    assert data.skipped == 2


def test_json_keeps_every_digit(read, cases, holds, random):
    cases["score"] = random.random(len(cases)) ** 9
    assert holds(read(json.dumps(records(cases)), suffix=".json"), cases)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('{"y": 1, "s": 0.9} /  / {"y": 0, "s": 0.2} / {"y": 0, "s": ', "Line 4 is not valid JSON"),
        ('{"y": 1, "s": 0.9} /  / {"y": 0, "s": 0.2} / {"y": 0, "s": "x"}', "Row 4 has 'x'"),
        ('# Scores / {"y": 1, "s": 0.9} / {"y": 0, "s": 0.2}', "Line 1 is not valid JSON"),
        ("[{'y': 1, 's': 0.9}]", "double quotes"),
        ('{"y": [1, 0], "s": [0.9]}', "not one table"),
        ('{"train": [{"y": 1}], "test": [{"y": 0}]}', "not one table"),
        ('{"a": {"y": [1, 0], "s": [2, 1]}, "b": {"y": [1, 0], "s": [1, 2]}}', "nests its lists"),
        ('{"auc": 0.9}', "not one table"),
        ("[0.9, 0.2]", "not one table"),
        ("[]", "not one table"),
        ("[[], []]", "no rows"),
        ("[{}, {}]", "no rows"),
        pytest.param("[" * 100_000, "not one table", id="deep"),
        pytest.param(f'[{{"y": 1, "s": {"9" * 5000}}}, {{"y": 0, "s": 0.5}}]', "not one table", id="huge"),
    ],
)
def test_faulty_json_names_the_cause(refusal, text, said):
    assert said in refusal(text, suffix=".json")


@pytest.mark.parametrize(
    "content",
    [
        pickle.dumps(pd.DataFrame({"y": [1]})),
        saved(lambda file: np.save(file, [1, 0.5])),
        saved(zipped),
        gzip.compress(b"y,s", mtime=0),
        WRITERS["parquet"](pd.DataFrame({"y": [1]})),
        b'{"y": 1, "s": 0.9}\n{"y": 0, "s": 0.2}',
        b"%PDF-1.7\n",
        b"<html><table></table></html>",
    ],
    ids=lambda content: "",
)
def test_a_file_that_is_not_what_its_name_says(refusal, content):
    assert "'scores.csv' is not delimited text" in refusal(content)


@pytest.mark.parametrize("ending", ["", ".txt", ".v2"])
def test_any_other_suffix_means_delimited_text(read, cases, holds, ending):
    assert holds(read(cases, suffix=ending), cases)


@pytest.mark.parametrize("name", ["[id]", "<id>", "%"])
def test_a_header_is_not_taken_for_a_format(read, name):
    assert read(f"{name},label,score / a,1,.9 / b,0,.2").scores.tolist() == [0.9, 0.2]


def test_files_that_are_cut_short(refusal, cases):
    assert "gzip file is damaged" in refusal(gzip.compress(WRITERS["csv"](cases))[:-20], suffix=".csv.gz")
    assert "Parquet file is damaged" in refusal(cases.to_parquet()[:-20], suffix=".parquet")


def test_parquet_without_its_extra_says_what_to_install(refusal, cases, monkeypatch):
    content = cases.to_parquet()
    monkeypatch.setitem(sys.modules, "pyarrow", None)
    assert "pip install pyarrow" in refusal(content, suffix=".parquet")


@pytest.mark.parametrize("kind", ["csv", "parquet", "lines", "records", "columns", "lists", "values", "xlsx"])
@pytest.mark.parametrize(
    ("limit", "value", "said"),
    [
        ("MAX_BYTES", 15_000, "unpacks to more than"),
        ("MAX_ROWS", 1000, "more than 1,000 rows"),
        ("MAX_COLUMNS", 1, "the limit is 1."),
        ("MAX_CELLS", 2000, "more than 2,000 cells"),
    ],
)
def test_the_limits_hold_once_unpacked(refusal, monkeypatch, kind, limit, value, said):
    frame = pd.DataFrame({"label": [1, 0] * 600, "score": 0.123456789})
    monkeypatch.setattr(limits, limit, value if kind != "xlsx" or limit != "MAX_BYTES" else 50_000)
    assert said in refusal(gzip.compress(WRITERS[kind](frame)), suffix=suffix(kind) + ".gz")


def test_the_widest_table_is_read(read, cases, holds, random):
    features = pd.DataFrame(random.integers(100, size=(30, limits.MAX_COLUMNS - 2))).add_prefix("f")
    assert holds(read(pd.concat([features, cases[:30]], axis=1)), cases[:30])
