"""From a file to a table. A file is known by its content, never by its name."""

import gzip
import io
import re
import zlib
from pathlib import Path

from bs4 import UnicodeDammit

from metrics_core.score_data import ScoreFileError
from metrics_core.scorefile.formats.delimited import read_delimited
from metrics_core.scorefile.formats.foreign import SAVE_AS, refuse_foreign
from metrics_core.scorefile.formats.json_text import read_json
from metrics_core.scorefile.formats.parquet import read_parquet
from metrics_core.scorefile.formats.workbook import is_workbook, read_workbook
from metrics_core.scorefile.limits import MAX_BYTES, check_bytes
from metrics_core.scorefile.table import Table
from metrics_core.scorefile.wording import quoted

_GZIP = b"\x1f\x8b"
_PARQUET = b"PAR1\x15"  # With the first byte of a page, since PAR1 is also a gene that may head a column.
_ENCODINGS = ["utf-8", "cp949", "cp1252"]
# An object, a list of anything but numbers, or a list that has its line to itself. "[id],y" is a header.
_JSON = re.compile(r"""\s*(\{\s*["'}]|\[\s*[\[\]{"]|\[([^\]\n,]*,[^\]\n]*\])? *$)""", re.MULTILINE)
_RECORDS_BELOW_A_REMARK = re.compile(r'(.*\n){1,3}\{"[^\t\n]*\}$', re.MULTILINE)
_MARKUP = re.compile(r"\s*<([?!]|html|table)", re.IGNORECASE)


def read_table(path: Path, sheet: str | None, encoding: str | None) -> Table:
    content = _content(path)
    if content.startswith(_GZIP):
        content = _unpacked(content)
    if is_workbook(content):
        return read_workbook(content, sheet)
    refuse_foreign(content)
    if sheet is not None:
        raise ScoreFileError("The file is not a workbook, so it has no sheets. Leave out --sheet.")
    if content.startswith(_PARQUET):
        return read_parquet(content)
    text = _decoded(content, encoding)
    del content
    if _MARKUP.match(text):
        raise ScoreFileError(f"The file holds XML or HTML, not a table. {SAVE_AS}")
    if _JSON.match(text) or _RECORDS_BELOW_A_REMARK.match(text):
        return read_json(text)
    return read_delimited(text)


def _content(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            check_bytes(path.stat().st_size)
            return _within_limit(file, unpacked=False)  # A pipe has no size until it is read.
    except OSError as error:
        raise ScoreFileError(f"Cannot read '{path}': {error.strerror}. Check the path.") from error


def _unpacked(content: bytes) -> bytes:
    try:
        with gzip.GzipFile(fileobj=io.BytesIO(content)) as file:
            return _within_limit(file, unpacked=True)
    except (OSError, EOFError, zlib.error) as error:
        raise ScoreFileError("The gzip file is damaged or cut short. Copy or pack it again.") from error


def _within_limit(file: io.BufferedIOBase, *, unpacked: bool) -> bytes:
    # In pieces, because one read would reserve the whole limit even for a small file.
    content = io.BytesIO()
    while piece := file.read(MAX_BYTES // 100):
        content.write(piece)
        check_bytes(content.tell(), unpacked=unpacked)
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
            f"The file is not in the encoding {quoted(encoding)}. Change --encoding."
        ) from error
    if text is None or "\0" in text:
        raise ScoreFileError(
            f"The file is neither a known kind of table nor text that can be read. {SAVE_AS}"
        )
    return text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
