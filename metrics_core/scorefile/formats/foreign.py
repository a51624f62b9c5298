"""Files that are not read, and what to call them."""

import re

from metrics_core.score_data import ScoreFileError

SAVE_AS = "Save the labels and the scores as CSV (UTF-8), xlsx, JSON or Parquet."

_UNPACK = "Unpack it, and pass the table inside."
# Each format's first bytes. Those that could begin a header come with a byte that no text has.
_SIGNATURES = (
    (rb"PK\x03\x04.{26}[^\0]{0,200}\.npy", "a NumPy archive", SAVE_AS),
    (rb"PK\x03\x04.{26}[^\0]{0,200}data\.pkl", "a PyTorch file", SAVE_AS),
    (rb"PK\x03\x04.{26}(\[Content_Types]|_rels/|mimetype|Index/)", "a document, but no workbook", SAVE_AS),
    (rb"PK\x03\x04|PK\x05\x06", "a zip archive", _UNPACK),
    (rb"BZh\d1AY&SY", "a bzip2 archive", _UNPACK),
    (rb"\xfd7zXZ\0", "an xz archive", _UNPACK),
    (rb"\x28\xb5\x2f\xfd", "a Zstandard archive", _UNPACK),
    (rb"7z\xbc\xaf", "a 7-Zip archive", _UNPACK),
    (rb"Rar!\x1a", "a RAR archive", _UNPACK),
    (rb".{257}ustar(\0| +\0)", "a tar archive", _UNPACK),
    (rb"\x1f\x8b", "packed with gzip twice", _UNPACK),
    (rb"\x80[\x02-\x05]", "a Python pickle", SAVE_AS),
    (rb"\x93NUMPY", "a NumPy array", SAVE_AS),
    (rb"\x89HDF", "an HDF5 file", SAVE_AS),
    (rb"ARROW1\0|FEA1\0", "an Arrow or Feather file", SAVE_AS),
    (rb"SQLite format 3\0", "an SQLite database", SAVE_AS),
    (rb"(RDX\d\n)?X\n\0\0", "an R data file", SAVE_AS),
    (rb"MATLAB \d\.\d MAT-file", "a MATLAB file", SAVE_AS),
    (rb"\$FL[23]@", "an SPSS file", SAVE_AS),
    (rb"<stata_dta>|[\x71-\x73][\x01\x02]\x01\0", "a Stata file", SAVE_AS),
    (rb"\0{12}\xc2\xea\x81\x60|HEADER RECORD\*{7}", "a SAS file", SAVE_AS),
    (rb"%PDF-", "a PDF document", SAVE_AS),
    (rb"\{\\rtf", "an RTF document", SAVE_AS),
    (rb"\x89PNG|\xff\xd8\xff|GIF8[79]a", "a picture", SAVE_AS),
)


def refuse_foreign(content: bytes) -> None:
    for signature, kind, remedy in _SIGNATURES:
        if re.match(signature, content, re.DOTALL):
            raise ScoreFileError(f"The file is {kind}. {remedy}")
