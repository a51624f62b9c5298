"""Flags, keywords, defaults and messages all follow from the one table."""

import ast
import re
from pathlib import Path

import pytest

import metric_lectures as ml
from metric_lectures.options.table import OPTIONS

ROOT = Path(__file__).parents[2]


def test_messages_name_only_real_options_and_never_as_literal_flags():
    flags = re.compile("|".join(rf"(?<![\w-])--{name.replace('_', '-')}(?![\w-])" for name in OPTIONS))
    for file in (*ROOT.glob("metrics_core/**/*.py"), *ROOT.glob("metric_lectures/**/*.py")):
        if "cli" in file.parts or file.match("options/table.py"):
            continue
        nodes = list(ast.walk(ast.parse(file.read_bytes())))
        docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
        for node in nodes:
            if isinstance(node, ast.Constant) and node not in docstrings:
                assert not flags.search(str(node.value)), f"{file}:{node.lineno} should use option_name()"
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "option_name":
                name = node.args[0]
                assert not isinstance(name, ast.Constant) or name.value in OPTIONS, f"{file}:{node.lineno}"


def test_a_user_s_own_words_are_not_renamed_and_each_caller_reads_its_own_terms(cli):
    Path("a --label b.csv").write_text("y,s\n1,.9\n0,.1\n")
    with pytest.raises(ml.LectureError, match="no --label here"):
        ml.report("no --label here.csv")
    with pytest.raises(ml.LectureError, match="Leave out `sheet`"):
        ml.report("a --label b.csv", sheet="one")
    assert "Leave out --sheet" in cli("report", "a --label b.csv", "--sheet", "one").stderr


def test_a_worker_s_message_names_the_keyword_too(cli, tiny):
    with pytest.raises(ml.LectureError, match=r"`voice_command`: .* exit status 1"):
        ml.render(tiny, chapter="first", quality="draft", voice_command="false")


def test_a_price_of_zero_counts_as_given(cli):
    data = ml.Predictions([1, 0, 1, 0], [0.9, 0.7, 0.6, 0.1])
    assert ml.report(data, cost_fp=0).to_dict() != ml.report(data, cost_fp=1).to_dict()
    with pytest.raises(ml.LectureError, match="`cost_fn` and `cost_fp` are both 0"):
        ml.report(data, cost_fn=0, cost_fp=0)
