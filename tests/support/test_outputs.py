import os
import shutil
import tempfile
from pathlib import Path
from types import SimpleNamespace

import pytest

from metric_lectures.support.atomic import atomic, require_writable
from metric_lectures.support.errors import LectureError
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


def snapshot(folder):
    files = (file for file in folder.rglob("*") if file.is_file() and file.name != "lock")
    return {file.relative_to(folder).as_posix(): file.read_text() for file in files}


def write_two_folders(folder, text, *names):
    with writing_outputs(folder / "inner", pytest.fail) as inner:
        inner.tidy()
        for name in names:
            inner.write_text(name, text)
        inner.along_with(folder).write_text("top.txt", text)


def test_an_older_output_that_the_user_puts_back_is_kept(tmp_path):
    write(tmp_path, {"a.txt": "one"})
    write(tmp_path, {"a.txt": "two"})
    (tmp_path / "a.txt").write_text("one")
    write(tmp_path, {"a.txt": "two"})
    assert texts(tmp_path) == {"a.txt": "one", "a.new.txt": "two"}


def test_a_tidied_output_that_the_user_puts_back_is_kept(tmp_path):
    write(tmp_path, {"k/old.txt": "x"})
    write(tmp_path, {}, tidy="k")
    (tmp_path / "k/old.txt").write_text("x")
    write(tmp_path, {}, tidy="k")
    assert texts(tmp_path / "k") == {"old.txt": "x"}


@pytest.mark.parametrize("locked", ["a.txt", "b.txt", "obsolete.txt", "top.txt"])
def test_one_locked_file_changes_none(tmp_path, monkeypatch, locked):
    write_two_folders(tmp_path, "one", "a.txt", "b.txt", "obsolete.txt")
    before, rename = snapshot(tmp_path), Path.replace

    def as_on_windows(old, new):
        if locked in (old.name, new.name):
            raise PermissionError(13, "Access is denied")
        return rename(old, new)

    with monkeypatch.context() as patch, pytest.raises(LectureError, match=f"{locked}: .* Close any program"):
        patch.setattr(Path, "replace", as_on_windows)
        write_two_folders(tmp_path, "two", "a.txt", "b.txt", "fresh.txt")
    assert snapshot(tmp_path) == before


@pytest.mark.parametrize("last_rename", range(8))  # Three files leave; two ledgers and three files arrive.
def test_stopping_at_any_rename_mixes_nothing(tmp_path, monkeypatch, last_rename):
    stopped, killed = tmp_path / "stopped", tmp_path / "killed"
    write_two_folders(stopped, "one", "a.txt", "b.txt")
    before, rename, renames = snapshot(stopped), Path.replace, iter(range(99))

    def interrupted(old, new):
        if next(renames) == last_rename:
            shutil.copytree(stopped, killed)  # What `kill -9` would leave.
            raise KeyboardInterrupt
        return rename(old, new)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Path, "replace", interrupted)
        write_two_folders(stopped, "two", "a.txt", "b.txt")
    assert snapshot(stopped) == before
    assert len({file.read_text() for file in killed.rglob("*.txt")}) <= 1
    write_two_folders(killed, "three", "a.txt", "b.txt")
    assert [file.read_text() for file in killed.rglob("*.txt")] == ["three"] * 3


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


def test_a_folder_that_denies_writing_is_asked_once(tmp_path, monkeypatch):
    """On Windows, `os.access` calls such a folder writable, and `tempfile` then goes on trying names."""
    require_writable(tmp_path / "new", "out")
    assert list(tmp_path.iterdir()) == []
    attempts = []

    def deny(*arguments):
        attempts.append(arguments)
        raise PermissionError(13, "Access is denied")

    with monkeypatch.context() as patch, pytest.raises(LectureError, match=r"denied\. .* with --out"):
        patch.setattr(os, "open", deny)
        patch.setattr(tempfile, "_os", SimpleNamespace(**vars(os) | {"name": "nt"}))
        require_writable(tmp_path / "new", "out")
    assert len(attempts) == 1
