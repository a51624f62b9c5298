"""Parquet files, which need the `parquet` extra."""

import io
import sys

import pandas as pd

from metrics_core.score_data import ScoreFileError
from metrics_core.scorefile.formats.building import table_of_frame
from metrics_core.scorefile.limits import check_bytes, check_shape
from metrics_core.scorefile.table import Table

_BYTES_OF_A_NUMBER = 8


def read_parquet(content: bytes) -> Table:
    try:
        from pyarrow import ArrowException, parquet
    except ImportError as error:
        raise ScoreFileError(
            f'The file is Parquet, which needs pyarrow. Run: "{sys.executable}" -m pip install pyarrow'
        ) from error
    try:
        footer = parquet.read_metadata(io.BytesIO(content))
        check_shape(rows=footer.num_rows, columns=footer.num_columns)
        groups = map(footer.row_group, range(footer.num_row_groups))
        chunks = [group.column(place) for group in groups for place in range(group.num_columns)]
        # Even before compression, a run of equal values is stored once.
        sizes = (max(c.total_uncompressed_size, _BYTES_OF_A_NUMBER * c.num_values) for c in chunks)
        check_bytes(sum(sizes), unpacked=True)
        # As categories, so that a long text that many rows share is held once.
        texts = {chunk.path_in_schema for chunk in chunks if chunk.physical_type == "BYTE_ARRAY"}
        frame = pd.read_parquet(io.BytesIO(content), engine="pyarrow", read_dictionary=sorted(texts))
    except (MemoryError, ScoreFileError):
        raise
    except (ArrowException, OSError, ValueError, KeyError, TypeError) as error:
        raise ScoreFileError("The Parquet file is damaged or cut short. Copy or save it again.") from error
    named_levels = [name for name in frame.index.names if name is not None and name not in frame]
    return table_of_frame(frame.reset_index(named_levels) if named_levels else frame)
