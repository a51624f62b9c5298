"""From a file to a table. The suffix chooses the reader, and any other suffix means delimited text."""

import gzip
import io
import logging
import zlib
from pathlib import Path

from bs4 import UnicodeDammit

from metrics_core.option_names import option_name
from metrics_core.score_data import ScoreFileError
from metrics_core.scorefile.formats.delimited import read_delimited
from metrics_core.scorefile.formats.json_text import read_json
from metrics_core.scorefile.formats.parquet import read_parquet
from metrics_core.scorefile.formats.workbook import read_workbook
from metrics_core.scorefile.limits import check_bytes
from metrics_core.scorefile.table import Table
from metrics_core.scorefile.wording import quoted

_WORKBOOKS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
_PARQUET = (".parquet", ".parq", ".pq")
_JSON = (".json", ".jsonl", ".ndjson")
_ENCODINGS = ["utf-8", "cp949", "cp1252"]  # In the order in which they are tried, after any byte order mark.
_PIECE = 2**22  # Bytes read at a time, so that a small file does not reserve the whole limit.

# Otherwise it prints a line of its own above our message about an empty or binary file.
logging.getLogger("bs4.dammit").addHandler(logging.NullHandler())


def read_file(path: Path, sheet: str | None, encoding: str | None) -> Table:
    content, name = _content(path), path.name.lower().removesuffix(".gz")
    if name.endswith(_WORKBOOKS):
        return read_workbook(content, sheet)
    if sheet is not None:
        raise ScoreFileError(
            f"The file is not a workbook, so it has no sheets. Leave out {option_name('sheet')}."
        )
    if name.endswith(_PARQUET):
        return read_parquet(content)
    text = _decoded(content, encoding)
    del content  # It may be hundreds of megabytes.
    if name.endswith(_JSON):
        return read_json(text)
    if "\0" in text or text.startswith(("{", "[{", "[\n", "<?", "<!", "<html", "<table", "%PDF")):
        raise ScoreFileError(
            f"{quoted(path.name)} is not delimited text. If it is a workbook, JSON, Parquet or gzipped, "
            "end its name with .xlsx, .json, .parquet or .gz. Otherwise save the table as CSV (UTF-8)."
        )
    return read_delimited(text)


def _content(path: Path) -> bytes:
    is_packed, content = path.suffix.lower() == ".gz", io.BytesIO()
    try:
        check_bytes(path.stat().st_size)
        with gzip.open(path) if is_packed else path.open("rb") as file:
            while content.write(file.read(_PIECE)):
                check_bytes(content.tell(), unpacked=is_packed)
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise ScoreFileError("The gzip file is damaged or cut short. Copy or pack it again.") from error
    except OSError as error:
        raise ScoreFileError(f"Cannot read '{path}': {error.strerror}. Check the path.") from error
    return content.getvalue()


def _decoded(content: bytes, encoding: str | None) -> str:
    try:
        text = (
            content.decode(encoding)
            if encoding
            else UnicodeDammit(content, user_encodings=_ENCODINGS).unicode_markup
        )
    except LookupError as error:
        raise ScoreFileError(f"There is no text encoding {quoted(encoding)}. Try utf-8 or cp1252.") from error
    except UnicodeError as error:
        raise ScoreFileError(
            f"The file is not in the encoding {quoted(encoding)}. Change {option_name('encoding')}."
        ) from error
    return (text or "").replace("\r\n", "\n").replace("\r", "\n").strip("\ufeff\x1a")
