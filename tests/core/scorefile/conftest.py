import numpy as np
import pandas as pd
import pytest

from metrics_core import ScoreFileError, read_scores


@pytest.fixture
def read(tmp_path):
    """Reads a frame as CSV, bytes, or text in which " / " ends a row."""

    def run(content, reader=read_scores, suffix=".csv", **options):
        if isinstance(content, pd.DataFrame):
            content = content.to_csv(index=False).encode()
        path = tmp_path / f"scores{suffix}"
        path.write_bytes(content if isinstance(content, bytes) else content.replace(" / ", "\n").encode())
        return reader(path, **options)

    return run


@pytest.fixture
def refusal(read):
    """The one line with which the file is refused."""

    def run(content, **options):
        with pytest.raises(ScoreFileError) as refused:
            read(content, **options)
        assert "\n" not in str(refused.value)
        return str(refused.value)

    return run


@pytest.fixture
def random():
    return np.random.default_rng(7)


@pytest.fixture
def cases(random):
    """Two hundred cases, scored by a fair model."""
    label = (random.random(200) < 0.4).astype(int)
    score = 1 / (1 + np.exp(-random.normal(1.6 * label - 0.8)))
    return pd.DataFrame({"label": label, "score": score.round(4)})


@pytest.fixture
def holds():
    """Whether the data are exactly a frame's labels and scores."""

    def check(data, frame):
        return (data.labels.tolist(), data.scores.tolist()) == (frame.label.tolist(), frame.score.tolist())

    return check
