from pathlib import Path

import pytest

from metric_lectures.support.atomic import atomic
from metric_lectures.support.outputs import writing_outputs


def write(folder, files, tidy=None):
    warnings = []
    with writing_outputs(folder, warnings.append) as outputs:
        for name, text in files.items():
            outputs.write_text(name, text)
        if tidy:
            outputs.tidy(tidy)
    return warnings


def texts(folder):
    return {file.name: file.read_text() for file in folder.glob("[!.]*") if file.is_file()}


def test_our_own_files_are_replaced_quietly(tmp_path):
    write(tmp_path, {"a.txt": "one"})
    (tmp_path / "a.txt").touch()
    assert write(tmp_path, {"a.txt": "two"}) == []
    assert texts(tmp_path) == {"a.txt": "two"}


def test_edits_are_kept_however_often_they_are_made(tmp_path):
    write(tmp_path, {"a.txt": "one"})
    (tmp_path / "a.txt").write_text("mine")
    write(tmp_path, {"a.txt": "two"})
    (warning,) = write(tmp_path, {"a.txt": "three"})
    assert "a.new.txt" in warning
    assert texts(tmp_path) == {"a.txt": "mine", "a.new.txt": "three"}
    (tmp_path / "a.new.txt").write_text("mine too")
    write(tmp_path, {"a.txt": "four"})
    assert texts(tmp_path) == {"a.txt": "mine", "a.new.txt": "mine too", "a.new2.txt": "four"}


def test_a_file_that_we_never_wrote_is_kept(tmp_path):
    (tmp_path / "a.txt").write_text("mine")
    write(tmp_path, {"a.txt": "one"})
    assert texts(tmp_path) == {"a.txt": "mine", "a.new.txt": "one"}


def test_a_damaged_ledger_loses_nothing(tmp_path):
    write(tmp_path, {"same.txt": "one", "other.txt": "one"})
    (tmp_path / ".metric-lectures/written.json").write_text('{"vers')
    write(tmp_path, {"same.txt": "one", "other.txt": "two"})
    assert texts(tmp_path) == {"same.txt": "one", "other.txt": "one", "other.new.txt": "two"}


def test_a_failure_changes_no_file(tmp_path):
    write(tmp_path, {"a.txt": "one"})
    with pytest.raises(KeyboardInterrupt), writing_outputs(tmp_path, pytest.fail) as outputs:
        outputs.write_text("a.txt", "two")
        raise KeyboardInterrupt
    assert texts(tmp_path) == {"a.txt": "one"}
    assert not list(tmp_path.rglob("*.part"))


def test_dying_between_renames_does_not_look_like_an_edit(tmp_path, monkeypatch):
    write(tmp_path, {"a.txt": "one", "b.txt": "one"})
    rename = Path.replace
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(Path, "replace", lambda old, new: 1 / 0 if new.name == "b.txt" else rename(old, new))
        write(tmp_path, {"a.txt": "two", "b.txt": "two"})
    assert write(tmp_path, {"a.txt": "three", "b.txt": "three"}) == []
    assert texts(tmp_path) == {"a.txt": "three", "b.txt": "three"}


def test_a_file_is_current_while_its_recipe_and_content_hold(tmp_path):
    with writing_outputs(tmp_path, pytest.fail) as outputs:
        outputs.draft("a.txt", "recipe").write_text("one")
    with writing_outputs(tmp_path, pytest.fail) as outputs:
        assert outputs.is_current("a.txt", "recipe")
        assert not outputs.is_current("a.txt", "another")
        (tmp_path / "a.txt").unlink()
        assert not outputs.is_current("a.txt", "recipe")


def test_tidying_removes_only_our_unedited_leftovers(tmp_path):
    write(tmp_path, {"top.txt": "x", "k/old.txt": "x", "k/edited.txt": "x"})
    for name in ("edited.txt", "foreign.txt"):
        (tmp_path / "k" / name).write_text("mine")
    write(tmp_path, {"k/fresh.txt": "x"}, tidy="k")
    assert sorted(texts(tmp_path / "k")) == ["edited.txt", "foreign.txt", "fresh.txt"]
    assert texts(tmp_path) == {"top.txt": "x"}


def test_an_atomic_write_that_fails_leaves_the_old_file(tmp_path):
    (tmp_path / "a.txt").write_text("old")
    with pytest.raises(ValueError), atomic(tmp_path / "a.txt") as draft:
        draft.write_text("half")
        raise ValueError
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]
