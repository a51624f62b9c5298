import pytest

from metric_lectures.publish.explorer import build


def test_a_folder_that_cannot_be_written_is_refused_before_the_work(cli, tmp_path, monkeypatch):
    monkeypatch.setattr(build, "explorer_page", lambda *args, **options: pytest.fail("The page was built."))
    (tmp_path / "file").touch()
    done = cli("explore", "--out", tmp_path / "file/folder")
    assert done.exit_code == 1 and "Choose another folder with --out" in done.stderr
