"""The Python functions, beside the commands of the same names."""

import inspect
import json
import re
import signal
import subprocess
import sys
import time
import typing
from pathlib import Path

import psutil
import pytest

import metric_lectures as ml
from metric_lectures.cli import main

Y, A, B = [1, 0, 1, 0, 0, 1], [0.9, 0.7, 0.6, 0.3, 0.1, 0.8], [0.4, 0.5, 0.9, 0.2, 0.6, 0.7]
DRAFT = {"quality": "draft", "voice": "none"}


@pytest.fixture
def data(cli):
    """The same rows as `scores.csv`."""
    rows = "".join(f"{y},{a},{b}\n" for y, a, b in zip(Y, A, B, strict=True))
    Path("scores.csv").write_text(f"label,a,b\n{rows}")
    return ml.Predictions(Y, {"a": A, "b": B})


def test_the_report_is_the_commands(cli, data):
    command = ["report", "scores.csv", "--score", "a", "--score", "b", "--cost-fn", "5"]
    for report in (ml.report(data, cost_fn=5), ml.report(Path("scores.csv"), score=["a", 3], cost_fn=5)):
        assert report.to_dict() == json.loads(cli(*command, "--json").stdout)
        assert f"{report}\n" == cli(*command).stdout


@pytest.mark.parametrize("name", ["report", "render", "slides", "explore"])
def test_the_keywords_are_the_commands_options(name):
    function = getattr(ml, name)
    (options,) = typing.get_args(function.__annotations__["options"])
    keywords = {*inspect.signature(function).parameters, *options.__annotations__}
    offered = {parameter.name for parameter in main.get_command(None, name).params}
    assert offered - keywords <= {"file", "as_json", "beat", "thumbnail"}
    assert keywords - offered <= {"data", "options"}


def test_the_page_and_its_folder_are_the_commands(cli, data):
    with pytest.warns(UserWarning, match="outside the scores") as caught:
        result = ml.explore(data=data, lang="ko", unit="<mg>", threshold=2, show_cases=True)
    assert caught[0].filename == __file__
    page = result.page.read_bytes()
    printed = cli(
        "explore",
        *["--data", "scores.csv", "--score", "a", "--score", "b"],
        *["--lang", "ko", "--unit", "<mg>", "--threshold", 2, "--show-cases"],
    )
    assert (Path(printed.stdout.strip()), result.page.read_bytes()) == (result.page, page)
    assert "<script" not in result._repr_html_()


def test_a_render_shares_the_commands_cache(cli, tiny):
    result = ml.render(tiny, **DRAFT, out=Path("talk"), jobs=1)
    assert result.video == Path("talk/lecture.mp4") and "data:video/mp4" in result._repr_html_()
    assert "0 rendered, 2 cached" in cli("render", tiny, "--quality", "draft", "--voice", "none").stderr


@pytest.mark.filterwarnings("ignore:.*was edited")
def test_slides_give_their_files(cli, tiny, in_process):
    result = ml.slides(tiny, quality="draft", chapter="first", handout=True)
    assert [file.suffix for file in (result.pptx, result.pdf, result.handout)] == [".pptx", ".pdf", ".pdf"]
    assert result._repr_html_().count("<img") == len(result.keyframes) > 0
    result.pptx.write_bytes(b"edited")
    again = ml.slides(tiny, quality="draft", chapter="first", force=True)
    assert (again.pptx.name, again.pdf, result.pptx.read_bytes()) == (
        "slides.new.pptx",
        result.pdf,
        b"edited",
    )


def test_every_command_with_a_cache_can_be_forced():
    for name in set(main.list_commands(None)) - {"cache"}:
        offered = {parameter.name for parameter in main.get_command(None, name).params}
        assert ("force" in offered) == ("cache_dir" in offered), name


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda data: ml.render(data), "data=…"),
        (lambda data: ml.render(data=data, quality="best"), "quality: 'best' is not one of"),
        (lambda data: ml.render(data=data, langs="ko"), "no keyword 'langs'"),
        (lambda data: ml.render("imbalance", data=data), "`data` is for a lecture about a score file"),
        (lambda data: ml.slides(data=data, label="y"), "`label` describes a score file"),
        (lambda data: ml.report(data, max_fpr=5), "max_fpr: '5' is not a rate"),
        (lambda data: ml.report([Y, A]), "Pass Predictions"),
        (lambda data: ml.report("nowhere.csv"), "Cannot read 'nowhere.csv'"),
        (lambda data: ml.explore(out="scores.csv/x"), "scores.csv"),
    ],
)
def test_there_is_one_exception(data, call, cause):
    with pytest.raises(ml.LectureError, match=cause):
        call(data)


def test_a_remedy_is_given_as_a_keyword(cli):
    Path("runs.csv").write_text("y,s,split\n1,.9,train\n0,.1,test\n")
    with pytest.raises(ml.LectureError, match=re.escape('as in where="split=test". To pool')):
        ml.report("runs.csv")


def test_importing_loads_no_library_and_the_inner_render_never_hides_the_function():
    script = (
        "import sys, metric_lectures as ml\n"
        "assert not {'numpy', 'click', 'manim'} & set(sys.modules)\n"
        "from metric_lectures.rendering import assignment\n"
        "assert ml.render.__name__ == 'render' and not {'manim', 'pandas'} & set(sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


@pytest.mark.parametrize(
    "imports",
    [
        "import metric_lectures.rendering.assignment; from metric_lectures import render",
        "from metric_lectures import render; import metric_lectures.rendering.failure",
        "from metric_lectures import render; importlib.reload(sys.modules['metric_lectures'])",
    ],
)
def test_render_is_the_function_in_any_order_of_imports(imports):
    script = f"import importlib, sys; {imports}; import metric_lectures as ml; assert ml.render is render"
    assert subprocess.run([sys.executable, "-c", f"{script} and callable(render)"]).returncode == 0


@pytest.mark.skipif(sys.platform == "win32", reason="There a single process cannot be sent Ctrl-C.")
def test_an_unguarded_script_that_is_interrupted_lives_on_without_workers(tiny, tmp_path):
    started = tmp_path / "started"
    with (tiny / "first.py").open("a") as chapter:
        chapter.write(f"\nimport time\nopen({str(started)!r}, 'w').close()\ntime.sleep(600)\n")
    (tmp_path / "script.py").write_text(
        "import signal, psutil, metric_lectures as ml\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        f"try: ml.render('tiny', chapter='first', **{DRAFT})\n"
        "except KeyboardInterrupt: print(psutil.Process().children(recursive=True))\n"
    )
    with subprocess.Popen([sys.executable, "script.py"], cwd=tmp_path, stdout=subprocess.PIPE) as script:
        while not started.exists() and script.poll() is None:
            time.sleep(0.1)
        assert psutil.Process(script.pid).children()
        script.send_signal(signal.SIGINT)
        assert script.communicate(timeout=60)[0].strip() == b"[]"
