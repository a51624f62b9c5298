"""Slips in the TOML files that teachers type are named, with their remedy."""

import pytest

MANIFEST, CATALOGUE = "lecture.toml", "en.toml"


@pytest.mark.parametrize(
    ("name", "lines"),
    [
        (MANIFEST, "[defaults]\n" r'logo = "C:\Users\me\logo.png"'),
        (MANIFEST, "[defaults]\n" r'recordings = "D:\My takes"'),
        (MANIFEST, "[defaults]\n" r'out = "D:\temp\new"'),
        (MANIFEST, '[[chapters]]\nid = "roc"\n' r'file = "parts\roc.py"'),
        (CATALOGUE, "[voice]\n" r'name = "voices\bob.onnx"'),
    ],
)
def test_a_windows_path_in_double_quotes(cli, tiny, name, lines):
    with (tiny / name).open("a") as file:
        file.write(f"\n{lines}\n")
    done = cli("render", tiny, "--quality", "draft")
    assert done.exit_code == 1 and name in done.stderr and "single quotes" in done.stderr


@pytest.mark.parametrize(
    ("command", "title", "fault"),
    [
        ("render", "A tiny lecture", "lecture.title is empty"),
        ("slides", "A tiny lecture", "lecture.title is empty"),
        ("check", "A tiny lecture", "lecture.title is empty"),
        ("check", "The first chapter", "chapters.first.title is empty"),
    ],
)
def test_an_empty_title(cli, tiny, command, title, fault):
    (tiny / CATALOGUE).write_text((tiny / CATALOGUE).read_text().replace(title, " "))
    done = cli(command, tiny, "--jobs", 1)
    assert done.exit_code == 1 and fault in done.output
