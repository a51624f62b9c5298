import errno
import json

import pytest
from huggingface_hub import constants, file_download
from onnx import helper

from metric_lectures.support.errors import LectureError

VOICE, FILE = "en_US-mine-low", "en/en_US/mine/low/en_US-mine-low.onnx"
MODEL = helper.make_model(helper.make_graph([], "voice" * 100, [], [])).SerializeToString()


@pytest.fixture(autouse=True)
def _published(hub):
    hub.files |= {FILE: MODEL, f"{FILE}.json": json.dumps({"espeak": {"voice": "en-us"}}).encode()}


@pytest.mark.parametrize(("part", "size"), [("model", 0), ("model", 300), ("settings", 10)])
def test_a_truncated_file_is_downloaded_again_once(hub, prepare, part, size):
    file = getattr(prepare(VOICE).engine, part)
    whole = file.read_bytes()
    file.resolve().chmod(0o644)
    file.write_bytes(whole[:size])
    hub.downloads.clear()
    for _ in range(2):
        assert getattr(prepare(VOICE).engine, part).read_bytes() == whole
    assert hub.downloads == [file.name]


@pytest.mark.parametrize(
    ("answer", "cause"),
    [(404, f"it has no {FILE}"), (403, "answered 403 Forbidden"), (MODEL[:300], "arrived damaged")],
)
def test_a_failed_download_names_its_cause(hub, prepare, answer, cause):
    hub.files[FILE] = answer
    with pytest.raises(LectureError, match=cause) as error:
        prepare(VOICE)
    assert "connection" not in str(error.value)
    hub.files[FILE] = MODEL
    assert prepare(VOICE).engine.model.read_bytes() == MODEL


def test_a_cache_that_cannot_be_written_is_named(hub, prepare):
    hub.cache.write_text("a file in the folder's place")
    with pytest.raises(LectureError, match=r"hub cannot be written: .* HF_HOME"):
        prepare(VOICE)


def test_a_full_disk_is_named(prepare, monkeypatch):
    def fill(*arguments, **options):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(file_download, "http_get", fill)
    with pytest.raises(LectureError, match="cannot be written: No space left"):
        prepare(VOICE)


def test_offline_mode_is_named(prepare, monkeypatch):
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
    with pytest.raises(LectureError, match="HF_HUB_OFFLINE is set"):
        prepare(VOICE)
