import re
from itertools import product

import pytest

START = "from metric_lectures.stage import Chapter\n\nclass Mine(Chapter):\n    def construct(self):\n"
MISTAKES = {
    "syntax error": (START + "        self.wait(1\n", r"SyntaxError.*second\.py, line 5"),
    "exception": (START + "        self.wait(1)\n        1 / 0\n", r"ZeroDivisionError.*second\.py, line 6"),
    "missing key": (
        START + "        with self.beat('typo'):\n            pass\n",
        r"en\.toml: chapters\.second\.say\.typo is missing.*second\.py, line 5",
    ),
    "missing module": ("\nimport no_such_module\n", r"no_such_module.*second\.py, line 2"),
    "no chapter": ("answer = 42\n", r"second\.py defines 0 subclasses of Chapter"),
}
DRAFT = ("--quality", "draft", "--voice", "none")
COMMANDS = {"render": DRAFT, "check": (), "script": (), "slides": DRAFT}
# Each case starts a worker, so every command meets one mistake on loading and one on running.
CASES = [
    *product(["render", "script"], ["syntax error", "missing key"]),
    *product(["check", "slides"], ["no chapter", "exception"]),
    ("render", "missing module"),
]


@pytest.mark.parametrize(("command", "mistake"), CASES)
def test_a_mistake_is_reported_with_its_place(cli, tiny, command, mistake):
    source, report = MISTAKES[mistake]
    (tiny / "second.py").write_text(source)
    done = cli(command, tiny, "--chapter", "second", *COMMANDS[command])
    assert done.exit_code == 1
    assert re.search(report, done.output, re.DOTALL), done.output
    assert "Traceback" not in done.output
