import os
import shutil
from pathlib import Path

import pytest


def pytest_configure(config):
    # Set before huggingface_hub is imported. The voice is downloaded once, and not into the user's cache.
    os.environ["HF_HUB_CACHE"] = str(config.rootpath / ".pytest_cache" / "voices")


@pytest.fixture(scope="session", autouse=True)
def _private_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("METRIC_LECTURES_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture
def tiny(tmp_path):
    """A copy of the two-chapter lecture, free to edit."""
    return shutil.copytree(Path(__file__).parent / "fixtures" / "tiny", tmp_path / "tiny")
