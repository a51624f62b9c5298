"""Keeps pytest's workers from racing to create the files that a fresh clone does not have yet."""

import compileall
import importlib

import pytest

# Tests copy these folders, and a copy fails if another worker's half-written bytecode vanishes under it.
_COPIED = ("metrics_core", "metric_lectures")


def pytest_configure(config):
    """The controller gets here before it starts any worker."""
    if hasattr(config, "workerinput") or not config.getoption("numprocesses", None):
        return
    # Its first import writes parsetab.py in place, and a second process would import half of that file.
    importlib.import_module("pygiftparser.parser")
    for package in _COPIED:
        compileall.compile_dir(config.rootpath / package, quiet=1)


@pytest.fixture(scope="session", autouse=True)
def _private_jupyter_folders(tmp_path_factory):
    """Otherwise every kernel would set up the same profile and history database in the home folder."""
    with pytest.MonkeyPatch.context() as patch:
        for name in ("IPYTHONDIR", "JUPYTER_RUNTIME_DIR"):
            patch.setenv(name, str(tmp_path_factory.mktemp("jupyter")))
        yield
