"""Each released command still parses every flag and value that it took."""

import json
import shlex
from pathlib import Path

import click
import pytest

# For each command: its arguments at their fewest and most, and a use of every option and choice.
COMMANDS = json.loads((Path(__file__).with_name("released") / "commands.json").read_bytes())


@pytest.mark.parametrize("name", COMMANDS)
def test_a_command_parses_what_it_parsed(name, program, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("a-file").touch()
    root = click.Context(program, **program.context_settings)
    command = program.get_command(root, name)

    def parse(line):
        return command.make_context(name, shlex.split(line), parent=root).params

    fewest, most = COMMANDS[name]["arguments"]
    parse(fewest)
    for option in COMMANDS[name]["options"]:
        values = parse(f"{most} {option}").values()
        if option.endswith(" two"):
            assert ("one", "two") in values, f"{option} is no longer repeatable"


@pytest.mark.parametrize("flag", ["-h", "--help", "--version"])
def test_the_program_describes_itself(flag, run):
    assert ("version" if flag == "--version" else "render") in run(flag).stdout


def test_the_lectures_and_chapters_that_the_manual_named_are_there(run):
    listed = run("list").stdout.replace(":", " ").split()
    lectures = ["metrics", "imbalance", "multiclass", "calibration", "comparing", "your-data", "shorts"]
    assert {*lectures, "opening", "sweep", "cost", "separation", "baseline", "choosing"} <= {*listed}
